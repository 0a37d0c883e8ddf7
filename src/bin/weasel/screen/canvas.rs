//! What every screen has: a title, the keys in use, and a line for news.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::keys::{Binding, WIDE};
use super::palette::{self, BOLD, FAINT};
use super::sketch::{Sketch, spaces};
use crate::theme::Theme;

const FOOTNOTE_WIDTH: usize = 76;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    /// The part that has not been drawn on yet.
    pub area: Rect,
    pub theme: Theme,
    pub ticks: usize,
}

/// What the game has to say.
#[derive(Clone)]
pub enum News {
    Prompt(String),
    Told(String),
    Refused(String),
    Waiting(&'static str),
}

impl Canvas<'_> {
    pub fn width(&self) -> usize {
        self.area.width.into()
    }

    pub fn height(&self) -> usize {
        self.area.height.into()
    }

    pub fn is_narrow(&self) -> bool {
        self.buffer.area.width < WIDE
    }

    pub fn is_low(&self) -> bool {
        self.buffer.area.height < 18
    }

    /// Draws the title above and the keys below. `status` is left out if there is no room for it.
    pub fn frame(&mut self, title: &str, status: &str, keys: &[Binding]) {
        let margin = usize::from(!self.is_narrow());
        let (title, status) = (Span::styled(title.to_owned(), BOLD), Span::raw(status.to_owned()));
        let rule = |width| Span::styled("─".repeat(width), FAINT);
        let mut header = vec![rule(1 + margin), spaces(1), title, spaces(1)];
        let left = self.width().saturating_sub(header.iter().map(Span::width).sum());
        match left.checked_sub(status.width() + 3 + margin).filter(|_| status.width() > 0) {
            Some(between) => header.extend([rule(between), spaces(1), status, spaces(1), rule(1 + margin)]),
            None => header.push(rule(left)),
        }
        Sketch::line(header).draw(self.area, self.buffer);
        self.area = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).split(self.area)[1];
        self.draw_below(self.key_rows(keys));
    }

    fn key_rows(&self, keys: &[Binding]) -> Sketch {
        let gap = if self.is_narrow() { 2 } else { 3 };
        let mut rows: Vec<Sketch> = Vec::new();
        for (key, action) in keys.iter().filter_map(|key| Some((key.label, key.hint(self.buffer.area.width)?))) {
            let hint = Sketch::line([Span::styled(key, BOLD), spaces(1), Span::styled(action, FAINT)]);
            match rows.last_mut() {
                Some(row) if row.width() + gap + hint.width() <= self.width() => {
                    *row = Sketch::row([std::mem::take(row), hint], gap);
                }
                _ => rows.push(hint),
            }
        }
        Sketch::stack(rows)
    }

    /// Draws `sketch` along the bottom, and takes those rows out of the area.
    pub fn draw_below(&mut self, sketch: Sketch) {
        let height = sketch.height().min(self.height()) as u16;
        let [rest, below] = Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(self.area);
        sketch.draw_centred(below, self.buffer);
        self.area = rest;
    }

    /// A failure to save. A low window has only one line to spare for it.
    pub fn draw_warning(&mut self, warning: Option<&str>) {
        let Some(warning) = warning else { return };
        let lines = Sketch::centred(warning, palette::alarm(self.theme), self.width());
        self.draw_below(lines.window(0, if self.is_low() { 1 } else { 3 }));
    }

    pub fn draw_centred(&mut self, sketch: Sketch) {
        sketch.draw_centred(self.area, self.buffer);
    }

    /// Keeps the rest to the middle of a large window, where the eye can take it in at once.
    pub fn confine(&mut self, width: u16, height: u16) {
        let margin =
            Margin::new(self.area.width.saturating_sub(width) / 2, self.area.height.saturating_sub(height) / 2);
        self.area = self.area.inner(margin);
    }

    /// The news along the bottom. Below it go as many whole footnotes as fit on two lines, and always the first.
    pub fn draw_news(&mut self, news: &News, footnotes: &[String]) {
        let first = |count: usize| {
            Sketch::centred(&footnotes[..count].join(" "), Style::new(), self.width().min(FOOTNOTE_WIDTH))
        };
        let Some(below) = (1..=footnotes.len()).take_while(|&count| count == 1 || first(count).height() <= 2).last()
        else {
            return self.draw_below(self.news(news));
        };
        self.draw_below(Sketch::stack([self.bare_news(news), first(below)]));
    }

    /// The news, with room kept for a second line where possible, so that the board does not jump.
    pub fn news(&self, news: &News) -> Sketch {
        self.bare_news(news).at_least(0, if self.is_low() { 1 } else { 2 })
    }

    fn bare_news(&self, news: &News) -> Sketch {
        let (text, style) = match news {
            News::Prompt(text) => (text.clone(), Style::new()),
            News::Told(text) => (text.clone(), BOLD),
            News::Refused(text) => (text.clone(), palette::alarm(self.theme)),
            News::Waiting(text) => (format!("{} {text}", ['|', '/', '-', '\\'][self.ticks / 2 % 4]), Style::new()),
        };
        Sketch::centred(&text, style, self.width())
    }
}
