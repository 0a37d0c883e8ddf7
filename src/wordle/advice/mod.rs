//! Advice for a player, and reviews of a game. `docs/wordle-advice.md` gives the method.
//!
//! All advice comes from [`plan::best_plan`], and every review from [`review_guesses`]. The public calls differ only in
//! the [`Position`](super::Position) that they hand over: which words may be the secret, how likely each is, and which
//! words may be guessed.

mod assistant;
mod clash;
mod everyday;
mod plan;
mod review;

pub use assistant::Assistant;
pub use clash::{Clash, Slip};
pub use everyday::{Tip, everyday_tip};
pub use plan::Advice;
pub use review::{Review, UNWEIGHTED_REVIEW_BUDGET, review, review_guesses};
