//! Text to read, which scrolls: the help, the statistics, and the look back at a game.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};
use unicode_width::UnicodeWidthStr;
use weasel_words::Monitor;

use super::canvas::{Canvas, News};
use super::input::Key;
use super::palette::{BOLD, FAINT};
use super::sketch::{Sketch, wrap};
use super::task::Task;
use crate::theme::Theme;

const WIDEST_TEXT: usize = 100;

/// Lays a page out for a width.
type Content = Box<dyn Fn(usize, Theme) -> Sketch>;

pub struct Page {
    title: &'static str,
    content: Content,
    search: Task<Vec<String>>,
    pub scroll: Scroll,
}

impl Page {
    pub fn new(title: &'static str, content: impl Fn(usize, Theme) -> Sketch + 'static) -> Self {
        Self { title, content: Box::new(content), search: Task::default(), scroll: Scroll::default() }
    }

    /// A page whose lines take a search to write.
    pub fn report(title: &'static str, write: impl FnOnce(&Monitor) -> Vec<String> + Clone + Send + 'static) -> Self {
        Self { search: Task::start(write), ..Self::new(title, |_, _| Sketch::default()) }
    }

    pub fn is_moving(&self) -> bool {
        self.search.is_pending()
    }

    pub fn tick(&mut self) {
        if let Some(lines) = self.search.take() {
            self.content = Box::new(move |width, _| report_layout(&lines, width));
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let content = (self.content)((canvas.width() - 2).min(WIDEST_TEXT), canvas.theme);
        let margin = Sketch::blank(usize::from(!canvas.is_low()));
        let content = Sketch::column([margin.clone(), content, margin]);
        let scrolls = content.height() + 2 > canvas.height();
        canvas.frame(self.title, "", &[("↑↓", "scroll"), ("Esc", "back")][usize::from(!scrolls)..]);
        if self.search.is_pending() {
            canvas.draw_centred(canvas.news(&News::Waiting("Looking back over the game")));
        } else if scrolls {
            self.scroll.draw(content.centred_in(canvas.width() - 1), canvas.area, canvas);
        } else {
            canvas.draw_centred(content);
        }
    }
}

/// A heading, a table whose rows are indented, and remarks.
fn report_layout(lines: &[String], width: usize) -> Sketch {
    let is_row = |line: &String| line.starts_with(|first: char| first == ' ' || first.is_ascii_digit());
    let rows: Vec<&str> = lines.iter().filter(|line| is_row(line)).map(String::as_str).collect();
    let rows = if rows.iter().any(|row| row.width() > width) {
        squeezed(&rows)
    } else {
        rows.iter().map(|&row| row.into()).collect()
    };
    let mut prose = lines.iter().filter(|line| !is_row(line));
    let heading = prose.next().map(|heading| Sketch::wrapped(heading, BOLD, width));
    let table = Sketch::column(rows.iter().map(|row| hanging(row, Style::new(), width)));
    let remarks = Sketch::column(prose.map(|remark| Sketch::wrapped(remark, Style::new(), width)));
    Sketch::column([heading.unwrap_or_default(), Sketch::blank(1), table, Sketch::blank(1), remarks])
}

/// A table without its spare columns: those that are blank, and follow a blank, in every row.
fn squeezed(rows: &[&str]) -> Vec<String> {
    let rows: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    let is_blank = |column: usize| rows.iter().all(|row| row.get(column).is_none_or(|&letter| letter == ' '));
    let is_needed = |column: usize| !(is_blank(column) && is_blank(column.saturating_sub(1)));
    rows.iter()
        .map(|row| (0..row.len()).filter(|&column| is_needed(column)).map(|column| row[column]).collect())
        .collect()
}

/// `text` wrapped, with the lines after the first indented.
pub fn hanging(text: &str, style: Style, width: usize) -> Sketch {
    const INDENT: usize = 3;
    let first = wrap(text, width).swap_remove(0);
    let rest = text[first.len()..].trim();
    let rest = (!rest.is_empty()).then(|| Sketch::wrapped(rest, style, width.saturating_sub(INDENT)).indented(INDENT));
    Sketch::column([Sketch::text(first, style), rest.unwrap_or_default()])
}

/// How far down something has been scrolled.
#[derive(Default)]
pub struct Scroll {
    top: usize,
    /// As last drawn, which is what a key moves over.
    height: usize,
    lowest_top: usize,
}

impl Scroll {
    pub fn press(&mut self, key: Key) {
        let page = self.height.saturating_sub(1).max(1);
        let top = match key {
            Key::Up | Key::Char('k') => self.top.saturating_sub(1),
            Key::Down | Key::Char('j') => self.top + 1,
            Key::PageUp => self.top.saturating_sub(page),
            Key::PageDown | Key::Char(' ') => self.top + page,
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => self.top,
        };
        self.top = top.min(self.lowest_top);
    }

    /// Draws the part of `content` that is in view, and a scroll bar in the last column if there is more.
    pub fn draw(&mut self, content: Sketch, area: Rect, canvas: &mut Canvas) {
        self.height = area.height.into();
        self.lowest_top = content.height().saturating_sub(self.height);
        self.top = self.top.min(self.lowest_top);
        content.window(self.top, self.height).draw(area, canvas.buffer);
        if self.lowest_top > 0 && !area.is_empty() {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight).begin_symbol(None).end_symbol(None);
            let mut state = ScrollbarState::new(self.lowest_top + 1).position(self.top);
            bar.track_symbol(Some("│")).track_style(FAINT).thumb_symbol("┃").render(area, canvas.buffer, &mut state);
        }
    }
}
