//! The class `Hangman`.

use pyo3::prelude::*;
use weasel_words::defaults;
use weasel_words::hangman::{Game, Host, Level};

use crate::arguments::{self, COUNTS, Integer, LENGTHS, choice, in_range, refuse_together};
use crate::interrupt::interruptible;
use crate::lists::{ListArguments, Lists};
use crate::outcomes::{Object, refused, value_error};

const HOSTS: [(&str, Host); 3] = [("greedy", Host::Greedy), ("perfect", Host::Perfect), ("off", Host::Honest)];
const LEVELS: [(&str, Level); 3] = [("easy", Level::Easy), ("normal", Level::Normal), ("hard", Level::Hard)];

/// One game of Hangman: the same as `weasel hangman` plays with the same `seed`.
///
/// Give a `length` for the brief's game, in which the host cheats by the "greedy" rule unless `cheat` is "perfect" or
/// "off", and the fifth of the `misses` loses. Give a `level`, "easy", "normal" or "hard", for a game that best play is
/// sure to win. Or give a `secret`, any word or phrase, as the first of two players would. With `whole_word`, a guess
/// may also be the whole word.
///
/// >>> game = Hangman(length=4, dictionary=["east", "eats", "monk"])
/// >>> game.guess("e")
/// 'e---'
/// >>> game.misses_left
/// 5
#[pyclass(module = "weasel_words")]
pub struct Hangman {
    game: Game,
    lists: Lists,
    /// A secret that was given, with the accents that play may ignore.
    secret_as_typed: Option<String>,
    takes_whole_word: bool,
    guesses_taken: usize,
    host_searches: bool,
}

#[pymethods]
impl Hangman {
    #[new]
    #[pyo3(signature = (
        length=None, *, misses=None, cheat=None, level=None, secret=None, whole_word=false, seed=None,
        dictionary=None, language=None,
    ))]
    fn new(
        py: Python<'_>,
        length: Option<Integer>,
        misses: Option<Integer>,
        cheat: Option<&str>,
        level: Option<&str>,
        secret: Option<&str>,
        whole_word: bool,
        seed: Option<Integer>,
        dictionary: Option<&Object<'_>>,
        language: Option<&str>,
    ) -> PyResult<Self> {
        let length = in_range("length", length, LENGTHS)?;
        let misses_allowed = in_range("misses", misses, COUNTS)?.unwrap_or(defaults::MISSES);
        let host = cheat.map_or(Ok(Host::Greedy), |name| choice("cheat", name, &HOSTS))?;
        let level = level.map(|name| choice("level", name, &LEVELS)).transpose()?;
        let lists = ListArguments { dictionary, language, ..ListArguments::default() }.read()?;

        let game = if let Some(secret) = secret {
            let others = [("length", length.is_some()), ("cheat", cheat.is_some()), ("level", level.is_some())];
            refuse_together("secret", &others)?;
            let words = lists.game.secrets_of_others();
            Game::with_secret(&lists.fold(secret), misses_allowed, words).map_err(value_error)?
        } else if let Some(level) = level {
            refuse_together("level", &[("misses", misses.is_some()), ("cheat", cheat.is_some())])?;
            let words = lists.game.secrets().clone();
            let random = arguments::random(py, seed)?;
            interruptible(py, move |_| Game::deal(&words, level, length, random))?.map_err(value_error)?
        } else {
            let length = length.ok_or_else(|| value_error("give a length, a level or a secret"))?;
            let random = arguments::random(py, seed)?;
            Game::new(lists.game.secrets(), length, misses_allowed, host, random).map_err(value_error)?
        };
        Ok(Self {
            game,
            secret_as_typed: secret.map(|secret| lists.language.spelling_of_typed(secret)),
            lists,
            takes_whole_word: whole_word,
            guesses_taken: 0,
            host_searches: host == Host::Perfect || level.is_some(),
        })
    }

    /// Plays `letter`, and returns the hint. With `whole_word`, more than one letter is a guess at the word.
    ///
    /// A guess that the game does not take raises Refused, and costs nothing.
    fn guess(&mut self, py: Python<'_>, letter: &str) -> PyResult<String> {
        let guess = self.lists.fold(letter);
        let is_whole_word = self.takes_whole_word && guess.chars().count() > 1;
        let play = move |game: &mut Game| if is_whole_word { game.play_word(&guess) } else { game.play(&guess) };
        let outcome = if self.host_searches {
            // The move is made on a copy, so that Ctrl-C leaves the game as it was.
            let mut copy = self.game.clone();
            let (outcome, played) = interruptible(py, move |_| (play(&mut copy), copy))?;
            self.game = played;
            outcome
        } else {
            play(&mut self.game)
        };
        let reply = outcome.map_err(|refusal| refused(&refusal, refusal.code()))?;
        self.guesses_taken += 1;
        Ok(reply.hint().to_owned())
    }

    /// Ends an open game as a loss.
    fn give_up(&mut self) {
        self.game.give_up();
    }

    /// The word so far, with a hyphen for each hidden letter.
    #[getter]
    fn hint(&self) -> &str {
        self.game.hint()
    }

    /// The letters guessed so far, in order.
    #[getter]
    fn guessed(&self) -> Vec<char> {
        self.game.guessed().to_vec()
    }

    /// Those of them that missed, which `assist_hangman` and `solve_hangman` take.
    #[getter]
    fn wrong(&self) -> Vec<char> {
        self.game.guessed().iter().copied().filter(|&letter| !self.hint().contains(letter)).collect()
    }

    /// How many more wrong guesses lose the game.
    #[getter]
    fn misses_left(&self) -> usize {
        self.game.misses_left()
    }

    /// How many guesses have been taken, of letters and of whole words.
    #[getter]
    fn guesses(&self) -> usize {
        self.guesses_taken
    }

    /// Whether the whole word is revealed.
    #[getter]
    fn won(&self) -> bool {
        self.game.is_won()
    }

    /// Whether the game is won or lost.
    #[getter]
    fn over(&self) -> bool {
        self.game.is_over()
    }

    /// Once the game is over, a word that fits everything the player was told. None until then.
    #[getter]
    fn word(&self) -> Option<String> {
        let word = self.game.word()?;
        Some(self.secret_as_typed.clone().unwrap_or_else(|| self.lists.spelling(word)))
    }

    fn __repr__(&self) -> String {
        format!("<Hangman {}, with misses_left {}>", self.hint(), self.misses_left())
    }
}
