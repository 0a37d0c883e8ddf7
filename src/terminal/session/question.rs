//! What a set-up or a session asks the player. Each front end words these in its own way.

use crate::words::WordList;

/// What the player is to type next.
pub enum Question {
    /// The length of the word.
    Length,
    /// The secret of a two-player Wordle.
    Secret(Dictionary),
    /// The secret word or phrase of a two-player Hangman.
    Phrase,
    /// The number of guesses in a two-player Wordle.
    Attempts,
    /// A friend's challenge code.
    Code,
    /// A guess in Hangman.
    Letter,
    /// A guess in Wordle.
    Word(Dictionary),
    /// For the Wordle assistant: the marks that a guess got.
    Marks,
    /// For the Hangman assistant: the board with its letter filled in, or "no".
    Board,
}

/// The words that Wordle accepts. Iterating gives words of every length, so that a refusal can say whether a word of
/// the wrong length is in the dictionary.
#[derive(Clone)]
pub struct Dictionary {
    /// The length that a word must have.
    pub length: usize,
    /// These are not merged, since merging long lists would slow the start of a game.
    pub lists: Vec<WordList>,
}

impl<'a> IntoIterator for &'a Dictionary {
    type Item = &'a str;
    type IntoIter = std::iter::Flatten<std::slice::Iter<'a, WordList>>;

    fn into_iter(self) -> Self::IntoIter {
        self.lists.iter().flatten()
    }
}
