//! How well Hangman's levels and its assistant play.

fn main() {}
