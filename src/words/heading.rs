//! Telling a list's title and column header from its words.

use super::layout::{MAX_COLUMNS, cells, content, lines};

const MAX_TITLE_LINES: usize = 5;
const SAMPLE_LINES: usize = 50;
const COLUMN_NAMES: [&str; 22] = [
    "word",
    "words",
    "wordlist",
    "term",
    "terms",
    "entry",
    "entries",
    "lemma",
    "name",
    "text",
    "answer",
    "answers",
    "secret",
    "solution",
    "dictionary",
    "vocabulary",
    "wort",
    "wörter",
    "mot",
    "mots",
    "palabra",
    "palabras",
];

/// The text below any title lines.
pub(super) fn skip_titles(mut text: &str) -> &str {
    for _ in 0..MAX_TITLE_LINES {
        let Some(line) = lines(text).next() else { break };
        let line_end = line.as_ptr().addr() - text.as_ptr().addr() + line.len();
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
        return is_over_header && !has_number(next)
            || cells(line).any(is_phrase) && sample.iter().all(|line| is_lone(line));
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

/// Whether `word` has a capital where the entries have none. A header may be among the lines below.
fn stands_out(word: &str, below: &[&str]) -> bool {
    let has_capital = |word: &str| word.chars().any(char::is_uppercase);
    has_capital(word) && !below.iter().any(|line| has_capital(first_cell(line)) && !names_a_column(line))
}

fn has_number(line: &str) -> bool {
    cells(line).any(|cell| cell.starts_with(|c: char| c.is_ascii_digit()))
}

fn first_cell(line: &str) -> &str {
    cells(line).next().unwrap_or_default()
}

pub(super) fn names_a_column(line: &str) -> bool {
    COLUMN_NAMES.contains(&first_cell(line).to_lowercase().as_str())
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
        let labels_numbers = cells(first).all(is_label) && rest.iter().take(3).all(|row| has_number(row));
        let has_capitals = cells(first).take(MAX_COLUMNS).all(|cell| stands_out(cell, rest));
        return labels_numbers || !has_number(first) && !repeats_below() && (names_a_column(first) || has_capitals);
    }
    let (name, words) = (first_cell(first), || rest.iter().map(|line| first_cell(line)));
    let length = |word: &str| word.chars().count();
    let is_odd_length =
        || words().all(|word| length(word) == length(first_cell(rest[0])) && length(word) != length(name));
    let is_out_of_order = || words().is_sorted() && name > first_cell(rest[0]);
    names_a_column(first)
        && (is_export || stands_out(name, rest) || rest.len() >= 5 && (is_odd_length() || is_out_of_order()))
}
