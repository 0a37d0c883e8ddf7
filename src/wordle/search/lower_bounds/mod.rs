//! Lower bounds from looking one guess ahead. Nothing here recurses.
//!
//! After a guess, only one candidate of each group can be won with the next guess, at best the heaviest. Call the other
//! candidates duplicates: each needs at least three guesses. So where the candidates weigh W and the duplicates weigh D,
//! the guess costs at least 2W + D, less its own weight if it is a candidate. This is the one-ply bound.
//!
//! For example, a guess that is no candidate may split five equally likely words into groups of 3, 1 and 1. That makes
//! two duplicates, so it costs at least 2 × 5 + 2 = 12.
//!
//! [`scan`] finds these bounds for one position and 64 guesses at once. [`sieve`] turns that around, and finds them for
//! one guess and 512 positions at once.

pub mod bit_sliced;
mod duplicates;
mod running_sums;
pub mod scan;
pub mod shortlist;
pub mod sieve;
pub mod subset_counter;
