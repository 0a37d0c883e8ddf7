//! The Wordle assistant on the screen. The user keeps the suggested guess or types another, and colours its tiles.

use ratatui::style::Style;
use ratatui::text::Span;
use weasel_words::wordle::{Candidate, Clue, Mark};

use super::{CHANGE_TILE, SELECT_TILE, UNDO, neighbouring_tile, tile_to_change};
use crate::lists::Lists;
use crate::play::assist::WordleAssistSession;
use crate::play::command::Command;
use crate::play::event::{Event, WordSuggestion};
use crate::play::session::Session;
use crate::play::setup::Setup;
use crate::play::wording::{self, percent};
use crate::screen::bindings::{self, KeyAction, KeyBinding};
use crate::screen::canvas::{Canvas, Message};
use crate::screen::game_scene::{GameScene, GameView};
use crate::screen::grid::{self, GuessGrid, Sidebar};
use crate::screen::input::Key;
use crate::screen::palette::{self, BOLD};
use crate::screen::runner::{BusyMessages, SessionRunner};
use crate::screen::scene::{AppRequest, Scene};
use crate::screen::text_block::{TextBlock, smooth_bar};
use crate::screen::tiles::{self, Tile, TileRenderer};
use crate::screen::word_input::WordInput;
use crate::theme::Theme;

const CARD_WIDTH: usize = 30;
const BAR_WIDTH: usize = 10;

// The hint line is full, so the card names these two keys.
const LIST_WORDS: KeyBinding =
    KeyBinding::new(KeyAction::ListWords, "Tab", |key| key == Key::Tab).help("every word that is left");
const RANK_GUESSES: KeyBinding = KeyBinding::new(KeyAction::RankGuesses, "?", |key| key == Key::Char('?'))
    .help("the best few guesses, and the one that you have typed");
const FIX: KeyBinding =
    KeyBinding::new(KeyAction::Fix, "!", |key| key == Key::Char('!')).hint("fix").help("take the correction on offer");

pub fn open(setup: Setup) -> anyhow::Result<Box<dyn Scene>> {
    let view = WordleAssistView {
        input: WordInput::new(&setup),
        marks: vec![Mark::Absent; setup.length()],
        selected: 0,
        fixes_taken: 0,
    };
    Ok(Box::new(GameScene::new(view, WordleAssistSession::start(setup)?, None)))
}

/// The row that the user is filling in.
struct WordleAssistView {
    /// While this is empty, the row shows the suggested guess.
    input: WordInput,
    /// The colour of each tile.
    marks: Vec<Mark>,
    /// The index of the selected tile.
    selected: usize,
    /// How many of the corrections on offer have been tried. Each press of the key takes the next.
    fixes_taken: usize,
}

impl GameView for WordleAssistView {
    type Session = WordleAssistSession;
    const BUSY_MESSAGES: BusyMessages =
        BusyMessages { reply: "Looking for the best guess", advice: "Looking for the best guess" };

    fn key_bindings(&self, runner: &SessionRunner<WordleAssistSession>) -> Vec<KeyBinding> {
        if runner.revealed_ending().is_some() {
            return vec![bindings::PLAY_AGAIN, bindings::REVIEW];
        }
        let mut all = vec![SELECT_TILE, CHANGE_TILE.hint("colour"), bindings::enter("done")];
        if runner.session.doubt().is_some() {
            all.push(FIX);
        }
        // Backspace erases what has been typed, before it takes a reply back.
        if self.input.is_empty() {
            all.push(UNDO);
        }
        all.extend([LIST_WORDS, RANK_GUESSES, bindings::TYPE, bindings::CLEAR.without_hint()]);
        all
    }

    fn handle_key(
        &mut self,
        action: KeyAction,
        key: Key,
        runner: &mut SessionRunner<WordleAssistSession>,
    ) -> Option<AppRequest> {
        runner.message = None;
        match action {
            KeyAction::MoveSelection => self.selected = neighbouring_tile(self.selected, self.length(), key),
            KeyAction::ChangeValue if self.has_whole_guess(&runner.session) => self.cycle_color(key),
            KeyAction::Type => self.type_key(key, &runner.session),
            KeyAction::Submit => match Clue::with_marks(&self.guess(&runner.session), &self.marks) {
                Ok(clue) => runner.send(Command::Answer(clue.to_string())),
                Err(_) => runner.message = Some(Message::Error(format!("The guess needs {} letters.", self.length()))),
            },
            KeyAction::Undo => runner.send(Command::Undo),
            KeyAction::Fix => {
                let on_offer = runner.session.doubt()?.slips.len();
                runner.send(Command::Fix(self.fixes_taken % on_offer + 1));
                self.fixes_taken += 1;
            }
            KeyAction::ListWords => return Some(runner.page_for(Command::ListWords)),
            KeyAction::RankGuesses => {
                let idea = self.has_whole_guess(&runner.session).then(|| self.guess(&runner.session));
                return Some(runner.page_for(Command::RankGuesses(Vec::from_iter(idea))));
            }
            _ => {}
        }
        None
    }

    fn handle_event(&mut self, event: &Event, runner: &mut SessionRunner<WordleAssistSession>) {
        match event {
            Event::Marked { .. } => {
                self.clear_row();
                runner.start_reveal(None);
            }
            // The row comes back as it was, to be corrected or sent again.
            Event::ClueUndone(clue) => {
                self.clear_row();
                for letter in clue.guess().chars() {
                    self.input.press(Key::Char(letter));
                }
                self.marks = clue.marks().to_vec();
                let message = format!(
                    "Took back {}. Mend it, then Enter.",
                    runner.session.setup().options.lists.spelling(clue.guess())
                );
                runner.start_reveal(Some(Message::Important(message)));
            }
            Event::Doubt(_) => self.fixes_taken = 0,
            _ => {}
        }
    }

    fn draw(&mut self, runner: &mut SessionRunner<WordleAssistSession>, bindings: &[KeyBinding], canvas: &mut Canvas) {
        if !runner.is_over() {
            runner.footnotes = Vec::from_iter(self.next_fix(&runner.session));
        }
        let session = &runner.session;
        let setup = session.setup();
        canvas.draw_frame(&setup.mode.heading(), status(setup).as_deref(), bindings);
        canvas.limit_size(grid::MAX_WIDTH, grid::MAX_HEIGHT);
        let default_message = match runner.revealed_ending() {
            Some(ending) => Message::Important(wording::ending_sentence(ending)),
            None if self.fixes_taken == 0 && session.doubt().is_some_and(|doubt| !doubt.is_refused) => {
                Message::Error("No common word fits.".to_owned())
            }
            None if canvas.is_narrow() => Message::Plain("Colour it, or type another guess.".to_owned()),
            None => Message::Plain("Colour the tiles as your game did, or type the guess that you made.".to_owned()),
        };
        runner.draw_messages(default_message, canvas);

        let theme = canvas.theme;
        let grid = GuessGrid {
            renderer: TileRenderer::new(theme, setup.language(), setup.options.lists.accepted.alphabet()),
            tiles_of_row: &|row| self.tiles_of_row(row, session),
            current_row: grid::current_row(session.clues().len(), runner.is_over()),
            attempts: setup.options.limit_for(setup.mode),
            scrolled_back: 0,
        };
        let render = &|width, height| match session.suggestion() {
            Some(suggestion) => suggestion_card(suggestion, &setup.options.lists, theme, width, height),
            None => TextBlock::default(),
        };
        canvas.draw_centred(grid.layout(Sidebar::Card { preferred_width: CARD_WIDTH, render }, canvas).block);
    }
}

impl WordleAssistView {
    fn length(&self) -> usize {
        self.marks.len()
    }

    /// The correction that the fix key would take, if there is one that is not in force already.
    fn next_fix(&self, session: &WordleAssistSession) -> Option<String> {
        let slips = &session.doubt()?.slips;
        let slip = wording::slip(&slips[self.fixes_taken % slips.len()], &session.setup().options.lists);
        match self.fixes_taken {
            0 => Some(format!("Press ! if it was {slip}.")),
            _ if slips.len() == 1 => None,
            _ => Some(format!("Or ! again for {slip}.")),
        }
    }

    /// The letters of the row: those that were typed, or else the suggested guess.
    fn guess(&self, session: &WordleAssistSession) -> String {
        match session.suggestion() {
            Some(suggestion) if self.input.is_empty() => suggestion.guess.clone(),
            _ => self.input.text(),
        }
    }

    fn has_whole_guess(&self, session: &WordleAssistSession) -> bool {
        self.guess(session).chars().count() == self.length()
    }

    fn clear_row(&mut self) {
        self.input.clear();
        self.marks.fill(Mark::Absent);
        self.selected = 0;
    }

    /// Gives a tile the next colour, from grey to yellow to green. The down arrow goes the other way.
    fn cycle_color(&mut self, key: Key) {
        let Some(tile) = tile_to_change(self.selected, self.length(), key) else { return };
        self.selected = tile;
        let mark = self.marks[tile];
        self.marks[tile] = if key == Key::Down { previous_color(mark) } else { next_color(mark) };
    }

    /// Marks that are typed or pasted colour the tiles in turn. Any other key edits the guess.
    fn type_key(&mut self, key: Key, session: &WordleAssistSession) {
        if let Some(mark) = self.as_mark(key, session) {
            self.marks[self.selected] = mark;
            self.selected = neighbouring_tile(self.selected, self.length(), Key::Right);
        } else {
            self.input.press(key);
            self.input.drop_overflow();
        }
    }

    /// The mark that `key` stands for. A letter such as `g` or `y` is a mark only where it cannot be part of a guess.
    fn as_mark(&self, key: Key, session: &WordleAssistSession) -> Option<Mark> {
        let Key::Char(symbol) = key else { return None };
        let could_start_another_guess = symbol.is_alphabetic() && self.input.is_empty() && self.selected == 0;
        if could_start_another_guess || !self.has_whole_guess(session) {
            return None;
        }
        // The library reads marks only as part of a clue, so the symbol is given a one-letter guess.
        let clue = Clue::parse("a", &symbol.to_string()).ok()?;
        clue.marks().first().copied()
    }

    fn tiles_of_row(&self, row: usize, session: &WordleAssistSession) -> Vec<Tile> {
        if let Some(clue) = session.clues().get(row) {
            return tiles::of_clue(clue);
        }
        let is_being_filled_in = row == session.clues().len() && session.question().is_some();
        if !is_being_filled_in {
            return vec![Tile::Empty; self.length()];
        }
        if !self.has_whole_guess(session) {
            return self.input.tiles(Tile::Typed);
        }
        let tile = |(index, letter)| {
            let mark = self.marks[index];
            if index == self.selected { Tile::Selected(letter, Some(mark)) } else { Tile::Marked(letter, mark) }
        };
        self.guess(session).chars().enumerate().map(tile).collect()
    }
}

fn next_color(mark: Mark) -> Mark {
    match mark {
        Mark::Absent => Mark::Misplaced,
        Mark::Misplaced => Mark::Right,
        Mark::Right => Mark::Absent,
    }
}

fn previous_color(mark: Mark) -> Mark {
    match mark {
        Mark::Absent => Mark::Right,
        Mark::Misplaced => Mark::Absent,
        Mark::Right => Mark::Misplaced,
    }
}

/// The suggested guess, and the likeliest words with their chances.
fn suggestion_card(suggestion: &WordSuggestion, lists: &Lists, theme: Theme, width: usize, height: usize) -> TextBlock {
    let mut parts = vec![TextBlock::text(format!("Try: {}", lists.spelling(&suggestion.guess)), BOLD)];
    if let Some(word) = &suggestion.obscure {
        parts.push(TextBlock::wrapped(&format!("or the rare {}", lists.spelling(word)), Style::new(), width));
    }
    parts.push(TextBlock::blank_if(height > grid::CRAMPED_HEIGHT));
    parts.push(TextBlock::wrapped(&wording::count_of_fitting_words(suggestion), Style::new(), width));
    for Candidate { word, chance, .. } in suggestion.words_worth_naming() {
        let mut spans = vec![Span::raw(format!("{} {:>4} ", lists.spelling(word), percent(*chance)))];
        if width >= CARD_WIDTH {
            let bar = smooth_bar((chance * 100.0) as usize, 100, BAR_WIDTH);
            spans.push(Span::styled(bar, palette::shape(theme, Mark::Right)));
        }
        parts.push(TextBlock::line(spans));
    }
    parts.push(TextBlock::blank_if(height > grid::CRAMPED_HEIGHT));
    let keys = if width >= CARD_WIDTH { "Tab all words   ? best guesses" } else { "Tab words  ? top" };
    parts.push(TextBlock::wrapped(keys, palette::FAINT, width));
    TextBlock::column(parts).max_height(height).min_width(width)
}

/// The right of the title bar, such as "hard · 1292 past".
fn status(setup: &Setup) -> Option<String> {
    let mut parts = Vec::new();
    if setup.options.hard {
        parts.push("hard".to_owned());
    }
    if let Some(past) = &setup.options.past {
        parts.push(format!("{} past", past.len()));
    }
    (!parts.is_empty()).then(|| parts.join(" · "))
}
