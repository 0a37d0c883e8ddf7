//! Walking JSON an item at a time, so that a large list costs little more memory than its text.

use std::borrow::Cow;
use std::fmt;

use serde::Deserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::words::read::sheet::on_one_line;
use crate::words::text::trim;

/// The text of one valid JSON value.
#[derive(Clone, Copy)]
pub struct Json<'a> {
    pub text: &'a str,
}

impl<'a> From<&'a RawValue> for Json<'a> {
    fn from(raw: &'a RawValue) -> Self {
        Self { text: raw.get() }
    }
}

impl<'a> Json<'a> {
    pub fn is_array(self) -> bool {
        self.text.starts_with('[')
    }

    pub fn is_object(self) -> bool {
        self.text.starts_with('{')
    }

    pub fn is_container(self) -> bool {
        self.is_array() || self.is_object()
    }

    pub fn is_string(self) -> bool {
        self.text.starts_with('"')
    }

    /// A string or a number as a cell. Any other value is an empty cell.
    pub fn as_cell(self) -> Cow<'a, str> {
        if self.text.starts_with(|c: char| c.is_ascii_digit() || c == '-') {
            return self.text.into();
        }
        if !self.is_string() {
            return "".into();
        }
        let inside = &self.text[1..self.text.len() - 1];
        if !inside.bytes().any(|byte| byte == b'\\') {
            return trim(inside).into();
        }
        // Half of a surrogate pair is no text. It stays as written, and is skipped as no word.
        serde_json::from_str::<String>(self.text).map_or(inside.into(), |text| on_one_line(trim(&text)).into())
    }

    /// Visits an array's items, with no key, or an object's values, with their keys. Other values have no children.
    pub fn for_each_child(self, visit: impl FnMut(Option<Json<'a>>, Json<'a>)) {
        if self.is_container() {
            let outcome = serde_json::Deserializer::from_str(self.text).deserialize_any(Children(visit));
            debug_assert!(outcome.is_ok(), "the text has been parsed before: {outcome:?}");
        }
    }

    /// Whether an array or an object could be inside this value. A search of the text is far quicker than a walk.
    pub fn may_hold_container(self) -> bool {
        self.is_container() && memchr::memchr2(b'[', b'{', &self.text.as_bytes()[1..]).is_some()
    }

    /// The first item of an array, or the first value of an object.
    pub fn first_child(self) -> Option<Self> {
        let mut first = None;
        self.for_each_child(|_, child| first = first.or(Some(child)));
        first
    }
}

struct Children<F>(F);

impl<'a, F: FnMut(Option<Json<'a>>, Json<'a>)> Visitor<'a> for Children<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element::<&RawValue>()? {
            (self.0)(None, item.into());
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut members: A) -> Result<(), A::Error> {
        while let Some((key, value)) = members.next_entry::<&RawValue, &RawValue>()? {
            (self.0)(Some(key.into()), value.into());
        }
        Ok(())
    }
}
