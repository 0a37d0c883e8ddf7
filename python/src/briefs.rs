//! The functions that the two briefs name, with the briefs' own argument names.

use std::collections::{BTreeMap, BTreeSet};

use pyo3::prelude::*;
use pyo3::types::{PyList, PyMapping, PySlice};
use weasel_words::wordle::{Letters, WORD_LENGTH};
use weasel_words::words::{MAX_LENGTH, WordList, normalize};
use weasel_words::{hangman, wordle};

use crate::arguments::{self, string_item, strings, type_error};
use crate::console::converse;
use crate::outcomes::{Object, os_error, value_error};
use crate::word_list::{PyWordList, as_path};

/// Returns `word` with every letter that is not in `guessed` replaced by a hyphen.
///
/// >>> mask_word("zymurgy", set("rstne"))
/// '----r--'
#[pyfunction]
pub fn mask_word(word: &str, guessed: &Object<'_>) -> PyResult<String> {
    Ok(hangman::mask_word(word, &guessed_letters(guessed)?))
}

/// Groups `words` by the hint that each would show. Returns a dict from each hint to its set of words.
///
/// >>> partition({"abcd", "abdg"}, set("abc"))
/// {'ab--': {'abdg'}, 'abc-': {'abcd'}}
#[pyfunction]
pub fn partition(words: &Object<'_>, guessed: &Object<'_>) -> PyResult<BTreeMap<String, BTreeSet<String>>> {
    let partitions = hangman::partition(strings("words", words)?, &guessed_letters(guessed)?);
    Ok(partitions.into_iter().map(|(hint, words)| (hint, words.into_iter().collect())).collect())
}

fn guessed_letters(guessed: &Object<'_>) -> PyResult<BTreeSet<char>> {
    Ok(arguments::letters("guessed", guessed)?.into_iter().collect())
}

/// Returns the hint of the largest partition.
///
/// A tie goes to the hint that reveals the fewest letters, and after that to chance, which `seed` makes repeatable.
///
/// >>> max_partition({"abc-": {"abcd", "abce"}, "ab--": {"abdg", "abdf"}})
/// 'ab--'
#[pyfunction]
#[pyo3(signature = (partitions, *, seed=None))]
pub fn max_partition(partitions: &Object<'_>, seed: Option<i128>) -> PyResult<String> {
    let mapping = partitions.cast::<PyMapping>().map_err(|_| type_error("partitions", "a dict", partitions))?;
    let mut words_by_hint = BTreeMap::new();
    for key in mapping.keys()? {
        let hint = string_item("partitions", &key)?;
        let words = strings(&format!("partitions[{hint:?}]"), &mapping.get_item(key)?)?;
        words_by_hint.insert(hint, words);
    }
    let hint = hangman::max_partition(&words_by_hint, &mut arguments::random(partitions.py(), seed)?);
    hint.map(str::to_owned).ok_or_else(|| value_error("partitions is empty"))
}

/// Returns each line of a file that is not blank, trimmed and in lower case, in order and with repeats.
#[pyfunction]
pub fn read_dictionary(file_name: &Object<'_>) -> PyResult<Vec<String>> {
    let py = file_name.py();
    let path = as_path(file_name)?.ok_or_else(|| type_error("file_name", "a path", file_name))?;
    py.detach(|| wordle::read_dictionary(&path))
        .map_err(|error| os_error(py, &path).unwrap_or_else(|| value_error(error)))
}

/// Asks for a word with `input`, and returns it in lower case. The length is asked for, but not checked.
#[pyfunction]
pub fn enter_a_word(py: Python<'_>, word_type: &str, num_letters: i128) -> PyResult<String> {
    let Ok(num_letters @ 1..=MAX_LENGTH) = usize::try_from(num_letters) else {
        return Err(value_error(format!("num_letters must be from 1 to {MAX_LENGTH}, not {num_letters}")));
    };
    converse(py, |keyboard, screen| {
        let word = wordle::enter_a_word(word_type, num_letters, keyboard, screen)?;
        // The library folds a Greek final sigma. It is put back, so that the word equals `read_dictionary`'s.
        let as_typed = WordList::from_iter([keyboard.get_ref().last_line()]);
        Ok(as_typed.spelling(&word).to_owned())
    })
}

/// Returns whether `input_word` is in `dictionary_list`.
///
/// >>> is_it_a_word("apple", ["apple", "banana"])
/// True
#[pyfunction]
pub fn is_it_a_word(input_word: &str, dictionary_list: &Object<'_>) -> PyResult<bool> {
    if let Ok(list) = dictionary_list.cast::<PyWordList>() {
        return Ok(list.get().0.contains(input_word));
    }
    Ok(wordle::is_it_a_word(input_word, strings("dictionary_list", dictionary_list)?))
}

/// Asks until it gets a word of `dictionary_list` with WORD_LENGTH letters, and prints what was wrong with the others.
#[pyfunction]
pub fn enter_and_check(word_type: &str, dictionary_list: &Object<'_>) -> PyResult<String> {
    // What is typed gets normalised, so the words that it is compared with must be too.
    let spellings: BTreeMap<String, String> = strings("dictionary_list", dictionary_list)?
        .into_iter()
        .map(|word| (normalize(&word).into_owned(), word.trim().to_lowercase()))
        .collect();
    let words: Vec<&String> = spellings.keys().collect();
    if !words.iter().any(|word| word.chars().count() == WORD_LENGTH) {
        return Err(value_error(format!("dictionary_list has no word of {WORD_LENGTH} letters")));
    }
    let word = converse(dictionary_list.py(), |keyboard, screen| {
        wordle::enter_and_check(word_type, WORD_LENGTH, &words, keyboard, screen)
    })?;
    Ok(spellings.get(&word).cloned().unwrap_or(word))
}

/// Compares the player's word with the secret. Returns the result, and the number of letters in the right spot.
///
/// The result shows a right letter as itself, a misplaced one in brackets, and _ for the rest. `letters` is a Letters,
/// whose four lists are updated in place. `scoring` is "simple", the brief's rule, or "standard", the newspaper's.
///
/// >>> compare_words("abcd", "axde")
/// ('a__(d)', 1)
#[pyfunction]
#[pyo3(signature = (player, secret, letters=None, *, scoring="simple"))]
pub fn compare_words(
    player: &str,
    secret: &str,
    letters: Option<&Object<'_>>,
    scoring: &str,
) -> PyResult<(String, usize)> {
    let scoring = arguments::scoring(scoring)?;
    arguments::require_same_length("player", player, secret)?;
    let mut known = Letters::default();
    let Some(holder) = letters else { return Ok(wordle::compare_words(player, secret, scoring, &mut known)) };

    for (name, list) in lists_by_name(&mut known) {
        *list = arguments::letters(name, &python_list(holder, name)?)?;
    }
    let comparison = wordle::compare_words(player, secret, scoring, &mut known);
    for (name, list) in lists_by_name(&mut known) {
        python_list(holder, name)?.set_item(PySlice::full(holder.py()), &*list)?;
    }
    Ok(comparison)
}

fn lists_by_name(letters: &mut Letters) -> [(&'static str, &mut Vec<char>); 4] {
    [
        ("remaining_alphabet", &mut letters.remaining_alphabet),
        ("in_secret_word_correct_spot", &mut letters.in_secret_word_correct_spot),
        ("in_secret_word_somewhere", &mut letters.in_secret_word_somewhere),
        ("not_in_secret_word", &mut letters.not_in_secret_word),
    ]
}

fn python_list<'py>(holder: &Object<'py>, name: &str) -> PyResult<Object<'py>> {
    let list = holder.getattr_opt(name)?.ok_or_else(|| type_error("letters", "a Letters", holder))?;
    if !list.is_instance_of::<PyList>() {
        return Err(type_error(&format!("letters.{name}"), "a list", &list));
    }
    Ok(list)
}
