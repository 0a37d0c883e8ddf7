//! Taking over the terminal, and writing frames to it.
//!
//! ratatui's own backend writes even the basic colours as 256-colour codes, and panics when dropped
//! after a hang-up. So this module writes ratatui's buffers itself.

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

use super::drawing::palette::terminal_style;
use super::input::InputEvent;
use crate::terminal::takeover::Takeover;
use crate::terminal::theme::Theme;

/// Larger than any real window. It bounds the memory that a frame takes.
const MAX_SIDE: u16 = 1000;
/// For a terminal that does not report its size.
const DEFAULT_AREA: Rect = Rect::new(0, 0, 80, 24);

/// The terminal in raw mode, on its alternate screen. Dropping this restores it.
pub struct Console {
    takeover: Takeover,
    theme: Theme,
    /// What is on the terminal, if that is known.
    shown: Option<Buffer>,
}

impl Console {
    /// Takes over the terminal. Each time that happens, a repaint is requested through `events`.
    pub fn open(theme: Theme, events: Sender<InputEvent>) -> io::Result<Self> {
        let enter = move || {
            terminal::enable_raw_mode()?;
            #[cfg(windows)]
            send_keys_as_bytes(true)?;
            // After Ctrl-Z the screen comes back blank.
            let _ = events.send(InputEvent::Repaint);
            execute!(io::stdout(), EnterAlternateScreen, Hide, DisableLineWrap, EnableBracketedPaste)
        };
        let leave = || {
            let outcome = execute!(io::stdout(), DisableBracketedPaste, EnableLineWrap, LeaveAlternateScreen, Show);
            #[cfg(windows)]
            let outcome = send_keys_as_bytes(false).and(outcome);
            terminal::disable_raw_mode().and(outcome)
        };
        Ok(Self { takeover: Takeover::begin(enter, leave)?, theme, shown: None })
    }

    /// Makes the next frame start from a blank screen.
    pub fn forget_frame(&mut self) {
        self.shown = None;
    }

    /// Draws a frame, and writes the cells that changed.
    pub fn show(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let area = terminal_area();
        let mut frame = Buffer::empty(area);
        draw(&mut frame);

        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        let previous = match self.shown.take() {
            Some(shown) if shown.area == area => shown,
            _ => {
                queue!(bytes, Clear(ClearType::All))?;
                Buffer::empty(area)
            }
        };
        write_changes(&previous, &frame, self.theme, &mut bytes)?;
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

/// Makes the console send keys and pastes as a Unix terminal does, or stop.
#[cfg(windows)]
fn send_keys_as_bytes(is_on: bool) -> io::Result<()> {
    use crossterm_winapi::{ConsoleMode, Handle};

    const ENABLE_VIRTUAL_TERMINAL_INPUT: u32 = 0x200;
    let console = ConsoleMode::from(Handle::current_in_handle()?);
    let other_modes = console.mode()? & !ENABLE_VIRTUAL_TERMINAL_INPUT;
    console.set_mode(if is_on { other_modes | ENABLE_VIRTUAL_TERMINAL_INPUT } else { other_modes })
}

fn terminal_area() -> Rect {
    match terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => Rect::new(0, 0, columns.min(MAX_SIDE), rows.min(MAX_SIDE)),
        _ => DEFAULT_AREA,
    }
}

/// Writes the text and escape codes that turn `previous` into `frame`. Formatting a style with `#` resets it.
fn write_changes(previous: &Buffer, frame: &Buffer, theme: Theme, out: &mut impl Write) -> io::Result<()> {
    let mut cursor = None;
    let mut current_style = anstyle::Style::new();
    for (x, y, cell) in previous.diff(frame) {
        if cursor != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        let style = terminal_style(cell, theme);
        if style != current_style {
            write!(out, "{current_style:#}{style}")?;
            current_style = style;
        }
        out.write_all(cell.symbol().as_bytes())?;
        // Terminals disagree on the width of characters outside ASCII, so after one the cursor's place is unknown.
        cursor = if cell.symbol().is_ascii() { Some((x + 1, y)) } else { None };
    }
    write!(out, "{current_style:#}")
}
