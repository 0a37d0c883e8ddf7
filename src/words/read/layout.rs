//! The one decision about a sheet: which cells are the entries.

use super::heading::{MAX_ROWS, Top, names_words, says_word, stands_out};
use super::numbers::{Numbers, totals};
use super::options::Column;
use super::report::{Cause, quoted};
use super::sheet::{CELL_END, Form, Row, Rows, RunOn, Sheet, Survey};
use super::tidy::DELIMITERS;
use crate::words::text::normalize;

type Found<'a> = &'a mut dyn FnMut(&str, Option<f64>);

/// Hands each entry to `found` with its number, and returns what had to be guessed.
pub fn take(sheet: &Sheet, wanted: Option<&Column>, is_export: bool, found: Found) -> Result<Vec<String>, Cause> {
    let (rows, mut guesses) = (Rows(&sheet.text), sheet.guesses.clone());
    if wanted == Some(&Column::All) || wanted.is_none() && sheet.form == Form::Array {
        take_all(rows, found);
        return Ok(Vec::new());
    }
    let Top { left_out, header, mut body } = match (&sheet.form, wanted) {
        (Form::Table(names), _) => Top { left_out: Vec::new(), header: Row(names), body: rows },
        (_, Some(Column::Headed(name))) => below_heading(name, rows),
        _ => Top::of(rows, is_export),
    };
    match left_out[..] {
        [] => {}
        [row] => guesses.push(format!("left out the heading {}", quoted(row.0))),
        [row, ..] => guesses.push(format!("left out {} lines as a heading, from {}", left_out.len(), quoted(row.0))),
    }
    let is_text = sheet.form == Form::Unknown;
    if let Some((row, above)) = totals(body).filter(|_| is_text) {
        guesses.push(match above {
            Some(_) => format!("left out the totals, from {} on", quoted(row.0)),
            None => format!("took {} for a word, not a total", quoted(row.0)),
        });
        body = above.unwrap_or(body);
    }
    if is_text && header.0.is_empty() && may_be_heading(body) {
        guesses.push(format!("took {} for a word, not a heading", quoted(body.first().lead())));
    }

    // A plain list, which may be long, needs no survey.
    let survey = if body.0.contains(CELL_END) { Survey::of(body) } else { Survey::default() };
    let run_on = if is_text && wanted.is_none() && header.is_lone() { survey.run_on() } else { RunOn::No };
    if run_on != RunOn::No && !survey.columns.is_empty() {
        guesses.extend((run_on == RunOn::Probably).then(|| "took every cell for a word".into()));
        take_all(body, found);
        return Ok(guesses);
    }

    let column = match wanted {
        Some(wanted) => find(wanted, header, body, rows)?,
        None => choose(header, &survey),
    };
    let named = |at: usize| match header.cell(at) {
        "" => format!("column {}", at + 1),
        name => format!("column {}, {}", at + 1, quoted(name)),
    };
    let mut others = survey.columns.iter().enumerate().filter(|&(at, _)| at != column);
    if wanted.is_none() && others.any(|(_, other)| other.filled > other.figures) {
        guesses.insert(0, format!("took the words of {}", named(column)));
    }
    let weights = Numbers::weights(column, header, body, &survey);
    if let Some((numbers, true)) = weights {
        guesses.push(format!("took the numbers of {}", named(numbers.column)));
    }
    // A table that was pasted together, or printed in pages, repeats its header.
    let is_header_again = |row: &Row| row.0 == header.0 && is_text && !row.is_lone();
    for row in body.iter().filter(|row| !is_header_again(row)) {
        let entry = if survey.columns.is_empty() { row.0 } else { row.cell(column) };
        if !entry.is_empty() {
            found(entry, weights.and_then(|(numbers, _)| numbers.value(row)));
        }
    }
    Ok(guesses)
}

/// Words that run on may change their delimiter as they go.
fn take_all(rows: Rows, found: Found) {
    let cells = rows.0.split(|c| c == CELL_END || c == '\n' || DELIMITERS.contains(&c));
    cells.map(str::trim).filter(|cell| !cell.is_empty()).for_each(|cell| found(cell, None));
}

/// Whether the first entry has one sign of a heading, where two would have made it one.
fn may_be_heading(rows: Rows) -> bool {
    rows.split_first().is_some_and(|(first, below)| {
        let has_only_capital = || stands_out(&first.lead().replace(char::is_uppercase, "Aa"), below);
        names_words(first.lead()) || below.iter().nth(1).is_some() && has_only_capital()
    })
}

fn position(name: &str, header: Row) -> Option<usize> {
    header.cells().position(|cell| normalize(cell) == normalize(name))
}

/// The user has named the header, so only the rows above it are left out by a guess.
fn below_heading<'a>(name: &str, rows: Rows<'a>) -> Top<'a> {
    let (mut left_out, mut rest) = (Vec::new(), rows);
    while let Some((header, body)) = rest.split_first().filter(|_| left_out.len() < MAX_ROWS) {
        if position(name, header).is_some() {
            return Top { left_out, header, body };
        }
        left_out.push(header);
        rest = body;
    }
    Top { left_out, header: Row::default(), body: rows }
}

fn find(wanted: &Column, header: Row, body: Rows, rows: Rows) -> Result<usize, Cause> {
    let (column, wanted) = match wanted {
        Column::Headed(name) => (position(name, header), quoted(name)),
        Column::Number(number) => (Some(number.get() - 1), number.to_string()),
        Column::All => (None, String::new()),
    };
    let first_row = || quoted(if header.0.is_empty() { rows.first().0 } else { header.0 });
    let column = column.filter(|&at| body.iter().any(|row| !row.cell(at).is_empty()));
    column.ok_or_else(|| Cause::NoColumn { wanted, first_row: first_row() })
}

/// The column headed `word`; or one with a like name, if none before it has as many words; or else
/// the first with a fair share of the words.
fn choose(header: Row, survey: &Survey) -> usize {
    let words: Vec<usize> = survey.columns.iter().map(|column| column.words).collect();
    let most = words.iter().copied().max().unwrap_or(0);
    let first = |is_wanted: &dyn Fn(usize) -> bool| (0..words.len()).find(|&at| words[at] > 0 && is_wanted(at));
    first(&|at| says_word(header.cell(at)))
        .or_else(|| first(&|at| names_words(header.cell(at)) && words[..at].iter().all(|&before| before < words[at])))
        .or_else(|| first(&|at| 4 * words[at] >= most))
        .unwrap_or_else(|| survey.columns.iter().position(|column| column.filled > 0).unwrap_or(0))
}
