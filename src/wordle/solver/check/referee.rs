//! Playing a strategy's lines one by one, and holding them to the rules and to each other.

use std::collections::{BTreeMap, HashMap};

use super::text::StrategyLine;
use super::{CheckedStrategy, StrategyError, StrategyFault};
use crate::wordle::{Clue, Mark, Position, Refusal};

pub struct Referee<'a> {
    position: &'a Position,
    /// The candidates that some line has found.
    found: HashMap<String, Win>,
    /// The decision tree that the lines so far make up. Its root is node 0.
    tree: Vec<TreeNode>,
}

struct Win {
    line_number: usize,
    guesses: usize,
}

/// What the strategy plays after one sequence of replies.
struct TreeNode {
    guess: String,
    /// The first line that got here.
    line_number: usize,
    /// The node that each reply to the guess leads to.
    children: HashMap<Vec<Mark>, usize>,
}

impl<'a> Referee<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, found: HashMap::new(), tree: Vec::new() }
    }

    pub fn replay(&mut self, line: &StrategyLine, line_number: usize) -> Result<(), StrategyError> {
        let mut clues = self.position.clues.clone();
        // A format with replies may start with the clues that the position already has.
        let skipped = if line.replies.starts_with(&clues) { clues.len() } else { 0 };
        let guesses = &line.guesses[skipped..];
        let Some(secret) = guesses.last() else {
            return Err(StrategyError::new(StrategyFault::Unreadable, "no guess follows the clues".to_owned()));
        };
        self.record_win(secret, Win { line_number, guesses: guesses.len() })
            .map_err(|error| self.as_a_lost_game(guesses).unwrap_or(error))?;

        let mut node = 0;
        for (turn, guess) in guesses.iter().enumerate() {
            let clue = Clue::new(guess, secret, self.position.rules.scoring);
            self.check_rules(&clue, secret, &clues, line.replies.get(skipped + turn))?;
            self.check_against_tree(node, guess, line_number)?;
            if turn + 1 == guesses.len() {
                break;
            }
            if clue.is_win() {
                return Err(StrategyError::new(
                    StrategyFault::PlaysOnAfterAWin,
                    format!("it plays on after {guess} has won"),
                ));
            }
            let next_free_node = self.tree.len();
            node = *self.tree[node].children.entry(clue.marks().to_vec()).or_insert(next_free_node);
            clues.push(clue);
        }
        Ok(())
    }

    /// A bot's log has a line for a game that it lost too. That line uses every attempt and ends in a wrong word, so it
    /// looks like a second line for that word, or like one for no secret. Another secret that gives its replies tells.
    fn as_a_lost_game(&self, guesses: &[String]) -> Option<StrategyError> {
        let Position { rules, clues, .. } = self.position;
        let (last, earlier) = guesses.split_last()?;
        let attempts = rules.attempts.filter(|&attempts| clues.len() + guesses.len() == attempts)?;
        let replies: Vec<Clue> = earlier.iter().map(|guess| Clue::new(guess, last, rules.scoring)).collect();
        let gives_those_replies = |secret: &&str| replies.iter().all(|reply| reply.fits(secret, rules.scoring));
        let lost = self.position.candidates().filter(|secret| secret != last).find(gives_those_replies)?;
        let reason = format!("the game for {lost} is lost: attempt {attempts} is {last}, and {lost} is never played");
        Some(StrategyError::new(StrategyFault::OutOfAttempts, reason))
    }

    fn record_win(&mut self, secret: &str, win: Win) -> Result<(), StrategyError> {
        if !self.position.is_candidate(secret) {
            let reason = format!("it ends in {secret}, which is not a possible secret");
            return Err(StrategyError::new(StrategyFault::NotASecret, reason));
        }
        if let Some(earlier) = self.found.insert(secret.to_owned(), win) {
            let reason = format!("it ends in {secret}, as line {} does", earlier.line_number);
            return Err(StrategyError::new(StrategyFault::RepeatedSecret, reason));
        }
        Ok(())
    }

    /// Checks one guess, which gets `clue` after the `earlier` ones. `stated` is the reply that the text gives for it.
    fn check_rules(
        &self,
        clue: &Clue,
        secret: &str,
        earlier: &[Clue],
        stated: Option<&Clue>,
    ) -> Result<(), StrategyError> {
        let rules = self.position.rules;
        let guess = clue.guess();
        if self.position.vocabulary.index_of(guess).is_none() {
            return Err(StrategyError::new(StrategyFault::NotAccepted, format!("{guess} is not an accepted guess")));
        }
        if let Some(breach) = rules.breach(guess, earlier) {
            let reason = format!("{guess} is refused. {}", Refusal::BreaksHardMode(breach));
            return Err(StrategyError::new(StrategyFault::BreaksHardMode, reason));
        }
        if let Some(stated) = stated
            && stated != clue
        {
            let reason = format!("it has {stated}, but the secret {secret} gives {clue}");
            return Err(StrategyError::new(StrategyFault::WrongReply, reason));
        }
        if let Some(attempts) = rules.attempts
            && earlier.len() >= attempts
        {
            let reason = format!("{secret} is not found by attempt {attempts}");
            return Err(StrategyError::new(StrategyFault::OutOfAttempts, reason));
        }
        Ok(())
    }

    /// Adds `node` to the tree if it is new, and otherwise checks that the same guess is played there.
    fn check_against_tree(&mut self, node: usize, guess: &str, line_number: usize) -> Result<(), StrategyError> {
        let Some(known) = self.tree.get(node) else {
            self.tree.push(TreeNode { guess: guess.to_owned(), line_number, children: HashMap::new() });
            return Ok(());
        };
        if known.guess == guess {
            return Ok(());
        }
        let TreeNode { guess: other_guess, line_number: other_line, .. } = known;
        let reason =
            format!("it peeks: knowing the same, it plays {guess} where line {other_line} plays {other_guess}");
        Err(StrategyError::new(StrategyFault::Peeks, reason))
    }

    pub fn finish(mut self) -> Result<CheckedStrategy, StrategyError> {
        let mut distribution = BTreeMap::new();
        let mut weighted_total = 0.0;
        for candidate in self.position.weighted_candidates() {
            let Some(win) = self.found.get(candidate.word) else { return Err(self.missed(candidate.word)) };
            *distribution.entry(win.guesses).or_default() += 1;
            weighted_total += candidate.weight * win.guesses as f64;
        }
        let expected = weighted_total / self.position.total_weight();
        Ok(CheckedStrategy { guess: self.tree.swap_remove(0).guess, distribution, expected })
    }

    fn missed(&self, secret: &str) -> StrategyError {
        let reason = match self.position.candidates.len() - self.found.len() - 1 {
            0 => format!("no line finds {secret}"),
            1 => format!("no line finds {secret}, nor 1 other word"),
            others => format!("no line finds {secret}, nor {others} other words"),
        };
        StrategyError::new(StrategyFault::MissedSecret, reason)
    }
}
