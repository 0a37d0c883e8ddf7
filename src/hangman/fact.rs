//! What a player has been told about the word.

use super::rules::agrees;

/// One thing that the player learnt.
#[derive(Debug, Clone)]
pub(super) enum Fact {
    /// A letter was guessed, so the board shows where it is.
    Letter(char),
    /// This guess was the whole word.
    Word(String),
    /// This guess was not.
    NotWord(String),
    /// A nudge: the spot holds one of these letters.
    OneOf(usize, Vec<char>),
    /// A nudge: the word has none of these letters.
    NoneOf(Vec<char>),
}

impl Fact {
    /// Whether `word` can be what `board` hides from spot `start` on. Any later board serves as well.
    pub fn allows(&self, word: &str, board: &[char], start: usize) -> bool {
        match self {
            Self::Letter(letter) => agrees(word, &board[start..], *letter),
            Self::Word(guess) => word == guess,
            Self::NotWord(guess) => word != guess,
            Self::OneOf(spot, letters) => {
                spot.checked_sub(start).and_then(|spot| word.chars().nth(spot)).is_none_or(|own| letters.contains(&own))
            }
            Self::NoneOf(letters) => !word.contains(&letters[..]),
        }
    }

    /// The letters that it leaves no reason to guess.
    pub fn settles(&self) -> &[char] {
        match self {
            Self::Letter(letter) => std::slice::from_ref(letter),
            Self::NoneOf(letters) => letters,
            _ => &[],
        }
    }
}
