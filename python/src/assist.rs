//! Advice on a game that is played elsewhere.

use pyo3::prelude::*;
use weasel_words::wordle::{BoardsAssistant, BoardsClue, Candidate, Rules, Slip, Tip};
use weasel_words::{Monitor, defaults, hangman, wordle};

use crate::arguments::{self, COUNTS, Integer, LENGTHS, in_range};
use crate::boards;
use crate::interrupt::interruptible;
use crate::lists::{ListArguments, Lists};
use crate::outcomes::{Object, candidates, clue_pair, result, value_error};

/// Advises on a Wordle that is played elsewhere, as `weasel assist wordle` does. Returns a WordleAdvice.
///
/// `clues` are the guesses so far, as (guess, marks) pairs or "guess=marks" strings. The secret may be any accepted
/// word unless `answers` names the secrets. Clues that no word fits raise ValueError, which names those that clash.
/// With `boards`, marks are like "-y--g,g----", one set for each open board, and it returns a BoardsAdvice.
///
/// >>> assist_wordle([("crane", "---y-"), ("unlit", "ggygy")]).guess
/// 'until'
#[pyfunction]
#[pyo3(signature = (
    clues=None, *, boards=None, length=None, attempts=None, hard=false, scoring="standard",
    dictionary=None, answers=None, past=None, language=None,
))]
pub fn assist_wordle<'py>(
    py: Python<'py>,
    clues: Option<&Object<'py>>,
    boards: Option<Integer>,
    length: Option<Integer>,
    attempts: Option<Integer>,
    hard: bool,
    scoring: &str,
    dictionary: Option<&Object<'py>>,
    answers: Option<&Object<'py>>,
    past: Option<&Object<'py>>,
    language: Option<&str>,
) -> PyResult<Object<'py>> {
    let rules = arguments::rules(scoring, hard)?;
    let attempts = in_range("attempts", attempts, COUNTS)?.or(rules.attempts);
    let lists = ListArguments { dictionary, answers, past, language }.read()?;
    let boards = arguments::boards(boards)?;
    let clues = arguments::clues(clues, boards, lists.language)?;
    let length = in_range("length", length, LENGTHS)?
        .or(clues.first().map(|clue| clue.guess().chars().count()))
        .unwrap_or_else(|| defaults::wordle_length(lists.game.secrets_of_others()));
    let rules = rules.with_length(length).with_attempts(attempts);

    if let Some(boards) = boards {
        let assistant = py.detach(|| follow_boards(&lists, rules, boards, clues))?;
        return boards::advice(py, assistant, &lists);
    }
    let workers_lists = lists.clone();
    let findings = interruptible(py, move |monitor| follow_wordle(&workers_lists, rules, clues, monitor))??;
    let tip = findings.tip.as_ref();
    let words = candidates(py, &findings.words, &lists)?;
    let slips: Vec<_> = findings.slips.iter().map(|slip| clue_pair(slip.corrected(), &lists)).collect();
    result!(
        py,
        WordleAdvice {
            guess: tip.map(|tip| lists.spelling(tip.guess())),
            candidates: findings.candidates,
            likely: &words[..words.len().min(defaults::LIKELY_WORDS)],
            obscure: tip.and_then(Tip::obscure).map(|word| lists.spelling(word)),
            slips: slips,
            words: &words,
        }
    )
}

/// All that the assistant has to say after some clues.
struct WordleFindings {
    tip: Option<Tip>,
    candidates: usize,
    words: Vec<Candidate>,
    slips: Vec<Slip>,
}

fn new_assistant(lists: &Lists, rules: Rules) -> PyResult<wordle::Assistant> {
    let secrets = lists.game.secrets_of_others();
    let assistant = wordle::Assistant::new(lists.game.accepted(), Some(secrets), rules).map_err(value_error)?;
    Ok(match &lists.past {
        Some(past) => assistant.with_past_answers(past),
        None => assistant,
    })
}

fn follow_boards(lists: &Lists, rules: Rules, boards: usize, clues: Vec<BoardsClue>) -> PyResult<BoardsAssistant> {
    let mut assistant = BoardsAssistant::new(&new_assistant(lists, rules)?, boards).map_err(value_error)?;
    for clue in clues {
        assistant.add(clue).map_err(value_error)?;
    }
    Ok(assistant)
}

fn follow_wordle(lists: &Lists, rules: Rules, clues: Vec<BoardsClue>, monitor: &Monitor) -> PyResult<WordleFindings> {
    let mut assistant = new_assistant(lists, rules)?;
    for clue in clues.iter().flat_map(BoardsClue::by_board) {
        assistant.add(clue.clone()).map_err(value_error)?;
    }
    let candidates = assistant.candidates().len();
    Ok(WordleFindings {
        tip: assistant.advise(monitor),
        candidates,
        words: assistant.likeliest(candidates),
        slips: assistant.doubts(),
    })
}

/// Chooses a letter against an honest word, as `weasel assist hangman` does. Returns a HangmanAdvice.
///
/// Give the `length`, or the `board` with -, _ or . for a blank. `misses` counts the `wrong` letters too.
///
/// >>> assist_hangman(board="-ight", wrong="n", dictionary=["light", "night"]).guess
/// 'l'
#[pyfunction]
#[pyo3(signature = (*, length=None, board=None, wrong=None, misses=None, dictionary=None, language=None))]
pub fn assist_hangman<'py>(
    py: Python<'py>,
    length: Option<Integer>,
    board: Option<&str>,
    wrong: Option<&Object<'py>>,
    misses: Option<Integer>,
    dictionary: Option<&Object<'py>>,
    language: Option<&str>,
) -> PyResult<Object<'py>> {
    let misses = in_range("misses", misses, COUNTS)?.unwrap_or(defaults::MISSES);
    let lists = ListArguments { dictionary, language, ..ListArguments::default() }.read()?;
    let board = arguments::board(board, length, lists.language)?;
    let wrong = arguments::wrong_letters(wrong, lists.language)?;

    let (tip, candidates) = interruptible(py, move |monitor| {
        let assistant = hangman::Assistant::new(lists.game.secrets_of_others(), &board, &wrong, misses);
        assistant.map(|assistant| (assistant.advise(monitor), assistant.candidates().len()))
    })?
    .map_err(value_error)?;
    result!(
        py,
        HangmanAdvice {
            guess: tip.as_ref().map(hangman::Tip::letter),
            candidates: candidates,
            chance: tip.as_ref().and_then(hangman::Tip::chance),
        }
    )
}
