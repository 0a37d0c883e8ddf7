//! Scrolling through a block of text that is taller than its area.

use ratatui::layout::Rect;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use crate::terminal::screen::drawing::canvas::Canvas;
use crate::terminal::screen::drawing::palette::FAINT;
use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::screen::input::Key;

/// The scroll position of one block of text.
#[derive(Default)]
pub struct Scroll {
    /// The first line in view.
    top: usize,
    /// The height of the area when it was last drawn. The page keys move by about this much.
    height: usize,
    /// The value of `top` that brings the last line into view.
    max_top: usize,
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
        self.top = top.min(self.max_top);
    }

    /// Draws the part of `content` that is in view, and a scroll bar in the last column if there is more.
    pub fn draw(&mut self, content: TextBlock, area: Rect, canvas: &mut Canvas) {
        self.height = area.height.into();
        self.max_top = content.height().saturating_sub(self.height);
        self.top = self.top.min(self.max_top);
        content.skip_lines(self.top).draw(area, canvas.buffer);
        if self.max_top > 0 && !area.is_empty() {
            let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight).begin_symbol(None).end_symbol(None);
            let mut state = ScrollbarState::new(self.max_top + 1).position(self.top);
            bar.track_symbol(Some("│")).track_style(FAINT).thumb_symbol("┃").render(area, canvas.buffer, &mut state);
        }
    }
}
