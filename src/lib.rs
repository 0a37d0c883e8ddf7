//! Word games: Hangman that cheats but never lies, Wordle, and exact solvers for both.
//!
//! The games began as two programming assignments, which these pages call the *briefs*. Their rules are the defaults.
//!
//! A game is a state machine with no terminal and no clock. It takes a guess, and returns the
//! reply or a refusal that changed nothing.
//!
//! # Host a game of Hangman
//! ```
//! use weasel_words::hangman::{Game, Host};
//! use weasel_words::{Random, words::WordList};
//!
//! let words: WordList = ["east", "eats", "monk"].into_iter().collect();
//! let mut game = Game::new(&words, 4, 5, Host::Greedy, Random::from_seed(7))?;
//! assert!(game.play("e")?.is_hit());
//! assert_eq!(game.hint(), "e---");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Host a game of Wordle
//! ```
//! use weasel_words::wordle::{Game, Host, Rules};
//! use weasel_words::words::WordList;
//!
//! let host = Host::Honest("cycle".to_owned());
//! let mut game = Game::new(&WordList::accepted(), &WordList::familiar(), Rules::default(), host)?;
//! let clue = game.play("place")?;
//! assert_eq!((clue.marks_text().as_str(), clue.result().as_str()), ("-y-yg", "_(l)_(c)e"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Solve a position
//! ```
//! use weasel_words::hangman::{Opponent, Position};
//! use weasel_words::{Effort, words::WordList};
//!
//! let words: WordList = ["fight", "light", "might", "night"].into_iter().collect();
//! let solution = Position::from_board(&words, "-ight", "n")?.solve(Opponent::Perfect, &Effort::exact());
//! assert_eq!((solution.misses(), solution.is_proven()), (2, true));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature `terminal` adds the program, and the requests that it shares with the Python module. With
//! `default-features = false` the crate builds without those and their libraries.
#![cfg_attr(
    not(feature = "terminal"),
    allow(dead_code, unused_imports, reason = "some helpers serve only the program")
)]

mod decision;
pub mod hangman;
mod prose;
mod random;
mod refusal_code;
#[cfg(feature = "terminal")]
pub mod request;
mod search;
#[cfg(feature = "terminal")]
pub mod terminal;
pub mod wordle;
pub mod words;

pub use decision::{Decision, Group};
pub use random::Random;
pub use refusal_code::RefusalCode;
pub use search::{Effort, Leader, Monitor};
