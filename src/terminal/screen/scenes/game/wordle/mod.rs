//! Wordle on the screen, on any number of boards: its keys and its state.

mod layout;
mod share;

use std::ops::Range;

use super::runner::{BusyMessages, SessionRunner};
use super::{GameScene, GameView};
use crate::request::game::Mode;
use crate::terminal::screen::drawing::canvas::{Canvas, Message};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{self, KeyAction, KeyBinding};
use crate::terminal::screen::scene::{AppRequest, Scene};
use crate::terminal::screen::widgets::details::DetailsPanel;
use crate::terminal::screen::widgets::grid;
use crate::terminal::screen::widgets::word_input::WordInput;
use crate::terminal::session::Session;
use crate::terminal::session::command::Command;
use crate::terminal::session::event::Event;
use crate::terminal::session::kept::Kept;
use crate::terminal::session::setup::Setup;
use crate::terminal::session::wordle::WordleSession;
use crate::wordle::Letters;

const OTHER_BOARDS: KeyBinding =
    KeyBinding::new(KeyAction::MoveSelection, "←→", |key| matches!(key, Key::Left | Key::Right | Key::Tab))
        .hint("boards")
        .help("the boards that are out of view");
const MOVE_CURSOR: KeyBinding = KeyBinding::new(KeyAction::Type, "←→", |key| matches!(key, Key::Left | Key::Right))
    .help("move along the guess; _ leaves a tile blank");

pub fn open(mut setup: Setup) -> anyhow::Result<Box<dyn Scene>> {
    let mut details_panel = DetailsPanel::if_asked_for(setup.details);
    // The details would give a fixed secret away. A cheating host has none, so there they are always on offer.
    if let Mode::DodgingHost(_) = setup.mode() {
        details_panel.get_or_insert_with(DetailsPanel::closed);
        setup.details.turn_on();
    }
    let session = Kept::<WordleSession>::start(setup)?;
    let view = WordleView {
        input: WordInput::new(session.setup()),
        guesses_seen: session.game().clues().len(),
        letters: letters_by_board(&session),
        letters_before_last_guess: letters_by_board(&session),
        shown: 0..session.setup().boards(),
        board_in_view: 0,
        scrolled_back: 0,
    };
    Ok(Box::new(GameScene::new(view, session, details_panel)))
}

type Runner = SessionRunner<WordleSession>;

struct WordleView {
    /// The guess that is being typed.
    input: WordInput,
    /// How many guesses the view knows of. Only a guess after these is animated, so a resumed game opens at once.
    guesses_seen: usize,
    /// What is known of the letters, on each board.
    letters: Vec<Letters>,
    /// The keyboards show these until the reveal is over, so that they do not give the marks away.
    letters_before_last_guess: Vec<Letters>,
    /// The boards that were in view at the last drawing.
    shown: Range<usize>,
    /// The page with this board is drawn.
    board_in_view: usize,
    /// How many rows the player has scrolled back.
    scrolled_back: usize,
}

impl GameView for WordleView {
    type Session = WordleSession;

    const BUSY_MESSAGES: BusyMessages =
        BusyMessages { reply: "The host is thinking", advice: "Looking for the best guess" };

    fn key_bindings(&self, runner: &Runner) -> Vec<KeyBinding> {
        let game = runner.session.game();
        let is_one_board = game.boards().len() == 1;
        let is_long_game = is_one_board && grid::current_row(game.clues().len(), game.is_over()) >= grid::USUAL_ROWS;
        let has_other_pages = self.shown.len() < game.boards().len();
        let other_boards = (!is_one_board).then_some(OTHER_BOARDS.hint_only_if(has_other_pages));

        let mut all = Vec::new();
        if runner.revealed_ending().is_some() {
            all.push(bindings::PLAY_AGAIN.narrow_hint("again"));
            all.extend(is_one_board.then_some(bindings::REVIEW));
            all.push(bindings::COPY);
            all.extend(other_boards);
        } else {
            let hint_line_is_crowded = is_long_game || has_other_pages || runner.details_panel.is_some();
            all.extend([bindings::TYPE, bindings::enter("guess"), bindings::CLEAR.without_hint()]);
            // The arrows turn the page only while there is no guess to edit. Tab always does.
            all.extend((!has_other_pages || !self.input.is_empty()).then_some(MOVE_CURSOR));
            all.extend(other_boards);
            all.extend([bindings::ADVICE, bindings::NUDGE, bindings::GIVE_UP.hint_only_if(!hint_line_is_crowded)]);
        }
        all.push(bindings::SCROLL.hint_only_if(is_long_game));
        all
    }

    fn handle_key(&mut self, action: KeyAction, key: Key, runner: &mut Runner) -> Option<AppRequest> {
        self.scrolled_back = grid::scrolled_back_after(key, self.scrolled_back);
        match action {
            KeyAction::Type => self.type_key(key, runner),
            KeyAction::Submit if self.input.has_blanks() => {
                runner.message = Some(Message::Error("Fill in the blanks first.".to_owned()))
            }
            KeyAction::Submit if !self.input.is_empty() => runner.send(Command::Answer(self.input.text())),
            KeyAction::MoveSelection => self.turn_page(key, runner.session.setup().boards()),
            _ => {}
        }
        None
    }

    fn handle_event(&mut self, event: &Event, runner: &mut Runner) {
        let guesses = runner.session.game().clues().len();
        match event {
            Event::Refused(_) => self.input.drop_overflow(),
            Event::Marked { .. } if guesses > self.guesses_seen => {
                self.guesses_seen = guesses;
                self.letters_before_last_guess =
                    std::mem::replace(&mut self.letters, letters_by_board(&runner.session));
                self.input.clear();
                runner.start_reveal(None);
            }
            Event::Ended(_) => runner.message = None,
            _ => {}
        }
    }

    fn draw(&mut self, runner: &mut Runner, bindings: &[KeyBinding], canvas: &mut Canvas) {
        self.draw_game(runner, bindings, canvas);
    }
}

impl WordleView {
    fn type_key(&mut self, key: Key, runner: &mut Runner) {
        self.input.press(key);
        // Advice stays on the screen, so that the player can type it in.
        let keeps_message = matches!(runner.message, Some(Message::Important(_)));
        if self.input.overflows() {
            runner.message = Some(Message::Error(format!("Too many letters: {}", self.input.text())));
        } else if !keeps_message {
            runner.message = None;
        }
    }

    /// It wraps round at the ends.
    fn turn_page(&mut self, key: Key, boards: usize) {
        self.board_in_view = if key == Key::Left { self.shown.start + boards - 1 } else { self.shown.end } % boards;
    }
}

fn letters_by_board(session: &WordleSession) -> Vec<Letters> {
    session.game().boards().iter().map(|board| board.letters().clone()).collect()
}
