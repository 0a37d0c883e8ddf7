//! The keys that let a program play a game without reading any prose.

use crate::common::Sandbox;
use serde_json::{Value, json};

/// The value of `key` in each event of the kind `name`. The key must be there, even if it is null.
fn values(events: &[Value], name: &str, key: &str) -> Value {
    let of_that_kind = events.iter().filter(|event| event["event"] == name);
    of_that_kind.map(|event| event.get(key).unwrap_or_else(|| panic!("no {key} in {event}")).clone()).collect()
}

#[test]
fn wordle_gives_each_refusal_a_code_and_counts_only_the_guesses_taken() {
    let typed = "fire\nzzzzz\ncycle\n3\nplace\nzz\nzzzzz\nworld\n/undo\ncycle\n";
    let events = Sandbox::new().run("wordle --hard --json", typed).events();
    let codes = json!(["length", "unknown_word", "length", "unknown_word", "hard_mode", "other"]);
    assert_eq!(values(&events, "refused", "code"), codes);
    assert_eq!(values(&events, "marks", "result"), json!(["_(l)_(c)e", "cycle"]));
    assert_eq!(values(&events, "marks", "attempts_left"), json!([2, 1]));
    assert_eq!(values(&events, "end", "guesses"), json!([2]));
}

#[test]
fn hangman_gives_each_refusal_a_code_and_counts_letters_and_words() {
    let typed = "x\n3\na\na\n4\nabcd\nbat\nbat\n/undo\ncat\n";
    let events = Sandbox::with_words("cat").run("hangman --dictionary words --whole-word --json", typed).events();
    let codes = json!(["other", "repeat", "not_a_letter", "length", "repeat", "other"]);
    assert_eq!(values(&events, "refused", "code"), codes);
    assert_eq!(values(&events, "end", "guesses"), json!([3]));
}

#[test]
fn attempts_left_is_null_with_no_limit() {
    let events = Sandbox::new().run("wordle --cheat greedy --json", "crane\n/give up\n").events();
    assert_eq!(values(&events, "marks", "attempts_left"), json!([null]));
    assert_eq!(values(&events, "end", "guesses"), json!([1]));
}

#[test]
fn each_guess_of_a_resumed_game_has_the_attempts_that_were_left_after_it() {
    let sandbox = Sandbox::new();
    sandbox.run("wordle --daily 2026-12-25", "fjord\ncrane\n");
    let events = sandbox.run("wordle --daily 2026-12-25 --json", "weigh\n").events();
    assert_eq!(values(&events, "marks", "attempts_left"), json!([5, 4, 3]));
    assert_eq!(values(&events, "end", "guesses"), json!([3]));
}

#[test]
fn the_assistants_have_the_same_keys() {
    let sandbox = Sandbox::with_words("fight light might cat");
    let typed = "/top ab\nlight ggggg\n";
    let events = sandbox.run("assist wordle fight=-gggg --attempts 1 --dictionary words --json", typed).events();
    assert_eq!(values(&events, "refused", "code"), json!(["length"]));
    assert_eq!(values(&events, "marks", "attempts_left"), json!([0, 0]));
    assert_eq!(values(&events, "end", "guesses"), json!([2]));

    let events = sandbox.run("assist hangman --board ca- --wrong z --dictionary words --json", "ca\ncat\n").events();
    assert_eq!(values(&events, "refused", "code"), json!(["length"]));
    assert_eq!(values(&events, "end", "guesses"), json!([4]));
}
