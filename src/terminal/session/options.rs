//! What a player asks for, by flags or in the menu, and how each mode fills in the rest.

use jiff::civil::Date;

use super::mode::{GameKind, HangmanVariant, Mode, ModeKind, SecretSource};
use crate::defaults;
use crate::terminal::flags::lists::Lists;
use crate::terminal::store::Store;
use crate::wordle::{BoardsClue, Rules, Scoring, attempts_for_boards};
use crate::words::{Language, WordList};

/// Long enough for a newcomer to stand a chance.
const DEFAULT_HANGMAN_LENGTH: usize = 9;
/// How many words of each group the details show, unless all are asked for.
pub const WORDS_IN_A_SAMPLE: usize = 5;

/// The player's choices for a game. `None` leaves a choice to the mode, which may ask the player.
#[derive(Clone)]
pub struct Options {
    pub lists: Lists,
    pub length: Option<usize>,
    /// Hangman's misses, or Wordle's attempts.
    pub limit: Option<usize>,
    pub scoring: Option<Scoring>,
    /// How many words of Wordle are played at once, in a mode that [takes boards](Mode::takes_boards).
    pub boards: usize,
    /// Wordle's hard mode.
    pub hard: bool,
    /// Whether Hangman accepts the whole word as a guess.
    pub whole_word: bool,
    /// The date of a daily game.
    pub day: Option<Date>,
    /// The word that the first of two players typed, or that a friend's code holds.
    pub secret: Option<String>,
    pub game_so_far: GameSoFar,
    /// For the Wordle assistant, the answers that the puzzle has already used.
    pub past: Option<WordList>,
    /// Set by `--reveal` and `--review`.
    pub review_after_game: bool,
    pub details: Details,
    pub seed: Option<u64>,
    /// Where the game is saved. `None` with `--no-save`.
    pub store: Option<Store>,
}

/// The moves already made in a game played elsewhere, for an assistant to start from.
#[derive(Clone, Default)]
pub struct GameSoFar {
    /// Wordle's guesses, with their marks.
    pub clues: Vec<BoardsClue>,
    /// Hangman's board, such as `-a--ing`.
    pub board: Option<String>,
    /// The letters that missed in Hangman.
    pub wrong_letters: String,
}

/// How much of the host's decisions to show, from least to most. The saved settings use these names.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Details {
    #[default]
    Off,
    /// Each group that the host could have kept, with its first few words.
    FirstWords,
    AllWords,
}

impl Details {
    /// The most words to show for one group.
    pub fn words_shown(self) -> usize {
        if self == Self::AllWords { usize::MAX } else { WORDS_IN_A_SAMPLE }
    }
}

impl Options {
    /// Options that ask for nothing, and save nothing.
    pub fn new(lists: Lists) -> Self {
        Self {
            lists,
            length: None,
            limit: None,
            scoring: None,
            boards: 1,
            hard: false,
            whole_word: false,
            day: None,
            secret: None,
            game_so_far: GameSoFar::default(),
            past: None,
            review_after_game: false,
            details: Details::Off,
            seed: None,
            store: None,
        }
    }

    /// Sets the length. As the Hangman brief says, a negative one also turns the details on.
    pub fn set_length(&mut self, length: isize) {
        self.length = Some(length.unsigned_abs());
        if length < 0 {
            self.turn_details_on();
        }
    }

    /// Turns the details on, unless they already are.
    pub fn turn_details_on(&mut self) {
        self.details = self.details.max(Details::FirstWords);
    }

    /// The word lists that `mode` plays with.
    pub fn lists_for(&self, mode: &Mode) -> Lists {
        let is_built_in = self.lists.file.is_none();
        if mode.is_daily() && !is_built_in {
            // The daily game is the same for everyone, whatever list the other modes were given.
            return Lists::built_in(Language::default());
        }
        let mut lists = self.lists.clone();
        let someone_else_picks_the_word = mode.is_two_player() || mode.is_assistant();
        if is_built_in && someone_else_picks_the_word {
            // They may pick any accepted word, and not only a familiar one.
            lists.secrets = lists.accepted.clone();
        }
        lists
    }

    /// The lengths that the player can choose from in `mode`. There are none where the secret decides the length.
    pub fn lengths_for(&self, mode: &Mode) -> Vec<usize> {
        let is_built_in = self.lists.file.is_none();
        match &mode.kind {
            ModeKind::Hangman(HangmanVariant::TwoPlayer) | ModeKind::Assistant(GameKind::Hangman) => Vec::new(),
            ModeKind::Wordle(variant) => match variant.secret_source {
                SecretSource::Daily | SecretSource::ChallengeCode => Vec::new(),
                SecretSource::Random | SecretSource::CheatingHost(_) if is_built_in => {
                    defaults::BUILT_IN_WORDLE_LENGTHS.collect()
                }
                _ => self.lists_for(mode).secrets.lengths(),
            },
            _ => self.lists_for(mode).secrets.lengths(),
        }
    }

    /// The length for a player who names none, and is not asked for one.
    pub fn default_length_for(&self, mode: &Mode) -> usize {
        match mode.game() {
            GameKind::Hangman => DEFAULT_HANGMAN_LENGTH,
            GameKind::Wordle => self.lists.usual_length(),
        }
    }

    /// The misses or attempts allowed: the player's choice, or else the default of `mode`.
    pub fn limit_for(&self, mode: &Mode) -> Option<usize> {
        self.limit.or(self.default_limit_for(mode))
    }

    /// The misses or attempts that `mode` allows by default. `None` if there is no limit, or if a level sets it.
    pub fn default_limit_for(&self, mode: &Mode) -> Option<usize> {
        match mode.game() {
            GameKind::Hangman if mode.is_level() => None,
            GameKind::Hangman => Some(defaults::MISSES),
            GameKind::Wordle if self.boards_for(mode) > 1 => Some(attempts_for_boards(self.boards)),
            GameKind::Wordle => default_rules(mode).attempts,
        }
    }

    pub fn boards_for(&self, mode: &Mode) -> usize {
        if mode.takes_boards() { self.boards } else { 1 }
    }

    /// The rules of Wordle: the player's choices, and the defaults of `mode` for the rest.
    pub fn rules_for(&self, mode: &Mode) -> Rules {
        let mut rules = default_rules(mode).with_attempts(self.default_limit_for(mode));
        rules.length = self.length.unwrap_or(rules.length);
        self.apply_to(rules)
    }

    /// Overrides `rules` with the attempts, scoring and hard mode that the player asked for, if any.
    pub fn apply_to(&self, mut rules: Rules) -> Rules {
        rules.attempts = self.limit.or(rules.attempts);
        rules.scoring = self.scoring.unwrap_or(rules.scoring);
        rules.hard |= self.hard;
        rules
    }
}

/// The rules of Wordle that `mode` has by default.
pub fn default_rules(mode: &Mode) -> Rules {
    let mut rules = Rules::default();
    if let ModeKind::Wordle(variant) = &mode.kind {
        rules.attempts = variant.default_attempts;
        rules.scoring = variant.default_scoring;
    }
    rules
}
