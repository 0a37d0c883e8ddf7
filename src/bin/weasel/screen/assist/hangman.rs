//! The Hangman assistant: it names a letter, and the player marks where their word has it.

use std::collections::BTreeSet;

use weasel_words::wordle::Mark;

use super::{PICK, UNDO, change, chosen};
use crate::play::assist::HangmanAssistSession;
use crate::play::command::Command;
use crate::play::event::Event;
use crate::play::session::Session;
use crate::play::setup::Setup;
use crate::play::wording::{self, count};
use crate::screen::canvas::{Canvas, News};
use crate::screen::gallows;
use crate::screen::input::Key;
use crate::screen::keys::{self, Binding, Deed};
use crate::screen::scene::{Action, Scene};
use crate::screen::tiles::{Tile, Tiler};
use crate::screen::turn::{Face, Playing, Turn};

const ANSWER: Binding =
    Binding::new(Deed::Type, |key| matches!(key, Key::Char(_)), "y n", "", "it is at the chosen tile; it is nowhere");

pub fn open(setup: Setup) -> anyhow::Result<Box<dyn Scene>> {
    Ok(Box::new(Playing::new(Marking::default(), HangmanAssistSession::start(setup)?, None)))
}

#[derive(Default)]
struct Marking {
    /// The board before this letter.
    hint: Vec<char>,
    /// Where the player has put the letter.
    places: BTreeSet<usize>,
    /// The chosen place, which is always a blank.
    at: usize,
}

impl Marking {
    fn is_blank(&self, place: usize) -> bool {
        self.hint.get(place) == Some(&'-')
    }

    fn board(&self, letter: char) -> impl Iterator<Item = char> {
        self.hint.iter().enumerate().map(move |(at, &shown)| if self.places.contains(&at) { letter } else { shown })
    }
}

impl Face for Marking {
    type Session = HangmanAssistSession;
    const WAITING: [&str; 2] = ["Thinking"; 2];

    fn keys(&self, turn: &Turn<HangmanAssistSession>) -> Vec<Binding> {
        match turn.ending() {
            Some(_) => vec![keys::AGAIN],
            None => vec![
                PICK,
                change("it is here").when_narrow("here"),
                keys::enter(if self.places.is_empty() { "no" } else { "done" }),
                UNDO,
                ANSWER.unhinted(),
            ],
        }
    }

    fn act(&mut self, deed: Deed, key: Key, turn: &mut Turn<HangmanAssistSession>) -> Option<Action> {
        let (places, letter) = (self.hint.len(), turn.session.letter()?);
        let deed = match key {
            Key::Char(typed) if deed == Deed::Type && typed != 'y' => {
                (typed == 'n' && self.places.is_empty()).then_some(Deed::Submit)?
            }
            _ => deed,
        };
        match deed {
            // Spaces keep the board of the word "no" from reading as a no.
            Deed::Submit => turn.send(Command::Answer(self.board(letter).flat_map(|shown| [shown, ' ']).collect())),
            Deed::Undo if self.places.is_empty() => turn.send(Command::Undo),
            Deed::Undo => self.places.clear(),
            Deed::Move => {
                let onwards = std::iter::successors(Some(self.at), |&at| chosen(at, places, key));
                self.at = onwards.skip(1).take(places).find(|&at| self.is_blank(at))?;
            }
            _ => {
                self.at = chosen(self.at, places, key).filter(|&at| self.is_blank(at))?;
                self.places = &self.places ^ &BTreeSet::from([self.at]);
            }
        }
        None
    }

    fn hear(&mut self, event: &Event, turn: &mut Turn<HangmanAssistSession>) {
        if let Event::Board(board) = event {
            *self = Self { hint: board.hint.chars().collect(), ..Self::default() };
            self.at = (0..self.hint.len()).find(|&at| self.is_blank(at)).unwrap_or(0);
            turn.move_on(None);
        } else if let Event::LetterSuggested(tip) = event {
            turn.footnotes = vec![wording::hangman_outlook(tip, &turn.session.setup().options.lists)];
        }
    }

    fn draw(&mut self, turn: &mut Turn<HangmanAssistSession>, keys: &[Binding], canvas: &mut Canvas) {
        let (session, setup) = (&turn.session, turn.session.setup());
        let (board, letter) = (session.board(), session.letter());
        canvas.frame(&setup.mode.heading(), &count(board.hint.chars().count(), "letter", "letters"), keys);
        canvas.confine(120, 28);
        let alphabet = || setup.options.lists.secrets.alphabet();
        let tiler = Tiler::new(canvas.theme, setup.language(), alphabet());
        let idle = match (turn.ending(), letter) {
            (Some(ending), _) => wording::ending_sentence(ending),
            (None, Some(letter)) => format!("Does your word have {}? Mark where.", tiler.capital(letter)),
            (None, None) => String::new(),
        };
        turn.draw_news(News::Told(idle), canvas);

        let tile = |(at, shown)| match (letter, shown) {
            (Some(letter), '-') if at == self.at && self.places.contains(&at) => Tile::Chosen(letter, None),
            (Some(_), '-') if at == self.at => Tile::Chosen('_', None),
            (Some(letter), '-') if self.places.contains(&at) => Tile::Typed(letter),
            (_, '-') => Tile::Hidden,
            _ => Tile::Plain(shown, Mark::Right),
        };
        let tiles: Vec<Tile> = board.hint.chars().enumerate().map(tile).collect();
        canvas.draw_centred(gallows::layout(&board, alphabet(), &tiles, tiler, canvas));
    }
}
