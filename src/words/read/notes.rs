//! Finding where a word ends and a note on it begins: a definition, a pronunciation or a date.

use super::cell::{Capitals, first_token, is_capitalised, is_date, unquote, without_emphasis};
use super::names::{ASIDES, SURELY_WORDS};
use super::sample::start_of;
use crate::words::text::{is_letter, is_word};

/// A note starts within this many bytes, or what comes before it is no word.
const MAX_HEAD_BYTES: usize = 512;
const PARTS_OF_SPEECH: [&str; 13] =
    ["n", "v", "a", "vt", "vi", "adj", "adv", "art", "num", "prep", "pron", "conj", "interj"];

/// What sets a note off from its word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NoteMark {
    /// `brave - bold`, `brave = bold` or `brave → bold`.
    Dash,
    /// `brave: bold`.
    Colon,
    /// `brave:bold` or `brave=bold`. With no space, it could also be one odd entry.
    Unspaced,
    /// The note shows itself, by a bracket, a part of speech, a date, another script or a wide gap: `brave (bold)`.
    Evident,
}

/// Text that was split at its first [`NoteMark`].
#[derive(Clone, Copy)]
pub struct NotedText<'a> {
    /// What comes before the mark. It may be a phrase.
    pub head: &'a str,
    pub mark: NoteMark,
    pub note: &'a str,
}

impl NotedText<'_> {
    /// Whether this is like `Source: my notes` or `NOTE: hard ones`, which speak of the list and not of a word.
    pub fn is_aside(self) -> bool {
        self.mark == NoteMark::Colon && (is_capitalised(self.head) || ASIDES.has(self.head))
    }
}

/// Splits `brave - bold` into `brave` and `bold`. Returns `None` if there is no mark, or nothing after it.
pub fn split_at_mark(text: &str) -> Option<NotedText<'_>> {
    for (at, symbol) in start_of(text, MAX_HEAD_BYTES).char_indices().skip(1) {
        let (before, rest) = text.split_at(at);
        let Some(mark) = mark_between(before, symbol, rest) else { continue };
        let note = match mark {
            NoteMark::Evident => rest,
            _ => rest.trim_start_matches(['-', '–', '—', '=', '>', '→', ':', '：']),
        };
        let is_markdown_link = before.starts_with('[') && before.ends_with(']') && symbol == '(';
        let before = if is_markdown_link { &before[1..before.len() - 1] } else { before };
        let head = without_emphasis(unquote(before));
        let note = unquote(note);
        return (!note.is_empty()).then_some(NotedText { head, mark, note });
    }
    None
}

/// The mark that `rest` opens with, if any. Its first character is `symbol`.
fn mark_between(before: &str, symbol: char, rest: &str) -> Option<NoteMark> {
    let after = &rest[symbol.len_utf8()..];
    let follows_space = before.ends_with(char::is_whitespace);
    let has_space = follows_space || after.starts_with(char::is_whitespace);
    match symbol {
        '-' if has_space || after.starts_with(['-', '>']) => Some(NoteMark::Dash),
        '–' | '—' | '=' | '→' if has_space => Some(NoteMark::Dash),
        '–' | '—' | '=' | '→' => Some(NoteMark::Unspaced),
        ':' if has_space || after.starts_with("** ") => Some(NoteMark::Colon),
        '：' => Some(NoteMark::Colon),
        ':' if !after.starts_with('/') => Some(NoteMark::Unspaced),
        '\t' => Some(NoteMark::Evident),
        '(' | '[' | '{' | '（' | '【' if follows_space || !is_inside_word(after) => Some(NoteMark::Evident),
        _ if follows_space && !symbol.is_whitespace() && is_evident_note(before, rest) => Some(NoteMark::Evident),
        _ => None,
    }
}

/// Whether a letter follows the closing bracket, as in `colo(u)r`.
fn is_inside_word(after_bracket: &str) -> bool {
    let outside = start_of(after_bracket, MAX_HEAD_BYTES).split_once([')', ']', '}']);
    outside.is_some_and(|(_, outside)| outside.starts_with(|c: char| c.is_ascii_alphabetic()))
}

/// Whether `rest`, which follows a space, cannot be the next word of a phrase.
fn is_evident_note(before: &str, rest: &str) -> bool {
    let is_pronunciation = rest.starts_with('/') && !rest.starts_with("/ ");
    let is_part_of_speech = start_of(rest, 8).split_once('.').is_some_and(|(name, _)| PARTS_OF_SPEECH.contains(&name));
    let changes_script =
        before.trim_end().ends_with(|c: char| c.is_ascii_alphabetic()) && rest.starts_with(is_non_latin);
    let follows_wide_gap = before.ends_with("   ");
    is_pronunciation
        || is_part_of_speech
        || changes_script
        || follows_wide_gap
        || rest.starts_with('#')
        || is_date(rest)
}

fn is_non_latin(symbol: char) -> bool {
    is_letter(symbol) && !matches!(symbol, '\0'..='\u{24f}' | '\u{1e00}'..='\u{1eff}')
}

/// Whether `line` is a word in capitals and then text that is not, as in `OTTER a river animal`.
pub fn is_in_lexicon_style(line: &str) -> bool {
    let word = first_token(line);
    word.len() > 1 && Capitals::of(word) == Capitals::All && line.contains(char::is_lowercase)
}

/// Whether `text` is a word and then a note, to judge by this text alone.
pub fn has_note(text: &str) -> bool {
    split_at_mark(text).is_some_and(|noted| is_word(noted.head)) || is_in_lexicon_style(text)
}

/// The word in a table's cell that holds more than a word: `otter (n.)`, `**otter**` or `Day 12: otter`.
pub fn word_within(cell: &str) -> Option<&str> {
    let word = match split_at_mark(cell) {
        None => without_emphasis(cell),
        Some(NotedText { mark: NoteMark::Unspaced, .. }) => return None,
        Some(NotedText { head, mark: NoteMark::Colon | NoteMark::Dash, note }) if is_label(head) => note,
        Some(noted) if noted.is_aside() => return None,
        Some(NotedText { head, .. }) => head,
    };
    is_word(word).then_some(word)
}

/// The word after a label with a capital and a colon, as in `Phase 3 tricky words: he`.
pub fn word_after_label(cell: &str) -> Option<&str> {
    let noted = split_at_mark(cell)?;
    let opens_with_capital = noted.head.starts_with(char::is_uppercase);
    (noted.mark == NoteMark::Colon && opens_with_capital && is_word(noted.note)).then_some(noted.note)
}

/// Whether `cell` is like `Day 12: otter`. A heading such as `Unit 3 - Animals` looks just the same.
pub fn has_numbered_label(cell: &str) -> bool {
    split_at_mark(cell).is_some_and(|noted| ends_in_number(noted.head))
}

fn ends_in_number(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit())
}

/// Whether `text` introduces a word, as `Day 12` and `Words` do.
fn is_label(text: &str) -> bool {
    ends_in_number(text) || (is_capitalised(text) && SURELY_WORDS.has(text))
}
