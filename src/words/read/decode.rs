//! Step 1: turning a file into text.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::options::Encoding;
use super::report::{Refusal, quoted};

const MAX_BYTES: u64 = 128 << 20;
/// Word processors write these.
const RARE_LINE_ENDS: [char; 5] = ['\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];

pub fn open(path: &Path) -> Result<File, Refusal> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(Refusal::new("this is a folder, not a word list"));
    }
    check_size(metadata.len())?;
    Ok(File::open(path)?)
}

pub fn bytes(source: impl Read) -> Result<Vec<u8>, Refusal> {
    let mut bytes = Vec::new();
    // A pipe or a device has no size, so the limit also applies while reading.
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len() as u64)?;
    Ok(bytes)
}

fn check_size(bytes: u64) -> Result<(), Refusal> {
    if bytes > MAX_BYTES { Err(Refusal::new("the word list is too large: the limit is 128 MiB")) } else { Ok(()) }
}

/// The text has no NUL, and its lines end in `\n` or `\r\n`.
pub fn text(bytes: &[u8], named: Option<Encoding>) -> Result<Cow<'_, str>, Refusal> {
    let (text, encoding, has_errors) = named.map_or(encoding_rs::UTF_8, |named| named.0).decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF-") {
        let problem = "this is a binary file, not a word list; save the list as text or CSV";
        return Err(Refusal::new(problem).offering_encodings(&[("utf-16le", "if it is UTF-16 without its mark")]));
    }
    let text = with_usual_line_ends(text);
    if has_errors {
        let is_spoilt = |(_, line): &(usize, &str)| line.contains(char::REPLACEMENT_CHARACTER);
        let (number, line) = (1..).zip(text.lines()).find(is_spoilt).unwrap_or_default();
        let problem = format!("line {number}, {}, is not in the encoding {}", quoted(line), encoding.name());
        return Err(Refusal::new(problem).offering_encodings(&[
            ("windows-1252", "Western European"),
            ("windows-1251", "Cyrillic"),
            ("NAME", "any other"),
        ]));
    }
    Ok(text)
}

fn with_usual_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    let bytes = text.as_bytes();
    let is_rare = |at: usize| !bytes[at..].starts_with(b"\r\n");
    if memchr::memchr3_iter(b'\r', 0x0b, 0x0c, bytes).any(is_rare)
        || (!text.is_ascii() && text.contains(RARE_LINE_ENDS))
    {
        return text.replace("\r\n", "\n").replace('\r', "\n").replace(RARE_LINE_ENDS, "\n").into();
    }
    text
}

/// As [`str::lines`], which is slow to start its search on lines as short as a list's.
pub fn lines_of(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    std::iter::from_fn(move || {
        let length = memchr::memchr(b'\n', rest.as_bytes()).or((!rest.is_empty()).then_some(rest.len()))?;
        let line = &rest[..length];
        rest = rest.get(length + 1..).unwrap_or_default();
        Some(line.strip_suffix('\r').unwrap_or(line))
    })
}
