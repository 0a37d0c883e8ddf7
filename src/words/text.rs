//! What counts as a word, and the one form in which words are compared.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// The most letters that a word may have.
pub const MAX_LENGTH: usize = 64;

/// Trims, lower-cases and composes (NFC) text, and reads Greek `ς` as `σ`, so that one word has one form.
///
/// ```
/// assert_eq!(weasel_words::words::normalize(" AN\u{303}O\n"), "año");
/// ```
pub fn normalize(text: &str) -> Cow<'_, str> {
    with_one_sigma(lower_case(text))
}

/// Writes the Greek final `ς` as `σ`.
pub(super) fn with_one_sigma(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains('ς') { text } else { Cow::Owned(text.replace('ς', "σ")) }
}

/// Takes off white space, and the byte-order marks that files keep when they are pasted together.
#[inline]
pub(super) fn trim(text: &str) -> &str {
    let text = text.trim_ascii();
    // Most text ends in ASCII on both sides, and then needs no decoding.
    let is_plain_end = |byte: Option<&u8>| byte.is_none_or(u8::is_ascii_graphic);
    if is_plain_end(text.as_bytes().first()) && is_plain_end(text.as_bytes().last()) {
        return text;
    }
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// Trims, lower-cases and composes text.
pub(super) fn lower_case(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Cow::Borrowed(text);
    }
    let text = trim(text);
    if text.is_ascii() {
        return Cow::Owned(text.to_ascii_lowercase());
    }
    let is_small = |c: char| c.is_lowercase() || c.to_lowercase().eq([c]);
    if is_nfc_quick(text.chars()) == IsNormalized::Yes && text.chars().all(is_small) {
        return Cow::Borrowed(text);
    }
    // The Turkish capital would otherwise gain a separate dot, which is not a letter.
    let composed = text.nfc().collect::<String>().replace('İ', "i");
    Cow::Owned(composed.to_lowercase().nfc().collect())
}

/// Whether `symbol` can be part of a word: a Unicode letter, or a combining mark such as a Hindi vowel sign.
pub fn is_letter(symbol: char) -> bool {
    symbol.is_alphabetic() || is_mark(symbol)
}

fn is_mark(symbol: char) -> bool {
    !symbol.is_ascii() && is_combining_mark(symbol)
}

/// Whether `text` is 1 to [`MAX_LENGTH`] letters and nothing else. A combining mark cannot come first.
pub fn is_word(text: &str) -> bool {
    if text.is_ascii() {
        return (1..=MAX_LENGTH).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphabetic());
    }
    !text.starts_with(is_mark) && text.chars().all(is_letter) && text.chars().count() <= MAX_LENGTH
}

/// Spells out the characters that could take over a terminal or reorder a line.
///
/// ```
/// assert_eq!(weasel_words::words::printable("año\x1b[2J"), r"año\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || reorders_text(c) {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Whether `symbol` is one of Unicode's direction controls, or its line or paragraph separator.
fn reorders_text(symbol: char) -> bool {
    matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
