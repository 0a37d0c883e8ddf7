//! The lists of one call, from its keywords `dictionary`, `answers`, `past` and `language`.

use pyo3::prelude::*;
use weasel_words::words::{GameLists, Language, WordList};

use crate::outcomes::{Object, value_error};
use crate::word_list::{PyWordList, parse_language, to_list};

/// The keywords as they were passed. Not every function has them all.
#[derive(Default)]
pub struct ListArguments<'a, 'py> {
    pub dictionary: Option<&'a Object<'py>>,
    pub answers: Option<&'a Object<'py>>,
    pub past: Option<&'a Object<'py>>,
    pub language: Option<&'a str>,
}

/// Clones share their words, so a search's thread can own one.
#[derive(Clone)]
pub struct Lists {
    pub game: GameLists,
    pub past: Option<WordList>,
    pub language: Language,
}

impl ListArguments<'_, '_> {
    pub fn read(&self) -> PyResult<Lists> {
        let language = self.language()?;
        let read = |name, source: Option<&Object<'_>>| source.map(|source| to_list(name, source, language)).transpose();
        let dictionary = read("dictionary", self.dictionary)?;
        // A generator or a pipe can be read only once.
        let has_one_source = self.answers.zip(self.dictionary).is_some_and(|(answers, words)| answers.is(words));
        let answers = if has_one_source { None } else { read("answers", self.answers)? };
        let past = if self.has_empty_past() { None } else { read("past", self.past)? };
        Ok(Lists { game: GameLists::new(dictionary, answers, language), past, language })
    }

    /// A program that gathers past answers as it goes starts with none.
    fn has_empty_past(&self) -> bool {
        self.past.is_some_and(|past| past.extract::<String>().is_err() && past.len().is_ok_and(|len| len == 0))
    }

    /// The language that was asked for, or else that of any `WordList` which was made with one.
    fn language(&self) -> PyResult<Language> {
        if self.language.is_some() {
            return parse_language(self.language);
        }
        let sources = [self.dictionary, self.answers, self.past].into_iter().flatten();
        let mut languages = sources
            .filter_map(|source| Some(source.cast::<PyWordList>().ok()?.get().0.language()))
            .filter(|&language| language != Language::default());
        let first = languages.next().unwrap_or_default();
        match languages.find(|&other| other != first) {
            Some(other) => Err(value_error(format!("the lists are in {first} and {other}: choose one with language"))),
            None => Ok(first),
        }
    }
}

impl Lists {
    /// Text from the user, in the form in which words are compared.
    pub fn fold(&self, text: &str) -> String {
        self.language.fold(text).into_owned()
    }

    /// A folded word as its list spells it.
    pub fn spelling(&self, word: &str) -> String {
        self.game.secrets().spelling_or(self.game.accepted(), word).to_owned()
    }

    pub fn spellings(&self, words: impl IntoIterator<Item: AsRef<str>>) -> Vec<String> {
        words.into_iter().map(|word| self.spelling(word.as_ref())).collect()
    }
}
