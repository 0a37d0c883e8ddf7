//! The Hangman assistant on the screen. It names a letter, and the user marks where their word has it.

use std::collections::BTreeSet;

use super::{CHANGE_TILE, SELECT_TILE, UNDO, neighbouring_tile, tile_to_change};
use crate::prose::count;
use crate::terminal::screen::drawing::canvas::{Canvas, Message};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{self, KeyAction, KeyBinding};
use crate::terminal::screen::scene::{AppRequest, Scene};
use crate::terminal::screen::scenes::game::runner::{BusyMessages, SessionRunner};
use crate::terminal::screen::scenes::game::{GameScene, GameView};
use crate::terminal::screen::widgets::hangman_board::{self, Picture};
use crate::terminal::screen::widgets::tiles::{Tile, TileRenderer};
use crate::terminal::session::Session;
use crate::terminal::session::assist::HangmanAssistSession;
use crate::terminal::session::command::Command;
use crate::terminal::session::event::{Board, Event};
use crate::terminal::session::kept::Kept;
use crate::terminal::session::setup::Setup;
use crate::terminal::wording;
use crate::wordle::Mark;

const YES_OR_NO: KeyBinding = KeyBinding::new(KeyAction::Type, "y n", |key| matches!(key, Key::Char(_)))
    .help("it is at the chosen tile; it is nowhere");

pub fn open(setup: Setup) -> anyhow::Result<Box<dyn Scene>> {
    let session = Kept::start(setup)?;
    Ok(Box::new(GameScene::new(HangmanAssistView::default(), session, None)))
}

/// The reply that the user is putting together.
#[derive(Default)]
struct HangmanAssistView {
    /// The board as it stood before the assistant named its letter.
    hint: Vec<char>,
    /// The positions where the user has put that letter.
    marked: BTreeSet<usize>,
    /// The selected position, which is always a blank.
    selected: usize,
}

impl GameView for HangmanAssistView {
    type Session = HangmanAssistSession;
    const BUSY_MESSAGES: BusyMessages = BusyMessages { reply: "Thinking", advice: "Thinking" };

    fn key_bindings(&self, runner: &SessionRunner<HangmanAssistSession>) -> Vec<KeyBinding> {
        if runner.revealed_ending().is_some() {
            return vec![bindings::PLAY_AGAIN];
        }
        vec![
            SELECT_TILE,
            CHANGE_TILE.hint("it is here").narrow_hint("here"),
            bindings::enter(if self.marked.is_empty() { "no" } else { "done" }),
            UNDO,
            YES_OR_NO,
        ]
    }

    fn handle_key(
        &mut self,
        action: KeyAction,
        key: Key,
        runner: &mut SessionRunner<HangmanAssistSession>,
    ) -> Option<AppRequest> {
        let letter = runner.session.letter()?;
        match action {
            KeyAction::MoveSelection => self.select_next_blank(key),
            KeyAction::ChangeValue => self.toggle_mark(key),
            KeyAction::Type if key == Key::Char('y') => self.toggle_mark(key),
            KeyAction::Type if key == Key::Char('n') && self.marked.is_empty() => runner.send(self.reply(letter)),
            KeyAction::Submit => runner.send(self.reply(letter)),
            KeyAction::Undo if self.marked.is_empty() => runner.send(Command::Undo),
            KeyAction::Undo => self.marked.clear(),
            _ => {}
        }
        None
    }

    fn handle_event(&mut self, event: &Event, runner: &mut SessionRunner<HangmanAssistSession>) {
        match event {
            Event::Board(board) => {
                self.hint = board.hint.chars().collect();
                self.marked.clear();
                self.selected = self.hint.iter().position(|&shown| shown == Board::BLANK).unwrap_or(0);
                runner.start_reveal(None);
            }
            Event::LetterSuggested(suggestion) => {
                runner.footnotes = vec![wording::hangman_outlook(suggestion, runner.session.setup().lists())];
            }
            _ => {}
        }
    }

    fn draw(&mut self, runner: &mut SessionRunner<HangmanAssistSession>, bindings: &[KeyBinding], canvas: &mut Canvas) {
        let setup = runner.session.setup();
        let words = setup.terms.secrets();
        let board = runner.session.board();
        let letter = runner.session.letter();
        let renderer = TileRenderer::new(canvas.theme, setup.language(), words.alphabet());

        let status = count(board.hint.chars().count(), "letter", "letters");
        canvas.draw_frame(&setup.mode().heading(), Some(&status), bindings);
        canvas.limit_size(hangman_board::MAX_WIDTH, hangman_board::MAX_HEIGHT);
        let default_message = if let Some(ending) = runner.revealed_ending() {
            wording::ending_sentence(ending)
        } else if let Some(letter) = letter {
            format!("Does your word have {}? Mark where.", renderer.capital(letter))
        } else {
            String::new()
        };
        runner.draw_messages(Message::Important(default_message), canvas);

        let tiles: Vec<Tile> =
            board.hint.chars().enumerate().map(|(position, shown)| self.tile(position, shown, letter)).collect();
        let picture = Picture::gallows_or_snowman(setup.snowman);
        canvas.draw_centred(hangman_board::layout(&board, picture, words.alphabet(), &tiles, renderer, canvas));
    }
}

impl HangmanAssistView {
    fn is_blank(&self, position: usize) -> bool {
        self.hint.get(position) == Some(&Board::BLANK)
    }

    /// Moves the selection the way that the arrow `key` points, over any letters that are already known.
    fn select_next_blank(&mut self, key: Key) {
        let mut position = self.selected;
        for _ in 0..self.hint.len() {
            position = neighbouring_tile(position, self.hint.len(), key);
            if self.is_blank(position) {
                self.selected = position;
                return;
            }
        }
    }

    fn toggle_mark(&mut self, key: Key) {
        let Some(position) = tile_to_change(self.selected, self.hint.len(), key) else { return };
        if !self.is_blank(position) {
            return;
        }
        self.selected = position;
        let was_marked = self.marked.remove(&position);
        if !was_marked {
            self.marked.insert(position);
        }
    }

    /// The board with `letter` in the marked positions. It is spaced out, so that the word "no" is not read as a no.
    fn reply(&self, letter: char) -> Command {
        let mut board = String::new();
        for (position, &shown) in self.hint.iter().enumerate() {
            board.push(if self.marked.contains(&position) { letter } else { shown });
            board.push(' ');
        }
        Command::Answer(board)
    }

    /// The tile for a `position` where the board has `shown`. `letter` is the guess that is waiting for a reply.
    fn tile(&self, position: usize, shown: char, letter: Option<char>) -> Tile {
        if shown != Board::BLANK {
            return Tile::Colored(shown, Mark::Right);
        }
        let Some(letter) = letter else { return Tile::Hidden };
        let is_marked = self.marked.contains(&position);
        if position == self.selected {
            Tile::Selected(if is_marked { letter } else { '_' }, None)
        } else if is_marked {
            Tile::Typed(letter)
        } else {
            Tile::Hidden
        }
    }
}
