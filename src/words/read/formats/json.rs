//! JSON and JSON Lines, as a table for each array or object that could hold the words.
//!
//! The items of an array are the rows of one table, and so are those of all arrays that the same keys lead to.

use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{MapAccess, Visitor};
use serde_json::value::RawValue;

use super::program;
use crate::words::read::names::HEADINGS;
use crate::words::read::report::Refusal;
use crate::words::read::table::{Origin, Table};

/// An object with more keys is a dictionary, whose keys are data and not names. A table has no more columns.
const MOST_NAMES: usize = 100;
/// Each level is parsed once more, and no list of words lies deeper.
const MOST_LEVELS: usize = 16;

pub fn is_likely(text: &str) -> bool {
    let Some(inside) = text.trim_start().strip_prefix(['[', '{']) else { return false };
    let is_closed = text.trim_end_matches(';').ends_with([']', '}']) && !text.trim_start().starts_with("[ ]");
    is_closed || inside.trim_start().starts_with(['"', '\'', '[', '{'])
}

pub fn tables(text: &str) -> Result<Vec<Table>, Refusal> {
    let refusal = |error| Refusal::new(format!("this is not valid JSON: {error}"));
    // People leave comments, single quotes and last commas in JSON, as they would in a program.
    strict_tables(text)
        .or_else(|error| strict_tables(&program::literal_as_json(text).ok_or(refusal(error))?).map_err(refusal))
}

fn strict_tables(text: &str) -> serde_json::Result<Vec<Table>> {
    let values: Vec<&RawValue> = serde_json::Deserializer::from_str(text).into_iter().collect::<Result<_, _>>()?;
    let mut walk = Walk::default();
    match values[..] {
        [only] if !is_lone_row(only) => walk.value(only)?,
        _ => walk.rows(values.into_iter().map(|value| (None, value)))?,
    }
    Ok(walk.tables)
}

#[derive(Default)]
struct Walk {
    tables: Vec<Table>,
    places_by_path: HashMap<Vec<String>, usize>,
    /// The keys that lead to the value in hand.
    path: Vec<String>,
    level: usize,
    /// Whether that value is under a dictionary's key, which is left out of the path.
    is_in_dictionary: bool,
}

impl Walk {
    fn value(&mut self, value: &RawValue) -> serde_json::Result<()> {
        if self.level == MOST_LEVELS {
            return Ok(());
        }
        self.level += 1;
        match kind(value) {
            b'[' => self.rows(Vec::deserialize(value)?.into_iter().map(|item| (None, item)))?,
            b'{' => self.object(Members::deserialize(value)?.0)?,
            _ => {}
        }
        self.level -= 1;
        Ok(())
    }

    fn value_under(&mut self, key: &str, value: &RawValue) -> serde_json::Result<()> {
        self.path.push(key.to_owned());
        self.value(value)?;
        self.path.pop();
        Ok(())
    }

    fn object(&mut self, members: Vec<(Text, &RawValue)>) -> serde_json::Result<()> {
        let mut kinds = members.iter().map(|(_, value)| kind(value)).filter(|&kind| kind != b'n');
        let has_one_type = kinds.next().is_none_or(|first| kinds.all(|kind| kind == first));
        let has_containers = members.iter().any(|(_, value)| is_container(value));
        let holds_records = members.len() > 1 && members.iter().all(|(_, value)| is_record(value));
        // `{"otter": 9, "heron": 4}` is a table of keys and values.
        let is_dictionary = members.len() > MOST_NAMES || holds_records || (has_one_type && !has_containers);
        if is_dictionary {
            let was_in_dictionary = std::mem::replace(&mut self.is_in_dictionary, true);
            self.rows(members.iter().map(|(key, value)| (Some(&*key.0), *value)))?;
            self.is_in_dictionary = was_in_dictionary;
            return Ok(());
        }
        // In `{"otter": [...], "heron": [...]}`, the words may be the keys, or under them.
        if has_one_type && members.len() > 1 {
            let mut keys = Table::new(Origin::Keys, self.path.clone());
            keys.headings.push("keys".to_owned());
            members.iter().for_each(|(key, _)| keys.push_row([&key.0]));
            self.tables.push(keys);
        }
        members.iter().try_for_each(|(key, value)| self.value_under(&key.0, value))
    }

    /// Adds a row for each item, which has a key if it comes from an object.
    fn rows<'j>(&mut self, items: impl Iterator<Item = (Option<&'j str>, &'j RawValue)>) -> serde_json::Result<()> {
        let place = *self.places_by_path.entry(self.path.clone()).or_insert(self.tables.len());
        if place == self.tables.len() {
            let origin = if self.is_in_dictionary { Origin::Map } else { Origin::Array };
            self.tables.push(Table::new(origin, self.path.clone()));
        }
        let mut row: Vec<Cow<str>> = Vec::new();
        for (key, item) in items {
            row.clear();
            if let Some(key) = key {
                self.put(place, &mut row, "keys", key.into());
            }
            match kind(item) {
                b'{' => {
                    for (name, value) in Members::deserialize(item)?.0 {
                        if is_container(value) {
                            self.value_under(&name.0, value)?;
                        } else {
                            self.put(place, &mut row, &name.0, text_of(value));
                        }
                    }
                }
                b'[' if key.is_some() => self.value_under("values", item)?,
                b'[' => {
                    for value in Vec::<&RawValue>::deserialize(item)? {
                        row.push(text_of(value));
                        self.value_under(&row.len().to_string(), value)?;
                    }
                }
                _ if key.is_some() => self.put(place, &mut row, "values", text_of(item)),
                _ => row.push(text_of(item)),
            }
            self.tables[place].push_row(&row);
        }
        Ok(())
    }

    /// Puts `text` under its `heading` in a `row` of the table at `place`.
    fn put<'j>(&mut self, place: usize, row: &mut Vec<Cow<'j, str>>, heading: &str, text: Cow<'j, str>) {
        let headings = &mut self.tables[place].headings;
        if headings.len() < MOST_NAMES && !headings.iter().any(|known| known == heading) {
            headings.push(heading.to_owned());
        }
        if let Some(column) = headings.iter().position(|known| known == heading) {
            row.resize(row.len().max(column + 1), Cow::default());
            row[column] = text;
        }
    }
}

/// The first symbol of a value, which tells its type. It is `0` for every number and `t` for both truth values.
fn kind(value: &RawValue) -> u8 {
    match value.get().as_bytes()[0] {
        b'-' | b'0'..=b'9' => b'0',
        b'f' => b't',
        other => other,
    }
}

fn is_container(value: &RawValue) -> bool {
    matches!(kind(value), b'[' | b'{')
}

/// Whether `value` is an object of plain values with a usual name among its keys, such as `{"pos": "noun"}`.
fn is_record(value: &RawValue) -> bool {
    let Ok(Members(members)) = Members::deserialize(value) else { return false };
    let is_flat = members.len() <= MOST_NAMES && !members.iter().any(|(_, value)| is_container(value));
    is_flat && members.iter().any(|(key, _)| HEADINGS.has(&key.0))
}

/// Whether `value` is all that there is of a file of JSON Lines, such as `{"word": "otter", "count": 9}`.
fn is_lone_row(value: &RawValue) -> bool {
    let has_several_types =
        |Members(members): Members| members.iter().any(|(_, other)| kind(other) != kind(members[0].1));
    value.get().len() < 1000 && is_record(value) && Members::deserialize(value).is_ok_and(has_several_types)
}

/// The text of a string or a number. Other values have none.
fn text_of(value: &RawValue) -> Cow<'_, str> {
    match kind(value) {
        // A string that has half of a surrogate pair stays as it was written, and is skipped later.
        b'"' => Text::deserialize(value).map_or(value.get().into(), |text| text.0),
        b'0' => value.get().into(),
        _ => Cow::default(),
    }
}

/// A string that is borrowed from the file unless it has escapes.
#[derive(Deserialize)]
struct Text<'j>(#[serde(borrow)] Cow<'j, str>);

/// An object's members in the file's order. serde_json's own map would copy every key and value.
struct Members<'j>(Vec<(Text<'j>, &'j RawValue)>);

impl<'j> Deserialize<'j> for Members<'j> {
    fn deserialize<D: serde::Deserializer<'j>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members(Vec::new()))
    }
}

impl<'j> Visitor<'j> for Members<'j> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'j>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
