//! The command `weasel solve wordle`.

mod common;

use common::{Run, Sandbox};
use serde_json::{Value, json};

const FAMILY: [&str; 6] = ["fight", "light", "might", "night", "sight", "tight"];

struct Folder(Sandbox);

impl Folder {
    fn new() -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("guesses", "films\nflown\nox\n");
        sandbox.write("answers", FAMILY.join("\n"));
        Self(sandbox)
    }

    fn solve(&self, arguments: &str) -> Run {
        self.0.run(&format!("solve wordle --dictionary guesses --answers answers {arguments}"), "")
    }

    fn json(&self, arguments: &str) -> Value {
        let Run { code, out, .. } = self.solve(&format!("--json {arguments}"));
        assert_eq!((code, out.lines().count()), (Some(0), 1));
        let answer: Value = serde_json::from_str(&out).unwrap();
        ["candidates", "guess", "total", "worst", "proven"].map(|key| answer.get(key).unwrap().clone()).into()
    }

    fn read(&self, name: &str) -> Option<String> {
        std::fs::read_to_string(self.0.path().join(name)).ok()
    }
}

#[test]
fn json_has_the_promised_keys() {
    let folder = Folder::new();
    assert_eq!(folder.json("--exact"), json!([6, "films", 13, 3, true]));
    assert_eq!(folder.json("--first FLOWN --threads 2"), json!([6, "flown", 15, 3, true]));
    assert_eq!(folder.json("--first fight --hard --attempts 5"), json!([6, "fight", null, null, true]));
    assert_eq!(folder.json("films=.G_xb"), json!([2, "night", 3, 2, true]));
    assert_eq!(folder.json("fight=ggggg"), json!([1, null, 0, 0, true]));
    assert_eq!(folder.json("fight=-gggg --attempts 1"), json!([5, null, null, null, true]));
}

#[test]
fn plain_output_gives_the_guess_the_runners_up_and_the_words() {
    let expected = "Best guess: night\nExpected guesses from here: 1.500 (at most 2; 3 over all words)\n\
                    Runners-up: tight 1.500\nWords left: 2 (night tight)\nProven: yes\n";
    assert_eq!(Folder::new().solve("films=-g---"), Run { code: Some(0), out: expected.into(), err: String::new() });
}

#[test]
fn the_length_comes_from_a_list_that_has_only_one() {
    let folder = Folder::new();
    folder.0.write("answers", "año\nano\n");
    assert_eq!(folder.json(""), json!([2, "ano", 3, 2, true]));
}

#[test]
fn the_tree_file_changes_only_when_there_is_a_tree() {
    let folder = Folder::new();
    folder.solve("--tree tree --attempts 1");
    assert_eq!(folder.read("tree"), None);
    folder.solve("--tree tree");
    folder.solve("--tree tree films=-g---");
    folder.solve("--tree tree --attempts 1");
    assert_eq!(folder.read("tree").unwrap(), "night\nnight,tight\n");
}

#[test]
fn refusals_name_their_cause() {
    let folder = Folder::new();
    for (arguments, expected_code, cause) in [
        ("fight=-gggg films=g----", 1, "films=g----"),
        ("--length 7", 1, "7 letters"),
        ("--tree missing/tree", 1, "missing/tree"),
        ("--tree ./answers", 2, "--answers"),
        ("--tree guesses", 2, "--dictionary"),
        ("fight", 2, "GUESS=MARKS"),
        ("fight=-ggg\u{1b}", 2, r"\u{1b}"),
        ("fight=-gggg --length 4", 2, "--length 4"),
        ("fight=-gggg --first ox", 2, "--first ox"),
        ("fight=-gggg light=-gggg --attempts 1", 2, "--attempts"),
        ("--first zzzzz", 2, "--first zzzzz"),
        ("fight=-gggg --hard --first films", 2, "hard mode"),
    ] {
        let Run { code, out, err: error } = folder.solve(arguments);
        assert_eq!((code, out.as_str(), error.lines().count()), (Some(expected_code), "", 1), "{arguments}: {error}");
        assert!(error.contains(cause), "{arguments}: {error}");
    }
    assert_eq!(folder.read("answers").unwrap(), FAMILY.join("\n"));
}

#[cfg(unix)]
#[test]
fn ctrl_c_during_a_proof_prints_the_best_so_far() {
    let sandbox = Sandbox::new();
    let mut terminal = common::pty::Terminal::start(&sandbox, "solve wordle --exact --threads 1", 100, 24);
    terminal.wait_for("Ctrl-C stops");
    terminal.send("\x03");
    assert!(terminal.finish().success());
    let screen = terminal.screen().contents();
    assert!(screen.contains("Best guess: ") && screen.contains("the best found before Ctrl-C"), "{screen}");
}
