//! Taking the lists that the user asks for with `--column`: those under one key, or all of them.

use super::MAX_DEPTH;
use super::rows::RowWriter;
use super::value::Json;
use crate::words::read::findings::Findings;
use crate::words::read::names::is_same_name;
use crate::words::text::is_word;

/// Writes the arrays and maps that stand under `wanted` at any depth, and returns whether there were any.
pub fn write_under_key<'a>(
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
pub fn write_every_array<'a>(value: Json<'a>, rows: &mut RowWriter<'a>, findings: &mut Findings, depth: usize) -> bool {
    if value.is_array() && value.first_child().is_some_and(Json::is_record_of_a_word) {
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
