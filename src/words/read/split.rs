//! Splitting text into rows and cells, in the way that most of its lines ask for.

use super::heading::{MAX_ROWS, names_words};
use super::report::quoted;
use super::sheet::{Form, Sheet, is_figure};
use crate::words::text::{is_letter, is_word};

pub const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// `is_table` says that the user or the file's name has called it one.
pub fn sheet(text: &str, is_table: bool) -> Sheet {
    let mut sheet = Sheet::default();
    // Most long lists are a sheet as they stand.
    if text.chars().all(|c| c == '\n' || is_letter(c)) {
        sheet.text = text.to_owned();
        return sheet;
    }
    let array = inside_array(text);
    sheet.form = if array.is_some() { Form::Array } else { Form::Text };
    let text = array.unwrap_or(text);
    let entries = || lines(text).map(str::trim).filter(|line| !line.is_empty());

    // Each line votes. `red kite` and `x-ray` abstain.
    let (mut lone, mut trimmed, mut delimited) = (0, 0, [0; DELIMITERS.len()]);
    for line in entries().skip(has_title_with_comma(text).into()) {
        let first_delimiter = || line.split('"').step_by(2).flat_map(str::chars).find(|c| DELIMITERS.contains(c));
        if is_word(unquote(line)) {
            lone += 1;
        } else if without_trimmings(line).is_some_and(|(word, _)| is_word(word)) {
            trimmed += 1;
        } else if line.contains(is_letter)
            && let Some(at) = first_delimiter().and_then(|first| DELIMITERS.iter().position(|&c| c == first))
        {
            delimited[at] += line.matches(DELIMITERS[at]).take(2).count();
        }
    }
    let (votes, delimiter) = delimited.into_iter().zip(DELIMITERS).max().unwrap_or_default();
    // A table's later columns may be mostly empty, so where it is surely a table, one row is enough.
    let has_header = || {
        entries()
            .take(MAX_ROWS)
            .any(|line| line.split_once(delimiter).is_some_and(|(first, _)| names_words(unquote(first))))
    };
    let is_table = votes >= trimmed.max(1) && (votes >= lone || delimiter == '\t' || is_table || has_header());
    let stated_count = entries().next().and_then(|line| line.parse::<usize>().ok());

    if stated_count.is_some_and(|stated| stated.abs_diff(entries().count()) <= 2 + stated / 2) && text.contains('/') {
        // In a hunspell dictionary, flags follow a slash, and an indented line is a comment.
        lines(text).for_each(|line| {
            sheet.push(line.split(['/', '\t']).next().and_then(|entry| entry.split(" po:").next()).map(str::trim))
        });
    } else if is_table {
        split_table(text, delimiter, &mut sheet);
    } else {
        let trim = |line| (trimmed > lone).then(|| without_trimmings(line)).flatten();
        let has_bullets =
            trimmed > lone && entries().rev().find_map(trim).is_some_and(|(_, numbers)| numbers.is_empty());
        for line in lines(text).map(unquote) {
            match trim(line) {
                Some((word, numbers)) => sheet.push([word].into_iter().chain(numbers.split_whitespace())),
                // A word without a bullet heads a section.
                None if has_bullets && is_word(line) => sheet.push([&*format!("{line}:")]),
                None => sheet.push([line]),
            }
        }
    }
    sheet
}

fn split_table(text: &str, delimiter: char, sheet: &mut Sheet) {
    let mut rows = String::with_capacity(text.len());
    let mut lines = lines(text).skip_while(|line| line.trim().is_empty()).peekable();
    sheet.push(lines.next_if(|_| has_title_with_comma(text)).map(str::trim));
    // The space keeps a blank line, which may set a title apart.
    rows.extend(lines.flat_map(|line| [line, if line.is_empty() { " \n" } else { "\n" }]));
    // An unclosed quote would swallow the rest of the file, so then quotes bind nothing.
    let quotes_pair_up = rows.matches('"').count().is_multiple_of(2);
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter as u8).quoting(quotes_pair_up);
    let (mut reader, mut row) = (builder.from_reader(rows.as_bytes()), csv::StringRecord::new());
    while reader.read_record(&mut row).expect("text that is split at ASCII stays UTF-8") {
        if let Some(cell) = row.iter().find(|cell| sheet.guess.is_none() && cell.contains('\n')) {
            sheet.guess = Some(format!("read the lines in quotes as one cell, {}", quoted(cell)));
        }
        sheet.push(row.iter().map(unquote));
    }
}

/// The lines without their comments. `c#` has none, nor has a quoted cell.
fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['\r'])).map(|line| {
        // A list pasted from a chat keeps its code fence, and Excel may note its delimiter.
        if line.starts_with("```") || line.starts_with("sep=") {
            return &line[..0];
        } else if !line.as_bytes().contains(&b'#') {
            return line;
        }
        let (mut is_quoted, mut is_after_space) = (false, true);
        let comment = line.find(|c: char| {
            is_quoted ^= c == '"';
            std::mem::replace(&mut is_after_space, c.is_whitespace()) && c == '#' && !is_quoted
        });
        &line[..comment.unwrap_or(line.len())]
    })
}

/// The text from its first line that says something, less a closing code fence.
pub fn content(text: &str) -> &str {
    let first = lines(text).find(|line| !line.trim().is_empty()).unwrap_or(text);
    text[first.as_ptr().addr() - text.as_ptr().addr()..].trim().trim_end_matches('`').trim_end()
}

/// Whether the first line is like `Spelling words, week 3`, and the next is not built the same way.
fn has_title_with_comma(text: &str) -> bool {
    let is_prose = |line: &str| line.contains(", ") && line.matches(DELIMITERS).count() == 1;
    let is_title = |line: &str| is_prose(line) && line.starts_with(char::is_uppercase) && line.matches(' ').count() > 1;
    let mut top = lines(text).map(str::trim).filter(|line| !line.is_empty());
    top.next().is_some_and(is_title) && top.next().is_some_and(|next| !is_prose(next))
}

/// What is between the brackets, if the text is one array as a program writes or prints it.
fn inside_array(text: &str) -> Option<&str> {
    let (before, inside) = content(text).trim_end_matches(';').strip_suffix(']')?.rsplit_once('[')?;
    (before.is_empty() || before.trim_end().ends_with('=') && !before.contains(['"', '\'', '\n'])).then_some(inside)
}

/// The entry of a line that has a bullet, a place in a numbered list, or numbers beside it, and those numbers.
fn without_trimmings(line: &str) -> Option<(&str, &str)> {
    let (before, rest) = line.split_at(line.find(is_letter)?);
    let after = rest.match_indices(' ').map(|(at, _)| &rest[at + 1..]).find(|after| is_figure(after));
    let after = after
        .filter(|after| !after.contains(|c| c == '\t' || c == ';' || is_letter(c) && !matches!(c, 'e' | 'E')))
        .unwrap_or_default();
    let place = before.trim().trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    let is_count = before.ends_with(' ') && place.is_empty();
    let is_marked = is_count || ["-", "*", "+", "•", "–", ".", ")", ":"].contains(&place);
    let numbers = if is_count && after.is_empty() { before } else { after };
    (is_marked || before.is_empty() && !after.is_empty())
        .then(|| (rest[..rest.len() - after.len()].trim_end_matches([' ', ':']), numbers))
}

fn unquote(cell: &str) -> &str {
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let inside = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or_else(|| inside('\'')).map_or(cell, str::trim)
}
