//! The flags of the games and assistants, and those that other commands share. Most are in the requests themselves.

pub mod assist;
pub mod game;
pub mod hangman;
pub mod lists;
pub mod wordle;
