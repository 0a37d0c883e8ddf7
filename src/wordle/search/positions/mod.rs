//! How the search represents words, replies and positions. Nothing here searches.
//!
//! A word has two numbers. Its [`WordId`] is its place in the [`Lexicon`], and never changes. Its [`GuessIndex`] is its
//! place in a [`Subproblem`], and holds only there. A subproblem lists its candidates first, so a candidate has a
//! guess index too.

pub mod dominance;
mod feature_index;
pub mod features;
mod guess_set;
pub mod lexicon;
mod node;
mod partition;
mod reply_code;
mod subproblem;

pub use feature_index::FeatureIndex;
pub use features::{Feature, NO_FEATURE};
pub use guess_set::GuessSet;
pub use lexicon::{Lexicon, Weight};
pub use node::{CandidateLanes, Node};
pub use partition::Partition;
pub use reply_code::{LANES, ReplyCode, ReplyRow};
pub use subproblem::{Context, Subproblem};

/// A word's place in the lexicon. The candidates come first, heaviest first.
pub type WordId = u32;

/// A word's place among the guesses of a [`Subproblem`].
pub type GuessIndex = u32;

/// The guesses of a strategy, summed over the candidates. Each candidate's guesses count as often as its weight.
pub type Total = u64;

/// The total of a position that cannot be won within its attempts. As a cutoff, it means that any strategy will do.
/// It is far below `Total::MAX`, so a few of them can be added without overflow.
pub const INFINITE: Total = 1 << 60;
