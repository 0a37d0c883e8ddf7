//! One game of several boards, from the first guess to the last.

use super::{BoardsClue, BoardsError, BoardsPosition, BoardsSolution, check_setup};
use crate::wordle::{Game, Host, Nudge, Position, PositionError, Refusal, Rules};
use crate::words::WordList;
use crate::{Monitor, Random};

/// A game of Wordle on several boards. Each board is an honest [`Game`].
///
/// ```
/// use weasel_words::wordle::{BoardsGame, Rules, attempts_for_boards};
/// use weasel_words::{Random, words::WordList};
///
/// let words: WordList = ["crane", "moist"].into_iter().collect();
/// let rules = Rules::default().with_attempts(Some(attempts_for_boards(2)));
/// let mut game = BoardsGame::new(&words, &words, rules, 2, &mut Random::from_seed(1))?;
/// assert_eq!(game.play("crane")?.by_board().len(), 2);
/// assert_eq!(game.play("moist")?.to_string(), "moist=ggggg");
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct BoardsGame {
    boards: Vec<Game>,
    clues: Vec<BoardsClue>,
}

/// A fact about one board's secret.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardNudge {
    /// The board.
    pub board: usize,
    /// The fact.
    pub nudge: Nudge,
}

impl BoardsGame {
    /// Draws `boards` different words from `secrets`. Those are all accepted as guesses.
    ///
    /// # Errors
    /// When the number of boards is out of range or above that of the secrets, or the rules are hard mode's.
    pub fn new(
        accepted: &WordList,
        secrets: &WordList,
        rules: Rules,
        boards: usize,
        random: &mut Random,
    ) -> Result<Self, BoardsError> {
        let mut drawn = secrets.of_length(rules.length);
        check_setup(boards, drawn.len(), rules)?;
        random.keep(&mut drawn, boards);
        let board = |secret: &str| {
            Game::new(accepted, secrets, rules, Host::Honest(secret.to_owned())).expect("the secret is a listed word")
        };
        Ok(Self { boards: drawn.into_iter().map(board).collect(), clues: Vec::new() })
    }

    /// An ordinary game, with any host and rules, as the case of one board.
    pub(crate) fn of_one_board(game: Game) -> Self {
        Self { boards: vec![game], clues: Vec::new() }
    }

    /// Plays what the player typed on each open board.
    ///
    /// # Errors
    /// Unless the entry is an accepted word, in a game that is still open.
    pub fn play(&mut self, entry: &str) -> Result<BoardsClue, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        // The boards accept the same words, so if any refuses the entry, the first does.
        let open_boards = self.boards.iter_mut().filter(|board| !board.is_won());
        let clue = BoardsClue { clues: open_boards.map(|board| board.play(entry)).collect::<Result<_, _>>()? };
        self.clues.push(clue.clone());
        Ok(clue)
    }

    /// A new fact about the open board that is nearest to being solved, or failing that about another.
    pub fn give_nudge(&mut self) -> Option<BoardNudge> {
        let mut open_boards: Vec<usize> = self.open_boards().collect();
        open_boards.sort_by_cached_key(|&board| self.boards[board].fitting_words().len());
        open_boards.into_iter().find_map(|board| Some(BoardNudge { board, nudge: self.boards[board].give_nudge()? }))
    }

    /// Ends the game as a loss, unless it is won already.
    pub fn give_up(&mut self) {
        self.boards.iter_mut().for_each(Game::give_up);
    }

    /// Every board. One that is won has only the guesses up to its win.
    pub fn boards(&self) -> &[Game] {
        &self.boards
    }

    /// The numbers of the boards that are not yet won.
    pub fn open_boards(&self) -> impl Iterator<Item = usize> {
        (0..self.boards.len()).filter(|&board| !self.boards[board].is_won())
    }

    /// The guesses so far, with their marks.
    pub fn clues(&self) -> &[BoardsClue] {
        &self.clues
    }

    /// The rules that the game was started with.
    pub fn rules(&self) -> Rules {
        self.boards[0].rules()
    }

    /// Whether every secret was guessed.
    pub fn is_won(&self) -> bool {
        self.boards.iter().all(Game::is_won)
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        self.boards.iter().all(Game::is_over)
    }

    /// Once the game is over, each board's secret.
    pub fn words(&self) -> Option<Vec<&str>> {
        self.boards.iter().map(Game::word).collect()
    }

    /// What the player can see, to solve or to take advice from.
    ///
    /// # Errors
    /// When the lists are too large for the solver.
    pub fn position(&self) -> Result<BoardsPosition, PositionError> {
        let start = self.boards[0].starting_position()?;
        let position_of = |game: &Game| -> Result<Option<Position>, PositionError> {
            if game.is_won() {
                return Ok(None);
            }
            // Boards with the same clues must have the same candidates, so their nudges count only once they differ.
            let is_alone = self.boards.iter().filter(|other| other.clues() == game.clues()).count() == 1;
            let with_nudges = || Ok(start.with_history(game.clues(), &game.fitting_words()));
            if is_alone { with_nudges() } else { start.after_all(game.clues()) }.map(Some)
        };
        let boards = self.boards.iter().map(position_of).collect::<Result<_, _>>()?;
        Ok(BoardsPosition::of_boards(boards).expect("the secrets are different words that fit"))
    }

    /// A good everyday guess, as from [`BoardsPosition::advise`]. `None` when the game is over.
    ///
    /// # Errors
    /// When the lists are too large for the solver.
    pub fn advise(&self, monitor: &Monitor) -> Result<Option<BoardsSolution>, PositionError> {
        if self.is_over() { Ok(None) } else { Ok(self.position()?.advise(monitor)) }
    }
}
