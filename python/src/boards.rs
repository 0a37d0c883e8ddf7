//! What `solve_wordle` and `assist_wordle` return for several boards.

use pyo3::prelude::*;
use weasel_words::wordle::{BoardsAssistant, BoardsPosition, BoardsSolution};
use weasel_words::{Effort, defaults};

use crate::interrupt::interruptible;
use crate::lists::Lists;
use crate::outcomes::{Object, candidates, clue_pair, result, value_error};
use crate::solve::blame_first;

pub fn solution<'py>(
    py: Python<'py>,
    position: BoardsPosition,
    first: Vec<String>,
    effort: Effort,
    lists: &Lists,
) -> PyResult<Object<'py>> {
    if first.len() > 1 {
        return Err(value_error("with boards, first takes one word"));
    }
    let boards = position.candidate_counts();
    let solution = interruptible(py, move |monitor| {
        let effort = effort.monitor(monitor);
        match first.first() {
            Some(first) => position.solve_from(first, &effort).map(Some),
            None => Ok(position.solve(&effort)),
        }
    })?
    .map_err(blame_first)?;
    // There is no solution only when every board is won.
    result!(
        py,
        BoardsSolution {
            boards: boards,
            guess: solution.as_ref().map(|solution| lists.spelling(solution.guess())),
            expected: solution.as_ref().map_or(Some(0.0), BoardsSolution::expected),
            proven: solution.as_ref().is_none_or(BoardsSolution::is_proven),
        }
    )
}

pub fn advice<'py>(py: Python<'py>, assistant: BoardsAssistant, lists: &Lists) -> PyResult<Object<'py>> {
    let (tip, slips, assistant) =
        interruptible(py, move |monitor| (assistant.advise(monitor), assistant.doubts(), assistant))?;
    let mut counts = Vec::new();
    let mut open = Vec::new();
    for board in assistant.open_boards() {
        let words = &assistant.boards()[board];
        let likely = candidates(py, &words.likeliest(defaults::LIKELY_WORDS), lists)?;
        counts.push(words.candidates().len());
        open.push(result!(py, OpenBoard { board: board + 1, likely: likely })?);
    }
    let slips: Vec<_> =
        slips.iter().map(|slip| (slip.board() + 1, clue_pair(slip.slip().corrected(), lists))).collect();
    result!(
        py,
        BoardsAdvice { guess: tip.map(|tip| lists.spelling(tip.guess())), boards: counts, open: open, slips: slips }
    )
}
