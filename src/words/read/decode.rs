//! Turning a list's bytes into text. Without a named encoding, this is all that is tried.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// UTF-16 shows itself by its mark, or by the zero half of each line break and Latin letter.
pub fn encoding_of(head: &[u8]) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(head) {
        return encoding;
    }
    let zeros = |offset| head.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let is_high_half = |zeros, other_zeros| zeros * 40 > head.len() && zeros > other_zeros * 10;
    match (zeros(0), zeros(1)) {
        (even, odd) if is_high_half(odd, even) => UTF_16LE,
        (even, odd) if is_high_half(even, odd) => UTF_16BE,
        _ => UTF_8,
    }
}

/// Also returns whether Windows-1252 stood in for UTF-8. That goes line by line, since lists get pasted together.
pub fn decode(bytes: Vec<u8>, encoding: &'static Encoding) -> (String, bool) {
    if encoding != UTF_8 {
        return (encoding.decode(&bytes).0.into_owned(), false);
    }
    let bytes = match String::from_utf8(bytes) {
        Ok(text) => return (text, false),
        Err(error) => error.into_bytes(),
    };
    let lines = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(&bytes).split_inclusive(|byte| b"\r\n".contains(byte));
    let decode =
        |line| str::from_utf8(line).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::Borrowed);
    (lines.map(decode).collect(), true)
}
