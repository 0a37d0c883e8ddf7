//! Help with a game played elsewhere, through the real program.

use crate::common::Sandbox;
use serde_json::json;

const IGHT: &str = "assist wordle --dictionary words";

#[test]
fn a_reply_may_be_marks_or_a_guess_with_its_marks_in_any_notation() {
    let sandbox = Sandbox::with_words("fight light might night");
    for reply in ["might -gggg", "MIGHT=bgggg", "might ⬛🟩🟩🟩🟩", "might 0 2 2 2 2", " might = .GGGG "] {
        let events = sandbox.run(&format!("{IGHT} --json"), format!("{reply}\n")).events();
        let marks =
            json!({"event": "marks", "guess": "might", "marks": "-gggg", "result": "_ight", "attempts_left": 5});
        assert_eq!(events[2], marks, "{reply}");
        assert_eq!(events[3]["candidates"], 3);
    }
    let run = sandbox.run(IGHT, "-gggg\ng g g g g\n");
    run.assert_shows(&format!("Solved in 2 guesses: {}.", run.after("Try: ")[1]));
}

#[test]
fn a_slip_is_refused_with_the_clues_that_clash_and_undo_mends_an_earlier_one() {
    let sandbox = Sandbox::with_words("fight light might night");
    let run =
        sandbox.run(&format!("{IGHT} fight=-gggg"), "films g----\nlight\n-gg\n/hint\n/undo\n/undo\nfight ggggg\n");
    for text in [
        "fight=-gggg",
        "films=g----",
        "give the marks too",
        "but there are 3 marks",
        "Took back fight=-gggg.",
        "nothing to take back",
    ] {
        run.assert_shows(text);
    }
    sandbox.run(&format!("{IGHT} fight=-gggg --attempts 1"), "").assert_shows("attempts are used up");
    run.assert_shows("Solved in 1 guess: fight.");
    sandbox.run(&format!("{IGHT} fight=-gggg films=g----"), "").assert_fails(1, &["films=g----"]);
    sandbox.run(&format!("{IGHT} fight=-gggg film=g---"), "").assert_fails(2, &["film=g---", "4 letters"]);
}

#[test]
fn the_newspapers_words_are_found_and_the_numbers_of_a_list_are_its_chances() {
    let advice = &Sandbox::new().run("assist wordle crane=---y- unlit=ggygy --json", "").events()[2];
    assert_eq!((&advice["guess"], &advice["likely"][0]["word"]), (&json!("until"), &json!("until")));

    let advice = &Sandbox::with_words("word,count fight,1 light,3").run(&format!("{IGHT} --json"), "").events()[0];
    assert_eq!(advice["likely"], json!([{"word": "light", "chance": 0.75}, {"word": "fight", "chance": 0.25}]));
    assert_eq!(advice["guess"], "light");
}

#[test]
fn a_review_weighs_every_guess_of_any_game() {
    let sandbox = Sandbox::with_words("fight light might night sight");
    let reviews = sandbox.run("review fight zzzzz --secret NIGHT --dictionary words --json", "").events();
    let facts = |at: usize| ["guess", "marks", "before", "after"].map(|key| reviews[at][key].clone());
    assert_eq!(json!([facts(0), facts(1)]), json!([["fight", "-gggg", 5, 4], ["zzzzz", "-----", 4, 4]]));
    assert_eq!((reviews[0]["cost"].as_f64(), reviews[1]["cost"].as_f64().map(f64::round)), (Some(0.0), Some(1.0)));
    assert!(
        sandbox.run("review fight zzzzz night --hard --dictionary words", "").err.contains("zzzzz breaks the rules")
    );
    sandbox.run("review fight tight --dictionary words", "").assert_shows("2.  [T] [I] [G] [H] [T]");
    for (words, cause) in [("fight nigh", "4"), ("fight=-gggg", "marks"), ("night fight night", "guess 1")] {
        sandbox.run(&format!("review {words}"), "").assert_fails(2, &[cause]);
    }
}

/// Answers the assistant truthfully about `word`, and returns its last event.
fn host(word: &str, sandbox: &Sandbox, flags: &str) -> serde_json::Value {
    let (mut guessed, mut typed) = (std::collections::BTreeSet::new(), String::new());
    loop {
        let events = sandbox.run(&format!("assist hangman --length {} --json {flags}", word.len()), &typed).events();
        let last = events.iter().rfind(|event| event["event"] != "ask").unwrap();
        let Some(letter) = last["guess"].as_str().and_then(|letter| letter.parse().ok()) else { return last.clone() };
        assert!(guessed.insert(letter));
        let board = weasel_words::hangman::mask_word(word, &guessed);
        typed += &format!("{}\n", if word.contains(letter) { &board } else { "no" });
    }
}

#[test]
fn the_computer_guesses_a_word_whether_or_not_it_knows_it() {
    let sandbox = Sandbox::with_words("bat cat cot dog");
    for (word, misses) in [("cot", 2), ("dog", 2), ("tag", 26)] {
        let end = host(word, &sandbox, &format!("--dictionary words --misses {misses}"));
        assert_eq!([&end["event"], &end["won"], &end["word"]], [&json!("end"), &json!(true), &json!(word)]);
    }
    assert_eq!(host("zzz", &sandbox, "--dictionary words --misses 2")["won"], false);
}

#[test]
fn the_hangman_assistant_says_its_chance_and_refuses_a_board_that_cannot_follow() {
    let sandbox = Sandbox::with_words("bat cat hat mat");
    let run = sandbox
        .run("assist hangman --dictionary words --board -at --wrong m --misses 3", "-a\nxat\nyes\nn\n/undo\nno\nno\n");
    for text in
        ["My chance is 67%. 3 words fit", "has 2 places", "a new x", "Show me where", "Took back", "You win! Was it"]
    {
        run.assert_shows(text);
    }
    sandbox.run("assist hangman --dictionary words", "cat\n0\n7\n").assert_shows("spelling habits");
    sandbox.run("assist hangman --dictionary words --board ba-", "3\n").assert_shows("your word is bat");
    sandbox.run("assist hangman --board -at --wrong t", "").assert_fails(2, &["--board", "'t'"]);
    assert!(!sandbox.home().exists());
}
