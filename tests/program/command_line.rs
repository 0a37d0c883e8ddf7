//! Flags, help, colour and exit codes.

use std::io::Write;

use crate::common::{Sandbox, finish};

#[test]
fn bad_and_contradictory_flags_are_refused_by_name() {
    let cases = [
        ("", "Usage"),
        ("hangman --length 0", "--length"),
        ("hangman --length 60", "--length"),
        ("hangman --length -9223372036854775808", "--length"),
        ("hangman --misses 0", "--misses"),
        ("hangman --cheat lots", "--cheat"),
        ("hangman --details some", "--details"),
        ("hangman --full-screen", "--full-screen"),
        ("wordle --attempts 0", "--attempts"),
        ("wordle --length 60", "--length"),
        ("wordle --solo --length 12", "--length"),
        ("wordle --solo --length 40", "--length 11"),
        ("wordle --solo --daily", "--solo --daily"),
        ("wordle --cheat greedy --solo", "--solo --cheat"),
        ("wordle --daily 2026-02-30", "--daily"),
        ("wordle --daily --length 6", "--daily --length"),
        ("wordle --daily --answers list", "--daily --answers"),
        ("wordle --daily --dictionary list", "--daily --dictionary"),
        ("wordle --challenge H45TH-4PR33 --length 6", "--challenge --length"),
    ];
    let sandbox = Sandbox::new();
    for (arguments, names) in cases {
        sandbox.run(arguments, "").assert_fails(2, &names.split(' ').collect::<Vec<_>>());
    }
}

#[test]
fn every_help_has_examples() {
    let sandbox = Sandbox::new();
    for command in [
        "",
        "hangman",
        "wordle",
        "assist",
        "assist wordle",
        "assist hangman",
        "review",
        "solve",
        "solve hangman",
        "solve wordle",
        "stats",
        "notices",
        "completions",
        "man",
    ] {
        sandbox.run(&format!("{command} --help"), "").assert_shows("Examples:\n  ");
    }
    let help = sandbox.run("wordle -h", "");
    help.assert_shows("__(l)l(o)");
    help.assert_shows("___l(o)");
}

#[test]
fn the_program_carries_its_manual_and_notices() {
    let sandbox = Sandbox::new();
    sandbox.run("man", "").assert_shows(r"\-\-against");
    for shell in ["bash", "zsh", "fish", "powershell"] {
        sandbox.run(&format!("completions {shell}"), "").assert_shows("high-contrast");
    }
    for owner in ["Kevin Atkinson", "J Ross Beresford", "Princeton University"] {
        sandbox.run("notices", "").assert_shows(owner);
    }
}

#[test]
fn colour_adds_nothing_but_colour() {
    let sandbox = Sandbox::new();
    let play = |flags| sandbox.run(&format!("wordle --attempts 1 {flags}"), "crane\nreact\n").out;
    let (plain, coloured) = (play(""), play("--color always"));
    assert!(!plain.contains('\x1b') && coloured.contains("\x1b[42m"));
    assert_eq!(anstream::adapter::strip_str(&coloured).to_string(), plain);
    assert!(!play("--color always --high-contrast").contains("\x1b[42m"));
}

#[test]
fn text_that_is_printed_back_carries_no_control_codes() {
    let sandbox = Sandbox::new();
    let sneaky = "a\x1b[2J\x07\u{9b}\u{202e}b";
    sandbox.write("list", format!("word\n{sneaky}\n"));
    let commands = [
        "@",
        "hangman --dictionary @",
        "hangman --dictionary list --length 4",
        "hangman --cheat @",
        "wordle --challenge @",
        "wordle --daily @",
        "assist wordle @=-----",
        "assist hangman --board @",
        "review @",
        "solve hangman --board @",
        "solve hangman --length 4 --wrong @",
        "solve wordle @=-----",
        "solve wordle crane=@",
        "solve wordle --first @",
        "solve wordle crane=ggggg --tree @/tree",
    ];
    for command in commands {
        let run = sandbox.run(&command.replace('@', sneaky), "\x1b\n\u{9b}\n");
        assert!(!run.err.is_empty(), "{command}");
        assert!(!(run.out + &run.err).contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']), "{command}");
    }
}

#[test]
fn a_closed_output_pipe_ends_the_program_quietly() {
    let sandbox = Sandbox::new();
    sandbox.run("hangman --length 5 --misses 1", "q\n");
    let commands =
        ["hangman --length 5", "wordle --solo", "stats", "stats --json", "man", "notices", "completions zsh", "--help"];
    for arguments in commands.into_iter().chain(["solve hangman --length 14 --json", "solve wordle crane=gggg- --json"])
    {
        let (reader, mut writer) = std::io::pipe().unwrap();
        drop(reader);
        // Another test's child can hold the reading end for an instant.
        while writer.write(b"x").is_ok() {}
        let run = finish(sandbox.command(arguments).stdout(writer), "e\n");
        assert_eq!((run.code, run.err.as_str()), (Some(0), ""), "{arguments}");
    }
}
