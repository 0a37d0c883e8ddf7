//! What counts as a word, and the one form in which words are compared.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// The most letters that a word may have.
pub const MAX_LENGTH: usize = 64;

/// Trims, lower-cases and composes (NFC) text, so that one word has one spelling.
///
/// ```
/// assert_eq!(weasel_words::words::normalize(" AN\u{303}O\n"), "año");
/// ```
pub fn normalize(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Cow::Borrowed(text);
    }
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if text.is_ascii() {
        return Cow::Owned(text.to_ascii_lowercase());
    }
    // The Turkish capital would otherwise gain a separate dot, which is not a letter.
    let composed = text.nfc().collect::<String>().replace('İ', "i");
    Cow::Owned(composed.to_lowercase().nfc().collect())
}

/// Whether `text` is 1 to [`MAX_LENGTH`] letters and nothing else.
pub(crate) fn is_word(text: &str) -> bool {
    (1..=MAX_LENGTH).contains(&text.chars().count()) && text.chars().all(char::is_alphabetic)
}

/// Spells out the characters that could take over a terminal or reorder a line.
///
/// ```
/// assert_eq!(weasel_words::words::printable("año\x1b[2J"), r"año\u{1b}[2J");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control()
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}
