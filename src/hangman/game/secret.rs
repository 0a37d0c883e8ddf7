//! A game on a secret that another player gives.

use unicode_normalization::char::is_combining_mark;

use super::host::Host;
use super::{Game, HostWords};
use crate::Random;
use crate::hangman::rules::BLANK;
use crate::words::{MAX_LENGTH, WordList, is_letter, normalize, printable};

/// Why a text cannot be the secret. No message repeats any of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SecretError {
    /// There is nothing to guess.
    #[error("The secret needs at least one letter.")]
    NoLetters,
    /// It holds a character that cannot be shown.
    #[error("The secret cannot hold a tab or another control character.")]
    ControlCharacter,
    /// It has more than [`MAX_LENGTH`] characters, spaces included.
    #[error("The secret can have at most {MAX_LENGTH} characters.")]
    TooLong,
}

impl Game {
    /// Starts a game on a word or phrase in any alphabet. What is not a letter shows from the start, and a hyphen
    /// shows as a space. The secret need not be in `words`, which serve only advice, nudges and the
    /// [alphabet](Self::alphabet).
    ///
    /// ```
    /// use weasel_words::{hangman::Game, words::WordList};
    ///
    /// let mut game = Game::with_secret("Jack-o'-lantern", 6, &WordList::accepted())?;
    /// game.play("a")?;
    /// assert_eq!(game.hint(), "-a-- -' -a-----");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the secret has no letter, holds a control character, or is too long.
    pub fn with_secret(secret: &str, misses: usize, words: &WordList) -> Result<Self, SecretError> {
        let secret = without_stray_marks(&normalize(secret));
        if printable(&secret) != secret {
            return Err(SecretError::ControlCharacter);
        }
        if !secret.contains(is_letter) {
            return Err(SecretError::NoLetters);
        }
        if secret.chars().count() > MAX_LENGTH {
            return Err(SecretError::TooLong);
        }
        let candidates = vec![secret.replace(looks_like_a_blank, " ")];
        // The host has no choice of reply, so chance matters only for its nudges.
        let random = Random::from_seed(0);
        let mut game = Self::start(words, HostWords::PlayerSecret, candidates, misses, Host::Honest, random);
        game.secret = Some(secret);
        Ok(game)
    }
}

/// Whether `symbol` is the hyphen, one of Unicode's other hyphens and dashes, or its minus sign.
fn looks_like_a_blank(symbol: char) -> bool {
    matches!(symbol, BLANK | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// Drops each combining mark that is not on a letter, as in many an emoji. It would be a blank that nobody could fill.
fn without_stray_marks(text: &str) -> String {
    let mut kept = String::new();
    let mut follows_a_letter = false;
    for symbol in text.chars() {
        if !is_combining_mark(symbol) {
            follows_a_letter = is_letter(symbol);
            kept.push(symbol);
        } else if follows_a_letter {
            kept.push(symbol);
        }
    }
    kept
}
