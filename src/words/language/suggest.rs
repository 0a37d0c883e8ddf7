//! Telling from a list's letters which language its players would want.

use std::collections::BTreeMap;

use super::rules::{LANGUAGES, LetterRules};

/// The language that has nearly all of the words' letters beyond a-z, if its telltale letters are not rare among them.
pub fn likeliest_language<'a>(spellings: impl Iterator<Item = &'a str>) -> Option<&'static LetterRules> {
    let counts = ExtraLetterCounts::of(spellings);
    let best = LANGUAGES.iter().min_by_key(|rules| (counts.foreign_to(rules), rank_in_a_tie(rules)))?;

    let has_nearly_all = 20 * counts.foreign_to(best) <= counts.total();
    let telltales_are_common = counts.among(best.telltale_letters) >= (counts.words / 100).max(2);
    let is_confirmed = best.confirming_letters.is_none_or(|letters| counts.among(letters) > 0);
    (has_nearly_all && telltales_are_common && is_confirmed).then_some(best)
}

/// By itself, `ü` is likelier German than Spanish, and `é` is likelier French.
fn rank_in_a_tie(rules: &LetterRules) -> u8 {
    match rules.tag {
        "de" => 0,
        "fr" => 1,
        _ => 2,
    }
}

/// How often some words use each letter beyond a-z.
#[derive(Default)]
struct ExtraLetterCounts {
    words: usize,
    uses: BTreeMap<char, usize>,
}

impl ExtraLetterCounts {
    fn of<'a>(spellings: impl Iterator<Item = &'a str>) -> Self {
        let mut counts = Self::default();
        for spelling in spellings {
            counts.words += 1;
            // The final sigma is folded with or without a language.
            for letter in spelling.chars().filter(|&letter| !letter.is_ascii() && letter != 'ς') {
                *counts.uses.entry(letter).or_default() += 1;
            }
        }
        counts
    }

    fn total(&self) -> usize {
        self.uses.values().sum()
    }

    fn among(&self, letters: &str) -> usize {
        letters.chars().filter_map(|letter| self.uses.get(&letter)).sum()
    }

    fn foreign_to(&self, rules: &LetterRules) -> usize {
        let is_native = |letter| rules.has_key(letter) || rules.telltale_letters.contains(letter);
        self.uses.iter().filter(|&(&letter, _)| !is_native(letter)).map(|(_, uses)| uses).sum()
    }
}
