//! A session on the screen: advice, a slow reply and type-ahead, once for every game.

use std::collections::VecDeque;

use weasel_words::Monitor;

use super::canvas::{Canvas, News};
use super::details::Panel;
use super::input::Key;
use super::keys::{self, Binding, Deed, deed_of};
use super::page::Page;
use super::scene::{Action, Scene};
use super::task::Task;
use crate::definitions;
use crate::play::command::Command;
use crate::play::event::{Ending, Event};
use crate::play::modes;
use crate::play::report::{self, Report};
use crate::play::session::Session;
use crate::play::share::ShareGrid;
use crate::play::wording;

/// The ticks in which a reply is shown. The offers at the end wait for them, so that fast typing takes none up.
pub const REVEAL_TICKS: usize = 5;

/// What one game adds to a [`Turn`]: its own keys, and its picture.
pub trait Face: 'static {
    type Session: Session;
    /// What the news says while a reply, and while advice, is being worked out.
    const WAITING: [&str; 2];

    fn keys(&self, turn: &Turn<Self::Session>) -> Vec<Binding>;
    fn act(&mut self, deed: Deed, key: Key, turn: &mut Turn<Self::Session>) -> Option<Action>;
    /// Comes after the turn has taken its own part of `event`.
    fn hear(&mut self, event: &Event, turn: &mut Turn<Self::Session>);
    /// `keys` are for the frame.
    fn draw(&mut self, turn: &mut Turn<Self::Session>, keys: &[Binding], canvas: &mut Canvas);
}

pub struct Turn<S> {
    pub session: S,
    pub news: Option<News>,
    /// The details, where they are on offer.
    pub panel: Option<Panel>,
    /// The clues so far, newest first; or at the end, what the word means.
    pub footnotes: Vec<String>,
    /// How many of the [`REVEAL_TICKS`] are left.
    pub unrevealed: usize,
    ending: Option<Ending>,
    /// Stays up for the rest of the game.
    warning: Option<String>,
    waiting: [&'static str; 2],
    advice: Task<Vec<Event>>,
    reply: Task<(S, Vec<Event>)>,
    unheard: Vec<Event>,
}

impl<S: Session> Turn<S> {
    pub fn send(&mut self, command: Command) {
        if command == Command::Advice {
            // Play goes on meanwhile, so the search works on a copy.
            if !self.advice.is_pending() {
                self.session.mark_advised();
                let mut copy = self.session.clone();
                self.advice = Task::start(move |monitor| copy.execute(command, monitor));
            }
        } else if self.session.is_slow(&command) {
            let mut session = self.session.clone();
            self.reply = Task::start(move |monitor| {
                let events = session.execute(command, monitor);
                (session, events)
            });
        } else {
            self.unheard = self.session.execute(command, &Monitor::default());
        }
    }

    fn hear(&mut self, event: &Event) {
        match event {
            Event::Refused(reason) => self.news = Some(News::Refused(reason.clone())),
            Event::Note(note) => self.news = Some(News::Prompt(note.clone())),
            Event::Warning(warning) => self.warning = Some(warning.clone()),
            Event::Advice(advice) => {
                self.news = Some(News::Told(wording::advice(advice, &self.session.setup().options.lists)))
            }
            Event::Nudge(clue) => {
                self.footnotes.insert(0, wording::with_dotted_circles(clue));
                self.news = Some(News::Told("Here is a clue:".to_owned()));
            }
            Event::HostDecision(decision) => {
                self.panel.iter_mut().for_each(|panel| panel.explain(decision, self.session.setup().mode.game()));
            }
            Event::Ended(ending) => {
                let meaning = self.session.setup().has_definitions().then(|| definitions::of(&ending.word)).flatten();
                self.footnotes = Vec::from_iter(meaning.map(|meaning| format!("{}: {meaning}", ending.word)));
                self.ending = Some(ending.clone());
            }
            _ => {}
        }
    }

    /// A guess has been answered, so whatever was said of the position before it is stale.
    pub fn move_on(&mut self, news: Option<News>) {
        (self.news, self.advice, self.unrevealed) = (news, Task::default(), REVEAL_TICKS);
    }

    /// How the game ended, once its last reply has been shown.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref().filter(|_| self.unrevealed == 0)
    }

    pub fn is_over(&self) -> bool {
        self.session.question().is_none()
    }

    /// Draws any warning, and the news or else `idle`.
    pub fn draw_news(&self, idle: News, canvas: &mut Canvas) {
        canvas.draw_warning(self.warning.as_deref());
        let news = match &self.news {
            _ if self.reply.is_pending() => News::Waiting(self.waiting[0]),
            Some(refusal @ News::Refused(_)) => refusal.clone(),
            _ if self.advice.is_pending() => News::Waiting(self.waiting[1]),
            news => news.clone().unwrap_or(idle),
        };
        // The meaning waits for the reveal. A low window has room for a clue, which was asked for, but not for that.
        let is_due = !self.is_over() || self.ending().is_some() && !canvas.is_low();
        canvas.draw_news(&news, if is_due { &self.footnotes } else { &[] });
    }

    fn look_back(&self) -> Action {
        let (mut session, last_words) = (self.session.clone(), self.ending.as_ref().map(wording::ending_sentence));
        let title = session.setup().mode.game().title();
        Action::Cover(Box::new(Page::report(title, move |monitor| {
            let mut report = match session.execute(Command::Review, monitor).first() {
                Some(Event::HangmanReview { steps, board }) => report::hangman_review(steps, board),
                Some(Event::WordleReview(guesses)) => report::wordle_review(guesses),
                Some(Event::Note(note)) => Report { heading: note.clone(), ..Report::default() },
                _ => Report::default(),
            };
            report.notes.extend(last_words);
            report
        })))
    }
}

/// The scene of a game.
pub struct Playing<F: Face> {
    face: F,
    turn: Turn<F::Session>,
    /// What was typed while the host was thinking.
    typed_ahead: VecDeque<Key>,
    is_look_back_due: bool,
    /// Giving up takes two presses, since it cannot be undone.
    is_about_to_give_up: bool,
}

impl<F: Face> Playing<F> {
    pub fn new(face: F, session: F::Session, panel: Option<Panel>) -> Self {
        let is_look_back_due = session.setup().options.review_after_game && !session.setup().mode.is_assistant();
        let turn = Turn {
            session,
            news: None,
            panel,
            footnotes: Vec::new(),
            unrevealed: 0,
            ending: None,
            warning: None,
            waiting: F::WAITING,
            advice: Task::default(),
            reply: Task::default(),
            unheard: Vec::new(),
        };
        let mut scene = Self { face, turn, typed_ahead: VecDeque::new(), is_look_back_due, is_about_to_give_up: false };
        scene.turn.send(Command::Begin);
        scene.listen();
        scene
    }

    fn listen(&mut self) {
        for event in std::mem::take(&mut self.turn.unheard) {
            self.turn.hear(&event);
            self.face.hear(&event, &mut self.turn);
        }
    }
}

impl<F: Face> Scene for Playing<F> {
    fn keys(&self) -> Vec<Binding> {
        let (scrolls, own): (Vec<_>, _) =
            self.face.keys(&self.turn).into_iter().partition(|binding| binding.deed == Deed::Scroll);
        let panel = self.turn.panel.as_ref();
        let scrolls = if panel.is_some_and(|panel| panel.is_open) { vec![keys::SCROLL] } else { scrolls };
        let help = keys::HELP.hinted_if(self.turn.ending().is_none());
        let menu = keys::MENU.hinted_if(own.iter().all(|binding| binding.deed != Deed::Back));
        [own, vec![help], Vec::from_iter(panel.map(Panel::key)), scrolls, vec![menu]].concat()
    }

    fn act(&mut self, deed: Deed, key: Key) -> Option<Action> {
        let turn = &mut self.turn;
        let mut action = None;
        let is_sure = std::mem::take(&mut self.is_about_to_give_up);
        turn.news.take_if(|_| is_sure);
        match (deed, &mut turn.panel) {
            (Deed::Details, Some(panel)) => panel.is_open = !panel.is_open,
            (Deed::Scroll, Some(panel)) if panel.is_open => panel.scroll.press(key),
            (Deed::Again, _) => action = Some(Action::Play(modes::next_after(turn.session.setup().mode))),
            (Deed::LookBack, _) => action = Some(turn.look_back()),
            _ if turn.reply.is_pending() => self.typed_ahead.push_back(key),
            // A second Enter, close on the last guess, must not sweep the result away.
            _ if turn.session.question().is_none() && turn.unrevealed > 0 => {}
            (Deed::Advise, _) => turn.send(Command::Advice),
            (Deed::Nudge, _) => turn.send(Command::Nudge),
            (Deed::GiveUp, _) if is_sure => turn.send(Command::GiveUp),
            (Deed::GiveUp, _) => {
                (turn.news, self.is_about_to_give_up) = (Some(News::Told("Ctrl-G again gives up.".to_owned())), true);
            }
            _ => action = self.face.act(deed, key, turn),
        }
        self.listen();
        action
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let keys = self.keys();
        self.face.draw(&mut self.turn, &keys, canvas);
    }

    fn takes_text(&self) -> bool {
        !self.turn.is_over()
    }

    fn is_under_way(&self) -> bool {
        !self.turn.is_over() && (self.turn.session.has_progress() || self.turn.reply.is_pending())
    }

    fn is_moving(&self) -> bool {
        let turn = &self.turn;
        turn.unrevealed > 0
            || turn.advice.is_pending()
            || turn.reply.is_pending()
            || (self.is_look_back_due && turn.is_over())
    }

    fn tick(&mut self) -> Option<Action> {
        let turn = &mut self.turn;
        turn.unrevealed = turn.unrevealed.saturating_sub(1);
        turn.unheard.extend(turn.advice.take().into_iter().flatten());
        if let Some((session, events)) = turn.reply.take() {
            turn.session = session;
            turn.unheard.extend(events);
        }
        self.listen();
        while self.takes_text()
            && !self.turn.reply.is_pending()
            && let Some(key) = self.typed_ahead.pop_front()
        {
            deed_of(key, &self.keys()).and_then(|deed| self.act(deed, key));
        }
        (self.turn.ending().is_some() && std::mem::take(&mut self.is_look_back_due)).then(|| self.turn.look_back())
    }

    fn keepsake(&self) -> Option<ShareGrid> {
        self.turn.ending.as_ref()?.share_grid().cloned()
    }
}
