//! How likely each word is to be the secret, and which words are fit to be advised.

use crate::words::WordList;

/// One letter for each built-in word and one line for each length, as `data/likelihood.awk` describes.
const GRADES: &str = include_str!("../../../data/likelihood.txt");

/// What each step of rarity does to a built-in word's weight.
const STEP: f64 = 0.7;

/// An accepted guess.
#[derive(Debug, Clone)]
pub(super) struct Entry {
    pub word: Box<str>,
    /// Positive and at most 1 for a word that may be the secret, and 0 for any other.
    pub weight: f64,
    /// Familiar and inoffensive. Of a user's list nothing is known, so there every word counts.
    pub is_everyday: bool,
}

/// Every guess of `length` letters, sorted. Without `secrets`, any of them may be the secret.
pub(super) fn entries(accepted: &WordList, secrets: Option<&WordList>, length: usize) -> Vec<Entry> {
    let mut entries = built_in(accepted, length).unwrap_or_else(|| listed(accepted, length));
    if let Some(secrets) = secrets {
        let mut secrets = listed(secrets, length);
        entries.retain_mut(|entry| {
            entry.weight = 0.0;
            let secret = secrets.binary_search_by(|secret| secret.word.cmp(&entry.word));
            secret.map(|at| secrets[at].is_everyday = entry.is_everyday).is_err()
        });
        entries.append(&mut secrets);
        entries.sort_by(|a, b| a.word.cmp(&b.word));
    }
    entries
}

fn built_in(list: &WordList, length: usize) -> Option<Vec<Entry>> {
    let grades = GRADES.lines().nth(length.checked_sub(1)?)?;
    let entry = |(word, grade): (&str, u8)| Entry {
        word: word.into(),
        weight: (b'a'..grade.to_ascii_lowercase()).fold(1.0, |weight, _| weight * STEP),
        is_everyday: grade.is_ascii_uppercase(),
    };
    list.is_built_in_accepted().then(|| list.unsorted(length).zip(grades.bytes()).map(entry).collect())
}

/// A word with no number of its own, or a zero, is still possible: it counts as the rarest of the others.
fn listed(list: &WordList, length: usize) -> Vec<Entry> {
    let words = list.of_length(length);
    let numbers: Vec<Option<f64>> = words.iter().map(|word| list.weight(word).filter(|&number| number > 0.0)).collect();
    let least = numbers.iter().flatten().copied().reduce(f64::min).unwrap_or(1.0);
    let most = numbers.iter().flatten().copied().fold(least, f64::max);
    let entry = |(word, number): (&str, Option<f64>)| Entry {
        word: word.into(),
        weight: (number.unwrap_or(least) / most).max(f64::MIN_POSITIVE),
        is_everyday: true,
    };
    words.into_iter().zip(numbers).map(entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_word_has_one_grade() {
        let accepted = WordList::accepted();
        let words: Vec<usize> =
            (1..=*accepted.lengths().last().unwrap()).map(|n| accepted.unsorted(n).count()).collect();
        assert_eq!(GRADES.lines().map(str::len).collect::<Vec<_>>(), words);
        assert!(GRADES.lines().flat_map(str::bytes).all(|grade| grade.is_ascii_alphabetic()));
    }
}
