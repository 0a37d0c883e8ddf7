//! Where a game meets the search: the perfect host's look ahead, advice, and hindsight.

use std::collections::BTreeSet;

use super::search::forced_misses;
use super::{Game, Host, Opponent, Position, Solution, mask_word};
use crate::{Effort, Group};

/// Notes on each group the misses that it forces, counting no further than `misses_left`.
pub(super) fn look_ahead(groups: &mut [Group], old_hint: &str, misses_left: usize) {
    let miss = |group: &Group| usize::from(group.reply == old_hint);
    let words: Vec<Vec<&str>> = groups.iter().map(|group| group.words().collect()).collect();
    let questions: Vec<_> =
        groups.iter().zip(&words).map(|(group, words)| (&words[..], misses_left - miss(group))).collect();
    let answers = forced_misses(&questions, Opponent::Perfect, &Effort::quick());
    for (group, forced) in groups.iter_mut().zip(answers) {
        group.forces = Some(miss(group) + forced.misses());
        group.proven = forced.is_proven();
    }
}

/// One guess of a game, looked back on.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The letter guessed.
    pub letter: char,
    /// The hint after it.
    pub hint: String,
    /// The words that still fitted after it.
    pub words_left: Vec<String>,
    /// Whether the player could force a win just before it; `None` if the search could not tell.
    pub could_win: Option<bool>,
    /// On the last step where the player could force a win, a letter that does so.
    pub winning_letter: Option<char>,
}

impl Game {
    /// The best next letter, from what the player can see.
    pub fn advise(&self, effort: &Effort) -> Solution {
        let guessed = self.guessed().iter().copied().collect();
        Position::from_candidates(self.candidates.clone(), guessed).advise(self.opponent(), self.misses_left(), effort)
    }

    /// How the host dodged each guess so far, and where the player could have forced a win.
    pub fn hindsight(&self, effort: &Effort) -> Vec<Step> {
        let guessed_by = |turn: usize| self.guessed()[..turn].iter().copied().collect::<BTreeSet<char>>();
        let hint_at = |turn| mask_word(self.hint(), &guessed_by(turn));
        let left_at = |turn: usize| {
            self.misses_left() + self.guessed()[turn..].iter().filter(|&&letter| !self.hint().contains(letter)).count()
        };
        let turns = self.guessed().len();
        let mut fitting = vec![self.words.of_length(self.hint().chars().count())];
        for turn in 1..=turns {
            let (guessed, hint) = (guessed_by(turn), hint_at(turn));
            fitting.push(fitting[turn - 1].iter().copied().filter(|word| mask_word(word, &guessed) == hint).collect());
        }
        let owned = |turn: usize| fitting[turn].iter().map(|&word| word.to_owned()).collect();

        let questions: Vec<_> = (0..turns).map(|turn| (&fitting[turn][..], left_at(turn))).collect();
        let mut steps: Vec<Step> = forced_misses(&questions, self.opponent(), effort)
            .into_iter()
            .enumerate()
            .map(|(turn, forced)| Step {
                letter: self.guessed()[turn],
                hint: hint_at(turn + 1),
                words_left: owned(turn + 1),
                could_win: if forced.misses() >= left_at(turn) {
                    Some(false)
                } else {
                    forced.is_proven().then_some(true)
                },
                winning_letter: None,
            })
            .collect();
        if let Some(turn) = steps.iter().rposition(|step| step.could_win == Some(true)) {
            let position = Position::from_candidates(owned(turn), guessed_by(turn));
            steps[turn].winning_letter = position.advise(self.opponent(), left_at(turn), effort).letter();
        }
        steps
    }

    /// An honest host may hold the worst word, which is as bad as a perfect host.
    fn opponent(&self) -> Opponent {
        if self.host == Host::Greedy { Opponent::Greedy } else { Opponent::Perfect }
    }
}
