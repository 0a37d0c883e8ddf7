//! The public items that are hidden from the documentation, used as an outside crate would use them.
//!
//! They are promised like any other, but cargo-semver-checks passes over hidden items. So this file pins those that
//! `public_api.rs` does not: add to it, but never edit it to make a change pass.

use std::error::Error;

use weasel_words::words::{self, Language, WordList};
use weasel_words::{Effort, Monitor, Random, hangman, wordle};

type Outcome = Result<(), Box<dyn Error>>;

fn list(text: &str) -> WordList {
    text.split(' ').collect()
}

#[test]
fn helpers_of_the_program() -> Outcome {
    let line: String = words::read_line(&mut &b" Yes\r\n"[..])?;
    assert_eq!(line, " Yes");
    assert!(WordList::accepted().is_built_in_accepted() && !list("a").is_built_in_accepted());
    let rows: &'static [&'static str] = Language::default().keyboard_for('a'..='z');
    assert_eq!(rows[0], "qwertyuiop");
    Ok(())
}

#[test]
fn hangman_replies_and_nudges_as_plain_values() -> Outcome {
    let mut game = hangman::Game::new(&list("cat"), 3, 5, hangman::Host::Honest, Random::from_seed(1))?;
    let nudge: Option<String> = game.nudge();
    assert!(nudge.is_some_and(|sentence| sentence.ends_with('.')));
    assert_eq!([game.guess_word("dog"), game.guess_word("cat")], [Ok(false), Ok(true)]);
    Ok(())
}

#[test]
fn wordle_refusals_and_nudges_as_text() -> Outcome {
    use wordle::{Clue, Game, Host, Refusal, Rules, Scoring};

    let clue: Clue = "crane=----g".parse()?;
    let refusal: Result<(), Refusal> = clue.check_hard_mode("shout", Scoring::Standard);
    assert_eq!(refusal, Err(Refusal::HardMode("letter 5 must be e".to_owned())));

    let mut game = Game::new(&list("crane"), &list("crane"), Rules::default(), Host::Greedy)?;
    assert_eq!(game.nudge(), Some("The word has the letter a.".to_owned()));

    let game = Game::new(&WordList::accepted(), &list("crane"), Rules::default(), Host::Greedy)?;
    let tip: Option<wordle::Tip> = game.everyday_advice("kreng", &Monitor::default());
    assert_eq!(tip.ok_or("no tip")?.guess(), "crane");
    Ok(())
}

#[test]
fn wordle_answers_as_tuples() -> Outcome {
    use wordle::{Assistant, Position, Rules, ShortestWin};

    let (accepted, secrets) = (list("films"), list("fight light might night sight"));
    let monitor = Monitor::default();
    let position = Position::new(&accepted, &secrets, Rules::default(), &[])?;
    let solution = position.solve(&Effort::exact().monitor(&monitor))?;
    assert_eq!(monitor.leader(), Some(("films".to_owned(), 2.0)));
    let runner_up: Option<(&str, f64)> = solution.runners_up_expected().next();
    assert_eq!(runner_up, Some(("fight", 2.6)));
    assert_eq!(position.guessing(|word: &str| word == "sight").solve(&Effort::exact())?.guess(), "sight");

    let win: ShortestWin = wordle::shortest_win(&accepted, &secrets, Rules::default(), &[], &Effort::exact())?;
    assert_eq!(win.line(), ["films", "night"]);
    let assistant = Assistant::new(&accepted, Some(&secrets), Rules::default())?;
    let likely: Vec<(&str, f64)> = assistant.likely(1);
    assert_eq!(likely, [("fight", 0.2)]);
    Ok(())
}
