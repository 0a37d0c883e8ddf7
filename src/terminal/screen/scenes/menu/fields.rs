//! The settings of each mode, as the menu shows and changes them.

use super::items::modes_on_line_of;
use crate::terminal::screen::settings::Settings;
use crate::terminal::session::mode::{GameKind, Mode};
use crate::terminal::session::options::{Details, Options, default_rules};
use crate::wordle::{BOARD_COUNTS, Scoring};

/// The arrow keys count up to this. The flags allow more.
const MAX_LIMIT: usize = 99;

/// One line of a mode's settings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SettingField {
    /// Which of the modes that share a line of the menu: a host, or a level.
    Mode,
    Boards,
    Length,
    /// Hangman's misses, or Wordle's guesses.
    Limit,
    WholeWord,
    HardMode,
    Scoring,
    Details,
}

/// Which way a value is changed. The right arrow chooses the next one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Previous,
    Next,
}

impl SettingField {
    const ALL: [Self; 8] = [
        Self::Mode,
        Self::Boards,
        Self::Length,
        Self::Limit,
        Self::WholeWord,
        Self::HardMode,
        Self::Scoring,
        Self::Details,
    ];

    /// The fields that `mode` has, in the order that they are shown.
    pub fn all_for(mode: &Mode, settings: &Settings) -> Vec<Self> {
        Self::ALL.into_iter().filter(|field| field.applies_to(mode, settings)).collect()
    }

    fn applies_to(self, mode: &Mode, settings: &Settings) -> bool {
        let is_wordle = mode.game() == GameKind::Wordle;
        match self {
            Self::Mode => modes_on_line_of(mode).len() > 1,
            Self::Boards => mode.takes_boards(),
            Self::HardMode | Self::Scoring | Self::Details if settings.options(mode).boards_for(mode) > 1 => false,
            Self::Length => !settings.options(mode).lengths_for(mode).is_empty(),
            Self::Limit => !mode.is_level(),
            Self::HardMode => is_wordle,
            Self::WholeWord | Self::Scoring | Self::Details if mode.is_assistant() => false,
            Self::Scoring | Self::Details if mode.is_daily() => false,
            Self::WholeWord => !is_wordle,
            Self::Scoring => is_wordle,
            // Hangman between two players has no host whose decisions could be shown.
            Self::Details => is_wordle || !mode.is_two_player(),
        }
    }

    pub fn label(self, mode: &Mode) -> &'static str {
        let is_hangman = mode.game() == GameKind::Hangman;
        match self {
            Self::Mode if mode.is_level() => "Level",
            Self::Mode => "Host",
            Self::Boards => "Boards",
            Self::Length => "Letters",
            Self::Limit if is_hangman => "Misses",
            Self::Limit => "Guesses",
            Self::WholeWord => "Whole word",
            Self::HardMode => "Hard mode",
            Self::Scoring => "Scoring",
            Self::Details => "Details",
        }
    }

    pub fn description(self, mode: &Mode) -> &'static str {
        let is_hangman = mode.game() == GameKind::Hangman;
        match self {
            Self::Mode => mode.description,
            Self::Boards => "How many words to find at once. Each guess is played on them all.",
            Self::Length if is_hangman => "The length of the word. Longer words are easier.",
            Self::Length => "The length of the word.",
            Self::Limit if is_hangman => "You lose on this many wrong letters.",
            Self::Limit => "How many guesses you get.",
            Self::WholeWord => "You may guess the whole word. A wrong one is a miss.",
            Self::HardMode => "Right spots must stay, and revealed letters be reused.",
            Self::Scoring => "How repeated letters are marked. F1 shows the difference.",
            Self::Details => "Shows the words that still fit, after each guess. A spoiler.",
        }
    }

    /// The current value, as it is shown.
    pub fn value(self, mode: &Mode, settings: &Settings) -> String {
        let options = settings.options(mode);
        let on_or_off = |is_on| if is_on { "on" } else { "off" }.to_owned();
        match self {
            Self::Mode => mode.short_title.to_owned(),
            Self::Boards => options.boards.to_string(),
            Self::Length => settings.length(mode).map_or("any".to_owned(), |length| length.to_string()),
            Self::Limit => options.limit_for(mode).map_or("no limit".to_owned(), |limit| limit.to_string()),
            Self::WholeWord => on_or_off(options.whole_word),
            Self::HardMode => on_or_off(options.hard),
            Self::Scoring if options.rules_for(mode).scoring == Scoring::Simple => "simple".to_owned(),
            Self::Scoring => "standard".to_owned(),
            Self::Details if options.details == Details::AllWords => "all words".to_owned(),
            Self::Details => on_or_off(options.details != Details::Off),
        }
    }

    /// Changes the value by one step. [`Self::Mode`] changes `mode` as well as the `settings`.
    ///
    /// A game's modes share their options but have different defaults. So a limit or a scoring that comes back to
    /// this mode's default is stored as no choice at all, and the other modes then have their own defaults again.
    pub fn change(self, mode: &mut &'static Mode, settings: &mut Settings, direction: Direction) {
        let current_length = settings.length(mode);
        let options = settings.options_mut(mode);
        match self {
            Self::Mode => {
                *mode = stepped_mode(mode, direction);
                settings.set_opponent(mode);
            }
            Self::Boards => options.boards = step(&Vec::from_iter(1..=*BOARD_COUNTS.end()), options.boards, direction),
            Self::Length => options.length = step(&length_choices(mode, options), current_length, direction),
            Self::Limit => {
                let limit = step(&limit_choices(mode, options), options.limit_for(mode), direction);
                options.limit = if limit == options.default_limit_for(mode) { None } else { limit };
            }
            Self::WholeWord => options.whole_word = !options.whole_word,
            Self::HardMode => options.hard = !options.hard,
            Self::Scoring => {
                let is_simple = options.rules_for(mode).scoring == Scoring::Simple;
                let scoring = if is_simple { Scoring::Standard } else { Scoring::Simple };
                options.scoring = if scoring == default_rules(mode).scoring { None } else { Some(scoring) };
            }
            Self::Details => {
                let details = step(&[Details::Off, Details::FirstWords, Details::AllWords], options.details, direction);
                settings.set_details(details);
            }
        }
    }
}

/// The neighbour of `mode` on its line of the menu, or `mode` itself at either end.
fn stepped_mode(mode: &Mode, direction: Direction) -> &'static Mode {
    let modes = modes_on_line_of(mode);
    let index = modes.iter().position(|&other| other == mode).unwrap_or(0);
    match direction {
        Direction::Previous => modes[index.saturating_sub(1)],
        Direction::Next => modes[(index + 1).min(modes.len() - 1)],
    }
}

/// At a level, the first choice is `None`: any length.
fn length_choices(mode: &Mode, options: &Options) -> Vec<Option<usize>> {
    let mut choices = Vec::new();
    if mode.is_level() {
        choices.push(None);
    }
    choices.extend(options.lengths_for(mode).into_iter().map(Some));
    choices
}

/// In a mode that has no limit by default, the first choice is `None`.
fn limit_choices(mode: &Mode, options: &Options) -> Vec<Option<usize>> {
    let mut choices = Vec::new();
    if options.default_limit_for(mode).is_none() {
        choices.push(None);
    }
    choices.extend((1..=MAX_LIMIT).map(Some));
    choices
}

/// The neighbour of `current` among the sorted `choices`, or `current` itself at either end.
fn step<T: Ord + Copy>(choices: &[T], current: T, direction: Direction) -> T {
    let neighbour = match direction {
        Direction::Previous => choices.iter().rfind(|&&choice| choice < current),
        Direction::Next => choices.iter().find(|&&choice| choice > current),
    };
    neighbour.copied().unwrap_or(current)
}
