//! One game of Hangman, from the first hint to the last.

use std::collections::BTreeSet;

use super::host::Host;
use super::rules::{BLANK, mask_word, partition};
use crate::words::{NoWords, WordList, normalize, printable};
use crate::{Decision, Random};

/// A game of Hangman. It holds no word, only every word that still fits.
#[derive(Debug, Clone)]
pub struct Game {
    pub(super) words: WordList,
    pub(super) host: Host,
    pub(super) candidates: Vec<String>,
    /// Settled at the start by an honest host, and at the very end by the others.
    secret: Option<String>,
    guessed: Vec<char>,
    hint: String,
    misses_allowed: usize,
    decision: Option<Decision>,
    random: Random,
}

/// Why a guess was not taken. A refused guess changes nothing.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The entry was empty, or longer than one character.
    #[error("Please enter a single letter.")]
    NotOneLetter,
    /// The character is not in the word list's alphabet.
    #[error("\"{}\" is not a letter of this game's alphabet.", printable(&.0.to_string()))]
    NotInAlphabet(char),
    /// The letter was guessed before.
    #[error("You already guessed {0}.")]
    Repeated(char),
    /// The game has ended.
    #[error("The game is over.")]
    GameOver,
}

impl Game {
    /// Starts a game on the words of `length` letters. The player loses on miss number `misses` (1 at least).
    ///
    /// # Errors
    /// When the list has no word of that length.
    pub fn new(
        words: &WordList,
        length: usize,
        misses: usize,
        host: Host,
        mut random: Random,
    ) -> Result<Self, NoWords> {
        let candidates = words.playable(length)?;
        let secret = if host == Host::Honest { random.choose(&candidates).cloned() } else { None };
        Ok(Self {
            words: words.clone(),
            host,
            hint: mask_word(&candidates[0], &BTreeSet::new()),
            candidates,
            secret,
            guessed: Vec::new(),
            misses_allowed: misses.max(1),
            decision: None,
            random,
        })
    }

    /// Plays what the player typed, and says whether the letter is in the word.
    ///
    /// # Errors
    /// Unless the entry is one new letter, in a game that is still open.
    pub fn guess(&mut self, entry: &str) -> Result<bool, Refusal> {
        let letter = self.check(entry)?;
        let misses_left = self.misses_left();
        self.guessed.push(letter);

        let partitions = partition(std::mem::take(&mut self.candidates), &self.guessed.iter().copied().collect());
        let decision = self.host.choose(partitions, &self.hint, misses_left, self.secret.as_ref(), &mut self.random);
        let is_hit = decision.chosen().reply != self.hint;
        self.hint.clone_from(&decision.chosen().reply);
        self.candidates.clone_from(&decision.chosen().words);
        self.decision = Some(decision);

        if self.is_over() && self.secret.is_none() {
            self.secret = self.random.choose(&self.candidates).cloned();
        }
        Ok(is_hit)
    }

    fn check(&self, entry: &str) -> Result<char, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let letter: char = normalize(entry).parse().map_err(|_| Refusal::NotOneLetter)?;
        if !self.alphabet().any(|known| known == letter) {
            return Err(Refusal::NotInAlphabet(letter));
        }
        if self.guessed.contains(&letter) { Err(Refusal::Repeated(letter)) } else { Ok(letter) }
    }

    /// The word so far, with a hyphen for each hidden letter.
    pub fn hint(&self) -> &str {
        &self.hint
    }

    /// The letters that may be guessed.
    pub fn alphabet(&self) -> impl Iterator<Item = char> + '_ {
        self.words.alphabet()
    }

    /// The letters guessed so far, in order.
    pub fn guessed(&self) -> &[char] {
        &self.guessed
    }

    /// How many guesses were wrong.
    pub fn misses(&self) -> usize {
        self.guessed.iter().filter(|&&letter| !self.hint.contains(letter)).count()
    }

    /// How many more wrong guesses lose the game.
    pub fn misses_left(&self) -> usize {
        self.misses_allowed - self.misses()
    }

    /// Whether the whole word is revealed.
    pub fn is_won(&self) -> bool {
        !self.hint.contains(BLANK)
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        self.is_won() || self.misses_left() == 0
    }

    /// Once the game is over, a word that fits everything the player was told.
    pub fn word(&self) -> Option<&str> {
        self.secret.as_deref().filter(|_| self.is_over())
    }

    /// How the host chose its last reply.
    pub fn decision(&self) -> Option<&Decision> {
        self.decision.as_ref()
    }
}
