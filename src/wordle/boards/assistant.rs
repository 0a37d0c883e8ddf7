//! Following a game of several boards that is played elsewhere.

use super::{BoardsClue, BoardsError, BoardsPosition, check_setup};
use crate::Monitor;
use crate::wordle::advice::MAX_SLIPS;
use crate::wordle::{Assistant, Slip, Tip};

/// Follows a game of several boards whose secrets it does not know, and advises on it.
///
/// ```
/// use weasel_words::wordle::{Assistant, BoardsAssistant, Rules};
/// use weasel_words::{Monitor, words::WordList};
///
/// let words: WordList = ["fight", "light", "crane", "flame"].into_iter().collect();
/// let mut assistant = BoardsAssistant::new(&Assistant::new(&words, None, Rules::default())?, 2)?;
/// assistant.add("crane=-----,--g-g".parse()?)?;
/// assert_eq!(assistant.advise(&Monitor::default()).unwrap().guess(), "flame");
///
/// let error = assistant.add("flame=ggggg".parse()?).unwrap_err();
/// assert_eq!(error.to_string(), "there are marks for 1 board, but boards 1 and 2 are open");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct BoardsAssistant {
    boards: Vec<Assistant>,
    clues: Vec<BoardsClue>,
}

/// One mark of one board that may have been copied wrongly. [`BoardsAssistant::fix`] takes it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BoardSlip {
    board: usize,
    slip: Slip,
    /// All the clues of the game, with the correction made.
    clues: Vec<BoardsClue>,
}

impl BoardSlip {
    /// The board.
    pub fn board(&self) -> usize {
        self.board
    }

    /// The mark on that board, and its correction.
    pub fn slip(&self) -> &Slip {
        &self.slip
    }
}

impl BoardsAssistant {
    /// Starts before the first guess. Each board has the lists, likelihoods and past answers of `one_board`. There may
    /// be only one board, so that a caller needs no second path for that.
    ///
    /// # Errors
    /// When the number of boards is out of range or above that of the secrets, or the rules are hard mode's.
    pub fn new(one_board: &Assistant, boards: usize) -> Result<Self, BoardsError> {
        let mut start = one_board.clone();
        while start.undo().is_some() {}
        if boards != 1 {
            check_setup(boards, start.candidates().len(), start.rules())?;
        }
        Ok(Self { boards: vec![start; boards], clues: Vec::new() })
    }

    /// Takes the replies to a guess, which may be any letters.
    ///
    /// # Errors
    /// Unless the clue has marks for each open board, and different secrets fit them all.
    pub fn add(&mut self, clue: BoardsClue) -> Result<(), BoardsError> {
        let mut boards = self.boards.clone();
        for (board, marks) in clue.dealt_to(self.open_boards().collect())? {
            boards[board].add(marks.clone()).map_err(|clash| BoardsError::Clash { board, clash })?;
        }
        position_of(&boards)?;
        self.boards = boards;
        self.clues.push(clue);
        Ok(())
    }

    /// Takes the last clue back.
    pub fn undo(&mut self) -> Option<BoardsClue> {
        // A board that was won earlier never got the last clue.
        let turns = self.clues.len();
        for board in self.boards.iter_mut().filter(|board| board.clues().len() == turns) {
            board.undo();
        }
        self.clues.pop()
    }

    /// Up to three corrections for the boards that only obscure words fit, as from [`Assistant::doubts`].
    pub fn doubts(&self) -> Vec<BoardSlip> {
        let mut slips = Vec::new();
        for board in self.open_boards() {
            slips.extend(self.boards[board].doubts().into_iter().enumerate().map(|(rank, slip)| (rank, board, slip)));
        }
        // Each board's likeliest correction goes before any board's second.
        slips.sort_by_key(|&(rank, ..)| rank);
        self.sound_corrections(slips.into_iter().map(|(_, board, slip)| (board, slip)), &self.clues)
    }

    /// Up to three corrections of one mark after which a `refused` clue would be taken, likeliest first.
    pub fn slips_behind(&self, refused: &BoardsClue) -> Vec<BoardSlip> {
        let Err(BoardsError::Clash { board, clash }) = self.clone().add(refused.clone()) else { return Vec::new() };
        let clues = [&self.clues[..], std::slice::from_ref(refused)].concat();
        self.sound_corrections(clash.slips().iter().map(|slip| (board, slip.clone())), &clues)
    }

    /// The first few `slips` whose correction of `clues` suits the other boards too.
    fn sound_corrections(&self, slips: impl Iterator<Item = (usize, Slip)>, clues: &[BoardsClue]) -> Vec<BoardSlip> {
        let correct = |(board, slip): (usize, Slip)| {
            // A clue has marks only for the boards that were open at its turn.
            let was_open = |other: &&Assistant| !other.is_won() || other.clues().len() > slip.turn();
            let place_in_clue = self.boards[..board].iter().filter(was_open).count();
            let mut clues = clues.to_vec();
            clues[slip.turn()].clues[place_in_clue] = slip.corrected().clone();
            BoardSlip { board, slip, clues }
        };
        slips.map(correct).filter(|slip| self.clone().fix(slip).is_ok()).take(MAX_SLIPS).collect()
    }

    /// Replaces the clues by those of the game in which `slip` is corrected. They include any clue that was refused.
    ///
    /// # Errors
    /// When no words fit them, which can only be if the slip came from an assistant with other lists or rules.
    pub fn fix(&mut self, slip: &BoardSlip) -> Result<(), BoardsError> {
        let mut fixed = self.clone();
        let unchanged = self.clues.iter().zip(&slip.clues).take_while(|(old, new)| old == new).count();
        while fixed.clues.len() > unchanged {
            fixed.undo();
        }
        for clue in &slip.clues[unchanged..] {
            fixed.add(clue.clone())?;
        }
        *self = fixed;
        Ok(())
    }

    /// Every board, for the words that fit it. Its own advice would ignore the others.
    pub fn boards(&self) -> &[Assistant] {
        &self.boards
    }

    /// The numbers of the boards that are not yet won.
    pub fn open_boards(&self) -> impl Iterator<Item = usize> {
        (0..self.boards.len()).filter(|&board| !self.boards[board].is_won())
    }

    /// The clues so far.
    pub fn clues(&self) -> &[BoardsClue] {
        &self.clues
    }

    /// Whether every board is won.
    pub fn is_won(&self) -> bool {
        self.boards.iter().all(Assistant::is_won)
    }

    /// The guess to make next, as from [`BoardsPosition::advise`] or, in a game of one board, from
    /// [`Assistant::advise`]. `None` once every board is won.
    pub fn advise(&self, monitor: &Monitor) -> Option<Tip> {
        if let [only] = &self.boards[..] {
            return only.advise(monitor);
        }
        let solution = position_of(&self.boards).ok()?.advise(monitor)?;
        Some(Tip::new(solution.guess(), solution.expected()))
    }
}

fn position_of(boards: &[Assistant]) -> Result<BoardsPosition, BoardsError> {
    BoardsPosition::of_boards(boards.iter().map(|board| board.open_position().cloned()).collect())
}
