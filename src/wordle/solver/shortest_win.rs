//! Asking for the shortest win against the greedy host.

use super::{Position, SolveError};
use crate::Effort;
use crate::wordle::search::WordId;
use crate::wordle::search::greedy_host::{UNITS_PER_SECOND, shortest_line};
use crate::wordle::{Clue, Game, Host};
use crate::words::{WordList, normalize};

/// The answer of [`Position::shortest_win`].
#[derive(Debug, Clone)]
pub struct ShortestWin {
    line: Vec<String>,
    proven: bool,
    is_in_time: bool,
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

    /// Whether the line ends within the position's attempts.
    pub fn is_in_time(&self) -> bool {
        self.is_in_time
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
            return self.win_by(Vec::new(), true);
        }
        let shortest = self.shortest_win_with(|_| true, effort);
        if shortest.line.iter().all(|word| self.may_name(word)) {
            return shortest;
        }
        let polite = self.shortest_win_with(|word| self.may_name(word) || self.is_candidate(word), effort);
        if polite.line.len() <= shortest.line.len() { self.win_by(polite.line, shortest.proven) } else { shortest }
    }

    /// Keeps to the guesses that `is_allowed` accepts, which include every candidate.
    fn shortest_win_with(&self, is_allowed: impl Fn(&str) -> bool, effort: &Effort) -> ShortestWin {
        let every_word = (0..self.vocabulary.len()).map(|index| self.vocabulary.word(index));
        let legal: Vec<&str> = every_word.filter(|word| is_allowed(word) && self.breach(word).is_none()).collect();
        let secrets = self.candidates().filter_map(|word| legal.binary_search(&word).ok()).map(|id| id as WordId);
        let found = shortest_line(&legal, secrets.collect(), self.rules, &effort.meter(UNITS_PER_SECOND));
        let line = found.guesses.into_iter().map(|word| legal[word as usize].to_owned()).collect();
        self.win_by(line, found.proven)
    }

    /// Like [`shortest_win`](Self::shortest_win), for a line that starts with the `first` words, up to any that wins.
    ///
    /// # Errors
    /// When the game would refuse one of them.
    pub fn shortest_win_after(
        &self,
        first: impl IntoIterator<Item: AsRef<str>>,
        effort: &Effort,
    ) -> Result<ShortestWin, SolveError> {
        let mut position = self.clone();
        let mut line = Vec::new();
        for word in first {
            if position.clues.iter().any(Clue::is_win) {
                break;
            }
            let word = normalize(word.as_ref()).into_owned();
            position = position.after_greedy_reply(&word)?;
            line.push(word);
        }
        let rest = position.shortest_win(effort);
        line.extend(rest.line);
        Ok(self.win_by(line, rest.proven))
    }

    fn after_greedy_reply(&self, guess: &str) -> Result<Self, SolveError> {
        self.check_opening(&[guess])?;
        // The guess is known to be legal, so a game of one move is enough to get the host's reply.
        let rules = self.rules.with_attempts(None);
        let mut game = Game::new(&WordList::from_iter([guess]), &self.candidates().collect(), rules, Host::Greedy)
            .expect("a position always has a candidate");
        let clue = game.play(guess).map_err(|_| SolveError::NotAccepted(guess.to_owned()))?;
        Ok(self.after(&clue).expect("the host keeps at least one of the candidates"))
    }

    fn win_by(&self, line: Vec<String>, proven: bool) -> ShortestWin {
        let is_in_time = self.rules.attempts.is_none_or(|attempts| self.clues.len() + line.len() <= attempts);
        ShortestWin { line, proven, is_in_time }
    }
}
