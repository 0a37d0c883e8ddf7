//! The front end for programs. It reads the same lines as the dialogue, and prints one JSON object a line.
//! `docs/json.md` lists the objects.

use std::io::{self, BufRead, IsTerminal, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::dialogue::{Dialogue, Response};
use super::exit::warn;
use super::hidden_input::without_echo;
use super::session::details::Details;
use super::session::event::{Ending, EndingKind, Event};
use super::session::question::Question;
use super::session::setup::Setup;
use super::wording;
use crate::Decision;
use crate::hangman::Step;
use crate::request::MarkedGuess;
use crate::request::assist::{LikelyWord, SlipReport};
use crate::request::review::ReviewedGuess;
use crate::wordle::RankedGuess;
use crate::words::{GameLists, read_line};

pub struct JsonDialogue;

impl Dialogue for JsonDialogue {
    fn ask(&mut self, question: &Question, _: &Setup) -> io::Result<Response> {
        let ask = |mut input: &mut dyn BufRead| print(&ask_object(question)).and_then(|()| read_line(&mut input));
        let input = &mut io::stdin().lock();
        let is_secret = matches!(question, Question::Secret(_) | Question::Phrase);
        if is_secret && input.is_terminal() { without_echo(input, ask) } else { ask(input) }.map(Response::Typed)
    }

    fn show(&mut self, event: Event, setup: &Setup) -> io::Result<()> {
        let lists = setup.lists();
        let object = match event {
            Event::Refused(rejection) => {
                json!({"event": "refused", "code": rejection.code.as_str(), "reason": rejection.reason})
            }
            Event::Note(text) => json!({"event": "note", "text": text}),
            Event::Warning(text) => {
                warn(text);
                return Ok(());
            }
            Event::Advice(advice) => json!({"event": "advice", "guess": advice.guess, "everyday": advice.everyday}),
            Event::Nudge(text) => json!({"event": "clue", "text": text}),
            Event::EarlierNudges(sentences) => json!({"event": "note", "text": wording::earlier_nudges(&sentences)}),
            Event::HostDecision(decision) => details_object(&decision, setup.details, lists),
            // A program can work these out from the hints and the marks.
            Event::HangmanReply { .. } | Event::Letters(_) | Event::Knowledge { .. } | Event::WordsHeld(_) => {
                return Ok(());
            }
            Event::Board(board) => with_words_left(
                json!({"event": "hint", "hint": board.hint, "misses_left": board.misses_left}),
                board.words_held,
            ),
            Event::Marked { board, clue, attempts_left, words_held } => {
                let mut marks = event_object("marks", MarkedGuess::new(&clue, lists));
                marks["attempts_left"] = attempts_left.into();
                with_board(with_words_left(marks, words_held), board, setup)
            }
            Event::LetterSuggested(suggestion) => event_object("advice", suggestion),
            Event::WordSuggested(suggestion) => event_object("advice", suggestion.report(&setup.terms)),
            Event::Doubt(doubt) => {
                let slips = Vec::from_iter(doubt.slips.iter().map(|slip| SlipReport::new(slip, &setup.terms)));
                json!({"event": "doubt", "slips": slips})
            }
            Event::WordsLeft(boards) => {
                return boards.iter().try_for_each(|left| {
                    let words = json!({"event": "words", "words": LikelyWord::all(&left.words, lists)});
                    print(&with_board(words, left.board, setup))
                });
            }
            Event::Ranking(guesses) => ranking_object(&guesses, lists),
            Event::LetterUndone(_) | Event::ClueUndone(_) => json!({"event": "undone"}),
            Event::Ended(ending) => end_object(&ending),
            Event::HangmanReview { steps, .. } => {
                json!({"event": "reveal", "guesses": Value::from_iter(steps.iter().map(|step| revealed_step(step, lists)))})
            }
            Event::WordleReview(review) => json!({"event": "review", "guesses": ReviewedGuess::all(&review, lists)}),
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

/// The event of this `name`, with the keys of a `report`.
fn event_object(name: &str, report: impl Serialize) -> Value {
    #[derive(Serialize)]
    struct Named<'a, R> {
        event: &'a str,
        #[serde(flatten)]
        report: R,
    }
    json!(Named { event: name, report })
}

/// Adds the number of words that the host holds, if it cheats in the open.
fn with_words_left(mut object: Value, words_held: Option<usize>) -> Value {
    if let Some(words) = words_held {
        object["words_left"] = words.into();
    }
    object
}

/// Adds the board's number, from 1, in a game of several.
fn with_board(mut object: Value, board: usize, setup: &Setup) -> Value {
    if setup.boards() > 1 {
        object["board"] = (board + 1).into();
    }
    object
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

fn details_object(decision: &Decision, details: Details, lists: &GameLists) -> Value {
    let mut groups = Vec::new();
    for (group, words) in details.groups_shown(decision, lists) {
        groups.push(json!({
            "reply": group.reply(),
            "size": group.words().len(),
            "words": words,
            "forces": group.forces(),
        }));
    }
    json!({"event": "details", "groups": groups, "chosen": decision.chosen().reply(), "rule": decision.rule()})
}

fn end_object(ending: &Ending) -> Value {
    let assistant_never_found_it = matches!(ending.kind, EndingKind::HangmanAssistant { .. }) && !ending.won;
    let mut object = json!({"event": "end", "won": ending.won, "word": null, "guesses": ending.guesses});
    match &ending.words[..] {
        [_] if assistant_never_found_it => {}
        [only] => object["word"] = json!(only),
        several => object["words"] = json!(several),
    }
    object
}

fn revealed_step(step: &Step, lists: &GameLists) -> Value {
    json!({
        "guess": step.word.as_ref().map_or_else(|| step.letter.to_string(), |word| lists.spelling(word)),
        "hint": step.hint,
        "after": step.words_left.len(),
        "could_win": step.could_win,
    })
}

fn ranking_object(guesses: &[RankedGuess], lists: &GameLists) -> Value {
    let ranked = |ranked: &RankedGuess| json!({"guess": lists.spelling(&ranked.guess), "cost": ranked.cost, "chance_of_losing": ranked.chance_of_losing});
    json!({"event": "ranking", "guesses": Value::from_iter(guesses.iter().map(ranked))})
}
