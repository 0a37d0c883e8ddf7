//! Hangman that cheats but never lies.

mod rules;

pub use rules::{mask_word, max_partition, partition};
