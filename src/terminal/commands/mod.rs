//! The commands that play no game. Each has its flags, and prints its answer.

pub mod review;
pub mod solve;
pub mod stats;
pub mod words;
