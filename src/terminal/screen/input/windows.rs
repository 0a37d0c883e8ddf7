//! Reading events from the Windows console, which reports whole keys and so needs no decoder.

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event as TerminalEvent};

#[derive(Default)]
pub struct EventSource {}

impl EventSource {
    /// Waits for the next event.
    pub fn read(&mut self) -> io::Result<TerminalEvent> {
        event::read()
    }

    /// The next event, if one comes within `timeout`.
    pub fn read_within(&mut self, timeout: Duration) -> io::Result<Option<TerminalEvent>> {
        if event::poll(timeout)? { self.read().map(Some) } else { Ok(None) }
    }
}
