//! Rows of tiles with a keyboard or a card, in the roomiest layout that fits.

use crate::screen::canvas::Canvas;
use crate::screen::keyboard::{self, Keys};
use crate::screen::palette::FAINT;
use crate::screen::sketch::Sketch;
use crate::screen::tiles::{Size, Tile, Tiler};

/// The rows of an ordinary game. Large tiles are used only where that many fit.
pub const USUAL_ROWS: usize = 6;
const SIDE_GAP: usize = 3;

const NARROW_CARD: usize = 30;

type Drawn<'a> = &'a dyn Fn(usize, usize) -> Sketch;

pub struct Grid<'a> {
    pub tiler: Tiler,
    pub row: &'a dyn Fn(usize) -> Vec<Tile>,
    /// The row that stays in view, unless it has been scrolled back from.
    pub current: usize,
    pub limit: Option<usize>,
    pub scrolled_back: usize,
}

impl Grid<'_> {
    fn row_count(&self) -> usize {
        self.limit.unwrap_or(USUAL_ROWS).max(self.current + 1)
    }

    /// The layout, and how far back it could be scrolled.
    pub fn beside_keyboard(&self, keys: &Keys, canvas: &Canvas) -> (Sketch, usize) {
        self.beside(
            &|gap, most_rows| keyboard::draw(keys, self.tiler, gap, most_rows),
            &|_, _| keyboard::sign(keys),
            false,
            canvas,
        )
    }

    /// The same with a `card`, drawn for a width and a height, that would like to be `width` wide.
    pub fn beside_card(&self, width: usize, card: impl Fn(usize, usize) -> Sketch, canvas: &Canvas) -> (Sketch, usize) {
        self.beside(
            &|gap, _| card(if gap > 0 { width } else { width.min(NARROW_CARD) }, canvas.height()),
            &card,
            true,
            canvas,
        )
    }

    /// `companion` is drawn for a gap between keys, and a most number of rows. Where it cannot fit,
    /// `least` is drawn for the width and height that are left.
    fn beside(&self, companion: Drawn, least: Drawn, is_card: bool, canvas: &Canvas) -> (Sketch, usize) {
        let (width, height) = (canvas.width(), canvas.height());
        let wanted = self.row_count().min(USUAL_ROWS);
        // A grid that may not wrap its words or show fewer than `least` rows is drawn too big to fit.
        let grid = |size, spacing, room, least| self.rows(size, spacing, (usize::MAX / 2, room), least);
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
        if !is_card {
            layouts.extend([Size::Small, Size::Tight].map(|size| above(size, 0, 0, wanted.min(2))));
        }
        let (rows, back) = grid(Size::Small, 0, height, 1);
        let rest = least(width.saturating_sub(rows.width() + 1), height);
        layouts.push((Sketch::row([rows, rest], 1), back));
        layouts.extend([grid(Size::Large, 0, height, wanted), grid(Size::Small, 0, height, 1)]);
        layouts.push(self.rows(Size::Tight, 0, (width - 2, height), 1));

        // Scrolling stops at the first guess, wherever this layout puts that.
        let chosen = layouts.iter().position(|(layout, _)| layout.fits(canvas.area)).unwrap_or(layouts.len() - 1);
        layouts.swap_remove(chosen)
    }

    /// As many rows as fit in `room`, and how far back they are scrolled. Arrows say that there are more.
    fn rows(&self, size: Size, spacing: usize, room: (usize, usize), least: usize) -> (Sketch, usize) {
        let word = |row| self.tiler.word(&(self.row)(row), size, room.0);
        let each = word(0).height() + spacing;
        let shown = ((room.1 + spacing) / each).max(least).min(self.row_count());
        let lowest_top = (self.current + 1).saturating_sub(shown);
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
}
