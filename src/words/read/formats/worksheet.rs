//! Numbered items side by side, as a worksheet has them: `1. about   6. carry`.

use super::lines::LineRules;
use crate::words::read::findings::Findings;
use crate::words::read::report::quoted;
use crate::words::read::sample::{self, count_different};
use crate::words::text::{is_letter, trim};

/// What may stand between two items, besides spaces and tabs.
const SEPARATORS: [char; 2] = [',', ';'];

#[derive(Clone, Copy)]
struct NumberedItem<'a> {
    number: usize,
    text: &'a str,
}

/// Rewrites a worksheet as a numbered list with one item a line. Returns `None` for any other text.
pub fn with_one_item_a_line(text: &str, findings: &mut Findings) -> Option<String> {
    let example = sample::lines_of(text).into_iter().find(|line| are_side_by_side(&items_in(line)))?;
    if !numbers_count_the_items(text) {
        return None;
    }
    findings.add_fixed_assumption(format!("took every numbered item of lines such as {}", quoted(trim(example))));
    let mut list = String::with_capacity(text.len());
    for line in text.lines() {
        let items = items_in(line);
        if items.is_empty() {
            list.push_str(line);
            list.push('\n');
        }
        for NumberedItem { number, text } in items {
            list.push_str(&format!("{number}. {text}\n"));
        }
    }
    Some(list)
}

fn are_side_by_side(items: &[NumberedItem]) -> bool {
    items.iter().filter(|item| item.text.contains(is_letter)).count() > 1
}

/// Whether the numbers within the lines go on from those that open them, unlike a year or a page in a meaning.
fn numbers_count_the_items(text: &str) -> bool {
    let mut numbers = Vec::new();
    let mut numbered_lines = 0;
    let mut lines_with_several = 0;
    for items in text.lines().map(items_in).filter(|items| !items.is_empty()) {
        numbered_lines += 1;
        lines_with_several += usize::from(are_side_by_side(&items));
        numbers.extend(items.iter().map(|item| item.number));
    }
    let (Some(least), Some(greatest)) = (numbers.iter().min(), numbers.iter().max()) else { return false };
    let different = count_different(&numbers);
    let missing = greatest - least - (different - 1);
    if 2 * lines_with_several > numbered_lines {
        // The layout is clear, so the numbers may start again for each week, or have some gaps.
        missing < different
    } else {
        missing == 0 && different == numbers.len()
    }
}

/// The items of a line. There are none unless it opens with a number, and one unless its numbers rise.
fn items_in(line: &str) -> Vec<NumberedItem<'_>> {
    let line = trim(LineRules::COMMENTS_ONLY.without_comment(line));
    let Some(whole_line) = item_at_start_of(line) else { return Vec::new() };
    let mut items = Vec::new();
    let mut current = whole_line;
    while let Some((before, next)) = split_at_next_item(current.text) {
        // In `4. bank 1. a shore 2. a lender`, the later numbers count meanings.
        if next.number <= current.number {
            return vec![whole_line];
        }
        items.push(NumberedItem { number: current.number, text: trim(trim(before).trim_end_matches(SEPARATORS)) });
        current = next;
    }
    items.push(current);
    items
}

/// The text before the first number that opens an item, and that item with the rest of the line.
fn split_at_next_item(text: &str) -> Option<(&str, NumberedItem<'_>)> {
    let mut follows_a_gap = false;
    let mut is_in_brackets = false;
    for (at, symbol) in text.char_indices() {
        if follows_a_gap
            && !is_in_brackets
            && let Some(item) = item_at_start_of(&text[at..])
        {
            return Some((&text[..at], item));
        }
        follows_a_gap = symbol.is_whitespace() || SEPARATORS.contains(&symbol);
        is_in_brackets = symbol == '(' || (is_in_brackets && symbol != ')');
    }
    None
}

/// Reads `6. carry` or `6) carry`, but not the number `6.5`.
fn item_at_start_of(text: &str) -> Option<NumberedItem<'_>> {
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - after_number.len()].parse().ok()?;
    let rest = after_number.strip_prefix(['.', ')'])?;
    let is_decimal = rest.starts_with(|c: char| c.is_ascii_digit());
    (!is_decimal).then_some(NumberedItem { number, text: rest.trim_start() })
}
