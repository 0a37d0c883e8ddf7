//! Games that best play is sure to win: dealing one, and telling which lengths give one. See `docs/hangman-play.md`.

use std::collections::HashMap;

use super::host::Host;
use super::{Game, HostWords};
use crate::hangman::search::{self, WORK_PER_SECOND};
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
struct LevelSettings {
    host: Host,
    /// How many sixteenths of the words the host gets.
    sixteenths: usize,
    /// The misses allowed beyond those that best play needs.
    spare_misses: usize,
}

/// The host gets this many words if the list has them, since with fewer it could hardly cheat.
const MIN_SHARE: usize = 8;

/// The work that a deal may spend on proving how few misses are enough. The maximum is well under the budget of
/// quick advice, so that advice can find the same proof again.
const DEAL_BUDGET_PER_WORD: u64 = 10_000;
const MIN_DEAL_BUDGET: u64 = WORK_PER_SECOND / 32;
const MAX_DEAL_BUDGET: u64 = WORK_PER_SECOND / 4;

/// The work that [`fair_lengths`] may spend on all lengths together.
const FAIR_LENGTHS_BUDGET: u64 = WORK_PER_SECOND / 40;

impl Level {
    fn settings(self) -> LevelSettings {
        match self {
            Self::Easy => LevelSettings { host: Host::Greedy, sixteenths: 1, spare_misses: 2 },
            Self::Normal => LevelSettings { host: Host::Greedy, sixteenths: 4, spare_misses: 0 },
            Self::Hard => LevelSettings { host: Host::Perfect, sixteenths: 11, spare_misses: 0 },
        }
    }
}

impl Game {
    /// Deals a game against a host that cheats with a hidden, random share of the words. It allows more misses than
    /// a perfect host could force from all the words of that length, so [advice](Self::advise) is sure to win.
    /// Without a `length`, it draws one of the lengths that have the most words.
    ///
    /// ```
    /// use weasel_words::hangman::{Game, Level};
    /// use weasel_words::{Effort, Random, words::WordList};
    ///
    /// let mut game = Game::deal(&WordList::familiar(), Level::Hard, None, Random::from_seed(1))?;
    /// while !game.is_over() {
    ///     game.play(&game.advise(&Effort::quick()).letter().unwrap().to_string())?;
    /// }
    /// assert!(game.is_won());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the list has no word of that length.
    pub fn deal(words: &WordList, level: Level, length: Option<usize>, mut random: Random) -> Result<Self, NoWords> {
        let length = match length {
            Some(length) => length,
            // An empty list has no length to draw, and the next line reports that.
            None => random.choose(&common_lengths(words)).copied().unwrap_or(0),
        };
        words.require(length)?;
        let settings = level.settings();
        let all = words.of_length(length);

        let budget = (DEAL_BUDGET_PER_WORD * all.len() as u64).clamp(MIN_DEAL_BUDGET, MAX_DEAL_BUDGET);
        let most_forced = search::upper_bound(&all, &Meter::new(budget, &Monitor::default()));
        // The last miss allowed loses the game, so best play needs one more than the host can force.
        let misses = most_forced + 1 + settings.spare_misses;

        let share_size = (all.len() * settings.sixteenths / 16).max(MIN_SHARE);
        let share = draw_share(all, share_size, &mut random);
        Ok(Self::start(words, HostWords::HiddenShare, share, misses, settings.host, random))
    }
}

/// Draws `size` of the `words`, or all if there are fewer, and sorts them.
///
/// A cheating host heads for the commonest ending, so with an even draw most games would end in "-ing". Each ending
/// therefore has a quota, and the words over it are taken only when the others run out.
fn draw_share(mut words: Vec<&str>, size: usize, random: &mut Random) -> Vec<String> {
    const ENDING_LETTERS: usize = 3;
    const QUOTAS_IN_A_SHARE: usize = 30;
    let quota = size.div_ceil(QUOTAS_IN_A_SHARE);

    // Keeping every word shuffles them.
    let count = words.len();
    random.keep(&mut words, count);

    let mut within_quota = Vec::new();
    let mut over_quota = Vec::new();
    let mut counts_by_ending: HashMap<String, usize> = HashMap::new();
    for word in words {
        let ending = word.chars().rev().take(ENDING_LETTERS).collect();
        let with_this_ending = counts_by_ending.entry(ending).or_default();
        *with_this_ending += 1;
        if *with_this_ending <= quota {
            within_quota.push(word);
        } else {
            over_quota.push(word);
        }
    }
    let mut share: Vec<String> = within_quota.into_iter().chain(over_quota).take(size).map(String::from).collect();
    share.sort_unstable();
    share
}

/// The lengths that have at least two thirds as many words as the commonest length.
fn common_lengths(words: &WordList) -> Vec<usize> {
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
    let meter = Meter::new(FAIR_LENGTHS_BUDGET, &Monitor::default());
    let affordable_misses = misses.saturating_sub(1);
    let mut lengths = Vec::new();
    // Long words get the budget first, since they are the quickest to prove and the likeliest to be fair.
    for length in words.lengths().into_iter().rev() {
        if search::proves_win(&words.of_length(length), host.opponent(), affordable_misses, &meter) {
            lengths.push(length);
        }
    }
    lengths.reverse();
    lengths
}
