//! The two briefs for a student, and the JSON games with their bot.
#![allow(dead_code, reason = "each example has a main")]

#[path = "../../examples/bot.rs"]
mod bot;
#[path = "../../examples/hangman_brief.rs"]
mod hangman_brief;
#[path = "../../examples/wordle_brief.rs"]
mod wordle_brief;

use crate::common::Sandbox;
use serde_json::json;
use weasel_words::Random;

#[test]
fn the_wordle_example_says_what_the_program_does() {
    for typed in ["fire\nmochi\ncycle\n3\nplace\n\nfive\ncycle\n", "WORLD\n2\nhello\nzzzzz\nhello\n"] {
        let mut said = Vec::new();
        wordle_brief::play(&mut typed.as_bytes(), &mut said).unwrap();
        let run = Sandbox::new().run("wordle --dictionary project4_dictionary.txt", typed);
        // The program adds a row of tiles, and in a pipe ends each prompt's line.
        let lines = run.out.split_inclusive('\n').filter(|line| !line.starts_with("  "));
        assert_eq!(String::from_utf8(said).unwrap(), lines.collect::<String>().replace(": \n", ": "));
    }
}

#[test]
fn the_hangman_example_plays_the_briefs_cases() {
    let play = |typed: &str| {
        let (words, mut said) = (["abcd", "abce", "abdg"].into_iter().collect(), Vec::new());
        hangman_brief::play(&words, &mut Random::from_seed(1), &mut typed.as_bytes(), &mut said).unwrap();
        String::from_utf8(said).unwrap()
    };
    let won = play("five\n-4\na\nb\nb\ncd\nc\nd\ne\n");
    assert!(won.contains("  ab--  1  abdg\n  abc-  2  abcd abce\nChosen: abc-\n"), "{won}");
    assert_eq!((won.matches("single letter").count(), won.matches("on offer are 4").count()), (2, 1));
    assert!(won.ends_with("Incorrect guesses left: 4\nEnter a letter:   abce  1  abce\nChosen: abce\nHint: abce\nYou win! The word was abce.\n"));
    let lost = play("4\nv\nw\nx\ny\nz\n");
    assert!(lost.ends_with("Hint: ----\nYou lose. The word was abcd.\n") && !lost.contains("Chosen"), "{lost}");
}

#[test]
fn the_bot_wins_every_mode() {
    let sandbox = Sandbox::new();
    sandbox.write("words", "crane\ncrate\nslate\nmoist\nweigh\nlightning\nbeautiful\nwonderful\n");
    let modes = [
        "hangman",
        "hangman --cheat perfect --details",
        "hangman --cheat off --reveal",
        "hangman --level hard",
        "hangman --two-player",
        "wordle",
        "wordle --solo --hard --review",
        "wordle --challenge H45TH-4PR33",
        "wordle --cheat greedy --details all",
        "wordle --cheat perfect",
    ];
    for mode in modes {
        let end = bot::play(&mut sandbox.command(&format!("{mode} --dictionary words"))).unwrap();
        assert_eq!(end["won"], true, "{mode}");
    }
    assert_eq!(bot::play(&mut sandbox.command("wordle --daily 2026-12-25")).unwrap()["word"], "weigh");
}

#[test]
fn a_json_game_prints_only_its_events() {
    let sandbox = Sandbox::new();
    sandbox.write("words", "push\n");
    let ask = |what| json!({"event": "ask", "for": what});
    assert_eq!(
        sandbox.run("hangman --dictionary words --misses 1 --json --color always", "4\nu\nU\ne\n").events(),
        [
            ask("length"),
            json!({"event": "hint", "hint": "----", "misses_left": 1}),
            ask("letter"),
            json!({"event": "hint", "hint": "-u--", "misses_left": 1}),
            ask("letter"),
            json!({"event": "refused", "code": "repeat", "reason": "You already guessed u."}),
            ask("letter"),
            json!({"event": "hint", "hint": "-u--", "misses_left": 0}),
            json!({"event": "end", "won": false, "word": "push", "guesses": 2}),
        ]
    );
    let wordle = sandbox.run("wordle --json", "zzzzz\ncycle\n1\nfire\nplace\n").events();
    let names = wordle.iter().map(|event| event.get("for").unwrap_or(&event["event"]).as_str().unwrap());
    assert_eq!(Vec::from_iter(names).join(" "), "secret refused secret attempts word refused word marks end");
    assert_eq!(
        wordle[7],
        json!({"event": "marks", "guess": "place", "marks": "-y-yg", "result": "_(l)_(c)e", "attempts_left": 0})
    );
    sandbox.run("hangman --json", "5\n").assert_fails(1, &["input ended"]);
    sandbox.run("hangman --json --full-screen", "").assert_fails(2, &["--json", "--full-screen"]);
}
