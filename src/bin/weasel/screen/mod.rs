//! The full-screen front end. `docs/full-screen.md` describes it as a player sees it.

mod app;
mod ask;
mod assist;
mod canvas;
mod console;
mod details;
mod entry;
mod gallows;
mod grid;
mod hangman;
mod help;
mod input;
mod keyboard;
mod keys;
mod menu;
mod page;
mod palette;
mod scene;
mod scroll;
mod settings;
mod sketch;
mod stats;
mod task;
#[cfg(test)]
mod tests;
mod tiles;
mod turn;
mod wordle;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use app::App;
use console::Console;
use input::Event;
use settings::Settings;

use crate::exit::BadFlags;
use crate::play::setup::Setup;
use crate::theme::Theme;

/// The pace of the reveal and the spinner. There are no ticks while nothing moves.
const TICK: Duration = Duration::from_millis(70);

/// Whether there is a terminal that can show a full screen.
pub fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Opens the menu, or goes straight into the game that the flags ask for.
pub fn run(first: Option<Setup>, theme: Theme) -> Result<()> {
    if !is_available() {
        bail!(BadFlags(
            "--full-screen needs a terminal for both input and output; leave it out to play line by line".to_owned()
        ));
    }
    let mut app = App::new(Settings::new(first.as_ref()), first.map(|setup| setup.mode), theme);
    let (sender, events) = mpsc::channel();
    let mut console = Console::open(theme, sender.clone())?;
    input::listen(sender)?;
    let outcome = converse(&mut app, &mut console, &events);
    drop(console);
    outcome?;
    Ok(app.keepsake().iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}

fn converse(app: &mut App, console: &mut Console, events: &Receiver<Event>) -> Result<()> {
    let mut last_tick = Instant::now();
    loop {
        console.show(|buffer| app.draw(buffer))?;
        let first = if app.is_moving() {
            events.recv_timeout(TICK.saturating_sub(last_tick.elapsed())).ok()
        } else {
            let event = events.recv()?;
            last_tick = Instant::now();
            Some(event)
        };
        // Everything that is waiting shares one frame, so that fast typing never lags.
        for event in first.into_iter().chain(events.try_iter()) {
            match event {
                Event::Key(key) => app.press(key),
                Event::Paste(keys) => app.paste(keys),
                Event::Repaint => console.forget_frame(),
                Event::Suspend => crate::terminal::suspend()?,
                Event::Interrupt => return Ok(()),
                Event::Closed => bail!("the terminal has closed"),
            }
            if let Some(text) = app.take_copied() {
                console.copy(&text)?;
            }
            if app.has_quit() {
                return Ok(());
            }
        }
        if last_tick.elapsed() >= TICK {
            last_tick = Instant::now();
            app.tick();
        }
    }
}
