//! The settings of each mode, as the menu shows and changes them.

use weasel_words::wordle::Scoring;

use crate::play::Details;
use crate::screen::settings::{Choice, Settings, WordleChoice};

/// As far as the arrow keys count. The flags go further.
const HIGHEST_LIMIT: usize = 99;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    HangmanLength,
    Misses,
    WordleLength(WordleChoice),
    Attempts(WordleChoice),
    Scoring(WordleChoice),
    Hard,
    Details,
}

impl Field {
    pub fn all_of(choice: Choice) -> Vec<Self> {
        let Choice::Wordle(mode) = choice else { return vec![Self::HangmanLength, Self::Misses, Self::Details] };
        let length =
            (!matches!(mode, WordleChoice::Daily | WordleChoice::Challenge)).then_some(Self::WordleLength(mode));
        length.into_iter().chain([Self::Attempts(mode), Self::Hard, Self::Scoring(mode), Self::Details]).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::HangmanLength | Self::WordleLength(_) => "Letters",
            Self::Misses => "Misses",
            Self::Attempts(_) => "Guesses",
            Self::Scoring(_) => "Scoring",
            Self::Hard => "Hard mode",
            Self::Details => "Details",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::HangmanLength => "The length of the word. Longer words are easier.",
            Self::WordleLength(_) => "The length of the word.",
            Self::Misses => "You lose on this many wrong letters.",
            Self::Attempts(_) => "How many guesses you get.",
            Self::Scoring(_) => "How repeated letters are marked. F1 shows the difference.",
            Self::Hard => "Right spots must stay, and revealed letters be reused.",
            Self::Details => "Shows the words that still fit, after each guess. A spoiler.",
        }
    }

    pub fn value(self, settings: &Settings) -> String {
        let rules = |mode| settings.wordle_setup(mode).rules();
        match self {
            Self::HangmanLength => settings.hangman_length().to_string(),
            Self::Misses => settings.hangman.misses.to_string(),
            Self::WordleLength(mode) => rules(mode).length.to_string(),
            Self::Attempts(mode) => rules(mode).attempts.map_or("no limit".to_owned(), |limit| limit.to_string()),
            Self::Scoring(mode) => {
                if rules(mode).scoring == Scoring::Simple { "simple" } else { "standard" }.to_owned()
            }
            Self::Hard => if settings.wordle.hard { "on" } else { "off" }.to_owned(),
            Self::Details => match settings.shared.details {
                Details::Off => "off".to_owned(),
                Details::FirstWords => "on".to_owned(),
                Details::AllWords => "all words".to_owned(),
            },
        }
    }

    /// Moves to the next value up or down.
    pub fn change(self, settings: &mut Settings, up: bool) {
        let limits: Vec<usize> = (1..=HIGHEST_LIMIT).collect();
        match self {
            Self::HangmanLength => {
                settings.hangman.length = Some(step(&settings.hangman.words.lengths(), settings.hangman_length(), up));
            }
            Self::Misses => settings.hangman.misses = step(&limits, settings.hangman.misses, up),
            Self::WordleLength(mode) => {
                settings.wordle.length = step(&settings.wordle_lengths(mode), settings.wordle_setup(mode).length, up);
            }
            Self::Attempts(mode) => {
                let now = settings.wordle_setup(mode).rules().attempts;
                settings.wordle.attempts = None;
                let usual = settings.wordle_setup(mode).rules().attempts;
                // Where the mode has no limit, that comes below 1.
                let next = match now {
                    None => up.then_some(1),
                    Some(1) if !up && usual.is_none() => None,
                    Some(now) => Some(step(&limits, now, up)),
                };
                // Back at this mode's usual value, the other modes keep theirs too.
                settings.wordle.attempts = next.filter(|_| next != usual);
            }
            Self::Scoring(mode) => {
                let now = settings.wordle_setup(mode).rules().scoring;
                settings.wordle.scoring = None;
                if settings.wordle_setup(mode).rules().scoring == now {
                    settings.wordle.scoring =
                        Some(if now == Scoring::Simple { Scoring::Standard } else { Scoring::Simple });
                }
            }
            Self::Hard => settings.wordle.hard = !settings.wordle.hard,
            Self::Details => {
                let levels = [Details::Off, Details::FirstWords, Details::AllWords];
                settings.shared.details = step(&levels, settings.shared.details, up);
            }
        }
    }
}

/// The neighbour of `now` among the sorted `values`, or `now` at either end.
fn step<T: Ord + Copy>(values: &[T], now: T, up: bool) -> T {
    let next = if up { values.iter().find(|&&value| value > now) } else { values.iter().rfind(|&&value| value < now) };
    next.copied().unwrap_or(now)
}
