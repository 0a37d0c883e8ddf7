//! What reading a large list costs in each format, and how that grows with the list.
//!
//!     cargo bench --bench lists -- [OTHER_WEASEL ...]
//!
//! Each other program, such as an earlier release, is timed on the same files. The figures are processor time, which
//! a busy machine disturbs little, and peak memory. Both come from `/proc`, so this needs Linux.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_weasel");
const RUNS: usize = 7;
const WORDS: u64 = 2_000_000;
/// The program reads its list, and then asks this.
const FIRST_PROMPT: &str = "What word length? ";

/// A way to write a list.
struct Format {
    name: &'static str,
    opening: &'static str,
    /// Writes one word, which has a count that it may use.
    entry: fn(&str, u64) -> String,
    closing: &'static str,
}

const LINES: Format =
    Format { name: "one word a line", opening: "", entry: |word, _| format!("{word}\n"), closing: "" };
const FORMATS: [Format; 9] = [
    LINES,
    Format { name: "capitals and CRLF", entry: |word, _| word.to_uppercase() + "\r\n", ..LINES },
    Format { name: "one line with commas", entry: |word, _| format!("{word}, "), ..LINES },
    Format {
        name: "CSV with counts",
        opening: "word,count\n",
        entry: |word, count| format!("{word},{count}\n"),
        ..LINES
    },
    Format {
        name: "CSV with quotes",
        opening: "id,word,count,note\n",
        entry: |word, count| format!("{},\"{word}\",{count},\"one, two\"\n", count + 1),
        ..LINES
    },
    Format { name: "frequency list", entry: |word, count| format!("{word} {count}\n"), ..LINES },
    Format { name: "glossary", entry: |word, _| format!("{word} - bold, fearless\n"), ..LINES },
    Format { name: "JSON array", opening: "[", entry: |word, _| format!("\"{word}\","), closing: "\"otters\"]" },
    Format { name: "JSON Lines", entry: |word, count| format!("{{\"word\":\"{word}\",\"count\":{count}}}\n"), ..LINES },
];

fn main() {
    let others: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("list");
    println!("{WORDS} words, to the first prompt: the best of {RUNS} runs, and the growth from a tenth of the list");
    for format in FORMATS {
        fs::write(&file, format.list_of(WORDS / 10)).unwrap();
        let small = best_costs(&[PROGRAM], &file)[0].expect("the list is read");

        fs::write(&file, format.list_of(WORDS)).unwrap();
        assert_reads_every_word(&file, &format);
        let programs: Vec<&str> = [PROGRAM].into_iter().chain(others.iter().map(String::as_str)).collect();
        let costs = best_costs(&programs, &file);
        let large = costs[0].expect("the list is read");

        print!("  {:21} {:5.0} ms, {:4.1} times", format.name, large.cpu_ms, large.cpu_ms / small.cpu_ms);
        print!("  {:4.0} MiB, {:4.1} times", large.peak_mib, large.peak_mib / small.peak_mib);
        for other in &costs[1..] {
            match other {
                Some(other) => print!("  | {:5.0} ms, ours is {:4.2}", other.cpu_ms, large.cpu_ms / other.cpu_ms),
                None => print!("  | {:22}", "refused"),
            }
        }
        println!();
    }
}

impl Format {
    fn list_of(&self, words: u64) -> String {
        let mut text = self.opening.to_owned();
        for index in 0..words {
            let count = index * 7919 % 100_000;
            text += &(self.entry)(&made_up_word(index), count);
        }
        text + self.closing
    }
}

/// A word of 7 to 12 letters. Each index gives another, in no order.
fn made_up_word(index: u64) -> String {
    let mut code = index * 2_654_435_761 % 26u64.pow(7);
    let mut word = String::new();
    for _ in 0..7 + index % 6 {
        word.push(char::from(b'a' + (code % 26) as u8));
        code /= 26;
    }
    word
}

fn assert_reads_every_word(file: &Path, format: &Format) {
    let output = Command::new(PROGRAM).arg("words").arg(file).output().unwrap();
    let words = String::from_utf8(output.stdout).unwrap();
    let words = words.lines().take(WORDS as usize);
    assert!(words.eq((0..WORDS).map(made_up_word)), "{}", format.name);
}

#[derive(Clone, Copy)]
struct Cost {
    cpu_ms: f64,
    peak_mib: f64,
}

/// Each program's least cost, or `None` if it refuses the file. They take turns, so that they meet the same load.
fn best_costs(programs: &[&str], file: &Path) -> Vec<Option<Cost>> {
    let mut best: Vec<Option<Cost>> = vec![None; programs.len()];
    for _ in 0..RUNS {
        for (program, best) in programs.iter().zip(&mut best) {
            let costs = [*best, cost_to_first_prompt(program, file)].into_iter().flatten();
            *best = costs.min_by(|a, b| a.cpu_ms.total_cmp(&b.cpu_ms));
        }
    }
    best
}

fn cost_to_first_prompt(program: &str, file: &Path) -> Option<Cost> {
    let mut command = Command::new(program);
    command.args(["hangman", "--no-save", "--dictionary"]).arg(file);
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();

    let mut prompt = vec![0; FIRST_PROMPT.len()];
    let has_asked = game.stdout.as_mut().unwrap().read_exact(&mut prompt).is_ok();
    let cost = has_asked.then(|| cost_so_far(game.id()));
    drop(game.stdin.take());
    game.wait().unwrap();
    cost
}

fn cost_so_far(process: u32) -> Cost {
    let read = |name: &str| fs::read_to_string(format!("/proc/{process}/{name}")).unwrap();
    let first_number = |text: &str| text.split_whitespace().next().unwrap().parse::<f64>().unwrap();
    // The time on the processor is brought up to date when the program goes to sleep, waiting for its input.
    while !read("status").contains("(sleeping)") {
        std::thread::yield_now();
    }
    let cpu_nanoseconds = first_number(&read("schedstat"));
    let peak_kib = first_number(read("status").split("VmHWM:").nth(1).unwrap());
    Cost { cpu_ms: cpu_nanoseconds / 1e6, peak_mib: peak_kib / 1024.0 }
}
