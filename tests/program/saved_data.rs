//! The daily game, the statistics, and the promise that nothing saved is lost.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use crate::common::{Sandbox, finish};
use serde_json::{Value, json};

const CHRISTMAS: &str = "wordle --daily 2026-12-25";
const CHRISTMAS_WORD: &str = "weigh";
const QUICK_GAME: &str = "hangman --length 5 --misses 1";

fn stats(sandbox: &Sandbox) -> Vec<Value> {
    sandbox.run("stats --json", "").events()
}

fn played(sandbox: &Sandbox) -> u64 {
    stats(sandbox).iter().map(|row| row["played"].as_u64().unwrap()).sum()
}

#[test]
fn a_daily_game_resumes_then_shows_its_result_and_counts_once() {
    let sandbox = Sandbox::new();
    sandbox.run(CHRISTMAS, "fjord\n?\n").assert_fails(1, &["input ended"]);
    assert_eq!(played(&sandbox), 0);
    let resumed = sandbox.run(&format!("{CHRISTMAS} --attempts 9"), CHRISTMAS_WORD);
    resumed.assert_shows("Resuming the daily game of 2026-12-25. It keeps");
    resumed.assert_shows("Congrats you won using 2 attempt(s)");
    let again = sandbox.run(CHRISTMAS, "");
    again.assert_shows("weasel daily 2026-12-25 2/6 (with advice)\n");
    assert!(!again.out.contains("Enter"));
    let row = &stats(&sandbox)[0];
    assert_eq!((&row["played"], &row["advised"], &row["distribution"]), (&json!(1), &json!(1), &json!({"2": 1})));
}

#[test]
fn a_resumed_daily_game_goes_on_with_new_clues() {
    // The meaning of the Christmas word would spell it out, and so is never given.
    let game = "wordle --daily 2026-01-03";
    let mut lines = vec!["/hint\n", "/hint\n", "fjord\n", "/hint\n", "crane\n"];
    lines.extend(["/hint\n"; 12]);
    let in_one_run = Sandbox::new().run(game, lines.concat());
    let clues = in_one_run.after("Clue: ");
    assert!(clues.last().unwrap().starts_with("It can mean"), "{clues:?}");

    let sandbox = Sandbox::new();
    let runs: Vec<_> = lines.iter().map(|line| sandbox.run(game, line)).collect();
    assert_eq!(runs.iter().flat_map(|run| run.after("Clue: ")).collect::<Vec<_>>(), clues);
    assert_eq!(runs[1].after("Your clues so far: "), [clues[0]]);
}

#[test]
fn details_of_a_kept_secret_count_as_advice() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{CHRISTMAS} --details"), "fjord\n");
    let resumed = sandbox.run(CHRISTMAS, CHRISTMAS_WORD);
    resumed.assert_shows("2/6 (with advice)");
    assert_eq!(resumed.after("Letters in the right spot: ").len(), 2);
}

#[test]
fn an_unfinished_day_neither_blocks_the_next_nor_is_lost_to_it() {
    let sandbox = Sandbox::new();
    sandbox.run(CHRISTMAS, "fjord\n");
    sandbox.run("wordle --daily 2026-12-26 --attempts 1", "fjord\n").assert_shows("2026-12-26 X/1");
    sandbox.run(CHRISTMAS, CHRISTMAS_WORD).assert_shows("2026-12-25 2/6");
    assert_eq!(played(&sandbox), 2);
}

#[cfg(unix)]
#[test]
fn today_is_the_local_date() {
    let day_in = |zone| {
        let run = finish(Sandbox::new().command("wordle --daily --attempts 1").env("TZ", zone), "fjord\n");
        run.after("weasel daily ").concat()
    };
    // These zones are 26 hours apart, so their dates always differ.
    assert!(day_in("WEST12") < day_in("EAST-14"));
}

#[test]
fn a_kill_between_any_two_writes_of_a_daily_win_counts_it_once() {
    let finished = Sandbox::new();
    finished.run(CHRISTMAS, CHRISTMAS_WORD);
    let read = |name| fs::read_to_string(finished.home().join(name)).unwrap();
    let (day, games) = (read("daily/2026-12-25.jsonl"), read("games.jsonl"));
    let uncounted = day.split_inclusive('\n').next().unwrap();
    for (day, games) in [
        (&day[..20], ""),
        (uncounted, ""),
        (uncounted, &games[..30]),
        (uncounted, &games),
        (&day[..day.len() - 9], &games),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("home/daily/2026-12-25.jsonl", day);
        sandbox.write("home/games.jsonl", games);
        sandbox.run(CHRISTMAS, CHRISTMAS_WORD).assert_shows("2026-12-25 1/6");
        assert_eq!(played(&sandbox), 1);
    }
}

#[test]
fn forty_games_ending_at_once_are_all_counted() {
    let sandbox = Sandbox::new();
    let mut games: Vec<_> = (0..40).map(|_| sandbox.command(QUICK_GAME).spawn().unwrap()).collect();
    for game in &mut games {
        BufReader::new(game.stdout.as_mut().unwrap()).lines().find(|line| line.as_ref().unwrap().starts_with("Hint"));
    }
    games.iter_mut().for_each(|game| game.stdin.take().unwrap().write_all(b"q\n").unwrap());
    assert!(games.into_iter().all(|mut game| game.wait().unwrap().success()));
    assert_eq!(played(&sandbox), 40);
}

#[test]
fn real_kills_cost_no_finished_game() {
    let sandbox = Sandbox::new();
    let mut finished = 0;
    for round in 0..40 {
        let mut victim = sandbox.command(QUICK_GAME).spawn().unwrap();
        victim.stdin.take().unwrap().write_all(b"q\n").unwrap();
        std::thread::sleep(std::time::Duration::from_micros(round * 200));
        victim.kill().unwrap();
        finished += u64::from(victim.wait().unwrap().success());
        sandbox.run("wordle --solo --attempts 1", "fjord\n").assert_shows("X/1");
    }
    assert_eq!(stats(&sandbox).last().unwrap()["played"], 40);
    assert!((40 + finished..=80).contains(&played(&sandbox)));
}

#[test]
fn damaged_and_newer_records_are_reported_and_left_untouched() {
    let sandbox = Sandbox::new();
    sandbox.run(QUICK_GAME, "q\n");
    let good = fs::read(sandbox.home().join("games.jsonl")).unwrap();
    let newer = String::from_utf8(good.clone()).unwrap().replace(r#""version":1"#, r#""version":9"#);
    let history = [&good[..], b"\0\xff garbage\n", newer.as_bytes(), &good, &good[..40]].concat();
    let path = sandbox.write("home/games.jsonl", &history);
    sandbox.run(QUICK_GAME, "q\n");
    assert_eq!(played(&sandbox), 3);
    let warnings = sandbox.run("stats", "").err;
    assert!(
        warnings.contains("damaged records, left as they are and not counted: 2") && warnings.contains("newer"),
        "{warnings}"
    );
    assert!(fs::read(path).unwrap().starts_with(&history));
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_the_game_goes_on() {
    let play = |sandbox: &Sandbox| {
        let run = sandbox.run(CHRISTMAS, format!("fjord\ncrane\n{CHRISTMAS_WORD}\n"));
        run.assert_shows("Congrats");
        assert!(run.err.lines().count() == 1 && run.err.contains("not being saved"), "{run:#?}");
    };
    let not_a_folder = Sandbox::new();
    not_a_folder.write("home", "");
    play(&not_a_folder);

    #[cfg(target_os = "linux")]
    {
        // Root may write to any ordinary folder, but nobody may write to this one.
        let read_only = Sandbox::new();
        std::os::unix::fs::symlink("/proc/sys", read_only.home()).unwrap();
        play(&read_only);

        let full = Sandbox::new();
        fs::create_dir(full.home()).unwrap();
        std::os::unix::fs::symlink("/dev/full", full.home().join("games.jsonl")).unwrap();
        play(&full);
    }
}

#[test]
fn no_save_writes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{CHRISTMAS} --no-save"), CHRISTMAS_WORD).assert_shows("Congrats");
    sandbox.run(&format!("{QUICK_GAME} --no-save"), "q\n").assert_shows("You lose");
    sandbox.run("stats", "").assert_shows("No finished games");
    assert!(!sandbox.home().exists());
}

/// A sandbox with this fixture as its data folder, whose statistics have been checked.
fn opened(fixture: &str) -> Sandbox {
    let (sandbox, fixture) = (Sandbox::new(), std::path::Path::new(fixture));
    let days = fs::read_dir(fixture.join("daily"))
        .into_iter()
        .flatten()
        .map(|day| format!("daily/{}", day.unwrap().file_name().display()));
    for name in days.chain(["games.jsonl".to_owned()]) {
        sandbox.write(&format!("home/{name}"), fs::read(fixture.join(name)).unwrap());
    }
    let rows = stats(&sandbox);
    let expected = fs::read_to_string(fixture.join("expected-stats.jsonl")).unwrap();
    assert_eq!(rows.len(), expected.lines().count());
    for (row, line) in rows.iter().zip(expected.lines()) {
        // Later releases may add keys, but not change these.
        let expected: serde_json::Map<String, Value> = serde_json::from_str(line).unwrap();
        assert!(expected.iter().all(|(key, value)| row[key] == *value), "{row} is not {line}");
    }
    sandbox
}

/// The fixtures were written by the releases that brought their formats. They are never edited.
#[test]
fn a_folder_of_format_1_opens_whole() {
    let sandbox = opened("tests/data/saved-format-1");
    sandbox.run("stats", "").assert_shows("Wordle, daily\n  Played 4, won 3 (75%), streak 0, best streak 2");
    sandbox.run("wordle --daily 2026-12-01", "").assert_shows("You have already played");
    sandbox.run(CHRISTMAS, CHRISTMAS_WORD).assert_shows("weasel daily 2026-12-25 2/6*");
}

#[test]
fn a_folder_of_format_2_opens_whole() {
    let sandbox = opened("tests/data/saved-format-2");
    sandbox.run("stats", "").assert_shows("Hangman, easy level\n  Played 2, won 1");
    sandbox.run("wordle --daily 2026-12-02", "").assert_shows("weasel daily 2026-12-02 X/6");
}

#[test]
fn a_folder_of_format_3_opens_whole() {
    let sandbox = opened("tests/data/saved-format-3");
    sandbox.run("stats", "").assert_shows("Wordle, 4 boards\n  Played 2, won 1");
}

#[test]
fn a_folder_of_format_4_opens_whole() {
    let sandbox = opened("tests/data/saved-format-4");
    sandbox.run("hangman --daily 2026-12-01", "").assert_shows("The word was orthodox.");
    let resumed = sandbox.run("wordle --daily 2026-12-02 --boards 2", "/give up\n");
    resumed.assert_shows("weasel daily 2 boards 2026-12-02 X,X/9 (with advice)");
    assert_eq!(resumed.after("Board 2:").len(), 1);
}

#[test]
fn a_finished_game_is_saved_in_the_oldest_format_that_holds_it() {
    let sandbox = Sandbox::new();
    for game in ["hangman --level easy", "hangman --length 5", "hangman --two-player", CHRISTMAS] {
        sandbox.run(game, "cycle\n/give up\n").assert_shows("The word was");
    }
    let versions = |name| {
        let text = fs::read_to_string(sandbox.home().join(name)).unwrap();
        Value::from_iter(text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["version"].clone()))
    };
    assert_eq!(versions("games.jsonl"), json!([2, 1, 2, 1]));
    sandbox.run(CHRISTMAS, "").assert_shows("You have already played");
}

#[test]
fn a_future_date_is_counted_and_leaves_the_streak_alone() {
    let sandbox = Sandbox::new();
    let win = |days_ahead: i64| {
        let day = jiff::ZonedDateTime::now().date() + jiff::Span::new().days(days_ahead);
        let word =
            sandbox.run(&format!("wordle --daily {day} --no-save"), "/give up\n").after("The word was ").concat();
        sandbox.run(&format!("wordle --daily {day}"), word.replace('.', "")).assert_shows("Congrats");
        stats(&sandbox)[0]["current_streak"].clone()
    };
    assert_eq!([-2, -1, 365, 0].map(win), [0, 2, 2, 3]);
    assert_eq!([1, 2].map(win), [3, 3]);
    assert_eq!((played(&sandbox), &stats(&sandbox)[0]["best_streak"]), (6, &json!(3)));
}

#[cfg(unix)]
#[test]
fn a_time_zone_that_cannot_be_read_is_named() {
    for command in ["wordle --daily", "stats"] {
        let warning = |zone| finish(Sandbox::new().command(command).env("TZ", zone), "/give up\n").err;
        assert!(warning("Europe/Pariss").contains("TZ=Europe/Pariss") && warning("EAST-14").is_empty(), "{command}");
    }
}
