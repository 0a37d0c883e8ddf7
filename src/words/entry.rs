//! One word as a list gives it.

use std::borrow::Cow;

use super::language::Language;
use super::text::{MAX_LENGTH, is_word};

/// No spelling of a word is this long, so longer text is not worth folding.
const MAX_SPELLING_BYTES: usize = 64 * MAX_LENGTH;

/// A word, with its spelling and its number.
#[derive(Clone, PartialEq)]
pub(super) struct Entry<'a> {
    /// The form in which the word is compared and played.
    pub word: Cow<'a, str>,
    /// The list's own spelling in small letters, where that differs from `word`.
    pub own_spelling: Option<Cow<'a, str>>,
    pub weight: Option<f64>,
}

impl<'a> Entry<'a> {
    /// Folds `text` as `language` does. Returns `None` if the result is not a word.
    #[inline]
    pub fn new(text: &'a str, weight: Option<f64>, language: Language) -> Option<Self> {
        // Most entries are small a-z already, which no language changes.
        if (1..=MAX_LENGTH).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Some(Self { word: Cow::Borrowed(text), own_spelling: None, weight });
        }
        Self::folded(text, weight, language)
    }

    fn folded(text: &'a str, weight: Option<f64>, language: Language) -> Option<Self> {
        if text.len() > MAX_SPELLING_BYTES {
            return None;
        }
        let spelling = language.lower_case(text);
        if spelling.is_ascii() {
            return is_word(&spelling).then_some(Self { word: spelling, own_spelling: None, weight });
        }
        let entry = match language.fold_lower_case(Cow::Borrowed(&spelling)) {
            Cow::Owned(word) if word != spelling => Self { word: word.into(), own_spelling: Some(spelling), weight },
            _ => Self { word: spelling, own_spelling: None, weight },
        };
        is_word(&entry.word).then_some(entry)
    }

    /// The word as the list spells it, in small letters.
    pub fn spelling(&self) -> &str {
        self.own_spelling.as_deref().unwrap_or(&self.word)
    }
}
