//! A game of Hangman on the screen: what each key does.

mod gallows;
mod view;

use std::collections::VecDeque;

use weasel_words::hangman::{Host, Refusal};

use super::app::{Action, Scene};
use super::canvas::{Canvas, News};
use super::details::Panel;
use super::input::Key;
use super::page::Page;
use super::settings::Choice;
use super::task::Task;
use crate::play::hangman::{Session, Setup};
use crate::play::{Details, report};

/// Ticks between the last guess and the offers that follow, so that fast typing takes none of them up.
const PAUSE_TICKS: usize = 4;

pub fn open(setup: Setup) -> anyhow::Result<Box<dyn Scene>> {
    Ok(Box::new(Hangman {
        session: Session::start(&setup, setup.length.unwrap_or_default())?,
        news: News::Prompt("Press a letter to guess it.".to_owned()),
        warning: None,
        pause: PAUSE_TICKS,
        panel: Panel::new(setup.shared.details, report::HANGMAN_FORCES),
        advice: Task::default(),
        reply: Task::default(),
        typed_ahead: VecDeque::new(),
        setup,
    }))
}

/// The game after a guess, and what the host said.
type Reply = Result<(Session, String), Refusal>;

struct Hangman {
    session: Session,
    setup: Setup,
    news: News,
    warning: Option<String>,
    pause: usize,
    panel: Panel,
    advice: Task<String>,
    reply: Task<Reply>,
    /// What was typed while the host was thinking.
    typed_ahead: VecDeque<char>,
}

impl Hangman {
    fn has_ended(&self) -> bool {
        self.session.game().is_over() && self.pause == 0
    }

    /// Ordinary play never betrays the cheating, so the details have to be asked for beforehand.
    fn offers_details(&self) -> bool {
        self.setup.shared.details != Details::Off
    }

    fn take(&mut self, typed: char) {
        if typed == '?' {
            return self.advise();
        }
        let (mut session, entry) = (self.session.clone(), typed.to_string());
        let play = move || {
            let is_hit = session.guess(&entry)?;
            let letter: String = session.game().guessed().last().into_iter().collect();
            Ok((session, report::hangman_reply(&letter, is_hit)))
        };
        if self.setup.host == Host::Perfect {
            self.reply = Task::start(|_| play());
        } else {
            self.hear(play());
        }
    }

    fn advise(&mut self) {
        if !self.advice.is_pending() {
            self.session.note_advice();
            let game = self.session.game().clone();
            self.advice = Task::start(move |monitor| report::hangman_advice(&game, monitor));
        }
    }

    fn hear(&mut self, reply: Reply) {
        self.news = match reply {
            Err(refusal) => News::Refused(refusal.to_string()),
            Ok((session, said)) => {
                (self.session, self.advice) = (session, Task::default());
                let game = self.session.game();
                if self.offers_details() {
                    self.panel.explain(game.decision());
                }
                if game.is_over() { News::Told(report::hangman_ending(game)) } else { News::Prompt(said) }
            }
        };
        self.warning = self.warning.take().or_else(|| self.setup.shared.take_warning());
    }

    fn hindsight(&self) -> Action {
        let game = self.session.game().clone();
        let ending = report::hangman_ending(&game);
        Action::Read(Page::report("Hangman", move |monitor| [report::hindsight(&game, monitor), vec![ending]].concat()))
    }
}

impl Scene for Hangman {
    fn press(&mut self, key: Key) -> Option<Action> {
        match key {
            Key::Enter if self.has_ended() => return Some(Action::Play(Choice::Hangman(self.setup.host))),
            Key::Char('?') if self.has_ended() => return Some(self.hindsight()),
            Key::Char(typed) if self.session.game().is_over() || typed.is_whitespace() => {}
            Key::Char(typed) if self.reply.is_pending() => self.typed_ahead.push_back(typed),
            Key::Char(typed) => self.take(typed),
            _ if self.offers_details() => self.panel.press(key),
            _ => {}
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.draw_view(canvas);
    }

    fn takes_text(&self) -> bool {
        !self.session.game().is_over()
    }

    fn is_under_way(&self) -> bool {
        !self.session.game().is_over() && (!self.session.game().guessed().is_empty() || self.reply.is_pending())
    }

    fn is_moving(&self) -> bool {
        self.advice.is_pending() || self.reply.is_pending() || (self.session.game().is_over() && self.pause > 0)
    }

    fn tick(&mut self) -> Option<Action> {
        if let Some(advice) = self.advice.take() {
            self.news = News::Told(advice);
        }
        if let Some(reply) = self.reply.take() {
            self.hear(reply);
            while self.takes_text()
                && !self.reply.is_pending()
                && let Some(typed) = self.typed_ahead.pop_front()
            {
                self.take(typed);
            }
        }
        if self.session.game().is_over() {
            self.pause = self.pause.saturating_sub(1);
        }
        (self.has_ended() && std::mem::take(&mut self.setup.reveal)).then(|| self.hindsight())
    }
}
