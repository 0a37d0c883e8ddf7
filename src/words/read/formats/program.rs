//! Arrays as programs write them, such as `const WORDS = ['otter', 'heron',];`.
//!
//! They are rewritten as JSON, so that the rules for JSON apply. A file that assigns arrays to names becomes an object
//! with those names as its keys.

use super::lines::LineRules;
use crate::words::read::cell::unquote;
use crate::words::read::findings::Findings;
use crate::words::read::report::quoted;
use crate::words::read::sample::start_of;

/// The first array must be assigned within this many bytes, which leaves room for imports.
const MAX_PREAMBLE_BYTES: usize = 4 << 10;
const MAX_DEPTH: usize = 16;
const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];
const NO_VALUES: [&str; 5] = ["null", "NULL", "None", "nil", "undefined"];
const QUOTES: [char; 3] = ['"', '\'', '`'];

/// Returns `None` unless `text` is nothing but arrays, or a program that assigns one.
pub fn arrays_as_json(text: &str, findings: &mut Findings) -> Option<String> {
    let opens_with_array = text.starts_with(['[', '{']) || text.starts_with("('") || text.starts_with("(\"");
    let rewritten = if opens_with_array { unnamed_arrays(text) } else { assigned_arrays(text, findings) };
    rewritten.or_else(|| printed_array(text))
}

/// One flat array that is not valid code, such as `[otter, heron]`, which is how Java prints a list.
fn printed_array(text: &str) -> Option<String> {
    let (before, inside) = text.trim_end_matches(';').strip_suffix(']')?.rsplit_once('[')?;
    let is_assigned = before.trim_end().ends_with('=') && !before.contains(['"', '\'', '\n']);
    if !(before.is_empty() || is_assigned) || inside.contains(['{', ']']) {
        return None;
    }
    let mut rewriter = Rewriter::new("");
    for line in inside.lines() {
        for item in LineRules::COMMENTS_ONLY.without_comment(line).split([',', ';', '\t']) {
            rewriter.write_string(unquote(item));
            rewriter.json.push(',');
        }
    }
    Some(format!("[{}]", rewriter.json.trim_end_matches(',')))
}

/// Several arrays in a row become JSON Lines.
fn unnamed_arrays(text: &str) -> Option<String> {
    let mut rewriter = Rewriter::new(text);
    while !rewriter.rest.is_empty() {
        if !rewriter.rest.starts_with(OPENERS) {
            return None;
        }
        rewriter.container(0)?;
        rewriter.json.push('\n');
        rewriter.skip_separators();
    }
    Some(rewriter.json)
}

fn assigned_arrays(text: &str, findings: &mut Findings) -> Option<String> {
    let mut members = Vec::new();
    let mut first_other_line = None;
    let mut rest = text;
    while !rest.is_empty() && (!members.is_empty() || text.len() - rest.len() < MAX_PREAMBLE_BYTES) {
        let line = first_line(rest);
        let mut is_code = !is_blank_or_comment(line);
        if is_code && let Some((name, array)) = assignment(rest) {
            let mut rewriter = Rewriter::new(array);
            let is_list = rewriter.container(0).is_some() && rewriter.has_written_a_list();
            rest = rewriter.rest;
            if is_list {
                members.push(format!("{}:{}", serde_json::Value::from(name), rewriter.json));
                is_code = false;
                // Another assignment may follow on the same line.
                if let Some(next) = rest.strip_prefix([',', ';']) {
                    rest = next;
                    continue;
                }
            }
        }
        if is_code {
            first_other_line = first_other_line.or(Some(line.trim()));
        }
        rest = rest.split_once('\n').map_or("", |(_, below)| below);
    }
    if members.is_empty() {
        return None;
    }
    if let Some(line) = first_other_line {
        findings.assume(format!("read it as a program, and left out other lines, such as {}", quoted(line)));
    }
    Some(format!("{{{}}}", members.join(",")))
}

/// Minified code is all one line, of which only the start is needed.
fn first_line(text: &str) -> &str {
    start_of(text, MAX_PREAMBLE_BYTES).split('\n').next().unwrap_or_default()
}

fn is_blank_or_comment(line: &str) -> bool {
    let line = line.trim_start();
    line.is_empty() || line.starts_with(['#', '*']) || line.starts_with("//") || line.starts_with("/*")
}

/// The name that the first line of `text` assigns to, and the text from the bracket that opens the value.
fn assignment(text: &str) -> Option<(&str, &str)> {
    let line = first_line(text);
    let at = match line.find('=') {
        Some(equals) => equals + 1,
        None => line.strip_prefix("export default").map(|after| line.len() - after.len())?,
    };
    // A type may follow the name, as in `WORDS: string[]` or `words[5]`.
    let target = line[..at].split(':').next().unwrap_or_default();
    let mut identifiers = target.split(|c: char| !c.is_alphanumeric() && c != '_');
    let name = identifiers.rfind(|identifier| identifier.starts_with(char::is_alphabetic))?;

    // The bracket may follow `new String[]`, `vec!`, `listOf` or the like.
    let value = text[at..].trim_start();
    let mut value = value.strip_prefix("new ").unwrap_or(value);
    loop {
        value = value.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_.!&<>".contains(c));
        match value.strip_prefix("[]") {
            Some(after) => value = after,
            None => break,
        }
    }
    let value = value.trim_start_matches(' ');
    (value.starts_with(OPENERS) && !target.contains(QUOTES)).then_some((name, value))
}

/// Reads a program's literals from `rest`, and writes them to `json`.
struct Rewriter<'a> {
    rest: &'a str,
    json: String,
    strings_written: usize,
}

impl<'a> Rewriter<'a> {
    fn new(rest: &'a str) -> Self {
        Self { rest, json: String::new(), strings_written: 0 }
    }

    /// Whether what was written is a list of strings, and not a call such as `open("words")` or a pronunciation.
    fn has_written_a_list(&self) -> bool {
        let after = first_line(self.rest).trim();
        let ends_statement =
            is_blank_or_comment(after) || after.starts_with([';', ',', '.']) || after.starts_with("as ");
        ends_statement && self.strings_written > 1
    }

    /// Rewrites a list, set, tuple or map. `rest` opens with its bracket.
    fn container(&mut self, depth: usize) -> Option<()> {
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

    fn write_string(&mut self, text: &str) {
        self.strings_written += 1;
        if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            self.json.extend(["\"", text, "\""]);
        } else {
            self.json.push_str(&serde_json::Value::from(text).to_string());
        }
    }

    /// Passes over commas, white space and comments.
    fn skip_separators(&mut self) {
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
