//! Looking back on a game. Like advice, it uses only what the player could see at each guess.

use std::collections::BTreeSet;

use super::fact::Fact;
use super::{Game, Host, HostWords};
use crate::Effort;
use crate::hangman::brief::mask_word;
use crate::hangman::rules::BLANK;
use crate::hangman::search::{self, Purpose, SearchRequest, Solution};
use crate::hangman::solver::Position;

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
    /// How many of the `words_left` the host could still claim. At a level, it held only a share of them.
    pub words_held: usize,
    /// If the guess cost a cheating host any words: one of those, and one that it kept. The second is the first of its
    /// next slip, so the slips of a game lead from word to word and end on the one that it showed.
    pub slip: Option<(String, String)>,
    /// Whether the player took a nudge just before it. That too may have cost the host words, or made the win sure.
    pub follows_a_nudge: bool,
}

/// What the player knew at one moment of the game.
#[derive(Clone)]
struct PlayerView<'a> {
    /// The listed words that fitted.
    fitting: Vec<&'a str>,
    guessed: BTreeSet<char>,
    misses_left: usize,
}

/// One guess, with what the player knew just before making it.
struct PastGuess<'a> {
    before: PlayerView<'a>,
    step: Step,
}

impl Game {
    /// How the host dodged each guess so far, and where the player could have forced a win. A game on another
    /// player's secret has no steps.
    pub fn hindsight(&self, effort: &Effort) -> Vec<Step> {
        if self.host_words == HostWords::PlayerSecret {
            return Vec::new();
        }
        let mut guesses = self.replay();

        let requests: Vec<SearchRequest> = guesses.iter().map(|guess| guess.before.search_request()).collect();
        let solutions = search::solve_all(&requests, self.opponent(), effort);
        for (guess, solution) in guesses.iter_mut().zip(solutions) {
            guess.step.could_win = guess.before.could_win(solution);
        }

        if let Some(last_chance) = guesses.iter_mut().rfind(|guess| guess.step.could_win == Some(true)) {
            let before = &last_chance.before;
            let position = Position::from_candidates(&before.fitting, before.guessed.clone());
            last_chance.step.winning_letter = position.advise(self.opponent(), before.misses_left, effort).letter();
        }
        if self.host != Host::Honest {
            self.trace_slips(&mut guesses);
        }
        guesses.into_iter().map(|guess| guess.step).collect()
    }

    /// Works back from the last word, since each slip leads to the word that a later guess took away.
    fn trace_slips(&self, guesses: &mut [PastGuess]) {
        let mut later_word = self.secret.as_ref().unwrap_or(&self.candidates[0]).clone();
        for PastGuess { before, step } in guesses.iter_mut().rev() {
            let is_dropped = |word: &&str| step.words_left.binary_search_by(|left| left.as_str().cmp(word)).is_err();
            let dropped: Vec<&str> =
                before.fitting.iter().copied().filter(is_dropped).filter(|word| self.was_dealt(word)).collect();
            // The middle one, so that the story is not all about words that begin with a.
            if let Some(&middle) = dropped.get(dropped.len() / 2) {
                let word = self.words.word_to_show(middle, dropped.iter().copied());
                step.slip = Some((word.to_owned(), std::mem::replace(&mut later_word, word.to_owned())));
            }
        }
    }

    fn was_dealt(&self, word: &str) -> bool {
        self.dealt.is_empty() || self.dealt.binary_search_by(|dealt| dealt.as_str().cmp(word)).is_ok()
    }

    /// Goes through the game again from the start. The steps do not yet say where the player could have won.
    fn replay(&self) -> Vec<PastGuess<'_>> {
        let board = self.board();
        let mut view = PlayerView {
            fitting: self.words.of_length(board.len()),
            guessed: BTreeSet::new(),
            misses_left: self.misses() + self.misses_left(),
        };
        let mut guesses = Vec::new();
        for (turn, fact) in self.facts.iter().enumerate() {
            let before = view.clone();
            view.learn(fact, &board);

            let (letter, word) = match fact {
                Fact::Letter(letter) => (*letter, None),
                Fact::RightWord(word) | Fact::WrongWord(word) => {
                    (word.chars().next().unwrap_or(BLANK), Some(word.clone()))
                }
                Fact::Nudge(_) => continue,
            };
            let hint = match fact {
                Fact::RightWord(word) => word.clone(),
                // An earlier hint is the latest one, with the letters guessed since then hidden again.
                _ => mask_word(self.hint(), &view.guessed),
            };
            let words_left = view.fitting.iter().map(|&word| word.to_owned()).collect();
            let words_held = view.fitting.iter().filter(|word| self.was_dealt(word)).count();
            let follows_a_nudge = matches!(self.facts[..turn].last(), Some(Fact::Nudge(_)));
            let step = Step {
                letter,
                word,
                hint,
                words_left,
                could_win: None,
                winning_letter: None,
                words_held,
                slip: None,
                follows_a_nudge,
            };
            guesses.push(PastGuess { before, step });
        }
        guesses
    }
}

impl<'a> PlayerView<'a> {
    /// Moves on past one `fact` of a game whose latest board is `board`.
    fn learn(&mut self, fact: &Fact, board: &[char]) {
        self.fitting.retain(|word| fact.allows(word, board, 0));
        if let Fact::Letter(letter) = fact {
            self.guessed.insert(*letter);
        }
        if fact.is_miss(board) {
            self.misses_left -= 1;
        }
    }

    /// Asks how many misses the host could force from here. Any beyond those that lose the game do not matter.
    fn search_request(&self) -> SearchRequest<'a> {
        SearchRequest { words: self.fitting.clone(), purpose: Purpose::ValueUpTo(self.misses_left) }
    }

    /// Whether the player could force a win, going by the `solution` to [`search_request`](Self::search_request).
    fn could_win(&self, solution: Solution) -> Option<bool> {
        // Even an unproven figure is a lower bound, so it is enough to show a loss.
        if solution.misses() >= self.misses_left {
            Some(false)
        } else if solution.is_proven() {
            Some(true)
        } else {
            None
        }
    }
}
