//! The moves and attributes of the class `Hangman`, whose keywords are in `_games.py`.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use weasel_words::request::{HangmanRound, PlayHangman};

use crate::interrupt::{Caller, Pace, make_move, run_request};
use crate::keywords;
use crate::outcomes::refused;

#[pyclass(module = "weasel_words._native", subclass)]
pub struct Hangman(HangmanRound);

#[pymethods]
impl Hangman {
    #[new]
    fn new(keywords: &Bound<'_, PyDict>) -> PyResult<Self> {
        let (request, lists) = keywords::parse::<PlayHangman>(keywords)?;
        let pace = Pace::slow_if(lists.has_files() || request.is_slow_to_start());
        run_request(keywords.py(), Caller::PythonWrapper, pace, move |notify, _| request.start(&lists, notify))
            .map(Self)
    }

    /// Plays `letter`, and returns the hint. With `whole_word`, more than one letter is a guess at the word.
    ///
    /// A guess that the game does not take raises Refused, and costs nothing.
    fn guess(&mut self, py: Python<'_>, letter: String) -> PyResult<String> {
        let pace = Pace::slow_if(self.0.is_slow());
        let outcome = make_move(py, &mut self.0, pace, move |round| round.guess(&letter))?;
        outcome.map(|reply| reply.hint().to_owned()).map_err(|refusal| refused(&refusal, refusal.code()))
    }

    /// Ends an open game as a loss.
    fn give_up(&mut self) {
        self.0.give_up();
    }

    /// The word so far, with a hyphen for each hidden letter.
    #[getter]
    fn hint(&self) -> &str {
        self.0.game().hint()
    }

    /// The letters guessed so far, in order.
    #[getter]
    fn guessed(&self) -> Vec<char> {
        self.0.game().guessed().to_vec()
    }

    /// Those of them that missed, which `assist_hangman` and `solve_hangman` take.
    #[getter]
    fn wrong(&self) -> Vec<char> {
        self.0.game().guessed().iter().copied().filter(|&letter| !self.hint().contains(letter)).collect()
    }

    /// How many more wrong guesses lose the game.
    #[getter]
    fn misses_left(&self) -> usize {
        self.0.game().misses_left()
    }

    /// How many guesses have been taken, of letters and of whole words.
    #[getter]
    fn guesses(&self) -> usize {
        self.0.guesses()
    }

    /// Whether the whole word is revealed.
    #[getter]
    fn won(&self) -> bool {
        self.0.game().is_won()
    }

    /// Whether the game is won or lost.
    #[getter]
    fn over(&self) -> bool {
        self.0.game().is_over()
    }

    /// Once the game is over, a word that fits everything the player was told. None until then.
    #[getter]
    fn word(&self) -> Option<String> {
        self.0.word()
    }

    fn __repr__(&self) -> String {
        format!("<Hangman {}, with misses_left {}>", self.hint(), self.misses_left())
    }
}
