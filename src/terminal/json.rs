//! The front end for programs. It reads the same lines as the dialogue, and prints one JSON object a line.
//! `docs/json.md` lists the objects.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::dialogue::{Dialogue, Response};
use super::exit::warn;
use super::flags::lists::Lists;
use super::session::event::{BoardOutlook, Doubt, Ending, EndingKind, Event, WordSuggestion};
use super::session::options::Details;
use super::session::question::Question;
use super::session::setup::Setup;
use super::wording;
use crate::Decision;
use crate::hangman::Step;
use crate::wordle::{BoardSlip, Candidate, Clue, GameReview, RankedGuess, Review};
use crate::words::read_line;

pub struct JsonDialogue;

impl Dialogue for JsonDialogue {
    fn ask(&mut self, question: &Question, _: &Setup) -> io::Result<Response> {
        print(&ask_object(question))?;
        read_line(&mut io::stdin().lock()).map(Response::Typed)
    }

    fn show(&mut self, event: Event, setup: &Setup) -> io::Result<()> {
        let lists = &setup.options.lists;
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
            Event::HostDecision(decision) => details_object(&decision, setup.options.details, lists),
            // A program can work these out from the hints and the marks.
            Event::HangmanReply { .. } | Event::Letters(_) | Event::Knowledge { .. } => return Ok(()),
            Event::Board(board) => json!({"event": "hint", "hint": board.hint, "misses_left": board.misses_left}),
            Event::Marked { board, clue, attempts_left } => {
                with_board(marks_object(&clue, attempts_left, lists), board, setup)
            }
            Event::LetterSuggested(suggestion) => json!({
                "event": "advice",
                "guess": suggestion.letter,
                "candidates": suggestion.candidates,
                "chance": suggestion.win_chance,
            }),
            Event::WordSuggested(suggestion) => word_suggestion_object(&suggestion, setup),
            Event::Doubt(doubt) => doubt_object(&doubt, setup),
            Event::WordsLeft(boards) => {
                return boards.iter().try_for_each(|left| {
                    let words = json!({"event": "words", "words": words_with_chances(&left.words, lists)});
                    print(&with_board(words, left.board, setup))
                });
            }
            Event::Ranking(guesses) => ranking_object(&guesses, lists),
            Event::LetterUndone(_) | Event::ClueUndone(_) => json!({"event": "undone"}),
            Event::Ended(ending) => end_object(&ending),
            Event::HangmanReview { steps, .. } => {
                json!({"event": "reveal", "guesses": Value::from_iter(steps.iter().map(|step| revealed_step(step, lists)))})
            }
            Event::WordleReview(review) => json!({"event": "review", "guesses": review_objects(&review, lists)}),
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

fn marks_object(clue: &Clue, attempts_left: Option<usize>, lists: &Lists) -> Value {
    let guess = lists.spelling(clue.guess());
    // A winning result is a whole word, and every word is printed as its list spells it.
    let result = if clue.is_win() { guess.clone() } else { clue.result() };
    json!({"event": "marks", "guess": guess, "marks": clue.marks_text(), "result": result, "attempts_left": attempts_left})
}

fn details_object(decision: &Decision, details: Details, lists: &Lists) -> Value {
    let mut groups = Vec::new();
    for group in decision.groups() {
        let words = lists.spellings(group.words().take(details.words_shown()));
        groups.push(json!({
            "reply": group.reply(),
            "size": group.words().len(),
            "words": words,
            "forces": group.forces(),
        }));
    }
    json!({"event": "details", "groups": groups, "chosen": decision.chosen().reply(), "rule": decision.rule()})
}

fn word_suggestion_object(suggestion: &WordSuggestion, setup: &Setup) -> Value {
    let lists = &setup.options.lists;
    let guess = lists.spelling(&suggestion.guess);
    let likely = |outlook: &BoardOutlook| words_with_chances(&outlook.likeliest, lists);
    if setup.boards() > 1 {
        let counts: Vec<usize> = suggestion.boards.iter().map(|outlook| outlook.candidates).collect();
        let on_board = |outlook: &BoardOutlook| with_board(json!({"likely": likely(outlook)}), outlook.board, setup);
        let open = Value::from_iter(suggestion.boards.iter().map(on_board));
        return json!({"event": "advice", "guess": guess, "boards": counts, "open": open});
    }
    json!({
        "event": "advice",
        "guess": guess,
        "candidates": suggestion.boards[0].candidates,
        "likely": likely(&suggestion.boards[0]),
        "obscure": suggestion.obscure.as_ref().map(|word| lists.spelling(word)),
    })
}

fn end_object(ending: &Ending) -> Value {
    let assistant_never_found_it = matches!(ending.kind, EndingKind::HangmanAssistant { .. }) && !ending.won;
    let mut object = json!({"event": "end", "won": ending.won, "word": null, "guesses": ending.guesses()});
    match &ending.words[..] {
        [_] if assistant_never_found_it => {}
        [only] => object["word"] = json!(only),
        several => object["words"] = json!(several),
    }
    object
}

fn revealed_step(step: &Step, lists: &Lists) -> Value {
    json!({
        "guess": step.word.as_ref().map_or_else(|| step.letter.to_string(), |word| lists.spelling(word)),
        "hint": step.hint,
        "after": step.words_left.len(),
        "could_win": step.could_win,
    })
}

fn doubt_object(doubt: &Doubt, setup: &Setup) -> Value {
    let slip = |slip: &BoardSlip| {
        let corrected = slip.slip().corrected();
        let guess = setup.options.lists.spelling(corrected.guess());
        with_board(json!({"guess": guess, "marks": corrected.marks_text()}), slip.board(), setup)
    };
    json!({"event": "doubt", "slips": Value::from_iter(doubt.slips.iter().map(slip))})
}

fn ranking_object(guesses: &[RankedGuess], lists: &Lists) -> Value {
    let ranked = |ranked: &RankedGuess| json!({"guess": lists.spelling(&ranked.guess), "cost": ranked.cost});
    json!({"event": "ranking", "guesses": Value::from_iter(guesses.iter().map(ranked))})
}

fn words_with_chances(words: &[Candidate], lists: &Lists) -> Value {
    words.iter().map(|secret| json!({"word": lists.spelling(&secret.word), "chance": secret.chance})).collect()
}

/// An object for each guess of a review, for `--review` and for `weasel review --json`. The last also has the keys
/// about the whole game.
pub fn review_objects(review: &GameReview, lists: &Lists) -> Vec<Value> {
    let mut objects: Vec<Value> = review.guesses().iter().map(|guess| reviewed_guess(guess, lists)).collect();
    if let Some(last) = objects.last_mut() {
        last["own_game"] = review.own_game().iter().map(|clue| lists.spelling(clue.guess())).collect();
        last["game_skill"] = review.skill().into();
        last["game_luck"] = review.luck().into();
    }
    objects
}

fn reviewed_guess(review: &Review, lists: &Lists) -> Value {
    json!({
        "guess": lists.spelling(review.clue().guess()),
        "marks": review.clue().marks_text(),
        "before": review.words_before(),
        "after": review.words_after(),
        "best": lists.spelling(review.best_guess()),
        "cost": review.cost(),
        "luck": review.luck(),
        "proven": review.is_proven(),
        "skill": review.skill(),
        "groups": review.split().groups(),
        "best_groups": review.best_split().groups(),
        "likely": words_with_chances(review.likeliest_after(), lists),
        "why": review.why(),
    })
}
