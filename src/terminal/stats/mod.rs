//! What the saved games add up to.

pub mod chart;
pub mod daily_history;
pub mod tally;
