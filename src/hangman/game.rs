//! One game of Hangman, from the first hint to the last.

use std::collections::BTreeSet;

use super::fact::Fact;
use super::host::Host;
use super::refusal::Refusal;
use super::rules::{BLANK, is_letter_spot, mask_word, partition};
use crate::words::{NoWords, WordList, is_letter, normalize};
use crate::{Decision, Group, Random};

/// A game of Hangman. It holds no word, only every word that still fits.
#[derive(Debug, Clone)]
pub struct Game {
    pub(super) words: WordList,
    pub(super) host: Host,
    pub(super) source: Source,
    /// The words that the host may still claim.
    pub(super) candidates: Vec<String>,
    /// Settled at the start by an honest host, and at the very end by the others.
    pub(super) secret: Option<String>,
    /// Everything that the player was told, in order.
    pub(super) facts: Vec<Fact>,
    pub(super) random: Random,
    guessed: Vec<char>,
    hint: String,
    misses_allowed: usize,
    is_given_up: bool,
    decision: Option<Decision>,
}

/// Where the host's words come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    /// The whole list at one length.
    List,
    /// A share of it that the player cannot see.
    Share,
    /// Another player, whose secret need not be in the list.
    Player,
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
        Ok(Self { secret, ..Self::start(words, Source::List, candidates, misses, host, random) })
    }

    /// The `candidates` are sorted and equally long, and there is at least one.
    pub(super) fn start(
        words: &WordList,
        source: Source,
        candidates: Vec<String>,
        misses: usize,
        host: Host,
        random: Random,
    ) -> Self {
        Self {
            words: words.clone(),
            host,
            source,
            hint: mask_word(&candidates[0], &candidates[0].chars().filter(|&symbol| !is_letter(symbol)).collect()),
            candidates,
            secret: None,
            facts: Vec::new(),
            random,
            guessed: Vec::new(),
            misses_allowed: misses.max(1),
            is_given_up: false,
            decision: None,
        }
    }

    /// Plays what the player typed, and says whether the letter is in the word.
    ///
    /// # Errors
    /// Unless the entry is one new letter, in a game that is still open.
    pub fn guess(&mut self, entry: &str) -> Result<bool, Refusal> {
        let letter = self.check(entry)?;
        let misses_left = self.misses_left();
        self.guessed.push(letter);
        self.facts.push(Fact::Letter(letter));

        // A phrase shows its spaces and punctuation as if they had been guessed.
        let shown: BTreeSet<char> = self.hint.chars().chain(self.guessed.iter().copied()).collect();
        let partitions = partition(std::mem::take(&mut self.candidates), &shown);
        let secret = self.secret.as_ref().filter(|_| self.source != Source::Player);
        let decision = self.host.choose(partitions, &self.hint, misses_left, secret, &mut self.random);
        Ok(self.reply(decision))
    }

    /// Plays a guess at the whole word, and says whether it is right. A wrong one is a miss, and a host that cheats
    /// calls it wrong for as long as it has another word. In a phrase, only the letters are compared.
    ///
    /// # Errors
    /// Unless the entry is a new guess with the right number of letters, in a game that is still open.
    pub fn guess_word(&mut self, entry: &str) -> Result<bool, Refusal> {
        let word = self.check_word(entry)?;
        let (same, others): (Vec<String>, Vec<String>) =
            std::mem::take(&mut self.candidates).into_iter().partition(|candidate| *candidate == word);
        let (is_right, rule) = match (same.is_empty(), others.is_empty(), self.host) {
            (true, ..) | (_, true, _) => (others.is_empty(), "the only partition"),
            (.., Host::Honest) => (self.secret.as_ref() == Some(&word), "holds the word picked at the start"),
            _ => (false, "another word still fits"),
        };
        let groups = [(word.clone(), same), (self.hint.clone(), others)].into_iter();
        let groups = groups.filter(|(_, words)| !words.is_empty()).map(|(reply, words)| Group::new(reply, words));
        let decision = Decision::new(groups.collect(), if is_right { &word } else { &self.hint }, rule);
        self.facts.push(if is_right { Fact::Word(word) } else { Fact::NotWord(word) });
        Ok(self.reply(decision))
    }

    /// Ends an open game as a loss.
    pub fn give_up(&mut self) {
        self.is_given_up |= !self.is_over();
        self.settle();
    }

    /// Gives the host's reply, and says whether it shows anything new.
    fn reply(&mut self, decision: Decision) -> bool {
        let is_hit = decision.chosen().reply != self.hint;
        self.hint.clone_from(&decision.chosen().reply);
        self.candidates.clone_from(&decision.chosen().words);
        self.decision = Some(decision);
        self.settle();
        is_hit
    }

    fn settle(&mut self) {
        if self.is_over() && self.secret.is_none() {
            self.secret = self.random.choose(&self.candidates).cloned();
        }
    }

    fn check(&self, entry: &str) -> Result<char, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let letter: char = normalize(entry).parse().map_err(|_| Refusal::NotOneLetter)?;
        self.check_letter(letter)?;
        if self.guessed.contains(&letter) { Err(Refusal::Repeated(letter)) } else { Ok(letter) }
    }

    /// The guess, with the spaces and punctuation of the hint put in.
    fn check_word(&self, entry: &str) -> Result<String, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let is_phrase = !self.hint.chars().all(is_letter_spot);
        let letters: Vec<char> = normalize(entry).chars().filter(|&symbol| !is_phrase || is_letter(symbol)).collect();
        letters.iter().try_for_each(|&letter| self.check_letter(letter))?;
        let (entered, needed) = (letters.len(), self.hint.chars().filter(|&shown| is_letter_spot(shown)).count());
        if entered != needed {
            return Err(Refusal::WrongLength { entered, needed });
        }
        let mut letters = letters.into_iter();
        let fill = |shown| if is_letter_spot(shown) { letters.next() } else { Some(shown) };
        let word: String = self.hint.chars().filter_map(fill).collect();
        if self.wrong_words().any(|wrong| wrong == word) { Err(Refusal::RepeatedWord(word)) } else { Ok(word) }
    }

    /// Against another player any letter is taken, since a refusal would tell something of the secret.
    fn check_letter(&self, letter: char) -> Result<(), Refusal> {
        let is_known = match self.source {
            Source::Player => is_letter(letter),
            _ => self.alphabet().any(|known| known == letter),
        };
        if is_known { Ok(()) } else { Err(Refusal::NotInAlphabet(letter)) }
    }

    pub(super) fn board(&self) -> Vec<char> {
        self.hint.chars().collect()
    }

    /// The word so far, with a hyphen for each hidden letter.
    pub fn hint(&self) -> &str {
        &self.hint
    }

    /// The letters that may be guessed. A game [on a given secret](Self::with_secret) takes any other letter too.
    pub fn alphabet(&self) -> impl Iterator<Item = char> + '_ {
        self.words.alphabet()
    }

    /// The letters guessed so far, in order.
    pub fn guessed(&self) -> &[char] {
        &self.guessed
    }

    /// The wrong guesses at the whole word, in order.
    pub fn wrong_words(&self) -> impl Iterator<Item = &str> {
        self.facts.iter().filter_map(|fact| if let Fact::NotWord(word) = fact { Some(word.as_str()) } else { None })
    }

    /// How many guesses were wrong.
    pub fn misses(&self) -> usize {
        self.guessed.iter().filter(|&&letter| !self.hint.contains(letter)).count() + self.wrong_words().count()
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
        self.is_won() || self.misses_left() == 0 || self.is_given_up
    }

    /// Once the game is over, a word that fits everything the player was told.
    pub fn word(&self) -> Option<&str> {
        self.secret.as_deref().filter(|_| self.is_over())
    }

    /// The word that an honest host keeps, even while the game is open. A host that cheats keeps none.
    pub fn kept_secret(&self) -> Option<&str> {
        self.secret.as_deref().filter(|_| self.host == Host::Honest)
    }

    /// How the host chose its last reply. Another player's secret leaves no choice, and is not shown here.
    pub fn decision(&self) -> Option<&Decision> {
        self.decision.as_ref().filter(|_| self.source != Source::Player)
    }
}
