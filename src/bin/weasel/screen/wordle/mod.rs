//! A game of Wordle on the screen: what each key does.

mod share;

use weasel_words::wordle::{Game, Letters, Scoring};

use super::canvas::{Canvas, News};
use super::details::Panel;
use super::entry::Entry;
use super::grid::{Grid, USUAL_ROWS};
use super::input::Key;
use super::keyboard;
use super::keys::{self, Binding, Deed};
use super::scene::{Action, Scene};
use super::tiles::{Size, Tile, Tiler};
use super::turn::{Face, Playing, REVEAL_TICKS, Turn};
use crate::play::command::Command;
use crate::play::daily;
use crate::play::event::Event;
use crate::play::mode::SecretSource;
use crate::play::options::Details;
use crate::play::session::Session;
use crate::play::setup::Setup;
use crate::play::wording;
use crate::play::wordle::WordleSession;
use crate::stats::tally::Statistics;
use crate::theme::Theme;

const REVIEW: Binding =
    Binding::new(Deed::LookBack, |key| matches!(key, Key::Char('r' | 'R' | '?')), "r", "review", "weigh each guess");
const COPY: Binding = Binding::new(
    Deed::Copy,
    |key| matches!(key, Key::Char('c' | 'C')),
    "c",
    "copy",
    "copy the grid; it is also printed when you quit",
);

pub fn open(mut setup: Setup, theme: Theme) -> anyhow::Result<Box<dyn Scene>> {
    // Against an honest host the details spoil the game, so they have to be asked for beforehand.
    let is_harmless = matches!(setup.mode.secret_source(), Some(SecretSource::CheatingHost(_)));
    let panel = Panel::new(setup.options.details, is_harmless);
    if is_harmless {
        setup.options.details = setup.options.details.max(Details::FirstWords);
    }
    let (entry, session) = (Entry::new(&setup), WordleSession::start(setup)?);
    let (letters, guesses) = (session.game().letters().clone(), session.game().clues().len());
    let face = Rows {
        theme,
        entry,
        guesses,
        streak: String::new(),
        letters_before: letters.clone(),
        letters,
        scrolled_back: 0,
    };
    Ok(Box::new(Playing::new(face, session, panel)))
}

/// The guesses so far, and the one being typed.
struct Rows {
    theme: Theme,
    entry: Entry,
    guesses: usize,
    /// Follows the ending of a daily game.
    streak: String,
    letters: Letters,
    /// The keyboard waits for the reveal, so as not to give it away.
    letters_before: Letters,
    /// How many rows the grid has been scrolled back from the one being typed.
    scrolled_back: usize,
}

impl Face for Rows {
    type Session = WordleSession;
    const WAITING: [&str; 2] = ["The host is thinking", "Looking for the best guess"];

    fn keys(&self, turn: &Turn<WordleSession>) -> Vec<Binding> {
        let is_long = current_row(turn.session.game()) >= USUAL_ROWS;
        let scroll = keys::SCROLL.hinted_if(is_long);
        match turn.ending() {
            Some(_) => vec![keys::AGAIN.when_narrow("again"), REVIEW, COPY, scroll],
            None => {
                let is_crowded = turn.panel.is_some() || is_long;
                [
                    &[keys::TYPE, keys::enter("guess"), keys::CLEAR.unhinted()][..],
                    &keys::for_help(is_crowded),
                    &[scroll],
                ]
                .concat()
            }
        }
    }

    fn act(&mut self, deed: Deed, key: Key, turn: &mut Turn<WordleSession>) -> Option<Action> {
        self.scrolled_back = match key {
            Key::Up | Key::PageUp => self.scrolled_back.saturating_add(1),
            Key::Down | Key::PageDown => self.scrolled_back.saturating_sub(1),
            Key::Home => usize::MAX,
            _ => 0,
        };
        match deed {
            Deed::Submit if !self.entry.is_empty() => turn.send(Command::Answer(self.entry.text())),
            Deed::Type => {
                self.entry.press(key);
                // Advice stays, to be copied from.
                turn.news.take_if(|news| !matches!(news, News::Told(_)));
                if self.entry.overflows() {
                    turn.news = Some(News::Refused(format!("Too many letters: {}", self.entry.text())));
                }
            }
            Deed::Copy => {
                let copied = "Copied, if your terminal allows it.";
                turn.news = Some(News::Prompt(format!("The word was {}. {copied}", turn.ending()?.word)));
                return Some(Action::Copy(turn.ending()?.share_grid()?.lines(self.theme.high_contrast).join("\n")));
            }
            _ => {}
        }
        None
    }

    fn hear(&mut self, event: &Event, turn: &mut Turn<WordleSession>) {
        let guesses = turn.session.game().clues().len();
        match event {
            Event::Refused(_) => self.entry.trim(),
            Event::Ended(_) => {
                (turn.news, self.streak) = (None, streak(turn.session.setup()).unwrap_or_default());
            }
            Event::Letters(letters) if std::mem::replace(&mut self.guesses, guesses) < guesses => {
                self.letters_before = std::mem::replace(&mut self.letters, letters.clone());
                self.entry.clear();
                turn.move_on(None);
            }
            _ => {}
        }
    }

    fn draw(&mut self, turn: &mut Turn<WordleSession>, keys: &[Binding], canvas: &mut Canvas) {
        let (setup, game) = (turn.session.setup(), turn.session.game());
        let title = setup.options.day.map_or_else(|| setup.mode.heading(), |day| format!("Wordle · {day}"));
        canvas.frame(&title, &status(game, canvas), keys);
        canvas.confine(120, 34);
        let idle = match turn.ending() {
            Some(ending) => News::Told(wording::ending_sentence(ending) + &self.streak),
            None if game.clues().is_empty() => {
                News::Prompt(format!("Type a {}-letter word, then Enter.", setup.length()))
            }
            None => News::Prompt(String::new()),
        };
        turn.draw_news(idle, canvas);

        let keys = keyboard::known(if turn.unrevealed > 0 { &self.letters_before } else { &self.letters });
        let tiler = Tiler::new(canvas.theme, setup.language(), keys.iter().map(|&(letter, _)| letter));
        let two_rows = 2 * tiler.word(&self.row(0, turn), Size::Tight, canvas.width() - 2).height();
        let (current, limit) = (current_row(game), game.rules().attempts);
        turn.panel.iter_mut().for_each(|panel| panel.draw(canvas, two_rows));
        let share = turn.ending().and_then(|ending| ending.share_grid());
        let grid = Grid { tiler, row: &|row| self.row(row, turn), current, limit, scrolled_back: self.scrolled_back };
        let (layout, scrolled_back) = match share {
            Some(share) => {
                grid.beside_card(share::WIDTH, |width, height| share::card(share, tiler.theme, width, height), canvas)
            }
            None => grid.beside_keyboard(&keys, canvas),
        };
        self.scrolled_back = scrolled_back;
        canvas.draw_centred(layout);
    }
}

impl Rows {
    fn row(&self, row: usize, turn: &Turn<WordleSession>) -> Vec<Tile> {
        let game = turn.session.game();
        let (length, guesses) = (game.rules().length, game.clues().len());
        match game.clues().get(row) {
            Some(clue) => {
                let hidden = if row + 1 == guesses { (length * turn.unrevealed).div_ceil(REVEAL_TICKS) } else { 0 };
                let tile = |(at, (letter, mark))| {
                    if at < length - hidden { Tile::Marked(letter, mark) } else { Tile::Typed(letter) }
                };
                clue.tiles().enumerate().map(tile).collect()
            }
            None if row > guesses || game.is_over() => vec![Tile::Empty; length],
            None if matches!(turn.news, Some(News::Refused(_))) => self.entry.tiles(Tile::Faulty),
            None => self.entry.tiles(Tile::Typed),
        }
    }
}

/// The row being typed, or the last guess of a game that is over.
fn current_row(game: &Game) -> usize {
    game.clues().len().saturating_sub(game.is_over().into())
}

fn streak(setup: &Setup) -> Option<String> {
    let statistics = Statistics::read(setup.options.day.and(setup.options.store.as_ref())?, daily::today()).ok()?;
    let daily = statistics.daily()?;
    Some(format!(" Streak: {} (best {}).", wording::count(daily.current_streak, "day", "days"), daily.best_streak))
}

fn status(game: &Game, canvas: &Canvas) -> String {
    let (rules, guess) = (game.rules(), current_row(game) + 1);
    let hard = if rules.hard { "hard · " } else { "" };
    let simple = if rules.scoring == Scoring::Simple { "simple scoring · " } else { "" };
    match (rules.attempts, canvas.is_narrow()) {
        (Some(limit), true) => format!("{hard}{guess}/{limit}"),
        (None, true) => format!("{hard}{guess}"),
        (Some(limit), false) => format!("{simple}{hard}guess {guess} of {limit}"),
        (None, false) => format!("{simple}{hard}guess {guess}"),
    }
}
