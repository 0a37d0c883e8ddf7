//! The alphabet laid out as a keyboard, showing what is known of each letter.

use std::collections::BTreeSet;

use ratatui::style::Style;
use weasel_words::wordle::{Letters, Mark};

use super::palette::{self, FAINT};
use super::sketch::Sketch;
use super::tiles::Tiler;

const ROWS: [&str; 3] = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
/// More letters than this beyond a-z are a script, which no keyboard could show.
const MOST_EXTRAS: usize = 40;

/// Each letter of the alphabet with its best mark, or `None` if it has not been tried.
pub type Keys = [(char, Option<Mark>)];

/// The keys of a game of Wordle.
pub fn known(letters: &Letters) -> Vec<(char, Option<Mark>)> {
    let tried = [&letters.in_secret_word_correct_spot, &letters.in_secret_word_somewhere, &letters.not_in_secret_word];
    let alphabet = BTreeSet::from_iter(tried.into_iter().chain([&letters.remaining_alphabet]).flatten());
    alphabet.into_iter().map(|&letter| (letter, letters.best_mark(letter))).collect()
}

/// A letter that is out of the word leaves a dot, so that the rest stand out in any colours.
pub fn draw(keys: &Keys, tiler: Tiler, gap: usize, most_rows: usize) -> Sketch {
    // Keys that touch would run into one slab.
    let fresh = if gap > 0 { palette::fresh_key(tiler.theme) } else { Style::new() };
    let key = |&(letter, mark): &(char, Option<Mark>)| match mark {
        None => Sketch::text(tiler.label(letter, None), fresh),
        Some(Mark::Absent) => Sketch::text(tiler.label('·', None), FAINT),
        Some(found) => Sketch::text(tiler.label(letter, mark), palette::tile(tiler.theme, found)),
    };
    let find = |wanted| keys.iter().find(|&&(letter, _)| letter == wanted);
    let mut rows: Vec<Vec<_>> = ROWS.iter().map(|row| row.chars().filter_map(find).collect()).collect();

    let mut extras: Vec<_> = keys.iter().filter(|(letter, _)| !letter.is_ascii()).collect();
    let room = (most_rows.saturating_sub(ROWS.len()) * ROWS[0].len()).min(MOST_EXTRAS) + ROWS[0].len() - ROWS[2].len();
    if extras.len() > room {
        extras.retain(|(_, mark)| mark.is_some());
        extras.sort_by_key(|&&(_, mark)| std::cmp::Reverse(mark));
        extras.truncate(room);
    }
    for extra in extras {
        match rows.last_mut() {
            Some(row) if row.len() < ROWS[0].len() => row.push(extra),
            _ => rows.push(vec![extra]),
        }
    }
    let rows = rows.into_iter().flat_map(|row| [Sketch::blank(gap), Sketch::row(row.into_iter().map(key), gap)]);
    Sketch::stack(rows.skip(1))
}
