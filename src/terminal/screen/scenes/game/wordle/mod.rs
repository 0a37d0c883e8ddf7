//! Wordle on the screen: its keys, and what it shows.

pub mod boards;
mod share;

use super::runner::{BusyMessages, REVEAL_TICKS, SessionRunner};
use super::{GameScene, GameView};
use crate::terminal::screen::drawing::canvas::{Canvas, Message};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{self, KeyAction, KeyBinding};
use crate::terminal::screen::scene::{AppRequest, Scene};
use crate::terminal::screen::widgets::details::DetailsPanel;
use crate::terminal::screen::widgets::grid::{self, GuessGrid, Sidebar};
use crate::terminal::screen::widgets::keyboard;
use crate::terminal::screen::widgets::tiles::{self, Tile, TileRenderer, TileSize};
use crate::terminal::screen::widgets::word_input::WordInput;
use crate::terminal::session::command::Command;
use crate::terminal::session::daily;
use crate::terminal::session::event::Event;
use crate::terminal::session::interface::Session;
use crate::terminal::session::mode::SecretSource;
use crate::terminal::session::setup::Setup;
use crate::terminal::session::wordle::WordleSession;
use crate::terminal::stats::daily_history::DailyHistory;
use crate::terminal::theme::Theme;
use crate::terminal::wording::{self, BRIEF_SCORING};
use crate::wordle::{Clue, Game, Letters, Rules, Scoring};

const COPY: KeyBinding = KeyBinding::new(KeyAction::Copy, "c", |key| matches!(key, Key::Char('c' | 'C')))
    .hint("copy")
    .help("copy the grid; it is also printed when you quit");

pub fn open(mut setup: Setup, theme: Theme) -> anyhow::Result<Box<dyn Scene>> {
    let mut details_panel = DetailsPanel::if_asked_for(setup.options.details);
    // The details would give a fixed secret away. A cheating host has none, so there they are always on offer.
    if let Some(SecretSource::CheatingHost(_)) = setup.mode.secret_source() {
        details_panel.get_or_insert_with(DetailsPanel::closed);
        setup.options.turn_details_on();
    }
    let session = WordleSession::start(setup)?;
    let view = WordleView::new(&session, theme);
    Ok(Box::new(GameScene::new(view, session, details_panel)))
}

struct WordleView {
    theme: Theme,
    /// The guess that is being typed.
    input: WordInput,
    /// How many guesses the view knows of. Only a guess after these is animated, so a resumed game opens at once.
    guesses_seen: usize,
    letters: Letters,
    /// The keyboard shows these until the reveal is over, so that it does not give the marks away.
    letters_before_last_guess: Letters,
    /// How many rows the player has scrolled back.
    scrolled_back: usize,
    /// The sentence that follows the result of a daily game.
    streak: Option<String>,
}

impl GameView for WordleView {
    type Session = WordleSession;
    const BUSY_MESSAGES: BusyMessages =
        BusyMessages { reply: "The host is thinking", advice: "Looking for the best guess" };

    fn key_bindings(&self, runner: &SessionRunner<WordleSession>) -> Vec<KeyBinding> {
        let is_long_game = current_row(runner.session.game()) >= grid::USUAL_ROWS;
        let scroll = bindings::SCROLL.hint_only_if(is_long_game);
        if runner.revealed_ending().is_some() {
            return vec![bindings::PLAY_AGAIN.narrow_hint("again"), bindings::REVIEW, COPY, scroll];
        }
        let hint_line_is_crowded = is_long_game || runner.details_panel.is_some();
        vec![
            bindings::TYPE,
            bindings::enter("guess"),
            bindings::CLEAR.without_hint(),
            bindings::ADVICE,
            bindings::NUDGE,
            bindings::GIVE_UP.hint_only_if(!hint_line_is_crowded),
            scroll,
        ]
    }

    fn handle_key(
        &mut self,
        action: KeyAction,
        key: Key,
        runner: &mut SessionRunner<WordleSession>,
    ) -> Option<AppRequest> {
        self.scrolled_back = grid::scrolled_back_after(key, self.scrolled_back);
        match action {
            KeyAction::Type => type_key(key, &mut self.input, runner),
            KeyAction::Submit if !self.input.is_empty() => runner.send(Command::Answer(self.input.text())),
            KeyAction::Copy => return copy_share_grid(self.theme, runner),
            _ => {}
        }
        None
    }

    fn handle_event(&mut self, event: &Event, runner: &mut SessionRunner<WordleSession>) {
        let guesses = runner.session.game().clues().len();
        match event {
            Event::Refused(_) => self.input.drop_overflow(),
            Event::Letters(letters) if guesses > self.guesses_seen => {
                self.guesses_seen = guesses;
                self.letters_before_last_guess = std::mem::replace(&mut self.letters, letters.clone());
                self.input.clear();
                runner.start_reveal(None);
            }
            Event::Ended(_) => {
                runner.message = None;
                self.streak = daily_streak(runner.session.setup());
            }
            _ => {}
        }
    }

    fn draw(&mut self, runner: &mut SessionRunner<WordleSession>, bindings: &[KeyBinding], canvas: &mut Canvas) {
        let setup = runner.session.setup();
        let game = runner.session.game();
        canvas.draw_frame(&title(setup), Some(&status(game.rules(), current_row(game), canvas)), bindings);
        canvas.limit_size(grid::MAX_WIDTH, grid::MAX_HEIGHT);
        runner.draw_messages(self.default_message(runner, canvas), canvas);

        let letters = if runner.is_revealing() { &self.letters_before_last_guess } else { &self.letters };
        let keys = keyboard::wordle_keys(letters);
        let renderer = TileRenderer::new(canvas.theme, setup.language(), keys.iter().map(|key| key.letter));
        let tight_row =
            renderer.word(&self.tiles_of_row(0, runner), TileSize::Tight, canvas.width() - grid::ARROW_COLUMNS);
        if let Some(panel) = &mut runner.details_panel {
            panel.draw(canvas, grid::FEWEST_USEFUL_ROWS * tight_row.height());
        }

        let grid = GuessGrid {
            renderer,
            tiles_of_row: &|row| self.tiles_of_row(row, runner),
            current_row: current_row(game),
            attempts: game.rules().attempts,
            scrolled_back: self.scrolled_back,
        };
        let layout = match runner.revealed_ending().and_then(|ending| ending.share_grid()) {
            Some(share_grid) => {
                let render = &|width, height| share::card(share_grid, renderer.theme, width, height);
                grid.layout(Sidebar::Card { preferred_width: share::CARD_WIDTH, render }, canvas)
            }
            None => grid.layout(Sidebar::Keyboard(&keys), canvas),
        };
        self.scrolled_back = layout.scrolled_back;
        canvas.draw_centred(layout.block);
    }
}

impl WordleView {
    fn new(session: &WordleSession, theme: Theme) -> Self {
        let game = session.game();
        Self {
            theme,
            input: WordInput::new(session.setup()),
            guesses_seen: game.clues().len(),
            letters: game.letters().clone(),
            letters_before_last_guess: game.letters().clone(),
            scrolled_back: 0,
            streak: None,
        }
    }

    fn default_message(&self, runner: &SessionRunner<WordleSession>, canvas: &Canvas) -> Message {
        if let Some(ending) = runner.revealed_ending() {
            let result = wording::ending_sentence(ending);
            return Message::Important(match &self.streak {
                Some(streak) => format!("{result} {streak}"),
                None => result,
            });
        }
        if runner.session.game().clues().is_empty() {
            return Message::Plain(format!("Type a {}-letter word, then Enter.", runner.session.setup().length()));
        }
        if runner.session.setup().is_scored_as_in_the_brief() {
            let note = if canvas.is_narrow() { "The brief's scoring marks every copy." } else { BRIEF_SCORING };
            return Message::Plain(note.to_owned());
        }
        Message::Plain(String::new())
    }

    fn tiles_of_row(&self, row: usize, runner: &SessionRunner<WordleSession>) -> Vec<Tile> {
        let game = runner.session.game();
        tiles_of_row(row, game, game.clues().len(), &self.input, runner)
    }
}

fn type_key(key: Key, input: &mut WordInput, runner: &mut SessionRunner<impl Session>) {
    input.press(key);
    // Advice stays on the screen, so that the player can type it in.
    let keeps_message = matches!(runner.message, Some(Message::Important(_)));
    if input.overflows() {
        runner.message = Some(Message::Error(format!("Too many letters: {}", input.text())));
    } else if !keeps_message {
        runner.message = None;
    }
}

fn copy_share_grid(theme: Theme, runner: &mut SessionRunner<impl Session>) -> Option<AppRequest> {
    let ending = runner.revealed_ending()?;
    let text = ending.share_grid()?.lines(theme.high_contrast).join("\n");
    let message = format!("{} Copied, if your terminal allows it.", wording::the_word_was(ending));
    runner.message = Some(Message::Plain(message));
    Some(AppRequest::CopyToClipboard(text))
}

/// One row of a board, after so many `guesses`. A board that was won earlier has had fewer.
fn tiles_of_row(
    row: usize,
    board: &Game,
    guesses: usize,
    input: &WordInput,
    runner: &SessionRunner<impl Session>,
) -> Vec<Tile> {
    match board.clues().get(row) {
        Some(clue) if row + 1 == guesses => partly_revealed(clue, runner.reveal_ticks_left()),
        Some(clue) => tiles::of_clue(clue),
        None if row > guesses || board.is_over() => vec![Tile::Empty; board.rules().length],
        None if runner.has_error_message() => input.tiles(Tile::Error),
        None => input.tiles(Tile::Typed),
    }
}

/// The tiles of the last guess, whose marks appear from left to right as the ticks run out.
fn partly_revealed(clue: &Clue, ticks_left: usize) -> Vec<Tile> {
    let length = clue.marks().len();
    let revealed = length - (length * ticks_left).div_ceil(REVEAL_TICKS);
    let tile =
        |(index, (letter, mark))| if index < revealed { Tile::Marked(letter, mark) } else { Tile::Typed(letter) };
    clue.tiles().enumerate().map(tile).collect()
}

fn current_row(game: &Game) -> usize {
    grid::current_row(game.clues().len(), game.is_over())
}

/// `None` unless this is a daily game that is being saved.
fn daily_streak(setup: &Setup) -> Option<String> {
    if !setup.mode.is_daily() {
        return None;
    }
    DailyHistory::read(setup.options.store.clone()?, daily::today()).streak_sentence()
}

fn title(setup: &Setup) -> String {
    match setup.options.day {
        Some(day) => format!("Wordle · {day}"),
        None => setup.mode.heading(),
    }
}

/// The right of the title bar, such as "hard · guess 2 of 6".
fn status(rules: Rules, current_row: usize, canvas: &Canvas) -> String {
    let guess = current_row + 1;
    let mut parts = Vec::new();
    if rules.scoring == Scoring::Simple && !canvas.is_narrow() {
        parts.push("simple scoring".to_owned());
    }
    if rules.hard {
        parts.push("hard".to_owned());
    }
    parts.push(match rules.attempts {
        Some(limit) if canvas.is_narrow() => format!("{guess}/{limit}"),
        Some(limit) => format!("guess {guess} of {limit}"),
        None if canvas.is_narrow() => guess.to_string(),
        None => format!("guess {guess}"),
    });
    parts.join(" · ")
}
