//! Reading a user's list: the right words, or a refusal that shows the way out. `docs/word-lists.md` has the rules.
//!
//! | Step | Module | Gives |
//! | --- | --- | --- |
//! | 1. Decode | [`decode`] | Text |
//! | 2. Recognise the format | [`formats`] | Lines, or [tables](table) |
//! | 3. Choose the words | [`lines`], [`table`] | A [`Line`](line::Line) for each line or row |
//! | 4. Collect | [`collect`] | Entries, without the [`headings`] and with their [`weights`] |
//!
//! A step that finds two readings refuses, and names the [`Column`] that would choose each.

mod collect;
mod decode;
mod formats;
mod headings;
mod line;
mod lines;
mod names;
mod options;
mod report;
mod table;
mod weights;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use collect::Collector;
use formats::{Document, hunspell};
pub use options::{BadOption, Column, Encoding};
use report::Refusal;
#[cfg(feature = "terminal")]
pub(crate) use report::RefusalKind;
pub use report::{ReadError, Remark, Skipped};

use super::builder::ListBuilder;
use super::entry::Entry;
use super::language::Language;
use super::list::WordList;
use super::text::lower_case;

/// A refusal shows a few words of each reading, and reads only so many lines to find them.
const PREVIEW_LINES: usize = 1000;
const PREVIEW_WORDS: usize = 3;

/// Reads word lists in the usual text forms. A list that could be read in two ways is refused.
///
/// ```
/// use weasel_words::words::Reader;
///
/// let sheet = "rang;mot;fréquence\n1;Été;12,5\n2;cœur;3\n";
/// let (list, remarks) = Reader::new().language("fr".parse()?).column("mot".parse()?).read(sheet.as_bytes())?;
/// assert_eq!((list.of_length(3), list.weight("ete")), (vec!["ete"], Some(12.5)));
/// assert!(remarks.is_empty());
///
/// let refusal = Reader::new().read("dog,chien\ncat,chat\n".as_bytes()).unwrap_err();
/// assert!(refusal.to_string().contains("--column 2 (chien, chat)"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Reader {
    language: Language,
    encoding: Option<Encoding>,
    column: Option<Column>,
}

impl Reader {
    /// A reader of UTF-8, with no language and no chosen column.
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

    /// Takes the words from this column, or in JSON from this key.
    #[must_use]
    pub fn column(self, column: Column) -> Self {
        Self { column: Some(column), ..self }
    }

    /// Reads a list from any source.
    ///
    /// # Errors
    /// When it is unreadable, over 128 MiB, not text in its encoding, or ambiguous, or has no such column or no word.
    pub fn read(&self, source: impl Read) -> Result<(WordList, Vec<Remark>), ReadError> {
        self.read_list(source, None, |_| {}).map_err(|refusal| ReadError { path: None, refusal })
    }

    /// Reads a list from a file. Its name can show it to be a table or a program, and a hunspell dictionary is read
    /// together with the `.aff` file beside it.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn open(&self, path: impl AsRef<Path>) -> Result<(WordList, Vec<Remark>), ReadError> {
        self.open_and_visit(path.as_ref(), |_| {})
    }

    /// As [`open`](Self::open), and also hands `visit` each folded word in the file's order, repeats and all.
    pub(crate) fn open_and_visit(
        &self,
        path: &Path,
        visit: impl FnMut(&str),
    ) -> Result<(WordList, Vec<Remark>), ReadError> {
        let reading = decode::open(path).and_then(|file| self.read_list(file, Some(path), visit));
        reading.map_err(|refusal| ReadError { path: Some(path.into()), refusal })
    }

    fn read_list(
        &self,
        source: impl Read,
        path: Option<&Path>,
        mut visit: impl FnMut(&str),
    ) -> Result<(WordList, Vec<Remark>), Refusal> {
        let affixes = hunspell::affixes_beside(path, self.encoding)?;
        let bytes = decode::bytes(source)?;
        let text = decode::text(&bytes, affixes.as_ref().map(|affixes| affixes.encoding).or(self.encoding))?;
        let document = formats::recognise(&text, path, affixes.as_ref())?;

        let mut list = ListBuilder::new(self.language);
        let mut add = |entry: &Entry| {
            visit(&entry.word);
            list.add(entry);
        };
        let reading = document.read(self.column.as_ref(), usize::MAX, Collector::new(self.language, &mut add));
        let remarks = reading.map_err(|refusal| refusal.with_previews(|column| self.preview(&document, column)))?;
        Ok((WordList::new(list.finish()), remarks))
    }

    /// The first few words that `column` gives, or `None` if it would be refused too.
    fn preview(&self, document: &Document, column: &Column) -> Option<String> {
        let mut words: Vec<String> = Vec::new();
        let mut add = |entry: &Entry| words.push(entry.spelling().to_owned());
        document.read(Some(column), PREVIEW_LINES, Collector::new(self.language, &mut add)).ok()?;
        if words.len() > PREVIEW_WORDS {
            words.truncate(PREVIEW_WORDS);
            words.push("...".to_owned());
        }
        Some(words.join(", "))
    }
}

impl WordList {
    /// Reads a file as a plain [`Reader`] does, and says only what it had to skip.
    ///
    /// # Errors
    /// As for [`Reader::read`].
    pub fn read(path: impl AsRef<Path>) -> Result<(Self, Option<Skipped>), ReadError> {
        let (list, remarks) = Reader::new().open(path)?;
        let skipped = remarks.into_iter().find_map(|remark| match remark {
            Remark::Skipped(skipped) => Some(skipped),
            _ => None,
        });
        Ok((list, skipped))
    }
}

/// Each line of a file that is not blank, trimmed and in lower case.
pub(crate) fn lower_case_lines(path: &Path) -> Result<Vec<String>, ReadError> {
    let lines_of = |file: File| {
        let bytes = decode::bytes(file)?;
        let text = decode::text(&bytes, None).map_err(Refusal::without_offers)?;
        Ok(text.lines().map(|line| lower_case(line).into_owned()).filter(|line| !line.is_empty()).collect())
    };
    decode::open(path).and_then(lines_of).map_err(|refusal| ReadError { path: Some(path.into()), refusal })
}
