//! Choosing the column of words among those of a file's tables, and reading it with its weights.

use std::num::NonZero;

use super::header::Body;
use super::{Origin, Profile, Table, cell, cells, is_full};
use crate::words::read::collect::{Collector, Doubts};
use crate::words::read::line::{self, Item, Line};
use crate::words::read::lines;
use crate::words::read::names::{NOT_WEIGHTS, WEIGHTS, WORDS};
use crate::words::read::options::Column;
use crate::words::read::report::{Refusal, Remark, quoted};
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

pub fn read(
    tables: &[Table],
    wanted: Option<&Column>,
    limit: usize,
    collector: Collector,
) -> Result<Vec<Remark>, Refusal> {
    if let ([table @ Table { origin: Origin::Delimited(_), .. }], Some(Column::All)) = (tables, wanted) {
        let every_cell = table.text.lines().flat_map(|row| lines::every_word(row, false));
        return collector.collect(every_cell.take(limit), Doubts::default());
    }
    let sheets: Vec<Sheet> = tables.iter().map(|table| Sheet::new(table, wanted, limit)).collect();
    let lists = choose(&sheets, wanted).map_err(|refusal| with_offers(refusal, &sheets))?;
    let doubts = Doubts {
        has_semicolons: tables.iter().any(|table| table.origin == Origin::Delimited(';')),
        numbers_are_weights: lists.iter().any(|list| list.weights().is_some()),
        ..Doubts::default()
    };
    let tells_of_header = !matches!(wanted, Some(Column::Headed(_)));
    collector.collect(lists.iter().flat_map(|list| list.lines(tells_of_header)).take(limit), doubts)
}

fn choose<'a>(sheets: &'a [Sheet<'a>], wanted: Option<&Column>) -> Result<Vec<List<'a>>, Refusal> {
    let every_list = || sheets.iter().flat_map(Sheet::lists);
    let Some(wanted) = wanted else {
        let list = the_only_one(every_list().collect())?;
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
    let named: Vec<List> = every_list().filter(|list| list.answers_to(wanted)).collect();
    let exactly_named = named.iter().copied().find(|list| wanted.is_named(&list.name()));
    let numbered = match (wanted, sheets) {
        (Column::Number(number), [only]) => only.lists().nth(number.get() - 1),
        (Column::Number(number), _) => sheets.iter().flat_map(Sheet::lists_of_words).nth(number.get() - 1),
        _ => None,
    };
    let is_json = |list: &List| !matches!(list.origin(), Origin::Delimited(_));
    let list = match exactly_named.filter(|list| numbered.is_none() || is_json(list)) {
        Some(list) => list,
        None if named.iter().any(is_json) => the_only_one(named)?,
        None => numbered.ok_or_else(|| Refusal::no_such_column(wanted))?,
    };
    Ok(vec![list])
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
        [only] if only.is_marked_as_the_words() && only.sheet.row_count() == 0 => Ok(only),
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
        (Ok(name @ Column::Headed(_)), _) | (Ok(name @ Column::Number(_)), [_, _, ..]) => name,
        _ => Column::Number(NonZero::<usize>::MIN.saturating_add(list.column)),
    };
    let headings = lists.clone().filter_map(by_first_cell);
    refusal.offering(lists.map(by_name_or_number)).offering([Column::All]).offering_headings(headings)
}

impl<'a> Sheet<'a> {
    fn new(table: &'a Table, wanted: Option<&Column>, limit: usize) -> Self {
        let body = Body::of(table, wanted);
        let rows = body.rows.lines().take(limit);
        let has_loose_lines = matches!(table.origin, Origin::Delimited(_)) && rows.clone().any(is_full);
        let sample = rows.clone().step_by(rows.count() / SAMPLED_ROWS + 1);
        let is_row = |row: &&str| (is_full(row) || !has_loose_lines) && !line::is_underline(cell(row, 0));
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

    /// Whether the name is its own, or some of the keys in its own.
    fn answers_to(self, wanted: &Column) -> bool {
        format!(".{}.", normalize(&self.name())).contains(&format!(".{}.", normalize(&wanted.to_string())))
    }

    /// The column headed `count` or the like, or else the nearest numbers that are not ranks, dates or row numbers.
    fn weights(self) -> Option<usize> {
        let Sheet { body, profiles } = self.sheet;
        let columns = (self.column + 1..profiles.len()).chain((0..self.column).rev());
        let mut columns = columns.filter(|&column| profiles[column].has_figures());
        let named = columns.clone().find(|&column| WEIGHTS.has(body.heading(column)));
        // Beside a date, a number is a puzzle's.
        if named.is_some() || profiles.iter().any(|profile| 2 * profile.dates > profile.filled) {
            return named;
        }
        columns.find(|&column| {
            let mut numbers = Numbers::default();
            body.rows.lines().for_each(|row| numbers.add(cell(row, column)));
            let are_ranks = column < self.column && numbers.always_rise();
            !NOT_WEIGHTS.has(body.heading(column)) && !numbers.count_the_rows() && !are_ranks
        })
    }

    fn lines(self, tells_of_header: bool) -> impl Iterator<Item = Line<'a>> + Clone {
        let body = &self.sheet.body;
        let weights = self.weights();
        let top = body.top.lines().filter(move |&row| !row.is_empty() && (tells_of_header || Some(row) != body.header));
        top.map(Line::Title).chain(body.rows.lines().map(move |row| self.line(row, weights)))
    }

    fn line(self, row: &'a str, weights: Option<usize>) -> Line<'a> {
        let word_cell = cell(row, self.column);
        if !is_full(row) && matches!(self.origin(), Origin::Delimited(_)) {
            // A title, or a line that was added in another form, unless it belongs to an earlier column of text.
            let belongs_elsewhere = self.column > 0 && !self.sheet.profiles[0].has_figures();
            if !belongs_elsewhere || row.starts_with(|c: char| c.is_ascii_digit()) {
                return line::read(row);
            }
        }
        match lines::cell(word_cell) {
            _ if Some(row) == self.sheet.body.header => Line::Title(row),
            Line::Entry(item) => {
                let number = weights.map(|column| line::without_comment(cell(row, column)).trim_end());
                Line::Entry(Item { line: row, number, ..item })
            }
            _ if line::is_underline(cell(row, 0)) => Line::Blank,
            _ if word_cell.is_empty() && row.contains(is_letter) => Line::Skipped(row, "has no word in that column"),
            _ if word_cell.is_empty() => Line::Blank,
            skipped => skipped,
        }
    }
}
