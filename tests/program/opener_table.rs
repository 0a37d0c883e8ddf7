//! `weasel solve wordle --table`, the ranking and the replies, and stopping a long search.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};
use weasel_words::words::WordList;

use crate::common::{Run, Sandbox};

const ANSWERS: &str = "fight light might night sight tight crane crate";

fn folder() -> Sandbox {
    let sandbox = Sandbox::with_words("films flown fuzzy");
    sandbox.write("answers", ANSWERS.replace(' ', "\n"));
    sandbox
}

fn solve(sandbox: &Sandbox, flags: &str) -> Run {
    sandbox.run(&format!("solve wordle --dictionary words --answers answers {flags}"), "")
}

fn read(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path().join(name)).unwrap()
}

fn lines(sandbox: &Sandbox, name: &str) -> Vec<Value> {
    read(sandbox, name).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The totals of a ranking, best first.
fn ranked_totals(answer: &Value) -> Vec<&Value> {
    [answer].into_iter().chain(answer["runners_up"].as_array().unwrap()).map(|ranked| &ranked["total"]).collect()
}

#[test]
fn each_line_is_that_openers_own_proof_and_the_ranking_is_that_of_top() {
    for rules in ["", "--hard", "--attempts 3", "--attempts 1", "fuzzy=-----", "--scoring simple --hard crane=-----"] {
        let sandbox = folder();
        let table = solve(&sandbox, &format!("{rules} --table table --json")).events().remove(0);
        for line in lines(&sandbox, "table") {
            let alone = solve(&sandbox, &format!("{rules} --first {} --exact --json", line["guess"].as_str().unwrap()));
            assert_eq!(line.get("total"), Some(&alone.events()[0]["total"]), "{rules}: {line}");
        }
        let top = solve(&sandbox, &format!("{rules} --top 99 --exact --json")).events().remove(0);
        assert_eq!((ranked_totals(&table), &table["proven"]), (ranked_totals(&top), &json!(true)), "{rules}");
    }
}

#[test]
fn below_gives_bounds_which_a_later_run_replaces() {
    let sandbox = folder();
    solve(&sandbox, "--table exact");
    let exact: BTreeMap<String, Value> =
        lines(&sandbox, "exact").into_iter().map(|line| (line["guess"].to_string(), line)).collect();
    let answer = solve(&sandbox, "--table table --below 20 --json").events().remove(0);
    assert!(
        answer["proven"] == true && ranked_totals(&answer).iter().all(|total| total.as_u64() < Some(20)),
        "{answer}"
    );
    assert_eq!(answer["others_at_least"], 20);
    let bounded = lines(&sandbox, "table");
    for line in &bounded {
        let known = &exact[&line["guess"].to_string()];
        let is_below = known["total"].as_u64().is_some_and(|total| total < 20);
        assert!(if is_below { line == known } else { line["at_least"] == 20 && line.get("total").is_none() }, "{line}");
    }
    solve(&sandbox, "--table table --below 19");
    assert_eq!(lines(&sandbox, "table"), bounded);
    assert_eq!(solve(&sandbox, "--table table").out, solve(&sandbox, "--table exact").out);
}

#[test]
fn a_run_goes_on_from_wherever_the_file_was_cut() {
    let sandbox = folder();
    let whole = solve(&sandbox, "--table whole").out;
    let text = read(&sandbox, "whole");
    for length in (0..130).step_by(3).chain([text.find('\n').unwrap(), text.len() - 1]) {
        sandbox.write("table", &text[..length]);
        assert_eq!(
            (solve(&sandbox, "--table table").out, lines(&sandbox, "table").len()),
            (whole.clone(), 11),
            "{length}"
        );
    }
}

#[test]
fn parts_can_be_joined_even_after_a_kill() {
    let sandbox = folder();
    let whole = solve(&sandbox, "--table whole").out;
    sandbox.write("some", "films\r\nfight\r\nox\r\n");
    solve(&sandbox, "--table part --openers some").assert_shows("Settled: 2 of 11 openers");
    assert_eq!(solve(&sandbox, "--table part --openers some --json").events()[0]["proven"], false);
    let joined =
        format!("\u{feff}{}{{\"guess\":\"fu{}", read(&sandbox, "part").replace('\n', "\r\n"), read(&sandbox, "whole"));
    sandbox.write("joined", &joined);
    assert_eq!((solve(&sandbox, "--table joined").out, read(&sandbox, "joined")), (whole, joined));
}

#[test]
fn a_file_of_anything_else_is_refused_and_left_as_it_is() {
    let sandbox = folder();
    solve(&sandbox, "--table table");
    let table = read(&sandbox, "table");
    sandbox.write("fewer", "crate\ncrane\n");
    for other_puzzle in ["--hard", "--attempts 5", "--scoring simple", "fuzzy=-----"] {
        solve(&sandbox, &format!("--table table {other_puzzle}")).assert_fails(1, &["line 1", "another puzzle"]);
    }
    sandbox
        .run("solve wordle --dictionary words --answers fewer --table table", "")
        .assert_fails(1, &["another puzzle"]);
    solve(&sandbox, "--table answers").assert_fails(1, &["answers", "line 1"]);
    assert_eq!(
        (read(&sandbox, "table"), read(&sandbox, "answers").replace('\n', " ")),
        (table.clone(), ANSWERS.to_owned())
    );

    sandbox.write("clash", table.clone() + &table.replace(r#""total":"#, r#""total":1"#));
    solve(&sandbox, "--table clash").assert_fails(1, &["line 12", "contradicts"]);
    sandbox.write("slip", "films\nflims\n");
    solve(&sandbox, "--table new --openers slip").assert_fails(1, &["flims"]);
    assert!(!sandbox.path().join("new").exists());
    solve(&sandbox, "--below 20").assert_fails(2, &["--table"]);
}

/// The fixture was written for format 1, and is never edited.
#[test]
fn a_table_of_format_1_opens_whole() {
    let sandbox = folder();
    let saved = include_str!("../data/table-format-1.jsonl");
    sandbox.write("table", saved);
    solve(&sandbox, "--attempts 4 --table table --below 19").assert_shows("Proven: yes");
    assert_eq!(read(&sandbox, "table"), saved);
}

#[test]
fn the_replies_add_up_to_the_strategy() {
    let answer = solve(&folder(), "--first fight --replies --json").events().remove(0);
    let replies = answer["replies"].as_array().unwrap();
    let sum = |key: &str| replies.iter().map(|reply| reply[key].as_u64().unwrap()).sum::<u64>();
    assert_eq!((sum("candidates"), json!(sum("candidates") + sum("total"))), (8, answer["total"].clone()));
    assert_eq!(replies[0], json!({"marks": "-gggg", "candidates": 5, "guess": "films", "total": 11}));
    solve(&folder(), "--first fight --replies").assert_shows("ggggg           1  (won)");
}

#[test]
fn a_ranking_has_all_its_rows_without_a_proof() {
    let sandbox = Sandbox::new();
    let answers: Vec<String> = WordList::familiar().of_length(5).into_iter().step_by(8).map(String::from).collect();
    sandbox.write("answers", answers.join("\n"));
    let answer = sandbox.run("solve wordle --answers answers --top 40 --json", "").events().remove(0);
    assert_eq!(ranked_totals(&answer).len(), 40);
}

#[test]
fn a_game_too_tight_for_the_best_rated_openers_still_gets_a_strategy() {
    let sandbox = Sandbox::new();
    sandbox.write("all", WordList::accepted().of_length(5).join("\n"));
    let answer = sandbox.run("solve wordle --dictionary all --tree tree --json", "").events().remove(0);
    let checked = sandbox.run("solve wordle --dictionary all --check tree --json", "").events().remove(0);
    assert_eq!((&answer["total"], &answer["worst"]), (&checked["total"], &json!(6)));
}

#[cfg(unix)]
#[test]
fn sigterm_and_a_hang_up_leave_the_best_found_and_its_tree() {
    for signal in ["TERM", "HUP"] {
        let sandbox = Sandbox::new();
        let mut terminal =
            crate::common::pty::Terminal::start(&sandbox, "solve wordle --hard --exact --tree tree", 100, 30);
        terminal.wait_for("Best so far");
        terminal.signal(signal);
        terminal.wait_for("the search was stopped");
        assert!(terminal.finish().success());
        assert_eq!(sandbox.run("solve wordle --hard --check tree", "").code, Some(0));
    }
}

#[cfg(unix)]
#[test]
fn a_table_shows_its_progress_and_ranks_what_it_has_when_stopped() {
    let sandbox = Sandbox::new();
    let mut terminal = crate::common::pty::Terminal::start(&sandbox, "solve wordle --table table", 100, 30);
    terminal.wait_until("an opener", |terminal| {
        terminal.transcript().contains(" done, 11,51") && !read(&sandbox, "table").is_empty()
    });
    terminal.signal("TERM");
    terminal.wait_for("of 11517 openers");
    terminal.wait_for("+0.0000");
}
