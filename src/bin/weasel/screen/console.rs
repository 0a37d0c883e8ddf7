//! Owning the terminal, and painting frames on it.
//!
//! ratatui's own backend writes even the basic colours as 256-colour codes, and panics when dropped
//! after a hang-up. So its buffers are painted here.

use std::io::{self, Write};
use std::sync::mpsc::Sender;

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{self, Clear, ClearType, DisableLineWrap, EnableLineWrap};
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::input::Event;
use super::palette::escape_codes;
use crate::terminal::Takeover;
use crate::theme::Theme;

/// Larger than any real window. It bounds the memory that a frame takes.
const LARGEST_SIDE: u16 = 1000;

pub struct Console {
    takeover: Takeover,
    theme: Theme,
    /// What is on the terminal, if that is known.
    shown: Option<Buffer>,
}

impl Console {
    pub fn open(theme: Theme, events: Sender<Event>) -> io::Result<Self> {
        let enter = move || {
            terminal::enable_raw_mode()?;
            // After Ctrl-Z the screen comes back blank.
            let _ = events.send(Event::Repaint);
            execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap, EnableBracketedPaste)
        };
        let leave = || {
            let left = execute!(io::stdout(), DisableBracketedPaste, EnableLineWrap, LeaveAlternateScreen, Show);
            terminal::disable_raw_mode().and(left)
        };
        Ok(Self { takeover: Takeover::begin(enter, leave)?, theme, shown: None })
    }

    /// Makes the next frame start from a blank screen.
    pub fn forget_frame(&mut self) {
        self.shown = None;
    }

    /// Draws a frame, and writes the cells that changed.
    pub fn show(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let (columns, rows) =
            terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0).unwrap_or((80, 24));
        let area = Rect::new(0, 0, columns.min(LARGEST_SIDE), rows.min(LARGEST_SIDE));
        let mut frame = Buffer::empty(area);
        draw(&mut frame);

        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        let shown = self.shown.take().filter(|shown| shown.area == area);
        if shown.is_none() {
            queue!(bytes, Clear(ClearType::All))?;
        }
        let (mut cursor, mut pen) = (None, anstyle::Style::new());
        for (x, y, cell) in shown.unwrap_or_else(|| Buffer::empty(area)).diff(&frame) {
            if cursor != Some((x, y)) {
                queue!(bytes, MoveTo(x, y))?;
            }
            let style = escape_codes(cell, self.theme);
            if style != pen {
                write!(bytes, "{pen:#}{style}")?;
                pen = style;
            }
            bytes.extend(cell.symbol().bytes());
            // Terminals disagree on the width of other characters, so the next cell is placed afresh.
            cursor = cell.symbol().is_ascii().then_some((x + 1, y));
        }
        write!(bytes, "{pen:#}")?;
        queue!(bytes, EndSynchronizedUpdate)?;
        self.shown = Some(frame);
        self.write(&bytes)
    }

    /// Asks the terminal to put `text` on the clipboard, which works over SSH too.
    pub fn copy(&self, text: &str) -> io::Result<()> {
        let mut bytes = Vec::new();
        queue!(bytes, CopyToClipboard::to_clipboard_from(text))?;
        self.write(&bytes)
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        self.takeover.while_active(|| io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()))
    }
}
