//! The parts that scenes are built from. A widget draws what it is given, and knows no scene.

pub mod boards;
pub mod details;
pub mod grid;
pub mod hangman_board;
pub mod keyboard;
pub mod scroll;
pub mod tiles;
pub mod weasel;
pub mod word_input;
