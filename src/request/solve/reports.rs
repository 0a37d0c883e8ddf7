//! What the Wordle solver reports. `docs/solving.md` explains each key.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::Effort;
use crate::wordle::{
    Advice, BoardsPosition, BoardsSolution, Clue, Outcome, Position, Scoring, ShortestWin, Solution, SolveError,
};
use crate::words::GameLists;

#[derive(Serialize)]
#[serde(untagged)]
pub enum WordleReport {
    Strategy(StrategyReport),
    ShortestWin(ShortestWinReport),
    Boards(BoardsReport),
}

/// The best strategy for one board.
#[derive(Default, Serialize)]
pub struct StrategyReport {
    pub candidates: usize,
    pub guess: Option<String>,
    #[serde(flatten)]
    pub figures: Figures,
    pub proven: bool,
    pub runners_up: Vec<RunnerUpReport>,
    /// Only there, as false, if the strategy can run out of attempts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub in_time: Option<bool>,
    #[serde(flatten)]
    pub comparison: Option<Comparison>,
    /// For each candidate, the guesses that end in it. The program takes this out, for its `--tree` file.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tree: Vec<Vec<String>>,
    /// Only from a table in which some openers have just a lower bound: the least of those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub others_at_least: Option<usize>,
    /// What follows each reply to the first guess, most words first. Only there if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replies: Option<Vec<ReplyReport>>,
    /// Why there is nothing to guess, if that is so.
    #[serde(skip)]
    pub game_over: Option<SolveError>,
}

/// The further guesses that a strategy takes. Without a strategy, each key is null.
#[derive(Default, Serialize)]
pub struct Figures {
    pub total: Option<usize>,
    pub worst: Option<usize>,
    pub expected: Option<f64>,
    pub distribution: Option<BTreeMap<usize, usize>>,
}

#[derive(Serialize)]
pub struct RunnerUpReport {
    pub guess: String,
    pub total: usize,
    pub expected: f64,
    pub proven: bool,
}

/// One reply to a strategy's first guess.
#[derive(Serialize)]
pub struct ReplyReport {
    pub marks: String,
    /// How many words give it.
    pub candidates: usize,
    /// The next guess. `None` after the win.
    pub guess: Option<String>,
    /// The guesses after the first, summed over those words.
    pub total: usize,
}

impl ReplyReport {
    pub fn all(solution: &Solution, scoring: Scoring, lists: &GameLists) -> Vec<Self> {
        let mut by_marks: BTreeMap<String, Self> = BTreeMap::new();
        for line in solution.tree() {
            let marks = Clue::new(&line[0], &line[line.len() - 1], scoring).marks_text();
            let guess = line.get(1).map(|guess| lists.spelling(guess));
            let reply = by_marks.entry(marks.clone()).or_insert(Self { marks, candidates: 0, guess, total: 0 });
            reply.candidates += 1;
            reply.total += line.len() - 1;
        }
        let mut replies: Vec<Self> = by_marks.into_values().collect();
        replies.sort_by_key(|reply| std::cmp::Reverse(reply.candidates));
        replies
    }
}

/// How the first words that were asked for compare with the best first guess that was found.
#[derive(Serialize)]
pub struct Comparison {
    pub best: String,
    /// In guesses on average.
    pub behind: f64,
}

impl StrategyReport {
    pub fn new(position: &Position, solution: &Solution, has_fixed_opening: bool, lists: &GameLists) -> Self {
        // Where no guess is sure to win, the player still needs the best one to make.
        let needs_advice = solution.outcome() == Outcome::Impossible && !has_fixed_opening;
        let advice = if needs_advice { position.advise(&Effort::brief()) } else { None };
        let runners_up = solution.next_best().iter().map(|other| RunnerUpReport {
            guess: lists.spelling(other.guess()),
            total: other.total(),
            expected: other.expected(),
            proven: other.is_proven(),
        });
        let comparison = solution.best_found().zip(solution.expected()).map(|(best, expected)| Comparison {
            best: lists.spelling(best.guess()),
            behind: expected - best.expected(),
        });
        Self {
            candidates: position.candidates().len(),
            guess: Some(lists.spelling(advice.as_ref().map_or(solution.guess(), Advice::guess))),
            figures: solution.expected().map(|mean| Figures::new(solution.distribution(), mean)).unwrap_or_default(),
            proven: solution.is_proven(),
            runners_up: runners_up.collect(),
            in_time: (!solution.is_in_time()).then_some(false),
            comparison,
            tree: solution.tree().map(|line| lists.spellings(line)).collect(),
            others_at_least: None,
            replies: None,
            game_over: None,
        }
    }

    /// A game that is won takes no more guesses, and one that is lost has no strategy.
    pub fn game_over(position: &Position, reason: SolveError) -> Self {
        let candidates = position.candidates().len();
        let figures = match reason {
            SolveError::Won => Figures::new(BTreeMap::from([(0, candidates)]), 0.0),
            _ => Figures::default(),
        };
        Self { candidates, figures, proven: true, game_over: Some(reason), ..Self::default() }
    }
}

impl Figures {
    pub fn new(distribution: BTreeMap<usize, usize>, expected: f64) -> Self {
        Self {
            total: Some(distribution.iter().map(|(guesses, words)| guesses * words).sum()),
            worst: Some(distribution.keys().max().copied().unwrap_or(0)),
            expected: Some(expected),
            distribution: Some(distribution),
        }
    }
}

/// The shortest win against the greedy host.
#[derive(Serialize)]
pub struct ShortestWinReport {
    candidates: usize,
    /// `None` if the shortest win found takes too many attempts.
    pub line: Option<Vec<String>>,
    pub proven: bool,
}

impl ShortestWinReport {
    pub fn new(position: &Position, win: &ShortestWin, lists: &GameLists) -> Self {
        let line = win.is_in_time().then(|| lists.spellings(win.line()));
        Self { candidates: position.candidates().len(), line, proven: win.is_proven() }
    }
}

/// The best guess for several boards.
#[derive(Serialize)]
pub struct BoardsReport {
    /// How many words fit each open board.
    boards: Vec<usize>,
    /// `None` when every board is won.
    pub guess: Option<String>,
    pub expected: Option<f64>,
    pub proven: bool,
}

impl BoardsReport {
    /// There is no `solution` only when every board is won.
    pub fn new(position: &BoardsPosition, solution: Option<&BoardsSolution>, lists: &GameLists) -> Self {
        Self {
            boards: position.candidate_counts(),
            guess: solution.map(|solution| lists.spelling(solution.guess())),
            expected: solution.map_or(Some(0.0), BoardsSolution::expected),
            proven: solution.is_none_or(BoardsSolution::is_proven),
        }
    }
}
