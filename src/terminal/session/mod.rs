//! Sessions: the layer between the library's games and the three front ends.
//!
//! The flags or the menu choose a [`Mode`](mode::Mode) and its [`Options`](options::Options). A
//! [`Setup`](setup::Setup) checks them and asks for whatever is missing. A [`Session`](session::Session) then plays
//! the game: it takes a [`Command`](command::Command) and returns [`Event`](event::Event)s for the front end to show.

pub mod assist;
pub mod boards;
pub mod challenge;
pub mod command;
pub mod daily;
pub mod definitions;
pub mod event;
pub mod hangman;
pub mod interface;
pub mod mode;
pub mod modes;
pub mod nudge;
pub mod options;
pub mod question;
pub mod rejection;
pub mod setup;
pub mod share;
pub mod wordle;
