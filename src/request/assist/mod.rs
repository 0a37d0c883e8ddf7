//! Asking for help with a game that is played elsewhere.

mod hangman;
mod wordle;

pub use hangman::{AssistHangman, LetterSuggestion, hangman_assistant};
pub use wordle::{AssistWordle, BoardOutlook, LikelyWord, SlipReport, WordSuggestion, wordle_assistant};

/// How many of the words that still fit come with a piece of advice.
const LIKELY_WORDS: usize = 6;
