//! The questions that a position answers.

use super::{Outcome, Position, Solution, SolveError};
use crate::Effort;
use crate::search::Meter;
use crate::wordle::Clue;
use crate::wordle::search::{Goal, QUICK};
use crate::words::{Familiarity, normalize};

/// The best guess and three runners-up.
const USUAL_PLACES: usize = 4;

/// A ranking gets the usual budget for each so many places.
const PLACES_PER_BUDGET: usize = 4;

/// A question for [`Position::answer`]. The default asks for the least total.
///
/// ```
/// use weasel_words::wordle::{Position, Query, Rules};
/// use weasel_words::{Effort, words::WordList};
///
/// let secrets: WordList = ["fight", "light", "might", "night", "sight"].into_iter().collect();
/// let position = Position::new(&["films"].into_iter().collect(), &secrets, Rules::default(), &[])?;
/// let ranking = position.answer(&Query::default().top(2), &Effort::exact())?;
/// let runner_up = &ranking.next_best()[0];
/// assert_eq!((ranking.guess(), runner_up.guess(), runner_up.total()), ("films", "fight", 13));
/// let opening = position.answer(&Query::default().first(["fight", "light"]), &Effort::exact())?;
/// assert_eq!(opening.total(), Some(15));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Query {
    opening: Vec<String>,
    top: Option<usize>,
    extends_opening: bool,
    minimises_worst: bool,
    allows_overrun: bool,
    compares_with_best: bool,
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

    /// Like [`top`](Self::top), but after any [`first`](Self::first) words it ranks the word to play next, also whatever
    /// the replies. That word is then the solution's [`guess`](Solution::guess).
    #[must_use]
    pub fn top_after_first(self, count: usize) -> Self {
        Self { extends_opening: true, ..self.top(count) }
    }

    /// Where a limited search finds no strategy that always wins in time, takes the best that it finds with more
    /// attempts. [`Solution::is_in_time`] tells. This may triple the work.
    #[must_use]
    pub fn allow_overrun(self) -> Self {
        Self { allows_overrun: true, ..self }
    }

    /// With [`first`](Self::first) words, also looks for the best first guess, for [`Solution::best_found`]. That doubles
    /// the work. An exact search does without, since it would have to prove every other guess, and so does one for the
    /// least worst case.
    #[must_use]
    pub fn compare_with_best(self) -> Self {
        Self { compares_with_best: true, ..self }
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

    /// Like [`solve`](Self::solve), for any [`Query`]. The guess is a slur or an obscenity only if no other was as good.
    ///
    /// # Errors
    /// When the game is over, or could refuse a word of the opening.
    pub fn answer(&self, query: &Query, effort: &Effort) -> Result<Solution, SolveError> {
        let attempts = self.attempts_left()?;
        let opening: Vec<&str> = query.opening.iter().map(String::as_str).collect();
        self.check_opening(&opening)?;

        let extends_opening = query.extends_opening && !opening.is_empty();
        if extends_opening {
            self.check_that_a_word_can_follow(&opening, attempts)?;
        }
        let goal = Goal {
            extends_opening,
            places: query.top.unwrap_or(USUAL_PLACES),
            ranks_every_guess: query.top.is_some(),
            wants_short_worst_case: true,
            insists_on_a_strategy: effort.is_quick() && !query.allows_overrun && !query.minimises_worst,
            ..Goal::BEST
        };
        let mut solution = self.search_as_asked(query, &opening, goal, attempts, effort);
        if !self.may_name(solution.guess()) && !opening.contains(&solution.guess()) {
            let polite = self.guessing_only(|familiarity| familiarity != Familiarity::Offensive);
            let other = polite.search_as_asked(query, &opening, goal, attempts, effort);
            if !query.minimises_worst || other.worst() <= solution.worst() {
                solution = solution.or_as_good(other);
            }
        }
        if query.top.is_none() {
            solution.retain_runners_up(|word| self.may_name(word));
        }

        let has_a_rival =
            !opening.is_empty() && !extends_opening && solution.is_in_time() && solution.expected().is_some();
        if query.compares_with_best && !query.minimises_worst && has_a_rival && effort.meter(QUICK).is_limited() {
            let rival = self.search_as_asked(query, &[], Goal::BEST, attempts, effort);
            return Ok(solution.compared_with(&rival));
        }
        Ok(solution)
    }

    fn search_as_asked(
        &self,
        query: &Query,
        opening: &[&str],
        goal: Goal,
        attempts: Option<usize>,
        effort: &Effort,
    ) -> Solution {
        let search_with = |attempts| {
            // The budget grows with a ranking, which has no more places than there are words.
            let places = goal.places.min(self.vocabulary.len());
            let meter = effort.meter(QUICK * places.div_ceil(PLACES_PER_BUDGET) as u64);
            let search = |goal, attempts| self.search_for(opening, goal, attempts, effort.threads, &meter);
            if query.minimises_worst {
                least_worst_case(search, goal, attempts, &meter)
            } else {
                search(goal, attempts)
            }
        };
        let solution = search_with(attempts);
        let Some(attempts) = attempts.filter(|_| query.allows_overrun && solution.outcome() == Outcome::NotFound)
        else {
            return solution;
        };
        let mut with_more_attempts = [Some(attempts + 1), None].into_iter().map(search_with);
        let found = with_more_attempts.find(|found| found.outcome() == Outcome::Found);
        found.map_or(solution, |found| found.past_the_limit_of(attempts))
    }

    fn check_that_a_word_can_follow(&self, opening: &[&str], attempts: Option<usize>) -> Result<(), SolveError> {
        if attempts.is_some_and(|attempts| attempts <= opening.len()) {
            return Err(SolveError::NoAttempts);
        }
        let may_follow = self.may_follow(opening);
        if self.legal_guesses().any(may_follow) { Ok(()) } else { Err(SolveError::NoWordCanFollow) }
    }

    /// Refuses an opening that the game could refuse, whichever candidate is the secret.
    pub(crate) fn check_opening(&self, opening: &[&str]) -> Result<(), SolveError> {
        for (turn, &word) in opening.iter().enumerate() {
            if self.vocabulary.index_of(word).is_none() {
                return Err(SolveError::NotAccepted(word.to_owned()));
            }
            if let Some(breach) = self.breach(word) {
                return Err(SolveError::HardMode(breach.to_string()));
            }
            if self.rules.hard {
                self.check_follows_every_reply(word, &opening[..turn])?;
            }
        }
        Ok(())
    }

    /// Checks that hard mode allows `word` after any replies to the `earlier` guesses.
    fn check_follows_every_reply(&self, word: &str, earlier: &[&str]) -> Result<(), SolveError> {
        let scoring = self.rules.scoring;
        for secret in self.candidates().filter(|secret| !earlier.contains(secret)) {
            for guess in earlier {
                let clue = Clue::new(guess, secret, scoring);
                if let Some(breach) = clue.breach(word, scoring) {
                    return Err(SolveError::HardMode(format!("{word} cannot follow {clue}, since {breach}")));
                }
            }
        }
        Ok(())
    }
}

/// Asks for ever shorter strategies until there is none, and then for the best of the shortest.
fn least_worst_case<'a>(
    search: impl Fn(Goal<'a>, Option<usize>) -> Solution,
    goal: Goal<'a>,
    attempts: Option<usize>,
    meter: &Meter,
) -> Solution {
    let any_strategy = |attempts| {
        let first_strategy = Goal { takes_any_strategy: true, wants_short_worst_case: true, ..Goal::BEST };
        // An extended opening must choose among the same words as the ranking will.
        let is_extended = goal.extends_opening;
        search(Goal { extends_opening: is_extended, ranks_every_guess: is_extended, ..first_strategy }, attempts)
    };
    let mut shortest = any_strategy(attempts);
    let Some(mut worst) = shortest.worst() else { return shortest };
    let mut is_worst_proven = true;
    while worst > 1 {
        let shorter = meter.lend(meter.share(2), |_| any_strategy(Some(worst - 1)));
        let Some(shorter_worst) = shorter.worst() else {
            is_worst_proven = shorter.outcome() == Outcome::Impossible;
            break;
        };
        shortest = shorter;
        worst = shorter_worst;
    }

    let best = search(goal, Some(worst));
    if best.is_proven() && is_worst_proven {
        return best;
    }
    // The budget may have ended before the last search caught up with the strategy that was already known.
    let has_caught_up = best.expected().is_some() && best.expected() <= shortest.expected();
    if has_caught_up { best.unproven() } else { shortest.unproven() }
}
