//! Step 1: turning a file into text.

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::options::Encoding;
use super::report::{Refusal, quoted};

const MAX_BYTES: u64 = 128 << 20;
/// The line ends that [`str::lines`] does not know. Word processors write the later ones.
const RARE_LINE_ENDS: [char; 6] = ['\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}'];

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
    let is_rare = |end: &char| text.match_indices(*end).any(|(at, _)| !text[at..].starts_with("\r\n"));
    if RARE_LINE_ENDS.iter().any(is_rare) {
        text.replace("\r\n", "\n").replace(RARE_LINE_ENDS, "\n").into()
    } else {
        text
    }
}
