//! Listing the first guesses that a search may try, most promising first.

use crate::wordle::search::Goal;
use crate::wordle::search::lower_bounds::scan::{RatedGuess, rate_words};
use crate::wordle::search::lower_bounds::shortlist::shortlist;
use crate::wordle::search::positions::{GuessIndex, Node, Partition, ReplyCode, Total, WordId};

/// Before there is any strategy, at most this many replies are looked at to rate the openers.
const MAX_REPLIES_TO_RATE: u64 = 100_000_000;

/// And no more than one for each so many units of the budget, where a reply is one byte.
const BUDGET_PER_RATED_REPLY: usize = 12;

/// Where not every opener can be rated, the shortlist has at least this many,
const MIN_SHORTLIST: usize = 16;
/// and at most this many.
const MAX_SHORTLIST: usize = 2048;

/// A way to start: one guess, or several that are played whatever the replies.
pub struct Opener {
    pub words: Vec<WordId>,
    /// The index of its only word in the subproblem, if that has it.
    pub index: Option<GuessIndex>,
    pub lower_bound: Total,
}

impl Opener {
    /// The word in which it differs from the other openers.
    pub fn chosen_word(&self) -> WordId {
        self.words[self.words.len() - 1]
    }
}

/// The ways to start. There is always at least one.
pub struct Openers {
    pub list: Vec<Opener>,
    /// Whether the list has every opener that could matter. A proof needs that.
    pub is_complete: bool,
}

impl Openers {
    /// As many as the budget can afford to rate.
    pub fn affordable<R: ReplyCode>(node: Node<R>, goal: Goal) -> Self {
        let budget_per_reply = BUDGET_PER_RATED_REPLY * size_of::<R>().pow(2);
        let replies = node.context().meter.share(budget_per_reply).min(MAX_REPLIES_TO_RATE);
        Self::at_most(replies as usize / node.size(), node, goal)
    }

    /// Adds the openers that were left out at first. Those already listed keep their places.
    pub fn complete<R: ReplyCode>(&mut self, node: Node<R>, goal: Goal) {
        if self.is_complete {
            return;
        }
        let mut is_listed = vec![false; node.context().lexicon.word_count()];
        for opener in &self.list {
            is_listed[opener.chosen_word() as usize] = true;
        }
        let all = Self::at_most(usize::MAX, node, goal);
        self.list.extend(all.list.into_iter().filter(|opener| !is_listed[opener.chosen_word() as usize]));
        self.is_complete = all.is_complete;
    }

    fn only(words: &[WordId]) -> Self {
        Self { list: vec![Opener { words: words.to_vec(), index: None, lower_bound: 0 }], is_complete: true }
    }

    fn at_most<R: ReplyCode>(affordable: usize, node: Node<R>, goal: Goal) -> Self {
        let subproblem = node.subproblem;
        let heaviest_candidate = subproblem.word(0);

        // 1. There may be no choice to make.
        if goal.extends_opening {
            return Self::extending(goal.opening, affordable, node, goal.first_guesses.unwrap_or(&subproblem.guesses));
        }
        if !goal.opening.is_empty() {
            return Self::only(&goal.opening[..goal.opening.len().min(node.attempts as usize)]);
        }
        if node.attempts == 1 || (node.size() == 1 && !goal.ranks_every_guess) {
            // Candidates come first in the lexicon, heaviest first.
            let heaviest_allowed = goal.first_guesses.and_then(|words| words.iter().min().copied());
            let allowed_candidate = heaviest_allowed.filter(|&word| (word as usize) < node.size());
            return Self::only(&[allowed_candidate.unwrap_or(heaviest_candidate)]);
        }

        // 2. Rate the words, and drop those that tell nothing.
        let words = goal.first_guesses.unwrap_or(&subproblem.guesses);
        let mut rated = rate_words(node, words, count_to_rate(words.len(), affordable));
        let is_complete = rated.len() == words.len();
        if !goal.ranks_every_guess {
            let bound_of_a_wasted_guess = node.weight + node.ideal_total();
            rated.retain(|rated| rated.lower_bound < bound_of_a_wasted_guess);
        }
        if rated.is_empty() {
            return match goal.first_guesses {
                Some(_) => Self::at_most(affordable, node, Goal { first_guesses: None, ..goal }),
                None => Self { is_complete: false, ..Self::only(&[heaviest_candidate]) },
            };
        }

        // 3. With two attempts there may be no sure win, and then the first opener is the advice. So put first the one
        //    that wins most often, which is the one whose duplicates weigh least.
        if node.attempts == 2 {
            let won_at_once = |word: WordId| if (word as usize) < node.size() { subproblem.weight(word) } else { 0 };
            rated.sort_by_key(|rated| rated.lower_bound + won_at_once(words[rated.guess as usize]));
        }

        let mut index_by_word = vec![None; node.context().lexicon.word_count()];
        for (index, &word) in (0..).zip(&subproblem.guesses) {
            index_by_word[word as usize] = Some(index);
        }
        let list = rated.iter().map(|rated| {
            let word = words[rated.guess as usize];
            Opener { words: vec![word], index: index_by_word[word as usize], lower_bound: rated.lower_bound }
        });
        Self { list: list.collect(), is_complete }
    }

    /// The `opening` followed by each of `words`, which are rated on all the groups that the opening leaves. The node has
    /// an attempt for each word of such an opener.
    fn extending<R: ReplyCode>(opening: &[WordId], affordable: usize, node: Node<R>, words: &[WordId]) -> Self {
        let places =
            shortlist(&node.context().lexicon, &node.candidate_words(), words, count_to_rate(words.len(), affordable));
        let mut rated: Vec<(u64, WordId)> = places.iter().map(|&place| (0, words[place])).collect();
        let shortlisted: Vec<WordId> = rated.iter().map(|&(_, word)| word).collect();
        let partition = Partition::by_words(node, opening);
        for group in 0..partition.group_count() {
            let on_group = rate_words(partition.child(node, group), &shortlisted, shortlisted.len());
            // Where the budget has ended, a rating of only some words would count against them.
            if on_group.len() < shortlisted.len() {
                break;
            }
            for RatedGuess { guess: place, rating, .. } in on_group {
                rated[place as usize].0 = rated[place as usize].0.saturating_add(rating);
            }
        }
        rated.sort_unstable();
        let as_opener =
            |&(_, word): &(u64, WordId)| Opener { words: [opening, &[word]].concat(), index: None, lower_bound: 0 };
        Self { list: rated.iter().map(as_opener).collect(), is_complete: rated.len() == words.len() }
    }
}

fn count_to_rate(words: usize, affordable: usize) -> usize {
    if words <= affordable { words } else { affordable.clamp(MIN_SHORTLIST, MAX_SHORTLIST) }
}
