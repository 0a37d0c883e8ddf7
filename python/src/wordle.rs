//! The class `Wordle`, and the marks that it gives.

use pyo3::prelude::*;
use weasel_words::defaults;
use weasel_words::wordle::{Clue, Game, Host};
use weasel_words::words::is_word;

use crate::arguments::{self, COUNTS, Integer, LENGTHS, choice, in_range, refuse_together};
use crate::interrupt::interruptible;
use crate::lists::{ListArguments, Lists};
use crate::outcomes::{Object, clue_pair, refused, result, value_error};
use crate::word_list::parse_language;

/// One game of Wordle.
///
/// The host keeps `secret`, which need not be in the lists. Without one it draws a secret from `answers`, as
/// `weasel wordle --solo` does with the same `seed`. With `cheat`, "greedy" or "perfect", it keeps none, and dodges.
/// There are six `attempts`, or no limit against a host that cheats. The other keywords are the flags of those names.
///
/// >>> game = Wordle(secret="cycle")
/// >>> game.guess("place")
/// '-y-yg'
/// >>> game.attempts_left
/// 5
#[pyclass(module = "weasel_words")]
pub struct Wordle {
    game: Game,
    lists: Lists,
    host_searches: bool,
}

#[pymethods]
impl Wordle {
    #[new]
    #[pyo3(signature = (
        secret=None, *, cheat=None, seed=None, length=None, attempts=None, hard=false, scoring="standard",
        dictionary=None, answers=None, language=None,
    ))]
    fn new(
        py: Python<'_>,
        secret: Option<&str>,
        cheat: Option<&str>,
        seed: Option<Integer>,
        length: Option<Integer>,
        attempts: Option<Integer>,
        hard: bool,
        scoring: &str,
        dictionary: Option<&Object<'_>>,
        answers: Option<&Object<'_>>,
        language: Option<&str>,
    ) -> PyResult<Self> {
        let rules = arguments::rules(scoring, hard)?;
        let asked_length = in_range("length", length, LENGTHS)?;
        let attempts = in_range("attempts", attempts, COUNTS)?;
        let lists = ListArguments { dictionary, answers, language, past: None }.read()?;

        let secret = secret.map(|secret| lists.fold(secret));
        let length = match &secret {
            Some(secret) => length_of_secret(secret, asked_length)?,
            None => length_on_offer(asked_length, &lists)?,
        };
        let host = match (cheat, secret) {
            (Some(name), secret) => {
                refuse_together("cheat", &[("secret", secret.is_some())])?;
                choice("cheat", name, &[("greedy", Host::Greedy), ("perfect", Host::Perfect)])?
            }
            (None, Some(secret)) => Host::Honest(secret),
            (None, None) => {
                let drawn = lists.game.secrets().draw(length, &mut arguments::random(py, seed)?);
                Host::Honest(drawn.map_err(value_error)?.to_owned())
            }
        };
        let usual_attempts = if cheat.is_some() { None } else { rules.attempts };
        let rules = rules.with_length(length).with_attempts(attempts.or(usual_attempts));
        let host_searches = host == Host::Perfect;
        let game = Game::new(lists.game.accepted(), lists.game.secrets(), rules, host).map_err(value_error)?;
        Ok(Self { game, lists, host_searches })
    }

    /// Plays `word`, and returns its marks: g is the right spot, y is misplaced, and - is absent.
    ///
    /// A word that the game does not take raises Refused, and uses no attempt.
    fn guess(&mut self, py: Python<'_>, word: &str) -> PyResult<String> {
        let word = self.lists.fold(word);
        let outcome = if self.host_searches {
            // The move is made on a copy, so that Ctrl-C leaves the game as it was.
            let mut copy = self.game.clone();
            let (outcome, played) = interruptible(py, move |_| (copy.play(&word), copy))?;
            self.game = played;
            outcome
        } else {
            self.game.play(&word)
        };
        outcome.map(|clue| clue.marks_text()).map_err(|refusal| refused(&refusal, refusal.code(self.length())))
    }

    /// Ends the game as a loss, unless it is won already.
    fn give_up(&mut self) {
        self.game.give_up();
    }

    /// The number of letters in a word.
    #[getter]
    fn length(&self) -> usize {
        self.game.rules().length
    }

    /// The guesses so far as (guess, marks) pairs, which `assist_wordle` and `solve_wordle` take.
    #[getter]
    fn clues(&self) -> Vec<(String, String)> {
        self.game.clues().iter().map(|clue| clue_pair(clue, &self.lists)).collect()
    }

    /// The last reply as the brief writes it, such as "_(l)_(c)e". None before the first guess.
    #[getter]
    fn result(&self) -> Option<String> {
        let clue = self.game.clues().last()?;
        // A winning result is a whole word, so it has the list's spelling.
        Some(if clue.is_win() { self.lists.spelling(clue.guess()) } else { clue.result() })
    }

    /// A copy of the brief's four lists of letters.
    #[getter]
    fn letters<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        let letters = self.game.letters();
        result!(
            py,
            Letters {
                remaining_alphabet: &letters.remaining_alphabet,
                in_secret_word_correct_spot: &letters.in_secret_word_correct_spot,
                in_secret_word_somewhere: &letters.in_secret_word_somewhere,
                not_in_secret_word: &letters.not_in_secret_word,
            }
        )
    }

    /// How many guesses have been taken.
    #[getter]
    fn guesses(&self) -> usize {
        self.game.clues().len()
    }

    /// How many more guesses the rules allow. None is no limit.
    #[getter]
    fn attempts_left(&self) -> Option<usize> {
        self.game.attempts_left()
    }

    /// Whether the secret was guessed.
    #[getter]
    fn won(&self) -> bool {
        self.game.is_won()
    }

    /// Whether the game is won or lost.
    #[getter]
    fn over(&self) -> bool {
        self.game.is_over()
    }

    /// The secret once the game is over, and None until then.
    #[getter]
    fn word(&self) -> Option<String> {
        self.game.word().map(|word| self.lists.spelling(word))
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
pub fn marks(guess: &str, secret: &str, scoring: &str, language: Option<&str>) -> PyResult<String> {
    let language = parse_language(language)?;
    let (guess, secret) = (language.fold(guess), language.fold(secret));
    arguments::require_same_length("guess", &guess, &secret)?;
    Ok(Clue::new(&guess, &secret, arguments::scoring(scoring)?).marks_text())
}

fn length_of_secret(secret: &str, asked: Option<usize>) -> PyResult<usize> {
    if !is_word(secret) {
        return Err(value_error(format!("secret must be 1 to {} letters, not {secret:?}", LENGTHS.end())));
    }
    let letters = secret.chars().count();
    match asked {
        Some(asked) if asked != letters => {
            Err(value_error(format!("length is {asked}, but the secret has {letters} letters")))
        }
        _ => Ok(letters),
    }
}

/// The length of a game in which the computer holds the secret.
fn length_on_offer(asked: Option<usize>, lists: &Lists) -> PyResult<usize> {
    let length = asked.unwrap_or_else(|| defaults::wordle_length(lists.game.secrets()));
    let built_in = defaults::BUILT_IN_WORDLE_LENGTHS;
    if !lists.game.has_own_secrets() && !built_in.contains(&length) {
        let reason = format!("the built-in secrets have {} to {} letters", built_in.start(), built_in.end());
        return Err(value_error(format!("length {length} needs dictionary or answers: {reason}")));
    }
    Ok(length)
}
