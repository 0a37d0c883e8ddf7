//! Running a session for the screen. Slow commands go to a background thread, and events update what is on show.

use crate::Monitor;
use crate::request::game::{GameKind, daily};
use crate::terminal::screen::drawing::canvas::{Canvas, FootnoteLayout, Message};
use crate::terminal::screen::scene::{AppRequest, Scene};
use crate::terminal::screen::scenes::page::{LoadingPage, Page};
use crate::terminal::screen::scenes::review::ReviewPage;
use crate::terminal::screen::scenes::story;
use crate::terminal::screen::task::BackgroundTask;
use crate::terminal::screen::widgets::details::DetailsPanel;
use crate::terminal::screen::widgets::weasel::Meter;
use crate::terminal::session::command::Command;
use crate::terminal::session::event::{Ending, Event, HostMove};
use crate::terminal::session::kept::Kept;
use crate::terminal::session::setup::Setup;
use crate::terminal::session::{Session, definitions};
use crate::terminal::stats::daily_history::DailyHistory;
use crate::terminal::wording;
use crate::terminal::wording::report::{self, Report};
use crate::terminal::wording::weasel::Mood;

/// How many ticks it takes to reveal a reply, as Wordle turns its tiles over one by one.
pub const REVEAL_TICKS: usize = 5;

/// What the message line says while a search runs.
pub struct BusyMessages {
    pub reply: &'static str,
    pub advice: &'static str,
}

/// A session, with the state that every game keeps about it on the screen.
pub struct SessionRunner<S> {
    pub session: Kept<S>,
    /// With `None`, the game shows a default message of its own.
    pub message: Option<Message>,
    /// The lines below the message: the nudges so far, newest first, or at the end the meaning of the word.
    pub footnotes: Vec<String>,
    /// `None` where the details are not on offer.
    pub details_panel: Option<DetailsPanel>,
    reveal_ticks_left: usize,
    ending: Option<Ending>,
    /// The sentence that follows the result of a daily game.
    streak: Option<String>,
    /// A warning stays on the screen for the rest of the game.
    warning: Option<String>,
    busy_messages: BusyMessages,
    advice_task: BackgroundTask<Vec<Event>>,
    reply_task: BackgroundTask<SlowReply<S>>,
    /// Events that the session has returned, and that the scene has not yet handled.
    new_events: Vec<Event>,
}

/// What comes back from a slow command, which runs on a copy of the session.
struct SlowReply<S> {
    /// The copy, which takes the place of the original.
    session: Kept<S>,
    events: Vec<Event>,
}

impl<S: Session> SessionRunner<S> {
    pub fn new(session: Kept<S>, details_panel: Option<DetailsPanel>, busy_messages: BusyMessages) -> Self {
        Self {
            session,
            message: None,
            footnotes: Vec::new(),
            details_panel,
            reveal_ticks_left: 0,
            ending: None,
            streak: None,
            warning: None,
            busy_messages,
            advice_task: BackgroundTask::default(),
            reply_task: BackgroundTask::default(),
            new_events: Vec::new(),
        }
    }

    /// Gives the session a command. Its events come from [`Self::take_events`], at once or after some later tick.
    pub fn send(&mut self, command: Command) {
        if command != Command::Begin && self.catch_up() {
            return;
        }
        if command == Command::Advice {
            self.start_advice();
        } else if self.session.is_slow(&command) {
            let mut session = self.session.clone();
            self.reply_task = BackgroundTask::start(move |monitor| {
                let events = session.execute(command, monitor);
                SlowReply { session, events }
            });
        } else {
            self.new_events.extend(self.session.execute(command, &Monitor::default()));
        }
    }

    /// Returns whether the game has changed in another terminal. The player must see that before spending a move.
    fn catch_up(&mut self) -> bool {
        let events = self.session.catch_up();
        let has_moved_on = events.iter().any(|event| matches!(event, Event::Note(_)));
        self.new_events.extend(events);
        if has_moved_on && !self.is_over() {
            self.new_events.push(Event::Note("It has gone on in another terminal. Make your move again.".to_owned()));
        }
        has_moved_on
    }

    /// Play goes on during the search, so it works on a copy of the session that is then thrown away.
    fn start_advice(&mut self) {
        if self.advice_task.is_pending() {
            return;
        }
        self.new_events.extend(self.session.save_that_advice_was_taken());
        let mut copy = self.session.clone();
        self.advice_task = BackgroundTask::start(move |monitor| copy.execute(Command::Advice, monitor));
    }

    /// Advances the reveal, and collects the events of any search that has finished.
    pub fn tick(&mut self) {
        self.reveal_ticks_left = self.reveal_ticks_left.saturating_sub(1);
        if let Some(events) = self.advice_task.take_result() {
            self.new_events.extend(events);
        }
        if let Some(reply) = self.reply_task.take_result() {
            self.session = reply.session;
            self.new_events.extend(reply.events);
        }
    }

    pub fn needs_ticks(&self) -> bool {
        self.is_revealing() || self.advice_task.is_pending() || self.is_waiting_for_reply()
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.new_events)
    }

    /// Handles the events that mean the same in every game.
    pub fn handle_event(&mut self, event: &Event) {
        let setup = self.session.setup();
        match event {
            Event::Refused(rejection) => self.message = Some(Message::Error(rejection.short_reason().to_owned())),
            Event::Note(note) => self.message = Some(Message::Plain(note.clone())),
            Event::Warning(warning) => self.warning = Some(warning.clone()),
            Event::Advice(advice) => self.message = Some(Message::Important(wording::advice(advice))),
            Event::Nudge(text) => {
                self.footnotes.insert(0, wording::with_dotted_circles(text));
                self.message = Some(Message::Important("Here is a clue:".to_owned()));
            }
            Event::EarlierNudges(sentences) => self.footnotes = sentences.iter().rev().cloned().collect(),
            Event::HostDecision(decision) => {
                if let Some(panel) = &mut self.details_panel {
                    panel.set_decision(decision, setup);
                }
            }
            Event::Ended(ending) => {
                self.footnotes.clear();
                if setup.has_definitions()
                    && let [word] = &ending.words[..]
                    && let Some(meaning) = definitions::of(word)
                {
                    self.footnotes.push(format!("{word}: {meaning}"));
                }
                self.ending = Some(ending.clone());
                if let Some(store) = setup.store.clone().filter(|_| setup.mode().is_daily()) {
                    self.streak =
                        DailyHistory::read(store, setup.mode(), setup.boards(), daily::today()).streak_sentence();
                }
            }
            _ => {}
        }
    }

    /// Starts to reveal a reply. The old message and any search for advice were about the position before it, so
    /// both are dropped.
    pub fn start_reveal(&mut self, message: Option<Message>) {
        self.message = message;
        self.advice_task = BackgroundTask::default();
        self.reveal_ticks_left = REVEAL_TICKS;
    }

    /// How many of the [`REVEAL_TICKS`] are left.
    pub fn reveal_ticks_left(&self) -> usize {
        self.reveal_ticks_left
    }

    /// The weasel's mood and meter, if the host holds its words in the open.
    pub fn stage(
        &self,
        words_held: Option<usize>,
        at_start: usize,
        last_move: Option<HostMove>,
    ) -> Option<(Mood, Meter)> {
        let words = words_held?;
        let mood = Mood::of(words, last_move, self.ending().map(|ending| ending.won));
        let share_left = self.reveal_ticks_left.saturating_sub(1) as f64 / REVEAL_TICKS as f64;
        let before = last_move.filter(|_| self.ending.is_none()).map_or(words, |last_move| last_move.before);
        Some((mood, Meter { words, at_start }.falling_from(before, share_left)))
    }

    pub fn is_revealing(&self) -> bool {
        self.reveal_ticks_left > 0
    }

    pub fn is_waiting_for_reply(&self) -> bool {
        self.reply_task.is_pending()
    }

    pub fn is_over(&self) -> bool {
        self.session.question().is_none()
    }

    /// How the game ended, even if the screen does not show that yet.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// How the game ended, once its last reply has been revealed. The keys for a finished game wait for this, so that
    /// a fast typist does not press one by accident.
    pub fn revealed_ending(&self) -> Option<&Ending> {
        if self.is_revealing() { None } else { self.ending() }
    }

    /// How the game ended, with the streak if it was a daily one.
    pub fn result_sentence(&self, ending: &Ending) -> String {
        let streak = self.streak.iter().map(|streak| format!(" {streak}"));
        [wording::ending_sentence(ending)].into_iter().chain(streak).collect()
    }

    pub fn has_error_message(&self) -> bool {
        matches!(self.message, Some(Message::Error(_)))
    }

    /// Draws any warning, the message or else `default`, and the footnotes.
    pub fn draw_messages(&self, default: Message, canvas: &mut Canvas) {
        if let Some(warning) = &self.warning {
            canvas.draw_warning(warning);
        }
        let message = if self.is_waiting_for_reply() {
            Message::Busy(self.busy_messages.reply)
        } else if self.advice_task.is_pending() && !self.has_error_message() {
            Message::Busy(self.busy_messages.advice)
        } else {
            self.message.clone().unwrap_or(default)
        };
        self.draw_above_footnotes(&message, canvas);
    }

    pub fn draw_above_footnotes(&self, message: &Message, canvas: &mut Canvas) {
        let footnotes = if self.shows_footnotes(canvas) { self.footnotes.as_slice() } else { &[] };
        // Wordle's grid needs all the rows that it can get, and its nudges are short.
        let layout = match self.session.setup().mode().game() {
            GameKind::Hangman => FootnoteLayout::OneToALine,
            GameKind::Wordle => FootnoteLayout::Paragraph,
        };
        canvas.draw_message_and_footnotes(message, footnotes, layout);
    }

    fn shows_footnotes(&self, canvas: &Canvas) -> bool {
        if !self.is_over() {
            return true;
        }
        // The meaning would give the result away before the reveal. Nobody asked for it, so a short window omits it.
        self.revealed_ending().is_some() && !canvas.is_short()
    }

    /// A page that shows what `command` gives, once its search is done. It runs on a copy, so it changes nothing.
    pub fn page_for(&self, command: Command) -> AppRequest {
        let mut session = self.session.clone();
        let setup = session.setup().clone();
        let result = self.ending().map(wording::ending_sentence);
        let busy_message = if command == Command::Review { "Looking back over the game" } else { "Thinking" };
        AppRequest::OpenPage(Box::new(LoadingPage::new(
            setup.mode().game().title(),
            busy_message,
            move |monitor| session.execute(command, monitor).into_iter().next(),
            move |event| page_for_event(event, &setup, result.clone()),
        )))
    }
}

/// `result` is the sentence on how the game ended, if it has.
fn page_for_event(event: Option<Event>, setup: &Setup, result: Option<String>) -> Box<dyn Scene> {
    let lists = setup.lists();
    let mut report = match event {
        Some(Event::WordleReview(review)) => return Box::new(ReviewPage::new(review, lists)),
        Some(Event::HangmanReview { steps, board }) => {
            return Box::new(story::page(wording::story::of_game(&steps, &board, lists), result.unwrap_or_default()));
        }
        Some(Event::Ranking(guesses)) => report::ranking(&guesses, lists),
        Some(Event::WordsLeft(boards)) => Report {
            heading: "The words that fit".to_owned(),
            notes: boards.iter().flat_map(|left| wording::word_list(left, setup)).collect(),
            ..Report::default()
        },
        Some(Event::Note(text)) => Report { heading: text, ..Report::default() },
        Some(Event::Refused(rejection)) => Report { heading: rejection.reason, ..Report::default() },
        _ => Report::default(),
    };
    report.notes.extend(result);
    Box::new(Page::of_report(setup.mode().game().title(), report))
}
