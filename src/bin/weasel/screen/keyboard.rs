//! The alphabet laid out as its language's keyboard, showing what is known of each letter.

use std::collections::BTreeSet;

use ratatui::style::Style;
use weasel_words::wordle::{Letters, Mark};

use super::palette::{self, BOLD, FAINT};
use super::sketch::Sketch;
use super::tiles::Tiler;

/// Letters that the layout lacks follow it, in rows of at least this many.
const ROW_LENGTH: usize = 10;
/// More rows than this are a script, which no keyboard could show.
const MOST_ROWS: usize = 8;

/// A letter with its best mark, or `None` if it has not been tried.
type Cap = (char, Option<Mark>);
pub type Keys = [Cap];

/// The keys of a game of Wordle.
pub fn known(letters: &Letters) -> Vec<Cap> {
    let tried = [&letters.in_secret_word_correct_spot, &letters.in_secret_word_somewhere, &letters.not_in_secret_word];
    let alphabet = BTreeSet::from_iter(tried.into_iter().chain([&letters.remaining_alphabet]).flatten());
    alphabet.into_iter().map(|&letter| (letter, letters.best_mark(letter))).collect()
}

/// A letter that is out of the word leaves a dot, so that the rest stand out in any colours.
///
/// Spaced keys ignore `most_rows`, so that a layout closes them up before it leaves any out.
pub fn draw(keys: &Keys, tiler: Tiler, gap: usize, most_rows: usize) -> Sketch {
    // Keys that touch would run into one slab.
    let fresh = if gap > 0 { palette::fresh_key(tiler.theme) } else { Style::new() };
    let key = |(letter, mark): Cap| match mark {
        None => Sketch::text(tiler.label(letter, None), fresh),
        Some(Mark::Absent) => Sketch::text(tiler.label('·', None), FAINT),
        Some(found) => Sketch::text(tiler.label(letter, mark), palette::tile(tiler.theme, found)),
    };
    let layout = tiler.language.keyboard_for(keys.iter().map(|&(letter, _)| letter));
    let (rows, left_out) = arrange(keys, layout, if gap > 0 { MOST_ROWS } else { most_rows.min(MOST_ROWS) });
    let mut rows: Vec<Vec<Sketch>> = rows.into_iter().map(|row| row.into_iter().map(key).collect()).collect();
    if let Some(last) = rows.last_mut().filter(|_| left_out > 0) {
        last.push(Sketch::text(format!("+{left_out}"), BOLD));
    }
    Sketch::stack(rows.into_iter().flat_map(|row| [Sketch::blank(gap), Sketch::row(row, gap)]).skip(1))
}

/// What stands for the keyboard where there is no room for one.
pub fn sign(keys: &Keys) -> Sketch {
    Sketch::text(format!("+{} keys", keys.iter().filter(|(_, mark)| *mark != Some(Mark::Absent)).count()), FAINT)
}

/// The rows, and how many letters that may be in the word found no room.
fn arrange(keys: &Keys, layout: &[&str], most_rows: usize) -> (Vec<Vec<Cap>>, usize) {
    let find = |wanted| keys.iter().copied().find(|&(letter, _)| letter == wanted);
    let mut rows: Vec<Vec<Cap>> = layout.iter().map(|row| row.chars().filter_map(find).collect()).collect();
    rows.retain(|row| !row.is_empty());
    let mut extras: Vec<Cap> =
        keys.iter().copied().filter(|key| !layout.iter().any(|row| row.contains(key.0))).collect();

    let length = rows.iter().map(Vec::len).fold(ROW_LENGTH, usize::max);
    let room = most_rows.max(1).saturating_sub(rows.len()) * length + rows.last().map_or(0, |last| length - last.len());
    let mut left_out = 0;
    if extras.len() > room {
        extras.retain(|&(_, mark)| mark != Some(Mark::Absent));
    }
    if extras.len() > room {
        // The count takes the place of two keys.
        extras.sort_by_key(|&(_, mark)| std::cmp::Reverse(mark));
        left_out = extras.split_off(room.saturating_sub(2)).len();
    }
    for extra in extras {
        match rows.last_mut() {
            Some(row) if row.len() < length => row.push(extra),
            _ => rows.push(vec![extra]),
        }
    }
    (rows, left_out)
}

#[cfg(test)]
mod tests {
    use weasel_words::words::Language;

    use super::*;

    #[test]
    fn every_letter_is_shown_or_counted() {
        let alphabets =
            [('a'..='z').chain('à'..='ö').collect(), Vec::from_iter('а'..='џ'), Vec::from_iter('一'..='侀')];
        for (alphabet, most_rows) in alphabets.iter().flat_map(|alphabet| (0..10).map(move |rows| (alphabet, rows))) {
            let keys = Vec::from_iter(alphabet.iter().map(|&letter| (letter, None)));
            let (rows, left_out) = arrange(&keys, Language::default().keyboard_for(alphabet.clone()), most_rows);
            assert_eq!(rows.concat().len() + left_out, keys.len());
            assert!((1..=most_rows.max(3)).contains(&rows.len()));
        }
    }
}
