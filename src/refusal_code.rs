//! The kinds of refusal, which both games share.

/// Why a guess was refused, for programs that should not have to read the message.
///
/// ```
/// use weasel_words::{RefusalCode, hangman::Refusal};
///
/// assert_eq!(Refusal::Repeated('e').code(), RefusalCode::Repeat);
/// assert_eq!(RefusalCode::UnknownWord.as_str(), "unknown_word");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum RefusalCode {
    /// It has too many letters, or too few.
    Length,
    /// It has the right length, but is not in the dictionary.
    UnknownWord,
    /// It ignores a clue in hard mode.
    HardMode,
    /// It was guessed before.
    Repeat,
    /// It is no letter of the game's alphabet.
    NotALetter,
    /// Anything else, such as a guess after the end.
    Other,
}

impl RefusalCode {
    /// The name that JSON and Python give it.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Length => "length",
            Self::UnknownWord => "unknown_word",
            Self::HardMode => "hard_mode",
            Self::Repeat => "repeat",
            Self::NotALetter => "not_a_letter",
            Self::Other => "other",
        }
    }
}
