//! What the familiar words mean, for a hint and for the end of a game.
//!
//! `data/definitions.sh` makes the meanings from WordNet and `data/chosen-senses.txt`.

use std::cmp::Ordering;

/// Sorted ASCII lines, each a word, a tab and its meaning.
const DEFINITIONS: &str = include_str!("../../../data/definitions.txt");

/// Words that turn up inside others by chance, as "and" does in "sandal", and so give nothing away.
const STOP_WORDS: [&str; 12] = ["and", "any", "are", "for", "has", "her", "his", "its", "not", "one", "that", "the"];
/// The endings that come off a word to leave its stem, in the order in which they are tried.
const SUFFIXES: [&str; 8] = ["ing", "ed", "er", "es", "ly", "e", "s", "y"];
const SHORTEST_STEM: usize = 3;
const LONGEST_STEM: usize = 4;

/// The common meaning of a familiar or daily word, in at most 110 characters.
pub fn of(word: &str) -> Option<&'static str> {
    // A binary search on the text itself needs no index, and touches only a few pages of it.
    let mut lines = DEFINITIONS;
    while !lines.is_empty() {
        let first_half = &lines[..lines.len() / 2];
        let middle_line_start = first_half.rfind('\n').map_or(0, |newline| newline + 1);
        let (earlier_lines, rest) = lines.split_at(middle_line_start);
        let (middle_line, later_lines) = rest.split_once('\n')?;
        let (headword, meaning) = middle_line.split_once('\t')?;
        match word.cmp(headword) {
            Ordering::Less => lines = earlier_lines,
            Ordering::Equal => return Some(meaning),
            Ordering::Greater => lines = later_lines,
        }
    }
    None
}

/// The word's meaning as a hint: all of it, or else its first clause, provided that it does not give the word away.
pub fn hint(word: &str) -> Option<&'static str> {
    let meaning = of(word)?;
    if !gives_away(meaning, word) {
        return Some(meaning);
    }
    // Only the first clause can stand alone. A later one often just adds to it, as "used as a spice" does.
    let (first_clause, _) = meaning.split_once("; ")?;
    if has_balanced_brackets(first_clause) && !gives_away(first_clause, word) {
        return Some(first_clause);
    }
    None
}

fn has_balanced_brackets(text: &str) -> bool {
    text.matches('(').count() == text.matches(')').count()
}

/// Whether `text` holds the stem of `secret`, or a word that is plainly related to it.
fn gives_away(text: &str, secret: &str) -> bool {
    let text = text.to_ascii_lowercase();
    if text.contains(stem(secret)) {
        return true;
    }
    let mut words = text.split(|symbol: char| !symbol.is_ascii_lowercase());
    words.any(|word| is_part_of(word, secret) || is_ing_form_of(word, secret))
}

/// Whether the stem of `word` is inside `secret`, as that of "happy" is inside "unhappiness".
fn is_part_of(word: &str, secret: &str) -> bool {
    word.len() >= SHORTEST_STEM && !STOP_WORDS.contains(&word) && secret.contains(stem(word))
}

/// Whether `word` is `secret` with -ing in place of a final e. Stems miss this in a word as short as "use".
fn is_ing_form_of(word: &str, secret: &str) -> bool {
    secret.strip_suffix('e').is_some_and(|root| word.strip_suffix("ing") == Some(root))
}

/// The first few letters of an a-z word, after a common ending has come off.
fn stem(word: &str) -> &str {
    let mut roots = SUFFIXES.iter().filter_map(|suffix| word.strip_suffix(suffix));
    let root = roots.find(|root| root.len() >= SHORTEST_STEM).unwrap_or(word);
    &root[..root.len().min(LONGEST_STEM)]
}

#[cfg(test)]
mod tests {
    use crate::words::WordList;

    use super::*;

    #[test]
    fn every_line_is_found_and_is_short_plain_text() {
        for (word, meaning) in DEFINITIONS.lines().map(|line| line.split_once('\t').unwrap()) {
            assert_eq!(of(word), Some(meaning));
            assert!((1..=110).contains(&meaning.len()), "{word}");
            assert!(meaning.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()), "{word}");
        }
        assert_eq!(["", "a", "kitche", "kitchens", "zzz", "año"].map(of), [None; 6]);
        assert_eq!(of("kitchen"), Some("a room equipped for preparing meals"));
    }

    #[test]
    fn nearly_every_familiar_word_has_a_meaning_and_most_have_a_hint() {
        let familiar = WordList::familiar();
        let percent_with_a_meaning = 100 * familiar.into_iter().filter_map(of).count() / familiar.len();
        let percent_with_a_hint = 100 * familiar.into_iter().filter_map(hint).count() / familiar.len();
        assert!(percent_with_a_meaning >= 99, "{percent_with_a_meaning}%");
        assert!(percent_with_a_hint >= 65, "{percent_with_a_hint}%");
        for word in &familiar {
            assert!(!hint(word).unwrap_or_default().to_lowercase().contains(word), "{word}");
        }
    }

    #[test]
    fn a_hint_holds_no_stem() {
        for (text, word) in [
            ("in a happy way", "unhappiness"),
            ("one who runs", "runner"),
            ("the act of using", "use"),
            ("light from the Sun", "sunshine"),
            ("with pride; in a proud manner", "proudly"),
        ] {
            assert!(gives_away(text, word), "{word}");
        }
        assert!(!gives_away("the sole and straps for a foot", "sandal"));
        assert_eq!(hint("proudly"), Some("with pride"));
        assert_eq!(hint("kitchen"), of("kitchen"));
    }

    #[test]
    fn offensive_senses_and_names_give_way_to_others() {
        for (word, unfit) in [("shrimp", "people"), ("shrew", "woman"), ("screw", "sex"), ("crane", "United States")] {
            assert!(!of(word).unwrap().contains(unfit), "{word}");
        }
    }

    #[test]
    fn a_meaning_is_the_everyday_one() {
        for (word, everyday) in [
            ("aback", "by surprise"),
            ("smack", "a blow"),
            ("dowdy", "lacking in smartness"),
            ("kayak", "covered canoe"),
            ("comma", "punctuation mark"),
            // These come out right only with the sense counts of `index.sense`.
            ("jazz", "popular music"),
            ("next", "immediately following"),
        ] {
            assert!(of(word).unwrap().contains(everyday), "{word}: {:?}", of(word));
        }
    }

    #[test]
    fn no_meaning_is_cut_off_at_a_quotation_or_in_mid_phrase() {
        assert_eq!(of("strew"), Some("spread by scattering"));
        assert_eq!(of("behalf"), Some("as the agent of or on someone's part"));
        let loose_ends = [" a", " an", " the", " that is", " as in", " in the phrase", " in the expression", " e.g."];
        for line in DEFINITIONS.lines() {
            assert!(has_balanced_brackets(line) && !line.contains('"'), "{line}");
            assert!(!loose_ends.iter().any(|end| line.ends_with(end)), "{line}");
        }
    }

    #[test]
    fn every_daily_word_has_a_meaning() {
        for word in include_str!("../../../data/daily.txt").lines() {
            assert!(of(word).is_some(), "{word}");
        }
    }

    #[test]
    fn the_meanings_were_rebuilt_after_the_last_change_to_the_chosen_senses() {
        let lines = include_str!("../../../data/chosen-senses.txt").lines();
        for choice in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (word, start) = choice.split_once(" = ").or_else(|| choice.split_once(": ")).unwrap();
            assert!(of(word).unwrap().starts_with(start), "{choice}");
        }
    }
}
