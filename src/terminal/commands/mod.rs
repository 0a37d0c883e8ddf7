//! The commands that play no game. Each has its flags, and prints its answer.

pub mod manual;
pub mod review;
pub mod solve;
pub mod words;
