//! The one decision about a sheet: which cells are the entries.

use super::heading::{MAX_ROWS, is_among, is_header, is_title, may_be_heading, names_in, names_words, stands_out};
use super::numbers::{above_totals, looks_like_totals, number, weight_columns};
use super::options::Column;
use super::report::{Cause, quoted};
use super::sheet::{CELL_END, Form, MAX_COLUMNS, Row, Rows, Sheet, is_figure};
use super::split::DELIMITERS;
use crate::words::text::{is_letter, is_word, normalize};

type Found<'a> = &'a mut dyn FnMut(&str, Option<f64>);

/// Hands each entry to `found` with its number, and returns what had to be guessed.
pub fn take(sheet: &Sheet, wanted: Option<&Column>, is_export: bool, found: Found) -> Result<Vec<String>, Cause> {
    let (mut rows, mut header, mut guesses) = (sheet.rows(), Row::default(), Vec::from_iter(sheet.guess.clone()));
    if wanted == Some(&Column::All) || sheet.form == Form::Array {
        take_all(rows, found);
        return Ok(guesses);
    }
    if sheet.form == Form::Text {
        (header, rows) = without_headings(rows, wanted, is_export, &mut guesses);
    }
    let is_table = rows.0.contains(CELL_END);
    if is_table
        && sheet.form == Form::Text
        && wanted.is_none()
        && header.is_lone()
        && let Some(is_sure) = runs_on(rows)
    {
        guesses.extend((!is_sure).then(|| "took every cell for a word".into()));
        take_all(rows, found);
        return Ok(guesses);
    }

    let named = |at: usize| match header.cell(at) {
        "" => format!("column {}", at + 1),
        name => format!("column {}, {}", at + 1, quoted(name)),
    };
    let column = match wanted {
        Some(wanted) => {
            let column = position(wanted, header).filter(|&at| rows.iter().any(|row| !row.cell(at).is_empty()));
            column.ok_or_else(|| Cause::NoColumn(quoted(sheet.rows().first().0)))?
        }
        None if is_table => choose(header, rows),
        None => 0,
    };
    let has_other_text = |row: Row| {
        row.cells().enumerate().any(|(at, cell)| at != column && cell.contains(is_letter) && number(cell).is_none())
    };
    if is_table && wanted.is_none() && rows.iter().any(has_other_text) {
        guesses.insert(0, format!("took the words of {}", named(column)));
    }
    let weights = if is_table { weight_columns(column, header, rows) } else { Vec::new() };
    guesses.extend((weights.len() > 1).then(|| format!("took the numbers of {}", named(weights[0]))));
    let mut unread = None;
    // A table that was pasted together repeats its header.
    for row in rows.iter().filter(|row| row.0 != header.0 || row.is_lone()) {
        let (entry, figure) =
            (if is_table { row.cell(column) } else { row.0 }, weights.first().map(|&at| row.cell(at)));
        let weight = figure.and_then(number);
        unread = unread.or(figure.filter(|figure| weight.is_none() && !figure.is_empty()));
        if !entry.is_empty() {
            found(entry, weight);
        }
    }
    guesses.extend(unread.map(|figure| format!("took no weight from numbers such as {}", quoted(figure))));
    Ok(guesses)
}

/// The header if there is one, and the rows between the titles and the totals.
fn without_headings<'a>(
    mut rows: Rows<'a>,
    wanted: Option<&Column>,
    is_export: bool,
    guesses: &mut Vec<String>,
) -> (Row<'a>, Rows<'a>) {
    let (mut header, mut left_out) = (Row::default(), Vec::new());
    while let Some((row, below)) = rows.split_first().filter(|_| left_out.len() < MAX_ROWS && header.0.is_empty()) {
        let is_named = matches!(wanted, Some(name @ Column::Headed(_)) if position(name, row).is_some());
        if !is_named && (matches!(wanted, Some(Column::Headed(_))) || is_title(row, below)) {
            left_out.push(row);
        } else if is_named || is_header(row, below, is_export) && (row.is_lone() || !first_row_runs_on(rows, below)) {
            header = row;
            left_out.extend((!is_named).then_some(row));
        } else {
            break;
        }
        rows = below;
    }
    guesses.extend(left_out.first().map(|first| match left_out.len() {
        1 => format!("left out the heading {}", quoted(first.0)),
        lines => format!("left out {lines} lines as a heading, from {}", quoted(first.0)),
    }));
    if header.0.is_empty() && may_be_heading(rows) {
        guesses.push(format!("took {} for a word, not a heading", quoted(rows.first().lead())));
    }
    let above = above_totals(rows);
    guesses.extend(rows.iter().rev().take(4).find(|&row| looks_like_totals(row)).map(|row| match above {
        Some(_) => format!("left out the totals {}", quoted(row.0)),
        None => format!("took {} for a word, not a total", quoted(row.0)),
    }));
    (header, above.unwrap_or(rows))
}

/// Among words that run on, one name makes a header only where it comes first.
fn first_row_runs_on(rows: Rows, below: Rows) -> bool {
    let first = rows.first().lead();
    runs_on(rows).is_some_and(|is_sure| {
        is_sure || !names_words(first) && names_in(rows.first()) < 2 && !stands_out(first, below)
    })
}

/// `Some` if the rows are words that run on from line to line, and then whether that is sure.
fn runs_on(rows: Rows) -> Option<bool> {
    let first = rows.first();
    if rows.split_first().is_none() {
        return Some(true);
    }
    let width = first.cells().count();
    let is_ragged = rows.iter().any(|row| row.cells().count() != width);
    let are_open = is_ragged && rows.iter().rev().skip(1).all(|row| row.0.ends_with(CELL_END));
    let is_long = first.filled().count() > if is_ragged { 2 } else { MAX_COLUMNS / 2 };
    let count = |test: fn(&str) -> bool| rows.count(test).iter().sum::<usize>();
    let is_wordy =
        || 4 * count(is_word) >= 3 * count(|cell| !cell.is_empty()) && count(is_figure) * 10 < 10 + count(is_word);
    ((are_open || is_long) && is_wordy()).then_some(are_open)
}

/// Words that run on may change their delimiter as they go.
fn take_all(rows: Rows, found: Found) {
    let cells = rows.0.split(|c| c == CELL_END || c == '\n' || DELIMITERS.contains(&c));
    cells.map(str::trim).filter(|cell| !cell.is_empty()).for_each(|cell| found(cell, None));
}

fn position(wanted: &Column, header: Row) -> Option<usize> {
    match wanted {
        Column::Headed(name) => header.cells().position(|cell| normalize(cell) == normalize(name)),
        Column::Number(number) => Some(number.get() - 1),
        Column::All => None,
    }
}

/// The column headed `word`, or else the first with a fair share of the words.
fn choose(header: Row, rows: Rows) -> usize {
    let words = rows.count(is_word);
    let most = words.into_iter().max().unwrap_or(0);
    let named = (0..MAX_COLUMNS).find(|&at| words[at] > 0 && is_among("word words wort mot palabra", header.cell(at)));
    named.or_else(|| words.iter().position(|&count| 4 * count >= most)).unwrap_or(0)
}
