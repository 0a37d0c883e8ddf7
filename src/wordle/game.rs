//! One game of Wordle, from the first guess to the last.

use super::host::{Host, Pick, group_by_marks};
use super::nudge::Nudge;
use super::{Clue, Letters, Refusal, Rules, check_word, compare_words, is_it_a_word};
use crate::Decision;
use crate::words::{NoWords, WordList, is_word, normalize};

/// A game of Wordle.
#[derive(Debug, Clone)]
pub struct Game {
    pub(super) accepted: WordList,
    pub(super) secrets: WordList,
    pub(super) host: Host,
    /// The words that the host may still call its secret. An honest host has one.
    pub(super) candidates: Vec<String>,
    rules: Rules,
    clues: Vec<Clue>,
    letters: Letters,
    pick: Option<Pick>,
    /// Each with the number of clues that came before it.
    nudges: Vec<(usize, Nudge)>,
    is_given_up: bool,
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
        let mut accepted = accepted.clone();
        let candidates = if let Host::Honest(secret) = &host {
            let secret = normalize(secret).into_owned();
            if !is_word(&secret) || secret.chars().count() != rules.length {
                return Err(SetupError::BadSecret);
            }
            if !is_it_a_word(&secret, accepted.unsorted(rules.length)) {
                accepted = accepted.union(&[&secret].into_iter().collect());
            }
            vec![secret]
        } else {
            secrets.playable(rules.length)?
        };
        let alphabet: std::collections::BTreeSet<char> = accepted.alphabet().chain(secrets.alphabet()).collect();
        Ok(Self {
            accepted,
            secrets: secrets.clone(),
            host,
            candidates,
            rules,
            clues: Vec::new(),
            letters: Letters::new(alphabet),
            pick: None,
            nudges: Vec::new(),
            is_given_up: false,
        })
    }

    /// Plays what the player typed, and returns what [`compare_words`] does.
    ///
    /// # Errors
    /// Unless the entry is a legal word, in a game that is still open.
    pub fn guess(&mut self, entry: &str) -> Result<(String, usize), Refusal> {
        let word = normalize(entry);
        self.check(&word)?;
        let mut groups = group_by_marks(&word, self.candidates.iter().map(String::as_str), self.rules.scoring);
        let pick = self.choose(&word, &groups);
        self.candidates = groups.remove(&pick.marks).into_iter().flatten().map(str::to_owned).collect();
        self.pick = Some(pick);

        // Every candidate that is left gives the same reply.
        let secret = &self.candidates[0];
        self.clues.push(Clue::new(&word, secret, self.rules.scoring));
        Ok(compare_words(&word, secret, self.rules.scoring, &mut self.letters))
    }

    fn check(&self, word: &str) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let letters = word.chars().count();
        check_word(word, self.rules.length, self.secrets.unsorted(letters).chain(self.accepted.unsorted(letters)))?;
        let binding = self.clues.iter().filter(|_| self.rules.hard);
        binding.rev().try_for_each(|clue| clue.check_hard_mode(word, self.rules.scoring))
    }

    /// A sentence about the secret that is new to the player and stops short of the answer; `None` when there is no
    /// such thing to say, or the game is over. A cheating host is held to it. The same game gives the same nudges.
    pub fn nudge(&mut self) -> Option<String> {
        if self.is_over() {
            return None;
        }
        let told: Vec<Nudge> = self.nudges.iter().map(|&(_, nudge)| nudge).collect();
        // An honest host's secret need not be among the words that the player expects.
        let mut fitting = self.fitting(self.clues.len());
        fitting.extend(self.candidates.first().map(String::as_str).filter(|word| !fitting.contains(word)));
        let nudge = Nudge::next(&self.clues, &told, &self.candidates, &fitting)?;
        self.candidates.retain(|word| nudge.fits(word));
        self.nudges.push((self.clues.len(), nudge));
        Some(nudge.to_string())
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
        self.is_won() || self.is_given_up || self.rules.attempts.is_some_and(|attempts| self.clues.len() >= attempts)
    }

    /// Once the game is over, a secret that fits every clue.
    pub fn word(&self) -> Option<&str> {
        self.is_over().then(|| self.candidates[0].as_str())
    }

    /// How the last guess split the words that fitted until then, and why the host replied as it did.
    pub fn decision(&self) -> Option<Decision> {
        let (last, earlier) = self.clues.split_last()?;
        Some(self.pick.as_ref()?.explain(last, self.fitting(earlier.len()), self.rules.scoring))
    }

    /// The secrets; or every accepted word, once all the secrets have been ruled out.
    pub(super) fn likely_secrets(&self) -> &WordList {
        let fits = |word| self.fits(word, self.clues.len());
        if self.secrets.unsorted(self.rules.length).any(fits) { &self.secrets } else { &self.accepted }
    }

    /// The likely secrets that fit what the player knew after `guesses` guesses, sorted.
    pub(super) fn fitting(&self, guesses: usize) -> Vec<&str> {
        let mut words = self.likely_secrets().of_length(self.rules.length);
        words.retain(|word| self.fits(word, guesses));
        words
    }

    fn fits(&self, word: &str, guesses: usize) -> bool {
        self.clues[..guesses].iter().all(|clue| clue.fits(word, self.rules.scoring))
            && self.nudges.iter().all(|&(after, nudge)| after > guesses || nudge.fits(word))
    }
}
