//! Drawing a game of Wordle. One board has a keyboard or its share grid beside it. Several have a small keyboard each.

use super::{Runner, WordleView, share};
use crate::terminal::screen::drawing::canvas::{Canvas, Message};
use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::screen::input::bindings::KeyBinding;
use crate::terminal::screen::scenes::game::runner::REVEAL_TICKS;
use crate::terminal::screen::widgets::boards::{BoardPanel, SideBySide};
use crate::terminal::screen::widgets::grid::{self, GuessGrid, Sidebar};
use crate::terminal::screen::widgets::keyboard::{self, KeyCap};
use crate::terminal::screen::widgets::tiles::{self, Tile, TileRenderer, TileSize};
use crate::terminal::screen::widgets::weasel;
use crate::terminal::session::Session;
use crate::terminal::session::setup::Setup;
use crate::terminal::wording::SIMPLE_SCORING;
use crate::terminal::wording::weasel::what_it_kept;
use crate::wordle::{Clue, Rules, Scoring};

const METER_WIDTH: usize = 50;

impl WordleView {
    pub(super) fn draw_game(&mut self, runner: &mut Runner, bindings: &[KeyBinding], canvas: &mut Canvas) {
        let game = runner.session.game();
        let is_one_board = game.boards().len() == 1;
        let status = status(game.rules(), grid::current_row(game.clues().len(), game.is_over()), canvas);
        canvas.draw_frame(&title(runner.session.setup()), Some(&status), bindings);
        if is_one_board {
            canvas.limit_size(grid::MAX_WIDTH, grid::MAX_HEIGHT);
        }
        runner.draw_messages(self.default_message(runner, canvas), canvas);
        if is_one_board { self.draw_one_board(runner, canvas) } else { self.draw_several_boards(runner, canvas) }
    }

    fn default_message(&self, runner: &Runner, canvas: &Canvas) -> Message {
        if let Some(ending) = runner.revealed_ending() {
            return Message::Important(runner.result_sentence(ending));
        }
        if let Some(host_move) = runner.session.last_move() {
            return Message::Plain(what_it_kept(host_move));
        }
        let setup = runner.session.setup();
        Message::Plain(match runner.session.game().clues() {
            [] if setup.boards() > 1 => "Each guess is played on every board.".to_owned(),
            [] => format!("Type a {}-letter word, then Enter.", setup.length()),
            _ if !setup.is_scored_as_in_the_brief() => String::new(),
            _ if canvas.is_narrow() => "Simple scoring marks every copy.".to_owned(),
            _ => SIMPLE_SCORING.to_owned(),
        })
    }

    fn draw_one_board(&mut self, runner: &mut Runner, canvas: &mut Canvas) {
        let session = &runner.session;
        let stage = runner.stage(session.words_held(), session.words_at_start(), session.last_move());
        if let Some((mood, meter)) = stage {
            let face = weasel::tiny(mood, canvas.theme);
            let meter = meter.render((canvas.width() - face.width() - 3).min(METER_WIDTH), canvas.theme);
            canvas.draw_at_top(TextBlock::row([face, meter], 1));
        }
        let picture = stage.map(|(mood, _)| weasel::large(mood, canvas.theme));

        let keys = self.keys(0, runner);
        let renderer = renderer(&keys, runner, canvas);
        let tight_row =
            renderer.word(&self.tiles_of_row(0, 0, runner), TileSize::Tight, canvas.width() - grid::ARROW_COLUMNS);
        if let Some(panel) = &mut runner.details_panel {
            panel.draw(canvas, grid::FEWEST_USEFUL_ROWS * tight_row.height());
        }

        let tiles_of_row = &|row| self.tiles_of_row(0, row, runner);
        let grid = self.grid(0, renderer, tiles_of_row, runner);
        let layout = match runner.revealed_ending().and_then(|ending| ending.share_grid.as_ref()) {
            Some(share_grid) => {
                let render = &|width, height| share::card(share_grid, renderer.theme, width, height);
                grid.layout(Sidebar::Card { preferred_width: share::CARD_WIDTH, render }, canvas)
            }
            None => grid.layout(Sidebar::Keyboard(&keys, picture.as_ref()), canvas),
        };
        self.scrolled_back = layout.scrolled_back;
        canvas.draw_centred(layout.block);
    }

    fn draw_several_boards(&mut self, runner: &Runner, canvas: &mut Canvas) {
        let game = runner.session.game();
        let view = &*self;
        let indices = 0..game.boards().len();
        let rows_by_board: Vec<_> =
            indices.clone().map(|index| move |row| view.tiles_of_row(index, row, runner)).collect();
        let panel = |index: usize| {
            let board = &game.boards()[index];
            let keys = view.keys(index, runner);
            let renderer = renderer(&keys, runner, canvas);
            let is_being_revealed = runner.is_revealing() && board.clues().len() == game.clues().len();
            let is_solved = board.is_won() && !is_being_revealed;
            BoardPanel {
                status: match board.word() {
                    Some(_) if is_solved => format!("solved in {}", board.clues().len()),
                    Some(word) if !is_being_revealed => {
                        format!("was {}", runner.session.setup().lists().spelling(word))
                    }
                    _ => String::new(),
                },
                grid: view.grid(index, renderer, &rows_by_board[index], runner),
                footer: Box::new(move |width| {
                    let keyboard = keyboard::render_small(&keys, renderer, width);
                    if is_solved { keyboard.blanked() } else { keyboard }
                }),
            }
        };
        let layout = SideBySide::new(&indices.map(panel).collect::<Vec<_>>(), self.board_in_view, canvas);
        self.shown = layout.shown;
        self.scrolled_back = layout.scrolled_back;
        canvas.draw_centred(layout.block);
    }

    fn keys(&self, index: usize, runner: &Runner) -> Vec<KeyCap> {
        let letters = if runner.is_revealing() { &self.letters_before_last_guess } else { &self.letters };
        keyboard::wordle_keys(&letters[index])
    }

    fn grid<'a>(
        &self,
        index: usize,
        renderer: TileRenderer,
        tiles_of_row: &'a dyn Fn(usize) -> Vec<Tile>,
        runner: &Runner,
    ) -> GuessGrid<'a> {
        let board = &runner.session.game().boards()[index];
        let current_row = grid::current_row(board.clues().len(), board.is_over());
        GuessGrid {
            renderer,
            tiles_of_row,
            current_row,
            attempts: board.rules().attempts,
            scrolled_back: self.scrolled_back,
        }
    }

    fn tiles_of_row(&self, index: usize, row: usize, runner: &Runner) -> Vec<Tile> {
        let game = runner.session.game();
        // A board that was won earlier has had fewer guesses than the game.
        let (guesses, board) = (game.clues().len(), &game.boards()[index]);
        match board.clues().get(row) {
            Some(clue) if row + 1 == guesses => partly_revealed(clue, runner.reveal_ticks_left()),
            Some(clue) => tiles::of_clue(clue),
            None if row > guesses || board.is_over() => vec![Tile::Empty; board.rules().length],
            None if runner.has_error_message() => self.input.tiles(Tile::Error),
            None => self.input.tiles(Tile::Typed),
        }
    }
}

fn renderer(keys: &[KeyCap], runner: &Runner, canvas: &Canvas) -> TileRenderer {
    TileRenderer::new(canvas.theme, runner.session.setup().language(), keys.iter().map(|key| key.letter))
}

fn title(setup: &Setup) -> String {
    match setup.terms.options.day {
        Some(day) if setup.boards() > 1 => format!("Wordle · {day} · {} boards", setup.boards()),
        Some(day) => format!("Wordle · {day}"),
        None if setup.boards() > 1 => format!("Wordle · {} boards", setup.boards()),
        None => setup.mode().heading(),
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
