//! Telling a list's title and column header from its words.

use super::layout::{MAX_COLUMNS, cells, content, lines, offset_in};

const MAX_TITLE_LINES: usize = 5;
const SAMPLE_LINES: usize = 50;
/// What people call a column of words, and the columns beside it.
const WORD_COLUMNS: &str = "word words wordlist term terms entry entries lemma name text answer answers secret solution \
    dictionary vocabulary wort wörter mot mots palabra palabras";
const OTHER_COLUMNS: &str = "count frequency freq rank length definition meaning note notes translation english \
    category difficulty pos id";

/// The text below any title lines.
pub(super) fn skip_titles(mut text: &str) -> &str {
    for _ in 0..MAX_TITLE_LINES {
        let Some(line) = lines(text).next() else { break };
        let line_end = offset_in(text, line) + line.len();
        let below = text[line_end..].trim_start_matches(|c| c != '\n' && c != '\r');
        if !is_title(line, below) {
            break;
        }
        text = below;
    }
    text
}

fn is_title(line: &str, below: &str) -> bool {
    let sample: Vec<&str> = lines(below).take(SAMPLE_LINES).collect();
    let Some(&next) = sample.first() else { return false };
    let Some(first) = cells(line).next() else { return true };
    let is_phrase = |cell: &str| cell.contains(' ') || cell.ends_with(':');
    let is_lone = |line: &str| cells(line).count() == 1;
    if is_phrase(first) || is_rule(first) || is_rule(next) || line.starts_with("sep=") {
        // Where most lines are phrases, they are entries to report.
        return 2 * sample.iter().filter(|line| is_phrase(first_cell(line))).count() <= sample.len();
    }
    if !is_lone(line) {
        let is_over_header =
            names_a_column(next) && !has_number(line) && sample.get(1).is_some_and(|row| has_number(row));
        let is_over_one_line = sample.len() == 1 && cells(next).count() > cells(line).count();
        let differs_from_rest = is_over_one_line || sample.iter().all(|line| is_lone(line));
        return is_over_header && !has_number(next) || cells(line).any(is_phrase) && differs_from_rest;
    }
    // A lone word could be an entry, so it takes two signs: its capital, and a break below it.
    stands_out(first, &sample) && (is_set_apart(below) || !is_lone(next))
}

fn is_rule(line: &str) -> bool {
    line.len() > 2 && line.chars().all(|c| "-=*_~".contains(c))
}

/// Whether a blank line comes first, in a list that is not double-spaced.
fn is_set_apart(below: &str) -> bool {
    let line_break = if below.contains('\n') { '\n' } else { '\r' };
    let mut blanks = below.trim_end().split(line_break).skip(1).take(SAMPLE_LINES).map(|line| content(line).is_empty());
    blanks.next() == Some(true) && !blanks.skip_while(|&blank| blank).any(|blank| blank)
}

/// Whether `word` has a capital, or is all capitals, where no entry is. A header may be among the lines below.
fn stands_out(word: &str, below: &[&str]) -> bool {
    let loudness = |word: &str| (word.chars().any(char::is_uppercase), word.chars().all(char::is_uppercase));
    let entries = below.iter().filter(|line| !names_a_column(line));
    loudness(word) > entries.map(|line| loudness(first_cell(line))).max().unwrap_or_default()
}

fn has_number(line: &str) -> bool {
    cells(line).any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()))
}

fn first_cell(line: &str) -> &str {
    cells(line).next().unwrap_or_default()
}

pub(super) fn names_a_column(line: &str) -> bool {
    is_among(WORD_COLUMNS, first_cell(line))
}

fn is_among(names: &str, cell: &str) -> bool {
    let cell = cell.to_lowercase();
    names.split(' ').any(|name| name == cell)
}

/// Whether the first of these lines names the columns. `word` is a word too, so it needs a second sign.
pub(super) fn has_header(sample: &[&str], is_export: bool) -> bool {
    let [first, rest @ ..] = sample else { return false };
    if rest.is_empty() {
        return false;
    }
    if cells(first).count() > 1 {
        let repeats_below = || {
            cells(first)
                .take(MAX_COLUMNS)
                .skip(1)
                .all(|name| rest.iter().any(|row| cells(row).any(|cell| cell == name)))
        };
        let is_label = |cell: &str| cell.chars().all(|c| c.is_alphabetic() || " _".contains(c));
        let filled = || rest.iter().filter(|row| cells(row).count() > 1).take(3);
        let labels_numbers =
            cells(first).all(is_label) && filled().next().is_some() && filled().all(|row| has_number(row));
        let is_named =
            names_a_column(first) || cells(first).take(MAX_COLUMNS).skip(1).all(|cell| is_among(OTHER_COLUMNS, cell));
        let has_capitals = cells(first).take(MAX_COLUMNS).all(|cell| stands_out(cell, rest));
        return labels_numbers || !has_number(first) && !repeats_below() && (is_named || has_capitals);
    }
    let (name, words) = (first_cell(first), || rest.iter().map(|line| first_cell(line)));
    let length = |word: &str| word.chars().count();
    let is_odd_length =
        || words().all(|word| length(word) == length(first_cell(rest[0])) && length(word) != length(name));
    let is_out_of_order = || words().is_sorted() && name > first_cell(rest[0]);
    names_a_column(first)
        && (is_export
            || stands_out(name, rest)
            || rest.len() >= 3 && is_odd_length()
            || rest.len() >= 5 && is_out_of_order())
}
