//! Hangman on the screen: its keys, and what it shows.

use super::runner::{BusyMessages, SessionRunner};
use super::{GameScene, GameView};
use crate::hangman::Game;
use crate::prose::count;
use crate::terminal::screen::drawing::canvas::{Canvas, FootnoteLayout, Message};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{self, KeyAction, KeyBinding};
use crate::terminal::screen::scene::{AppRequest, Scene};
use crate::terminal::screen::widgets::details::DetailsPanel;
use crate::terminal::screen::widgets::hangman_board::{self, Picture};
use crate::terminal::screen::widgets::tiles::{Tile, TileRenderer, TileSize};
use crate::terminal::session::Session;
use crate::terminal::session::command::Command;
use crate::terminal::session::event::{Board, Event};
use crate::terminal::session::hangman::HangmanSession;
use crate::terminal::session::kept::Kept;
use crate::terminal::session::setup::Setup;
use crate::terminal::wording;
use crate::terminal::wording::weasel::what_it_did;
use crate::wordle::Mark;
use crate::words::{MAX_LENGTH, is_letter};

const GUESS_LETTER: KeyBinding =
    KeyBinding::new(KeyAction::Type, "a-z", |key| matches!(key, Key::Char(_))).hint("guess").help("guess a letter");
const GUESS_WHOLE_WORD: KeyBinding = bindings::enter("word").help("guess the whole word");
const CANCEL: KeyBinding =
    KeyBinding::new(KeyAction::Back, "Esc", |key| key == Key::Escape).hint("cancel").help("go back to single letters");
const REVIEW: KeyBinding = KeyBinding::new(KeyAction::Review, "?", |key| key == Key::Char('?'));

pub fn open(setup: Setup) -> anyhow::Result<Box<dyn Scene>> {
    // The details give the game away, so they have to be asked for beforehand.
    let details_panel = DetailsPanel::if_asked_for(setup.details);
    let session = Kept::start(setup)?;
    Ok(Box::new(GameScene::new(HangmanView::default(), session, details_panel)))
}

/// Each letter that is pressed is a guess, unless a line is being typed.
#[derive(Default)]
struct HangmanView {
    /// The line being typed: a whole word, or a command such as `/hint`, whose letters must not be taken for guesses.
    line: Option<String>,
    /// The line that was just submitted. If it is refused it is reopened, so that correcting it spends no guesses.
    submitted_line: Option<String>,
}

impl GameView for HangmanView {
    type Session = HangmanSession;
    const BUSY_MESSAGES: BusyMessages = BusyMessages { reply: "Checking", advice: "Looking for the best letter" };

    fn key_bindings(&self, runner: &SessionRunner<HangmanSession>) -> Vec<KeyBinding> {
        if runner.revealed_ending().is_some() {
            return bindings_after_game(&runner.session);
        }
        if self.line.is_some() {
            return vec![bindings::TYPE, bindings::enter("guess"), bindings::CLEAR, CANCEL];
        }
        let takes_whole_word = runner.session.setup().terms.options.whole_word;
        let hint_line_is_crowded = takes_whole_word || runner.details_panel.is_some();
        let mut all = vec![GUESS_LETTER];
        if takes_whole_word {
            all.push(GUESS_WHOLE_WORD);
        }
        all.extend([bindings::ADVICE, bindings::NUDGE, bindings::GIVE_UP.hint_only_if(!hint_line_is_crowded)]);
        all
    }

    fn handle_key(&mut self, _: KeyAction, key: Key, runner: &mut SessionRunner<HangmanSession>) -> Option<AppRequest> {
        self.submitted_line = None;
        if runner.has_error_message() {
            runner.message = None;
        }
        let typed = if self.line.is_some() { self.edit_line(key) } else { self.guess_or_start_line(key) };
        if let Some(typed) = typed {
            runner.send(Command::parse(&typed, runner.session.setup().language()));
        }
        None
    }

    fn handle_event(&mut self, event: &Event, runner: &mut SessionRunner<HangmanSession>) {
        match event {
            Event::Refused(_) => self.line = self.submitted_line.take(),
            Event::HangmanReply { guess, is_hit, host_move } => {
                let reply = match host_move {
                    Some(host_move) => what_it_did(guess, *host_move),
                    None => wording::hangman_reply(guess, *is_hit, runner.session.setup().lists()),
                };
                runner.start_reveal(Some(Message::Plain(reply)));
            }
            Event::Ended(ending) => runner.start_reveal(Some(Message::Important(runner.result_sentence(ending)))),
            _ => {}
        }
    }

    fn draw(&mut self, runner: &mut SessionRunner<HangmanSession>, bindings: &[KeyBinding], canvas: &mut Canvas) {
        let setup = runner.session.setup();
        let game = runner.session.game();
        let tiles = word_tiles(game);
        let board = runner.session.board();
        let picture = match runner.stage(board.words_held, runner.session.words_at_start(), board.last_move) {
            Some((mood, meter)) => Picture::Weasel(mood, meter),
            None => Picture::gallows_or_snowman(setup.snowman),
        };
        // Any other title would reveal whether the host cheats.
        let title = if setup.mode().is_level() { setup.mode().menu_entry().label } else { "Hangman" };
        canvas.draw_frame(title, Some(&status(setup, &tiles)), bindings);
        canvas.limit_size(hangman_board::MAX_WIDTH, hangman_board::MAX_HEIGHT);
        self.draw_messages(runner, canvas);

        let letters_on_show = game.alphabet().chain(game.guessed().iter().copied());
        let renderer = TileRenderer::new(canvas.theme, setup.language(), letters_on_show);
        if let Some(panel) = &mut runner.details_panel {
            // The smallest board is the word, and one line for the misses left.
            let smallest_board = renderer.word(&tiles, TileSize::Tight, canvas.width()).height() + 1;
            panel.draw(canvas, smallest_board);
        }
        canvas.draw_centred(hangman_board::layout(&board, picture, game.alphabet(), &tiles, renderer, canvas));
    }
}

impl HangmanView {
    /// Returns the letter to guess, if `key` is one.
    fn guess_or_start_line(&mut self, key: Key) -> Option<String> {
        match key {
            Key::Enter => self.line = Some(String::new()),
            Key::Char('/') => self.line = Some("/".to_owned()),
            Key::Char(typed) if !typed.is_whitespace() => return Some(typed.to_string()),
            _ => {}
        }
        None
    }

    /// Returns the line, if `key` submits it.
    fn edit_line(&mut self, key: Key) -> Option<String> {
        let line = self.line.as_mut()?;
        match key {
            Key::Char(typed) if line.chars().count() <= MAX_LENGTH => line.push(typed),
            Key::Backspace if !line.is_empty() => {
                line.pop();
            }
            Key::ClearEntry => line.clear(),
            Key::Enter if !line.trim().is_empty() => {
                self.submitted_line = self.line.take();
                return self.submitted_line.clone();
            }
            Key::Escape | Key::Enter | Key::Backspace => self.line = None,
            _ => {}
        }
        None
    }

    /// The line being typed takes the place of the message, or goes below it if that is a refusal.
    fn draw_messages(&self, runner: &SessionRunner<HangmanSession>, canvas: &mut Canvas) {
        let Some(line) = &self.line else {
            let opening = match runner.session.setup().mode().is_level() && !runner.session.has_progress() {
                true if canvas.is_narrow() => "Press a letter, and corner it.",
                true => "The weasel has no word yet, and dodges when it can. Press a letter.",
                false => "Press a letter to guess it.",
            };
            runner.draw_messages(Message::Plain(opening.to_owned()), canvas);
            return;
        };
        let label = if line.starts_with('/') { "" } else { "The whole word: " };
        let with_cursor = format!("{label}{line}_");
        match &runner.message {
            Some(refusal @ Message::Error(_)) => {
                canvas.draw_message_and_footnotes(refusal, &[with_cursor], FootnoteLayout::Paragraph)
            }
            _ => runner.draw_above_footnotes(&Message::Important(with_cursor), canvas),
        }
    }
}

fn bindings_after_game(session: &HangmanSession) -> Vec<KeyBinding> {
    if session.setup().mode().is_two_player() {
        return vec![bindings::PLAY_AGAIN];
    }
    let host_was_honest = session.game().kept_secret().is_some();
    let review = REVIEW.hint_and_help(if host_was_honest { "look back" } else { "see how the host dodged" });
    let copy = session.setup().mode().is_daily().then_some(bindings::COPY);
    [review.narrow_hint("replay"), bindings::PLAY_AGAIN.narrow_hint("again")].into_iter().chain(copy).collect()
}

/// The right of the title bar, such as "easy · 7 letters".
fn status(setup: &Setup, tiles: &[Tile]) -> String {
    let letter_count = tiles.iter().filter(|tile| !matches!(tile, Tile::Punctuation(_))).count();
    let letters = count(letter_count, "letter", "letters");
    match setup.terms.options.day {
        Some(day) => day.to_string(),
        None if setup.mode().is_level() => format!("{} · {letters}", setup.mode().short_title()),
        None => letters,
    }
}

/// The tiles of the hint. After a loss they show the word, and highlight the letters that were never found.
fn word_tiles(game: &Game) -> Vec<Tile> {
    let word = game.word().unwrap_or(game.hint());
    let tile = |(letter, in_hint)| match in_hint {
        Board::BLANK if game.is_over() => Tile::Error(letter),
        Board::BLANK => Tile::Hidden,
        _ if is_letter(in_hint) => Tile::Colored(letter, Mark::Right),
        _ => Tile::Punctuation(letter),
    };
    word.chars().zip(game.hint().chars()).map(tile).collect()
}
