//! Walking JSON an item at a time, so that a large list costs little more memory than its text.

use std::borrow::Cow;
use std::fmt;

use serde::Deserializer;
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use crate::words::read::names::SURELY_WORDS;
use crate::words::read::sheet::{MAX_COLUMNS, on_one_line};
use crate::words::text::trim;

/// The text of one valid JSON value.
#[derive(Clone, Copy)]
pub struct Json<'a> {
    pub text: &'a str,
}

/// A key of an object, with its value.
pub struct Member<'a> {
    pub key: String,
    pub value: Json<'a>,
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

    /// Whether this is an object such as `{"word": "otter", "count": 120}`.
    pub fn is_record_of_a_word(self) -> bool {
        let members = self.few_members().unwrap_or_default();
        members.iter().any(|member| SURELY_WORDS.has(&member.key) && member.value.is_string())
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
        self.for_first_children(usize::MAX, visit);
    }

    fn for_first_children(self, limit: usize, visit: impl FnMut(Option<Json<'a>>, Json<'a>)) {
        if self.is_container() {
            // The text has been parsed before, so the only error is that the walk stopped short of its end.
            let outcome = serde_json::Deserializer::from_str(self.text).deserialize_any(Children { limit, visit });
            debug_assert!(outcome.is_ok() || limit < usize::MAX, "{outcome:?}");
        }
    }

    pub fn count_children(self) -> usize {
        let mut count = 0;
        self.for_each_child(|_, _| count += 1);
        count
    }

    /// Whether an array or an object could be inside this value. A search of the text is far quicker than a walk.
    pub fn may_hold_container(self) -> bool {
        self.is_container() && memchr::memchr2(b'[', b'{', &self.text.as_bytes()[1..]).is_some()
    }

    /// The first item of an array, or the first value of an object.
    pub fn first_child(self) -> Option<Self> {
        self.first_children(1).pop()
    }

    pub fn first_children(self, limit: usize) -> Vec<Self> {
        let mut children = Vec::new();
        self.for_first_children(limit, |_, child| children.push(child));
        children
    }

    /// Only an object has members.
    pub fn first_members(self, limit: usize) -> Vec<Member<'a>> {
        let mut members = Vec::new();
        self.for_first_children(limit, |key, value| {
            members.extend(key.map(|key| Member { key: key.as_cell().into_owned(), value }));
        });
        members
    }

    /// An object's members, unless it has so many that it can only be a map of entries.
    pub fn few_members(self) -> Option<Vec<Member<'a>>> {
        if !self.is_object() {
            return None;
        }
        let members = self.first_members(MAX_COLUMNS + 1);
        (members.len() <= MAX_COLUMNS).then_some(members)
    }
}

/// Hands the first `limit` children of an array or an object to `visit`.
struct Children<F> {
    limit: usize,
    visit: F,
}

impl<'a, F: FnMut(Option<Json<'a>>, Json<'a>)> Visitor<'a> for Children<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        for _ in 0..self.limit {
            let Some(item) = items.next_element::<&RawValue>()? else { break };
            (self.visit)(None, item.into());
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut members: A) -> Result<(), A::Error> {
        for _ in 0..self.limit {
            let Some((key, value)) = members.next_entry::<&RawValue, &RawValue>()? else { break };
            (self.visit)(Some(key.into()), value.into());
        }
        Ok(())
    }
}
