//! Reading a whole strategy out of the transposition table.

use super::Search;
use crate::search::OutOfBudget;
use crate::wordle::search::positions::{INFINITE, Lexicon, Node, Partition, ReplyCode, Total, WordId};

/// The guesses that lead to one candidate, ending in it. A strategy has one for each candidate.
pub type LineOfPlay = Vec<WordId>;

fn secret_of(line: &[WordId]) -> WordId {
    line[line.len() - 1]
}

fn longest(lines: &[LineOfPlay]) -> usize {
    lines.iter().map(Vec::len).max().unwrap_or(0)
}

pub fn total_of<R: ReplyCode>(lines: &[LineOfPlay], lexicon: &Lexicon<R>) -> Total {
    lines.iter().map(|line| line.len() as Total * Total::from(lexicon.weight(secret_of(line)))).sum()
}

/// The best known strategy that starts with `opening`.
///
/// This is usually a walk through the table, but a position that has been evicted is searched again. A narrow beam may
/// then miss the win that it found before, and the result is `None`.
pub fn strategy_after<R: ReplyCode>(
    search: &Search,
    node: Node<R>,
    opening: &[WordId],
) -> Result<Option<Vec<LineOfPlay>>, OutOfBudget> {
    join_strategies(node, opening, |child| best_strategy(search, child))
}

fn best_strategy<R: ReplyCode>(search: &Search, node: Node<R>) -> Result<Option<Vec<LineOfPlay>>, OutOfBudget> {
    let bounds = search.solve_position(node, INFINITE)?;
    if bounds.is_won() { strategy_after(search, node, &[bounds.best_guess]) } else { Ok(None) }
}

/// A strategy with the same `opening` as `lines`, no greater total and a shorter worst case, if there is one.
pub fn with_shorter_worst_case<R: ReplyCode>(
    search: &Search,
    node: Node<R>,
    opening: &[WordId],
    lines: &[LineOfPlay],
) -> Result<Option<Vec<LineOfPlay>>, OutOfBudget> {
    let attempts_after_opening = longest(lines).saturating_sub(opening.len() + 1);
    if attempts_after_opening == 0 {
        return Ok(None);
    }
    let mut line_by_secret: Vec<&[WordId]> = vec![&[]; node.subproblem.candidates];
    for line in lines {
        line_by_secret[secret_of(line) as usize] = line;
    }
    join_strategies(node, opening, |child| {
        let after_opening = |secret: WordId| line_by_secret[secret as usize][opening.len()..].to_vec();
        let present: Vec<LineOfPlay> = child.candidate_words().into_iter().map(after_opening).collect();
        if longest(&present) <= attempts_after_opening {
            return Ok(Some(present));
        }
        let present_total = total_of(&present, &node.context().lexicon);
        let hurried = Node { attempts: attempts_after_opening as u32, ..child };
        let is_as_good = search.solve_position(hurried, present_total + 1)?.lower <= present_total;
        if is_as_good { best_strategy(search, hurried) } else { Ok(None) }
    })
}

/// The strategy that plays `opening`, and then follows `strategy_for` each group. `None` if some group has none.
fn join_strategies<R: ReplyCode>(
    node: Node<R>,
    opening: &[WordId],
    strategy_for: impl Fn(Node<R>) -> Result<Option<Vec<LineOfPlay>>, OutOfBudget>,
) -> Result<Option<Vec<LineOfPlay>>, OutOfBudget> {
    let partition = Partition::by_words(node, opening);
    let mut lines = Vec::with_capacity(node.size());
    for &singleton in partition.singletons() {
        lines.push([opening, &[node.subproblem.word(singleton)]].concat());
    }
    for group in 0..partition.group_count() {
        let Some(group_lines) = strategy_for(partition.child(node, group))? else { return Ok(None) };
        lines.extend(group_lines.iter().map(|line| [opening, line].concat()));
    }
    // The partition leaves out the candidates that the opening itself wins.
    for &candidate in node.candidates {
        if let Some(turn) = opening.iter().position(|&word| word == node.subproblem.word(candidate)) {
            lines.push(opening[..=turn].to_vec());
        }
    }
    debug_assert_eq!(lines.len(), node.size());
    Ok(Some(lines))
}
