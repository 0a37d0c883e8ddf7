//! JSON and JSON Lines as a table. Each item of the list is a row, and the keys of its objects are the columns.

mod rows;
mod search;
mod value;
mod wanted;

use rows::RowWriter;
use serde_json::value::RawValue;
use value::{Json, Member};

use crate::words::read::findings::Findings;
use crate::words::read::names::SURELY_WORDS;
use crate::words::read::options::Column;
use crate::words::read::report::{Cause, quoted};
use crate::words::read::sample::count_different;
use crate::words::read::sheet::Sheet;

/// Words are sought no deeper than this. Each level costs a pass over the text.
const MAX_DEPTH: usize = 8;
/// The shape of a list's items is judged by this many of them.
const ITEMS_COMPARED: usize = 32;

/// Valid JSON: one value, or several in a row, as in JSON Lines.
pub struct Document<'a> {
    text: &'a str,
    first: Json<'a>,
    has_several_values: bool,
}

/// Returns `None` unless the text opens as JSON does. `[Animals]` is a title.
pub fn parse(text: &str) -> Option<serde_json::Result<Document<'_>>> {
    let inside = text.strip_prefix(['[', '{'])?.trim_start();
    let is_surely_meant = inside.is_empty() || inside.starts_with(['"', '[', '{', ']']);
    let mut values = values_of(text);
    let document = values.next()?.and_then(|first| {
        let later_values = values.try_fold(0, |count, value| value.map(|_| count + 1))?;
        Ok(Document { text, first, has_several_values: later_values > 0 })
    });
    (is_surely_meant || document.is_ok()).then_some(document)
}

fn values_of(text: &str) -> impl Iterator<Item = serde_json::Result<Json<'_>>> {
    serde_json::Deserializer::from_str(text).into_iter::<&RawValue>().map(|value| value.map(Json::from))
}

impl<'a> Document<'a> {
    fn for_each_value(&self, mut visit: impl FnMut(Json<'a>)) {
        if self.has_several_values {
            values_of(self.text).flatten().for_each(visit);
        } else {
            visit(self.first);
        }
    }

    fn first_values(&self) -> Vec<Json<'a>> {
        values_of(self.text).flatten().take(ITEMS_COMPARED).collect()
    }
}

pub fn split(document: &Document, wanted: Option<&Column>, findings: &mut Findings) -> Result<Sheet, Cause> {
    let wanted_key = match wanted {
        Some(Column::Headed(name)) => Some(name.clone()),
        // Words are often kept by their length, under keys such as `"5"`.
        Some(Column::Number(number)) => Some(number.to_string()),
        _ => None,
    };
    let mut rows = RowWriter::new(wanted_key.as_deref());

    // The user's column may name whole lists. If it names none, it is left to choose among the keys of the items.
    let mut has_taken_wanted_column = false;
    if let Some(key) = &wanted_key {
        document.for_each_value(|value| {
            has_taken_wanted_column |= wanted::write_under_key(value, key, &mut rows, findings, 0);
        });
    } else if wanted == Some(&Column::All) {
        document.for_each_value(|value| {
            has_taken_wanted_column |= wanted::write_every_array(value, &mut rows, findings, 0);
        });
    }
    if has_taken_wanted_column {
        return Ok(rows.finish(true));
    }

    if document.has_several_values {
        write_json_lines(document, &mut rows, findings);
        return Ok(rows.finish(false));
    }
    let found = search::find_lists(document.first, wanted, findings)?;
    for list in found.lists {
        match key_of_groups(list) {
            Some(key) if wanted.is_none() => {
                findings.add_overridable_guess(format!("took every array under {}", quoted(&key)));
                wanted::write_under_key(list, &key, &mut rows, findings, 0);
            }
            _ => write_list(list, &mut rows, findings),
        }
    }
    Ok(rows.finish(found.has_taken_wanted_column))
}

fn write_json_lines<'a>(document: &Document<'a>, rows: &mut RowWriter<'a>, findings: &mut Findings) {
    if are_pairs_of_a_map(&document.first_values()) {
        document.for_each_value(|pair| rows.write_children(pair, findings));
    } else {
        document.for_each_value(|value| rows.write_row(None, value, findings));
    }
}

fn write_list<'a>(list: Json<'a>, rows: &mut RowWriter<'a>, findings: &mut Findings) {
    if list.is_array() && are_pairs_of_a_map(&list.first_children(ITEMS_COMPARED)) {
        list.for_each_child(|_, pair| rows.write_children(pair, findings));
    } else {
        rows.write_children(list, findings);
    }
}

/// Whether each item is an object with one key of its own, as in `{"otter": 5}, {"heron": 3}`.
fn are_pairs_of_a_map(items: &[Json]) -> bool {
    let mut keys = Vec::new();
    for item in items {
        match &item.first_members(2)[..] {
            [only] if !only.value.is_array() => keys.push(only.key.clone()),
            _ => return false,
        }
    }
    items.len() > 1 && count_different(keys) == items.len()
}

/// If the list's items are groups, such as `{"topic": "birds", "words": ["heron"]}`, the key of their words.
fn key_of_groups(list: Json) -> Option<String> {
    let first_item = list.first_child()?;
    if first_item.is_record_of_a_word() {
        return None;
    }
    let members = first_item.few_members()?;
    let holds_the_words = |member: &Member| SURELY_WORDS.has(&member.key) || member.key == "items";
    members.into_iter().find(|member| holds_the_words(member) && member.value.is_array()).map(|member| member.key)
}
