//! Why a board and its guesses make no position.

/// Why a board is not a position. The message names the clue at fault.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct PositionError(#[from] PositionFault);

impl PositionError {
    /// Whether the clues are mistyped or contradict each other, so that no word list could fit them.
    pub fn is_malformed(&self) -> bool {
        let another_list_could_fit = matches!(
            self.0,
            PositionFault::NoWordOfLength(_)
                | PositionFault::NoWordAfterHit { .. }
                | PositionFault::NoWordAfterMiss { .. }
        );
        !another_list_could_fit
    }
}

/// The causes of a [`PositionError`], which are not public so that they are free to change. Each string in them is
/// safe to print.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(in crate::hangman) enum PositionFault {
    #[error("the board is empty")]
    EmptyBoard,
    #[error("the board holds '{0}', which is neither a letter nor a blank (- _ .)")]
    BadBoardSymbol(String),
    #[error("the board's spaces make it a phrase, and only one word can be guessed at a time")]
    Phrase,
    #[error("the wrong guesses hold '{0}', which is not a letter")]
    BadWrongGuess(String),
    #[error("the guess '{0}' is not a letter")]
    BadGuess(String),
    #[error("'{0}' was already guessed")]
    RepeatedGuess(char),
    #[error("'{0}' is both on the board and among the wrong guesses")]
    ShownAndWrong(char),
    #[error(transparent)]
    Conflict(BoardConflict),
    #[error("no word in the list has length {0}")]
    NoWordOfLength(usize),
    #[error("no word fits {board}: none is left with '{letter}' exactly where the board shows it")]
    NoWordAfterHit { board: String, letter: char },
    #[error("no word fits {board}: the wrong guess '{letter}' rules out the last of them")]
    NoWordAfterMiss { board: String, letter: char },
}

/// Why a board cannot follow the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BoardConflict {
    #[error("the board has length {entered}, and the word has length {needed}")]
    WrongLength { entered: usize, needed: usize },
    /// The `place` counts from 1.
    #[error("place {place} of the board showed '{letter}' before")]
    Changed { place: usize, letter: char },
    #[error("the guess was '{guess}', but the board has a new '{letter}'")]
    OtherLetter { guess: char, letter: char },
}
