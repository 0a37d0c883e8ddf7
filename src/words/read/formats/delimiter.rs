//! Deciding whether a list is a table, and which character is between its cells. Each line has a vote.

use super::Hints;
use super::glossary::{WeakMark, after_figures, first_words_differ};
use crate::words::read::cell::{is_bare_word, is_capitalised, is_figure, is_phrase, unquote};
use crate::words::read::headings::MAX_HEADING_ROWS;
use crate::words::read::names::names_words;
use crate::words::read::notes::has_note;
use crate::words::read::sample::{commonest, count, is_nearly_all};
use crate::words::text::{is_letter, is_word};

/// A tie goes to the last. The first three are the commas of Chinese, Japanese and Persian.
const DELIMITERS: [char; 7] = ['，', '、', '،', '|', '\t', ',', ';'];
/// Titles such as `Topic: animals` are sought in this many lines.
const TITLE_LINES: usize = 3;
/// A phrase with no delimiter is weak evidence against a table, since tables have titles and captions too. It takes
/// this many to cancel one vote for a delimiter, where one single word is enough.
const PHRASES_PER_VOTE: usize = 4;

/// What one line says about the layout.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Vote {
    /// `otter`
    SingleWord,
    /// `otter,river`
    Cells(char),
    /// `red kite, otter` or `brave bold, fearless`: either cells or a definition.
    CellsOrDefinition(char),
    /// `brave - bold, fearless` or `otter 120`
    WordAndNote,
    /// `red kite`
    Phrase,
    /// `x-ray`
    Abstention,
}

/// The delimiter of a table, if the sampled `lines` are one.
pub fn choose(lines: &[&str], hints: Hints) -> Option<char> {
    let lines = if has_title_with_comma(lines) { &lines[1..] } else { lines };
    let is_beyond_doubt = |delimiter| {
        is_machine_written(lines, delimiter)
            || is_saved_as_csv(lines, delimiter, hints)
            || is_one_line_list(lines, delimiter)
    };
    DELIMITERS.into_iter().rev().find(|&delimiter| is_beyond_doubt(delimiter)).or_else(|| hold_vote(lines, hints))
}

/// The delimiter with the most support, if that outweighs the lines that speak against a table.
fn hold_vote(lines: &[&str], hints: Hints) -> Option<char> {
    let votes: Vec<Vote> = lines.iter().enumerate().map(|(place, line)| vote(line, place)).collect();
    let delimiter = DELIMITERS.into_iter().max_by_key(|&delimiter| support(lines, &votes, delimiter))?;
    let votes_for = |wanted: Vote| count(&votes, |vote| vote == wanted);
    let support = support(lines, &votes, delimiter);
    if support == 0 || support < votes_for(Vote::WordAndNote) || WeakMark::of(lines).is_some() {
        return None;
    }

    let is_surely_a_table =
        delimiter == '\t' || hints.is_named_as_table() || hints.column.is_some() || has_header(lines, delimiter);
    let clear = votes_for(Vote::Cells(delimiter));
    let doubtful = votes_for(Vote::CellsOrDefinition(delimiter));
    let lines_open_with_phrases = doubtful > 3 * clear;
    if lines_open_with_phrases {
        // `brave bold, fearless` and `swims well, otter` look alike, so the list as a whole must decide.
        let rows = &lines[count_titles(lines, &votes)..];
        let some_lack_the_delimiter = !is_nearly_all(clear + doubtful, rows.len());
        let open_as_a_dictionary_does = rows.len() > 1 && first_words_differ(rows);
        if some_lack_the_delimiter || (open_as_a_dictionary_does && !is_surely_a_table) {
            return None;
        }
    }

    let outvotes_single_words = support >= votes_for(Vote::SingleWord);
    let outvotes_phrases = PHRASES_PER_VOTE * support >= votes_for(Vote::Phrase);
    // A table's later columns may be mostly empty, so where it is surely a table, one row is enough.
    (is_surely_a_table || (outvotes_single_words && outvotes_phrases)).then_some(delimiter)
}

/// How many lines a title takes: none, one, or two with its underline.
fn count_titles(lines: &[&str], votes: &[Vote]) -> usize {
    let is_a_row = matches!(votes[0], Vote::Cells(_) | Vote::CellsOrDefinition(_));
    if is_a_row || !is_capitalised(lines[0]) {
        return 0;
    }
    let is_underlined = votes.get(1) == Some(&Vote::Abstention);
    if is_underlined { 2 } else { 1 }
}

/// `place` counts the lines from 0.
fn vote(line: &str, place: usize) -> Vote {
    if is_bare_word(line) {
        return Vote::SingleWord;
    }
    if !line.contains(is_letter) {
        return Vote::Abstention;
    }
    let Some((at, delimiter)) = first_delimiter(line) else {
        let may_be_title = place < TITLE_LINES && is_capitalised(line);
        return if is_word_and_figures(line) || (has_note(line) && !may_be_title) {
            Vote::WordAndNote
        } else if is_phrase(line) {
            Vote::Phrase
        } else {
            Vote::Abstention
        };
    };
    let first_cell = &line[..at];
    // In `brave - bold, fearless`, the note opens before the comma, and so holds it.
    if delimiter != '\t' && has_note(after_figures(first_cell)) {
        return Vote::WordAndNote;
    }
    let reads_as_prose = line[at + delimiter.len_utf8()..].starts_with(' ') && !line.ends_with(delimiter);
    let opens_with_words = is_phrase(first_cell) && !first_cell.contains(|c: char| c.is_ascii_digit() || c == '"');
    if reads_as_prose && opens_with_words && !matches!(delimiter, '\t' | '|') {
        Vote::CellsOrDefinition(delimiter)
    } else {
        Vote::Cells(delimiter)
    }
}

/// The votes for `delimiter`. A line that has it more than once counts double.
fn support(lines: &[&str], votes: &[Vote], delimiter: char) -> usize {
    let mut support = 0;
    for (line, &vote) in lines.iter().zip(votes) {
        if vote == Vote::Cells(delimiter) || vote == Vote::CellsOrDefinition(delimiter) {
            support += line.matches(delimiter).take(2).count();
        }
    }
    support
}

/// A line's first delimiter outside quotes and numbers, and where it is. A tab goes before any other, and the
/// semicolon of `swims, dives;otter` before a comma of prose.
fn first_delimiter(line: &str) -> Option<(usize, char)> {
    if let Some(at) = line.find('\t') {
        return Some((at, '\t'));
    }
    let mut delimiters = delimiters_in(line).into_iter();
    let (at, first) = delimiters.next()?;
    let is_spaced = |at: usize| line[at + 1..].starts_with(' ');
    if first == ',' && is_spaced(at) {
        return delimiters.find(|&(at, later)| later == ';' && !is_spaced(at)).or(Some((at, first)));
    }
    Some((at, first))
}

fn delimiters_in(line: &str) -> Vec<(usize, char)> {
    let mut delimiters = Vec::new();
    let mut is_quoted = false;
    for (at, symbol) in line.char_indices() {
        if symbol == '"' {
            is_quoted = !is_quoted;
        }
        if !is_quoted && DELIMITERS.contains(&symbol) && !is_comma_in_figure(line, at) {
            delimiters.push((at, symbol));
        }
    }
    delimiters
}

/// What follows `delimiter`, if it is the line's first delimiter.
fn after_first(delimiter: char, line: &str) -> Option<&str> {
    let (at, first) = first_delimiter(line)?;
    (first == delimiter).then(|| &line[at + first.len_utf8()..])
}

/// Whether the character at `at` is the comma of `1,200` or of `June 19, 2021`.
fn is_comma_in_figure(line: &str, at: usize) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let after = line[at..].strip_prefix(',').map(str::trim_start);
    line[..at].ends_with(is_digit) && after.is_some_and(|after| after.starts_with(is_digit))
}

fn is_word_and_figures(line: &str) -> bool {
    let mut words = line.split_whitespace().filter(|token| !is_figure(token));
    words.next().is_some_and(is_word) && words.next().is_none()
}

/// Whether nearly all lines have equally many of `delimiter`, with no space after it, as a program writes a table.
fn is_machine_written(lines: &[&str], delimiter: char) -> bool {
    let is_unspaced =
        |line: &str| after_first(delimiter, line).is_some_and(|rest| rest.starts_with(|next| next != ' '));
    if !lines.iter().take(MAX_HEADING_ROWS).any(|line| is_unspaced(line)) {
        return false;
    }
    let usual = commonest(lines.iter().map(|line| line.matches(delimiter).count()));
    is_nearly_all(count(lines, |line| line.matches(delimiter).count() == usual && is_unspaced(line)), lines.len())
}

/// Whether the file is named as a table, and `delimiter` is the first in nearly all lines below any titles.
fn is_saved_as_csv(lines: &[&str], delimiter: char, hints: Hints) -> bool {
    let is_row = |line: &str| after_first(delimiter, line).is_some();
    let Some(titles) = lines.iter().take(TITLE_LINES + 1).position(|line| is_row(line)) else { return false };
    let rows = &lines[titles..];
    hints.is_named_as_table() && is_nearly_all(count(rows, is_row), rows.len())
}

/// Whether the list is one line with `delimiter` several times, even if it opens as `Words: otter` does.
fn is_one_line_list(lines: &[&str], delimiter: char) -> bool {
    let [line] = lines else { return false };
    after_first(delimiter, line).is_some_and(|rest| rest.contains(delimiter))
}

/// Whether one of the first lines opens with a heading such as `word`.
fn has_header(lines: &[&str], delimiter: char) -> bool {
    let first_cells = lines.iter().take(MAX_HEADING_ROWS).filter_map(|line| line.split_once(delimiter));
    first_cells.map(|(first, _)| unquote(first)).any(names_words)
}

/// Whether the first line is like `Spelling words, week 3`, and the next is not built the same way.
pub fn has_title_with_comma(lines: &[&str]) -> bool {
    let [first, next, ..] = lines else { return false };
    let has_one_comma = |line: &str| line.contains(", ") && line.matches(DELIMITERS).count() == 1;
    let is_sentence = first.starts_with(char::is_uppercase) && first.matches(' ').count() > 1;
    is_sentence && has_one_comma(first) && !has_one_comma(next)
}
