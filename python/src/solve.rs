//! The exact solvers.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use weasel_words::hangman::Opponent;
use weasel_words::wordle::{
    BoardsClue, BuiltPosition, Clue, Position, PositionBuilder, Query, RunnerUp, SecretsSource, Solution, SolveError,
};
use weasel_words::words::is_word;
use weasel_words::{Effort, defaults, hangman};

use crate::arguments::{self, COUNTS, Integer, LENGTHS, choice, in_range, refuse_together, strings};
use crate::boards;
use crate::interrupt::interruptible;
use crate::lists::{ListArguments, Lists};
use crate::outcomes::{Object, result, value_error, warn, warn_of_list};

fn effort(exact: bool, threads: Option<Integer>) -> PyResult<Effort> {
    let allowed = 1..=usize::from(defaults::MAX_THREADS);
    let threads = in_range("threads", threads, allowed)?.unwrap_or_else(defaults::threads);
    let effort = if exact { Effort::exact() } else { Effort::quick() };
    Ok(effort.threads(threads))
}

/// Finds the best letter, and the misses that a cheating host can force, as `weasel solve hangman` does.
///
/// Give the `length`, or the `board` with -, _ or . for a blank, and any `wrong` letters. The host to play `against` is
/// "perfect" or "greedy". The search takes about a second, or with `exact` runs to a proof. Returns a HangmanSolution.
///
/// >>> solve_hangman(board="-ight", wrong="n", dictionary=["fight", "light", "might", "night"]).misses
/// 2
#[pyfunction]
#[pyo3(signature = (
    *, length=None, board=None, wrong=None, against="perfect", exact=false, threads=None,
    dictionary=None, language=None,
))]
pub fn solve_hangman<'py>(
    py: Python<'py>,
    length: Option<Integer>,
    board: Option<&str>,
    wrong: Option<&Object<'py>>,
    against: &str,
    exact: bool,
    threads: Option<Integer>,
    dictionary: Option<&Object<'py>>,
    language: Option<&str>,
) -> PyResult<Object<'py>> {
    let opponent = choice("against", against, &[("perfect", Opponent::Perfect), ("greedy", Opponent::Greedy)])?;
    let effort = effort(exact, threads)?;
    let lists = ListArguments { dictionary, language, ..ListArguments::default() }.read()?;
    let board = arguments::board(board, length, lists.language)?;
    let wrong = arguments::wrong_letters(wrong, lists.language)?;

    let (solution, position) = interruptible(py, move |monitor| {
        let position = hangman::Position::from_board(lists.game.secrets(), &board, &wrong);
        position.map(|position| (position.solve(opponent, &effort.monitor(monitor)), position))
    })?
    .map_err(value_error)?;
    result!(
        py,
        HangmanSolution {
            length: position.candidates().next().map_or(0, |word| word.chars().count()),
            candidates: position.candidates().len(),
            letter: solution.letter(),
            misses: solution.misses(),
            proven: solution.is_proven(),
            against: against,
        }
    )
}

/// Finds the guess that wins soonest on average, as `weasel solve wordle` does. Returns a WordleSolution.
///
/// `clues` are the guesses so far, as (guess, marks) pairs or "guess=marks" strings. `first` fixes the next guess, or
/// as a list the next few. The search takes about a second, or with `exact` runs to a proof. The other keywords are the
/// flags of those names. With `against="greedy"` it returns the ShortestWin against that host instead. With
/// `boards`, marks are like "-y--g,g----", one set for each open board, and it returns a BoardsSolution.
///
/// >>> best = solve_wordle(dictionary=["films"], answers=["fight", "light", "might", "night", "sight"])
/// >>> best.guess, best.total, best.proven
/// ('films', 10, True)
#[pyfunction]
#[pyo3(signature = (
    clues=None, *, first=None, top=None, minimise=None, against=None, boards=None, weighted=false, length=None,
    attempts=None, hard=false, scoring="standard", exact=false, threads=None, dictionary=None, answers=None, past=None,
    language=None,
))]
pub fn solve_wordle<'py>(
    py: Python<'py>,
    clues: Option<&Object<'py>>,
    first: Option<&Object<'py>>,
    top: Option<Integer>,
    minimise: Option<&str>,
    against: Option<&str>,
    boards: Option<Integer>,
    weighted: bool,
    length: Option<Integer>,
    attempts: Option<Integer>,
    hard: bool,
    scoring: &str,
    exact: bool,
    threads: Option<Integer>,
    dictionary: Option<&Object<'py>>,
    answers: Option<&Object<'py>>,
    past: Option<&Object<'py>>,
    language: Option<&str>,
) -> PyResult<Object<'py>> {
    if let Some(host) = against {
        choice("against", host, &[("greedy", ())])?;
        refuse_together(
            "against",
            &[("weighted", weighted), ("top", top.is_some()), ("minimise", minimise.is_some())],
        )?;
    }
    let boards = arguments::boards(boards)?;
    if boards.is_some() {
        let for_one_board = [
            ("top", top.is_some()),
            ("minimise", minimise.is_some()),
            ("against", against.is_some()),
            ("attempts", attempts.is_some()),
        ];
        refuse_together("boards", &for_one_board)?;
    }
    let effort = effort(exact, threads)?;
    let lists = ListArguments { dictionary, answers, past, language }.read()?;
    let clues = arguments::clues(clues, boards, lists.language)?;
    let first = first_words(first, &lists)?;

    let rules = arguments::rules(scoring, hard)?;
    let length = in_range("length", length, LENGTHS)?
        .or(clues.first().map(|clue| clue.guess().chars().count()))
        .or(first.first().map(|word| word.chars().count()))
        .unwrap_or_else(|| defaults::wordle_length(lists.game.secrets()));
    let usual_attempts = if against.is_some() || boards.is_some() { None } else { rules.attempts };
    let attempts = in_range("attempts", attempts, COUNTS)?.or(usual_attempts);
    if let Some(attempts) = attempts.filter(|&attempts| clues.len() > attempts) {
        return Err(value_error(format!("there are {} clues, but attempts is {attempts}", clues.len())));
    }
    let rules = rules.with_length(length).with_attempts(attempts);

    let builder = PositionBuilder::new(&lists.game, rules).weighted(weighted).past(lists.past.as_ref());
    if let Some(boards) = boards {
        let built = py.detach(|| builder.build_boards(boards, &clues)).map_err(value_error)?;
        return boards::solution(py, position_after_warnings(py, built)?, first, effort, &lists);
    }
    let clues: Vec<Clue> = clues.iter().flat_map(BoardsClue::by_board).cloned().collect();
    let built = py.detach(|| builder.build(&clues)).map_err(value_error)?;
    let search = WordleSearch { position: position_after_warnings(py, built)?, first, effort };
    if against.is_some() {
        return search.shortest_win(py, &lists);
    }
    let query = query(&search.first, top, minimise)?;
    search.best_strategy(py, if weighted { query.allow_overrun() } else { query }, &lists)
}

/// Warns of what the user should know about the secrets that were chosen.
fn position_after_warnings<P>(py: Python<'_>, built: BuiltPosition<P>) -> PyResult<P> {
    if built.source == SecretsSource::Widened {
        warn(py, "no built-in secret fits, so this goes on among all accepted words")?;
    }
    if let Some(remark) = built.missing_weights {
        warn_of_list(py, format_args!("weighted: {remark}"))?;
    }
    Ok(built.position)
}

/// The words of `first`, folded. As in the flag, one string may hold several, with commas between them.
fn first_words(first: Option<&Object<'_>>, lists: &Lists) -> PyResult<Vec<String>> {
    let given = match first {
        None => Vec::new(),
        Some(text) if text.is_instance_of::<PyString>() => {
            text.extract::<String>()?.split(',').map(str::to_owned).collect()
        }
        Some(words) => strings("first", words)?,
    };
    let words: Vec<String> = given.iter().map(|word| lists.fold(word)).collect();
    match words.iter().find(|word| !is_word(word)) {
        Some(other) => Err(value_error(format!("first: {other:?} is not a word of letters only"))),
        None => Ok(words),
    }
}

fn query(first: &[String], top: Option<Integer>, minimise: Option<&str>) -> PyResult<Query> {
    let mut query = Query::default().first(first).compare_with_best();
    if let Some(places) = in_range("top", top, COUNTS)? {
        query = query.top_after_first(places);
    }
    let minimises_worst = choice("minimise", minimise.unwrap_or("total"), &[("total", false), ("worst", true)])?;
    Ok(if minimises_worst { query.minimise_worst() } else { query })
}

struct WordleSearch {
    position: Position,
    first: Vec<String>,
    effort: Effort,
}

impl WordleSearch {
    fn shortest_win<'py>(self, py: Python<'py>, lists: &Lists) -> PyResult<Object<'py>> {
        let Self { position, first, effort } = self;
        let candidates = position.candidates().len();
        let win = interruptible(py, move |monitor| position.shortest_win_after(first, &effort.monitor(monitor)))?
            .map_err(blame_first)?;
        let line = win.is_in_time().then(|| lists.spellings(win.line()));
        result!(py, ShortestWin { candidates: candidates, line: line, proven: win.is_proven() })
    }

    fn best_strategy<'py>(self, py: Python<'py>, query: Query, lists: &Lists) -> PyResult<Object<'py>> {
        let Self { position, first, effort } = self;
        let candidates = position.candidates().len();
        let outcome = interruptible(py, move |monitor| {
            let solution = position.answer(&query, &effort.monitor(monitor))?;
            Ok((position.guess_to_show(&query, &solution), solution))
        })?;
        match outcome {
            Ok((guess, solution)) => strategy(py, candidates, &guess, &solution, lists),
            Err(reason) if first.is_empty() => game_over(py, candidates, reason == SolveError::Won),
            Err(error) => Err(blame_first(error)),
        }
    }
}

pub fn blame_first(error: SolveError) -> PyErr {
    value_error(format_args!("first: {error}"))
}

fn strategy<'py>(
    py: Python<'py>,
    candidates: usize,
    guess: &str,
    solution: &Solution,
    lists: &Lists,
) -> PyResult<Object<'py>> {
    let runner_up = |other: &RunnerUp| {
        result!(
            py,
            RunnerUp {
                guess: lists.spelling(other.guess()),
                total: other.total(),
                expected: other.expected(),
                proven: other.is_proven()
            }
        )
    };
    result!(
        py,
        WordleSolution {
            candidates: candidates,
            guess: lists.spelling(guess),
            total: solution.total(),
            worst: solution.worst(),
            expected: solution.expected(),
            distribution: solution.total().map(|_| solution.distribution()),
            proven: solution.is_proven(),
            runners_up: solution.next_best().iter().map(runner_up).collect::<PyResult<Vec<_>>>()?,
            in_time: solution.is_in_time(),
            best: solution.best_found().map(|best| lists.spelling(best.guess())),
            behind: solution.best_found().zip(solution.expected()).map(|(best, expected)| expected - best.expected()),
            tree: solution.tree().map(|line| lists.spellings(line)).collect::<Vec<_>>(),
        }
    )
}

/// A game that is won takes no more guesses, and one that is lost has no strategy.
fn game_over(py: Python<'_>, candidates: usize, is_won: bool) -> PyResult<Object<'_>> {
    result!(
        py,
        WordleSolution {
            candidates: candidates,
            guess: py.None(),
            total: is_won.then_some(0),
            worst: is_won.then_some(0),
            expected: is_won.then_some(0.0),
            distribution: is_won.then(|| BTreeMap::from([(0, candidates)])),
            proven: true,
            runners_up: PyList::empty(py),
            in_time: true,
            best: py.None(),
            behind: py.None(),
            tree: PyList::empty(py),
        }
    )
}
