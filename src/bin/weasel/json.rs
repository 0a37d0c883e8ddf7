//! The front end for programs. It reads the same lines as the dialogue, and prints one JSON object a line.
//! `docs/json.md` lists the objects.

use std::io::{self, Write};

use serde_json::{Value, json};
use weasel_words::Decision;
use weasel_words::hangman::Step;
use weasel_words::words::read_line;

use crate::exit::warn;
use crate::play::dialogue::{Dialogue, Response};
use crate::play::event::{Ending, EndingKind, Event, ReviewedGuess, WordSuggestion};
use crate::play::options::Details;
use crate::play::question::Question;
use crate::play::setup::Setup;

pub struct JsonDialogue;

impl Dialogue for JsonDialogue {
    fn ask(&mut self, question: &Question, _: &Setup) -> io::Result<Response> {
        print(&ask_object(question))?;
        read_line(&mut io::stdin().lock()).map(Response::Typed)
    }

    fn show(&mut self, event: Event, setup: &Setup) -> io::Result<()> {
        let object = match event {
            Event::Refused(reason) => json!({"event": "refused", "reason": reason}),
            Event::Note(text) => json!({"event": "note", "text": text}),
            Event::Warning(text) => {
                warn(text);
                return Ok(());
            }
            Event::Advice(advice) => json!({"event": "advice", "guess": advice.guess, "everyday": advice.everyday}),
            Event::Nudge(text) => json!({"event": "clue", "text": text}),
            Event::HostDecision(decision) => details_object(&decision, setup.options.details),
            // A program can work these out from the hints and the marks.
            Event::HangmanReply { .. } | Event::Letters(_) => return Ok(()),
            Event::Board(board) => json!({"event": "hint", "hint": board.hint, "misses_left": board.misses_left}),
            Event::Marked(clue) => json!({"event": "marks", "guess": clue.guess(), "marks": clue.marks_text()}),
            Event::LetterSuggested(suggestion) => json!({
                "event": "advice",
                "guess": suggestion.letter,
                "candidates": suggestion.candidates,
                "chance": suggestion.win_chance,
            }),
            Event::WordSuggested(suggestion) => word_suggestion_object(&suggestion),
            Event::LetterUndone(_) | Event::ClueUndone(_) => json!({"event": "undone"}),
            Event::Ended(ending) => end_object(&ending),
            Event::HangmanReview { steps, .. } => {
                json!({"event": "reveal", "guesses": Value::from_iter(steps.iter().map(revealed_step))})
            }
            Event::WordleReview(guesses) => {
                json!({"event": "review", "guesses": Value::from_iter(guesses.iter().map(reviewed_guess))})
            }
        };
        print(&object)
    }
}

/// Flushes at once, since the program at the other end of the pipe is waiting for the line.
fn print(object: &Value) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{object}")?;
    out.flush()
}

fn ask_object(question: &Question) -> Value {
    let asked_for = match question {
        Question::Length => "length",
        Question::Secret(_) | Question::Phrase => "secret",
        Question::Attempts => "attempts",
        Question::Code => "code",
        Question::Letter => "letter",
        Question::Word(_) => "word",
        Question::Marks => "marks",
        Question::Board => "board",
    };
    let mut object = json!({"event": "ask", "for": asked_for});
    if let Question::Secret(dictionary) | Question::Word(dictionary) = question {
        object["length"] = dictionary.length.into();
    }
    object
}

fn details_object(decision: &Decision, details: Details) -> Value {
    let mut groups = Vec::new();
    for group in decision.groups() {
        let words: Vec<&str> = group.words().take(details.words_shown()).collect();
        groups.push(json!({
            "reply": group.reply(),
            "size": group.words().len(),
            "words": words,
            "forces": group.forces(),
        }));
    }
    json!({"event": "details", "groups": groups, "chosen": decision.chosen().reply(), "rule": decision.rule()})
}

fn word_suggestion_object(suggestion: &WordSuggestion) -> Value {
    let likely = suggestion.likely.iter().map(|secret| json!({"word": secret.word, "chance": secret.chance}));
    json!({
        "event": "advice",
        "guess": suggestion.guess,
        "candidates": suggestion.candidates,
        "likely": Value::from_iter(likely),
        "obscure": suggestion.obscure,
    })
}

fn end_object(ending: &Ending) -> Value {
    let assistant_never_found_it = matches!(ending.kind, EndingKind::HangmanAssistant { .. }) && !ending.won;
    let word = if assistant_never_found_it { None } else { Some(&ending.word) };
    json!({"event": "end", "won": ending.won, "word": word})
}

fn revealed_step(step: &Step) -> Value {
    json!({
        "guess": step.word.clone().unwrap_or_else(|| step.letter.to_string()),
        "hint": step.hint,
        "after": step.words_left.len(),
        "could_win": step.could_win,
    })
}

/// One guess of a review, for `--review` and for `weasel review --json`.
pub fn reviewed_guess(ReviewedGuess { clue, review }: &ReviewedGuess) -> Value {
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
