//! What a user can ask of weasel, with its defaults and checks; and the reports that answer it.
//!
//! The program's flags and the Python module's keywords fill the same requests. Each deserialises from the keywords of
//! the Python function of its name, and a key that is left out has its default. Each report serialises to the keys
//! that the program prints with `--json`.
//!
//! ```
//! use weasel_words::Monitor;
//! use weasel_words::request::{ListRequest, Request, SolveHangman};
//!
//! let request: SolveHangman = serde_json::from_str(r#"{"board": "-a--ing", "wrong": "est"}"#)?;
//! let report = request.answer(&ListRequest::default(), &|_notice| {}, &Monitor::default())?;
//! assert_eq!(serde_json::to_value(report)?["misses"], 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod assist;
pub(crate) mod board;
pub(crate) mod clues;
pub(crate) mod game;
pub(crate) mod lists;
pub(crate) mod message;
pub(crate) mod review;
pub(crate) mod solve;
pub(crate) mod values;

pub use assist::{AssistHangman, AssistWordle};
pub use game::{HangmanRound, MarkedGuess, PlayHangman, PlayWordle, WordleRound};
pub use lists::{ListRequest, ListSource};
pub use message::{Notice, NoticeKind, Notify, RequestError};
pub use review::ReviewWordle;
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use solve::{SolveHangman, SolveWordle};

use crate::Monitor;

/// A request that one report answers.
pub trait Request: DeserializeOwned {
    /// Checks the request, reads its `lists`, and searches. Stopping the `monitor` gives the best answer so far.
    ///
    /// # Errors
    /// When the options contradict each other, a list cannot be read, or no word fits.
    fn answer(
        &self,
        lists: &ListRequest,
        notify: Notify,
        monitor: &Monitor,
    ) -> Result<impl Serialize + use<Self>, RequestError>;
}
