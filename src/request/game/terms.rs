//! A mode with its options and lists: the defaults for what the player left open, and the checks on the rest.

use std::fmt::Display;
use std::ops::RangeInclusive;

use jiff::civil::Date;

use super::daily;
use super::mode::{GameKind, Mode};
use crate::Random;
use crate::request::message::{Naming, RequestError};
use crate::request::values::ScoringName;
use crate::wordle::{BoardsClue, Rules, WORD_LENGTH, attempts_for_boards};
use crate::words::{GameLists, Language, WordList};

/// The miss that loses a game of Hangman, as in the brief.
const HANGMAN_MISSES: usize = 5;
/// Long enough for a newcomer to stand a chance.
const HANGMAN_LENGTH: usize = 9;
/// The lengths that have enough familiar words for Wordle against the computer.
const BUILT_IN_WORDLE_LENGTHS: RangeInclusive<usize> = 4..=11;

/// The player's choices for a game. `None` leaves a choice to the mode.
#[derive(Debug, Clone, Default)]
pub struct Options {
    pub length: Option<usize>,
    /// Hangman's misses, or Wordle's attempts.
    pub limit: Option<usize>,
    pub scoring: Option<ScoringName>,
    /// How many words of Wordle are played at once, in a mode that [takes boards](Mode::takes_boards).
    pub boards: Option<usize>,
    /// Wordle's hard mode.
    pub hard: bool,
    /// Whether Hangman accepts the whole word as a guess.
    pub whole_word: bool,
    /// The date of a daily game.
    pub day: Option<Date>,
    /// The word that the first of two players typed, or that a friend's code holds.
    pub secret: Option<String>,
    pub seed: Option<u64>,
    /// Folded words of the user's own list that have already come up, and that the host may not pick.
    pub played: Vec<String>,
    pub game_so_far: GameSoFar,
}

/// The moves already made in a game played elsewhere, for an assistant to start from.
#[derive(Debug, Clone, Default)]
pub struct GameSoFar {
    /// Wordle's guesses, with their marks.
    pub clues: Vec<BoardsClue>,
    /// Hangman's board, such as `-a--ing`.
    pub board: Option<String>,
    /// The letters that missed in Hangman.
    pub wrong_letters: String,
}

/// All that decides a game.
#[derive(Debug, Clone)]
pub struct Terms {
    pub mode: Mode,
    pub options: Options,
    pub lists: GameLists,
}

/// The length of a Wordle when none is asked for: that of the secrets if they all have the same, or else the brief's.
pub fn usual_wordle_length(lists: &GameLists) -> usize {
    if let [only] = lists.secrets().lengths()[..] { only } else { WORD_LENGTH }
}

impl Terms {
    /// Checks that the length suits the mode and its list, and fills in the day and any length that needs no asking.
    /// A daily game gets the built-in lists.
    pub fn checked(mut self) -> Result<Self, RequestError> {
        if self.mode.is_daily() && self.lists.has_own_secrets() {
            // The daily game is the same for everyone, whatever list the menu's other modes were given.
            self.lists = GameLists::built_in(Language::default());
        }
        self.options.day = self.mode.is_daily().then(|| self.options.day.unwrap_or_else(daily::today));
        self.options.length = self.checked_length()?;
        Ok(self)
    }

    /// The words that may be the secret. A person may pick any accepted word, and not only a familiar one.
    pub fn secrets(&self) -> &WordList {
        let someone_else_picks_the_word = self.mode.is_two_player() || self.mode.is_assistant();
        if someone_else_picks_the_word { self.lists.secrets_of_others() } else { self.lists.secrets() }
    }

    /// The words that the host draws from, or cheats with.
    pub fn unplayed_secrets(&self) -> WordList {
        if self.options.played.is_empty() {
            self.secrets().clone()
        } else {
            self.secrets().without(&self.options.played)
        }
    }

    /// Keeps the `played` words of the user's own list from the host, so that each comes up before any comes again.
    /// When too few are left, the list starts over: `played` forgets them, and this game avoids only the latest, if it can.
    pub fn avoid_repeating(&mut self, played: &mut Vec<String>) {
        let host_picks_the_word =
            !self.mode.is_two_player() && !self.mode.is_assistant() && self.mode != Mode::Challenge;
        if !host_picks_the_word || !self.lists.has_own_secrets() {
            return;
        }
        let (secrets, length) = (self.secrets(), self.options.length);
        let could_come_up =
            |word: &String| secrets.contains(word) && length.is_none_or(|length| word.chars().count() == length);
        let playable = length.map_or_else(|| secrets.len(), |length| secrets.of_length(length).len());
        let mut avoided: Vec<String> = played.iter().filter(|word| could_come_up(word)).cloned().collect();
        if playable < avoided.len() + self.boards() {
            played.retain(|word| !could_come_up(word));
            avoided = Vec::from_iter(avoided.pop().filter(|_| playable > self.boards()));
        }
        self.options.played = avoided;
    }

    /// The length on offer that is nearest to the one asked for. `None` where the secret or a level decides.
    pub fn nearest_length(&self) -> Option<usize> {
        let wanted = self.options.length.or((!self.mode.is_level()).then(|| self.default_length()))?;
        self.lengths().into_iter().min_by_key(|length| length.abs_diff(wanted))
    }

    /// The lengths that the player can choose from. There are none where the secret decides the length.
    pub fn lengths(&self) -> Vec<usize> {
        match self.mode {
            Mode::HangmanForTwo | Mode::HangmanAssistant | Mode::DailyHangman | Mode::DailyWordle | Mode::Challenge => {
                Vec::new()
            }
            Mode::RandomWordle | Mode::DodgingHost(_) if !self.lists.has_own_secrets() => {
                BUILT_IN_WORDLE_LENGTHS.collect()
            }
            _ => self.secrets().lengths(),
        }
    }

    /// The length for a player who names none, and is not asked for one.
    pub fn default_length(&self) -> usize {
        match self.mode.game() {
            GameKind::Hangman => HANGMAN_LENGTH,
            GameKind::Wordle => usual_wordle_length(&self.lists),
        }
    }

    /// The length of the word. It is 0 where the options do not decide that, as for a phrase.
    pub fn length(&self) -> usize {
        self.options.length.unwrap_or_default()
    }

    pub fn boards(&self) -> usize {
        self.options.boards.filter(|_| self.mode.takes_boards()).unwrap_or(1)
    }

    /// The misses or attempts allowed: the player's choice, or else the mode's.
    pub fn limit(&self) -> Option<usize> {
        self.options.limit.or(self.default_limit())
    }

    /// `None` if the mode has no limit, or if a level sets it.
    pub fn default_limit(&self) -> Option<usize> {
        match (self.mode, self.mode.game()) {
            (Mode::HangmanLevel(_) | Mode::DailyHangman | Mode::DodgingHost(_), _) => None,
            (_, GameKind::Hangman) => Some(HANGMAN_MISSES),
            (_, GameKind::Wordle) => Some(attempts_for_boards(self.boards())),
        }
    }

    pub fn scoring(&self) -> ScoringName {
        self.options.scoring.unwrap_or(self.default_scoring())
    }

    pub fn default_scoring(&self) -> ScoringName {
        if self.mode == Mode::WordleForTwo { ScoringName::Simple } else { ScoringName::Standard }
    }

    pub fn wordle_rules(&self) -> Rules {
        Rules::default()
            .with_length(self.length())
            .with_attempts(self.limit())
            .with_scoring(self.scoring().into())
            .with_hard_mode(self.options.hard)
    }

    /// A new source of randomness, which starts from the day or the seed if there is one.
    pub fn random(&self) -> Random {
        let seed = self.options.day.map(|day| daily::seed(day, self.boards())).or(self.options.seed);
        seed.map_or_else(Random::from_entropy, Random::from_seed)
    }

    /// Says which list an error about the secrets came from.
    pub fn blame_the_list(&self, error: impl Display) -> RequestError {
        RequestError::of(format!("{}: {error}", self.lists.secrets_name()))
    }

    /// The length to play with, or `None` if it is to be asked for or decided later.
    fn checked_length(&self) -> Result<Option<usize>, RequestError> {
        let asked = self.options.length;
        match (self.mode, &self.options.secret) {
            (Mode::DailyWordle, _) => {
                return length_fixed_by(|name| format!("the word of {}", name.option("daily")), WORD_LENGTH, asked)
                    .map(Some);
            }
            (Mode::Challenge, Some(secret)) => {
                let letters = self.lists.language().fold(secret).chars().count();
                return length_fixed_by(name_the_secret, letters, asked).map(Some);
            }
            _ => {}
        }
        let on_offer = self.lengths();
        if on_offer.is_empty() || (self.mode.game() == GameKind::Hangman && asked.is_none()) {
            return Ok(asked);
        }
        let length = asked.unwrap_or_else(|| self.default_length());
        if on_offer.contains(&length) { Ok(Some(length)) } else { Err(self.why_not_on_offer(length, &on_offer)) }
    }

    fn why_not_on_offer(&self, length: usize, on_offer: &[usize]) -> RequestError {
        let list_name = self.lists.secrets_name();
        // Against the computer, the built-in secrets have lengths that are not on offer. Any other list offers all of its own.
        let offers_every_length = on_offer == self.secrets().lengths();
        match self.secrets().require(length) {
            Err(no_words) if offers_every_length && self.options.length.is_some() => {
                RequestError::bad_options(|name| {
                    format!("{} does not suit {list_name}: {no_words}", name.number("length", length))
                })
            }
            Err(no_words) if offers_every_length => RequestError::no_answer(|name| {
                format!("{list_name}: {no_words} (choose one with {})", name.option("length"))
            }),
            _ => RequestError::bad_options(|name| {
                let (shortest, longest) = BUILT_IN_WORDLE_LENGTHS.into_inner();
                let reason = format!("the built-in secrets have {shortest} to {longest} letters");
                let own_list = format!("{} or {}", name.option("dictionary"), name.option("answers"));
                format!("{} needs {own_list}: {reason}", name.number("length", length))
            }),
        }
    }
}

fn name_the_secret(name: Naming) -> String {
    match name {
        Naming::Flags => "the word of --challenge".to_owned(),
        Naming::Keywords => "the secret".to_owned(),
    }
}

/// A given `word` has so many `letters`, so any length that was `asked` for must agree.
fn length_fixed_by(word: fn(Naming) -> String, letters: usize, asked: Option<usize>) -> Result<usize, RequestError> {
    match asked {
        Some(asked) if asked != letters => Err(RequestError::bad_options(|name| {
            format!("{} contradicts {}, which has {letters} letters", name.number("length", asked), word(name))
        })),
        _ => Ok(letters),
    }
}
