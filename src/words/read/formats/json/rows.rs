//! Writing the items of JSON as the rows of a table, with the keys of its objects as the header.

use std::borrow::Cow;

use super::value::Json;
use crate::words::read::findings::Findings;
use crate::words::read::names::is_same_name;
use crate::words::read::report::SkipReason;
use crate::words::read::sheet::{Format, MAX_COLUMNS, Sheet};

pub struct RowWriter<'a> {
    sheet: Sheet,
    /// A key for each column so far. The column that holds a map's own keys has an empty one.
    keys: Vec<Cow<'a, str>>,
    /// This key gets a column even if many others come before it.
    wanted_key: Option<&'a str>,
    row: Vec<Cow<'a, str>>,
}

impl<'a> RowWriter<'a> {
    pub fn new(wanted_key: Option<&'a str>) -> Self {
        Self { sheet: Sheet::new(Format::Json), keys: Vec::new(), wanted_key, row: Vec::new() }
    }

    /// Writes a row for each item of an array, or for each key of an object.
    pub fn write_children(&mut self, container: Json<'a>, findings: &mut Findings) {
        container.for_each_child(|key, value| self.write_row(key, value, findings));
    }

    /// Writes `key`, if there is one, and then the cells of `value`.
    pub fn write_row(&mut self, key: Option<Json<'a>>, value: Json<'a>, findings: &mut Findings) {
        self.row.clear();
        if let Some(key) = key {
            self.row.push(key.as_cell());
            if self.keys.is_empty() {
                self.keys.push("".into());
            }
        } else if matches!(value.text, "true" | "false") {
            findings.skip(SkipReason::NotAString, value.text);
        }
        if value.is_container() {
            value.for_each_child(|key, child| self.add_cell(key, child));
        } else {
            self.row.push(value.as_cell());
        }
        self.sheet.push_row(&self.row);
    }

    fn add_cell(&mut self, key: Option<Json<'a>>, value: Json<'a>) {
        let Some(key) = key else {
            if self.row.len() < MAX_COLUMNS {
                self.row.push(nested_cell(value));
            }
            return;
        };
        let Some(column) = self.column_of(key.as_cell()) else { return };
        if self.row.len() <= column {
            self.row.resize(column + 1, "".into());
        }
        self.row[column] = nested_cell(value);
    }

    fn column_of(&mut self, key: Cow<'a, str>) -> Option<usize> {
        if let Some(column) = self.keys.iter().position(|known| *known == key) {
            return Some(column);
        }
        let is_wanted =
            || self.keys.len() == MAX_COLUMNS && self.wanted_key.is_some_and(|wanted| is_same_name(&key, wanted));
        if self.keys.len() >= MAX_COLUMNS && !is_wanted() {
            return None;
        }
        self.keys.push(key);
        Some(self.keys.len() - 1)
    }

    pub fn finish(mut self, has_taken_wanted_column: bool) -> Sheet {
        self.sheet.has_taken_wanted_column = has_taken_wanted_column;
        self.sheet.set_header(&self.keys);
        self.sheet
    }
}

/// What is nested deeper than a row's cells is not read, but shows in the remarks as something that was left out.
fn nested_cell(value: Json<'_>) -> Cow<'_, str> {
    if value.is_array() {
        "[an array]".into()
    } else if value.is_object() {
        "{an object}".into()
    } else {
        value.as_cell()
    }
}
