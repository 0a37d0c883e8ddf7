//! How the program feels in play: start-up, replies, memory, huge lists, a long history, and the stated limits.
//!
//!     cargo bench --bench play
//!
//! Memory is read from `/proc`, and the limits are checked under `ulimit`, so both need Linux.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Instant;

const PROGRAM: &str = env!("CARGO_BIN_EXE_weasel");
const RUNS: usize = 9;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    built_in_lists(folder.path());
    huge_lists(folder.path());
    long_history(folder.path());
    limits(folder.path());
}

struct Figures {
    first_prompt_ms: f64,
    slowest_reply_ms: f64,
    peak_mib: f64,
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1000.0
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn weasel(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split(' ')).current_dir(folder).env("WEASEL_HOME", folder.join("home"));
    command
}

fn read_to_prompt(game: &mut Child) -> String {
    let (mut text, mut buffer) = (String::new(), [0; 4096]);
    while !["word: ", "letter: ", "length? ", "attempts: "].iter().any(|prompt| text.ends_with(prompt)) {
        let count = game.stdout.as_mut().unwrap().read(&mut buffer).unwrap();
        assert!(count > 0, "the game ended early: {text}");
        text += &String::from_utf8_lossy(&buffer[..count]);
    }
    text
}

/// The medians of several plays. The last reply must contain `expected`.
fn play(folder: &Path, arguments: &str, entries: &str, expected: &str) -> Figures {
    let once = |_| {
        let _ = fs::remove_dir_all(folder.join("home/daily"));
        let started = Instant::now();
        let mut game = weasel(folder, arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut reply = read_to_prompt(&mut game);
        let (first_prompt_ms, mut slowest_reply_ms) = (milliseconds(started), 0f64);
        for entry in entries.split(' ') {
            let started = Instant::now();
            game.stdin.as_mut().unwrap().write_all(format!("{entry}\n").as_bytes()).unwrap();
            reply = read_to_prompt(&mut game);
            slowest_reply_ms = slowest_reply_ms.max(milliseconds(started));
        }
        assert!(reply.contains(expected), "{arguments}: {reply}");
        let status = fs::read_to_string(format!("/proc/{}/status", game.id())).unwrap_or_default();
        let peak_kib = status.split("VmHWM:").nth(1).and_then(|rest| rest.split_whitespace().next()?.parse().ok());
        game.kill().unwrap();
        game.wait().unwrap();
        Figures { first_prompt_ms, slowest_reply_ms, peak_mib: peak_kib.unwrap_or(f64::NAN) / 1024.0 }
    };
    let runs: Vec<Figures> = (0..RUNS).map(once).collect();
    Figures {
        first_prompt_ms: median(runs.iter().map(|run| run.first_prompt_ms)),
        slowest_reply_ms: median(runs.iter().map(|run| run.slowest_reply_ms)),
        peak_mib: median(runs.iter().map(|run| run.peak_mib)),
    }
}

fn built_in_lists(folder: &Path) {
    println!("Built-in lists (targets: first prompt 20 ms, reply 5 ms, 30 MiB)");
    let games = [
        ("hangman", "8 e a i", "Hint: "),
        ("wordle", "zzzzz fire zebra 6 crane zzzzzzzzz moist", "Result: "),
        ("wordle --length 9", "zoologist 6 wonderful", "Result: "),
        ("wordle --solo --seed 1 --length 8", "question absolute", "Result: "),
        ("wordle --daily 2026-12-25", "crane moist", "Result: "),
        ("wordle --cheat greedy --length 8", "question absolute", "Result: "),
    ];
    for (arguments, entries, expected) in games {
        let Figures { first_prompt_ms, slowest_reply_ms, peak_mib } = play(folder, arguments, entries, expected);
        println!("  {arguments:36} {first_prompt_ms:5.1} ms  {slowest_reply_ms:5.1} ms  {peak_mib:5.1} MiB");
    }
}

/// Distinct words of `lengths` letters (6 at least), in no order.
fn made_up_words(count: u64, lengths: &[u64]) -> String {
    let word = |index: u64| {
        let code = index * 2_654_435_761 % 26u64.pow(6);
        let letter = move |at: u64| char::from(b'a' + ((code / 26u64.pow(at as u32 % 6) + at / 6 * index) % 26) as u8);
        (0..lengths[index as usize % lengths.len()]).map(letter).chain(['\n'])
    };
    (0..count).flat_map(word).collect()
}

fn huge_lists(folder: &Path) {
    println!("3,000,000 words against 300,000, to the third reply (target: 12 times the time and memory)");
    for (shape, lengths) in [("lengths 6 to 12", &[6, 7, 8, 9, 10, 11, 12][..]), ("all of length 8", &[8])] {
        let [small, large] = [300_000, 3_000_000].map(|count| {
            fs::write(folder.join("list"), made_up_words(count, lengths)).unwrap();
            let started = Instant::now();
            let figures = play(folder, "hangman --dictionary list --length 8", "e a i", "Hint: ");
            (milliseconds(started) / RUNS as f64, figures.peak_mib)
        });
        let (time, memory) = (large.0 / small.0, large.1 / small.1);
        println!("  {shape:18} {:5.0} ms = {time:4.1} times  {:4.0} MiB = {memory:4.1} times", large.0, large.1);
    }
}

fn long_history(folder: &Path) {
    let start = || play(folder, "wordle --daily 2026-12-25", "crane", "Result: ").first_prompt_ms;
    let fresh = start();
    let fixture = include_str!("../tests/data/saved-format-1/games.jsonl");
    let games = fixture.split_inclusive('\n').filter(|line| !line.contains("daily")).cycle().take(100_000);
    fs::write(folder.join("home/games.jsonl"), games.collect::<String>()).unwrap();
    let stats = median((0..RUNS).map(|_| {
        let started = Instant::now();
        let output = weasel(folder, "stats --json").output().unwrap();
        let elapsed = milliseconds(started);
        let rows = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<serde_json::Value>();
        assert_eq!(rows.map(|row| row.unwrap()["played"].as_u64().unwrap()).sum::<u64>(), 100_000);
        elapsed
    }));
    println!("100,000 saved games (target: stats in 200 ms, and no slower a start)");
    println!("  stats {stats:.0} ms; first prompt {:.1} ms, against {fresh:.1} ms with none", start());
}

fn limits(folder: &Path) {
    println!("Each limit, under a cap on address space and 60 s of processor time");
    let full = 128 << 20;
    let filled = |unit: &str| unit.repeat(full / unit.len() - 2);
    let cases: [(_, u32, &dyn Fn() -> String, _, _); 7] = [
        ("128 MiB of words", 2048, &|| made_up_words(full as u64 / 9, &[8]), "echo e | @ list", "left: 4"),
        ("128 MiB of one word", 1024, &|| filled("repeated\n"), "echo z | @ list", "left: 4"),
        ("128 MiB of JSON", 1024, &|| format!("[{}\"a\"]", filled("\"repeated\",")), "echo z | @ list", "left: 4"),
        ("128 MiB on one line", 1024, &|| filled("é"), "@ list", "no usable words"),
        ("a byte too many", 64, &|| "a".repeat(full + 1), "@ list", "128 MiB"),
        ("an endless list", 512, &String::new, "yes | @ /dev/stdin", "128 MiB"),
        ("an endless typed line", 64, &|| "repeated".into(), "@ list </dev/zero", "4 KiB"),
    ];
    for (name, cap_mib, list, pipeline, expected) in cases {
        fs::write(folder.join("list"), list()).unwrap();
        let pipeline = pipeline.replace('@', "\"$0\" hangman --no-save --length 8 --dictionary");
        let script = format!("ulimit -v {}; ulimit -t 60; exec 2>&1; {pipeline}", cap_mib * 1024);
        let started = Instant::now();
        let output = Command::new("sh").args(["-c", &script, PROGRAM]).current_dir(folder).output().unwrap();
        let text = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.code() == Some(1) && text.contains(expected), "{name}: {text}");
        println!("  {name:22} {:6.0} ms, within {cap_mib} MiB", milliseconds(started));
    }
}
