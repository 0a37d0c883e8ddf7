//! What a player knows at one point of a game of several boards.

use super::solution::{self, BoardsSolution};
use super::{BoardsClue, BoardsError, check_setup};
use crate::wordle::{Position, SolveError};
use crate::words::normalize;
use crate::{Effort, Monitor};

/// What a player knows about several boards: the way in to their solver.
///
/// ```
/// use weasel_words::wordle::{BoardsPosition, Position, Rules};
/// use weasel_words::{Effort, words::WordList};
///
/// let words: WordList = ["fight", "light", "might", "crane", "flame"].into_iter().collect();
/// let start = BoardsPosition::new(&Position::new(&words, &words, Rules::default(), &[])?, 2)?;
/// let position = start.after(&"crane=-----,--g-g".parse()?)?;
/// assert_eq!(position.candidate_counts(), [3, 1]);
///
/// // The known word wins one board, and tells the other's three words apart.
/// let solution = position.solve(&Effort::exact()).unwrap();
/// assert_eq!((solution.guess(), solution.expected(), solution.is_proven()), ("flame", Some(2.0), true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct BoardsPosition {
    /// `None` for a board that is won.
    boards: Vec<Option<Position>>,
}

impl BoardsPosition {
    /// The start of a game in which `boards` different secrets are drawn from the candidates of `start`, by its weights.
    /// Its limit on attempts is ignored.
    ///
    /// # Errors
    /// When the number of boards is out of range or above that of the candidates, or the rules are hard mode's.
    pub fn new(start: &Position, boards: usize) -> Result<Self, BoardsError> {
        check_setup(boards, start.candidates().len(), start.rules())?;
        Ok(Self { boards: vec![Some(start.clone()); boards] })
    }

    /// The `boards` come from one starting position, and any two have the same candidates or none in common.
    pub(super) fn of_boards(boards: Vec<Option<Position>>) -> Result<Self, BoardsError> {
        let position = Self { boards };
        for (_, board) in position.open_boards() {
            let is_alike = |(_, other): &(usize, &Position)| other.candidates().eq(board.candidates());
            let sharing: Vec<usize> = position.open_boards().filter(is_alike).map(|(number, _)| number).collect();
            if sharing.len() > board.candidates().len() {
                return Err(BoardsError::SharedSecret(sharing));
            }
        }
        Ok(position)
    }

    /// The position after one more guess.
    ///
    /// # Errors
    /// Unless the clue has marks for each open board, and different secrets fit them all.
    pub fn after(&self, clue: &BoardsClue) -> Result<Self, BoardsError> {
        let mut boards = self.boards.clone();
        let dealt = clue.dealt_to(self.open_boards().map(|(board, _)| board).collect())?;
        for ((board, clue), (_, position)) in dealt.into_iter().zip(self.open_boards()) {
            let next = position.after(clue).map_err(|error| BoardsError::OnBoard { board, error })?;
            boards[board] = (!clue.is_win()).then_some(next);
        }
        Self::of_boards(boards)
    }

    /// The number and the position of each board that is not yet won.
    pub fn open_boards(&self) -> impl Iterator<Item = (usize, &Position)> {
        self.boards.iter().enumerate().filter_map(|(board, position)| Some((board, position.as_ref()?)))
    }

    /// How many words fit each open board.
    pub fn candidate_counts(&self) -> Vec<usize> {
        self.open_boards().map(|(_, position)| position.candidates().len()).collect()
    }

    /// The guess with the least mean of further guesses until every board is won, however many that takes. `None` when
    /// they all are. The search runs on one thread.
    pub fn solve(&self, effort: &Effort) -> Option<BoardsSolution> {
        Some(solution::solve(&self.open_positions()?, None, effort))
    }

    /// The same with `first` as the next guess.
    ///
    /// # Errors
    /// When every board is won, or `first` is not an accepted guess.
    pub fn solve_from(&self, first: &str, effort: &Effort) -> Result<BoardsSolution, SolveError> {
        let boards = self.open_positions().ok_or(SolveError::Won)?;
        let first = normalize(first);
        if !boards[0].allowed_guesses().any(|word| word == first) {
            return Err(SolveError::NotAccepted(first.into_owned()));
        }
        Ok(solution::solve(&boards, Some(&first), effort))
    }

    /// A good everyday guess, within about a fifth of a second. `None` when every board is won.
    ///
    /// It plans for each board's [likely](crate::wordle::Candidate::is_likely) words, and is no slur or obscenity while
    /// another word fits.
    pub fn advise(&self, monitor: &Monitor) -> Option<BoardsSolution> {
        Some(solution::advise(&self.open_positions()?, monitor))
    }

    fn open_positions(&self) -> Option<Vec<&Position>> {
        let positions: Vec<&Position> = self.open_boards().map(|(_, position)| position).collect();
        (!positions.is_empty()).then_some(positions)
    }
}
