//! Blocks of styled text that know their own size, so that a screen can try layouts until one fits.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

/// A rectangle of styled text. Small blocks are joined into rows and columns to make a whole screen.
#[derive(Clone, Default)]
pub struct TextBlock {
    lines: Vec<Line<'static>>,
}

pub fn spaces(width: usize) -> Span<'static> {
    Span::raw(" ".repeat(width))
}

impl TextBlock {
    /// `height` empty lines.
    pub fn blank(height: usize) -> Self {
        Self { lines: vec![Line::default(); height] }
    }

    /// One empty line if `has_room`, and otherwise nothing.
    pub fn blank_if(has_room: bool) -> Self {
        Self::blank(usize::from(has_room))
    }

    /// One line in several styles.
    pub fn line(spans: impl IntoIterator<Item = Span<'static>>) -> Self {
        Self { lines: vec![Line::from_iter(spans)] }
    }

    /// One line in one style.
    pub fn text(text: impl Into<String>, style: Style) -> Self {
        Self::line([Span::styled(text.into(), style)])
    }

    /// `text` broken at spaces, or inside a word that is wider than a line.
    pub fn wrapped(text: &str, style: Style, width: usize) -> Self {
        Self::column(wrap(text, width).into_iter().map(|line| Self::text(line, style)))
    }

    /// As [`Self::wrapped`], with each line centred.
    pub fn wrapped_centred(text: &str, style: Style, width: usize) -> Self {
        Self::centred_column(wrap(text, width).into_iter().map(|line| Self::text(line, style)))
    }

    /// As [`Self::wrapped`], with the lines after the first indented.
    pub fn wrapped_hanging(text: &str, style: Style, width: usize) -> Self {
        Self::column(wrap_with_indent(text, width, "   ").into_iter().map(|line| Self::text(line, style)))
    }

    /// The parts one above another, aligned on the left.
    pub fn column(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::spaced_column(parts, 0)
    }

    /// As [`Self::column`], with `gap` empty lines between the parts.
    pub fn spaced_column(parts: impl IntoIterator<Item = Self>, gap: usize) -> Self {
        let mut lines = Vec::new();
        for (index, part) in parts.into_iter().enumerate() {
            if index > 0 {
                lines.extend(Self::blank(gap).lines);
            }
            lines.extend(part.lines);
        }
        Self { lines }
    }

    /// The parts one above another, each centred on the widest.
    pub fn centred_column(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::spaced_centred_column(parts, 0)
    }

    /// As [`Self::centred_column`], with `gap` empty lines between the parts.
    pub fn spaced_centred_column(parts: impl IntoIterator<Item = Self>, gap: usize) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let width = parts.iter().map(Self::width).max().unwrap_or(0);
        Self::spaced_column(parts.into_iter().map(|part| part.centred_in(width)), gap)
    }

    /// The parts side by side, `gap` columns apart, each centred vertically on the tallest.
    pub fn row(parts: impl IntoIterator<Item = Self>, gap: usize) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let height = parts.iter().map(Self::height).max().unwrap_or(0);
        let mut row = Self::blank(height);
        let mut left = 0;
        for part in parts {
            let top = (height - part.height()) / 2;
            let width = part.width();
            for (line, addition) in row.lines[top..].iter_mut().zip(part.lines) {
                line.spans.push(spaces(left - line.width()));
                line.spans.extend(addition.spans);
            }
            left += width + gap;
        }
        row
    }

    pub fn indented(mut self, width: usize) -> Self {
        for line in &mut self.lines {
            line.spans.insert(0, spaces(width));
        }
        self
    }

    /// Padded on both sides to `width`.
    pub fn centred_in(self, width: usize) -> Self {
        let margin = width.saturating_sub(self.width()) / 2;
        self.indented(margin).min_width(width)
    }

    /// Padded on the right, so that its neighbours stay in place when its text changes.
    pub fn min_width(mut self, width: usize) -> Self {
        for line in &mut self.lines {
            line.spans.push(spaces(width.saturating_sub(line.width())));
        }
        self
    }

    /// Padded below, so that its neighbours stay in place when its text changes.
    pub fn min_height(mut self, height: usize) -> Self {
        self.lines.resize(height.max(self.height()), Line::default());
        self
    }

    /// The same rectangle, with nothing in it.
    pub fn blanked(&self) -> Self {
        Self::blank(self.height()).min_width(self.width())
    }

    /// Cut off after `height` lines.
    pub fn max_height(mut self, height: usize) -> Self {
        self.lines.truncate(height);
        self
    }

    /// Without its first `count` lines.
    pub fn skip_lines(self, count: usize) -> Self {
        Self { lines: self.lines.into_iter().skip(count).collect() }
    }

    pub fn width(&self) -> usize {
        self.lines.iter().map(Line::width).max().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.lines.len()
    }

    pub fn fits(&self, area: Rect) -> bool {
        self.width() <= area.width.into() && self.height() <= area.height.into()
    }

    /// Draws it from the top left of `area`. Whatever does not fit is cut off.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        for (line, row) in self.lines.iter().zip(area.rows()) {
            line.render(row, buffer);
        }
    }

    pub fn draw_centred(self, area: Rect, buffer: &mut Buffer) {
        let above = Self::blank(usize::from(area.height).saturating_sub(self.height()) / 2);
        Self::column([above, self.centred_in(area.width.into())]).draw(area, buffer);
    }
}

/// The first layout that fits `area`, or else the last.
pub fn first_to_fit(layouts: impl IntoIterator<Item = TextBlock>, area: Rect) -> TextBlock {
    let mut last = TextBlock::default();
    for layout in layouts {
        if layout.fits(area) {
            return layout;
        }
        last = layout;
    }
    last
}

/// The lines of `text` when it is wrapped to `width`. There is always at least one.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    wrap_with_indent(text, width, "")
}

/// Lines do not break at hyphens, since flags, challenge codes and Hangman's blanks all contain them.
fn wrap_with_indent(text: &str, width: usize, indent: &str) -> Vec<String> {
    let options =
        textwrap::Options::new(width).subsequent_indent(indent).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// One bar of a chart, in eighths of a character, where `largest` would be `width` long. Any value above zero shows.
pub fn smooth_bar(value: usize, largest: usize, width: usize) -> String {
    const PARTIAL_BLOCKS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (value * width * 8).div_ceil(largest.max(1));
    "█".repeat(eighths / 8) + PARTIAL_BLOCKS[eighths % 8]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_breaks_at_spaces_and_inside_words_that_are_too_long() {
        assert_eq!(wrap("one two three", 7), ["one two", "three"]);
        assert_eq!(wrap("a antidisestablish", 7), ["a", "antidis", "establi", "sh"]);
        assert_eq!(wrap("日本語です", 5), ["日本", "語で", "す"]);
    }
}
