//! Blocks of styled text that know their size, so that a screen can try layouts until one fits.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

#[derive(Clone, Default)]
pub struct Sketch(Vec<Line<'static>>);

pub fn spaces(width: usize) -> Span<'static> {
    Span::raw(" ".repeat(width))
}

impl Sketch {
    pub fn blank(height: usize) -> Self {
        Self(vec![Line::default(); height])
    }

    pub fn line(spans: impl IntoIterator<Item = Span<'static>>) -> Self {
        Self(vec![Line::from_iter(spans)])
    }

    pub fn text(text: impl Into<String>, style: Style) -> Self {
        Self::line([Span::styled(text.into(), style)])
    }

    /// `text` broken at spaces, or inside a word that is wider than a line.
    pub fn wrapped(text: &str, style: Style, width: usize) -> Self {
        Self::column(wrap(text, width).into_iter().map(|line| Self::text(line, style)))
    }

    /// As [`Self::wrapped`], with each line centred.
    pub fn centred(text: &str, style: Style, width: usize) -> Self {
        Self::stack(wrap(text, width).into_iter().map(|line| Self::text(line, style)))
    }

    /// As [`Self::wrapped`], with the lines after the first indented.
    pub fn hanging(text: &str, style: Style, width: usize) -> Self {
        Self::column(wrap_indented(text, width, "   ").into_iter().map(|line| Self::text(line, style)))
    }

    /// One above the other, flush left.
    pub fn column(parts: impl IntoIterator<Item = Self>) -> Self {
        Self(parts.into_iter().flat_map(|part| part.0).collect())
    }

    /// One above the other, centred.
    pub fn stack(parts: impl IntoIterator<Item = Self>) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let width = parts.iter().map(Self::width).max().unwrap_or(0);
        Self::column(parts.into_iter().map(|part| part.centred_in(width)))
    }

    /// Side by side, `gap` apart, with their middles level.
    pub fn row(parts: impl IntoIterator<Item = Self>, gap: usize) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let mut row = Self::blank(parts.iter().map(Self::height).max().unwrap_or(0));
        let mut left = 0;
        for part in parts {
            let (top, width) = ((row.height() - part.height()) / 2, part.width());
            for (line, addition) in row.0[top..].iter_mut().zip(part.0) {
                line.spans.push(spaces(left - line.width()));
                line.spans.extend(addition.spans);
            }
            left += width + gap;
        }
        row
    }

    pub fn indented(mut self, width: usize) -> Self {
        self.0.iter_mut().for_each(|line| line.spans.insert(0, spaces(width)));
        self
    }

    pub fn centred_in(self, width: usize) -> Self {
        let margin = width.saturating_sub(self.width()) / 2;
        self.indented(margin).at_least(width, 0)
    }

    /// Padded on the right and below, so that what is around it stays put as it changes.
    pub fn at_least(mut self, width: usize, height: usize) -> Self {
        self.0.resize(height.max(self.height()), Line::default());
        self.0.iter_mut().for_each(|line| line.spans.push(spaces(width.saturating_sub(line.width()))));
        self
    }

    /// At most `height` lines, from line `top` on.
    pub fn window(self, top: usize, height: usize) -> Self {
        Self(self.0.into_iter().skip(top).take(height).collect())
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(Line::width).max().unwrap_or(0)
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    pub fn fits(&self, area: Rect) -> bool {
        self.width() <= area.width.into() && self.height() <= area.height.into()
    }

    /// Draws it from the top left of `area`.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) {
        self.0.iter().zip(area.rows()).for_each(|(line, row)| line.render(row, buffer));
    }

    pub fn draw_centred(self, area: Rect, buffer: &mut Buffer) {
        let above = Self::blank(usize::from(area.height).saturating_sub(self.height()) / 2);
        Self::column([above, self.centred_in(area.width.into())]).draw(area, buffer);
    }
}

/// The first layout that fits, or else the last.
pub fn first_to_fit(layouts: impl IntoIterator<Item = Sketch>, area: Rect) -> Sketch {
    let mut last = Sketch::default();
    for layout in layouts {
        if layout.fits(area) {
            return layout;
        }
        last = layout;
    }
    last
}

pub fn wrap(text: &str, width: usize) -> Vec<String> {
    wrap_indented(text, width, "")
}

/// A hyphen is no place to break, since flags, codes and Hangman's blanks have them.
fn wrap_indented(text: &str, width: usize, indent: &str) -> Vec<String> {
    let options =
        textwrap::Options::new(width).subsequent_indent(indent).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// A bar up to `width` long. Anything above zero shows.
pub fn bar(value: usize, largest: usize, width: usize) -> String {
    let eighths = (value * width * 8).div_ceil(largest.max(1));
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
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
