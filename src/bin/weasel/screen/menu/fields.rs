//! The settings of each mode, as the menu shows and changes them.

use weasel_words::wordle::Scoring;

use super::items::variants;
use crate::play::mode::{GameKind, HangmanVariant, Mode, ModeKind};
use crate::play::options::Details;
use crate::screen::settings::Settings;

/// As far as the arrow keys count. The flags go further.
const HIGHEST_LIMIT: usize = 99;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    /// Which of the modes on one line.
    Variant,
    Length,
    Limit,
    WholeWord,
    Hard,
    Scoring,
    Details,
}

impl Field {
    pub fn all_of(mode: &Mode, settings: &Settings) -> Vec<Self> {
        let (is_game, is_wordle) = (!mode.is_assistant(), mode.game() == GameKind::Wordle);
        let fields = [
            (Self::Variant, variants(mode).len() > 1),
            (Self::Length, !settings.of(mode).lengths_for(mode).is_empty()),
            (Self::Limit, !mode.is_level()),
            (Self::WholeWord, is_game && !is_wordle),
            (Self::Hard, is_wordle),
            (Self::Scoring, is_game && is_wordle),
            (Self::Details, is_game && mode.kind != ModeKind::Hangman(HangmanVariant::TwoPlayer)),
        ];
        fields.into_iter().filter_map(|(field, applies)| applies.then_some(field)).collect()
    }

    /// Its name, and what it is for.
    pub fn wording(self, mode: &Mode) -> (&'static str, &'static str) {
        match (self, mode.game()) {
            (Self::Variant, _) => (if mode.is_level() { "Level" } else { "Host" }, mode.description),
            (Self::WholeWord, _) => ("Whole word", "You may guess the whole word. A wrong one is a miss."),
            (Self::Length, GameKind::Hangman) => ("Letters", "The length of the word. Longer words are easier."),
            (Self::Length, GameKind::Wordle) => ("Letters", "The length of the word."),
            (Self::Limit, GameKind::Hangman) => ("Misses", "You lose on this many wrong letters."),
            (Self::Limit, GameKind::Wordle) => ("Guesses", "How many guesses you get."),
            (Self::Scoring, _) => ("Scoring", "How repeated letters are marked. F1 shows the difference."),
            (Self::Hard, _) => ("Hard mode", "Right spots must stay, and revealed letters be reused."),
            (Self::Details, _) => ("Details", "Shows the words that still fit, after each guess. A spoiler."),
        }
    }

    pub fn value(self, mode: &Mode, settings: &Settings) -> String {
        let options = settings.of(mode);
        let word = match (self, options.details) {
            (Self::Variant, _) => mode.short_title,
            (Self::Length, _) => return settings.length(mode).map_or("any".to_owned(), |length| length.to_string()),
            (Self::WholeWord, _) if options.whole_word => "on",
            (Self::Limit, _) => {
                return options.limit_for(mode).map_or("no limit".to_owned(), |limit| limit.to_string());
            }
            (Self::Scoring, _) if options.rules_for(mode).scoring == Scoring::Simple => "simple",
            (Self::Scoring, _) => "standard",
            (Self::Hard, _) if options.hard => "on",
            (Self::Hard | Self::WholeWord, _) | (Self::Details, Details::Off) => "off",
            (Self::Details, Details::FirstWords) => "on",
            (Self::Details, Details::AllWords) => "all words",
        };
        word.to_owned()
    }

    /// Moves to the next value up or down. Back at this mode's usual value, the other modes keep theirs too.
    pub fn change(self, mode: &mut &'static Mode, settings: &mut Settings, up: bool) {
        let length = settings.length(mode);
        let options = settings.of_mut(mode);
        match self {
            Self::Variant => {
                let all = variants(mode);
                let at = all.iter().position(|other| other == mode).unwrap_or(0);
                *mode = all[step(&Vec::from_iter(0..all.len()), at, up)];
            }
            Self::Length => {
                let lengths =
                    mode.is_level().then_some(None).into_iter().chain(options.lengths_for(mode).into_iter().map(Some));
                options.length = step(&Vec::from_iter(lengths), length, up);
            }
            Self::WholeWord => options.whole_word = !options.whole_word,
            Self::Limit => {
                let now = options.limit_for(mode);
                options.limit = None;
                let usual = options.limit_for(mode);
                // Where the mode has no limit, that comes below 1.
                let limits =
                    Vec::from_iter(usual.is_none().then_some(None).into_iter().chain((1..=HIGHEST_LIMIT).map(Some)));
                options.limit = step(&limits, now, up).filter(|&next| Some(next) != usual);
            }
            Self::Scoring => {
                let now = options.rules_for(mode).scoring;
                options.scoring = None;
                if options.rules_for(mode).scoring == now {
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
