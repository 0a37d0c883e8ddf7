//! Reading a whole strategy out of the memo.

use super::Search;
use super::cell::Cell;
use super::lexicon::Word;
use super::memo::{NEVER, Total};
use super::node::Node;
use crate::search::Spent;

/// The guesses that lead to one candidate, ending in it.
pub(super) type Line = Vec<Word>;

pub(super) fn total_of(lines: &[Line]) -> Total {
    lines.iter().map(Vec::len).sum::<usize>() as Total
}

fn worst_of(lines: &[Line]) -> usize {
    lines.iter().map(Vec::len).max().unwrap_or(0)
}

impl<C: Cell> Search<'_, C> {
    /// The best known strategy that starts with `guess`.
    pub(super) fn lines_after(&self, node: Node<C>, guess: Word) -> Result<Vec<Line>, Spent> {
        self.join(node, guess, |child| self.lines(child))
    }

    fn lines(&self, node: Node<C>) -> Result<Vec<Line>, Spent> {
        // Usually a look-up, but the memo may have forgotten this position.
        let known = self.tighten(node, NEVER)?;
        if known.best == NEVER { Err(Spent) } else { self.lines_after(node, known.guess) }
    }

    fn join(
        &self,
        node: Node<C>,
        guess: Word,
        mut lines_of: impl FnMut(Node<C>) -> Result<Vec<Line>, Spent>,
    ) -> Result<Vec<Line>, Spent> {
        let split = self.split_by_word(node, guess);
        let mut lines: Vec<Line> = split.singles().iter().map(|&single| vec![node.frame.word(single)]).collect();
        for group in 0..split.len() {
            lines.extend(lines_of(split.child(node, group))?);
        }
        lines.resize(node.size(), Line::new());
        lines.iter_mut().for_each(|line| line.insert(0, guess));
        Ok(lines)
    }

    /// A strategy with the same first guess, no greater total and a shorter worst case, if there is one.
    pub(super) fn shallower(&self, node: Node<C>, lines: &[Line]) -> Result<Vec<Line>, Spent> {
        let attempts = (worst_of(lines) as u32).checked_sub(2).filter(|&attempts| attempts > 0).ok_or(Spent)?;
        let mut line_of = vec![&[][..]; node.frame.candidates];
        lines.iter().for_each(|line| line_of[line[line.len() - 1] as usize] = &line[1..]);
        self.join(node, lines[0][0], |child| {
            let present: Vec<Line> =
                child.members.iter().map(|&member| line_of[child.frame.word(member) as usize].to_vec()).collect();
            if worst_of(&present) <= attempts as usize {
                return Ok(present);
            }
            let (child, total) = (Node { attempts, ..child }, total_of(&present));
            if self.total(child, total + 1)? <= total { self.lines(child) } else { Err(Spent) }
        })
    }
}
