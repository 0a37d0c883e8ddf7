//! The three kinds of daily game, in one terminal and in two, and the lines that share a game.

use std::io::{BufRead, BufReader, Write};

use serde_json::json;

use crate::common::Sandbox;

/// People have played these, so they can never change.
#[test]
fn the_days_games_are_frozen() {
    let sandbox = Sandbox::new();
    let hangman = sandbox.run("hangman --daily 2026-12-01 --seed 5", "e\n/give up\n");
    assert_eq!((hangman.after("Hint: "), hangman.after("Words left: ")), (vec!["--------"; 2], vec!["654", "239"]));
    let boards = sandbox.run("wordle --daily 2026-12-01 --boards 3", "/give up\n");
    assert_eq!(boards.after("The words were "), ["farce, panda, pious."]);
}

#[test]
fn each_kind_resumes_and_is_counted_by_itself() {
    let sandbox = Sandbox::new();
    let games = [("hangman --daily", "z\n"), ("wordle --daily", "xylyl\n"), ("wordle --daily --boards 4", "xylyl\n")];
    for (game, guess) in games {
        sandbox.run(game, guess).assert_fails(1, &["input ended"]);
    }
    for (game, _) in games {
        sandbox.run(game, "/give up\n").assert_shows("Resuming the daily game");
        sandbox.run(game, "").assert_shows("You have already played");
    }
    let rows = sandbox.run("stats --json", "").events();
    let rows = Vec::from_iter(rows.iter().map(|row| json!([row["game"], row["mode"], row["played"]])));
    assert_eq!(json!(rows), json!([["hangman", "daily", 1], ["wordle", "daily", 1], ["wordle", "daily-boards-4", 1]]));
}

#[test]
fn the_day_decides_hangmans_rules() {
    for flag in ["--level easy", "--length 5", "--misses 9", "--cheat off", "--two-player", "--dictionary words"] {
        Sandbox::with_words("cat").run(&format!("hangman --daily {flag}"), "").assert_fails(2, &["--daily"]);
    }
}

#[test]
fn a_game_left_open_takes_up_what_another_terminal_has_played() {
    let game = "wordle --daily 2026-12-25";
    for (elsewhere, result) in [("fjord\n/hint\ncrane\nmoist\n", "4/6 (with advice)"), ("fjord\n/give up\n", "X/6")] {
        let sandbox = Sandbox::new();
        let mut left_open = sandbox.command(&format!("{game} --json")).spawn().unwrap();
        let mut events = BufReader::new(left_open.stdout.take().unwrap()).lines();
        events.next();
        sandbox.run(game, elsewhere);
        left_open.stdin.take().unwrap().write_all(b"weigh\n").unwrap();
        assert!(events.any(|event| event.unwrap().contains("another terminal")) && left_open.wait().unwrap().success());
        sandbox.run(game, "").assert_shows(&format!("2026-12-25 {result}\n"));
        assert_eq!(std::fs::read_to_string(sandbox.home().join("games.jsonl")).unwrap().lines().count(), 1);
    }
}

#[test]
fn a_share_line_replays_the_same_game_or_is_left_out() {
    let sandbox = Sandbox::with_words("crane moist fjord hello");
    let games = [
        "--solo --hard --attempts 3 --scoring simple",
        "--solo --answers words",
        "--boards 3 --attempts 4",
        "--daily --boards 2",
        "--cheat greedy",
    ];
    for flags in games {
        let play = |command: &str| {
            let run = sandbox.run(&format!("wordle {command} --no-save"), "hello\n/give up\n");
            (run.out.split("\nweasel ").next().unwrap().to_owned(), run.after("weasel wordle ").concat())
        };
        let (game, command) = play(flags);
        assert_eq!(play(&command), (game, command), "{flags}");
    }
    for flags in ["--boards 2 --answers words", "--cheat greedy --dictionary words"] {
        assert!(sandbox.run(&format!("wordle {flags}"), "/give up\n").after("weasel wordle").is_empty(), "{flags}");
    }
}

#[test]
fn only_a_host_that_cheats_in_the_open_counts_its_words() {
    let sandbox = Sandbox::with_words("bat cat hat dog hen");
    let words_left = |game: &str, guess: &str| {
        let input = format!("{guess}\n/give up\n");
        let lines = sandbox.run(&format!("{game} --dictionary words"), &input).after("Words left: ").join(" ");
        let events = sandbox.run(&format!("{game} --dictionary words --json"), &input).events();
        let keys = Vec::from_iter(events.iter().filter_map(|event| Some(event.get("words_left")?.to_string())));
        assert_eq!(keys.join(" "), lines);
        lines
    };
    assert_eq!(words_left("hangman --level easy", "e"), "5 4");
    assert_eq!(words_left("wordle --cheat greedy", "dog"), "4");
    assert_eq!([words_left("hangman --length 3", "e"), words_left("wordle --solo", "dog")], ["", ""]);
}

#[test]
fn a_letter_that_a_clue_has_ruled_out_is_refused() {
    let run = Sandbox::new().run("hangman --daily 2026-12-01 --json", "e\n/hint\n/hint\ng\n/give up\n");
    let events = run.events();
    assert!(events.iter().any(|event| event["text"] == "There is no g, n or u."));
    assert!(events.iter().any(|event| event["code"] == "repeat"));
    assert_eq!(events.last().unwrap()["guesses"], 1);
}
