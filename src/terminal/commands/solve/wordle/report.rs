//! What the answers to the different questions share.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::puzzle::Puzzle;
use crate::terminal::commands::solve::SearchFlags;
use crate::terminal::flags::lists::Lists;
use crate::terminal::wording::{first_words, text_bar};
use crate::wordle::SecretsSource;

/// More words left than this are only counted.
const WORDS_SHOWN: usize = 24;

const BAR_WIDTH: usize = 40;

/// The further guesses that a strategy takes. Without a strategy, each key is null.
#[derive(Default, serde::Serialize)]
pub struct Figures {
    total: Option<usize>,
    worst: Option<usize>,
    expected: Option<f64>,
    distribution: Option<BTreeMap<usize, usize>>,
}

impl Figures {
    pub fn new(distribution: BTreeMap<usize, usize>, expected: f64) -> Self {
        Self {
            total: Some(distribution.iter().map(|(guesses, words)| guesses * words).sum()),
            worst: Some(distribution.keys().max().copied().unwrap_or(0)),
            expected: Some(expected),
            distribution: Some(distribution),
        }
    }

    pub fn print(&self, is_weighted: bool, out: &mut impl Write) -> io::Result<()> {
        let Self { total: Some(total), worst: Some(worst), expected: Some(expected), distribution: Some(wins) } = self
        else {
            return Ok(());
        };
        let by = if is_weighted { " by likelihood" } else { "" };
        writeln!(out, "Expected guesses from here: {expected:.3}{by} (at most {worst}; {total} over all words)")?;
        // One word or two can only go one way.
        if wins.values().sum::<usize>() <= 2 {
            return Ok(());
        }
        writeln!(out, "Words won, by guesses:")?;
        let tallest = wins.values().max().unwrap_or(&1);
        wins.iter().try_for_each(|(guesses, words)| {
            writeln!(out, "  {guesses:3} {} {words}", text_bar(*words, *tallest, BAR_WIDTH))
        })
    }
}

pub fn print_words_left(puzzle: &Puzzle, out: &mut impl Write) -> io::Result<()> {
    let lists = &puzzle.lists;
    writeln!(out, "Words left: {}", sample(&puzzle.position.candidates().collect::<Vec<_>>(), lists))?;
    let clues = puzzle.position.clues();
    let rules = puzzle.position.rules();
    if puzzle.source != SecretsSource::Familiar || clues.is_empty() {
        return Ok(());
    }
    // Beside someone else's puzzle, the last familiar word is often not the last word.
    let is_past = |word: &str| puzzle.past.as_ref().is_some_and(|past| past.contains(word));
    let mut others = lists.accepted.of_length(rules.length);
    others.retain(|word| clues.iter().all(|clue| clue.fits(word, rules.scoring)));
    others.retain(|word| !lists.secrets.contains(word) || is_past(word));
    if others.is_empty() {
        return Ok(());
    }
    writeln!(out, "Other words that fit, which --weighted counts too: {}", sample(&others, lists))
}

pub fn sample(words: &[&str], lists: &Lists) -> String {
    format!("{} ({})", words.len(), first_words(words.iter().copied(), WORDS_SHOWN, lists))
}

pub fn print_proven(proven: bool, was_interrupted: bool, flags: &SearchFlags, out: &mut impl Write) -> io::Result<()> {
    let answer = if proven {
        "yes"
    } else if was_interrupted {
        "no, this is the best found before Ctrl-C"
    } else if flags.exact {
        "no, there is too much to search"
    } else {
        "no, --exact searches on to a proof"
    };
    writeln!(out, "Proven: {answer}")
}
