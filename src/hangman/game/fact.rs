//! What a player has been told about the word.

use super::nudge::Nudge;
use crate::hangman::rules::agrees_on_letter;

/// One thing that the player learnt.
#[derive(Debug, Clone)]
pub(super) enum Fact {
    /// This letter was guessed, so the board shows every spot that holds it.
    Letter(char),
    /// This guess at the whole word was right.
    RightWord(String),
    /// This guess at the whole word was wrong.
    WrongWord(String),
    /// The host gave this clue.
    Nudge(Nudge),
}

impl Fact {
    /// Whether `word` can be the word of `board` that begins at spot `start`, which is 0 except in a phrase.
    /// The board may be from any time after the fact was learnt.
    pub fn allows(&self, word: &str, board: &[char], start: usize) -> bool {
        match self {
            Self::Letter(letter) => agrees_on_letter(word, &board[start..], *letter),
            Self::RightWord(guess) => word == guess,
            Self::WrongWord(guess) => word != guess,
            Self::Nudge(nudge) => nudge.allows(word, start),
        }
    }

    /// Whether learning it cost the player a miss. The `board` may be from any time afterwards.
    pub fn is_miss(&self, board: &[char]) -> bool {
        match self {
            Self::Letter(letter) => !board.contains(letter),
            Self::WrongWord(_) => true,
            Self::RightWord(_) | Self::Nudge(_) => false,
        }
    }

    /// The letters that it settles: the player knows where they are, or that they are absent, and need not guess them.
    pub fn settled_letters(&self) -> &[char] {
        match self {
            Self::Letter(letter) => std::slice::from_ref(letter),
            Self::Nudge(Nudge::NoneOf { letters }) => letters,
            _ => &[],
        }
    }
}
