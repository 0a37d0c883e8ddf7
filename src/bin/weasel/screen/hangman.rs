//! A game of Hangman on the screen: what each key does.

use weasel_words::hangman::Game;
use weasel_words::wordle::Mark;
use weasel_words::words::{MAX_LENGTH, is_letter};

use super::canvas::{Canvas, News};
use super::details::Panel;
use super::gallows;
use super::input::Key;
use super::keys::{self, Binding, Deed};
use super::scene::{Action, Scene};
use super::tiles::{Size, Tile, Tiler};
use super::turn::{Face, Playing, Turn};
use crate::play::command::Command;
use crate::play::event::Event;
use crate::play::hangman::HangmanSession;
use crate::play::session::Session;
use crate::play::setup::Setup;
use crate::play::wording::{self, count};

const GUESS: Binding = Binding::new(Deed::Type, |key| matches!(key, Key::Char(_)), "a-z", "guess", "guess a letter");
const WHOLE_WORD: Binding =
    Binding::new(Deed::Submit, |key| key == Key::Enter, "Enter", "word", "guess the whole word");
const CANCEL: Binding =
    Binding::new(Deed::Back, |key| key == Key::Escape, "Esc", "cancel", "go back to single letters");

pub fn open(setup: Setup) -> anyhow::Result<Box<dyn Scene>> {
    // Ordinary play never betrays the cheating, so the details have to be asked for beforehand.
    let panel = Panel::new(setup.options.details, false);
    Ok(Box::new(Playing::new(Letters::default(), HangmanSession::start(setup)?, panel)))
}

/// Each key is a guess, unless a line is being typed.
#[derive(Default)]
struct Letters {
    /// A whole word; or a command of the dialogue, whose letters must not be taken for guesses.
    line: Option<String>,
    /// It comes back if it is refused, so that correcting it does not play single letters.
    sent: Option<String>,
}

impl Face for Letters {
    type Session = HangmanSession;
    const WAITING: [&str; 2] = ["Checking", "Looking for the best letter"];

    fn keys(&self, turn: &Turn<HangmanSession>) -> Vec<Binding> {
        if turn.ending().is_some() && turn.session.setup().mode.is_two_player() {
            return vec![keys::AGAIN];
        } else if turn.ending().is_some() {
            let hint =
                if turn.session.game().kept_secret().is_some() { "look back" } else { "see how the host dodged" };
            return vec![Binding::new(Deed::LookBack, |key| key == Key::Char('?'), "?", hint, hint), keys::AGAIN];
        } else if self.line.is_some() {
            return vec![keys::TYPE, keys::enter("guess"), keys::CLEAR, CANCEL];
        }
        let whole_word = turn.session.setup().options.whole_word.then_some(WHOLE_WORD);
        let is_crowded = whole_word.is_some() || turn.panel.is_some();
        [GUESS].into_iter().chain(whole_word).chain(keys::for_help(is_crowded)).collect()
    }

    fn act(&mut self, deed: Deed, key: Key, turn: &mut Turn<HangmanSession>) -> Option<Action> {
        let language = turn.session.setup().language();
        self.sent = None;
        turn.news.take_if(|news| matches!(news, News::Refused(_)));
        match (&mut self.line, key) {
            (None, Key::Enter) => self.line = Some(String::new()),
            (None, Key::Char('/')) => self.line = Some("/".to_owned()),
            (None, Key::Char(typed)) if !typed.is_whitespace() => {
                turn.send(Command::parse(&typed.to_string(), language))
            }
            (Some(line), Key::Char(typed)) if line.chars().count() <= MAX_LENGTH => line.push(typed),
            (Some(line), Key::Backspace) if !line.is_empty() => drop(line.pop()),
            (Some(line), Key::ClearEntry) => line.clear(),
            (Some(_), Key::Char(_)) | (None, _) => {}
            (Some(_), _) => {
                self.sent = self.line.take().filter(|line| deed == Deed::Submit && !line.trim().is_empty());
                turn.send(Command::parse(self.sent.as_ref()?, language));
            }
        }
        None
    }

    fn hear(&mut self, event: &Event, turn: &mut Turn<HangmanSession>) {
        match event {
            Event::Refused(_) => self.line = self.sent.take(),
            Event::HangmanReply { guess, is_hit } => {
                turn.move_on(Some(News::Prompt(wording::hangman_reply(guess, *is_hit))))
            }
            Event::Ended(ending) => turn.move_on(Some(News::Told(wording::ending_sentence(ending)))),
            _ => {}
        }
    }

    fn draw(&mut self, turn: &mut Turn<HangmanSession>, keys: &[Binding], canvas: &mut Canvas) {
        let (setup, game) = (turn.session.setup(), turn.session.game());
        let tiles = word_tiles(game);
        let letters = count(tiles.iter().filter(|tile| !matches!(tile, Tile::Gap(_))).count(), "letter", "letters");
        // The title never names the host.
        canvas.frame(
            "Hangman",
            &if setup.mode.is_level() { format!("{} · {letters}", setup.mode.short_title) } else { letters },
            keys,
        );
        canvas.confine(120, 28);
        let line = self
            .line
            .as_ref()
            .map(|line| format!("{}{line}_", if line.starts_with('/') { "" } else { "The whole word: " }));
        match (line, &turn.news) {
            (Some(line), Some(refusal @ News::Refused(_))) => canvas.draw_news(refusal, &[line]),
            (Some(line), _) => canvas.draw_news(&News::Told(line), &turn.footnotes),
            (None, _) => turn.draw_news(News::Prompt("Press a letter to guess it.".to_owned()), canvas),
        }

        let tiler = Tiler::new(canvas.theme, setup.language(), game.alphabet().chain(game.guessed().iter().copied()));
        if let Some(panel) = &mut turn.panel {
            panel.draw(canvas, tiler.word(&tiles, Size::Tight, canvas.width()).height() + 1);
        }
        canvas.draw_centred(gallows::layout(&turn.session.board(), game.alphabet(), &tiles, tiler, canvas));
    }
}

/// The hint; or after a loss the word, with the letters that were never found set apart.
fn word_tiles(game: &Game) -> Vec<Tile> {
    let tile = |(letter, shown)| match shown {
        '-' if game.is_over() => Tile::Faulty(letter),
        '-' => Tile::Hidden,
        _ if is_letter(shown) => Tile::Plain(letter, Mark::Right),
        _ => Tile::Gap(letter),
    };
    game.word().unwrap_or(game.hint()).chars().zip(game.hint().chars()).map(tile).collect()
}
