//! What the host answers to a guess that it takes.

/// The host's answer to one guess, from [`Game::play`](super::Game::play) or
/// [`Game::play_word`](super::Game::play_word).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reply {
    pub(super) is_hit: bool,
    pub(super) hint: String,
}

impl Reply {
    /// Whether the letter is in the word, or the whole word was right. Any other guess cost a miss.
    pub fn is_hit(&self) -> bool {
        self.is_hit
    }

    /// The word as it stands after the guess, with a hyphen for each hidden letter.
    pub fn hint(&self) -> &str {
        &self.hint
    }
}
