//! Asking for a game of Wordle, and playing it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::mode::Mode;
use super::terms::{Options, Terms};
use super::{challenge, daily};
use crate::request::lists::ListRequest;
use crate::request::message::{Notify, RequestError, at_most_one, refuse_together};
use crate::request::values::{BoardCount, Count, Length, ScoringName, Seed, WordleCheat};
use crate::wordle::{BoardsClue, BoardsGame, Clue, Game, Host, Refusal};
use crate::words::{GameLists, MAX_LENGTH, WordList, is_word};

/// Asks for a game of Wordle.
#[derive(Debug, Default, clap::Args, Deserialize)]
#[serde(default)]
pub struct PlayWordle {
    /// Play against the computer, which draws a secret
    #[arg(long)]
    #[serde(skip)]
    solo: bool,
    /// Play the word of the day [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = daily::parse_date)]
    #[serde(skip)]
    daily: Option<Option<Date>>,
    /// Play the word behind a friend's code
    #[arg(long, value_name = "CODE", value_parser = challenge::decode)]
    #[serde(skip)]
    challenge: Option<String>,
    /// A word for the host to keep. It is no flag, since the player could read that.
    #[arg(skip)]
    secret: Option<String>,
    /// Play against a host that cheats
    #[arg(long, value_name = "HOW")]
    cheat: Option<WordleCheat>,
    /// Play this many words at once, from 2 to 8: each guess is played on every board
    #[arg(long, value_name = "N")]
    #[serde(skip)]
    boards: Option<BoardCount>,
    /// The word length [default: 5]
    #[arg(long, value_name = "N")]
    length: Option<Length>,
    /// The number of guesses [default: 6; asked for two players; no limit with --cheat; N + 5 with --boards N]
    #[arg(long, value_name = "N")]
    attempts: Option<Count>,
    /// Right spots must stay, and revealed letters be reused
    #[arg(long)]
    hard: bool,
    /// How repeated letters are marked [default: simple for two players, otherwise standard]
    #[arg(long, value_name = "RULE")]
    scoring: Option<ScoringName>,
    /// Make the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,
}

impl PlayWordle {
    /// Starts the game, for a caller that asks its user for nothing. Without a secret or a host that cheats, the
    /// computer draws a word.
    ///
    /// # Errors
    /// When the options contradict each other, or the lists do not suit them.
    pub fn start(&self, lists: &ListRequest, notify: Notify) -> Result<WordleRound, RequestError> {
        WordleRound::start(&self.terms(Mode::RandomWordle, lists, notify)?)
    }

    /// `usual_mode` is played unless the request names another.
    pub(crate) fn terms(&self, usual_mode: Mode, lists: &ListRequest, notify: Notify) -> Result<Terms, RequestError> {
        self.check(lists)?;
        let secret = self.secret.as_ref().or(self.challenge.as_ref());
        let mode = match self.cheat {
            Some(cheat) => Mode::DodgingHost(cheat),
            None if self.daily.is_some() => Mode::DailyWordle,
            None if secret.is_some() => Mode::Challenge,
            None if self.solo || self.boards.is_some() => Mode::RandomWordle,
            None => usual_mode,
        };
        let options = Options {
            length: self.length.map(Length::get),
            limit: self.attempts.map(Count::get),
            scoring: self.scoring,
            boards: self.boards.map(BoardCount::get),
            hard: self.hard,
            day: self.daily.flatten(),
            secret: secret.cloned(),
            seed: self.seed.map(u64::from),
            ..Options::default()
        };
        Terms { mode, options, lists: lists.read(notify)? }.checked()
    }

    fn check(&self, lists: &ListRequest) -> Result<(), RequestError> {
        let daily = ("daily", self.daily.is_some());
        let challenge = ("challenge", self.challenge.is_some());
        let cheat = ("cheat", self.cheat.is_some());
        at_most_one(&[("solo", self.solo), daily, challenge, cheat, ("secret", self.secret.is_some())])?;
        refuse_together(daily, &[("dictionary", lists.dictionary.is_some()), ("answers", lists.answers.is_some())])?;
        refuse_together(("boards", self.boards.is_some()), &[challenge, cheat, ("hard", self.hard)])?;
        if self.boards.is_some() && self.scoring == Some(ScoringName::Simple) {
            return Err(RequestError::bad_options(|name| {
                format!(
                    "{} contradicts {}, which uses standard scoring",
                    name.text("scoring", "simple"),
                    name.option("boards")
                )
            }));
        }
        if let Some(secret) = &self.secret
            && !is_word(&lists.language()?.fold(secret))
        {
            return Err(RequestError::bad_options(|_| {
                format!("secret must be 1 to {MAX_LENGTH} letters, not {secret:?}")
            }));
        }
        Ok(())
    }
}

/// A game of Wordle as people play it: it takes their text, and gives words in their list's spelling.
#[derive(Debug, Clone)]
pub struct WordleRound {
    /// An ordinary game is one board.
    pub(crate) game: BoardsGame,
    terms: Terms,
}

/// A guess with its reply from one board.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct MarkedGuess {
    /// The word, in its list's spelling.
    pub guess: String,
    /// Such as `-y-yg`.
    pub marks: String,
    /// The reply as the brief writes it, such as `_(l)_(c)e`.
    pub result: String,
}

impl MarkedGuess {
    pub(crate) fn new(clue: &Clue, lists: &GameLists) -> Self {
        let guess = lists.spelling(clue.guess());
        // A winning result is a whole word, so it has the list's spelling too.
        let result = if clue.is_win() { guess.clone() } else { clue.result() };
        Self { guess, marks: clue.marks_text(), result }
    }
}

impl WordleRound {
    pub(crate) fn start(terms: &Terms) -> Result<Self, RequestError> {
        // A word that has come up is no longer a secret, but is still a guess.
        let accepted = &match &terms.options.played[..] {
            [] => terms.lists.accepted().clone(),
            played => terms.lists.accepted().union(&played.iter().collect()),
        };
        let (secrets, rules) = (&terms.unplayed_secrets(), terms.wordle_rules());
        let game = if terms.boards() > 1 {
            let game = BoardsGame::new(accepted, secrets, rules, terms.boards(), &mut terms.random());
            game.map_err(|error| terms.blame_the_list(error))?
        } else {
            BoardsGame::of_one_board(
                Game::new(accepted, secrets, rules, host(terms, secrets)?).map_err(RequestError::of)?,
            )
        };
        Ok(Self { game, terms: terms.clone() })
    }

    /// Plays a word.
    ///
    /// # Errors
    /// When the game refuses the word, which then uses no attempt.
    pub fn guess(&mut self, typed: &str) -> Result<BoardsClue, Refusal> {
        self.game.play(&self.terms.lists.language().fold(typed))
    }

    /// Ends the game as a loss, unless it is won already.
    pub fn give_up(&mut self) {
        self.game.give_up();
    }

    /// Whether the host may search for a second before it replies.
    pub fn is_slow(&self) -> bool {
        self.terms.mode.host_searches()
    }

    /// The first board as it stands, in folded letters. A request from keywords has no other.
    pub fn board(&self) -> &Game {
        &self.game.boards()[0]
    }

    /// That board's guesses so far.
    pub fn guesses(&self) -> impl DoubleEndedIterator<Item = MarkedGuess> {
        self.board().clues().iter().map(|clue| MarkedGuess::new(clue, &self.terms.lists))
    }

    /// The lists that it is played on.
    pub fn lists(&self) -> &GameLists {
        &self.terms.lists
    }

    /// The secrets that fit all that the player knows of that board, as their list spells them.
    pub fn candidates(&self) -> Vec<String> {
        self.terms.lists.spellings(self.board().fitting_words())
    }

    /// Once the game is over, that board's word as the list spells it.
    pub fn word(&self) -> Option<String> {
        Some(self.terms.lists.spelling(self.board().word()?))
    }
}

/// Who answers the guesses in a game of one board.
fn host(terms: &Terms, secrets: &WordList) -> Result<Host, RequestError> {
    let secret = match (terms.mode, terms.options.day, &terms.options.secret) {
        (Mode::DodgingHost(cheat), ..) => return Ok(cheat.into()),
        (_, Some(day), _) => daily::word(day),
        (_, _, Some(secret)) => secret,
        _ => secrets.draw(terms.length(), &mut terms.random()).map_err(RequestError::of)?,
    };
    Ok(Host::Honest(terms.lists.language().fold(secret).into_owned()))
}
