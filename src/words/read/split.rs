//! Splitting text into rows and cells, in the way that most of its lines ask for.

use std::collections::BTreeMap;

use super::heading::{MAX_ROWS, is_name};
use super::report::quoted;
use super::sheet::{CELL_END, Form, Sheet, is_figure, push_row};
use super::tidy::{DELIMITERS, tidy};
use crate::words::text::{is_letter, is_word};

/// What comes after a line's first word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Break {
    /// `otter heron vole`
    Spaces,
    /// `otter: a swimmer`, `otter - a swimmer` or `otter (noun)`
    Note,
    /// `otter 120`
    Numbers,
    /// `otter`
    Nothing,
    /// `otter,river`
    Delimiter(char),
    /// `otter/SM` in a hunspell dictionary, which opens with its count of words.
    Flags,
}

/// `is_table` says that the user or the file's name has called it one.
pub fn sheet(text: String, is_table: bool) -> Sheet {
    let (text, is_array) = tidy(text);
    let (split_at, is_marked) = style(&text, is_table || is_array);
    let delimiter = match split_at {
        Break::Delimiter(delimiter) => delimiter,
        Break::Spaces => ' ',
        _ => CELL_END,
    };
    let mut sheet = Sheet { form: if is_array { Form::Array } else { Form::Unknown }, ..Sheet::default() };
    sheet.text.reserve(text.len() + 1);
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter as u8).quoting(delimiter != ' ');
    let (mut rows, mut row) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    while rows.read_record(&mut row).expect("text that is split at ASCII stays UTF-8") {
        // The CSV reader passes over blank lines, but one may set a title apart.
        if row.position().is_some_and(|start| text.as_bytes().get(start.byte() as usize) == Some(&b'\n')) {
            sheet.text.push('\n');
        }
        if sheet.guesses.is_empty() && row.as_slice().as_bytes().contains(&b'\n') {
            let cell = row.iter().find(|cell| cell.contains('\n')).unwrap_or_default();
            sheet.guesses.push(format!("read the lines in quotes as one cell, {}", quoted(cell)));
        }
        // Spaces may come in runs, and a Markdown table opens with its delimiter.
        let opens_with_bar = delimiter == '|' && row.get(0).is_some_and(|cell| cell.trim().is_empty());
        let mut cells =
            row.iter().skip(opens_with_bar.into()).map(unquote).filter(|cell| delimiter != ' ' || !cell.is_empty());
        let first = cells.next().unwrap_or_default();
        match is_marked.then(|| without_marker(first)) {
            _ if split_at == Break::Flags && row[0].starts_with('\t') => {}
            // Among marked lines, this one heads a section.
            Some(None) if row.len() == 1 && is_word(first) => push_row(&mut sheet.text, [&*format!("{first}:")]),
            marker => {
                let (count, entry) = marker.flatten().unwrap_or((None, first));
                let (word, tail) = word_and_tail(entry, split_at);
                let tail = tail.split(|c| c == ' ' && split_at == Break::Numbers).filter(|cell| !cell.is_empty());
                push_row(&mut sheet.text, count.into_iter().chain([word]).chain(tail).chain(cells));
            }
        }
    }
    if delimiter == ' ' {
        sheet.guesses.push("split the lines at spaces".into());
    }
    sheet
}

/// Each line votes for its break, and on whether lines have markers. A phrase of two words abstains.
fn style(text: &str, is_table: bool) -> (Break, bool) {
    let (mut votes, mut lone_words, mut marked, mut unmarked) = (BTreeMap::<Break, usize>::new(), 0, 0, 0);
    let lines = || text.split('\n').map(unquote).filter(|line| !line.is_empty());
    let stated_count = lines().next().and_then(|line| line.parse::<usize>().ok());
    if stated_count.is_some_and(|stated| stated.abs_diff(lines().count()) <= 2 + stated / 2) && text.contains('/') {
        return (Break::Flags, false);
    }
    for line in lines() {
        let entry = without_marker(line).map(|(_, entry)| entry);
        let vote = break_of(entry.unwrap_or(line));
        match vote {
            Some(Break::Nothing) => lone_words += 1,
            Some(other) => *votes.entry(other).or_default() += 1,
            None => continue,
        }
        *if entry.is_some() { &mut marked } else { &mut unmarked } += 1;
    }
    let has_header = |delimiter| {
        let mut rows = lines().take(MAX_ROWS).filter_map(|line| line.split_once(delimiter));
        rows.any(|(first, _)| is_name(unquote(first)))
    };
    // A table's later columns may be mostly empty, so where it is surely a table, one row is enough.
    let is_enough = |&(kind, count): &(Break, usize)| match kind {
        Break::Delimiter(delimiter) => count >= lone_words || delimiter == '\t' || is_table || has_header(delimiter),
        _ => count > lone_words,
    };
    let winner = match votes.into_iter().filter(is_enough).max_by_key(|&(_, count)| count) {
        // `Animals: otter, heron` is a line of words with a label.
        Some((Break::Note, 1)) => Break::Delimiter(','),
        winner => winner.map_or(Break::Nothing, |(kind, _)| kind),
    };
    (winner, marked > unmarked)
}

fn break_of(line: &str) -> Option<Break> {
    if is_word(line) {
        return Some(Break::Nothing);
    }
    let delimiter = || line.split('"').step_by(2).flat_map(str::chars).find(|c| DELIMITERS.contains(c));
    let spaces = || line.split_whitespace().nth(2).map(|_| Break::Spaces);
    line.contains(is_letter)
        .then(|| tail_of(line).map(|(.., kind)| kind).or(delimiter().map(Break::Delimiter)).or_else(spaces))?
}

/// The text after a bullet or a number. A number without punctuation, as in `120 otter`, may be a count.
fn without_marker(line: &str) -> Option<(Option<&str>, &str)> {
    let is_mark = |c| {
        matches!(c, '0'..='9' | ' ' | '.' | ':' | '(' | ')' | '-' | '*' | '+' | '–' | '—' | '•' | '·' | '◦' | '▪' | '●')
    };
    let entry = line.trim_start_matches(is_mark);
    let marker = &line[..line.len() - entry.len()];
    let count = marker
        .strip_suffix(' ')
        .map(str::trim_end)
        .filter(|count| count.parse::<f64>().is_ok() && !count.ends_with('.'));
    // `4x4` and `1,otter` have no marker, nor has `(otter)`.
    let is_marker = marker.ends_with(|c: char| !c.is_ascii_digit() && c != '(') && !entry.is_empty();
    is_marker.then(|| (count, unquote(entry.trim_start_matches("[ ]").trim_start_matches("[x]").trim_end_matches('*'))))
}

fn word_and_tail(entry: &str, split_at: Break) -> (&str, &str) {
    match split_at {
        // `otter/SM`, `otter po:noun` and `otter\t1` are all `otter`.
        Break::Flags => {
            let word = entry.split(['/', '\t']).next().unwrap_or_default();
            (word.split_once(' ').filter(|(_, fields)| fields.contains(':')).map_or(word, |(word, _)| word), "")
        }
        Break::Note | Break::Numbers => match tail_of(entry) {
            Some((word, tail, kind)) if kind == split_at || split_at == Break::Note => (word, tail),
            _ => (entry, ""),
        },
        _ => (entry, ""),
    }
}

/// A word, the numbers or the note after it, and which of the two that is.
fn tail_of(line: &str) -> Option<(&str, &str, Break)> {
    let (word, rest) = line.split_at(line.find(|c| !is_letter(c))?);
    // Markdown's emphasis, whose opening went with the bullet.
    let rest = rest.trim_start_matches('*');
    let spaced = rest.trim_start_matches(' ');
    let dashed = || {
        spaced
            .strip_prefix(['-', '–', '—', '(', '['])
            .filter(|_| spaced != rest && !(spaced.starts_with('-') && is_figure(spaced)))
    };
    let note =
        spaced.strip_prefix([':', '=', '/']).or_else(dashed).map(|note| note.trim().trim_end_matches([')', ']']));
    let tail = note.or((spaced != rest).then_some(spaced)).filter(|tail| !word.is_empty() && !tail.is_empty())?;
    let is_numbers =
        is_figure(tail) && !tail.contains(|c| is_letter(c) && c != 'e' && c != 'E' || c == ';' || c == '\t');
    if is_numbers { Some((word, tail, Break::Numbers)) } else { note.map(|_| (word, tail, Break::Note)) }
}

fn unquote(cell: &str) -> &str {
    if let [first, .., last] = cell.as_bytes()
        && first.is_ascii_alphanumeric()
        && last.is_ascii_alphanumeric()
    {
        return cell;
    }
    let cell = cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\x1a'));
    let pairs = [("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’"), ("`", "`"), ("**", "**")];
    let inside = pairs.iter().find_map(|(open, close)| {
        cell.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(close))
    });
    inside.map_or(cell, str::trim)
}
