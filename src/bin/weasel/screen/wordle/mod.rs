//! A game of Wordle on the screen: what each key does.

mod start;
mod view;

use std::collections::VecDeque;

use weasel_words::wordle::{Letters, Refusal};

use super::app::{Action, Scene};
use super::canvas::{Canvas, News};
use super::details::Panel;
use super::entry::Entry;
use super::input::Key;
use super::page::Page;
use super::settings::{Choice, WordleChoice};
use super::task::Task;
use crate::play::wordle::{Mode, Session, Setup};
use crate::play::{Details, Shared, report, share};
use crate::theme::Theme;

/// A word of any length is revealed in about this many ticks.
const REVEAL_TICKS: usize = 5;

/// The first screen of a game.
pub fn open(mut setup: Setup, theme: Theme) -> anyhow::Result<Box<dyn Scene>> {
    match &setup.mode {
        Mode::TwoPlayer => return Ok(Box::new(start::Secret::new(setup, theme))),
        Mode::Challenge(secret) if secret.is_empty() => return Ok(Box::new(start::Code::new(setup, theme))),
        Mode::Challenge(secret) => setup.length = secret.chars().count(),
        _ => {}
    }
    Ok(Box::new(Wordle::new(Session::against_computer(&setup)?, &setup, theme)))
}

struct Wordle {
    session: Session,
    shared: Shared,
    theme: Theme,
    entry: Entry,
    news: Option<News>,
    /// Stays up for the rest of the game.
    warning: Option<String>,
    /// How many tiles of the last guess are still to be turned over.
    unrevealed: usize,
    letters_before: Letters,
    /// How many rows the grid has been scrolled back from the one being typed.
    scrolled_back: usize,
    panel: Panel,
    is_review_due: bool,
    advice: Task<String>,
    reply: Task<Result<Session, Refusal>>,
    /// What was typed while the host was thinking.
    typed_ahead: VecDeque<Key>,
}

impl Wordle {
    fn new(session: Session, setup: &Setup, theme: Theme) -> Self {
        let mut wordle = Self {
            shared: setup.shared.clone(),
            theme,
            entry: Entry::new(setup.length),
            news: session.resume_note().map(|note| News::Prompt(note.to_owned())),
            warning: setup.shared.take_warning(),
            unrevealed: 0,
            letters_before: session.game().letters().clone(),
            scrolled_back: 0,
            panel: Panel::new(setup.shared.details, report::WORDLE_FORCES),
            is_review_due: setup.review,
            advice: Task::default(),
            reply: Task::default(),
            typed_ahead: VecDeque::new(),
            session,
        };
        wordle.explain();
        wordle
    }

    /// Against an honest host the details spoil the game, so they have to be asked for beforehand.
    fn offers_details(&self) -> bool {
        self.shared.details != Details::Off || matches!(self.session.mode(), Mode::Greedy | Mode::Perfect)
    }

    fn explain(&mut self) {
        if self.offers_details() {
            self.panel.explain(self.session.game().decision().as_ref());
        }
    }

    fn has_ended(&self) -> bool {
        self.session.game().is_over() && self.unrevealed == 0
    }

    fn press_in_play(&mut self, key: Key) {
        self.scrolled_back = 0;
        match key {
            Key::Enter if self.entry.is_empty() => {}
            Key::Enter => self.submit(),
            Key::Char('?') if self.advice.is_pending() => {}
            Key::Char('?') => {
                self.session.note_advice();
                let game = self.session.game().clone();
                self.advice = Task::start(move |monitor| report::wordle_advice(&game, monitor));
            }
            _ => {
                self.entry.press(key);
                // Advice stays, to be copied from.
                self.news.take_if(|news| !matches!(news, News::Told(_)));
                if self.entry.overflows() {
                    self.news = Some(News::Refused(format!("Too many letters: {}", self.entry.text())));
                }
            }
        }
    }

    fn submit(&mut self) {
        let (mut session, word) = (self.session.clone(), self.entry.text());
        let play = move || session.guess(&word).map(|_| session);
        if *self.session.mode() == Mode::Perfect {
            self.reply = Task::start(|_| play());
        } else {
            self.hear(play());
        }
    }

    fn hear(&mut self, reply: Result<Session, Refusal>) {
        match reply {
            Ok(session) => {
                self.unrevealed = session.game().rules().length;
                self.letters_before = self.session.game().letters().clone();
                (self.session, self.news, self.advice) = (session, None, Task::default());
                self.entry.clear();
                self.explain();
            }
            Err(refusal) => {
                self.news = Some(News::Refused(refusal.to_string()));
                self.entry.trim();
            }
        }
        self.warning = self.warning.take().or_else(|| self.shared.take_warning());
    }

    fn press_at_end(&mut self, key: Key) -> Option<Action> {
        match key {
            Key::Enter => Some(Action::Play(Choice::Wordle(match WordleChoice::of(self.session.mode()) {
                WordleChoice::Daily | WordleChoice::Challenge => WordleChoice::Solo,
                same => same,
            }))),
            Key::Char('r' | 'R' | '?') => Some(self.review()),
            Key::Char('c' | 'C') => {
                self.news = Some(News::Prompt(
                    "Copied, if your terminal allows it. The grid is also printed when you quit.".to_owned(),
                ));
                Some(Action::Copy(self.share().join("\n")))
            }
            _ => None,
        }
    }

    fn review(&self) -> Action {
        let game = self.session.game().clone();
        let ending = report::wordle_ending(&game).join(" ");
        Action::Read(Page::report("Wordle", move |monitor| [report::review(&game, monitor), vec![ending]].concat()))
    }

    fn share(&self) -> Vec<String> {
        share::lines(&self.session, self.theme.high_contrast)
    }
}

impl Scene for Wordle {
    fn press(&mut self, key: Key) -> Option<Action> {
        match key {
            Key::Tab if self.offers_details() => self.panel.press(key),
            Key::Up | Key::Down | Key::PageUp | Key::PageDown | Key::Home | Key::End if self.panel.is_open => {
                self.panel.press(key)
            }
            Key::Up | Key::PageUp => self.scrolled_back = self.scrolled_back.saturating_add(1),
            Key::Down | Key::PageDown => self.scrolled_back = self.scrolled_back.saturating_sub(1),
            Key::Home => self.scrolled_back = usize::MAX,
            Key::End => self.scrolled_back = 0,
            _ if self.reply.is_pending() => self.typed_ahead.push_back(key),
            _ if self.has_ended() => return self.press_at_end(key),
            // A second Enter, close on the last guess, must not sweep the result away.
            _ if self.session.game().is_over() => {}
            _ => self.press_in_play(key),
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
        let game = self.session.game();
        !game.is_over()
            && (!game.clues().is_empty() || self.reply.is_pending() || *self.session.mode() == Mode::TwoPlayer)
    }

    fn is_moving(&self) -> bool {
        self.unrevealed > 0
            || self.advice.is_pending()
            || self.reply.is_pending()
            || (self.is_review_due && self.has_ended())
    }

    fn tick(&mut self) -> Option<Action> {
        self.unrevealed = self.unrevealed.saturating_sub(self.session.game().rules().length.div_ceil(REVEAL_TICKS));
        if let Some(advice) = self.advice.take() {
            self.news = Some(News::Told(advice));
        }
        if let Some(reply) = self.reply.take() {
            self.hear(reply);
            while self.takes_text()
                && !self.reply.is_pending()
                && let Some(key) = self.typed_ahead.pop_front()
            {
                self.press_in_play(key);
            }
        }
        (self.has_ended() && std::mem::take(&mut self.is_review_due)).then(|| self.review())
    }

    fn keepsake(&self) -> Option<Vec<String>> {
        self.session.game().is_over().then(|| self.share())
    }
}
