//! The `weasel` program.

fn main() {}
