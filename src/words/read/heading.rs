//! Telling a list's titles and its header from its words.

use super::sheet::{MAX_COLUMNS, Row, Rows, RunOn, Survey, is_figure};
use crate::words::text::{is_letter, is_word, normalize};

/// Titles and a header are sought in this many rows.
pub const MAX_ROWS: usize = 10;
const WORD_IN_MANY_LANGUAGES: &str =
    "word words wort wörter mot mots palabra palabras palavra parola слово λέξη kelime";
/// What else people call a column of words.
const WORD_NAMES: &str =
    "wordlist lemma term terms entry entries answer answers secret solution solutions vocabulary dictionary name text";
/// What they call the columns beside it.
const OTHER_NAMES: &str = "count frequency freq weight rank length definition meaning note notes translation english \
    category difficulty pos id clue hint";

fn is_among(names: &str, cell: &str) -> bool {
    (cell.len() < 32).then(|| normalize(cell)).is_some_and(|cell| names.split(' ').any(|name| name == cell))
}

pub fn says_word(cell: &str) -> bool {
    is_among(WORD_IN_MANY_LANGUAGES, cell)
}

pub fn names_words(cell: &str) -> bool {
    says_word(cell) || is_among(WORD_NAMES, cell)
}

pub fn is_name(cell: &str) -> bool {
    names_words(cell) || is_among(OTHER_NAMES, cell)
}

/// The top of a sheet, and the rows below it.
pub struct Top<'a> {
    /// The rows left out, the header among them.
    pub left_out: Vec<Row<'a>>,
    pub header: Row<'a>,
    pub body: Rows<'a>,
}

impl<'a> Top<'a> {
    pub fn of(rows: Rows<'a>, is_export: bool) -> Self {
        let mut top = Self { left_out: Vec::new(), header: Row::default(), body: rows };
        // The rows since the last heading, which are entries unless a header follows them.
        let (mut rest, mut pending) = (rows, Vec::<Row>::new());
        while let Some((row, below)) = rest.split_first().filter(|_| top.left_out.len() + pending.len() < MAX_ROWS) {
            let is_open = top.header.0.is_empty();
            let is_header = if row.is_lone() {
                is_open && pending.is_empty() && heads_a_list(row.lead(), below, is_export)
            } else if is_open && pending.iter().all(|row| row.is_lone() || !is_word(row.lead())) {
                heads_a_table(row, rest, below)
            } else {
                row.0 != top.header.0 && row.filled().any(is_name) && labels_figures(row, &Survey::of(rest))
            };
            pending.push(row);
            if is_header || pending.len() == 1 && (is_rule(row) || is_open && is_title(row, below)) {
                top.header = if is_header { row } else { top.header };
                top.left_out.append(&mut pending);
                top.body = below;
            }
            rest = below;
        }
        top
    }
}

fn is_rule(row: Row) -> bool {
    row.0.len() > 2 && row.filled().all(|cell| cell.chars().all(|c| "-=*_~:".contains(c)))
}

fn is_title(row: Row, below: Rows) -> bool {
    let is_phrase = |cell: &str| cell.contains(' ') || cell.ends_with([':', ']']);
    if !row.0.contains(char::is_alphabetic) || is_rule(below.first()) {
        true
    } else if !row.is_lone() {
        // `Things, week three`, over one line of words.
        below.split_first().is_none()
            && row.cells().count() == 2
            && row.filled().any(is_phrase)
            && below.first().filled().count() > 2
    } else if is_word(row.lead()) {
        // A lone word could be an entry, so it takes two signs.
        let is_set_apart = || below.0.starts_with('\n') && !below.0.trim_matches('\n').contains("\n\n");
        (!below.first().is_lone() || is_set_apart()) && stands_out(row.lead(), below)
    } else {
        row.filled().all(is_phrase)
    }
}

/// Whether `word` has a capital, or is all capitals, where no entry is.
pub fn stands_out(word: &str, others: Rows) -> bool {
    let loudness = |word: &str| (word.chars().any(char::is_uppercase), word.chars().all(char::is_uppercase));
    let is_quieter = |other| loudness(other) < loudness(word) || names_words(other);
    loudness(word).0 && others.iter().map(Row::lead).all(is_quieter)
}

/// `word` is a word too, so it takes a second sign.
fn heads_a_list(name: &str, below: Rows, is_export: bool) -> bool {
    let words = || below.iter().map(Row::lead);
    let (length, next) = (|word: &str| word.chars().count(), below.first().lead());
    let is_odd_length =
        || words().nth(2).is_some() && length(name) != length(next) && words().all(|word| length(word) == length(next));
    let is_out_of_order = || words().nth(4).is_some() && name > next && words().is_sorted();
    names_words(name) && (is_export || stands_out(name, below) || is_odd_length() || is_out_of_order())
}

fn heads_a_table(row: Row, with_below: Rows, below: Rows) -> bool {
    if row.filled().any(is_figure) {
        return false;
    }
    let (survey, cells) = (Survey::of(with_below), || row.cells().take(MAX_COLUMNS).enumerate());
    let has_capitals = || cells().all(|(_, cell)| cell.is_empty() || stands_out(cell, below));
    // `otter,english` is an entry if `english` comes again below it.
    let repeats = || cells().skip(1).all(|(at, cell)| below.iter().any(|other| other.cell(at) == cell));
    let is_named = || (cells().any(|(_, cell)| is_name(cell)) || has_capitals()) && !repeats();
    match survey.run_on() {
        RunOn::Surely => false,
        RunOn::Probably => names_words(row.lead()) || has_capitals(),
        RunOn::No => is_rule(below.first()) || labels_figures(row, &survey) || is_named(),
    }
}

/// Whether the row has no figure, but a label where its column has figures.
fn labels_figures(row: Row, survey: &Survey) -> bool {
    let is_label = |cell: &str| cell.starts_with(is_letter) && !["n/a", "na", "null"].contains(&&*normalize(cell));
    let mut cells = row.cells().zip(&survey.columns);
    !row.filled().any(is_figure) && cells.any(|(cell, column)| column.is_figures() && is_label(cell))
}
