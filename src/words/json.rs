//! Reading a JSON array an item at a time, so that a large one costs no more memory than its text.

use std::fmt;

use serde::Deserializer;
use serde::de::{SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

/// A larger item is reported without being built.
const MAX_ITEM_BYTES: usize = 64 << 10;

pub(super) fn entries(array: &str, found: &mut dyn FnMut(&str)) -> serde_json::Result<()> {
    let mut reader = serde_json::Deserializer::from_str(array);
    reader.deserialize_seq(Items(found))?;
    reader.end()
}

struct Items<'a>(&'a mut dyn FnMut(&str));

impl<'text> Visitor<'text> for Items<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'text>>(self, mut items: A) -> Result<(), A::Error> {
        while let Some(raw) = items.next_element::<&RawValue>()? {
            let item: Option<Value> = (raw.get().len() <= MAX_ITEM_BYTES).then(|| raw.get().parse().ok()).flatten();
            match item.as_ref().map(|item| item.get(0).or_else(|| item.get("word")).unwrap_or(item)) {
                Some(Value::String(entry)) => self.0(entry),
                Some(Value::Null) => {}
                // Quoted, so that `true` is reported rather than played.
                _ => self.0(&format!("`{raw}`")),
            }
        }
        Ok(())
    }
}
