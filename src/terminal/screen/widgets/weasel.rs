//! The weasel on the screen, and the meter of the words that it still holds.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::prose::count;
use crate::terminal::screen::drawing::palette::{self, BOLD, FAINT};
use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::theme::Theme;
use crate::terminal::wording::weasel::{self, Mood};

#[rustfmt::skip]
const LARGE: [&str; 9] = [
    r"  ,-.     ,-.       ",
    r"  \  `---'  /       ",
    r"  /  E   E  \       ",
    r"==\    v    /==     ",
    r"   `. MMM .'       ,",
    r"     )   (        /#",
    r"    / w w \      /#/",
    r"   (       )____/ / ",
    r"    \_)-(_/______/  ",
];

const BAR_COLUMNS: [usize; 3] = [0, 15, 18];

/// With what it says above it. It backs against a wall when it is cornered, and is caged when it is caught.
pub fn large(mood: Mood, theme: Theme) -> TextBlock {
    let mut rows = mood.draw(&LARGE);
    if mood == Mood::Caught {
        rows = rows.iter().map(|row| between_bars(row)).collect();
    }
    let picture = TextBlock::column(rows.into_iter().map(|row| TextBlock::text(row, palette::fur(theme))));
    let wall = if mood == Mood::Cornered { "▒" } else { " " };
    let wall = TextBlock::column(LARGE.map(|_| TextBlock::text(wall, FAINT)));
    let aside = TextBlock::text(format!("{:^17}", format!("\"{}\"", mood.face().aside)), BOLD);
    TextBlock::column([aside, TextBlock::row([wall, picture], 0)])
}

/// The bars stand to the left of the body and in the gap before its tail, so that the face stays clear.
fn between_bars(row: &str) -> String {
    let bar_or_symbol = |(column, symbol)| if BAR_COLUMNS.contains(&column) && symbol == ' ' { '║' } else { symbol };
    row.chars().enumerate().map(bar_or_symbol).collect()
}

pub fn small(mood: Mood, theme: Theme) -> TextBlock {
    TextBlock::column(mood.draw(&weasel::SMALL).into_iter().map(|row| TextBlock::text(row, palette::fur(theme))))
}

/// The weasel's face on one line.
pub fn tiny(mood: Mood, theme: Theme) -> TextBlock {
    TextBlock::text(mood.draw(&["=(EvE)="]).concat(), palette::fur(theme))
}

/// How many words the weasel has, out of those that it began with.
#[derive(Clone, Copy)]
pub struct Meter {
    pub words: usize,
    pub at_start: usize,
}

impl Meter {
    /// While a reply is revealed, the number runs down from what it was `before`. `share_left` goes from 1 to 0.
    pub fn falling_from(self, before: usize, share_left: f64) -> Self {
        let words = self.words as f64 * (before.max(1) as f64 / self.words as f64).powf(share_left);
        Self { words: words.round() as usize, ..self }
    }

    /// `█████░░░░░  412 words left`, in `width` columns.
    pub fn render(self, width: usize, theme: Theme) -> TextBlock {
        let label_width = format!(" {} words left", self.at_start).len();
        let label = format!(" {}", count(self.words, "word left", "words left"));
        TextBlock::row([self.bar(width.saturating_sub(label_width), theme), TextBlock::text(label, BOLD)], 0)
            .min_width(width)
    }

    /// The scale is logarithmic, since each guess takes a share of the words. One word is still one cell.
    pub fn bar(self, cells: usize, theme: Theme) -> TextBlock {
        let share = (self.words as f64).ln() / (self.at_start.max(2) as f64).ln();
        let filled = (1 + (share * cells.saturating_sub(1) as f64).round() as usize).min(cells);
        let empty = Span::styled("░".repeat(cells - filled), Style::new().patch(FAINT));
        TextBlock::line([Span::styled("█".repeat(filled), palette::fur(theme)), empty])
    }
}
