//! Asking for the shortest win against the greedy host.

use super::{Position, PositionError};
use crate::Effort;
use crate::wordle::search::WordId;
use crate::wordle::search::greedy_host::{UNITS_PER_SECOND, shortest_line};
use crate::wordle::{Clue, Rules};
use crate::words::WordList;

/// The answer of [`Position::shortest_win`].
#[derive(Debug, Clone)]
pub struct ShortestWin {
    line: Vec<String>,
    proven: bool,
}

impl ShortestWin {
    /// The guesses still to make, the last of which wins. Empty if a clue has won already.
    pub fn line(&self) -> &[String] {
        &self.line
    }

    /// Whether no line is shorter.
    pub fn is_proven(&self) -> bool {
        self.proven
    }
}

impl Position {
    /// The fewest guesses that beat [`Host::Greedy`](crate::wordle::Host::Greedy) from here, whatever the limit on
    /// attempts. It searches on one thread.
    ///
    /// ```
    /// use weasel_words::wordle::{Position, Rules};
    /// use weasel_words::{Effort, words::WordList};
    ///
    /// let secrets: WordList = ["fight", "light", "might", "night", "sight"].into_iter().collect();
    /// let position = Position::new(&["films"].into_iter().collect(), &secrets, Rules::default(), &[])?;
    /// assert_eq!(position.shortest_win(&Effort::exact()).line(), ["films", "night"]);
    /// # Ok::<(), weasel_words::wordle::PositionError>(())
    /// ```
    pub fn shortest_win(&self, effort: &Effort) -> ShortestWin {
        if self.clues.iter().any(Clue::is_win) {
            return ShortestWin { line: Vec::new(), proven: true };
        }
        let every_word = (0..self.vocabulary.len()).map(|index| self.vocabulary.word(index));
        let legal: Vec<&str> = every_word.filter(|word| self.breach(word).is_none()).collect();
        let secrets = self.candidates().filter_map(|word| legal.binary_search(&word).ok()).map(|id| id as WordId);
        let found = shortest_line(&legal, secrets.collect(), self.rules, &effort.meter(UNITS_PER_SECOND));
        let line = found.guesses.into_iter().map(|word| legal[word as usize].to_owned()).collect();
        ShortestWin { line, proven: found.proven }
    }
}

/// Superseded by [`Position::shortest_win`].
#[doc(hidden)]
pub fn shortest_win(
    accepted: &WordList,
    secrets: &WordList,
    rules: Rules,
    clues: &[Clue],
    effort: &Effort,
) -> Result<ShortestWin, PositionError> {
    Ok(Position::new(accepted, secrets, rules, clues)?.shortest_win(effort))
}
