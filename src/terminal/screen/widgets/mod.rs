//! The parts that scenes are built from. A widget draws what it is given, and knows no scene.

pub mod boards;
pub mod details;
pub mod gallows;
pub mod grid;
pub mod keyboard;
pub mod scroll;
pub mod tiles;
pub mod word_input;
