//! Advice and hindsight. Both start from the whole list and what the player was told, never from the host's words.

use super::fact::Fact;
use super::game::{Game, Source};
use super::guesser::{self, Part};
use super::position::Position;
use super::rules::{BLANK, is_letter_spot, mask_word};
use super::search::{Aim, Opponent, Question, Solution, answer_all};
use crate::Effort;
use crate::words::is_letter;

/// One guess of a game, looked back on.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The letter guessed, or the first letter of a whole word.
    pub letter: char,
    /// The guess, if it was a whole word.
    pub word: Option<String>,
    /// The hint after it.
    pub hint: String,
    /// The words that still fitted after it.
    pub words_left: Vec<String>,
    /// Whether the player could force a win just before it; `None` if the search could not tell.
    pub could_win: Option<bool>,
    /// On the last step where the player could force a win, a letter that does so.
    pub winning_letter: Option<char>,
}

/// What the player knew just before a guess.
struct Turn<'a> {
    fitting: Vec<&'a str>,
    guessed: &'a [char],
    misses_left: usize,
}

impl Game {
    /// The best next letter, from what the player can see. Another player's secret may be in no list, so there it is
    /// the letter with the best chance, and nothing is proven.
    pub fn advise(&self, effort: &Effort) -> Solution {
        if self.source == Source::Player {
            return Solution::unproven(self.likeliest_letter(effort));
        }
        let turn = Turn { fitting: self.fitting(), guessed: self.guessed(), misses_left: self.misses_left() };
        if self.is_won() { Solution::FINISHED } else { self.advise_at(&turn, effort) }
    }

    /// How the host dodged each guess so far, and where the player could have forced a win. A game on another
    /// player's secret has no steps.
    pub fn hindsight(&self, effort: &Effort) -> Vec<Step> {
        if self.source == Source::Player {
            return Vec::new();
        }
        let (turns, mut steps): (Vec<Turn>, Vec<Step>) = self.replay().into_iter().unzip();
        let questions: Vec<_> =
            turns.iter().map(|turn| Question { words: &turn.fitting, aim: Aim::CountTo(turn.misses_left) }).collect();
        for ((step, turn), forced) in steps.iter_mut().zip(&turns).zip(answer_all(&questions, self.opponent(), effort))
        {
            let is_lost = forced.misses() >= turn.misses_left;
            step.could_win = if is_lost { Some(false) } else { forced.is_proven().then_some(true) };
        }
        if let Some(last) = steps.iter().rposition(|step| step.could_win == Some(true)) {
            steps[last].winning_letter = self.advise_at(&turns[last], effort).letter();
        }
        steps
    }

    /// The listed words that fit all that the player knows.
    pub(super) fn fitting(&self) -> Vec<&str> {
        let board = self.board();
        let mut words = self.words.of_length(board.len());
        words.retain(|word| self.allows(word, &board, 0));
        words
    }

    fn allows(&self, word: &str, board: &[char], start: usize) -> bool {
        self.facts.iter().all(|fact| fact.allows(word, board, start))
    }

    /// Each guess, with what was known before it and what came of it.
    fn replay(&self) -> Vec<(Turn<'_>, Step)> {
        let board = self.board();
        let mut fitting = self.words.of_length(board.len());
        let (mut letters, mut misses_left) = (0, self.misses() + self.misses_left());
        let mut guesses = Vec::new();
        for fact in &self.facts {
            let turn = Turn { fitting: fitting.clone(), guessed: &self.guessed()[..letters], misses_left };
            fitting.retain(|word| fact.allows(word, &board, 0));
            let (letter, word, is_miss) = match fact {
                Fact::Letter(letter) => (*letter, None, !board.contains(letter)),
                Fact::Word(word) | Fact::NotWord(word) => {
                    (word.chars().next().unwrap_or(BLANK), Some(word.clone()), matches!(fact, Fact::NotWord(_)))
                }
                Fact::OneOf(..) | Fact::NoneOf(_) => continue,
            };
            letters += usize::from(word.is_none());
            misses_left -= usize::from(is_miss);
            let hint = match fact {
                Fact::Word(word) => word.clone(),
                _ => mask_word(self.hint(), &self.guessed()[..letters].iter().copied().collect()),
            };
            let words_left = fitting.iter().map(|&word| word.to_owned()).collect();
            guesses.push((turn, Step { letter, word, hint, words_left, could_win: None, winning_letter: None }));
        }
        guesses
    }

    fn advise_at(&self, turn: &Turn, effort: &Effort) -> Solution {
        let words = turn.fitting.iter().map(|&word| word.to_owned()).collect();
        let position = Position::from_candidates(words, turn.guessed.iter().copied().collect());
        position.advise(self.opponent(), turn.misses_left, effort)
    }

    /// With a share that the player cannot see, a host may give any reply.
    fn opponent(&self) -> Opponent {
        if self.source == Source::Share { Opponent::Perfect } else { self.host.opponent() }
    }

    /// The keyboard of a script that the list lacks, when the letters shown, or else those guessed, or else the
    /// language, point to one.
    fn foreign_keyboard(&self) -> Option<&'static [&'static str]> {
        let is_foreign = |letter: char| is_letter(letter) && !self.alphabet().any(|known| known == letter);
        let seen = if self.hint().contains(is_letter) { self.board() } else { self.guessed().to_vec() };
        let foreign: Vec<char> = seen.into_iter().filter(|&letter| is_foreign(letter)).collect();
        let language = self.words.language();
        let rows = if foreign.is_empty() { language.keyboard()? } else { language.keyboard_for(foreign) };
        rows[0].chars().all(is_foreign).then_some(rows)
    }

    fn likeliest_letter(&self, effort: &Effort) -> Option<char> {
        let board = self.board();
        let (mut parts, mut start) = (Vec::new(), 0);
        for word in board.split(|&shown| !is_letter_spot(shown)) {
            if word.contains(&BLANK) {
                let listed = self.words.likelihoods(word.len()).into_iter().map(|listed| (listed.word, listed.weight));
                let fitting = listed.filter(|(word, _)| self.allows(word, &board, start)).collect();
                parts.push(Part { board: word, fitting });
            }
            start += word.len() + 1;
        }
        let settled: Vec<char> = self.facts.iter().flat_map(Fact::settles).copied().collect();
        if let Some(rows) = self.foreign_keyboard().filter(|_| !parts.is_empty()) {
            // For want of words, go by the keyboard, whose middle tends to hold the common letters.
            let keys = rows.iter().flat_map(|row| {
                row.chars().enumerate().map(|(column, key)| ((2 * column).abs_diff(row.chars().count()), key))
            });
            return keys.filter(|(_, key)| !settled.contains(key)).min().map(|(_, key)| key);
        }
        guesser::best_letter(&self.words, &parts, &settled, self.misses_left(), &effort.monitor)
            .map(|(letter, _)| letter)
    }
}
