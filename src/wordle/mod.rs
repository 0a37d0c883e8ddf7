//! Wordle, for two players or against the computer.
//!
//! The brief's functions are [`read_dictionary`], [`enter_a_word`], [`is_it_a_word`], [`enter_and_check`] and
//! [`compare_words`], and a [`Game`] runs on them. A [`Position`] is the way in to the exact solver, and an
//! [`Assistant`] helps with a game played elsewhere. [`BoardsGame`], [`BoardsPosition`] and [`BoardsAssistant`] are the
//! same for several boards at once.

mod advice;
mod boards;
mod brief;
mod game;
mod rules;
mod search;
mod solver;

pub use advice::{
    Advice, Assistant, Clash, GameReview, PlayedGame, PlayedGameError, RankedGuess, Review, Slip, Split, Tip,
};
pub use boards::{
    BOARD_COUNTS, BoardNudge, BoardSlip, BoardsAssistant, BoardsClue, BoardsError, BoardsGame, BoardsPosition,
    BoardsSolution, attempts_for_boards,
};
pub(crate) use brief::check_word;
pub use brief::{Letters, compare_words, enter_a_word, enter_and_check, is_it_a_word, read_dictionary};
pub use game::{Game, Host, Nudge, SetupError};
pub use rules::{Breach, Clue, ClueError, Mark, Refusal, Rules, Scoring, WORD_LENGTH};
pub use solver::{
    BuiltPosition, Candidate, CheckedStrategy, Outcome, Position, PositionBuilder, PositionError, Query, RunnerUp,
    SecretsSource, ShortestWin, Solution, SolveError, StrategyError, StrategyFault,
};
