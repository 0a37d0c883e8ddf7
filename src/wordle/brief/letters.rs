//! The Wordle brief's `compare_words`, and the four lists of letters that it keeps.

use crate::wordle::{Clue, Mark, Scoring};

/// The brief's four global lists. The three lists of tried letters only grow, in the order first seen.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Letters {
    /// The letters not tried yet.
    pub remaining_alphabet: Vec<char>,
    /// The letters that have been played in a right spot.
    pub in_secret_word_correct_spot: Vec<char>,
    /// The letters that have been marked as misplaced.
    pub in_secret_word_somewhere: Vec<char>,
    /// The letters tried that the secret lacks.
    pub not_in_secret_word: Vec<char>,
}

/// Compares a player's word with the secret, and updates `letters`.
///
/// Returns the result, and the number of letters in the right spot. The result shows a right
/// letter as itself, a misplaced one in brackets, and `_` for the rest.
///
/// ```
/// use weasel_words::wordle::{Letters, Scoring, compare_words};
///
/// let mut letters = Letters::default();
/// assert_eq!(compare_words("abcd", "axde", Scoring::Simple, &mut letters), ("a__(d)".to_owned(), 1));
/// assert_eq!(letters.not_in_secret_word, ['b', 'c']);
/// ```
pub fn compare_words(player: &str, secret: &str, scoring: Scoring, letters: &mut Letters) -> (String, usize) {
    let clue = Clue::new(player, secret, scoring);
    for (letter, mark) in clue.tiles() {
        letters.remaining_alphabet.retain(|&untried| untried != letter);
        let list = match mark {
            Mark::Right => &mut letters.in_secret_word_correct_spot,
            Mark::Misplaced => &mut letters.in_secret_word_somewhere,
            // Standard scoring marks one copy too many as absent, but the letter is in the word.
            Mark::Absent if secret.contains(letter) => continue,
            Mark::Absent => &mut letters.not_in_secret_word,
        };
        if !list.contains(&letter) {
            list.push(letter);
        }
    }
    (clue.result(), clue.count(Mark::Right))
}

impl Letters {
    /// The lists before any guess, for this alphabet. The default is a-z.
    pub fn new(alphabet: impl IntoIterator<Item = char>) -> Self {
        Self {
            remaining_alphabet: alphabet.into_iter().collect(),
            in_secret_word_correct_spot: Vec::new(),
            in_secret_word_somewhere: Vec::new(),
            not_in_secret_word: Vec::new(),
        }
    }

    /// The best mark that `letter` has had, for colouring a keyboard. It never goes down.
    pub fn best_mark(&self, letter: char) -> Option<Mark> {
        let lists = [
            (Mark::Right, &self.in_secret_word_correct_spot),
            (Mark::Misplaced, &self.in_secret_word_somewhere),
            (Mark::Absent, &self.not_in_secret_word),
        ];
        lists.into_iter().find(|(_, list)| list.contains(&letter)).map(|(mark, _)| mark)
    }
}

impl Default for Letters {
    fn default() -> Self {
        Self::new('a'..='z')
    }
}
