//! Advice for a player, and reviews of a game. `docs/wordle-advice.md` gives the method.
//!
//! All advice for one board comes from [`plan::best_plan`], and every review from [`GameReview::new`]. The public calls
//! differ only in the [`Position`](super::Position) that they hand over: which words may be the secret, how likely each
//! is, and which words may be guessed.

mod assistant;
mod clash;
mod comparison;
mod everyday;
mod plan;
mod ranking;
mod review;
mod slips;

pub use assistant::Assistant;
pub use clash::Clash;
pub use everyday::{CHANCE_WORTH_A_TRY, Tip, everyday_tip};
pub use plan::Advice;
pub use ranking::RankedGuess;
pub use review::{GameReview, PlayedGame, PlayedGameError, Review, Split};
pub use slips::{MAX_SLIPS, Slip};
