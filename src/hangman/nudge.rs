//! Clues that stop short of the answer.
//!
//! Every host makes one the same way: it says something true of one of its words, and gives up those of which it is
//! false. So a clue never shows whether the host cheats.

use std::cmp::Reverse;

use super::fact::Fact;
use super::game::Game;
use super::rules::{BLANK, is_letter_spot};
use crate::words::{is_letter, normalize};

/// The letters that one clue names.
const NAMED: usize = 3;
/// They are drawn from this many tempting ones. So many are never ruled out, or the rest would spell the word.
const TEMPTING: usize = 6;
/// How far, in code points, a letter outside the alphabet looks for others of its script.
const SCRIPT_REACH: u32 = 12;

impl Game {
    /// A new clue, as a sentence that the host is then held to. It narrows one blank to three letters, or rules out
    /// three letters, by turns. `None` when the game is over or there is no more to tell.
    pub fn nudge(&mut self) -> Option<String> {
        if self.is_over() {
            return None;
        }
        let word = match self.candidates.as_slice() {
            [only] => only.clone(),
            several => self.secret.as_ref().or_else(|| self.random.choose(several))?.clone(),
        };
        let last_nudge = self.facts.iter().rfind(|fact| matches!(fact, Fact::OneOf(..) | Fact::NoneOf(_)));
        let mut kinds = [Self::narrow_a_blank, Self::rule_out_letters];
        if let Some(Fact::OneOf(..)) = last_nudge {
            kinds.reverse();
        }
        let (fact, sentence) = kinds.into_iter().find_map(|kind| kind(self, &word))?;
        let board = self.board();
        self.candidates.retain(|candidate| fact.allows(candidate, &board, 0));
        self.facts.push(fact);
        Some(sentence)
    }

    fn narrow_a_blank(&mut self, word: &str) -> Option<(Fact, String)> {
        let board = self.board();
        let is_narrowed = |spot| self.facts.iter().any(|fact| matches!(fact, Fact::OneOf(own, _) if *own == spot));
        let (spot, letter) = word.chars().enumerate().find(|&(spot, _)| board[spot] == BLANK && !is_narrowed(spot))?;
        let mut letters = self.tempting(|word, letter| word.chars().nth(spot) == Some(letter));
        if !letters.contains(&letter) {
            letters = script_of(letter).filter(|&other| !self.is_settled(other)).collect();
        }
        letters.retain(|&other| other != letter);
        letters.truncate(TEMPTING);
        self.random.keep(&mut letters, NAMED - 1);
        if letters.is_empty() {
            return None;
        }
        letters.push(letter);
        letters.sort_unstable();
        let place = match board[..spot].iter().filter(|&&shown| is_letter_spot(shown)).count() {
            0 => "The first letter".to_owned(),
            _ if spot + 1 == board.len() => "The last letter".to_owned(),
            before => format!("Letter {}", before + 1),
        };
        let sentence = format!("{place} is {}.", alternatives(&letters));
        Some((Fact::OneOf(spot, letters), sentence))
    }

    fn rule_out_letters(&mut self, word: &str) -> Option<(Fact, String)> {
        // Ruling out what an earlier clue offered could leave that clue one letter.
        let is_offered =
            |letter| self.facts.iter().any(|fact| matches!(fact, Fact::OneOf(_, own) if own.contains(&letter)));
        let mut letters = self.tempting(|word, letter| word.contains(letter));
        letters.retain(|&letter| !word.contains(letter) && !is_offered(letter));
        if letters.len() < TEMPTING + NAMED {
            return None;
        }
        letters.truncate(TEMPTING);
        self.random.keep(&mut letters, NAMED);
        letters.sort_unstable();
        let sentence = format!("There is no {}.", alternatives(&letters));
        Some((Fact::NoneOf(letters), sentence))
    }

    /// The letters still worth a guess, first those that most of the fitting words have, then the list's commonest.
    fn tempting(&self, has: impl Fn(&str, char) -> bool) -> Vec<char> {
        /// A sample of this size ranks the letters well enough.
        const SAMPLE: usize = 500;
        /// A phrase or a very long word takes the list's commonest letters from words of this length.
        const LONGEST_TYPICAL: usize = 8;
        let count = |words: &[&str], has: &dyn Fn(&str) -> bool| {
            words.iter().step_by(words.len() / SAMPLE + 1).filter(|word| has(word)).count()
        };
        let board = self.board();
        let fitting = self.fitting();
        let nearest =
            self.words.lengths().into_iter().min_by_key(|length| length.abs_diff(board.len().min(LONGEST_TYPICAL)));
        let typical = self.words.of_length(nearest.unwrap_or_default());
        let mut letters: Vec<char> = self.alphabet().filter(|&letter| !self.is_settled(letter)).collect();
        letters.sort_by_cached_key(|&letter| {
            Reverse((count(&fitting, &|word| has(word, letter)), count(&typical, &|word| word.contains(letter))))
        });
        letters
    }

    fn is_settled(&self, letter: char) -> bool {
        self.facts.iter().any(|fact| fact.settles().contains(&letter))
    }
}

/// The small letters near `letter` in Unicode.
fn script_of(letter: char) -> impl Iterator<Item = char> {
    let near = (letter as u32).saturating_sub(SCRIPT_REACH)..=letter as u32 + SCRIPT_REACH;
    let is_guessable = |&other: &char| is_letter(other) && normalize(&other.to_string()).chars().eq([other]);
    near.filter_map(char::from_u32).filter(is_guessable)
}

/// Two letters or more, as in "a, b or c".
fn alternatives(letters: &[char]) -> String {
    let mut names: Vec<String> = letters.iter().map(char::to_string).collect();
    let last = names.pop().unwrap_or_default();
    format!("{} or {last}", names.join(", "))
}
