//! The command `weasel solve wordle`.

use crate::common::{Run, Sandbox};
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
        self.keys(arguments, "candidates guess total worst proven")
    }

    fn keys(&self, arguments: &str, keys: &str) -> Value {
        let Run { code, out, err } = self.solve(&format!("--json {arguments}"));
        assert_eq!((code, out.lines().count()), (Some(0), 1), "{err}");
        let answer: Value = serde_json::from_str(&out).unwrap();
        keys.split(' ').map(|key| answer.get(key).unwrap().clone()).collect()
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
        ("--first films,,flown", 2, "--first"),
        ("--first films,zzzzz", 2, "zzzzz"),
        ("--against greedy --first zzzzz", 2, "--first zzzzz"),
        ("--against greedy --hard --first fight,films", 2, "hard mode"),
        ("--tree .", 1, "cannot write"),
        ("--tree new/", 1, "cannot write"),
        ("--check missing", 1, "missing"),
    ] {
        let Run { code, out, err: error } = folder.solve(arguments);
        assert_eq!((code, out.as_str(), error.lines().count()), (Some(expected_code), "", 1), "{arguments}: {error}");
        assert!(error.contains(cause), "{arguments}: {error}");
    }
    assert_eq!(folder.read("answers").unwrap(), FAMILY.join("\n"));
}

#[test]
fn contradictory_flags_are_named() {
    for [one, other] in [
        ["--against greedy", "--weighted"],
        ["--against greedy", "--minimise worst"],
        ["--against greedy", "--top 2"],
        ["--against greedy", "--tree tree"],
        ["--check tree", "--tree tree"],
        ["--check tree", "--first films"],
    ] {
        let names = [one, other].map(|flag| flag.split(' ').next().unwrap());
        Folder::new().solve(&format!("{one} {other}")).assert_fails(2, &names);
    }
}

#[test]
fn the_distribution_is_counted_and_charted() {
    let folder = Folder::new();
    assert_eq!(folder.keys("", "distribution"), json!([{"2": 5, "3": 1}]));
    folder.solve("").assert_shows(&format!("    2 {} 5\n    3 {} 1\n", "█".repeat(40), "█".repeat(8)));
}

#[test]
fn several_first_words_are_played_in_turn_and_guesses_are_ranked() {
    let folder = Folder::new();
    assert_eq!(folder.json("--first fight,films"), json!([6, "fight", 17, 4, true]));
    let runner_up = json!({"guess": "flown", "total": 15, "expected": 2.5, "proven": true});
    folder.0.write("guesses", "films\nflown\n");
    let ranking = folder.keys("--top 8 --exact", "guess runners_up");
    let runners_up = ranking[1].as_array().unwrap();
    assert!(ranking[0] == "films" && runners_up.len() == 7 && runners_up.contains(&runner_up), "{ranking}");
    assert!(runners_up.is_sorted_by_key(|other| other["total"].as_u64()));
    folder.solve("--top 2").assert_shows("rank  guess    mean   behind  total\n     1  films");
}

#[test]
fn the_least_worst_case_may_cost_more_in_all() {
    let folder = Folder::new();
    folder.0.write("answers", "fight\nlight\nmight\n");
    folder.0.write("guesses", "films\n");
    assert_eq!(folder.keys("--minimise worst", "guess total worst"), json!(["films", 6, 2]));
    folder.0.write("answers", "fight,8\nlight,1\nmight,1\n");
    assert_eq!(folder.keys("--weighted", "guess worst"), json!(["fight", 3]));
    assert_eq!(folder.keys("--weighted --minimise worst", "guess worst"), json!(["films", 2]));
}

#[test]
fn weights_come_from_the_list_and_a_zero_counts_for_nothing() {
    let folder = Folder::new();
    assert!(folder.solve("--weighted").err.contains("no numbers"));
    folder.0.write("answers", "fight,1\nlight,\nmight,3\n");
    assert!(folder.solve("--weighted").err.contains("such as light"));
    folder.0.write("answers", "fight 1\nlight 0\nmight 3\n");
    let answer = folder.keys("--weighted", "guess expected");
    assert!(answer[0] == "might" && (answer[1].as_f64().unwrap() - 1.25).abs() < 1e-4, "{answer}");
}

#[test]
fn only_a_proof_says_that_there_is_no_strategy() {
    Folder::new().solve("--first fight --attempts 2").assert_shows("No strategy after this guess is sure to win");
}

#[test]
fn the_built_in_secrets_widen_when_none_fits() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("solve wordle crane=---y- unlit=ggygy", "");
    run.assert_shows("Best guess: until");
    assert!(run.err.contains("among all accepted words"), "{run:?}");
    sandbox.run("solve wordle crane=---y-", "").assert_shows("Other words that fit, which --weighted counts too: ");
    sandbox.run("solve wordle mould=-gggg --weighted", "").assert_shows("Best guess: could");
    sandbox.run("solve wordle zzzzz=gggg-", "").assert_fails(1, &["zzzzz=gggg-"]);
}

#[test]
fn clues_and_first_words_are_folded_with_the_language() {
    let folder = Folder::new();
    folder.0.write("answers", "élève\nétage\nétude\n");
    assert_eq!(folder.json("--language fr ÉLÈVE=g---g --first étude"), json!([2, "étude", 3, 2, true]));
}

#[test]
fn the_shortest_win_against_greedy_follows_the_first_words() {
    let line = |arguments| Folder::new().keys(&format!("--against greedy {arguments}"), "line proven");
    assert_eq!(line("")[0].as_array().unwrap().len(), 3);
    assert_eq!(line("--first films,night"), json!([["films", "night", "tight"], true]));
    assert_eq!(line("--attempts 2"), json!([null, true]));
    assert_eq!(line("fight=ggggg"), json!([[], true]));
    assert_eq!(line("--hard fight=-gggg")[0].as_array().unwrap().len(), 5);
}

const TREE: &str = "films,fight\nfilms,light\nfilms,might\nfilms,night\nfilms,sight\nfilms,night,tight\n";

const PEERS_TREE: &str = "\
films BGBBB1 night BGGGG2 tight GGGGG3
                   GGGGG2
      BGBBY1 sight GGGGG2
      BGBYB1 might GGGGG2
      BGYBB1 light GGGGG2
      GGBBB1 fight GGGGG2
";

#[test]
fn a_tree_is_checked_in_either_format_however_it_was_saved() {
    let folder = Folder::new();
    let sheet = format!("\u{feff}{}\r\n", TREE.to_uppercase().replace('\n', ",\r\n").replace("FILMS", "\"films\""));
    let utf16 = sheet.encode_utf16().flat_map(u16::to_le_bytes).collect();
    folder.solve("--tree tree");
    assert_eq!(folder.read("tree").unwrap(), TREE);
    for tree in [TREE.into(), PEERS_TREE.into(), sheet.into_bytes(), utf16] {
        folder.0.write("tree", tree);
        let answer = folder.keys("--check tree", "guess total worst distribution");
        assert_eq!(answer, json!(["films", 13, 3, {"2": 5, "3": 1}]));
    }
    for tree in ["night\nnight,tight", "films BGBBB1 night BGGGG2 tight GGGGG3\nGGGGG2"] {
        folder.0.write("tree", tree);
        assert_eq!(folder.keys("--check tree films=-g---", "guess total"), json!(["night", 3]));
    }
}

#[test]
fn a_faulty_tree_is_refused_by_its_line_or_its_word() {
    let folder = Folder::new();
    for (tree, flags, causes) in [
        (TREE.replace("night,tight", "tight"), "", ["line 6", "peeks"]),
        (TREE.replace("films,light", "light"), "", ["line 2", "peeks"]),
        (TREE.replace("films,might\n", ""), "", ["no line", "might"]),
        (TREE.replace("films", "zzzzz"), "", ["line 1", "zzzzz"]),
        (TREE.replace("films,sight", "films,sight,sight"), "", ["line 5", "has won"]),
        (format!("{TREE}films,fight"), "", ["line 7", "line 1"]),
        (format!("{TREE}films"), "", ["line 7", "not a possible secret"]),
        (format!("{TREE}films,4x4"), "", ["line 7", "4x4"]),
        (TREE.to_owned(), "--attempts 2", ["line 6", "attempt 2"]),
        ("light,films,fight".to_owned(), "--hard", ["line 1", "Hard mode"]),
        (PEERS_TREE.replace("BGBBY1", "BGBYY1"), "", ["line 3", "films=-g--y"]),
        (PEERS_TREE.replace("BGBBY1", "BGBBY7"), "", ["line 3", "BGBBY7"]),
        (PEERS_TREE.replace("sight GGGGG2", "sight"), "", ["line 3", "no reply"]),
        (String::new(), "", ["fight", "5 other words"]),
        ("\0\0".to_owned(), "", ["tree", "not text"]),
    ] {
        folder.0.write("tree", tree);
        folder.solve(&format!("--check tree {flags}")).assert_fails(1, &causes);
    }
}

#[test]
fn a_hyphen_sends_the_tree_to_standard_output() {
    let folder = Folder::new();
    assert!(folder.solve("--tree -").out.starts_with(TREE) && folder.read("-").is_none());
}

#[cfg(unix)]
mod files {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use super::*;

    /// Runs `script` in a shell, where `solve` is the command.
    fn shell(folder: &Folder, script: &str) {
        let solve = r#"solve() { "$0" solve wordle --dictionary guesses --answers answers "$@"; }"#;
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("{solve}; {script}"), crate::common::PROGRAM]).current_dir(folder.0.path());
        shell.output().unwrap();
    }

    #[test]
    fn a_failed_write_leaves_the_old_tree_and_nothing_else() {
        let folder = Folder::new();
        folder.0.write("tree", "old");
        let files = || fs::read_dir(folder.0.path()).unwrap().count();
        let before = files();
        shell(&folder, "trap '' XFSZ; ulimit -f 0; solve --tree tree");
        assert_eq!((folder.read("tree").unwrap().as_str(), files()), ("old", before));
    }

    #[test]
    fn links_and_permissions_are_kept() {
        let folder = Folder::new();
        let old = folder.0.write("kept/tree", "old");
        fs::set_permissions(&old, Permissions::from_mode(0o640)).unwrap();
        for (link, target) in [("link", "kept/tree"), ("dangling", "kept/new")] {
            symlink(target, folder.0.path().join(link)).unwrap();
            shell(&folder, &format!("umask 022; solve --tree {link}"));
            assert!(folder.0.path().join(link).is_symlink() && folder.read(target).unwrap() == TREE);
        }
        let mode = |name| fs::metadata(folder.0.path().join(name)).unwrap().permissions().mode() & 0o777;
        assert_eq!(["kept/tree", "kept/new"].map(mode), [0o640, 0o644]);
    }

    #[test]
    fn an_open_log_is_added_to() {
        for target in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"] {
            let folder = Folder::new();
            folder.0.write("log", "old\n");
            shell(&folder, &format!("solve --tree {target}"));
            assert!(folder.read("log").unwrap().starts_with(&format!("old\n{TREE}")), "{target}");
        }
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_during_a_proof_prints_the_best_so_far() {
    let sandbox = Sandbox::new();
    let mut terminal = crate::common::pty::Terminal::start(&sandbox, "solve wordle --exact --threads 1", 100, 24);
    terminal.wait_for("Best so far: ");
    terminal.send("\x03");
    assert!(terminal.finish().success());
    let screen = terminal.screen().contents();
    assert!(
        screen.contains("Best guess: ") && screen.contains("the best found before the search was stopped"),
        "{screen}"
    );
}

#[test]
fn the_word_after_an_opener_is_ranked() {
    let folder = Folder::new();
    let ranking = folder.keys("--first fight --top 2 --exact", "guess total runners_up proven");
    assert_eq!(
        ranking,
        json!(["films", 17, [{"guess": "flown", "total": 19, "expected": 19.0 / 6.0, "proven": true}], true])
    );
    folder.solve("--first fight --top 2").assert_shows("Best guess after fight: ");
    folder.solve("--first films --top 2 --hard").assert_fails(2, &["no other word can follow"]);
}

#[test]
fn a_first_word_is_told_how_far_it_is_behind() {
    let folder = Folder::new();
    folder.solve("--first flown").assert_shows("That is 0.333 guesses behind films, the best found.");
    assert_eq!(folder.keys("--first films", "best behind"), json!(["films", 0.0]));
}

#[test]
fn runners_up_that_nobody_asked_to_rank_are_not_called_proven() {
    let folder = Folder::new();
    assert_eq!(folder.keys("--exact", "runners_up")[0][0]["proven"], false);
    folder.solve("--exact").assert_shows("Their places are not proven");
    assert_eq!(folder.keys("--exact --top 2", "runners_up")[0][0]["proven"], true);
}

#[test]
fn a_weighted_search_that_finds_no_sure_win_gives_a_longer_strategy_and_says_so() {
    let answer = Sandbox::new().run("solve wordle crane=----- --weighted --json --threads 1", "").events().remove(0);
    assert_eq!((&answer["in_time"], &answer["proven"], &answer["worst"]), (&json!(false), &json!(false), &json!(6)));
    assert!((2.8..2.9).contains(&answer["expected"].as_f64().unwrap()), "{answer}");
}

#[test]
fn a_bots_lost_game_is_called_lost() {
    let folder = Folder::new();
    folder.0.write("log", "fight\nfight,light\nfight,light\n");
    folder.solve("--check log --attempts 2").assert_fails(1, &["line 3", "the game for might is lost"]);
    folder.solve("--check log").assert_fails(1, &["line 3", "as line 2 does"]);
}
