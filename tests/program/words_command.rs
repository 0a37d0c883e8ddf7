//! `weasel words`, and the remarks that point to it.

use crate::common::Sandbox;
use serde_json::json;

#[test]
fn each_word_is_printed_once_in_the_files_order_and_spelling() {
    let sandbox = Sandbox::with_words("vole Élève ΝΟΜΟΣ otter VOLE");
    assert_eq!(sandbox.run("words words", "").out, "vole\nélève\nνομος\notter\n");
    let run = Sandbox::with_words("côté vole côte").run("words words --language fr", "");
    assert_eq!((run.code, &*run.out, &*run.err), (Some(0), "côte\nvole\n", ""));
}

#[test]
fn json_gives_each_words_weight() {
    let sandbox = Sandbox::new();
    sandbox.write("counts", "word,count\notter,120\nheron,0.5\nvole,\nnewt,1e30\n");
    let run = sandbox.run("words counts --json --column word", "");
    assert!(run.out.starts_with("{\"word\":\"otter\",\"weight\":120}\n") && run.err.is_empty(), "{run:#?}");
    let weights: Vec<_> = run.events().iter().map(|event| event["weight"].clone()).collect();
    assert_eq!(weights, [json!(120), json!(0.5), json!(null), json!(1e30)]);
}

#[test]
fn the_list_flags_apply_and_faults_name_the_file() {
    let sandbox = Sandbox::new();
    sandbox.write("russian", b"otter;\xe2\xfb\xe4\xf0\xe0\nhedgehog;\xb8\xe6\n");
    assert_eq!(sandbox.run("words russian --encoding windows-1251 --column 2 --language ru", "").out, "выдра\nёж\n");
    sandbox.run("words russian --encoding cp1251 --column 3", "").assert_fails(1, &["russian", "no such column"]);
    sandbox.run("words missing", "").assert_fails(1, &["missing", "cannot read"]);
    sandbox.run("words", "").assert_fails(2, &["<FILE>"]);
}

#[test]
fn a_games_remarks_point_to_the_command_once_and_its_own_do_not() {
    let sandbox = Sandbox::new();
    sandbox.write("week3.txt", "otter - a swimmer\nheron - a wader\nred kite - a hunter\n");
    let remarks = sandbox.run("solve wordle --dictionary week3.txt", "").err;
    assert_eq!((remarks.lines().count(), remarks.matches("weasel words week3.txt\n").count()), (1, 1), "{remarks}");
    let run = sandbox.run("words week3.txt", "");
    assert!(
        run.out == "otter\nheron\n" && run.err.contains("red kite") && !run.err.contains("weasel words"),
        "{run:#?}"
    );
}

#[test]
fn the_non_joiners_of_a_persian_list_are_named_as_the_cause() {
    let sandbox = Sandbox::with_words("خانه آب\u{200c}پاش");
    assert!(sandbox.run("words words", "").err.contains("--language fa"));
    assert_eq!(sandbox.run("words words --language fa", "").out, "خانه\nآب\u{200c}پاش\n");
}

#[test]
fn a_column_serves_every_list_that_has_it_and_is_a_slip_if_none_does() {
    let sandbox = Sandbox::new();
    sandbox.write("both.csv", "word,mot\nbread,pains\napple,pomme\npears,poire\n");
    sandbox.write("used.csv", "word,mot\nbread,pains\n");
    sandbox.write("used", "pains\n");
    sandbox.write("plain", "pains\npomme\n");
    sandbox.write("empty", "");
    for lists in ["--past used.csv --column mot", "--past used --column mot", "--past used --column 2"] {
        let run = sandbox.run(&format!("solve wordle --json --dictionary both.csv {lists}"), "");
        assert_eq!(run.events()[0]["candidates"], 2, "{lists}");
    }
    let run = sandbox.run("solve wordle --json --dictionary both.csv --past empty --column mot", "");
    assert_eq!(run.events()[0]["candidates"], 3);
    sandbox.run("solve wordle --dictionary plain --past used --column typo", "").assert_fails(1, &["plain", "typo"]);
}
