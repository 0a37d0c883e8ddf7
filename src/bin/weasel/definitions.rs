//! What the familiar words mean, from WordNet. `data/definitions.sh` makes the text.

use std::cmp::Ordering;

/// Sorted lines of a word, a tab and its meaning. A binary search touches only a few pages of it.
const TEXT: &str = include_str!("../../../data/definitions.txt");

/// Words that are no stem, though they turn up inside others.
const LITTLE_WORDS: [&str; 12] = ["and", "any", "are", "for", "has", "her", "his", "its", "not", "one", "that", "the"];
const ENDINGS: [&str; 8] = ["ing", "ed", "er", "es", "ly", "e", "s", "y"];
/// How many letters a stem has.
const STEM_LENGTHS: std::ops::RangeInclusive<usize> = 3..=4;

/// The common meaning of a familiar or daily word, in at most 110 characters.
pub fn of(word: &str) -> Option<&'static str> {
    let mut lines = TEXT;
    while !lines.is_empty() {
        // The text is ASCII, so it can be cut anywhere.
        let start = lines[..lines.len() / 2].rfind('\n').map_or(0, |end| end + 1);
        let (line, later) = lines[start..].split_once('\n')?;
        let (own, meaning) = line.split_once('\t')?;
        lines = match word.cmp(own) {
            Ordering::Less => &lines[..start],
            Ordering::Equal => return Some(meaning),
            Ordering::Greater => later,
        };
    }
    None
}

/// The meaning, or else a clause of it, that holds neither the word nor its stem.
pub fn hint(word: &str) -> Option<&'static str> {
    let meaning = of(word)?;
    let is_whole = |clause: &&str| clause.matches('(').count() == clause.matches(')').count();
    // A later clause often only adds to the first, as in "used as a spice".
    let first_clause = meaning.split("; ").next().filter(is_whole);
    [meaning].into_iter().chain(first_clause).find(|text| !gives_away(text, word))
}

fn gives_away(text: &str, word: &str) -> bool {
    // A final e is dropped before an ending, even from a word as short as "use".
    let is_form = |other: &str| other.strip_suffix("ing").is_some_and(|stem| word.strip_suffix('e') == Some(stem));
    let is_inside = |other: &str| {
        other.len() >= *STEM_LENGTHS.start() && !LITTLE_WORDS.contains(&other) && word.contains(stem(other))
    };
    let text = text.to_ascii_lowercase();
    text.contains(stem(word))
        || text.split(|symbol: char| !symbol.is_ascii_lowercase()).any(|other| is_inside(other) || is_form(other))
}

/// The first letters of an a-z word, short of any common ending.
fn stem(word: &str) -> &str {
    let mut stems = ENDINGS.iter().filter_map(|ending| word.strip_suffix(ending));
    let stem = stems.find(|stem| stem.len() >= *STEM_LENGTHS.start()).unwrap_or(word);
    &stem[..stem.len().min(*STEM_LENGTHS.end())]
}

#[cfg(test)]
mod tests {
    use weasel_words::words::WordList;

    use super::*;

    #[test]
    fn every_line_is_found_and_is_short_plain_text() {
        for (word, meaning) in TEXT.lines().map(|line| line.split_once('\t').unwrap()) {
            assert_eq!(of(word), Some(meaning));
            assert!((1..=110).contains(&meaning.len()) && meaning.bytes().all(|byte| (b' '..=b'~').contains(&byte)));
        }
        assert_eq!(["", "a", "kitche", "kitchens", "zzz", "año"].map(of), [None; 6]);
        assert_eq!(of("kitchen"), Some("a room equipped for preparing meals"));
    }

    #[test]
    fn nearly_every_familiar_word_has_a_meaning_and_most_have_a_hint() {
        let familiar = WordList::familiar();
        let percent = |has: fn(&str) -> Option<&'static str>| {
            100 * familiar.into_iter().filter_map(has).count() / familiar.into_iter().count()
        };
        assert!(percent(of) >= 99 && percent(hint) >= 65, "{}% and {}%", percent(of), percent(hint));
        assert!(familiar.into_iter().all(|word| hint(word).is_none_or(|hint| !hint.to_lowercase().contains(word))));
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
        assert_eq!((hint("proudly"), hint("kitchen")), (Some("with pride"), of("kitchen")));
    }

    #[test]
    fn offensive_senses_and_names_give_way_to_others() {
        for (word, unfit) in [("shrimp", "people"), ("shrew", "woman"), ("screw", "sex"), ("crane", "United States")] {
            assert!(!of(word).unwrap().contains(unfit), "{word}");
        }
    }
}
