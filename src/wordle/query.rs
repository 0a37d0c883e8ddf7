//! The questions that a position answers.

use super::search::{Goal, QUICK};
use super::{Advice, Outcome, Position, Solution, SolveError};
use crate::Effort;
use crate::search::Meter;
use crate::words::normalize;

/// The best guess and three runners-up.
const PLACES: usize = 4;

/// A question for [`Position::answer`]. The default asks for the least total.
///
/// ```
/// use weasel_words::wordle::{Position, Query, Rules};
/// use weasel_words::{Effort, words::WordList};
///
/// let secrets: WordList = ["fight", "light", "might", "night", "sight"].into_iter().collect();
/// let position = Position::new(&["films"].into_iter().collect(), &secrets, Rules::default(), &[])?;
/// let ranking = position.answer(&Query::default().top(2), &Effort::exact())?;
/// assert_eq!((ranking.guess(), ranking.runners_up().next()), ("films", Some(("fight", 13))));
/// let opening = position.answer(&Query::default().first(["fight", "light"]), &Effort::exact())?;
/// assert_eq!(opening.total(), Some(15));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Query {
    opening: Vec<String>,
    top: Option<usize>,
    minimises_worst: bool,
}

impl Query {
    /// Plays these words in turn, whatever the replies, until one wins.
    #[must_use]
    pub fn first(self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { opening: words.into_iter().map(|word| normalize(word.as_ref()).into_owned()).collect(), ..self }
    }

    /// Ranks this many of all the legal guesses, at least one: the solution's own, then its runners-up. Guesses that
    /// have no strategy are left out, and a fixed [`first`](Self::first) guess has no rivals.
    #[must_use]
    pub fn top(self, count: usize) -> Self {
        Self { top: Some(count.max(1)), ..self }
    }

    /// Finds the least worst case, and then the least total within it.
    #[must_use]
    pub fn minimise_worst(self) -> Self {
        Self { minimises_worst: true, ..self }
    }
}

impl Position {
    /// Looks for the strategy with the fewest guesses in all, among those that always win within the attempts.
    ///
    /// # Errors
    /// When the game is over.
    pub fn solve(&self, effort: &Effort) -> Result<Solution, SolveError> {
        self.answer(&Query::default(), effort)
    }

    /// Like [`solve`](Self::solve), with `word` as the next guess.
    ///
    /// # Errors
    /// When the game is over, or would refuse `word`.
    pub fn solve_with_first(&self, word: &str, effort: &Effort) -> Result<Solution, SolveError> {
        self.answer(&Query::default().first([word]), effort)
    }

    /// Like [`solve`](Self::solve), for any [`Query`].
    ///
    /// # Errors
    /// When the game is over, or could refuse a word of the opening.
    pub fn answer(&self, query: &Query, effort: &Effort) -> Result<Solution, SolveError> {
        let (attempts, meter) = (self.attempts_left()?, effort.meter(QUICK));
        let opening: Vec<&str> = query.opening.iter().map(String::as_str).collect();
        self.check_opening(&opening)?;
        let search = |goal, attempts| self.search_for(&opening, goal, attempts, effort.threads, &meter);
        let (places, ranks_all) = (query.top.unwrap_or(PLACES), query.top.is_some());
        let goal = Goal { places, ranks_all, wants_short_tree: true, ..Goal::BEST };
        Ok(if query.minimises_worst { least_worst(search, goal, attempts, &meter) } else { search(goal, attempts) })
    }

    /// A legal guess to make next, or `None` when the game is over.
    ///
    /// Where no strategy is sure to win in time, this is a candidate on the last attempt, the guess that makes most
    /// groups on the one before, and otherwise the best guess for a game without a limit.
    pub fn advise(&self, effort: &Effort) -> Option<Advice> {
        let (attempts, meter) = (self.attempts_left().ok()?, effort.meter(QUICK));
        let can_fall_back = attempts.is_some_and(|attempts| attempts > 2);
        let search = |attempts| self.search_for(&[], Goal::BEST, attempts, effort.threads, &meter);
        let kept = if can_fall_back && meter.is_limited() { meter.share(4) } else { 0 };
        let in_time = meter.lend(meter.left() - kept, |_| search(attempts));
        let outcome = in_time.outcome();
        if outcome == Outcome::Found || !can_fall_back || effort.monitor.is_stopped() {
            return Some(Advice::new(in_time, outcome));
        }
        let unhurried = search(None).unproven();
        let is_in_time = unhurried.worst().is_some_and(|worst| Some(worst) <= attempts);
        Some(Advice::new(unhurried, if is_in_time { Outcome::Found } else { outcome }))
    }
}

/// Asks for ever shorter strategies until there is none, and then for the best of the shortest.
fn least_worst<'a>(
    search: impl Fn(Goal<'a>, Option<usize>) -> Solution,
    goal: Goal<'a>,
    attempts: Option<usize>,
    meter: &Meter,
) -> Solution {
    let any = |attempts| search(Goal { takes_any: true, wants_short_tree: true, ..Goal::BEST }, attempts);
    let mut shortest = any(attempts);
    let Some(mut worst) = shortest.worst() else { return shortest };
    let mut is_least = true;
    while worst > 1 {
        let shorter = meter.lend(meter.share(2), |_| any(Some(worst - 1)));
        let Some(fewer) = shorter.worst() else {
            is_least = shorter.outcome() == Outcome::Impossible;
            break;
        };
        (shortest, worst) = (shorter, fewer);
    }
    match search(goal, Some(worst)) {
        best if best.is_proven() && is_least => best,
        best if best.expected().is_some_and(|mean| Some(mean) <= shortest.expected()) => best.unproven(),
        _ => shortest.unproven(),
    }
}
