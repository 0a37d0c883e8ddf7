//! Choosing the column of words among those of a file's tables, and reading it with its weights.

use std::num::NonZero;

use super::header::Body;
use super::{Origin, Profile, Table, cell, cells, has_several_cells};
use crate::words::read::collect::Collector;
use crate::words::read::decode::lines_of;
use crate::words::read::line::{self, Item, Line};
use crate::words::read::lines;
use crate::words::read::names::{NOT_WEIGHTS, WEIGHTS, WORDS};
use crate::words::read::options::Column;
use crate::words::read::report::{Refusal, quoted};
use crate::words::read::survey::Known;
use crate::words::read::weights::Numbers;
use crate::words::text::{is_letter, normalize};

/// A long table is judged by about so many rows, evenly spread.
const SAMPLED_ROWS: usize = 2000;

/// A table, with what its columns hold.
struct Sheet<'a> {
    body: Body<'a>,
    profiles: Vec<Profile>,
}

/// One column of one table.
#[derive(Clone, Copy)]
struct List<'a> {
    sheet: &'a Sheet<'a>,
    column: usize,
}

pub fn read(tables: &[Table], wanted: Option<&Column>, limit: usize, collector: &mut Collector) -> Result<(), Refusal> {
    if let ([table @ Table { origin: Origin::Delimited(_), .. }], Some(Column::All)) = (tables, wanted) {
        let every_cell = table.text.lines().flat_map(|row| lines::every_word(row, false));
        return collector.collect(every_cell.take(limit), Known::default());
    }
    let sheets: Vec<Sheet> = tables.iter().map(|table| Sheet::new(table, wanted, limit)).collect();
    if let [only] = &sheets[..]
        && only.body.rows.trim().is_empty()
    {
        return collector.collect(only.body.top.lines().map(Line::Title), Known::default());
    }
    let lists = choose(&sheets, wanted).map_err(|refusal| with_offers(refusal, &sheets))?;
    let known = Known {
        has_semicolons: tables.iter().any(|table| table.origin == Origin::Delimited(';')),
        numbers_are_weights: lists.iter().any(|list| list.weights().is_some()),
        ..Known::default()
    };
    let tells_of_header = !matches!(wanted, Some(Column::Headed(_)));
    collector.collect(lists.iter().flat_map(|list| list.lines(tells_of_header)).take(limit), known)
}

fn choose<'a>(sheets: &'a [Sheet<'a>], wanted: Option<&Column>) -> Result<Vec<List<'a>>, Refusal> {
    let Some(wanted) = wanted else {
        let list = the_only_one(sheets.iter().flat_map(Sheet::lists).collect())?;
        let body = &list.sheet.body;
        return match body.first_row.filter(|_| body.first_row_is_in_doubt) {
            Some(row) => Err(Refusal::new(format!("{} may be a header or an entry", quoted(row)))),
            None => Ok(vec![list]),
        };
    };
    if *wanted == Column::All {
        // The plain arrays, if there are any. Keys above other lists only name them.
        let lists = sheets.iter().flat_map(Sheet::lists_of_words).filter(|list| list.origin() != Origin::Keys);
        let (plain, headed): (Vec<List>, Vec<List>) = lists.partition(|list| list.heading().is_empty());
        return Ok(if plain.is_empty() { headed } else { plain });
    }
    Ok(vec![chosen_by(wanted, sheets)?])
}

/// In JSON a number may be a key, and a name may be any of the keys above a list. So names are tried first.
fn chosen_by<'a>(wanted: &Column, sheets: &'a [Sheet<'a>]) -> Result<List<'a>, Refusal> {
    let every_list = || sheets.iter().flat_map(Sheet::lists);
    if let Some(list) = every_list().find(|list| wanted.is_named(&list.name())) {
        return Ok(list);
    }
    let below_the_key: Vec<List> = every_list().filter(|list| list.is_below(wanted)).collect();
    if !below_the_key.is_empty() {
        return the_only_one(below_the_key);
    }
    let numbered = match (wanted, sheets) {
        (Column::Number(number), [only]) => only.lists().nth(number.get() - 1),
        (Column::Number(number), _) => sheets.iter().flat_map(Sheet::lists_of_words).nth(number.get() - 1),
        _ => None,
    };
    numbered.ok_or_else(|| Refusal::no_such_column(wanted))
}

/// The list that is headed `word`, or else the only one that has words.
fn the_only_one(lists: Vec<List<'_>>) -> Result<List<'_>, Refusal> {
    let marked: Vec<List> = lists.iter().copied().filter(|list| list.is_marked_as_the_words()).collect();
    let mut rivals =
        if marked.is_empty() { lists.into_iter().filter(|list| list.has_words()).collect() } else { marked };

    // Beside an array of words, a small object holds facts about it, as in `"meta": {"language": "en"}`.
    let mut arrays = rivals.iter().copied().filter(|list| list.origin() == Origin::Array);
    if let (Some(array), None) = (arrays.next(), arrays.next()) {
        let is_called_words = array.sheet.body.table.path.last().is_some_and(|key| WORDS.has(key));
        if is_called_words || rivals.iter().all(|list| list.profile().words <= array.profile().words) {
            rivals = vec![array];
        }
    }
    match rivals[..] {
        [only] if 4 * only.profile().words >= only.sheet.row_count().max(1) => Ok(only),
        [] | [_] => Err(Refusal::new("no column or list here is mostly words")),
        _ => Err(Refusal::new("several columns or lists here have words")),
    }
}

/// Offers each list of words. Where the first row may be a header, its cell also takes the words below it.
fn with_offers(refusal: Refusal, sheets: &[Sheet]) -> Refusal {
    let lists = sheets.iter().flat_map(Sheet::lists).filter(|list| list.has_words() || list.is_marked_as_the_words());
    let by_first_cell = |list: List| Some(Column::Headed(cell(list.sheet.body.first_row?, list.column).into()));
    let by_name_or_number = |list: List| match (list.name().parse(), sheets) {
        (Ok(name @ Column::Headed(_)), _) if !list.repeats_a_heading() => name,
        (Ok(name @ Column::Number(_)), [_, _, ..]) => name,
        _ => Column::Number(NonZero::<usize>::MIN.saturating_add(list.column)),
    };
    let headings = lists.clone().filter_map(by_first_cell);
    refusal.offering(lists.map(by_name_or_number)).offering([Column::All]).offering_headings(headings)
}

impl<'a> Sheet<'a> {
    fn new(table: &'a Table, wanted: Option<&Column>, limit: usize) -> Self {
        let body = Body::of(table, wanted);
        let rows = lines_of(body.rows).take(limit);
        let has_loose_lines = matches!(table.origin, Origin::Delimited(_)) && rows.clone().any(has_several_cells);
        let sample = rows.clone().step_by(rows.count() / SAMPLED_ROWS + 1);
        let is_row = |row: &&str| (has_several_cells(row) || !has_loose_lines) && !line::is_underline(cell(row, 0));
        let mut profiles = Profile::of_columns(sample.filter(is_row));
        let headed_columns = body.header.map_or(table.headings.len(), |header| cells(header).count());
        profiles.resize(profiles.len().max(headed_columns), Profile::default());
        Self { body, profiles }
    }

    fn lists(&'a self) -> impl Iterator<Item = List<'a>> + Clone {
        (0..self.profiles.len()).map(move |column| List { sheet: self, column })
    }

    fn lists_of_words(&'a self) -> impl Iterator<Item = List<'a>> {
        let has_heading_word = self.lists().any(|list| WORDS.has(list.heading()));
        self.lists().filter(move |list| if has_heading_word { WORDS.has(list.heading()) } else { list.has_words() })
    }

    /// In the sample.
    fn row_count(&self) -> usize {
        self.profiles.iter().map(|profile| profile.filled).max().unwrap_or_default()
    }
}

impl<'a> List<'a> {
    fn profile(self) -> Profile {
        self.sheet.profiles[self.column]
    }

    fn origin(self) -> Origin {
        self.sheet.body.table.origin
    }

    fn heading(self) -> &'a str {
        self.sheet.body.heading(self.column)
    }

    fn repeats_a_heading(self) -> bool {
        self.sheet.lists().take(self.column).any(|earlier| earlier.heading() == self.heading())
    }

    fn is_marked_as_the_words(self) -> bool {
        WORDS.has(self.heading()) || self.origin() == Origin::Anki(self.column)
    }

    /// Meanings come after their words, so a later column needs more words to be a rival than the first does.
    fn has_words(self) -> bool {
        let has_some = |profile: &Profile| profile.words > 0 && 10 * profile.words >= profile.filled;
        self.profile().is_mostly_words() || self.sheet.profiles.iter().position(has_some) == Some(self.column)
    }

    /// Its heading, after the keys that lead to its table: `verbs.past`.
    fn name(self) -> String {
        let table = self.sheet.body.table;
        let mut parts = table.path.clone();
        match self.heading() {
            "" if self.sheet.profiles.len() > 1 && !parts.is_empty() => parts.push((self.column + 1).to_string()),
            "" => {}
            heading => parts.push(heading.to_owned()),
        }
        parts.join(".")
    }

    /// Whether `wanted` is one key, or several, on the way to this list.
    fn is_below(self, wanted: &Column) -> bool {
        let dotted = |name: &str| format!(".{}.", normalize(name));
        !self.sheet.body.table.path.is_empty() && dotted(&self.name()).contains(&dotted(&wanted.to_string()))
    }

    /// The column headed `count` or the like, or else the nearest numbers that are not ranks, dates or row numbers.
    fn weights(self) -> Option<usize> {
        let Sheet { body, profiles } = self.sheet;
        let columns = (self.column + 1..profiles.len()).chain((0..self.column).rev());
        let mut columns =
            columns.filter(|&column| profiles[column].has_figures() && !NOT_WEIGHTS.is_in(body.heading(column)));
        let named = columns.clone().find(|&column| WEIGHTS.is_in(body.heading(column)));
        // Beside a date, a number is a puzzle's.
        if named.is_some() || profiles.iter().any(|profile| 2 * profile.dates > profile.filled) {
            return named;
        }
        columns.find(|&column| {
            let mut numbers = Numbers::default();
            lines_of(body.rows).for_each(|row| numbers.add(cell(row, column)));
            let are_ranks = column < self.column && numbers.always_rise();
            !numbers.count_the_rows() && !are_ranks
        })
    }

    fn lines(self, tells_of_header: bool) -> impl Iterator<Item = Line<'a>> + Clone {
        let body = &self.sheet.body;
        let weights = self.weights();
        let top = body.top.lines().filter(move |&row| !row.is_empty() && (tells_of_header || Some(row) != body.header));
        top.map(Line::Title).chain(lines_of(body.rows).map(move |row| self.line(row, weights)))
    }

    fn line(self, row: &'a str, weights: Option<usize>) -> Line<'a> {
        let word_cell = cell(row, self.column);
        if matches!(self.origin(), Origin::Delimited(_)) && !has_several_cells(row) {
            // A title, or a line that was added in another form, unless it belongs to an earlier column of text.
            let belongs_elsewhere = self.column > 0 && !self.sheet.profiles[0].has_figures();
            if !belongs_elsewhere || row.starts_with(|c: char| c.is_ascii_digit()) {
                return line::read(row);
            }
        }
        match lines::entry_in_cell(word_cell) {
            _ if Some(row) == self.sheet.body.header => Line::Title(row),
            Line::Entry(item) => {
                let number = weights.map(|column| line::without_comment(cell(row, column)).trim_ascii_end());
                Line::Entry(Item { line: row, number, ..item })
            }
            _ if line::is_underline(cell(row, 0)) => Line::Blank,
            _ if word_cell.is_empty() && row.contains(is_letter) => Line::Skipped(row, "has no word in that column"),
            _ if word_cell.is_empty() => Line::Blank,
            skipped => skipped,
        }
    }
}
