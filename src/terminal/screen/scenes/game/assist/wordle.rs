//! The Wordle assistant on the screen. The user keeps the suggested guess or types another, and colours its tiles.

use super::cards::{CARD_WIDTH, likeliest_words, suggestion_card};
use super::{CHANGE_TILE, SELECT_TILE, UNDO, neighbouring_tile, tile_to_change};
use crate::prose::count;
use crate::request::clues::is_a_guess;
use crate::terminal::screen::drawing::canvas::{Canvas, Message};
use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{self, KeyAction, KeyBinding};
use crate::terminal::screen::scene::{AppRequest, Scene};
use crate::terminal::screen::scenes::game::runner::{BusyMessages, SessionRunner};
use crate::terminal::screen::scenes::game::{GameScene, GameView};
use crate::terminal::screen::widgets::boards::{BoardPanel, SideBySide};
use crate::terminal::screen::widgets::grid::{self, GuessGrid, Sidebar};
use crate::terminal::screen::widgets::tiles::{self, Tile, TileRenderer};
use crate::terminal::screen::widgets::word_input::WordInput;
use crate::terminal::session::Session;
use crate::terminal::session::assist::WordleAssistSession;
use crate::terminal::session::command::Command;
use crate::terminal::session::event::Event;
use crate::terminal::session::kept::Kept;
use crate::terminal::session::setup::Setup;
use crate::terminal::theme::Theme;
use crate::terminal::wording;
use crate::wordle::{BoardsClue, Clue, Mark};
use crate::words::is_letter;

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
        length: setup.length(),
        marks: vec![Mark::Absent; setup.length() * setup.boards()],
        selected: 0,
        is_colored: false,
        squares_pasted: 0,
        fixes_taken: 0,
    };
    Ok(Box::new(GameScene::new(view, Kept::start(setup)?, None)))
}

/// The row that the user is filling in.
struct WordleAssistView {
    /// While this is empty, the row shows the suggested guess.
    input: WordInput,
    /// The letters in a word.
    length: usize,
    /// The colour of each tile. With several boards the row runs on, across those that are open.
    marks: Vec<Mark>,
    /// The index of the selected tile.
    selected: usize,
    /// Whether the user has coloured the row, or been asked to. Until then its grey is only a default.
    is_colored: bool,
    /// How many coloured squares the row has been given. Any number but one for each tile is a paste gone wrong.
    squares_pasted: usize,
    /// How many of the corrections on offer have been tried. Each press of the key takes the next.
    fixes_taken: usize,
}

impl GameView for WordleAssistView {
    type Session = WordleAssistSession;
    const BUSY_MESSAGES: BusyMessages =
        BusyMessages { reply: "Looking for the best guess", advice: "Looking for the best guess" };

    fn key_bindings(&self, runner: &SessionRunner<WordleAssistSession>) -> Vec<KeyBinding> {
        let is_one_board = runner.session.setup().boards() == 1;
        if runner.revealed_ending().is_some() {
            return if is_one_board {
                vec![bindings::PLAY_AGAIN, bindings::REVIEW]
            } else {
                vec![bindings::PLAY_AGAIN]
            };
        }
        let mut all = vec![SELECT_TILE, CHANGE_TILE.hint("colour"), bindings::enter("done")];
        if runner.session.doubt().is_some() {
            all.push(FIX);
        }
        // Backspace erases what has been typed, before it takes a reply back.
        if self.input.is_empty() {
            all.push(UNDO);
        }
        if is_one_board {
            all.push(RANK_GUESSES);
        }
        all.extend([LIST_WORDS, bindings::TYPE, bindings::CLEAR.without_hint()]);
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
            KeyAction::MoveSelection => self.selected = neighbouring_tile(self.selected, self.marks.len(), key),
            KeyAction::ChangeValue if self.has_whole_guess(&runner.session) => self.cycle_color(key),
            KeyAction::Type => self.type_key(key, &runner.session),
            KeyAction::Submit => match self.clue_as_text(&runner.session) {
                Some(_) if self.squares_pasted > 0 && self.squares_pasted != self.marks.len() => {
                    let reason = format!(
                        "That row has {}, and needs {}.",
                        count(self.squares_pasted, "square", "squares"),
                        self.marks.len()
                    );
                    runner.message = Some(Message::Error(reason));
                    self.clear_colors(&runner.session);
                }
                Some(_) if !self.is_colored => {
                    self.is_colored = true;
                    runner.message =
                        Some(Message::Important("Now colour its tiles. Enter again if all were grey.".to_owned()));
                }
                Some(clue) => runner.send(Command::Answer(clue)),
                None => runner.message = Some(Message::Error(format!("The guess needs {} letters.", self.length))),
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
                self.clear_row(&runner.session);
                runner.start_reveal(None);
            }
            // The row comes back as it was, to be corrected or sent again.
            Event::ClueUndone(clue) => {
                self.restore_row(clue);
                let message = format!(
                    "Took back {}. Mend it, then Enter.",
                    runner.session.setup().lists().spelling(clue.guess())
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
        canvas.draw_frame(&setup.mode().heading(), status(setup).as_deref(), bindings);
        canvas.limit_size(grid::MAX_WIDTH, grid::MAX_HEIGHT);
        runner.draw_messages(self.default_message(runner, canvas), canvas);
        if setup.boards() == 1 {
            self.draw_one_board(session, canvas);
        } else {
            self.draw_several_boards(session, canvas);
        }
    }
}

impl WordleAssistView {
    fn default_message(&self, runner: &SessionRunner<WordleAssistSession>, canvas: &Canvas) -> Message {
        let session = &runner.session;
        if let Some(ending) = runner.revealed_ending() {
            return Message::Important(wording::ending_sentence(ending));
        }
        if self.fixes_taken == 0 && session.doubt().is_some_and(|doubt| !doubt.is_refused) {
            return Message::Error("No common word fits.".to_owned());
        }
        // With several boards there is no card to give the advice, or to name the key for the list.
        if let Some(suggestion) = session.suggestion().filter(|_| session.setup().boards() > 1) {
            let guess = session.setup().lists().spelling(suggestion.tip.guess());
            let how = if canvas.is_narrow() {
                "Colour each board."
            } else {
                "Colour each board, or type your own guess. Tab lists the words."
            };
            return Message::Plain(format!("Try: {guess}. {how}"));
        }
        Message::Plain(if canvas.is_narrow() {
            "Colour it, or type another guess.".to_owned()
        } else {
            "Colour the tiles as your game did, or type the guess that you made.".to_owned()
        })
    }

    fn draw_one_board(&self, session: &WordleAssistSession, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let tiles_of_row = &|row| self.tiles_of_row(0, row, session);
        let grid = guess_grid(0, tiles_of_row, session, theme);
        let render = &|width, height| match session.suggestion() {
            Some(suggestion) => suggestion_card(suggestion, session.setup().lists(), theme, width, height),
            None => TextBlock::default(),
        };
        canvas.draw_centred(grid.layout(Sidebar::Card { preferred_width: CARD_WIDTH, render }, canvas).block);
    }

    fn draw_several_boards(&self, session: &WordleAssistSession, canvas: &mut Canvas) {
        let assistant = session.assistant();
        let boards = 0..assistant.boards().len();
        let rows_by_board: Vec<_> =
            boards.clone().map(|board| move |row| self.tiles_of_row(board, row, session)).collect();
        let outlooks = session.suggestion().map_or(&[][..], |suggestion| &suggestion.boards);
        let panel = |board: usize| {
            let outlook = outlooks.iter().find(|outlook| outlook.board == board);
            BoardPanel {
                status: outlook.map_or("solved".to_owned(), |outlook| format!("{} likely", outlook.likely_count)),
                grid: guess_grid(board, &rows_by_board[board], session, canvas.theme),
                footer: Box::new(move |_| likeliest_words(outlook, session.setup().lists())),
            }
        };
        let selected_board = assistant.open_boards().nth(self.selected / self.length).unwrap_or(0);
        let layout = SideBySide::new(&boards.map(panel).collect::<Vec<_>>(), selected_board, canvas);
        canvas.draw_centred(layout.block);
    }

    /// The reply as it would be typed. `None` while the guess is too short.
    fn clue_as_text(&self, session: &WordleAssistSession) -> Option<String> {
        let guess = self.guess(session);
        let as_text = |marks| Some(Clue::with_marks(&guess, marks).ok()?.marks_text());
        let marks_by_board: Vec<String> = self.marks.chunks(self.length).map(as_text).collect::<Option<_>>()?;
        Some(format!("{guess}={}", marks_by_board.join(",")))
    }

    /// The correction that the fix key would take, if there is one that is not in force already.
    fn next_fix(&self, session: &WordleAssistSession) -> Option<String> {
        let slips = &session.doubt()?.slips;
        let slip = wording::slip(&slips[self.fixes_taken % slips.len()], session.setup());
        match self.fixes_taken {
            0 => Some(format!("Press ! if it was {slip}.")),
            _ if slips.len() == 1 => None,
            _ => Some(format!("Or ! again for {slip}.")),
        }
    }

    /// The letters of the row: those that were typed, or else the suggested guess.
    fn guess(&self, session: &WordleAssistSession) -> String {
        match session.suggestion() {
            Some(suggestion) if self.input.is_empty() => suggestion.tip.guess().to_owned(),
            _ => self.input.text(),
        }
    }

    fn has_whole_guess(&self, session: &WordleAssistSession) -> bool {
        self.guess(session).chars().count() == self.length
    }

    fn clear_row(&mut self, session: &WordleAssistSession) {
        self.input.clear();
        self.clear_colors(session);
    }

    fn clear_colors(&mut self, session: &WordleAssistSession) {
        // A finished game keeps one board's tiles, so that there always is one to select.
        self.marks = vec![Mark::Absent; self.length * session.assistant().open_boards().count().max(1)];
        self.selected = 0;
        self.is_colored = false;
        self.squares_pasted = 0;
    }

    fn restore_row(&mut self, clue: &BoardsClue) {
        self.input.clear();
        for letter in clue.guess().chars() {
            self.input.press(Key::Char(letter));
        }
        self.marks = clue.by_board().iter().flat_map(Clue::marks).copied().collect();
        self.selected = 0;
        self.is_colored = true;
    }

    /// Gives a tile the next colour, from grey to yellow to green. The down arrow goes the other way.
    fn cycle_color(&mut self, key: Key) {
        // A digit names a tile of the board that the selection is on.
        let selected_spot = self.selected % self.length;
        let Some(spot) = tile_to_change(selected_spot, self.length, key) else { return };
        self.selected = self.selected - selected_spot + spot;
        self.is_colored = true;
        let mark = self.marks[self.selected];
        self.marks[self.selected] = if key == Key::Down { previous_color(mark) } else { next_color(mark) };
    }

    /// Marks that are typed or pasted colour the tiles in turn. Any other key edits the guess.
    fn type_key(&mut self, key: Key, session: &WordleAssistSession) {
        let Key::Char(symbol) = key else { return self.input.press(key) };
        // A letter such as `g` or `y` is taken for a mark only once it cannot be part of a guess.
        let could_start_another_guess = self.input.is_empty() && self.selected == 0;
        let is_part_of_a_guess = is_letter(symbol) && (could_start_another_guess || !self.has_whole_guess(session));
        if is_part_of_a_guess {
            self.input.press(key);
            self.input.drop_overflow();
        }
        let typed = self.input.text();
        let can_be_no_word = !is_letter(symbol) || self.has_whole_guess(session);
        if can_be_no_word && !is_a_guess(&typed) && !session.setup().lists().accepted().contains(&typed) {
            self.input.clear();
            typed.chars().for_each(|letter| self.color_next_tile(letter));
        }
        if !is_part_of_a_guess && self.has_whole_guess(session) {
            self.color_next_tile(symbol);
        }
    }

    /// Does nothing if `symbol` stands for no mark.
    fn color_next_tile(&mut self, symbol: char) {
        // The library reads marks only as part of a clue, so the symbol is given a one-letter guess.
        let Ok(clue) = Clue::parse("a", &symbol.to_string()) else { return };
        self.marks[self.selected] = clue.marks()[0];
        self.selected = neighbouring_tile(self.selected, self.marks.len(), Key::Right);
        self.is_colored = true;
        // Typed marks such as `g` are ASCII, and may colour only some of the tiles.
        let is_a_square = !symbol.is_ascii();
        self.squares_pasted += usize::from(is_a_square);
    }

    fn tiles_of_row(&self, board: usize, row: usize, session: &WordleAssistSession) -> Vec<Tile> {
        let assistant = session.assistant();
        if let Some(clue) = assistant.boards()[board].clues().get(row) {
            return tiles::of_clue(clue);
        }
        let place_among_open = assistant.open_boards().position(|open| open == board);
        let Some(place) = place_among_open.filter(|_| row == session.clues().len()) else {
            return vec![Tile::Empty; self.length];
        };
        if !self.has_whole_guess(session) {
            return self.input.tiles(Tile::Typed);
        }
        let tile = |(spot, letter)| {
            let index = place * self.length + spot;
            let mark = self.marks[index];
            if index == self.selected { Tile::Selected(letter, Some(mark)) } else { Tile::Marked(letter, mark) }
        };
        self.guess(session).chars().enumerate().map(tile).collect()
    }
}

fn guess_grid<'a>(
    board: usize,
    tiles_of_row: &'a dyn Fn(usize) -> Vec<Tile>,
    session: &WordleAssistSession,
    theme: Theme,
) -> GuessGrid<'a> {
    let setup = session.setup();
    let board = &session.assistant().boards()[board];
    GuessGrid {
        renderer: TileRenderer::new(theme, setup.language(), setup.lists().accepted().alphabet()),
        tiles_of_row,
        current_row: grid::current_row(board.clues().len(), board.is_won()),
        attempts: setup.terms.limit(),
        scrolled_back: 0,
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

/// The right of the title bar, such as "hard · 1292 past".
fn status(setup: &Setup) -> Option<String> {
    let mut parts = Vec::new();
    if setup.terms.options.hard {
        parts.push("hard".to_owned());
    }
    if let Some(past) = setup.lists().past() {
        parts.push(format!("{} past", past.len()));
    }
    (!parts.is_empty()).then(|| parts.join(" · "))
}
