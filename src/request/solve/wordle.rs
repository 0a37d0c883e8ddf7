//! Asking the Wordle solver.

use serde::{Deserialize, Serialize};

use super::puzzle::{Boards, Puzzle, PuzzleOptions};
use super::reports::{BoardsReport, ReplyReport, ShortestWinReport, StrategyReport, WordleReport};
use super::search_options::SearchOptions;
use crate::Monitor;
use crate::request::lists::ListRequest;
use crate::request::message::{Notify, RequestError, refuse_together};
use crate::request::values::{BoardCount, Count, Length, ScoringName};
use crate::request::{Request, clues};
use crate::wordle::{Query, Rules, SolveError};

/// Asks for the guess that wins soonest on average.
#[derive(Debug, Default, clap::Args, Deserialize)]
#[serde(default)]
pub struct SolveWordle {
    /// The guesses so far, as in crane=-y--g: g is the right spot, y is misplaced, - is absent
    #[arg(value_name = "GUESS=MARKS")]
    clues: Vec<String>,
    /// Make this the next guess; several are played in turn, whatever the replies
    #[arg(long, value_name = "WORD[,WORD...]", value_delimiter = ',')]
    first: Vec<String>,
    /// Right spots must stay, and revealed letters be reused
    #[arg(long)]
    hard: bool,
    /// Always finish within this many guesses, counting those already made [default: 6; no limit against greedy]
    #[arg(long, value_name = "N")]
    attempts: Option<Count>,
    /// The number of letters [default: that of the clues, --first or --answers; otherwise 5]
    #[arg(long, value_name = "N")]
    length: Option<Length>,
    /// How repeated letters are marked
    #[arg(long, value_name = "RULE", value_enum, default_value_t)]
    scoring: ScoringName,
    /// Count each secret by how likely it is: the numbers in your list, or else the built-in likelihoods
    #[arg(long)]
    pub(crate) weighted: bool,
    /// Solve this many boards at once; a clue then has marks for each open board, as in crane=-y--g,g----
    #[arg(long, value_name = "N")]
    boards: Option<BoardCount>,
    /// Rank this many guesses; with --first, the word to play after those, whatever the replies
    #[arg(long, value_name = "N")]
    pub(crate) top: Option<Count>,
    /// List every reply to the first guess, with the words that it leaves and the best guess after it
    #[arg(long)]
    replies: bool,
    /// What the strategy makes least [default: total]
    #[arg(long, alias = "minimize", value_name = "WHAT")]
    minimise: Option<Objective>,
    /// Find the shortest win against a host that cheats
    #[arg(long, value_name = "HOST")]
    against: Option<CheatingHost>,
    #[command(flatten)]
    #[serde(flatten)]
    pub(crate) search: SearchOptions,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Objective {
    /// The guesses, summed over all secrets
    Total,
    /// The most guesses for any secret, and then the total
    Worst,
}

#[derive(Debug, Clone, Copy, clap::ValueEnum, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum CheatingHost {
    /// Keeps the largest group of secrets
    Greedy,
}

impl SolveWordle {
    /// The game that the request is about. The options are checked first, so that a slip in them costs no time.
    pub(crate) fn puzzle(&self, lists: &ListRequest, notify: Notify) -> Result<Puzzle, RequestError> {
        self.check_conflicts()?;
        let language = lists.language()?;
        let clues = clues::parse(&self.clues, self.boards, language, notify)?;
        let first: Vec<String> = self.first.iter().map(|word| language.fold(word).into_owned()).collect();
        let length = clues::stated_length(self.length, &clues, &first)?;

        let has_usual_limit = self.against.is_none() && self.boards.is_none();
        let attempts = self.attempts.map(Count::get).or(Rules::default().attempts.filter(|_| has_usual_limit));
        if let Some(attempts) = attempts
            && clues.len() > attempts
        {
            return Err(RequestError::bad_options(|name| {
                format!("there are {} clues, but {} is {attempts}", clues.len(), name.option("attempts"))
            }));
        }
        let rules =
            Rules::default().with_scoring(self.scoring.into()).with_hard_mode(self.hard).with_attempts(attempts);
        let boards = self.boards.map(BoardCount::get);
        Puzzle::new(PuzzleOptions { clues, first, length, rules, boards, is_weighted: self.weighted }, lists, notify)
    }

    fn check_conflicts(&self) -> Result<(), RequestError> {
        let top = ("top", self.top.is_some());
        let minimise = ("minimise", self.minimise.is_some());
        let against = ("against", self.against.is_some());
        let replies = ("replies", self.replies);
        refuse_together(against, &[("weighted", self.weighted), top, minimise, replies])?;
        let for_one_board =
            [("hard", self.hard), ("attempts", self.attempts.is_some()), top, minimise, against, replies];
        refuse_together(("boards", self.boards.is_some()), &for_one_board)?;
        if self.boards.is_some() && self.first.len() > 1 {
            return Err(RequestError::bad_options(|name| {
                format!("with {}, {} takes one word", name.option("boards"), name.option("first"))
            }));
        }
        Ok(())
    }

    pub(crate) fn solve(&self, puzzle: &Puzzle, monitor: &Monitor) -> Result<WordleReport, RequestError> {
        let effort = &self.search.effort(monitor);
        let Puzzle { lists, first, .. } = puzzle;
        let report = match (&puzzle.boards, self.against) {
            (Boards::Several(position), _) => {
                let solution = match first.first() {
                    Some(first) => Some(position.solve_from(first, effort).map_err(|error| self.blame_first(&error))?),
                    None => position.solve(effort),
                };
                WordleReport::Boards(BoardsReport::new(position, solution.as_ref(), lists))
            }
            (Boards::One(position), Some(CheatingHost::Greedy)) => {
                let win = position.shortest_win_after(first, effort).map_err(|error| self.blame_first(&error))?;
                WordleReport::ShortestWin(ShortestWinReport::new(position, &win, lists))
            }
            (Boards::One(position), None) => {
                WordleReport::Strategy(match position.answer(&self.query(first), effort) {
                    Ok(solution) => StrategyReport {
                        replies: self.replies.then(|| ReplyReport::all(&solution, position.rules().scoring, lists)),
                        ..StrategyReport::new(position, &solution, !first.is_empty(), lists)
                    },
                    // With no word to refuse, the solver's only errors are that the game is won or has no attempt left.
                    Err(reason) if first.is_empty() => StrategyReport::game_over(position, reason),
                    Err(error) => return Err(self.blame_first(&error)),
                })
            }
        };
        Ok(report)
    }

    fn query(&self, first: &[String]) -> Query {
        let mut query = Query::default().first(first).compare_with_best();
        if let Some(places) = self.top {
            query = query.top_after_first(places.get());
        }
        // Among all the accepted words, a sure win for the rarest is seldom found in time, and matters little.
        // So the strategy may run over the attempts, and its report then says so.
        if self.weighted {
            query = query.allow_overrun();
        }
        if self.minimise == Some(Objective::Worst) {
            query = query.minimise_worst();
        }
        query
    }

    fn blame_first(&self, error: &SolveError) -> RequestError {
        RequestError::bad_options(|name| format!("{}: {error}", name.text("first", &self.first.join(","))))
    }
}

impl Request for SolveWordle {
    fn answer(
        &self,
        lists: &ListRequest,
        notify: Notify,
        monitor: &Monitor,
    ) -> Result<impl Serialize + use<>, RequestError> {
        self.solve(&self.puzzle(lists, notify)?, monitor)
    }
}
