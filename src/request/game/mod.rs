//! Asking for a game, and playing it.
//!
//! Flags, keywords or the menu choose a [`Mode`] and its [`Options`]. With the lists, those are the game's [`Terms`],
//! which have every default and check, and which start a [`HangmanRound`] or a [`WordleRound`].

pub mod challenge;
pub mod daily;
mod hangman;
mod mode;
mod terms;
mod wordle;

pub use hangman::{HangmanRound, PlayHangman};
pub use mode::{GameKind, Mode};
pub use terms::{GameSoFar, Options, Terms, usual_wordle_length};
pub use wordle::{MarkedGuess, PlayWordle, WordleRound};
