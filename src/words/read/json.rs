//! JSON as a sheet. It is read an item at a time, so that a large list costs little more memory than its text.

use std::borrow::Cow;
use std::fmt;

use serde::Deserializer;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::sheet::{CELL_END, Form, MAX_COLUMNS, Sheet, push_row};
use super::tidy::after_comments;

/// `None` unless the text opens as JSON does. `[Animals]` is a title, and `["otter",]` is a program's array.
pub fn sheet(text: &str) -> Option<serde_json::Result<Sheet>> {
    let json = after_comments(text).trim_end().trim_end_matches('`').trim_end();
    let inside = json.strip_prefix(['[', '{'])?.trim_start();
    let is_flat = inside.strip_suffix([']', '}']).is_some_and(|items| !items.contains([']', '}', ':']));
    let is_meant = !is_flat && (inside.is_empty() || inside.starts_with(['"', '[', '{', ']']));
    (is_meant || serde_json::from_str::<IgnoredAny>(json).is_ok()).then(|| Table::default().read(json))
}

#[derive(Default)]
struct Table {
    text: String,
    names: Vec<String>,
}

impl Table {
    fn read(mut self, json: &str) -> serde_json::Result<Sheet> {
        let values = || serde_json::Deserializer::from_str(json).into_iter::<&RawValue>();
        match values().take(2).collect::<Result<Vec<_>, _>>()?[..] {
            [object] if object.get().starts_with('{') => self.add_object(object, true),
            [array] => members(array, |_, item| self.add_item(item, 0)),
            _ => values().try_for_each(|line| line.map(|item| self.add_item(item, 0)))?,
        }
        let mut names = String::new();
        push_row(&mut names, self.names.iter().map(String::as_str));
        names.pop();
        Ok(Sheet { text: self.text, form: Form::Table(names), guesses: Vec::new() })
    }

    /// An object's few arrays are its columns. Otherwise its keys are the words, unless it only wraps another.
    fn add_object(&mut self, object: &RawValue, is_outermost: bool) {
        let (mut values, mut arrays) = (0, 0);
        members(object, |_, value| (values, arrays) = (values + 1, arrays + usize::from(value.get().starts_with('['))));
        members(object, |key, value| {
            if values == 1 && is_outermost && value.get().starts_with('{') {
                self.add_object(value, false);
            } else if !(1..=8).contains(&arrays) {
                push_row(&mut self.text, [key.trim(), &text_of(value)]);
            } else if value.get().starts_with('[') {
                let holds_objects = value.get()[1..].trim_start().starts_with('{');
                let column = if holds_objects { 0 } else { self.column(key) };
                members(value, |_, item| self.add_item(item, column));
            }
        });
    }

    fn add_item(&mut self, item: &RawValue, column: usize) {
        if !item.get().starts_with(['[', '{']) {
            return push_row(&mut self.text, std::iter::repeat_n("", column).chain([&*text_of(item)]));
        }
        let mut cells = vec![Cow::from(""); column];
        members(item, |key, value| {
            let at = if item.get().starts_with('{') { self.column(key) } else { cells.len() };
            if at < MAX_COLUMNS {
                cells.resize(cells.len().max(at + 1), "".into());
                cells[at] = text_of(value);
            }
        });
        push_row(&mut self.text, cells.iter().map(|cell| &**cell));
    }

    fn column(&mut self, key: &str) -> usize {
        let column = self.names.iter().position(|name| name == key).unwrap_or(self.names.len());
        if column == self.names.len() && column < MAX_COLUMNS {
            self.names.push(key.replace(CELL_END, " "));
        }
        column
    }
}

fn text_of(value: &RawValue) -> Cow<'_, str> {
    match value.get() {
        "null" => "".into(),
        // Marked, so that it is reported rather than played.
        raw @ ("true" | "false") => format!("`{raw}`").into(),
        raw => match raw.strip_prefix('"').and_then(|raw| raw.strip_suffix('"')) {
            Some(plain) if !plain.contains('\\') => plain.trim().into(),
            _ => serde_json::from_str(raw).map_or(raw.into(), |text: String| text.trim().to_owned().into()),
        },
    }
}

/// Hands over an object's values with their keys, or an array's with empty ones. Anything else has none.
fn members<'a>(value: &'a RawValue, each: impl FnMut(&str, &'a RawValue)) {
    struct Members<F>(F);

    impl<'a, F: FnMut(&str, &'a RawValue)> Visitor<'a> for Members<F> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("an array or an object")
        }

        fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
            while let Some(item) = items.next_element()? {
                self.0("", item);
            }
            Ok(())
        }

        fn visit_map<A: MapAccess<'a>>(mut self, mut entries: A) -> Result<(), A::Error> {
            while let Some((key, value)) = entries.next_entry()? {
                self.0(&text_of(key), value);
            }
            Ok(())
        }
    }

    // A raw value has been checked already.
    let _ = value.deserialize_any(Members(each));
}
