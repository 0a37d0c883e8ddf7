//! Arrays as programs write them, such as `const WORDS = ['otter', 'heron',];`.
//!
//! They are rewritten as JSON, so that the rules for JSON apply. A file that assigns arrays to names becomes an object
//! with those names as its keys.

mod literal;

use literal::{OPENERS, QUOTES, Rewriter};

use super::lines::LineRules;
use crate::words::read::cell::unquote;
use crate::words::read::findings::Findings;
use crate::words::read::report::quoted;
use crate::words::read::sample::start_of;

/// The first array must be assigned within this many bytes, which leaves room for imports.
const MAX_PREAMBLE_BYTES: usize = 4 << 10;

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

/// Each array that the program assigns becomes a member of one object.
fn assigned_arrays(text: &str, findings: &mut Findings) -> Option<String> {
    let mut members = Vec::new();
    let mut first_other_line = None;
    let mut rest = text;
    while !rest.is_empty() {
        if members.is_empty() && text.len() - rest.len() >= MAX_PREAMBLE_BYTES {
            return None;
        }
        let line = first_line(rest);
        if is_blank_or_comment(line) {
            rest = below_first_line(rest);
            continue;
        }
        if let Some((name, value)) = assignment(rest) {
            let mut rewriter = Rewriter::new(value);
            if rewrite_list_of_strings(&mut rewriter) {
                members.push(format!("{}:{}", serde_json::Value::from(name), rewriter.json));
                // Another assignment may follow on the same line.
                rest = rewriter.rest.strip_prefix([',', ';']).unwrap_or_else(|| below_first_line(rewriter.rest));
                continue;
            }
            rest = rewriter.rest;
        }
        first_other_line = first_other_line.or(Some(line.trim()));
        rest = below_first_line(rest);
    }
    if members.is_empty() {
        return None;
    }
    if let Some(line) = first_other_line {
        findings
            .add_fixed_assumption(format!("read it as a program, and left out other lines, such as {}", quoted(line)));
    }
    Some(format!("{{{}}}", members.join(",")))
}

/// Returns whether the literal was a list of strings, and not a call such as `open("words")` or a pronunciation.
fn rewrite_list_of_strings(rewriter: &mut Rewriter) -> bool {
    if rewriter.container(0).is_none() {
        return false;
    }
    let after = first_line(rewriter.rest).trim();
    let ends_statement = is_blank_or_comment(after) || after.starts_with([';', ',', '.']) || after.starts_with("as ");
    ends_statement && rewriter.strings_written > 1
}

fn below_first_line(text: &str) -> &str {
    text.split_once('\n').map_or("", |(_, below)| below)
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
