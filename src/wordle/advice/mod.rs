//! Advice for a player, and reviews of a game. `docs/wordle-advice.md` gives the method.
//!
//! Every tip, ranking and review for one board comes from the [`coach`]. The public calls differ only in the
//! [`Position`](super::Position) that they hand over: which words may be the secret, and how likely each is.

mod assistant;
mod clash;
mod coach;
mod ranking;
mod review;
mod slips;
mod tip;

pub use assistant::Assistant;
pub use clash::Clash;
pub use ranking::RankedGuess;
pub use review::{GameReview, PlayedGame, PlayedGameError, Review, Split};
pub use slips::{MAX_SLIPS, Slip};
pub use tip::{Advice, Tip};
