//! A game with the record of how it came about, from which it can be pickled.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::PyDict;
use weasel_words::words::GameLists;

use crate::word_list::PyWordList;

/// A guess as it was typed, or `None` for giving up.
pub type Move = Option<String>;

#[derive(Clone)]
pub struct Played<G> {
    pub round: G,
    /// The constructor's keywords, with the lists as they were read. So a pickle needs no file. `_games.py` has
    /// put a seed among them wherever chance matters.
    keywords: Arc<Py<PyDict>>,
    /// Without the guesses that the game refused.
    pub moves: Vec<Move>,
}

impl<G> Played<G> {
    /// The `round` was started from the `keywords`, and has read their sources into the lists that `lists_of` gives.
    pub fn new(round: G, lists_of: fn(&G) -> &GameLists, keywords: &Bound<'_, PyDict>) -> PyResult<Self> {
        let lists = lists_of(&round);
        let with_lists_read = keywords.copy()?;
        for (name, list) in [("dictionary", lists.accepted()), ("answers", lists.secrets())] {
            if keywords.get_item(name)?.is_some_and(|source| !source.is_none()) {
                with_lists_read.set_item(name, PyWordList(list.clone()))?;
            }
        }
        for only_for_files in ["encoding", "column"] {
            with_lists_read.set_item(only_for_files, keywords.py().None())?;
        }
        Ok(Self { round, keywords: Arc::new(with_lists_read.unbind()), moves: Vec::new() })
    }

    pub fn keywords_and_moves(&self, py: Python<'_>) -> (Py<PyDict>, Vec<Move>) {
        (self.keywords.clone_ref(py), self.moves.clone())
    }
}
