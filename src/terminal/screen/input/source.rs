//! Reading events from the terminal: its bytes go to the decoder, and so do the pauses between them.
//!
//! crossterm's own reader is not used. On Unix it waits for ever for the end of an escape sequence, and takes Ctrl-C for
//! part of it. On Windows it drops emoji and letters that are typed by their Alt codes, and reports no paste.

use std::io::{self, ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::InputEvent;
use super::decoder::Decoder;

pub struct EventSource {
    /// A thread reads the bytes, since every system can wait on a channel with a timeout, and not all on a terminal.
    bytes: Receiver<Vec<u8>>,
    decoder: Decoder,
}

impl EventSource {
    pub fn start() -> io::Result<Self> {
        let (sender, bytes) = mpsc::channel();
        thread::Builder::new().spawn(move || forward_bytes(&sender))?;
        Ok(Self { bytes, decoder: Decoder::default() })
    }

    /// Waits for the next event.
    pub fn read(&mut self) -> io::Result<InputEvent> {
        loop {
            if let Some(event) = self.decoder.next_event() {
                return Ok(event);
            }
            if !self.feed_the_decoder(self.decoder.timeout().unwrap_or(Duration::MAX))? {
                self.decoder.time_out();
            }
        }
    }

    /// The next event, unless the input pauses for `timeout` first. The timeout must be shorter than the decoder's own
    /// timeouts, which only `read` observes.
    pub fn read_within(&mut self, timeout: Duration) -> io::Result<Option<InputEvent>> {
        loop {
            if let Some(event) = self.decoder.next_event() {
                return Ok(Some(event));
            }
            if !self.feed_the_decoder(timeout)? {
                return Ok(None);
            }
        }
    }

    /// Returns whether any bytes came within `timeout`.
    fn feed_the_decoder(&mut self, timeout: Duration) -> io::Result<bool> {
        match self.bytes.recv_timeout(timeout) {
            Ok(bytes) => self.decoder.feed(&bytes),
            Err(RecvTimeoutError::Timeout) => return Ok(false),
            Err(RecvTimeoutError::Disconnected) => return Err(ErrorKind::UnexpectedEof.into()),
        }
        Ok(true)
    }
}

/// Returns when the terminal or the app has gone.
fn forward_bytes(sender: &Sender<Vec<u8>>) {
    let mut buffer = [0; 4096];
    loop {
        match io::stdin().read(&mut buffer) {
            // On Windows this is only Ctrl-Z. A console that closes ends the program.
            Ok(0) if cfg!(windows) => {}
            Ok(count @ 1..) if sender.send(buffer[..count].to_vec()).is_ok() => {}
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}

/// Asks for a repaint whenever the window is resized, which Unix reports by a signal.
#[cfg(unix)]
pub fn watch_for_resizes(events: Sender<InputEvent>) -> io::Result<()> {
    let mut resizes = signal_hook::iterator::Signals::new([signal_hook::consts::SIGWINCH])?;
    thread::Builder::new().spawn(move || resizes.forever().try_for_each(|_| events.send(InputEvent::Repaint)))?;
    Ok(())
}

/// Windows has no such signal, and sends no bytes for it.
#[cfg(not(unix))]
pub fn watch_for_resizes(events: Sender<InputEvent>) -> io::Result<()> {
    const INTERVAL: Duration = Duration::from_millis(200);
    thread::Builder::new().spawn(move || {
        let mut size = crossterm::terminal::size().ok();
        loop {
            thread::sleep(INTERVAL);
            let old_size = std::mem::replace(&mut size, crossterm::terminal::size().ok());
            if size != old_size && events.send(InputEvent::Repaint).is_err() {
                return;
            }
        }
    })?;
    Ok(())
}
