//! Everything that fills the window: the menu, the pages, the questions before a game, and the games.

pub mod calendar;
pub mod drop_prompt;
pub mod game;
pub mod help;
pub mod menu;
pub mod page;
pub mod review;
mod review_prompt;
pub mod setup_prompt;
pub mod stats;
pub mod story;
