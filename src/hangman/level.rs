//! Games that best play is sure to win: dealing one, and telling which lengths give one. See `docs/hangman-play.md`.

use std::collections::HashMap;

use super::game::{Game, Source};
use super::host::Host;
use super::search::{SECOND, ceiling, proves_win};
use crate::search::Meter;
use crate::words::{NoWords, WordList};
use crate::{Monitor, Random};

/// How hard a [dealt](Game::deal) game is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// The host has few words to cheat with, and there are misses to spare.
    Easy,
    /// The host has more words, and there is no miss to spare.
    Normal,
    /// The host has most of the words, and looks ahead.
    Hard,
}

/// What makes a level. Seeded games depend on these numbers.
struct Terms {
    host: Host,
    /// How many sixteenths of the words the host gets.
    sixteenths: usize,
    /// The misses allowed beyond those that best play needs.
    spare_misses: usize,
}

/// The host gets this many words if the list has them, since with fewer it could hardly cheat.
const MIN_SHARE: usize = 8;

/// What a deal may spend on proving how few misses are enough. The most is well under what quick advice gets, so
/// that advice can find the proof again.
const DEAL_BUDGET_PER_WORD: u64 = 10_000;
const MIN_DEAL_BUDGET: u64 = SECOND / 32;
const MAX_DEAL_BUDGET: u64 = SECOND / 4;

/// What [`fair_lengths`] may spend.
const GUIDANCE_BUDGET: u64 = SECOND / 40;

impl Level {
    fn terms(self) -> Terms {
        match self {
            Self::Easy => Terms { host: Host::Greedy, sixteenths: 1, spare_misses: 2 },
            Self::Normal => Terms { host: Host::Greedy, sixteenths: 4, spare_misses: 0 },
            Self::Hard => Terms { host: Host::Perfect, sixteenths: 11, spare_misses: 0 },
        }
    }
}

impl Game {
    /// Deals a game against a host that cheats with a hidden, random share of the words. It allows more misses than
    /// a perfect host could force from all the words of that length, so [advice](Self::advise) is sure to win.
    /// Without a `length`, it draws one of those that the list is rich in.
    ///
    /// ```
    /// use weasel_words::hangman::{Game, Level};
    /// use weasel_words::{Effort, Random, words::WordList};
    ///
    /// let mut game = Game::deal(&WordList::familiar(), Level::Hard, None, Random::from_seed(1))?;
    /// while !game.is_over() {
    ///     game.guess(&game.advise(&Effort::quick()).letter().unwrap().to_string())?;
    /// }
    /// assert!(game.is_won());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the list has no word of that length.
    pub fn deal(words: &WordList, level: Level, length: Option<usize>, mut random: Random) -> Result<Self, NoWords> {
        let length = length.or_else(|| random.choose(&rich_lengths(words)).copied()).unwrap_or_default();
        words.require(length)?;
        let Terms { host, sixteenths, spare_misses } = level.terms();
        let all = words.of_length(length);
        let budget = (DEAL_BUDGET_PER_WORD * all.len() as u64).clamp(MIN_DEAL_BUDGET, MAX_DEAL_BUDGET);
        let misses = ceiling(&all, &Meter::new(budget, &Monitor::default())) + 1 + spare_misses;
        let share = draw_share(all, sixteenths, &mut random);
        Ok(Self::start(words, Source::Share, share, misses, host, random))
    }
}

/// So many `sixteenths` of `words`, sorted. A cheating host heads for the commonest ending, so that most games would end
/// in "-ing" if the words beyond each ending's quota were not drawn last.
fn draw_share(mut words: Vec<&str>, sixteenths: usize, random: &mut Random) -> Vec<String> {
    const ENDING_LETTERS: usize = 3;
    const QUOTA_ONE_IN: usize = 30;
    let (count, size) = (words.len(), (words.len() * sixteenths / 16).max(MIN_SHARE));
    random.keep(&mut words, count);
    let mut drawn = HashMap::new();
    let (within, beyond): (Vec<&str>, Vec<&str>) = words.into_iter().partition(|word| {
        let ending: String = word.chars().rev().take(ENDING_LETTERS).collect();
        *drawn.entry(ending).and_modify(|drawn| *drawn += 1).or_insert(1) <= size.div_ceil(QUOTA_ONE_IN)
    });
    let mut share: Vec<String> = within.into_iter().chain(beyond).take(size).map(String::from).collect();
    share.sort_unstable();
    share
}

/// The lengths with at least two thirds as many words as the richest.
fn rich_lengths(words: &WordList) -> Vec<usize> {
    let counts: Vec<_> = words.lengths().into_iter().map(|length| (length, words.of_length(length).len())).collect();
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
    counts.into_iter().filter(|&(_, count)| 3 * count >= 2 * most).map(|(length, _)| length).collect()
}

/// The lengths at which best play is sure to beat `host` before miss number `misses`, shortest first.
/// A length that takes more than a moment to prove is left out.
///
/// ```
/// use weasel_words::hangman::{Host, fair_lengths};
/// use weasel_words::words::WordList;
///
/// let words: WordList = ["bat", "cat", "hat", "east", "eats"].into_iter().collect();
/// assert_eq!(fair_lengths(&words, Host::Greedy, 2), [4]);
/// assert_eq!(fair_lengths(&words, Host::Greedy, 3), [3, 4]);
/// ```
pub fn fair_lengths(words: &WordList, host: Host, misses: usize) -> Vec<usize> {
    let meter = Meter::new(GUIDANCE_BUDGET, &Monitor::default());
    let is_fair = |&length: &usize| proves_win(&words.of_length(length), host.opponent(), misses.max(1) - 1, &meter);
    // Long words are the quickest to prove, and the likeliest to be fair.
    let mut lengths: Vec<usize> = words.lengths().into_iter().rev().filter(is_fair).collect();
    lengths.reverse();
    lengths
}
