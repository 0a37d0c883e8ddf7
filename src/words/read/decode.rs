//! Step 1: turning a list's bytes into text. Without a named encoding, this is all that is tried.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::options::Encoding;
use super::report::Cause;
use super::sheet::split_at_byte;

const MAX_BYTES: u64 = 128 << 20;
/// Enough of a file to tell its encoding, and whether it is text at all.
const HEAD_BYTES: u64 = 8 << 10;

pub struct Decoded {
    /// It has no leading byte-order mark and no NUL, and every line break is `\n`.
    pub text: String,
    pub assumed_windows_1252: bool,
}

pub fn file(path: &Path, named: Option<Encoding>) -> Result<Decoded, Cause> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(Cause::Folder);
    }
    if metadata.len() > MAX_BYTES {
        return Err(Cause::TooLarge);
    }
    stream(File::open(path)?, named)
}

pub fn stream(source: impl Read, named: Option<Encoding>) -> Result<Decoded, Cause> {
    // A pipe or a device has no size, so the limit applies while reading.
    let mut source = source.take(MAX_BYTES + 1);
    let mut bytes = Vec::new();
    source.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes)?;
    let encoding = named.map_or_else(|| encoding_of(&bytes), |named| named.0);
    let (head, _, _) = encoding.decode(&bytes);
    if is_binary(&head) {
        return Err(Cause::Binary);
    }
    source.read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Cause::TooLarge);
    }

    let decoded = if named.is_none() && encoding == UTF_8 {
        utf_8_or_windows_1252(bytes)
    } else {
        let (text, used, has_errors) = encoding.decode(&bytes);
        if has_errors && named.is_some() {
            return Err(Cause::Encoding(used.name()));
        }
        Decoded { text: text.into_owned(), assumed_windows_1252: false }
    };
    if decoded.text.contains('\0') {
        return Err(Cause::Binary);
    }
    Ok(Decoded { text: with_plain_line_breaks(without_byte_order_mark(decoded.text)), ..decoded })
}

/// UTF-16 shows itself by its mark, or by the zero half of each line break and Latin letter.
fn encoding_of(head: &[u8]) -> &'static encoding_rs::Encoding {
    if let Some((encoding, _)) = encoding_rs::Encoding::for_bom(head) {
        return encoding;
    }
    let zeros_from = |offset| head.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let even_zeros = zeros_from(0);
    let odd_zeros = zeros_from(1);
    let is_high_half = |zeros, other_zeros| zeros * 40 > head.len() && zeros > other_zeros * 10;
    if is_high_half(odd_zeros, even_zeros) {
        UTF_16LE
    } else if is_high_half(even_zeros, odd_zeros) {
        UTF_16BE
    } else {
        UTF_8
    }
}

fn is_binary(head: &str) -> bool {
    // Escape and the old end-of-file mark turn up in text, where they only spoil an entry.
    let is_foreign_to_text = |c: char| c.is_ascii_control() && !c.is_whitespace() && !matches!(c, '\x1b' | '\x1a');
    let controls = head.matches(is_foreign_to_text).count();
    head.contains('\0') || head.starts_with("%PDF-") || controls > (head.len() / 20).max(4)
}

/// Windows-1252 stands in for UTF-8 line by line, since lists get pasted together.
fn utf_8_or_windows_1252(bytes: Vec<u8>) -> Decoded {
    let bytes = match String::from_utf8(bytes) {
        Ok(text) => return Decoded { text, assumed_windows_1252: false },
        Err(error) => error.into_bytes(),
    };
    let unmarked = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let mut text = String::with_capacity(unmarked.len());
    for line in unmarked.split_inclusive(|byte| b"\r\n".contains(byte)) {
        match str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
        }
    }
    Decoded { text, assumed_windows_1252: true }
}

fn without_byte_order_mark(mut text: String) -> String {
    let mark_bytes = text.len() - text.trim_start_matches('\u{feff}').len();
    text.drain(..mark_bytes);
    text
}

fn with_plain_line_breaks(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    let mut pieces = split_at_byte(&text, b'\r');
    plain.extend(pieces.next());
    for piece in pieces {
        if !piece.starts_with('\n') {
            plain.push('\n');
        }
        plain.push_str(piece);
    }
    plain
}
