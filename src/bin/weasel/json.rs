//! The front end for programs. It reads the same lines as the dialogue, and prints one JSON object a line.
//! `docs/json.md` lists the objects.

use std::io::{self, Write};

use serde_json::{Value, json};
use weasel_words::Decision;
use weasel_words::hangman::Step;
use weasel_words::wordle::{Candidate, GameReview, RankedGuess, Review, Slip};
use weasel_words::words::read_line;

use crate::exit::warn;
use crate::lists::Lists;
use crate::play::dialogue::{Dialogue, Response};
use crate::play::event::{Doubt, Ending, EndingKind, Event, WordSuggestion};
use crate::play::options::Details;
use crate::play::question::Question;
use crate::play::setup::Setup;
use crate::play::wording;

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
            Event::HangmanReply { .. } | Event::Letters(_) => return Ok(()),
            Event::Board(board) => json!({"event": "hint", "hint": board.hint, "misses_left": board.misses_left}),
            Event::Marked { clue, attempts_left } => json!({
                "event": "marks",
                "guess": lists.spelling(clue.guess()),
                "marks": clue.marks_text(),
                "result": clue.result(),
                "attempts_left": attempts_left,
            }),
            Event::LetterSuggested(suggestion) => json!({
                "event": "advice",
                "guess": suggestion.letter,
                "candidates": suggestion.candidates,
                "chance": suggestion.win_chance,
            }),
            Event::WordSuggested(suggestion) => word_suggestion_object(&suggestion, lists),
            Event::Doubt(doubt) => doubt_object(&doubt, lists),
            Event::WordsLeft(left) => json!({"event": "words", "words": words_with_chances(&left.words, lists)}),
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

fn word_suggestion_object(suggestion: &WordSuggestion, lists: &Lists) -> Value {
    json!({
        "event": "advice",
        "guess": lists.spelling(&suggestion.guess),
        "candidates": suggestion.candidates,
        "likely": words_with_chances(&suggestion.likeliest, lists),
        "obscure": suggestion.obscure.as_ref().map(|word| lists.spelling(word)),
    })
}

fn end_object(ending: &Ending) -> Value {
    let assistant_never_found_it = matches!(ending.kind, EndingKind::HangmanAssistant { .. }) && !ending.won;
    let word = if assistant_never_found_it { None } else { Some(&ending.word) };
    json!({"event": "end", "won": ending.won, "word": word, "guesses": ending.guesses()})
}

fn revealed_step(step: &Step, lists: &Lists) -> Value {
    json!({
        "guess": step.word.as_ref().map_or_else(|| step.letter.to_string(), |word| lists.spelling(word)),
        "hint": step.hint,
        "after": step.words_left.len(),
        "could_win": step.could_win,
    })
}

fn doubt_object(doubt: &Doubt, lists: &Lists) -> Value {
    let slip = |slip: &Slip| {
        let corrected = slip.corrected();
        json!({"guess": lists.spelling(corrected.guess()), "marks": corrected.marks_text()})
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
