//! A game of Hangman on the screen: what each key does.

mod gallows;
mod view;

use super::canvas::{Canvas, News};
use super::details::Panel;
use super::input::Key;
use super::keys::{self, Binding, Deed};
use super::scene::{Action, Scene};
use super::turn::{Face, Playing, Turn};
use crate::play::command::Command;
use crate::play::event::Event;
use crate::play::hangman::Hangman;
use crate::play::session::Session;
use crate::play::setup::Setup;
use crate::play::wording::{self, count};

const GUESS: Binding = Binding::new(Deed::Type, |key| matches!(key, Key::Char(_)), "a-z", "guess", "guess a letter");

pub fn open(setup: Setup) -> anyhow::Result<Box<dyn Scene>> {
    // Ordinary play never betrays the cheating, so the details have to be asked for beforehand.
    let panel = Panel::new(setup.options.details, false);
    Ok(Box::new(Playing::new(Letters, Hangman::start(setup)?, panel)))
}

/// Each key is a guess.
struct Letters;

impl Face for Letters {
    type Session = Hangman;
    const WAITING: [&str; 2] = ["Checking", "Looking for the best letter"];

    fn keys(&self, turn: &Turn<Hangman>) -> Vec<Binding> {
        if turn.ending().is_none() {
            return vec![GUESS, keys::ADVISE];
        }
        let hint = if turn.session.keeps_a_secret() { "look back" } else { "see how the host dodged" };
        vec![Binding::new(Deed::LookBack, |key| key == Key::Char('?'), "?", hint, hint), keys::AGAIN]
    }

    fn act(&mut self, _: Deed, key: Key, turn: &mut Turn<Hangman>) -> Option<Action> {
        if let Key::Char(typed) = key
            && !typed.is_whitespace()
        {
            turn.send(Command::parse(&typed.to_string(), turn.session.setup().language()));
        }
        None
    }

    fn hear(&mut self, event: &Event, turn: &mut Turn<Hangman>) {
        match event {
            Event::Answered { guess, is_hit } => {
                turn.move_on(Some(News::Prompt(wording::hangman_reply(guess, *is_hit))))
            }
            Event::Ended(ending) => turn.move_on(Some(News::Told(wording::ending(ending).join(" ")))),
            _ => {}
        }
    }

    fn draw(&mut self, turn: &mut Turn<Hangman>, keys: &[Binding], canvas: &mut Canvas) {
        canvas.frame("Hangman", &count(turn.session.setup().length(), "letter", "letters"), keys);
        canvas.confine(120, 28);
        turn.draw_news(News::Prompt("Press a letter to guess it.".to_owned()), canvas);
        view::draw(&turn.session, &mut turn.panel, canvas);
    }
}
