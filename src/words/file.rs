//! Getting the words out of a user's file: its size, its encoding, and what was skipped.

use std::borrow::Cow;
use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::shelf::Entry;
use super::{Language, is_word, layout, printable};

const MAX_FILE_BYTES: u64 = 128 << 20;
/// Enough of a file to tell its encoding, and whether it is text at all.
const HEAD_BYTES: u64 = 8 << 10;
/// No spelling of a word is this long, so such an entry is not worth normalising.
const MAX_ENTRY_BYTES: usize = 4 << 10;
const EXAMPLE_CHARS: usize = 24;

/// Why a word list could not be read. It displays as one line that names the file and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", printable(&path.to_string_lossy()))]
pub struct ReadError {
    path: PathBuf,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("cannot read the word list: {0}")]
    Io(#[from] io::Error),
    #[error("this is a folder, not a word list")]
    Folder,
    #[error("the word list is too large: the limit is 128 MiB")]
    TooLarge,
    #[error("this is a binary file, not a word list; save the list as text or CSV")]
    Binary,
    #[error("this is not a JSON array of words: {}", printable(&.0.to_string()))]
    Json(#[from] serde_json::Error),
    #[error("the word list is empty")]
    Empty,
    #[error("the list has no usable words: {0}")]
    NoWords(Skipped),
}

/// The entries of a list that were not words. It displays as their count and an example.
#[derive(Debug, Clone)]
pub struct Skipped {
    count: usize,
    example: String,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, example } = self;
        let entries = if *count == 1 { "entry that is not a word" } else { "entries that are not words" };
        write!(f, "skipped {count} {entries} of letters only (64 at most), such as \"{example}\"")
    }
}

/// Hands each word of the file to `found`, normalised and in file order.
pub(crate) fn read_words(path: &Path, mut found: impl FnMut(&str)) -> Result<Option<Skipped>, ReadError> {
    read_entries(path, Language::default(), |entry| found(entry.spelling))
}

pub(super) fn read_entries(
    path: &Path,
    language: Language,
    found: impl FnMut(Entry),
) -> Result<Option<Skipped>, ReadError> {
    let is_export =
        path.extension().is_some_and(|ending| ["csv", "tsv"].iter().any(|name| ending.eq_ignore_ascii_case(name)));
    read_text(path)
        .and_then(|text| parse(&text, is_export, language, found))
        .map_err(|cause| ReadError { path: path.into(), cause })
}

fn read_text(path: &Path) -> Result<String, Cause> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(Cause::Folder);
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(Cause::TooLarge);
    }
    // A pipe or a device has no size, so the limit also applies while reading.
    let mut file = File::open(path)?.take(MAX_FILE_BYTES + 1);
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    file.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes)?;
    let encoding = encoding_of(&bytes);
    if is_binary(&encoding.decode(&bytes).0) {
        return Err(Cause::Binary);
    }
    file.read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Cause::TooLarge);
    }
    let text = if encoding == UTF_8 { decode_bytes(bytes) } else { encoding.decode(&bytes).0.into_owned() };
    if text.contains('\0') { Err(Cause::Binary) } else { Ok(text) }
}

/// UTF-16 shows itself by its mark, or by the zero half of each line break and Latin letter.
fn encoding_of(head: &[u8]) -> &'static Encoding {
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

fn is_binary(head: &str) -> bool {
    // Escape and the old end-of-file mark turn up in text, where they only spoil an entry.
    let controls = head.chars().filter(|&c| c.is_ascii_control() && !c.is_whitespace() && !"\x1b\x1a".contains(c));
    head.contains('\0') || head.starts_with("%PDF-") || controls.count() > 4.max(head.len() / 20)
}

/// UTF-8, or else Windows-1252. Judged line by line, since lists get pasted together.
fn decode_bytes(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let decode = |line| match str::from_utf8(line) {
            Ok(line) => Cow::Borrowed(line),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
        };
        let bytes = error.as_bytes();
        bytes
            .strip_prefix(b"\xef\xbb\xbf")
            .unwrap_or(bytes)
            .split_inclusive(|byte| b"\r\n".contains(byte))
            .map(decode)
            .collect()
    })
}

fn parse(
    text: &str,
    is_export: bool,
    language: Language,
    mut found: impl FnMut(Entry),
) -> Result<Option<Skipped>, Cause> {
    let mut any_word = false;
    let mut skipped: Option<Skipped> = None;
    layout::entries(text, is_export, &mut |entry| {
        let word = if entry.len() > MAX_ENTRY_BYTES { Cow::Borrowed(entry) } else { language.fold(entry) };
        if is_word(&word) {
            any_word = true;
            found(Entry { word: &word, spelling: &language.spell(entry), weight: None });
        } else if !word.is_empty() {
            skipped.get_or_insert_with(|| Skipped { count: 0, example: example(entry) }).count += 1;
        }
    })?;
    if any_word { Ok(skipped) } else { Err(skipped.map_or(Cause::Empty, Cause::NoWords)) }
}

fn example(entry: &str) -> String {
    let entry = entry.trim();
    match entry.char_indices().nth(EXAMPLE_CHARS) {
        Some((cut, _)) => printable(&entry[..cut]) + "...",
        None => printable(entry),
    }
}
