//! Reading a user's list: bytes to text, text to a sheet of cells, and the sheet to words.
//! `docs/word-lists.md` states every rule.

mod decode;
mod heading;
mod json;
mod layout;
mod numbers;
mod options;
mod report;
mod sheet;
mod split;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use options::{BadOption, Column, Encoding};
use report::{Cause, quoted};
pub use report::{ReadError, Remark, Skipped};

use super::builder::ListBuilder;
use super::entry::Entry;
use super::language::Language;
use super::list::WordList;

const MAX_BYTES: u64 = 128 << 20;
/// Enough of a file to tell its encoding, and whether it is text at all.
const HEAD_BYTES: u64 = 8 << 10;

/// Reads word lists in any usual text form, and remarks on whatever it had to guess or skip.
///
/// ```
/// use weasel_words::words::Reader;
///
/// let sheet = "rang;mot;fréquence\n1;Été;12,5\n2;cœur;3\n";
/// let (list, remarks) = Reader::new().language("fr".parse()?).column("mot".parse()?).read(sheet.as_bytes())?;
/// assert_eq!((list.of_length(3), list.weight("ete")), (vec!["ete"], Some(12.5)));
/// assert!(remarks.is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Reader {
    language: Language,
    encoding: Option<Encoding>,
    column: Option<Column>,
}

impl Reader {
    /// A reader that works out the encoding and the layout, and has no language.
    pub fn new() -> Self {
        Self::default()
    }

    /// Folds the words as `language` does.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Reads the bytes in this encoding, unless a byte-order mark names another.
    #[must_use]
    pub fn encoding(self, encoding: Encoding) -> Self {
        Self { encoding: Some(encoding), ..self }
    }

    /// Takes the words from this column.
    #[must_use]
    pub fn column(self, column: Column) -> Self {
        Self { column: Some(column), ..self }
    }

    /// Reads a list from any source.
    ///
    /// # Errors
    /// When it is unreadable, binary, over 128 MiB, not in the named encoding, or has no such column or no word.
    pub fn read(&self, source: impl Read) -> Result<(WordList, Vec<Remark>), ReadError> {
        let mut list = ListBuilder::new(self.language);
        let remarks = self.entries(source, false, &mut |entry| list.add(&entry));
        Ok((list.finish(), remarks.map_err(|cause| ReadError { path: None, cause })?))
    }

    /// Reads a list from a file. A name that ends in `.csv` or `.tsv` is a sign that it is a table.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn open(&self, path: impl AsRef<Path>) -> Result<(WordList, Vec<Remark>), ReadError> {
        let mut list = ListBuilder::new(self.language);
        let remarks = self.entries_of_file(path.as_ref(), &mut |entry| list.add(&entry))?;
        Ok((list.finish(), remarks))
    }

    fn entries_of_file(&self, path: &Path, found: &mut dyn FnMut(Entry)) -> Result<Vec<Remark>, ReadError> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let mut read = || match path.metadata()? {
            metadata if metadata.is_dir() => Err(Cause::Folder),
            metadata if metadata.len() > MAX_BYTES => Err(Cause::TooLarge),
            _ => self.entries(File::open(path)?, ending == "csv" || ending == "tsv", found),
        };
        read().map_err(|cause| ReadError { path: Some(path.into()), cause })
    }

    fn entries(&self, source: impl Read, is_export: bool, found: &mut dyn FnMut(Entry)) -> Result<Vec<Remark>, Cause> {
        let (text, is_windows_1252) = self.text(source)?;
        let unmarked = text.trim_start_matches('\u{feff}');
        let sheet = json::sheet(split::content(unmarked)).transpose()?;
        let sheet = sheet.unwrap_or_else(|| split::sheet(unmarked, is_export || self.column.is_some()));
        drop(text);
        let (mut any_word, mut skipped) = (false, None);
        let guesses = layout::take(&sheet, self.column.as_ref(), is_export, &mut |text, weight| {
            if let Some(entry) = Entry::new(text, weight, self.language) {
                found(entry);
                any_word = true;
            } else {
                skipped.get_or_insert_with(|| Skipped { count: 0, example: quoted(text) }).count += 1;
            }
        })?;
        if !any_word {
            return Err(skipped.map_or(Cause::Empty, Cause::NoWords));
        }
        let encoding = is_windows_1252.then_some(Remark::AssumedWindows1252);
        let layout = (!guesses.is_empty()).then(|| Remark::GuessedLayout(guesses.join("; ")));
        Ok([encoding, layout, skipped.map(Remark::Skipped)].into_iter().flatten().collect())
    }

    fn text(&self, source: impl Read) -> Result<(String, bool), Cause> {
        // A pipe or a device has no size, so the limit applies while reading.
        let (mut source, mut bytes) = (source.take(MAX_BYTES + 1), Vec::new());
        source.by_ref().take(HEAD_BYTES).read_to_end(&mut bytes)?;
        let encoding = self.encoding.map_or_else(|| decode::encoding_of(&bytes), |named| named.0);
        if is_binary(&encoding.decode(&bytes).0) {
            return Err(Cause::Binary);
        }
        source.read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Cause::TooLarge);
        }
        let decoded = match self.encoding.map(|_| encoding.decode(&bytes)) {
            Some((text, _, false)) => (text.into_owned(), false),
            Some((_, encoding, true)) => return Err(Cause::Encoding(encoding.name())),
            None => decode::decode(bytes, encoding),
        };
        if decoded.0.contains('\0') { Err(Cause::Binary) } else { Ok(decoded) }
    }
}

fn is_binary(head: &str) -> bool {
    // Escape and the old end-of-file mark turn up in text, where they only spoil an entry.
    let controls = head.chars().filter(|&c| c.is_ascii_control() && !c.is_whitespace() && !"\x1b\x1a".contains(c));
    head.contains('\0') || head.starts_with("%PDF-") || controls.count() > 4.max(head.len() / 20)
}

impl WordList {
    /// Reads a file as a plain [`Reader`] does, and says only what it had to skip.
    ///
    /// # Errors
    /// When the file is unreadable, binary, over 128 MiB, or holds no word.
    pub fn read(path: impl AsRef<Path>) -> Result<(Self, Option<Skipped>), ReadError> {
        let (list, mut remarks) = Reader::new().open(path)?;
        Ok((list, if let Some(Remark::Skipped(skipped)) = remarks.pop() { Some(skipped) } else { None }))
    }
}

/// Hands each word of the file to `found`, in small letters and in file order.
pub(crate) fn read_words(path: &Path, mut found: impl FnMut(&str)) -> Result<(), ReadError> {
    Reader::new().entries_of_file(path, &mut |entry| found(&entry.word)).map(drop)
}
