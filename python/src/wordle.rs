//! The moves and attributes of the class `Wordle`, whose keywords are in `_games.py`; and the marks that it gives.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use weasel_words::request::{PlayWordle, WordleRound};
use weasel_words::wordle::Clue;

use crate::interrupt::{Pace, make_guess, start_game};
use crate::outcomes::{Object, refused};
use crate::played::{Move, Played};
use crate::word_list::parse_language;
use crate::{arguments, keywords};

#[pyclass(module = "weasel_words._native", subclass)]
pub struct Wordle(Played<WordleRound>);

impl AsMut<Played<WordleRound>> for Wordle {
    fn as_mut(&mut self) -> &mut Played<WordleRound> {
        &mut self.0
    }
}

#[pymethods]
impl Wordle {
    /// The `source` is the keywords, or another game to copy.
    #[new]
    fn new(source: &Object<'_>) -> PyResult<Self> {
        if let Ok(original) = source.cast::<Self>() {
            return Ok(Self(original.try_borrow()?.0.clone()));
        }
        let keywords = source.cast::<PyDict>()?;
        let (request, lists) = keywords::parse::<PlayWordle>(keywords)?;
        let pace = Pace::slow_if(lists.has_files());
        start_game(keywords, pace, WordleRound::lists, move |notify| request.start(&lists, notify)).map(Self)
    }

    fn _record(&self, py: Python<'_>) -> (Py<PyDict>, Vec<Move>) {
        self.0.keywords_and_moves(py)
    }

    /// Plays `word`, and returns its marks: g is the right spot, y is misplaced, and - is absent.
    ///
    /// A word that the game does not take raises Refused, and uses no attempt.
    fn guess(this: &Bound<'_, Self>, word: String) -> PyResult<String> {
        let pace = Pace::slow_if(this.try_borrow()?.0.round.is_slow());
        let outcome = make_guess(this, pace, word, WordleRound::guess)?;
        outcome.map(|clue| clue.marks_text()).map_err(|refusal| refused(&refusal, refusal.code(this.borrow().length())))
    }

    /// Ends the game as a loss, unless it is won already.
    fn give_up(&mut self) {
        self.0.round.give_up();
        self.0.moves.push(None);
    }

    /// The number of letters in a word.
    #[getter]
    fn length(&self) -> usize {
        self.0.round.board().rules().length
    }

    /// The guesses so far as (guess, marks) pairs, which `assist_wordle` and `solve_wordle` take.
    #[getter]
    fn clues(&self) -> Vec<(String, String)> {
        self.0.round.guesses().map(|marked| (marked.guess, marked.marks)).collect()
    }

    /// The last reply as the brief writes it, such as "_(l)_(c)e". None before the first guess.
    #[getter]
    fn result(&self) -> Option<String> {
        Some(self.0.round.guesses().next_back()?.result)
    }

    /// A copy of the brief's four lists of letters.
    #[getter]
    fn letters<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let letters = self.0.round.board().letters();
        let lists = (
            &letters.remaining_alphabet,
            &letters.in_secret_word_correct_spot,
            &letters.in_secret_word_somewhere,
            &letters.not_in_secret_word,
        );
        py.import("weasel_words._results")?.call_method1("Letters", lists)
    }

    /// How many guesses have been taken.
    #[getter]
    fn guesses(&self) -> usize {
        self.0.round.board().clues().len()
    }

    /// How many more guesses the rules allow. None is no limit.
    #[getter]
    fn attempts_left(&self) -> Option<usize> {
        self.0.round.board().attempts_left()
    }

    /// Whether the secret was guessed.
    #[getter]
    fn won(&self) -> bool {
        self.0.round.board().is_won()
    }

    /// Whether the game is won or lost.
    #[getter]
    fn over(&self) -> bool {
        self.0.round.board().is_over()
    }

    /// The secret once the game is over, and None until then.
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
        let clues: Vec<String> = self.clues().iter().map(|(guess, marks)| format!("{guess}={marks}")).collect();
        format!("<Wordle of length {}, with clues [{}]>", self.length(), clues.join(", "))
    }
}

/// Returns the marks that `guess` gets when the secret is `secret`. A bot uses it to see which words still fit.
///
/// The words need not be in any list. `scoring` is "standard", the newspaper's rule, or "simple", the brief's.
///
/// >>> marks("place", "cycle")
/// '-y-yg'
#[pyfunction]
#[pyo3(signature = (guess, secret, *, scoring="standard", language=None))]
pub fn marks(guess: &str, secret: &str, scoring: &str, language: Option<&Object<'_>>) -> PyResult<String> {
    let language = language.map(parse_language).transpose()?.unwrap_or_default();
    let (guess, secret) = (language.fold(guess), language.fold(secret));
    arguments::require_same_length("guess", &guess, &secret)?;
    Ok(Clue::new(&guess, &secret, arguments::scoring(scoring)?).marks_text())
}
