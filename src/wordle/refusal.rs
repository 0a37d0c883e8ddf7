//! Why a guess was not taken.

/// Why a guess was not taken. A refused guess changes nothing, and uses no attempt.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The word has the wrong length, or is not in the dictionary.
    #[error(
        "You entered a {letters}-letter word that is {}in the dictionary. Please try again!",
        if *in_dictionary { "" } else { "not " }
    )]
    Invalid {
        /// How many letters it has.
        letters: usize,
        /// Whether the dictionary has it.
        in_dictionary: bool,
    },
    /// The word ignores a clue in hard mode. The text says how.
    #[error("Hard mode: {0}.")]
    HardMode(String),
    /// The game has ended.
    #[error("The game is over.")]
    GameOver,
}
