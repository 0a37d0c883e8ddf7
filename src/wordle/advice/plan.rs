//! Choosing the next guess within a budget, even where no strategy is sure to win.

use crate::Effort;
use crate::search::Meter;
use crate::wordle::search::{BRIEF, Goal, QUICK};
use crate::wordle::{Outcome, Position, Solution};

/// The search without a limit on attempts gets at least this much work, however little is left.
const MIN_FALLBACK_BUDGET: u64 = BRIEF / 8;

/// The same for the search that replaces an offensive guess.
const MIN_RETRY_BUDGET: u64 = BRIEF / 3;

/// A guess to make next.
///
/// ```
/// use weasel_words::wordle::{Position, Rules};
/// use weasel_words::{Effort, words::WordList};
///
/// let words: WordList = ["crane", "crate"].into_iter().collect();
/// let advice = Position::new(&words, &words, Rules::default(), &[])?.advise(&Effort::brief()).unwrap();
/// assert_eq!((advice.guess(), advice.expected_guesses()), ("crane", Some(1.5)));
/// # Ok::<(), weasel_words::wordle::PositionError>(())
/// ```
#[derive(Debug, Clone)]
pub struct Advice {
    guess: String,
    everyday: Option<String>,
    expected_guesses: Option<f64>,
    outcome: Outcome,
    proven: bool,
}

impl Advice {
    /// Whether the guess is sure to win within the attempts, no guess is, or neither is known.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The word to play.
    pub fn guess(&self) -> &str {
        &self.guess
    }

    /// A good familiar word, where the guess is one that few people know. Only
    /// [`Game::advise`](crate::wordle::Game::advise) looks for it.
    pub fn everyday(&self) -> Option<&str> {
        self.everyday.as_deref()
    }

    /// The average number of guesses still to make, this one included, if a whole strategy was found.
    pub fn expected_guesses(&self) -> Option<f64> {
        self.expected_guesses
    }

    /// Whether the guess is sure to win in time, and no such guess is better on average, offensive words aside.
    pub fn is_proven(&self) -> bool {
        self.proven
    }

    pub(in crate::wordle) fn with_everyday(self, everyday: Option<String>) -> Self {
        Self { everyday, ..self }
    }
}

impl Position {
    /// A legal guess to make next, or `None` when the game is over. It is no slur or obscenity while another word fits.
    ///
    /// Where no strategy is sure to win in time, this is a candidate on the last attempt, the guess that makes most
    /// groups on the one before, and otherwise the best guess for a game without a limit.
    pub fn advise(&self, effort: &Effort) -> Option<Advice> {
        let attempts = self.attempts_left().ok()?;
        let plan = best_plan(std::slice::from_ref(self), attempts, effort.threads, &effort.meter(QUICK));
        Some(Advice {
            guess: plan.solution.guess().to_owned(),
            everyday: None,
            expected_guesses: plan.solution.expected(),
            outcome: plan.outcome,
            proven: plan.attempts == attempts && plan.solution.is_proven() && plan.outcome == Outcome::Found,
        })
    }
}

/// The strategy behind a piece of advice, and the question that it answers.
pub struct Plan {
    pub position: Position,
    /// The limit that the search kept to. `None` if there was none, or if it had to be dropped.
    pub attempts: Option<usize>,
    pub solution: Solution,
    /// Whether the strategy wins within the attempts that are really left.
    pub outcome: Outcome,
}

/// The best strategy for the first of `positions` that can be won within `attempts`. If none can, it is the best
/// strategy for the first of them without a limit.
///
/// `positions` are one point of a game, with fewer and fewer of its candidates. There is at least one.
pub fn best_plan(positions: &[Position], attempts: Option<usize>, threads: usize, meter: &Meter) -> Plan {
    let plan = plan_with_any_first_guess(positions, attempts, threads, meter);
    if positions[0].may_name(plan.solution.guess()) {
        return plan;
    }
    // This is rare, and a search that leaves words out is slower, so it is not done from the start.
    let inoffensive: Vec<Position> = positions.iter().map(Position::guessing_inoffensive_words).collect();
    meter.top_up(MIN_RETRY_BUDGET);
    plan_with_any_first_guess(&inoffensive, attempts, threads, meter)
}

fn plan_with_any_first_guess(positions: &[Position], attempts: Option<usize>, threads: usize, meter: &Meter) -> Plan {
    let search = |position: &Position, attempts, budget| {
        let solution = meter.lend(budget, |meter| position.search_for(&[], Goal::BEST, attempts, threads, meter));
        Plan { position: position.clone(), attempts, outcome: solution.outcome(), solution }
    };
    // With two attempts or fewer, a search that fails still names the guess that most often wins.
    let can_fall_back = attempts.is_some_and(|attempts| attempts > 2);
    if !can_fall_back {
        return search(&positions[0], attempts, meter.left());
    }

    let mut outcome = Outcome::NotFound;
    for position in positions {
        let plan = search(position, attempts, meter.fraction(3, 4));
        if plan.outcome == Outcome::Found || meter.monitor().is_stopped() {
            return plan;
        }
        outcome = plan.outcome;
    }

    meter.top_up(MIN_FALLBACK_BUDGET);
    let unlimited = search(&positions[0], None, meter.left());
    let is_in_time_anyway = unlimited.solution.worst().is_some_and(|worst| Some(worst) <= attempts);
    Plan { outcome: if is_in_time_anyway { Outcome::Found } else { outcome }, ..unlimited }
}
