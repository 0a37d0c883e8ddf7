//! Reading events from a Unix terminal: its bytes go to the decoder, and so do the pauses between them.
//!
//! crossterm's own reader is not used. It waits for ever for the end of an escape sequence, and takes Ctrl-C for part
//! of it. It also reads nothing for ever from a terminal that has vanished without a signal.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::Event as TerminalEvent;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;
use signal_hook::consts::SIGWINCH;
use signal_hook::iterator::Signals;

use super::InputEvent;
use super::decoder::Decoder;

#[derive(Default)]
pub struct EventSource {
    decoder: Decoder,
}

impl EventSource {
    /// Waits for the next event.
    pub fn read(&mut self) -> io::Result<TerminalEvent> {
        loop {
            if let Some(event) = self.decoder.next_event() {
                return Ok(event);
            }
            if wait_for_input(self.decoder.timeout())? {
                self.feed_the_decoder()?;
            } else {
                self.decoder.time_out();
            }
        }
    }

    /// The next event, unless the input pauses for `timeout` first. That must be shorter than the decoder's own
    /// timeouts, which only `read` observes.
    pub fn read_within(&mut self, timeout: Duration) -> io::Result<Option<TerminalEvent>> {
        loop {
            if let Some(event) = self.decoder.next_event() {
                return Ok(Some(event));
            }
            if !wait_for_input(Some(timeout))? {
                return Ok(None);
            }
            self.feed_the_decoder()?;
        }
    }

    fn feed_the_decoder(&mut self) -> io::Result<()> {
        let mut buffer = [0; 4096];
        // The standard library's buffer would hide bytes from `poll`.
        let count = retry_on_intr(|| rustix::io::read(io::stdin(), &mut buffer))?;
        if count == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        self.decoder.feed(&buffer[..count]);
        Ok(())
    }
}

/// Returns whether there is something to read. Without a timeout, it waits until there is.
fn wait_for_input(timeout: Option<Duration>) -> io::Result<bool> {
    let stdin = io::stdin();
    let timeout = timeout.map(Timespec::try_from).transpose().map_err(io::Error::other)?;
    let ready_count = retry_on_intr(|| poll(&mut [PollFd::new(&stdin, PollFlags::IN)], timeout.as_ref()))?;
    Ok(ready_count > 0)
}

/// Asks for a repaint whenever the window is resized, which Unix reports by a signal and not as input.
pub fn watch_for_resizes(events: Sender<InputEvent>) -> io::Result<()> {
    let mut resizes = Signals::new([SIGWINCH])?;
    thread::Builder::new().spawn(move || resizes.forever().try_for_each(|_| events.send(InputEvent::Repaint)))?;
    Ok(())
}
