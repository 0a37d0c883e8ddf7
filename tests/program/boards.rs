//! Several boards at once, through the real program: the game, the assistant and the solver.

use crate::common::Sandbox;
use serde_json::{Value, json};

const WORDS: &str = "fight light might night crane flame moist";

fn named<'a>(events: &'a [Value], name: &str) -> Vec<&'a Value> {
    events.iter().filter(|event| event["event"] == name).collect()
}

fn secrets(sandbox: &Sandbox, flags: &str) -> Vec<String> {
    let events = sandbox.run(&format!("wordle --json --no-save {flags}"), "/give up\n").events();
    serde_json::from_value(events.last().unwrap()["words"].clone()).unwrap()
}

#[test]
fn a_seed_draws_the_same_different_words_for_good() {
    let sandbox = Sandbox::with_words("aa bb cc dd ee ff gg hh");
    assert_eq!(secrets(&sandbox, "--boards 4 --seed 1"), ["blame", "clock", "tense", "aging"]);
    let mut all = secrets(&sandbox, "--boards 8 --dictionary words");
    all.sort();
    assert_eq!(all.join(" "), "aa bb cc dd ee ff gg hh");
}

#[test]
fn each_guess_is_marked_on_the_boards_that_are_open() {
    let sandbox = Sandbox::with_words(WORDS);
    let flags = "--boards 3 --seed 2 --dictionary words";
    let words = secrets(&sandbox, flags);
    let typed = format!("zzzzz\n{}\n{}\n{}\n", words[1], words[2], words[0]);
    let events = sandbox.run(&format!("wordle {flags} --json"), &typed).events();
    let marks =
        Value::from_iter(named(&events, "marks").iter().map(|marks| json!([marks["board"], marks["attempts_left"]])));
    assert_eq!(marks, json!([[1, 7], [2, 7], [3, 7], [1, 6], [3, 6], [1, 5]]));
    assert_eq!(named(&events, "refused")[0]["code"], "unknown_word");
    assert_eq!(events.last(), Some(&json!({"event": "end", "won": true, "word": null, "guesses": 3, "words": words})));

    let run = sandbox.run(&format!("wordle {flags}"), &typed);
    run.assert_shows("Congrats you won using 3 attempt(s)\n\nweasel 3 boards 3,1,2/8\n");
    run.assert_shows("🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜\n\n");
    let stats = sandbox.run("stats --json", "").events();
    assert_eq!((&stats[0]["mode"], &stats[0]["distribution"]), (&json!("boards-3"), &json!({"3": 2})));
    assert!(std::fs::read_to_string(sandbox.home().join("games.jsonl")).unwrap().starts_with(r#"{"version":3,"#));
}

#[test]
fn the_game_is_lost_after_five_guesses_more_than_it_has_boards() {
    let sandbox = Sandbox::with_words(WORDS);
    let run = sandbox.run("wordle --boards 2 --seed 2 --dictionary words", "/hint\n".to_owned() + &"crane\n".repeat(7));
    assert!(run.after("Clue: Board ").len() == 1 && run.after("The words were ").len() == 1, "{run:#?}");
    run.assert_shows("You already used 7 attempts.");
    run.assert_shows("/7 (with advice)");
}

#[test]
fn a_share_grid_says_how_to_play_the_same_words() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("wordle --boards 2 --length 6", "/give up\n");
    let again = sandbox.run(&format!("wordle {}", run.after("weasel wordle ")[0]), "/give up\n");
    assert_eq!(again.after("The words were "), run.after("The words were "));
}

#[test]
fn following_the_advice_wins() {
    let sandbox = Sandbox::with_words(WORDS);
    let mut typed = String::new();
    let end = loop {
        let run = sandbox.run("wordle --boards 4 --seed 5 --dictionary words --json", format!("{typed}?\n/give up\n"));
        let events = run.events();
        let Some(advice) = named(&events, "advice").pop() else { break events.last().unwrap().clone() };
        typed += &format!("{}\n", advice["guess"].as_str().unwrap());
    };
    assert!(end["won"] == true && end["guesses"].as_u64() <= Some(6), "{end}");
}

#[test]
fn contradictory_flags_and_short_lists_are_refused() {
    let sandbox = Sandbox::with_words("aa bb");
    for (command, cause) in [
        ("wordle --boards 1", "from 2 to 8"),
        ("wordle --boards 9", "from 2 to 8"),
        ("wordle --boards 2 --hard", "--hard"),
        ("wordle --boards 2 --scoring simple", "standard"),
        ("assist wordle --boards 2 --hard", "--hard"),
        ("solve wordle --boards 2 --hard", "--hard"),
        ("solve wordle crane=-----,-----", "--boards"),
        ("solve wordle --boards 3 crane=-----,-----", "boards 1, 2 and 3 are open"),
        ("assist wordle --boards 2 crane=ggggg,----- moist=-----,-----", "only board 2 is open"),
    ] {
        sandbox.run(command, "").assert_fails(2, &[cause]);
    }
    for command in ["wordle", "assist wordle", "solve wordle"] {
        sandbox.run(&format!("{command} --boards 3 --dictionary words"), "").assert_fails(1, &["words", "3 different"]);
    }
}

#[test]
fn the_solver_is_exact_on_small_boards() {
    let sandbox = Sandbox::with_words(WORDS);
    let solve =
        |arguments: &str| sandbox.run(&format!("solve wordle --boards 2 --dictionary words --json {arguments}"), "");
    // flame wins board 2, and leaves only might and moist together on board 1.
    let known = solve("crane=-----,--g-g").events().remove(0);
    assert_eq!(known, json!({"boards": [4, 1], "guess": "flame", "expected": 2.25, "proven": true}));
    let forced = solve("crane=-----,--g-g --first crane").events().remove(0);
    assert_eq!((&forced["guess"], &forced["expected"]), (&json!("crane"), &json!(3.25)));
    let won = solve("crane=ggggg,--g-g flame=ggggg").events().remove(0);
    assert_eq!(won, json!({"boards": [], "guess": null, "expected": 0.0, "proven": true}));

    solve("crane=-----,gg---").assert_fails(1, &["board 2", "crane=gg---"]);
    solve("crane=--g-g,--g-g").assert_fails(1, &["boards 1 and 2 would have to share a secret"]);
    solve("crane=ggggg,ggggg").assert_fails(1, &["boards 1 and 2 would have to share a secret"]);
}

#[test]
fn boards_that_are_too_large_get_a_guess_and_no_figure() {
    let answer = Sandbox::new().run("solve wordle --boards 8 --json", "").events().remove(0);
    assert!(answer["guess"].is_string() && answer["expected"].is_null() && answer["proven"] == false, "{answer}");
}

#[test]
fn the_assistant_follows_undoes_and_names_the_board_of_a_slip() {
    let sandbox = Sandbox::with_words(WORDS);
    let typed = "crane -----\ncrane -----,--g-y\n/fix\n/list\n/undo\ncrane=-----, --g-g\n-y---,ggggg\nlight ggggg\n";
    let events = sandbox.run("assist wordle --boards 2 --dictionary words --json", typed).events();
    let reasons: Vec<&str> =
        named(&events, "refused").iter().map(|refused| refused["reason"].as_str().unwrap()).collect();
    assert_eq!(
        reasons,
        [
            "Sorry, there are marks for 1 board, but boards 1 and 2 are open.",
            "Sorry, no word fits crane=--g-y on board 2."
        ]
    );
    assert_eq!(named(&events, "doubt")[0]["slips"][0], json!({"guess": "crane", "marks": "--g-g", "board": 2}));
    let advice = named(&events, "advice")[1];
    assert_eq!((&advice["guess"], &advice["boards"]), (&json!("flame"), &json!([4, 1])));
    assert_eq!(
        named(&events, "words")[1],
        &json!({"event": "words", "words": [{"word": "flame", "chance": 1.0}], "board": 2})
    );
    assert_eq!(events.last().unwrap()["words"], json!(["light", "flame"]));
}

#[test]
fn a_slip_after_another_board_was_won_is_mended_in_the_right_place() {
    let sandbox = Sandbox::with_words(WORDS);
    let command = "assist wordle --boards 3 --dictionary words crane=ggggg,-----,--g-g";
    let run = sandbox.run(command, "moist g-y-g,g----\n/fix\n");
    assert_eq!(run.after("  /fix 1  "), ["moist=y---- (m yellow) on board 3, which flame fits"]);
    assert_eq!(run.after("Board 3:  ").last(), Some(&"(M)  O   I   S   T "));
}
