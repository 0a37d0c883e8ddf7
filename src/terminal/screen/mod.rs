//! The full-screen front end. `docs/full-screen.md` describes it as a player sees it.
//!
//! This file has the event loop. `app.rs` decides which scene is showing, and `scene.rs` says what a scene is.
//! The `scenes/` are made of `widgets/`, both draw with `drawing/`, and `console.rs` writes the result to the terminal.

mod app;
mod console;
mod drawing;
mod input;
mod scene;
mod scenes;
mod settings;
mod task;
#[cfg(test)]
mod tests;
mod widgets;

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use app::App;
use console::Console;
use input::InputEvent;
use scenes::review::ReviewPage;
use settings::Settings;

use super::exit::BadFlags;
use super::session::setup::Setup;
use super::store::Store;
use super::theme::Theme;
use crate::wordle::GameReview;
use crate::words::GameLists;

/// The time between two frames of an animation. There are no ticks while nothing is animated or being worked out.
const TICK: Duration = Duration::from_millis(70);

/// Whether there is a terminal that can show a full screen.
pub fn is_available() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}

/// Opens the menu, or goes straight into the game that the flags ask for.
pub fn run(first: Option<Setup>, theme: Theme) -> Result<()> {
    let settings = match &first {
        Some(first) => Settings::from_flags(first),
        None => Settings::saved_in(Store::open()),
    };
    show(|| App::new(settings, first.map(|setup| setup.mode()), theme), theme)
}

/// Opens on a `review`, with the menu behind it.
pub fn run_review(review: GameReview, lists: &GameLists, theme: Theme) -> Result<()> {
    let page = Box::new(ReviewPage::new(review, lists));
    show(|| App::new(Settings::saved_in(Store::open()), None, theme).with_page(page), theme)
}

/// The app is made only if there is a terminal, since starting a game may save it.
fn show(make_app: impl FnOnce() -> App, theme: Theme) -> Result<()> {
    if !is_available() {
        bail!(BadFlags(
            "--full-screen needs a terminal for both input and output; leave it out to go line by line".to_owned()
        ));
    }
    let mut app = make_app();
    let (sender, events) = mpsc::channel();
    let mut console = Console::open(theme, sender.clone())?;
    input::listen(sender)?;
    let outcome = event_loop(&mut app, &mut console, &events);
    drop(console);
    outcome?;
    // The grid is printed after the terminal is restored, so that it stays on the screen.
    for line in app.share_grid_lines() {
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}

fn event_loop(app: &mut App, console: &mut Console, events: &Receiver<InputEvent>) -> Result<()> {
    let mut last_tick = Instant::now();
    loop {
        console.show(|buffer| app.draw(buffer))?;
        let first = if app.needs_ticks() {
            events.recv_timeout(TICK.saturating_sub(last_tick.elapsed())).ok()
        } else {
            let event = events.recv()?;
            last_tick = Instant::now();
            Some(event)
        };
        // All of the waiting events are handled before the next frame, so that fast typing never lags.
        for event in first.into_iter().chain(events.try_iter()) {
            match event {
                InputEvent::Key(key) => app.press(key),
                InputEvent::Paste(text) => app.paste(&text),
                InputEvent::Repaint => console.forget_frame(),
                InputEvent::Suspend => crate::terminal::takeover::suspend()?,
                InputEvent::Interrupt => return Ok(()),
                InputEvent::Closed => bail!("the terminal has closed"),
            }
            if let Some(text) = app.take_text_to_copy() {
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
