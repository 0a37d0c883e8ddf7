//! The middle of the program: what stands between the library's games and every front end.

pub mod assist;
pub mod challenge;
pub mod command;
pub mod daily;
pub mod dialogue;
pub mod event;
pub mod gallows;
pub mod hangman;
pub mod mode;
mod nudge;
pub mod options;
pub mod report;
pub mod session;
pub mod setup;
pub mod share;
pub mod table;
pub mod wording;
pub mod wordle;
