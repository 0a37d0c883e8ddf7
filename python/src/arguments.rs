//! Reading arguments, with errors that name the one at fault.

use std::ops::RangeInclusive;

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use weasel_words::Random;
use weasel_words::wordle::{BOARD_COUNTS, BoardsClue, Rules, Scoring};
use weasel_words::words::{Language, MAX_LENGTH};

use crate::outcomes::{Object, value_error, warn};

/// A whole number as it was passed. It is wide and signed so that a bad one reaches [`in_range`], which explains.
pub type Integer = i128;

pub const LENGTHS: RangeInclusive<usize> = 1..=MAX_LENGTH;
/// Attempts, misses and the like.
pub const COUNTS: RangeInclusive<usize> = 1..=u32::MAX as usize;

/// Checks a number that may have been left out.
pub fn in_range(name: &str, number: Option<Integer>, range: RangeInclusive<usize>) -> PyResult<Option<usize>> {
    let Some(number) = number else { return Ok(None) };
    match usize::try_from(number) {
        Ok(number) if range.contains(&number) => Ok(Some(number)),
        _ => Err(value_error(format!("{name} must be from {} to {}, not {number}", range.start(), range.end()))),
    }
}

/// The value that `given` names among `choices`.
pub fn choice<T: Clone>(name: &str, given: &str, choices: &[(&str, T)]) -> PyResult<T> {
    if let Some((_, value)) = choices.iter().find(|(text, _)| *text == given) {
        return Ok(value.clone());
    }
    let on_offer: Vec<String> = choices.iter().map(|(text, _)| format!("{text:?}")).collect();
    Err(value_error(format!("{name} must be {}, not {given:?}", on_offer.join(" or "))))
}

/// Refuses the keyword `name` together with any of `others`, each of which comes with whether it was given.
pub fn refuse_together(name: &str, others: &[(&str, bool)]) -> PyResult<()> {
    match others.iter().find(|(_, is_given)| *is_given) {
        Some((other, _)) => Err(value_error(format!("{name} cannot be used with {other}"))),
        None => Ok(()),
    }
}

pub fn type_error(name: &str, expected: &str, given: &Object<'_>) -> PyErr {
    match given.get_type().name() {
        Ok(type_name) => PyTypeError::new_err(format!("{name} must be {expected}, not {type_name}")),
        Err(error) => error,
    }
}

/// The items of a collection. A `str` is refused, since its letters would be taken for the items.
pub fn items<'py>(name: &str, expected: &str, collection: &Object<'py>) -> PyResult<Vec<Object<'py>>> {
    if collection.is_instance_of::<PyString>() {
        return Err(type_error(name, expected, collection));
    }
    match collection.try_iter() {
        Ok(iterator) => iterator.collect(),
        Err(error) if error.is_instance_of::<PyTypeError>(collection.py()) => {
            Err(type_error(name, expected, collection))
        }
        Err(error) => Err(error),
    }
}

/// One item of the collection `name`.
pub fn string_item(name: &str, item: &Object<'_>) -> PyResult<String> {
    if !item.is_instance_of::<PyString>() {
        return Err(type_error(&format!("each item of {name}"), "a str", item));
    }
    item.extract()
}

pub fn strings(name: &str, collection: &Object<'_>) -> PyResult<Vec<String>> {
    items(name, "a collection of str", collection)?.iter().map(|item| string_item(name, item)).collect()
}

/// Single letters, from a collection or from one `str`.
pub fn letters(name: &str, collection: &Object<'_>) -> PyResult<Vec<char>> {
    if collection.is_instance_of::<PyString>() {
        return Ok(collection.extract::<String>()?.chars().collect());
    }
    let one_letter = |text: String| {
        text.parse().map_err(|_| value_error(format!("each item of {name} must be one letter, not {text:?}")))
    };
    strings(name, collection)?.into_iter().map(one_letter).collect()
}

/// Refuses a guess, passed as `name`, that cannot be compared with `secret`.
pub fn require_same_length(name: &str, guess: &str, secret: &str) -> PyResult<()> {
    let (guess_length, secret_length) = (guess.chars().count(), secret.chars().count());
    if guess_length != secret_length {
        return Err(value_error(format!("{name} has {guess_length} letters, but secret has {secret_length}")));
    }
    Ok(())
}

/// Without a seed, one comes from Python's `random`. So `random.seed` repeats a run, and forked processes differ.
pub fn random(py: Python<'_>, seed: Option<Integer>) -> PyResult<Random> {
    let seed = match seed {
        Some(seed) => seed,
        None => py.import("random")?.call_method1("getrandbits", (u64::BITS,))?.extract()?,
    };
    match u64::try_from(seed) {
        Ok(seed) => Ok(Random::from_seed(seed)),
        Err(_) => Err(value_error(format!("seed must be from 0 to {}, not {seed}", u64::MAX))),
    }
}

pub fn scoring(name: &str) -> PyResult<Scoring> {
    choice("scoring", name, &[("simple", Scoring::Simple), ("standard", Scoring::Standard)])
}

/// The library's default rules of Wordle, with these two changed.
pub fn rules(scoring_name: &str, hard: bool) -> PyResult<Rules> {
    Ok(Rules::default().with_scoring(scoring(scoring_name)?).with_hard_mode(hard))
}

pub fn boards(number: Option<Integer>) -> PyResult<Option<usize>> {
    in_range("boards", number, BOARD_COUNTS)
}

/// Clues, each a `(guess, marks)` pair or a `"guess=marks"` string. Without `boards`, each has one board's marks.
pub fn clues(collection: Option<&Object<'_>>, boards: Option<usize>, language: Language) -> PyResult<Vec<BoardsClue>> {
    let Some(collection) = collection else { return Ok(Vec::new()) };
    let given = items("clues", "a list of (guess, marks) pairs", collection)?;
    let clues: Vec<BoardsClue> = given.iter().map(|item| clue(item, language)).collect::<PyResult<_>>()?;
    match clues.iter().find(|clue| boards.is_none() && clue.by_board().len() > 1) {
        Some(clue) => {
            Err(value_error(format!("the clue {clue} is for several boards, which needs the keyword boards")))
        }
        None => Ok(clues),
    }
}

fn clue(item: &Object<'_>, language: Language) -> PyResult<BoardsClue> {
    let parts = if item.is_instance_of::<PyString>() {
        item.extract::<String>()?.splitn(2, '=').map(str::to_owned).collect()
    } else {
        strings("a clue", item)?
    };
    let [guess, marks] = &parts[..] else {
        let forms = r#"("crane", "-y--g") or "crane=-y--g""#;
        return Err(value_error(format!(
            "each of the clues must be like {forms}, not {}; put a single clue in a list",
            item.repr()?
        )));
    };
    let marks = language.fold(marks);
    let clue = BoardsClue::parse(&language.fold(guess), &marks)
        .map_err(|error| value_error(format!("the clue for {guess:?}: {error}")))?;
    if let Some(caveat) = clue.caveat(&marks) {
        warn(item.py(), format_args!("{guess}={marks}: {caveat}"))?;
    }
    Ok(clue)
}

/// A Hangman board in folded letters, from whichever of `board` and `length` was given.
pub fn board(board: Option<&str>, length: Option<Integer>, language: Language) -> PyResult<String> {
    match (board, in_range("length", length, LENGTHS)?) {
        (Some(board), None) => Ok(language.fold(board).into_owned()),
        (None, Some(length)) => Ok("-".repeat(length)),
        _ => Err(value_error("give either length or board")),
    }
}

/// Hangman's wrong guesses in folded letters.
pub fn wrong_letters(wrong: Option<&Object<'_>>, language: Language) -> PyResult<String> {
    let Some(wrong) = wrong else { return Ok(String::new()) };
    Ok(language.fold(&String::from_iter(letters("wrong", wrong)?)).into_owned())
}
