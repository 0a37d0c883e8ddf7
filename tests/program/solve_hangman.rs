//! The command `weasel solve hangman`.

use crate::common::{Run, Sandbox};
use serde_json::{Value, json};

fn solve(flags: &str) -> Run {
    let sandbox = Sandbox::new();
    sandbox.write("words", "east\neats\nmonk\naño\nano\nab\n");
    sandbox.run(&format!("solve hangman --dictionary words {flags}"), "")
}

fn rows(flags: &str) -> Vec<Value> {
    let Run { code, out, err } = solve(&format!("--json {flags}"));
    assert_eq!((code, err.as_str()), (Some(0), ""));
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_the_promised_keys() {
    let row = json!({"length":4,"candidates":3,"letter":"a","misses":1,"proven":true,"against":"perfect"});
    assert_eq!(rows("--length 4"), [row]);
    assert_eq!(rows("--length 4 --against greedy --exact --threads 2")[0]["misses"], 0);
    assert_eq!(rows("--length 4 --wrong e")[0]["candidates"], 1);
}

#[test]
fn boards_may_look_like_flags() {
    assert_eq!(rows("--board --")[0]["letter"], "a");
    assert_eq!(rows("--board --s-")[0]["candidates"], 1);
    assert_eq!(rows("--board A_O --wrong n")[0]["letter"], "ñ");
    assert_eq!(rows("--board monk")[0]["letter"], Value::Null);
}

#[test]
fn the_table_has_a_row_for_every_length() {
    for flags in ["", "--exact"] {
        assert_eq!(rows(flags).iter().map(|row| row["length"].clone()).collect::<Vec<_>>(), [2, 3, 4]);
    }
    assert!(solve("").out.contains("Every row is proven"));
    assert!(solve("--length 4").out.contains("Best letter: a"));
}

#[test]
fn refusals_name_their_cause() {
    for (flags, code, cause) in [
        ("--length 4 --board ----", 2, "--board"),
        ("--wrong e", 2, "--length"),
        ("--length 0", 2, "--length"),
        ("--length -4", 2, "--length"),
        ("--board e4--", 2, "'4'"),
        ("--board e--- --wrong e", 2, "--wrong"),
        ("--length 9", 1, "length 9"),
        ("--board z---", 1, "'z'"),
        ("--board m--- --wrong k", 1, "'k'"),
    ] {
        let Run { code: actual, out, err } = solve(flags);
        assert_eq!((actual, out.as_str()), (Some(code), ""), "{flags}");
        assert!(err.contains(cause), "{flags}: {err}");
    }
}

#[test]
fn the_board_and_the_wrong_letters_are_folded_with_the_language() {
    let sandbox = Sandbox::new();
    sandbox.write("words", "été\nère\nâge\n");
    let run = sandbox.run("solve hangman --dictionary words --language fr --board É-é --wrong Â,r", "");
    run.assert_shows("Possible words: 1 (été)");
}
