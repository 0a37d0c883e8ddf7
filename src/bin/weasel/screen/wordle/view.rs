//! How a game of Wordle looks, at any size.

use ratatui::style::Style;
use weasel_words::wordle::{Mark, Scoring};

use super::Wordle;
use crate::play::report;
use crate::play::wordle::Mode;
use crate::screen::canvas::{Canvas, Hint, News};
use crate::screen::keyboard;
use crate::screen::palette::{self, BOLD, FAINT};
use crate::screen::settings::WordleChoice;
use crate::screen::sketch::Sketch;
use crate::screen::tiles::{Size, Tile, Tiler};

/// The rows of an ordinary game. Large tiles are used only where that many fit.
const USUAL_ROWS: usize = 6;
const SIDE_GAP: usize = 3;

impl Wordle {
    pub(super) fn draw_view(&mut self, canvas: &mut Canvas) {
        canvas.frame(&self.title(), &self.status(canvas), &self.keys(canvas));
        canvas.confine(120, 34);
        canvas.draw_warning(self.warning.as_deref());
        canvas.draw_below(canvas.news(&self.current_news()));

        let letters = self.session.game().letters();
        let tried =
            [&letters.in_secret_word_correct_spot, &letters.in_secret_word_somewhere, &letters.not_in_secret_word];
        let mut alphabet: Vec<char> =
            tried.into_iter().chain([&letters.remaining_alphabet]).flatten().copied().collect();
        alphabet.sort_unstable();
        alphabet.dedup();
        let tiler = Tiler::new(canvas.theme, alphabet.iter().copied());

        let two_rows = 2 * tiler.word(&self.row(0), Size::Tight, canvas.width() - 2).height();
        self.panel.draw(canvas, two_rows);
        let board = self.board(canvas, tiler, &alphabet);
        canvas.draw_centred(board);
    }

    fn title(&self) -> String {
        match self.session.mode() {
            Mode::Daily(day) => format!("Wordle · {day}"),
            mode => format!("Wordle · {}", WordleChoice::of(mode).name()),
        }
    }

    fn status(&self, canvas: &Canvas) -> String {
        let (rules, guess) = (self.session.game().rules(), self.current_row() + 1);
        let hard = if rules.hard { "hard · " } else { "" };
        let simple = if rules.scoring == Scoring::Simple { "simple scoring · " } else { "" };
        match (rules.attempts, canvas.is_narrow()) {
            (Some(limit), true) => format!("{hard}{guess}/{limit}"),
            (None, true) => format!("{hard}{guess}"),
            (Some(limit), false) => format!("{simple}{hard}guess {guess} of {limit}"),
            (None, false) => format!("{simple}{hard}guess {guess}"),
        }
    }

    fn keys(&self, canvas: &Canvas) -> Vec<Hint> {
        let mut keys = match (self.has_ended(), canvas.is_narrow()) {
            (true, true) => vec![("Enter", "again"), ("r", "review"), ("c", "copy")],
            (true, false) => vec![("Enter", "play again"), ("r", "review"), ("c", "copy")],
            (false, true) => vec![("Enter", "guess"), ("?", "advice")],
            (false, false) => vec![("Enter", "guess"), ("?", "advice"), ("F1", "help")],
        };
        if self.offers_details() {
            keys.extend(self.panel.hints());
        }
        if self.current_row() >= USUAL_ROWS && !self.panel.is_open {
            keys.push(("↑↓", "scroll"));
        }
        keys.push(("Esc", "menu"));
        keys
    }

    fn current_news(&self) -> News {
        let game = self.session.game();
        match &self.news {
            _ if self.reply.is_pending() => News::Waiting("The host is thinking"),
            Some(refusal @ News::Refused(_)) => refusal.clone(),
            _ if self.advice.is_pending() => News::Waiting("Looking for the best guess"),
            Some(News::Prompt(note)) if self.has_ended() && !game.is_won() => {
                News::Prompt(format!("{} {note}", report::wordle_ending(game)[0]))
            }
            Some(news) => news.clone(),
            None if self.has_ended() => News::Told(report::wordle_ending(game).join(" ")),
            None if game.clues().is_empty() => {
                News::Prompt(format!("Type a {}-letter word, then Enter.", game.rules().length))
            }
            None => News::Prompt(String::new()),
        }
    }

    /// The row being typed, or the last guess of a game that is over.
    fn current_row(&self) -> usize {
        self.session.game().clues().len() - usize::from(self.session.game().is_over())
    }

    fn row_count(&self) -> usize {
        self.session.game().rules().attempts.unwrap_or(USUAL_ROWS.max(self.current_row() + 1))
    }

    fn row(&self, row: usize) -> Vec<Tile> {
        let game = self.session.game();
        let (length, guesses) = (game.rules().length, game.clues().len());
        match game.clues().get(row) {
            Some(clue) => {
                let revealed = if row + 1 == guesses { length - self.unrevealed } else { length };
                let tile =
                    |(at, (letter, mark))| if at < revealed { Tile::Marked(letter, mark) } else { Tile::Typed(letter) };
                clue.tiles().enumerate().map(tile).collect()
            }
            None if row > guesses || game.is_over() => vec![Tile::Empty; length],
            None if matches!(self.news, Some(News::Refused(_))) => self.entry.tiles(Tile::Faulty),
            None => self.entry.tiles(Tile::Typed),
        }
    }

    /// The grid with the keyboard, or at the end with the share grid, in the roomiest layout that fits.
    fn board(&mut self, canvas: &Canvas, tiler: Tiler, alphabet: &[char]) -> Sketch {
        let (width, height) = (canvas.width(), canvas.height());
        let keys = self.known_letters(alphabet);
        let companion = |gap, most_rows| {
            let keyboard = keyboard::draw(&keys, tiler, gap, most_rows);
            if self.has_ended() { self.share_card(keyboard.width(), height) } else { keyboard }
        };
        let wanted = self.row_count().min(USUAL_ROWS);
        // A grid that may not wrap its words or show fewer than `least` rows is drawn too big to fit.
        let grid = |size, spacing, room, least| self.grid(tiler, size, spacing, (usize::MAX / 2, room), least);
        let above = |size, spacing, gap, least| {
            let below = Sketch::column([
                Sketch::blank(usize::from(least == wanted && height > 10)),
                companion(gap, height / 3),
            ]);
            let (grid, back) = grid(size, spacing, height.saturating_sub(below.height()), least);
            (Sketch::stack([grid, below]), back)
        };
        let beside = |size, spacing, gap| {
            let (grid, back) = grid(size, spacing, height, wanted);
            (Sketch::row([grid, companion(gap, height / (gap + 1))], SIDE_GAP), back)
        };
        let mut layouts = Vec::new();
        for (size, spacing) in [(Size::Large, 0), (Size::Small, 1), (Size::Small, 0)] {
            for gap in [1, 0] {
                layouts.extend([above(size, spacing, gap, wanted), beside(size, spacing, gap)]);
            }
        }
        if self.has_ended() {
            let (grid, back) = grid(Size::Small, 0, height, 1);
            let card = self.share_card(width.saturating_sub(grid.width() + 1), height);
            layouts.push((Sketch::row([grid, card], 1), back));
        } else {
            layouts.extend([Size::Small, Size::Tight].map(|size| above(size, 0, 0, wanted.min(2))));
        }
        layouts.extend([grid(Size::Large, 0, height, wanted), grid(Size::Small, 0, height, 1)]);
        layouts.push(self.grid(tiler, Size::Tight, 0, (width - 2, height), 1));

        // Scrolling stops at the first guess, wherever this layout puts that.
        let chosen = layouts.iter().position(|(layout, _)| layout.fits(canvas.area)).unwrap_or(layouts.len() - 1);
        let (layout, scrolled_back) = layouts.swap_remove(chosen);
        self.scrolled_back = scrolled_back;
        layout
    }

    /// As many rows as fit in `room`, and how far back they are scrolled. Arrows say that there are more.
    fn grid(&self, tiler: Tiler, size: Size, spacing: usize, room: (usize, usize), least: usize) -> (Sketch, usize) {
        let word = |row| tiler.word(&self.row(row), size, room.0);
        let each = word(0).height() + spacing;
        let shown = ((room.1 + spacing) / each).max(least).min(self.row_count());
        let lowest_top = (self.current_row() + 1).saturating_sub(shown);
        let top = lowest_top.saturating_sub(self.scrolled_back);
        let line = |row: usize| {
            let arrow = match row {
                _ if row == top && top > 0 => "↑",
                _ if row + 1 == top + shown && row + 1 < self.row_count() => "↓",
                _ => " ",
            };
            Sketch::row([Sketch::text(" ", FAINT), word(row), Sketch::text(arrow, FAINT)], 0)
        };
        let rows = (top..top + shown).flat_map(|row| [Sketch::blank(spacing), line(row)]);
        (Sketch::column(rows.skip(1)), lowest_top - top)
    }

    /// The keyboard waits for the reveal, so as not to give it away.
    fn known_letters(&self, alphabet: &[char]) -> Vec<(char, Option<Mark>)> {
        let letters = if self.unrevealed > 0 { &self.letters_before } else { self.session.game().letters() };
        alphabet.iter().map(|&letter| (letter, letters.best_mark(letter))).collect()
    }

    /// The share grid. Its squares are blocks here, since many terminals have no emoji.
    fn share_card(&self, width: usize, height: usize) -> Sketch {
        let (lines, clues) = (self.share(), self.session.game().clues());
        let [heading, .., command] = &lines[..] else { return Sketch::default() };
        let (heading, command) = (Sketch::centred(heading, BOLD, width), Sketch::centred(command, Style::new(), width));
        let square = |&mark| {
            let block = match mark {
                Mark::Misplaced if !self.theme.color => "▒▒",
                Mark::Absent if !self.theme.color => "··",
                _ => "▆▆",
            };
            Sketch::text(block, palette::ink(self.theme, mark))
        };
        // The last rows of a very long game stand for the rest.
        let room = height.saturating_sub(heading.height() + command.height() + 2).max(USUAL_ROWS);
        let rows = clues.iter().skip(clues.len().saturating_sub(room));
        let squares = Sketch::column(rows.map(|clue| Sketch::row(clue.marks().iter().map(square), 1)));
        let parts = if height > heading.height() + squares.height() + command.height() + 1 {
            vec![heading, Sketch::blank(1), squares, Sketch::blank(1), command]
        } else {
            vec![heading, squares]
        };
        Sketch::stack(parts).centred_in(width)
    }
}
