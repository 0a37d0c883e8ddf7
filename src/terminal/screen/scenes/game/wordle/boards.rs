//! Wordle on several boards: its keys, and what it shows. Each board has a small keyboard of its own.

use super::{COPY, WordleView, copy_share_grid, current_row, status, tiles_of_row, type_key};
use crate::terminal::screen::drawing::canvas::{Canvas, Message};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{self, KeyAction, KeyBinding};
use crate::terminal::screen::scene::{AppRequest, Scene};
use crate::terminal::screen::scenes::game::runner::{BusyMessages, SessionRunner};
use crate::terminal::screen::scenes::game::{GameScene, GameView};
use crate::terminal::screen::widgets::boards::{BoardPanel, SideBySide};
use crate::terminal::screen::widgets::grid::{self, GuessGrid};
use crate::terminal::screen::widgets::keyboard;
use crate::terminal::screen::widgets::tiles::TileRenderer;
use crate::terminal::screen::widgets::word_input::WordInput;
use crate::terminal::session::boards::BoardsSession;
use crate::terminal::session::command::Command;
use crate::terminal::session::event::Event;
use crate::terminal::session::interface::Session;
use crate::terminal::session::setup::Setup;
use crate::terminal::theme::Theme;
use crate::terminal::wording;
use crate::wordle::{Game, Letters};

const OTHER_BOARDS: KeyBinding =
    KeyBinding::new(KeyAction::MoveSelection, "←→", |key| matches!(key, Key::Left | Key::Right | Key::Tab))
        .hint("boards")
        .help("the boards that are out of view");

pub fn open(setup: Setup, theme: Theme) -> anyhow::Result<Box<dyn Scene>> {
    let session = BoardsSession::start(setup)?;
    let view = BoardsView {
        theme,
        input: WordInput::new(session.setup()),
        letters_before_last_guess: letters_by_board(&session),
        shown: 0..session.setup().boards(),
        board_in_view: 0,
        scrolled_back: 0,
    };
    Ok(Box::new(GameScene::new(view, session, None)))
}

struct BoardsView {
    theme: Theme,
    /// The guess that is being typed.
    input: WordInput,
    /// The keyboards show these until the reveal is over, so that they do not give the marks away.
    letters_before_last_guess: Vec<Letters>,
    /// The boards that were in view at the last drawing.
    shown: std::ops::Range<usize>,
    /// The page with this board is drawn.
    board_in_view: usize,
    /// How many rows the player has scrolled back.
    scrolled_back: usize,
}

impl GameView for BoardsView {
    type Session = BoardsSession;
    const BUSY_MESSAGES: BusyMessages = WordleView::BUSY_MESSAGES;

    fn key_bindings(&self, runner: &SessionRunner<BoardsSession>) -> Vec<KeyBinding> {
        let has_other_pages = self.shown.len() < runner.session.setup().boards();
        let other_boards = OTHER_BOARDS.hint_only_if(has_other_pages);
        let scroll = bindings::SCROLL.without_hint();
        if runner.revealed_ending().is_some() {
            return vec![bindings::PLAY_AGAIN.narrow_hint("again"), COPY, other_boards, scroll];
        }
        vec![
            bindings::TYPE,
            bindings::enter("guess"),
            bindings::CLEAR.without_hint(),
            other_boards,
            bindings::ADVICE,
            bindings::NUDGE,
            bindings::GIVE_UP.hint_only_if(!has_other_pages),
            scroll,
        ]
    }

    fn handle_key(
        &mut self,
        action: KeyAction,
        key: Key,
        runner: &mut SessionRunner<BoardsSession>,
    ) -> Option<AppRequest> {
        self.scrolled_back = grid::scrolled_back_after(key, self.scrolled_back);
        match action {
            KeyAction::Type => type_key(key, &mut self.input, runner),
            KeyAction::Submit if !self.input.is_empty() => {
                self.letters_before_last_guess = letters_by_board(&runner.session);
                runner.send(Command::Answer(self.input.text()));
            }
            KeyAction::MoveSelection => self.turn_page(key, runner.session.setup().boards()),
            KeyAction::Copy => return copy_share_grid(self.theme, runner),
            _ => {}
        }
        None
    }

    fn handle_event(&mut self, event: &Event, runner: &mut SessionRunner<BoardsSession>) {
        match event {
            Event::Refused(_) => self.input.drop_overflow(),
            Event::Marked { .. } => {
                self.input.clear();
                runner.start_reveal(None);
            }
            Event::Ended(_) => runner.message = None,
            _ => {}
        }
    }

    fn draw(&mut self, runner: &mut SessionRunner<BoardsSession>, bindings: &[KeyBinding], canvas: &mut Canvas) {
        let setup = runner.session.setup();
        let game = runner.session.game();
        let guesses = game.clues().len();
        let status = status(game.rules(), grid::current_row(guesses, game.is_over()), canvas);
        canvas.draw_frame(&format!("Wordle · {} boards", setup.boards()), Some(&status), bindings);
        let default_message = match runner.revealed_ending() {
            Some(ending) => Message::Important(wording::ending_sentence(ending)),
            None if guesses == 0 => Message::Plain("Each guess is played on every board.".to_owned()),
            None => Message::Plain(String::new()),
        };
        runner.draw_messages(default_message, canvas);

        let runner = &*runner;
        let input = &self.input;
        let rows_by_board: Vec<_> =
            game.boards().iter().map(|board| move |row| tiles_of_row(row, board, guesses, input, runner)).collect();
        let panel = |(number, board): (usize, &Game)| {
            let letters = if runner.is_revealing() { &self.letters_before_last_guess[number] } else { board.letters() };
            let keys = keyboard::wordle_keys(letters);
            let renderer = TileRenderer::new(canvas.theme, setup.language(), keys.iter().map(|key| key.letter));
            let is_being_revealed = runner.is_revealing() && board.clues().len() == guesses;
            let is_solved = board.is_won() && !is_being_revealed;
            BoardPanel {
                status: match board.word() {
                    Some(_) if is_solved => format!("solved in {}", board.clues().len()),
                    Some(word) if !is_being_revealed => format!("was {}", setup.options.lists.spelling(word)),
                    _ => String::new(),
                },
                grid: GuessGrid {
                    renderer,
                    tiles_of_row: &rows_by_board[number],
                    current_row: current_row(board),
                    attempts: game.rules().attempts,
                    scrolled_back: self.scrolled_back,
                },
                footer: Box::new(move |width| {
                    let keyboard = keyboard::render_small(&keys, renderer, width);
                    if is_solved { keyboard.blanked() } else { keyboard }
                }),
            }
        };
        let panels: Vec<BoardPanel> = game.boards().iter().enumerate().map(panel).collect();
        let layout = SideBySide::new(&panels, self.board_in_view, canvas);
        drop(panels);
        self.shown = layout.shown;
        self.scrolled_back = layout.scrolled_back;
        canvas.draw_centred(layout.block);
    }
}

impl BoardsView {
    /// It wraps round at the ends.
    fn turn_page(&mut self, key: Key, boards: usize) {
        self.board_in_view = if key == Key::Left { self.shown.start + boards - 1 } else { self.shown.end } % boards;
    }
}

fn letters_by_board(session: &BoardsSession) -> Vec<Letters> {
    session.game().boards().iter().map(|board| board.letters().clone()).collect()
}
