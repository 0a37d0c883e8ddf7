//! Guessing a word that a person keeps: the assistant, and the guesser behind it.

mod assistant;
pub mod guesser;
mod typed_reply;

pub use assistant::{Assistant, Tip};
pub use typed_reply::ReplyError;
