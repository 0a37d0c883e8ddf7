//! One game of Wordle, from the first guess to the last.

mod analysis;
mod host;
mod nudge;

use std::collections::BTreeSet;

pub use host::Host;
use host::HostChoice;
pub use nudge::Nudge;

use super::rules::group_by_marks;
use super::{Clue, Letters, Refusal, Rules, check_word, compare_words};
use crate::Decision;
use crate::words::{NoWords, WordList, is_word, normalize};

/// A game of Wordle.
#[derive(Debug, Clone)]
pub struct Game {
    accepted: WordList,
    secrets: WordList,
    rules: Rules,
    host: Host,
    /// The words that the host may still call its secret. An honest host has one.
    candidates: Vec<String>,
    clues: Vec<Clue>,
    letters: Letters,
    /// How the host chose its last reply.
    last_choice: Option<HostChoice>,
    nudges: Vec<GivenNudge>,
    is_given_up: bool,
}

#[derive(Debug, Clone)]
struct GivenNudge {
    nudge: Nudge,
    /// How many guesses had been made when it was given.
    guesses_before: usize,
}

/// Why a game could not start.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// A cheating host has no words of the rules' length.
    #[error(transparent)]
    NoWords(#[from] NoWords),
    /// An honest host's secret is not a word of the rules' length.
    #[error("the secret is not a word of the game's length")]
    BadSecret,
}

impl Game {
    /// Starts a game. `secrets` are the words that the player may expect, and a cheating host
    /// chooses among them. They are all accepted as guesses, and so is an honest host's secret.
    ///
    /// # Errors
    /// When the host has no word of the rules' length.
    pub fn new(accepted: &WordList, secrets: &WordList, rules: Rules, host: Host) -> Result<Self, SetupError> {
        // A secret from outside the lists adds no letter, since that would give it away.
        let alphabet: BTreeSet<char> = accepted.alphabet().chain(secrets.alphabet()).collect();
        let mut accepted = accepted.clone();
        let candidates = if let Host::Honest(secret) = &host {
            let secret = normalize(secret).into_owned();
            if !is_word(&secret) || secret.chars().count() != rules.length {
                return Err(SetupError::BadSecret);
            }
            if !secrets.contains_folded(&secret) && !accepted.contains_folded(&secret) {
                accepted = accepted.union(&WordList::from_iter([&secret]));
            }
            vec![secret]
        } else {
            secrets.playable(rules.length)?
        };
        Ok(Self {
            accepted,
            secrets: secrets.clone(),
            rules,
            host,
            candidates,
            clues: Vec::new(),
            letters: Letters::new(alphabet),
            last_choice: None,
            nudges: Vec::new(),
            is_given_up: false,
        })
    }

    /// Plays what the player typed, and returns the guess with its marks.
    ///
    /// # Errors
    /// Unless the entry is a legal word, in a game that is still open.
    pub fn play(&mut self, entry: &str) -> Result<Clue, Refusal> {
        let guess = normalize(entry);
        self.check(&guess)?;

        let scoring = self.rules.scoring;
        let mut groups = group_by_marks(&guess, self.candidates.iter().map(String::as_str), scoring);
        let choice = self.choose_reply(&guess, &groups);
        let kept = groups.remove(&choice.marks).unwrap_or_default();
        self.candidates = kept.into_iter().map(str::to_owned).collect();
        self.last_choice = Some(choice);

        // Every candidate that is left gives the same reply, so any of them can stand for the secret.
        let secret = &self.candidates[0];
        compare_words(&guess, secret, scoring, &mut self.letters);
        let clue = Clue::new(&guess, secret, scoring);
        self.clues.push(clue.clone());
        Ok(clue)
    }

    fn check(&self, guess: &str) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        // Looking the word up first spares the brief's function a walk through both lists.
        let is_listed = self.secrets.contains_folded(guess) || self.accepted.contains_folded(guess);
        check_word(guess, self.rules.length, is_listed.then_some(guess))?;
        // The latest clue is the one that the player is looking at.
        match self.rules.breach(guess, self.clues.iter().rev()) {
            Some(breach) => Err(Refusal::BreaksHardMode(breach)),
            None => Ok(()),
        }
    }

    /// A fact about the secret that is new to the player and stops short of the answer; `None` when there is no such
    /// fact, or the game is over. A cheating host is held to it. The same game gives the same nudges.
    pub fn give_nudge(&mut self) -> Option<Nudge> {
        if self.is_over() {
            return None;
        }
        let given: Vec<Nudge> = self.nudges.iter().map(|given| given.nudge).collect();
        let host_words: Vec<&str> = self.candidates.iter().map(String::as_str).collect();
        let mut player_words = self.fitting_words();
        // An honest host's secret need not be among the words that the player expects.
        if !player_words.contains(&host_words[0]) {
            player_words.push(host_words[0]);
        }
        let nudge = nudge::next_nudge(&self.clues, &given, &host_words, &player_words)?;
        self.candidates.retain(|word| nudge.fits(word));
        self.nudges.push(GivenNudge { nudge, guesses_before: self.clues.len() });
        Some(nudge)
    }

    /// Ends the game as a loss, unless it is won already.
    pub fn give_up(&mut self) {
        self.is_given_up = true;
    }

    /// The rules that the game was started with.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The guesses so far, with their marks. Each used one attempt.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// How many more guesses the rules allow; `None` is no limit.
    pub fn attempts_left(&self) -> Option<usize> {
        self.rules.attempts.map(|attempts| attempts.saturating_sub(self.clues.len()))
    }

    /// How many words the host could still claim. One that keeps a secret has only that.
    pub fn words_held(&self) -> usize {
        self.candidates.len()
    }

    /// What is known of each letter.
    pub fn letters(&self) -> &Letters {
        &self.letters
    }

    /// Whether the secret was guessed.
    pub fn is_won(&self) -> bool {
        self.clues.last().is_some_and(Clue::is_win)
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        self.is_won() || self.is_given_up || self.attempts_left() == Some(0)
    }

    /// Once the game is over, a secret that fits every clue.
    pub fn word(&self) -> Option<&str> {
        self.is_over()
            .then(|| self.secrets.word_to_show(&self.candidates[0], self.candidates.iter().map(String::as_str)))
    }

    /// The word that an honest host keeps, even while the game is open. A host that cheats keeps none.
    pub(crate) fn kept_secret(&self) -> Option<&str> {
        matches!(self.host, Host::Honest(_)).then(|| self.candidates[0].as_str())
    }

    /// How the last guess split the words that fitted until then, and why the host replied as it did.
    pub fn decision(&self) -> Option<Decision> {
        let (last, earlier) = self.clues.split_last()?;
        let fitting_before = self.fitting_after(earlier.len());
        Some(self.last_choice.as_ref()?.explain(last, fitting_before, self.rules.scoring))
    }

    /// The list in which the player expects the secret: the secrets, or every accepted word once those are ruled out.
    fn expected_secrets(&self) -> &WordList {
        let still_fits = |word| self.fits_after(self.clues.len(), word);
        if self.secrets.unsorted(self.rules.length).any(still_fits) { &self.secrets } else { &self.accepted }
    }

    /// The expected secrets that fit all that the player knows, sorted.
    pub(crate) fn fitting_words(&self) -> Vec<&str> {
        self.fitting_after(self.clues.len())
    }

    /// The expected secrets that fit what the player knew after so many guesses, sorted.
    fn fitting_after(&self, guesses: usize) -> Vec<&str> {
        let mut words = self.expected_secrets().of_length(self.rules.length);
        words.retain(|word| self.fits_after(guesses, word));
        words
    }

    fn fits_after(&self, guesses: usize, word: &str) -> bool {
        let mut nudges_by_then = self.nudges.iter().filter(|given| given.guesses_before <= guesses);
        self.clues[..guesses].iter().all(|clue| clue.fits(word, self.rules.scoring))
            && nudges_by_then.all(|given| given.nudge.fits(word))
    }
}
