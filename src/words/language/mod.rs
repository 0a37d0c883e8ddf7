//! What each language's word games count as one letter.

mod rules;
mod suggest;

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use rules::{CasePair, ENGLISH, LANGUAGES, LetterRules};
use unicode_normalization::UnicodeNormalization;

use super::text::{lower_case, normalize, printable, with_one_sigma};

/// One Latin word brings all of a-z into an alphabet. Another script's keyboard then needs this many keys in use.
const KEYS_TO_OUTVOTE_LATIN: usize = 13;

/// A language's way with letters. The default is no language: every accented letter is a letter of its own.
///
/// ```
/// use weasel_words::words::Language;
///
/// let spanish: Language = "es".parse()?;
/// assert_eq!(spanish.fold("Cañón"), "cañon");
/// assert_eq!(Language::default().fold("Cañón"), "cañón");
/// # Ok::<(), weasel_words::words::UnknownLanguage>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Language {
    rules: Option<&'static LetterRules>,
}

/// No language has the tag that was asked for. It displays with the known tags.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unknown language \"{}\"; the known ones are {}", printable(.0), known_tags())]
pub struct UnknownLanguage(String);

fn known_tags() -> String {
    LANGUAGES.each_ref().map(|rules| rules.tag).join(", ")
}

impl Language {
    /// Turns text as it was typed or listed into the form in which words are compared.
    /// This includes [`normalize`], and folding twice changes nothing more.
    pub fn fold(self, text: &str) -> Cow<'_, str> {
        self.fold_lower_case(self.lower_case(text))
    }

    /// A secret that a person typed, as the end of the game shows it: in small letters, and with its accents provided
    /// that this spelling plays the same.
    pub(crate) fn spelling_of_typed(self, typed: &str) -> String {
        let folded = self.fold(typed);
        let with_accents = typed.trim().to_lowercase();
        if self.fold(&with_accents) == folded { with_accents } else { folded.into_owned() }
    }

    /// The first half of folding: the text in small letters, still with its accents and final forms.
    pub(super) fn lower_case(self, text: &str) -> Cow<'_, str> {
        let pairs = self.case_pairs();
        if pairs.is_empty() {
            return lower_case(text);
        }
        let own_small = |letter| pairs.iter().find(|pair| pair.capital == letter).map_or(letter, |pair| pair.small);
        let with_own_pairs: String = text.nfc().map(own_small).collect();
        Cow::Owned(lower_case(&with_own_pairs).into_owned())
    }

    /// The second half of folding: small letters as they are played.
    pub(super) fn fold_lower_case(self, spelling: Cow<'_, str>) -> Cow<'_, str> {
        // A player types the Ukrainian apostrophe as a letter, but it makes no word of `it's`.
        let is_apostrophe_key = spelling == "'" && self.rules.is_some_and(|rules| rules.replaces('\''));
        if spelling.is_ascii() && !is_apostrophe_key {
            return spelling;
        }
        let Some(rules) = self.rules else { return with_one_sigma(spelling) };
        let mut folded = String::with_capacity(spelling.len());
        for letter in spelling.chars() {
            rules.push_folded(letter, &mut folded);
        }
        Cow::Owned(normalize(&folded).into_owned())
    }

    /// The capital of `letter`, or the letter itself where that would be two (`ß`).
    pub fn capital(self, letter: char) -> char {
        if let Some(pair) = self.case_pairs().iter().find(|pair| pair.small == letter) {
            return pair.capital;
        }
        let mut capitals = letter.to_uppercase();
        match (capitals.next(), capitals.next()) {
            (Some(capital), None) => capital,
            _ => letter,
        }
    }

    fn case_pairs(self) -> &'static [CasePair] {
        self.rules.map_or(&[], |rules| rules.case_pairs)
    }

    /// The letters of a-z that the language's alphabet does not have.
    pub(super) fn lacking_letters(self) -> impl Iterator<Item = char> {
        self.rules.map_or("", |rules| rules.lacking_letters).chars()
    }

    /// The rows of the language's usual keyboard, top first, in folded letters.
    pub(crate) fn keyboard(self) -> Option<&'static [&'static str]> {
        self.rules.map(|rules| &rules.keyboard[..])
    }

    /// The rows that suit `alphabet`: the language's own if they have any of it, or else those of
    /// its script (Greek, Persian, Hebrew or Cyrillic), or else QWERTY. They may lack some of its letters.
    pub(crate) fn keyboard_for(self, alphabet: impl IntoIterator<Item = char>) -> &'static [&'static str] {
        let alphabet: Vec<char> = alphabet.into_iter().collect();
        let keys_in_use = |rules: &LetterRules| {
            let keys = rules.keyboard.iter().flat_map(|row| row.chars());
            keys.filter(|key| alphabet.contains(key)).count()
        };
        if let Some(own) = self.rules
            && keys_in_use(own) > 0
        {
            return &own.keyboard;
        }
        let keys_needed = if alphabet.contains(&'a') { KEYS_TO_OUTVOTE_LATIN } else { 1 };
        let other_scripts = LANGUAGES.iter().filter(|rules| !rules.has_latin_keyboard());
        // Russian wins a tie with Ukrainian.
        match other_scripts.rev().max_by_key(|rules| keys_in_use(rules)) {
            Some(best) if keys_in_use(best) >= keys_needed => &best.keyboard,
            _ => &ENGLISH.keyboard,
        }
    }

    /// The language whose players would expect these words' letters to be folded, if any.
    pub(super) fn suggested_by<'a>(spellings: impl Iterator<Item = &'a str>) -> Option<Self> {
        suggest::likeliest_language(spellings).map(|rules| Self { rules: Some(rules) })
    }
}

/// Reads a tag such as `fr`. A region after it, as in `pt-BR` or `de_AT.UTF-8`, makes no difference.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        let language = tag.trim().split(['-', '_']).next().unwrap_or_default();
        match LANGUAGES.iter().find(|rules| rules.tag.eq_ignore_ascii_case(language)) {
            Some(rules) => Ok(Self { rules: Some(rules) }),
            None => Err(UnknownLanguage(tag.to_owned())),
        }
    }
}

/// The tag, or nothing for no language.
impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.rules.map_or("", |rules| rules.tag))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Language({self})")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_key_is_a_folded_letter_that_its_capital_types() {
        let key_counts =
            [("de", 30), ("el", 24), ("es", 27), ("fa", 33), ("he", 22), ("ru", 32), ("tr", 32), ("uk", 34)];
        for rules in LANGUAGES.iter() {
            let (tag, language) = (rules.tag, Language { rules: Some(rules) });
            let mut seen = HashSet::new();
            for key in rules.keyboard.concat().chars() {
                assert!(seen.insert(key), "{tag} {key}");
                assert_eq!(language.fold(&language.capital(key).to_string()), key.to_string(), "{tag}");
            }
            assert_eq!(seen.len(), key_counts.iter().find(|known| known.0 == tag).map_or(26, |known| known.1), "{tag}");
        }
    }

    #[test]
    fn the_keyboard_suits_the_language_or_else_the_script() {
        let language = |tag: &str| tag.parse::<Language>().unwrap_or_default();
        let top_row = |letters: &str, tag| language(tag).keyboard_for(letters.chars())[0];
        assert_eq!(
            [top_row("выдра", ""), top_row("ete", "fr"), top_row("otter", "el")],
            ["йцукенгшщзхъ", "azertyuiop", "qwertyuiop"]
        );
        assert_eq!(top_row("آبپاش", ""), top_row("آبپاش", "fa"));
    }
}
