//! JSON and JSON Lines as a table: finding the array or map that holds the words, wherever it is nested.

mod rows;
mod value;

use rows::RowWriter;
use serde_json::value::RawValue;
use value::Json;

use crate::words::read::findings::Findings;
use crate::words::read::names::{SURELY_WORDS, is_same_name, names_words};
use crate::words::read::options::Column;
use crate::words::read::report::{Cause, quoted, quoted_at_length};
use crate::words::read::sheet::{MAX_COLUMNS, Sheet};
use crate::words::text::is_word;

/// Words are sought no deeper than this. Each level costs a pass over the text.
const MAX_DEPTH: usize = 8;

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
}

pub fn split(document: &Document, wanted: Option<&Column>, findings: &mut Findings) -> Result<Sheet, Cause> {
    let wanted_key = match wanted {
        Some(Column::Headed(name)) => Some(name.clone()),
        // Words are often kept by their length, under keys such as `"5"`.
        Some(Column::Number(number)) => Some(number.to_string()),
        _ => None,
    };
    let mut rows = RowWriter::new(wanted_key.as_deref());
    let mut has_found_wanted = false;
    if let Some(key) = &wanted_key {
        document.for_each_value(|value| has_found_wanted |= write_under_key(value, key, &mut rows, findings, 0));
    } else if wanted == Some(&Column::All) {
        document.for_each_value(|value| has_found_wanted |= write_every_array(value, &mut rows, findings, 0));
    }

    if !has_found_wanted && document.has_several_values {
        document.for_each_value(|value| rows.write_row(None, value, findings));
    } else if !has_found_wanted {
        let list = find_list(document.first, wanted, findings)?;
        // All of a map is all of its keys.
        has_found_wanted = list.is_the_wanted_one || (wanted == Some(&Column::All) && list.value.is_object());
        if wanted.is_none()
            && let Some(key) = key_of_nested_words(list.value)
        {
            findings.guess(format!("took every array under {}", quoted(&key)));
            write_under_key(list.value, &key, &mut rows, findings, 0);
        } else {
            rows.write_children(list.value, findings);
        }
    }
    let mut sheet = rows.finish();
    sheet.has_taken_wanted_column = has_found_wanted;
    Ok(sheet)
}

/// Writes the arrays and maps that stand under `wanted` at any depth, and returns whether there were any.
fn write_under_key<'a>(
    value: Json<'a>,
    wanted: &str,
    rows: &mut RowWriter<'a>,
    findings: &mut Findings,
    depth: usize,
) -> bool {
    if !value.may_hold_container() {
        return false;
    }
    let mut has_found = false;
    value.for_each_child(|key, child| {
        if !child.is_container() {
            return;
        }
        if key.is_some_and(|key| is_same_name(&key.as_cell(), wanted)) {
            rows.write_children(child, findings);
            has_found = true;
        } else if depth < MAX_DEPTH {
            has_found |= write_under_key(child, wanted, rows, findings, depth + 1);
        }
    });
    has_found
}

/// Writes the strings of every array that holds a word, at any depth, and returns whether there were any.
fn write_every_array<'a>(value: Json<'a>, rows: &mut RowWriter<'a>, findings: &mut Findings, depth: usize) -> bool {
    if value.is_array() && value.first_child().is_some_and(is_record_of_a_word) {
        rows.write_children(value, findings);
        return true;
    }
    let mut holds_a_word = false;
    value.for_each_child(|key, child| holds_a_word = holds_a_word || (key.is_none() && is_word(&child.as_cell())));
    let mut has_found = holds_a_word;
    value.for_each_child(|_, child| {
        if holds_a_word && child.is_string() {
            rows.write_row(None, child, findings);
        } else if depth < MAX_DEPTH {
            has_found |= write_every_array(child, rows, findings, depth + 1);
        }
    });
    has_found
}

/// Whether `value` is an object such as `{"word": "otter", "count": 120}`.
fn is_record_of_a_word(value: Json) -> bool {
    let members = few_members_of(value).unwrap_or_default();
    members.iter().any(|member| SURELY_WORDS.has(&member.key) && member.value.is_string())
}

/// The array or map that holds the entries.
struct FoundList<'a> {
    value: Json<'a>,
    /// Whether the user's column number chose it.
    is_the_wanted_one: bool,
}

/// Goes down through objects that only wrap the list, as `{"title": "Animals", "words": [...]}` does.
fn find_list<'a>(root: Json<'a>, wanted: Option<&Column>, findings: &mut Findings) -> Result<FoundList<'a>, Cause> {
    let mut value = root;
    for _ in 0..MAX_DEPTH {
        let Some(members) = few_members_of(value) else { break };
        let arrays: Vec<&Member> = members.iter().filter(|member| member.value.is_array()).collect();
        let of_words: Vec<&Member> = arrays.iter().copied().filter(|array| holds_a_word(array.value, 0)).collect();
        // In `{"otter": ["a swimmer"], "heron": ["a wader"]}`, the arrays are notes on the keys.
        if arrays.len() > 1
            && 2 * of_words.len() < arrays.len()
            && !of_words.iter().any(|array| names_words(&array.key))
        {
            break;
        }
        if of_words.len() > 1 {
            return choose_among(&of_words, wanted, findings);
        }
        match of_words.first().or(arrays.first()).copied().or_else(|| wrapped_object(&members)) {
            Some(only) => value = only.value,
            None => break,
        }
    }
    Ok(FoundList { value, is_the_wanted_one: false })
}

fn choose_among<'a>(
    arrays: &[&Member<'a>],
    wanted: Option<&Column>,
    findings: &mut Findings,
) -> Result<FoundList<'a>, Cause> {
    let keys: Vec<&str> = arrays.iter().map(|array| array.key.as_str()).collect();
    let keys = quoted_at_length(&keys.join(", "));
    let likeliest = arrays.iter().find(|array| names_words(&array.key)).unwrap_or(&arrays[0]);
    let has_columns = likeliest.value.first_child().is_some_and(Json::is_container);
    match wanted {
        Some(Column::Number(number)) if !has_columns => match arrays.get(number.get() - 1) {
            Some(array) => Ok(FoundList { value: array.value, is_the_wanted_one: true }),
            None => Err(Cause::NoArray(keys)),
        },
        Some(Column::Headed(_)) if !has_columns => Err(Cause::NoArray(keys)),
        _ => {
            findings.guess(format!("took the array {} from among {keys}", quoted(&likeliest.key)));
            Ok(FoundList { value: likeliest.value, is_the_wanted_one: false })
        }
    }
}

struct Member<'a> {
    key: String,
    value: Json<'a>,
}

/// An object's members, unless it has so many that it can only be a map of entries.
fn few_members_of(value: Json<'_>) -> Option<Vec<Member<'_>>> {
    if !value.is_object() {
        return None;
    }
    let mut members = Vec::new();
    value.for_each_child(|key, value| {
        if members.len() <= MAX_COLUMNS {
            members.extend(key.map(|key| Member { key: key.as_cell().into_owned(), value }));
        }
    });
    (members.len() <= MAX_COLUMNS).then_some(members)
}

/// The object that is headed `words`, or else the only object, where that is more than one entry's details.
fn wrapped_object<'m, 'a>(members: &'m [Member<'a>]) -> Option<&'m Member<'a>> {
    let objects: Vec<&Member> = members.iter().filter(|member| member.value.is_object()).collect();
    if let Some(named) = objects.iter().find(|object| is_same_name(&object.key, "words")) {
        return Some(named);
    }
    let [only] = objects[..] else { return None };
    let mut size = 0;
    let mut holds_containers = false;
    only.value.for_each_child(|_, child| {
        size += 1;
        holds_containers |= child.is_container();
    });
    (holds_containers || size > members.len()).then_some(only)
}

/// Whether `value` is a word, or has one inside it.
fn holds_a_word(value: Json, depth: usize) -> bool {
    let mut has_found = value.is_string() && is_word(&value.as_cell());
    if depth < MAX_DEPTH {
        value.for_each_child(|_, child| has_found = has_found || holds_a_word(child, depth + 1));
    }
    has_found
}

/// The key `words`, if the list's items are groups such as `{"topic": "birds", "words": ["heron"]}`.
fn key_of_nested_words(list: Json) -> Option<String> {
    // Most lists are plain arrays of strings, which need no pass over them to tell.
    if list.is_array() && list.text[1..].trim_start().starts_with('"') {
        return None;
    }
    let mut members = few_members_of(list.first_child()?)?;
    members.retain(|member| SURELY_WORDS.has(&member.key));
    if members.iter().all(|member| member.value.is_array()) { members.pop().map(|member| member.key) } else { None }
}
