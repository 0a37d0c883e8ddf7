//! The front end for programs: the dialogue's typed lines in, and one JSON object a line out.

use std::io::{self, Write};

use serde_json::{Value, json};
use weasel_words::wordle::{Clue, Review};
use weasel_words::words::read_line;

use crate::exit::warn;
use crate::play::dialogue::Dialogue;
use crate::play::event::{Ending, Event, Finish, Question, Tip};
use crate::play::mode::Game;
use crate::play::setup::Setup;

pub struct Json;

impl Dialogue for Json {
    fn ask(&mut self, question: &Question, _: &Setup) -> io::Result<String> {
        let (name, more) = match question {
            Question::Length => ("length", json!({})),
            Question::Secret(dictionary) => ("secret", json!({"length": dictionary.length})),
            Question::Phrase => ("secret", json!({})),
            Question::Marks => ("marks", json!({})),
            Question::Board => ("board", json!({})),
            Question::Attempts => ("attempts", json!({})),
            Question::Code => ("code", json!({})),
            Question::Letter => ("letter", json!({})),
            Question::Word(dictionary) => ("word", json!({"length": dictionary.length})),
        };
        print(json!({"event": "ask", "for": name}), more)?;
        read_line(&mut io::stdin().lock())
    }

    fn show(&mut self, event: Event, setup: &Setup) -> io::Result<()> {
        let (name, keys) = match event {
            Event::Refused(reason) => ("refused", json!({"reason": reason})),
            Event::Note(text) => ("note", json!({"text": text})),
            Event::Warning(text) => {
                warn(text);
                return Ok(());
            }
            Event::Advice(advice) => ("advice", json!({"guess": advice.guess, "everyday": advice.everyday})),
            Event::Tip(Tip { guess, candidates, likely, obscure, chance }) => {
                let likely =
                    Value::from_iter(likely.iter().map(|(word, chance)| json!({"word": word, "chance": chance})));
                let own = match setup.mode.game() {
                    Game::Hangman => json!({"guess": guess, "candidates": candidates, "chance": chance}),
                    Game::Wordle => {
                        json!({"guess": guess, "candidates": candidates, "likely": likely, "obscure": obscure})
                    }
                };
                ("advice", own)
            }
            Event::Nudge(clue) => ("clue", json!({"text": clue})),
            Event::Undone(_) => ("undone", json!({})),
            Event::Decided(decision) => {
                let groups = decision.groups().iter().map(|group| {
                    let words = Vec::from_iter(group.words().take(setup.options.details.words_shown()));
                    json!({"reply": group.reply(), "size": group.words().len(), "words": words, "forces": group.forces()})
                });
                let (chosen, rule) = (decision.chosen().reply(), decision.rule());
                ("details", json!({"groups": Value::from_iter(groups), "chosen": chosen, "rule": rule}))
            }
            Event::Board(board) => ("hint", json!({"hint": board.hint, "misses_left": board.misses_left})),
            Event::Marked(clue) => ("marks", json!({"guess": clue.guess(), "marks": clue.marks_text()})),
            // A program can work these out from the hints and the marks.
            Event::Answered { .. } | Event::Letters(_) => return Ok(()),
            Event::Ended(Ending { won: false, finish: Finish::Guessed { .. }, .. }) => {
                ("end", json!({"won": false, "word": null}))
            }
            Event::Ended(ending) => ("end", json!({"won": ending.won, "word": ending.word})),
            Event::Hindsight { steps, .. } => {
                let steps = steps.iter().map(|step| {
                    json!({"guess": step.word.clone().unwrap_or(step.letter.into()), "hint": step.hint, "after": step.words_left.len(), "could_win": step.could_win})
                });
                ("reveal", json!({"guesses": Value::from_iter(steps)}))
            }
            Event::Reviewed(guesses) => ("review", json!({"guesses": Value::from_iter(guesses.iter().map(reviewed))})),
        };
        print(json!({"event": name}), keys)
    }
}

pub fn reviewed((clue, review): &(Clue, Review)) -> Value {
    json!({
        "guess": clue.guess(),
        "marks": clue.marks_text(),
        "before": review.words_before(),
        "after": review.words_after(),
        "best": review.best_guess(),
        "cost": review.cost(),
        "luck": review.luck(),
        "proven": review.is_proven(),
    })
}

/// The keys of both objects, with the event's name first.
fn print(mut object: Value, more: Value) -> io::Result<()> {
    if let (Some(keys), Value::Object(more)) = (object.as_object_mut(), more) {
        keys.extend(more);
    }
    let mut out = io::stdout().lock();
    writeln!(out, "{object}")?;
    out.flush()
}
