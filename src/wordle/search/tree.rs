//! Reading a whole strategy out of the memo.

use super::Search;
use super::cell::Cell;
use super::lexicon::Word;
use super::memo::{NEVER, Total};
use super::node::Node;
use crate::search::Spent;

/// The guesses that lead to one candidate, ending in it.
pub(super) type Line = Vec<Word>;

fn worst_of(lines: &[Line]) -> usize {
    lines.iter().map(Vec::len).max().unwrap_or(0)
}

impl<C: Cell> Search<'_, C> {
    pub(super) fn total_of(&self, lines: &[Line]) -> Total {
        lines.iter().map(|line| line.len() as Total * Total::from(self.lexicon.weight(line[line.len() - 1]))).sum()
    }

    /// The best known strategy that starts with `opening`.
    pub(super) fn lines_after(&self, node: Node<C>, opening: &[Word]) -> Result<Vec<Line>, Spent> {
        self.join(node, opening, |child| self.lines(child))
    }

    fn lines(&self, node: Node<C>) -> Result<Vec<Line>, Spent> {
        // Usually a look-up, but the memo may have forgotten this position.
        let known = self.tighten(node, NEVER)?;
        if known.best == NEVER { Err(Spent) } else { self.lines_after(node, &[known.guess]) }
    }

    fn join(
        &self,
        node: Node<C>,
        opening: &[Word],
        mut lines_of: impl FnMut(Node<C>) -> Result<Vec<Line>, Spent>,
    ) -> Result<Vec<Line>, Spent> {
        let split = self.split_by_words(node, opening);
        let mut lines: Vec<Line> = split.singles().iter().map(|&single| vec![node.frame.word(single)]).collect();
        for group in 0..split.len() {
            lines.extend(lines_of(split.child(node, group))?);
        }
        lines.iter_mut().for_each(|line| drop(line.splice(..0, opening.iter().copied())));
        let place = |&member: &u32| opening.iter().position(|&word| word == node.frame.word(member));
        lines.extend(node.members.iter().filter_map(place).map(|place| opening[..=place].to_vec()));
        debug_assert_eq!(lines.len(), node.size());
        Ok(lines)
    }

    /// A strategy with the same opening, no greater total and a shorter worst case, if there is one.
    pub(super) fn shallower(&self, node: Node<C>, opening: &[Word], lines: &[Line]) -> Result<Vec<Line>, Spent> {
        let attempts = worst_of(lines).checked_sub(opening.len() + 1).filter(|&attempts| attempts > 0).ok_or(Spent)?;
        let mut line_of = vec![&[][..]; node.frame.candidates];
        lines.iter().for_each(|line| line_of[line[line.len() - 1] as usize] = line);
        self.join(node, opening, |child| {
            let rest = |&member: &u32| line_of[child.frame.word(member) as usize][opening.len()..].to_vec();
            let present: Vec<Line> = child.members.iter().map(rest).collect();
            if worst_of(&present) <= attempts {
                return Ok(present);
            }
            let (child, total) = (Node { attempts: attempts as u32, ..child }, self.total_of(&present));
            if self.total(child, total + 1)? <= total { self.lines(child) } else { Err(Spent) }
        })
    }
}
