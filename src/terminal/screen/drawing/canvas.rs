//! The surface that a scene draws on, and the parts that every scene has: a title, key hints and a message line.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::palette::{self, BOLD, FAINT};
use super::text_block::{TextBlock, spaces};
use crate::terminal::screen::input::bindings::{KeyBinding, WIDE_WINDOW};
use crate::terminal::theme::Theme;

/// A window with fewer rows than this is short, and does without blank lines and extras.
const TALL_WINDOW: u16 = 18;
const MAX_FOOTNOTE_WIDTH: usize = 76;
const MAX_PARAGRAPH_LINES: usize = 2;
const SPINNER: [char; 4] = ['|', '/', '-', '\\'];
const TICKS_PER_SPINNER_FRAME: usize = 2;

/// One frame in the making. A scene draws from the edges inwards, and each part takes its rows out of `area`.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    /// The part of the window that has not been drawn on yet.
    pub area: Rect,
    pub theme: Theme,
    /// The app's count of ticks, which turns the spinner.
    pub ticks: usize,
}

/// What the message line says, below the board.
#[derive(Clone)]
pub enum Message {
    Plain(String),
    /// Shown in bold: advice, for example, or the result of the game.
    Important(String),
    /// Why something was refused.
    Error(String),
    /// Shown with a spinner, while a search runs.
    Busy(&'static str),
}

/// How several footnotes share the room below the message.
#[derive(Clone, Copy)]
pub enum FootnoteLayout {
    /// They run on, for a line or two.
    Paragraph,
    /// Each starts a line. They run on only if that would take half of the window.
    OneToALine,
}

impl Canvas<'_> {
    /// The width of the area that is left.
    pub fn width(&self) -> usize {
        self.area.width.into()
    }

    /// The height of the area that is left.
    pub fn height(&self) -> usize {
        self.area.height.into()
    }

    /// Whether the whole window is narrow.
    pub fn is_narrow(&self) -> bool {
        self.buffer.area.width < WIDE_WINDOW
    }

    /// Whether the whole window is short.
    pub fn is_short(&self) -> bool {
        self.buffer.area.height < TALL_WINDOW
    }

    /// Draws the title bar at the top, and the key hints at the bottom.
    pub fn draw_frame(&mut self, title: &str, status: Option<&str>, bindings: &[KeyBinding]) {
        self.draw_at_top(self.title_bar(title, status));
        self.draw_at_bottom(self.hint_lines(bindings));
    }

    /// `── title ────── status ──`. The status is left out if there is no room for it.
    fn title_bar(&self, title: &str, status: Option<&str>) -> TextBlock {
        let rule = |width| Span::styled("─".repeat(width), FAINT);
        let end_rule = rule(if self.is_narrow() { 1 } else { 2 });
        let left = TextBlock::line([end_rule.clone(), spaces(1), Span::styled(title.to_owned(), BOLD), spaces(1)]);
        let room = self.width().saturating_sub(left.width());

        let right = status
            .map(|status| TextBlock::line([spaces(1), Span::raw(status.to_owned()), spaces(1), end_rule]))
            .filter(|right| right.width() <= room)
            .unwrap_or_default();
        let middle = TextBlock::line([rule(room - right.width())]);
        TextBlock::row([left, middle, right], 0)
    }

    /// The hints, on as many lines as they need.
    fn hint_lines(&self, bindings: &[KeyBinding]) -> TextBlock {
        let gap = if self.is_narrow() { 2 } else { 3 };
        let mut lines: Vec<TextBlock> = Vec::new();
        for binding in bindings {
            let Some(text) = binding.hint_at(self.buffer.area.width) else { continue };
            let hint = TextBlock::line([Span::styled(binding.label, BOLD), spaces(1), Span::styled(text, FAINT)]);
            match lines.last_mut() {
                Some(line) if line.width() + gap + hint.width() <= self.width() => {
                    *line = TextBlock::row([std::mem::take(line), hint], gap);
                }
                _ => lines.push(hint),
            }
        }
        TextBlock::centred_column(lines)
    }

    /// Draws `block` along the top of the area, and takes those rows out of it.
    pub fn draw_at_top(&mut self, block: TextBlock) {
        let height = block.height().min(self.height()) as u16;
        let [top, rest] = Layout::vertical([Constraint::Length(height), Constraint::Fill(1)]).areas(self.area);
        block.draw_centred(top, self.buffer);
        self.area = rest;
    }

    /// Draws `block` along the bottom of the area, and takes those rows out of it.
    pub fn draw_at_bottom(&mut self, block: TextBlock) {
        let height = block.height().min(self.height()) as u16;
        let [rest, bottom] = Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]).areas(self.area);
        block.draw_centred(bottom, self.buffer);
        self.area = rest;
    }

    pub fn draw_centred(&mut self, block: TextBlock) {
        block.draw_centred(self.area, self.buffer);
    }

    /// Shrinks the area round its centre to about this size, so that a large window does not spread the game out.
    pub fn limit_size(&mut self, width: u16, height: u16) {
        let horizontal = self.area.width.saturating_sub(width) / 2;
        let vertical = self.area.height.saturating_sub(height) / 2;
        self.area = self.area.inner(Margin::new(horizontal, vertical));
    }

    /// Draws a warning at the bottom. A short window has only one line to spare for it.
    pub fn draw_warning(&mut self, warning: &str) {
        let max_lines = if self.is_short() { 1 } else { 3 };
        let block = TextBlock::wrapped_centred(warning, palette::error(self.theme), self.width());
        self.draw_at_bottom(block.max_height(max_lines));
    }

    /// Draws the message at the bottom, with any footnotes below it.
    pub fn draw_message_and_footnotes(&mut self, message: &Message, footnotes: &[String], layout: FootnoteLayout) {
        let block = if footnotes.is_empty() {
            self.padded_message(message)
        } else {
            TextBlock::centred_column([self.message(message), self.footnotes(footnotes, layout)])
        };
        self.draw_at_bottom(block);
    }

    fn footnotes(&self, footnotes: &[String], layout: FootnoteLayout) -> TextBlock {
        let width = self.width().min(MAX_FOOTNOTE_WIDTH);
        let FootnoteLayout::OneToALine = layout else { return Self::paragraph(footnotes, width, MAX_PARAGRAPH_LINES) };
        let max_lines = (self.height() / 2).saturating_sub(1);
        let list = TextBlock::centred_column(
            footnotes.iter().map(|note| TextBlock::wrapped_centred(note, Style::new(), width)),
        );
        if list.height() <= max_lines { list } else { Self::paragraph(footnotes, width, max_lines) }
    }

    /// The first footnote in full, and as many whole ones after it as fit in `max_lines`.
    fn paragraph(footnotes: &[String], width: usize, max_lines: usize) -> TextBlock {
        let mut shown = TextBlock::default();
        for count in 1..=footnotes.len() {
            let longer = TextBlock::wrapped_centred(&footnotes[..count].join(" "), Style::new(), width);
            if count > 1 && longer.height() > max_lines {
                break;
            }
            shown = longer;
        }
        shown
    }

    /// The message, with room kept for a second line where possible, so that the board does not jump when it wraps.
    pub fn padded_message(&self, message: &Message) -> TextBlock {
        self.message(message).min_height(if self.is_short() { 1 } else { 2 })
    }

    fn message(&self, message: &Message) -> TextBlock {
        let block = |text: &str, style| TextBlock::wrapped_centred(text, style, self.width());
        match message {
            Message::Plain(text) => block(text, Style::new()),
            Message::Important(text) => block(text, BOLD),
            Message::Error(text) => block(text, palette::error(self.theme)),
            Message::Busy(text) => {
                let spinner = SPINNER[self.ticks / TICKS_PER_SPINNER_FRAME % SPINNER.len()];
                block(&format!("{spinner} {text}"), Style::new())
            }
        }
    }
}
