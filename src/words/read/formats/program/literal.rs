//! Rewriting one literal of a program, such as `('otter', 'heron',)`, as JSON.

use crate::words::read::sample::start_of;

const MAX_DEPTH: usize = 16;
pub const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const NO_VALUES: [&str; 5] = ["null", "NULL", "None", "nil", "undefined"];
pub const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Reads a program's literals from `rest`, and writes them to `json`. A step returns `None` at text that is no literal.
pub struct Rewriter<'a> {
    pub rest: &'a str,
    pub json: String,
    pub strings_written: usize,
}

impl<'a> Rewriter<'a> {
    pub fn new(rest: &'a str) -> Self {
        Self { rest, json: String::new(), strings_written: 0 }
    }

    /// Rewrites a list, set, tuple or map. `rest` opens with its bracket.
    pub fn container(&mut self, depth: usize) -> Option<()> {
        if depth > MAX_DEPTH {
            return None;
        }
        let is_in_parentheses = self.rest.starts_with('(');
        self.rest = &self.rest[1..];
        let start = self.json.len();
        self.json.push('[');
        let mut items = 0;
        let mut is_map = false;
        loop {
            self.skip_separators();
            if let Some(after) = self.rest.strip_prefix(CLOSERS) {
                self.rest = after;
                break;
            }
            if items > 0 {
                self.json.push(',');
            }
            let has_key = self.item(depth)?;
            if items > 0 && has_key != is_map {
                return None;
            }
            is_map = has_key;
            items += 1;
        }
        if is_map {
            self.json.replace_range(start..=start, "{");
            self.json.push('}');
        } else if is_in_parentheses && items == 1 && self.json[start + 1..].starts_with(['[', '{']) {
            // The parentheses of `new Set([...])` add no level.
            self.json.remove(start);
        } else {
            self.json.push(']');
        }
        Some(())
    }

    /// Rewrites a value, or a key and its value. Returns whether there was a key.
    fn item(&mut self, depth: usize) -> Option<bool> {
        let bare_key = self.bare_text();
        let after_bare_key = self.rest[bare_key.len()..].starts_with([':', '=']);
        let start = self.json.len();
        if after_bare_key {
            self.rest = &self.rest[bare_key.len()..];
            self.write_string(bare_key.trim());
        } else {
            self.value(depth)?;
        }
        let rest = self.rest.trim_start_matches(' ');
        let Some(value) = ["=>", ":", "="].iter().find_map(|arrow| rest.strip_prefix(arrow)) else {
            return Some(false);
        };
        if !self.json[start..].starts_with('"') {
            return None;
        }
        self.rest = value.trim_start();
        self.json.push(':');
        self.value(depth + 1)?;
        Some(true)
    }

    fn value(&mut self, depth: usize) -> Option<()> {
        let bare = self.bare_text();
        self.rest = &self.rest[bare.len()..];
        // Bare text before a bracket or a quote is a prefix, as in `Word("otter")` or `u'otter'`.
        if self.rest.starts_with(OPENERS) {
            return self.container(depth + 1);
        }
        if self.rest.starts_with(QUOTES) {
            return self.string();
        }
        let bare = bare.trim();
        if bare.is_empty() {
            return None;
        }
        if bare.parse::<serde_json::Number>().is_ok() {
            self.json.push_str(bare);
        } else if depth > 0 || NO_VALUES.contains(&bare) || bare.starts_with("...") {
            self.json.push_str("null");
        } else {
            // An item without quotes may be a word, and must not be lost in silence.
            return None;
        }
        Some(())
    }

    /// The text up to the next bracket, quote, separator or comment.
    fn bare_text(&self) -> &'a str {
        let ends_it =
            |c: char| OPENERS.contains(&c) || CLOSERS.contains(&c) || QUOTES.contains(&c) || ",;:=#\t\n".contains(c);
        &self.rest[..self.rest.find(ends_it).unwrap_or(self.rest.len())]
    }

    /// Rewrites a string that ends on its own line. `rest` opens with its quote.
    fn string(&mut self) -> Option<()> {
        let quote = self.rest.chars().next()?;
        let inside = &self.rest[1..];
        let mut is_escaped = false;
        for (at, symbol) in inside.char_indices() {
            if symbol == '\n' {
                break;
            }
            if symbol == quote && !is_escaped {
                self.rest = &inside[at + 1..];
                self.write_escaped_string(&inside[..at]);
                // In `'it's'`, the string did not end where it seemed to.
                return if self.rest.starts_with(char::is_alphanumeric) { None } else { Some(()) };
            }
            is_escaped = symbol == '\\' && !is_escaped;
        }
        None
    }

    /// An escape that JSON shares, such as `\u00f1`, keeps its meaning. Any other stays as it was written.
    fn write_escaped_string(&mut self, text: &str) {
        if text.contains('\\')
            && let Ok(unescaped) = serde_json::from_str::<String>(&format!("\"{text}\""))
        {
            self.write_string(&unescaped);
        } else {
            self.write_string(text);
        }
    }

    pub fn write_string(&mut self, text: &str) {
        self.strings_written += 1;
        if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            self.json.extend(["\"", text, "\""]);
        } else {
            self.json.push_str(&serde_json::Value::from(text).to_string());
        }
    }

    /// Passes over commas, white space and comments.
    pub fn skip_separators(&mut self) {
        loop {
            self.rest = self.rest.trim_start_matches(|c: char| c.is_whitespace() || c == ',' || c == ';');
            let comment_end = match start_of(self.rest, 2) {
                "/*" => "*/",
                "//" => "\n",
                _ if self.rest.starts_with('#') => "\n",
                _ => return,
            };
            self.rest = self.rest.split_once(comment_end).map_or("", |(_, after)| after);
        }
    }
}
