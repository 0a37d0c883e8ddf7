//! The settings of each mode, as the menu shows and changes them.

use crate::request::game::{GameKind, Mode, Terms};
use crate::request::values::ScoringName;
use crate::terminal::session::details::Details;
use crate::terminal::session::setup::Setup;
use crate::wordle::BOARD_COUNTS;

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
    Picture,
    Details,
}

/// Which way a value is changed. The right arrow chooses the next one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Previous,
    Next,
}

impl SettingField {
    const ALL: [Self; 9] = [
        Self::Mode,
        Self::Boards,
        Self::Length,
        Self::Limit,
        Self::WholeWord,
        Self::HardMode,
        Self::Scoring,
        Self::Picture,
        Self::Details,
    ];

    /// The fields of a line with this `setup`, in the order that they are shown.
    pub fn all_for(setup: &Setup) -> Vec<Self> {
        Self::ALL.into_iter().filter(|field| field.applies_to(setup)).collect()
    }

    fn applies_to(self, setup: &Setup) -> bool {
        let mode = setup.mode();
        let is_wordle = mode.game() == GameKind::Wordle;
        match self {
            Self::Mode => mode.menu_entry().modes.len() > 1,
            Self::Boards => mode.takes_boards(),
            Self::HardMode | Self::Scoring | Self::Details if setup.boards() > 1 => false,
            Self::Length => !setup.terms.lengths().is_empty(),
            Self::Limit => !mode.is_level(),
            Self::HardMode => is_wordle,
            Self::Picture => !is_wordle && !mode.is_level(),
            Self::WholeWord | Self::Scoring | Self::Details if mode.is_assistant() => false,
            Self::Scoring | Self::Details if mode.is_daily() => false,
            Self::WholeWord => !is_wordle,
            Self::Scoring => is_wordle,
            // Hangman between two players has no host whose decisions could be shown.
            Self::Details => is_wordle || !mode.is_two_player(),
        }
    }

    pub fn label(self, mode: Mode) -> &'static str {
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
            Self::Picture => "Picture",
            Self::Details => "Details",
        }
    }

    pub fn description(self, mode: Mode) -> &'static str {
        let is_hangman = mode.game() == GameKind::Hangman;
        match self {
            Self::Mode => mode.description(),
            Self::Boards => "How many words to find at once. Each guess is played on them all.",
            Self::Length if is_hangman => "The length of the word. Longer words are easier.",
            Self::Length => "The length of the word.",
            Self::Limit if is_hangman => "You lose on this many wrong letters.",
            Self::Limit => "How many guesses you get.",
            Self::WholeWord => "You may guess the whole word. A wrong one is a miss.",
            Self::HardMode => "Right spots must stay, and revealed letters be reused.",
            Self::Scoring => "How repeated letters are marked. F1 shows the difference.",
            Self::Picture => "What each miss adds to. A snowman makes a game without a hanging.",
            Self::Details => "Shows the words that still fit, after each guess. A spoiler.",
        }
    }

    /// The current value, as it is shown.
    pub fn value(self, setup: &Setup) -> String {
        let terms = &setup.terms;
        let on_or_off = |is_on| if is_on { "on" } else { "off" }.to_owned();
        match self {
            Self::Mode => setup.mode().short_title().to_owned(),
            Self::Boards => terms.boards().to_string(),
            Self::Length => terms.nearest_length().map_or("any".to_owned(), |length| length.to_string()),
            Self::Limit => terms.limit().map_or("no limit".to_owned(), |limit| limit.to_string()),
            Self::WholeWord => on_or_off(terms.options.whole_word),
            Self::HardMode => on_or_off(terms.options.hard),
            Self::Scoring if terms.scoring() == ScoringName::Simple => "simple".to_owned(),
            Self::Scoring => "standard".to_owned(),
            Self::Picture => if setup.snowman { "snowman" } else { "gallows" }.to_owned(),
            Self::Details if setup.details == Details::AllWords => "all words".to_owned(),
            Self::Details => on_or_off(setup.details != Details::Off),
        }
    }

    /// Changes the value by one step.
    ///
    /// The default can depend on another setting, as the guesses do on the boards. So a limit or a scoring that comes
    /// back to its default is stored as no choice at all.
    pub fn change(self, setup: &mut Setup, direction: Direction) {
        let terms = &setup.terms.clone();
        let options = &mut setup.terms.options;
        match self {
            Self::Mode => setup.terms.mode = stepped_mode(terms.mode, direction),
            Self::Picture => setup.snowman = !setup.snowman,
            Self::Boards => {
                let boards = step(&Vec::from_iter(1..=*BOARD_COUNTS.end()), terms.boards(), direction);
                options.boards = (boards > 1).then_some(boards);
            }
            Self::Length => options.length = step(&length_choices(terms), terms.nearest_length(), direction),
            Self::Limit => {
                let limit = step(&limit_choices(terms), terms.limit(), direction);
                options.limit = if limit == terms.default_limit() { None } else { limit };
            }
            Self::WholeWord => options.whole_word = !options.whole_word,
            Self::HardMode => options.hard = !options.hard,
            Self::Scoring => {
                let is_simple = terms.scoring() == ScoringName::Simple;
                let scoring = if is_simple { ScoringName::Standard } else { ScoringName::Simple };
                options.scoring = if scoring == terms.default_scoring() { None } else { Some(scoring) };
            }
            Self::Details => {
                setup.details = step(&[Details::Off, Details::FirstWords, Details::AllWords], setup.details, direction);
            }
        }
    }
}

/// The neighbour of `mode` on its line of the menu, or `mode` itself at either end.
fn stepped_mode(mode: Mode, direction: Direction) -> Mode {
    let modes = mode.menu_entry().modes;
    let index = modes.iter().position(|&other| other == mode).unwrap_or(0);
    match direction {
        Direction::Previous => modes[index.saturating_sub(1)],
        Direction::Next => modes[(index + 1).min(modes.len() - 1)],
    }
}

/// At a level, the first choice is `None`: any length.
fn length_choices(terms: &Terms) -> Vec<Option<usize>> {
    let mut choices = Vec::new();
    if terms.mode.is_level() {
        choices.push(None);
    }
    choices.extend(terms.lengths().into_iter().map(Some));
    choices
}

/// In a mode that has no limit by default, the first choice is `None`.
fn limit_choices(terms: &Terms) -> Vec<Option<usize>> {
    let mut choices = Vec::new();
    if terms.default_limit().is_none() {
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
