//! The settings of each mode, as the menu shows and changes them.

use weasel_words::wordle::Scoring;

use crate::play::mode::{Game, Mode};
use crate::play::options::Details;
use crate::screen::settings::Settings;

/// As far as the arrow keys count. The flags go further.
const HIGHEST_LIMIT: usize = 99;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Length,
    Limit,
    Hard,
    Scoring,
    Details,
}

impl Field {
    pub fn all_of(mode: &Mode, settings: &Settings) -> Vec<Self> {
        let rest: &[Self] = match mode.game() {
            Game::Hangman => &[Self::Limit, Self::Details],
            Game::Wordle => &[Self::Limit, Self::Hard, Self::Scoring, Self::Details],
        };
        settings.length(mode).map(|_| Self::Length).into_iter().chain(rest.iter().copied()).collect()
    }

    /// Its name, and what it is for.
    pub fn wording(self, mode: &Mode) -> (&'static str, &'static str) {
        match (self, mode.game()) {
            (Self::Length, Game::Hangman) => ("Letters", "The length of the word. Longer words are easier."),
            (Self::Length, Game::Wordle) => ("Letters", "The length of the word."),
            (Self::Limit, Game::Hangman) => ("Misses", "You lose on this many wrong letters."),
            (Self::Limit, Game::Wordle) => ("Guesses", "How many guesses you get."),
            (Self::Scoring, _) => ("Scoring", "How repeated letters are marked. F1 shows the difference."),
            (Self::Hard, _) => ("Hard mode", "Right spots must stay, and revealed letters be reused."),
            (Self::Details, _) => ("Details", "Shows the words that still fit, after each guess. A spoiler."),
        }
    }

    pub fn value(self, mode: &Mode, settings: &Settings) -> String {
        let options = settings.of(mode);
        let word = match (self, options.details) {
            (Self::Length, _) => return settings.length(mode).unwrap_or_default().to_string(),
            (Self::Limit, _) => return options.limit_of(mode).map_or("no limit".to_owned(), |limit| limit.to_string()),
            (Self::Scoring, _) if options.rules_of(mode).scoring == Scoring::Simple => "simple",
            (Self::Scoring, _) => "standard",
            (Self::Hard, _) if options.hard => "on",
            (Self::Hard, _) | (Self::Details, Details::Off) => "off",
            (Self::Details, Details::FirstWords) => "on",
            (Self::Details, Details::AllWords) => "all words",
        };
        word.to_owned()
    }

    /// Moves to the next value up or down. Back at this mode's usual value, the other modes keep theirs too.
    pub fn change(self, mode: &Mode, settings: &mut Settings, up: bool) {
        let length = settings.length(mode);
        let options = settings.of_mut(mode);
        match self {
            Self::Length => options.length = length.map(|length| step(&options.lengths_of(mode), length, up)),
            Self::Limit => {
                let now = options.limit_of(mode);
                options.limit = None;
                let usual = options.limit_of(mode);
                // Where the mode has no limit, that comes below 1.
                let limits =
                    Vec::from_iter(usual.is_none().then_some(None).into_iter().chain((1..=HIGHEST_LIMIT).map(Some)));
                options.limit = step(&limits, now, up).filter(|&next| Some(next) != usual);
            }
            Self::Scoring => {
                let now = options.rules_of(mode).scoring;
                options.scoring = None;
                if options.rules_of(mode).scoring == now {
                    options.scoring = Some(if now == Scoring::Simple { Scoring::Standard } else { Scoring::Simple });
                }
            }
            Self::Hard => options.hard = !options.hard,
            Self::Details => {
                let details = step(&[Details::Off, Details::FirstWords, Details::AllWords], options.details, up);
                settings.both().into_iter().for_each(|options| options.details = details);
            }
        }
    }
}

/// The neighbour of `now` among the sorted `values`, or `now` at either end.
fn step<T: Ord + Copy>(values: &[T], now: T, up: bool) -> T {
    let next = if up { values.iter().find(|&&value| value > now) } else { values.iter().rfind(|&&value| value < now) };
    next.copied().unwrap_or(now)
}
