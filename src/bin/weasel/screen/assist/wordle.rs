//! The Wordle assistant: type a guess or keep the advised one, and colour its tiles.

use ratatui::style::Style;
use ratatui::text::Span;
use weasel_words::wordle::{Clue, Mark};

use super::{PICK, UNDO, change, chosen};
use crate::play::assist::WordleAssistSession;
use crate::play::command::Command;
use crate::play::event::{Event, PossibleSecret, WordSuggestion};
use crate::play::session::Session;
use crate::play::setup::Setup;
use crate::play::wording::{self, count, percent};
use crate::screen::canvas::{Canvas, News};
use crate::screen::entry::Entry;
use crate::screen::grid::Grid;
use crate::screen::input::Key;
use crate::screen::keys::{self, Binding, Deed};
use crate::screen::palette::{self, BOLD};
use crate::screen::scene::{Action, Scene};
use crate::screen::sketch::{Sketch, bar};
use crate::screen::tiles::{Tile, Tiler};
use crate::screen::turn::{Face, Playing, Turn};
use crate::theme::Theme;

const CARD_WIDTH: usize = 30;
const BAR_WIDTH: usize = 10;

pub fn open(setup: Setup) -> anyhow::Result<Box<dyn Scene>> {
    let face = Colouring { entry: Entry::new(&setup), marks: vec![Mark::Absent; setup.length()], at: 0 };
    Ok(Box::new(Playing::new(face, WordleAssistSession::start(setup)?, None)))
}

struct Colouring {
    /// While this is empty, the row shows the advised word.
    entry: Entry,
    marks: Vec<Mark>,
    /// The chosen tile.
    at: usize,
}

impl Colouring {
    fn guess(&self, session: &WordleAssistSession) -> String {
        let advised = session.suggestion().filter(|_| self.entry.is_empty());
        advised.map_or_else(|| self.entry.text(), |tip| tip.guess.clone())
    }

    fn is_whole(&self, session: &WordleAssistSession) -> bool {
        self.guess(session).chars().count() == self.marks.len()
    }

    /// Typed or pasted marks colour the tiles in turn. `g` and `y` are letters until the word is whole.
    fn mark_of(&self, key: Key, session: &WordleAssistSession) -> Option<Mark> {
        let Key::Char(symbol) = key else { return None };
        let could_begin_a_word = symbol.is_alphabetic() && self.entry.is_empty() && self.at == 0;
        let clue =
            Clue::parse("a", &symbol.to_string()).ok().filter(|_| self.is_whole(session) && !could_begin_a_word)?;
        clue.marks().first().copied()
    }

    fn row(&self, row: usize, session: &WordleAssistSession) -> Vec<Tile> {
        match session.clues().get(row) {
            Some(clue) => clue.tiles().map(|(letter, mark)| Tile::Marked(letter, mark)).collect(),
            None if row > session.clues().len() || session.question().is_none() => vec![Tile::Empty; self.marks.len()],
            None if !self.is_whole(session) => self.entry.tiles(Tile::Typed),
            None => {
                let tile = |(at, (letter, &mark))| {
                    if at == self.at { Tile::Chosen(letter, Some(mark)) } else { Tile::Marked(letter, mark) }
                };
                self.guess(session).chars().zip(&self.marks).enumerate().map(tile).collect()
            }
        }
    }
}

impl Face for Colouring {
    type Session = WordleAssistSession;
    const WAITING: [&str; 2] = ["Looking for the best guess"; 2];

    fn keys(&self, turn: &Turn<WordleAssistSession>) -> Vec<Binding> {
        if turn.ending().is_some() {
            return vec![keys::AGAIN];
        }
        let undo = self.entry.is_empty().then_some(UNDO);
        [PICK, change("colour"), keys::enter("done")]
            .into_iter()
            .chain(undo)
            .chain([keys::TYPE, keys::CLEAR.unhinted()])
            .collect()
    }

    fn act(&mut self, deed: Deed, key: Key, turn: &mut Turn<WordleAssistSession>) -> Option<Action> {
        turn.news = None;
        let (tiles, guess) = (self.marks.len(), self.guess(&turn.session));
        match (deed, self.mark_of(key, &turn.session)) {
            (Deed::Undo, _) => turn.send(Command::Undo),
            (Deed::Submit, _) => match Clue::with_marks(&guess, &self.marks) {
                Ok(clue) => turn.send(Command::Answer(clue.to_string())),
                Err(_) => turn.news = Some(News::Refused(format!("The guess needs {tiles} letters."))),
            },
            (Deed::Move, _) => self.at = chosen(self.at, tiles, key)?,
            (Deed::Change, _) if self.is_whole(&turn.session) => {
                self.at = chosen(self.at, tiles, key)?;
                const CYCLE: [Mark; 3] = [Mark::Absent, Mark::Misplaced, Mark::Right];
                let step = if key == Key::Down { 2 } else { 1 };
                self.marks[self.at] = CYCLE[(CYCLE.iter().position(|&mark| mark == self.marks[self.at])? + step) % 3];
            }
            (Deed::Type, Some(mark)) => (self.marks[self.at], self.at) = (mark, (self.at + 1) % tiles),
            (Deed::Type, None) => {
                self.entry.press(key);
                self.entry.trim();
            }
            _ => {}
        }
        None
    }

    fn hear(&mut self, event: &Event, turn: &mut Turn<WordleAssistSession>) {
        if let Event::Marked(_) | Event::ClueUndone(_) = event {
            turn.move_on(None);
            self.entry.clear();
            self.marks.fill(Mark::Absent);
            self.at = 0;
        }
        // The row comes back as it was, to be mended or sent again.
        if let Event::ClueUndone(clue) = event {
            clue.guess().chars().for_each(|letter| self.entry.press(Key::Char(letter)));
            self.marks = clue.marks().to_vec();
            turn.news = Some(News::Told(format!("Took back {}. Mend it, then Enter.", clue.guess())));
        }
    }

    fn draw(&mut self, turn: &mut Turn<WordleAssistSession>, keys: &[Binding], canvas: &mut Canvas) {
        let (session, setup) = (&turn.session, turn.session.setup());
        canvas.frame(&setup.mode.heading(), if setup.options.hard { "hard" } else { "" }, keys);
        canvas.confine(120, 34);
        let idle = match turn.ending() {
            Some(ending) => News::Told(wording::ending_sentence(ending)),
            None if canvas.is_narrow() => News::Prompt("Colour it, or type another guess.".to_owned()),
            None => News::Prompt("Colour the tiles as your game did, or type the guess that you made.".to_owned()),
        };
        turn.draw_news(idle, canvas);

        let tiler = Tiler::new(canvas.theme, setup.language(), setup.options.lists.accepted.alphabet());
        let current = session.clues().len() - usize::from(turn.is_over());
        let limit = setup.options.limit_for(setup.mode);
        let grid = Grid { tiler, row: &|row| self.row(row, session), current, limit, scrolled_back: 0 };
        let card = |width: usize, height| {
            session.suggestion().map_or_else(Sketch::default, |tip| card(tip, tiler.theme, width, height))
        };
        let (layout, _) = grid.beside_card(CARD_WIDTH, card, canvas);
        canvas.draw_centred(layout);
    }
}

/// The advice, and the likeliest words with their chances.
fn card(tip: &WordSuggestion, theme: Theme, width: usize, height: usize) -> Sketch {
    let word = |&PossibleSecret { ref word, chance }| {
        let bar = if width < CARD_WIDTH { String::new() } else { bar((chance * 100.0) as usize, 100, BAR_WIDTH) };
        Sketch::line([
            Span::raw(format!("{word} {:>4} ", percent(chance))),
            Span::styled(bar, palette::ink(theme, Mark::Right)),
        ])
    };
    let obscure = tip.obscure.as_ref().map(|word| Sketch::wrapped(&format!("or the rare {word}"), Style::new(), width));
    let parts = [
        Sketch::text(format!("Try: {}", tip.guess), BOLD),
        obscure.unwrap_or_default(),
        Sketch::blank(usize::from(height > 10)),
        Sketch::wrapped(&count(tip.candidates, "word fits", "words fit"), Style::new(), width),
    ];
    Sketch::column(parts.into_iter().chain(tip.likely.iter().map(word))).window(0, height).at_least(width, 0)
}
