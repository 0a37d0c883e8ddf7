//! What the assistant knows of each word before any clue.

use crate::words::WordList;

/// An accepted guess.
#[derive(Debug, Clone)]
pub(super) struct Entry {
    pub word: Box<str>,
    /// Positive and at most 1 for a word that may be the secret, and 0 for any other.
    pub weight: f64,
    pub is_everyday: bool,
}

/// Every guess of `length` letters, sorted. Without `secrets`, any of them may be the secret.
pub(super) fn entries(accepted: &WordList, secrets: Option<&WordList>, length: usize) -> Vec<Entry> {
    let of = |list: &WordList| -> Vec<Entry> {
        let words = list.likelihoods(length).into_iter();
        words.map(|word| Entry { word: word.word.into(), weight: word.weight, is_everyday: word.is_everyday }).collect()
    };
    let mut entries = of(accepted);
    if let Some(mut secrets) = secrets.map(of) {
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
