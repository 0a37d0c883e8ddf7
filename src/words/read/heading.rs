//! Telling a list's titles and its header from its words.

use super::sheet::{MAX_COLUMNS, Row, Rows, is_figure};
use crate::words::text::{is_letter, is_word, normalize};

/// Titles and a header are sought in this many rows.
pub const MAX_ROWS: usize = 10;
/// What people call a column of words, and the columns beside it.
const WORD_COLUMNS: &str = "word words wordlist term terms entry entries lemma name text answer answers secret solution \
    dictionary vocabulary wort wörter mot mots palabra palabras";
const OTHER_COLUMNS: &str = "count frequency freq rank length definition meaning note notes translation english \
    category difficulty pos id";

pub fn is_among(names: &str, cell: &str) -> bool {
    (cell.len() < 32).then(|| normalize(cell)).is_some_and(|cell| names.split(' ').any(|name| name == cell))
}

pub fn names_words(cell: &str) -> bool {
    is_among(WORD_COLUMNS, cell)
}

/// How many of the row's cells are usual names for columns.
pub fn names_in(row: Row) -> usize {
    row.cells().take(MAX_COLUMNS).filter(|cell| names_words(cell) || is_among(OTHER_COLUMNS, cell)).count()
}

/// Whether `word` has a capital, or is all capitals, where no entry is.
pub fn stands_out(word: &str, others: Rows) -> bool {
    let loudness = |word: &str| (word.chars().any(char::is_uppercase), word.chars().all(char::is_uppercase));
    loudness(word).0 && others.iter().map(Row::lead).all(|other| loudness(other) < loudness(word) || names_words(other))
}

/// Whether a blank line comes first, and no other.
fn is_set_apart(below: Rows) -> bool {
    below.0.starts_with('\n') && !below.0.trim_matches('\n').contains("\n\n")
}

pub fn is_title(row: Row, below: Rows) -> bool {
    let is_rule = |row: Row| row.0.len() > 2 && row.0.chars().all(|c| "-=*_~".contains(c));
    let is_over_header = |(next, rest): (Row, Rows)| names_words(next.lead()) && labels_figures(next, rest);
    let is_lone_title = || match is_word(row.lead()) {
        // A lone word could be an entry, so it takes two signs.
        true => (!below.first().is_lone() || is_set_apart(below)) && stands_out(row.lead(), below),
        false => row.filled().all(|cell| cell.contains(' ') || cell.ends_with([':', ']'])),
    };
    !row.0.contains(is_letter)
        || is_rule(below.first())
        || row.is_lone() && is_lone_title()
        || below.split_first().is_some_and(is_over_header)
}

pub fn is_header(row: Row, below: Rows, is_export: bool) -> bool {
    if row.is_lone() {
        // `word` is a word too, so it takes a second sign.
        let (name, next, words) = (row.lead(), below.first().lead(), || below.iter().map(Row::lead));
        let length = |word: &str| word.chars().count();
        let is_odd_length = || {
            words().nth(2).is_some() && length(name) != length(next) && words().all(|word| length(word) == length(next))
        };
        let is_out_of_order = || words().nth(4).is_some() && name > next && words().is_sorted();
        return names_words(name) && (is_export || stands_out(name, below) || is_odd_length() || is_out_of_order());
    }
    let cells = || row.cells().take(MAX_COLUMNS).enumerate().filter(|(_, cell)| !cell.is_empty());
    let is_named = names_in(row) > 0;
    let has_capitals = || cells().all(|(_, cell)| stands_out(cell, below));
    // `otter,english` is an entry if `english` comes again below it.
    let repeats = || cells().skip(1).all(|(at, cell)| below.iter().any(|other| other.cell(at) == cell));
    labels_figures(row, below) || !row.filled().any(is_figure) && (is_named || has_capitals()) && !repeats()
}

/// Whether the row has no figure, but a label over a column of figures.
fn labels_figures(row: Row, below: Rows) -> bool {
    let is_label = |cell: &str| cell.starts_with(is_letter) && !cell.eq_ignore_ascii_case("n/a");
    !row.is_lone()
        && !row.filled().any(is_figure)
        && row.cells().zip(below.figure_columns()).any(|(cell, is_figures)| is_figures && is_label(cell))
}

/// Whether the first entry has one sign of a heading, where two would have made it one.
pub fn may_be_heading(rows: Rows) -> bool {
    let first = rows.first().lead();
    let is_marked_out =
        |(_, below): (Row, Rows)| below.iter().nth(1).is_some() && (is_set_apart(below) || stands_out("Aa", below));
    names_words(first) && rows.0.trim() != first
        || first.contains(char::is_uppercase) && rows.split_first().is_some_and(is_marked_out)
}
