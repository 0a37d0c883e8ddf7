//! JSON as a sheet. It is read an item at a time, so that a large list costs little more memory than its text.

use std::fmt;

use serde::Deserializer;
use serde::de::{IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::report::quoted;
use super::sheet::{Form, Sheet};

/// A larger item is reported without being built.
const MAX_ITEM_BYTES: usize = 64 << 10;

/// `None` unless the text opens as JSON does. `[Animals]` is a title.
pub fn sheet(json: &str) -> Option<serde_json::Result<Sheet>> {
    let inside = json.strip_prefix(['[', '{'])?.trim_start();
    let is_meant = inside.is_empty() || inside.starts_with(['"', '[', '{', ']']);
    (is_meant || serde_json::from_str::<IgnoredAny>(json).is_ok()).then(|| {
        let (mut sheet, mut reader) = (Sheet::default(), serde_json::Deserializer::from_str(json));
        reader.deserialize_any(Items(&mut sheet))?;
        sheet.form = Form::Json;
        reader.end().map(|()| sheet)
    })
}

struct Items<'a>(&'a mut Sheet);

impl<'text> Visitor<'text> for Items<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    /// An item is a word, or an array that starts with one, or an object with a `word`.
    fn visit_seq<A: SeqAccess<'text>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(raw) = items.next_element::<&RawValue>()? {
            let item: Value =
                (raw.get().len() <= MAX_ITEM_BYTES).then(|| raw.get().parse().ok()).flatten().unwrap_or(true.into());
            let number = ["count", "frequency", "weight"].iter().find_map(|key| item.get(key)).or(item.get(1));
            let number = number.and_then(Value::as_number).map(ToString::to_string);
            match item.get(0).or_else(|| item.get("word")).unwrap_or(&item) {
                Value::String(entry) => self.0.push([entry.trim()].into_iter().chain(number.as_deref())),
                Value::Null => {}
                // Marked, so that `true` is reported rather than played.
                _ => self.0.push([&*format!("`{raw}`")]),
            }
        }
        Ok(())
    }

    /// The words are an object's first array, or else its keys.
    fn visit_map<A: MapAccess<'text>>(self, mut entries: A) -> Result<(), A::Error> {
        let mut array_key: Option<String> = None;
        while let Some((key, value)) = entries.next_entry::<String, &RawValue>()? {
            match (&array_key, value.get().starts_with('[')) {
                (None, false) => self.0.push([key.trim(), value.get()]),
                (None, true) => {
                    (*self.0, array_key) = (Sheet::default(), Some(key));
                    value.deserialize_seq(Items(self.0)).map_err(serde::de::Error::custom)?;
                }
                (Some(taken), true) => self.0.guess = Some(format!("took the first array, {}", quoted(taken))),
                (Some(_), false) => {}
            }
        }
        Ok(())
    }
}
