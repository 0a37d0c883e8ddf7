//! How well the Wordle assistant's advice plays.

fn main() {}
