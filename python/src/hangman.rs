//! The moves and attributes of the class `Hangman`, whose keywords are in `_games.py`.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use weasel_words::request::{HangmanRound, PlayHangman};

use crate::interrupt::{Pace, make_guess, start_game};
use crate::keywords;
use crate::outcomes::{Object, refused};
use crate::played::{Move, Played};

#[pyclass(module = "weasel_words._native", subclass)]
pub struct Hangman(Played<HangmanRound>);

impl AsMut<Played<HangmanRound>> for Hangman {
    fn as_mut(&mut self) -> &mut Played<HangmanRound> {
        &mut self.0
    }
}

#[pymethods]
impl Hangman {
    /// The `source` is the keywords, or another game to copy.
    #[new]
    fn new(source: &Object<'_>) -> PyResult<Self> {
        if let Ok(original) = source.cast::<Self>() {
            return Ok(Self(original.try_borrow()?.0.clone()));
        }
        let keywords = source.cast::<PyDict>()?;
        let (request, lists) = keywords::parse::<PlayHangman>(keywords)?;
        let pace = Pace::slow_if(lists.has_files() || request.is_slow_to_start());
        start_game(keywords, pace, HangmanRound::lists, move |notify| request.start(&lists, notify)).map(Self)
    }

    fn _record(&self, py: Python<'_>) -> (Py<PyDict>, Vec<Move>) {
        self.0.keywords_and_moves(py)
    }

    /// Plays `letter`, and returns the hint. With `whole_word`, more than one letter is a guess at the word.
    ///
    /// A guess that the game does not take raises Refused, and costs nothing.
    fn guess(this: &Bound<'_, Self>, letter: String) -> PyResult<String> {
        let pace = Pace::slow_if(this.try_borrow()?.0.round.is_slow());
        let outcome = make_guess(this, pace, letter, HangmanRound::guess)?;
        outcome.map(|reply| reply.hint().to_owned()).map_err(|refusal| refused(&refusal, refusal.code()))
    }

    /// Ends an open game as a loss.
    fn give_up(&mut self) {
        self.0.round.give_up();
        self.0.moves.push(None);
    }

    /// The word so far, with a hyphen for each hidden letter.
    #[getter]
    fn hint(&self) -> &str {
        self.0.round.game().hint()
    }

    /// The letters guessed so far, in order.
    #[getter]
    fn guessed(&self) -> Vec<char> {
        self.0.round.game().guessed().to_vec()
    }

    /// Those of them that missed, which `assist_hangman` and `solve_hangman` take.
    #[getter]
    fn wrong(&self) -> Vec<char> {
        self.0.round.game().guessed().iter().copied().filter(|&letter| !self.hint().contains(letter)).collect()
    }

    /// How many more wrong guesses lose the game.
    #[getter]
    fn misses_left(&self) -> usize {
        self.0.round.game().misses_left()
    }

    /// How many guesses have been taken, of letters and of whole words.
    #[getter]
    fn guesses(&self) -> usize {
        self.0.round.guesses()
    }

    /// Whether the whole word is revealed.
    #[getter]
    fn won(&self) -> bool {
        self.0.round.game().is_won()
    }

    /// Whether the game is won or lost.
    #[getter]
    fn over(&self) -> bool {
        self.0.round.game().is_over()
    }

    /// Once the game is over, a word that fits everything the player was told. None until then.
    #[getter]
    fn word(&self) -> Option<String> {
        self.0.round.word()
    }

    /// The listed words that fit everything the player was told, in alphabetical order. They never give a secret away.
    #[getter]
    fn candidates(&self) -> Vec<String> {
        self.0.round.candidates()
    }

    fn __repr__(&self) -> String {
        format!("<Hangman {}, with misses_left {}>", self.hint(), self.misses_left())
    }
}
