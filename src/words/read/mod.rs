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
mod glossary;
mod headings;
mod line;
mod lines;
mod names;
mod options;
mod report;
mod survey;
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
        let reading = self.read_list(source, None, false).map_err(|refusal| ReadError { path: None, refusal })?;
        Ok((reading.list, reading.remarks))
    }

    /// Reads a list from a file. Its name can show it to be a table or a program, and a hunspell dictionary is read
    /// together with the `.aff` file beside it.
    ///
    /// # Errors
    /// As for [`read`](Self::read).
    pub fn open(&self, path: impl AsRef<Path>) -> Result<(WordList, Vec<Remark>), ReadError> {
        let reading = self.read_file(path.as_ref(), false)?;
        Ok((reading.list, reading.remarks))
    }

    pub(crate) fn read_file(&self, path: &Path, keeps_order: bool) -> Result<Reading, ReadError> {
        let reading = decode::open(path).and_then(|file| self.read_list(file, Some(path), keeps_order));
        reading.map_err(|refusal| ReadError { path: Some(path.into()), refusal })
    }

    fn read_list(&self, source: impl Read, path: Option<&Path>, keeps_order: bool) -> Result<Reading, Refusal> {
        let affixes = hunspell::affixes_beside(path, self.encoding)?;
        let bytes = decode::bytes(source)?;
        let text = decode::text(&bytes, affixes.as_ref().map(|affixes| affixes.encoding).or(self.encoding))?;
        let document = formats::recognise(&text, path, affixes.as_ref())?;
        let reading = self.collect(&document, self.column.as_ref(), usize::MAX, keeps_order);
        reading.map_err(|refusal| refusal.with_previews(|column| self.preview(&document, column)))
    }

    fn collect(
        &self,
        document: &Document,
        column: Option<&Column>,
        lines: usize,
        keeps_order: bool,
    ) -> Result<Reading, Refusal> {
        let mut collector = Collector::new(self.language, keeps_order);
        document.read(column, lines, &mut collector)?;
        let remarks = collector.remarks()?;
        let words_in_order = collector.words_in_order.unwrap_or_default();
        Ok(Reading { list: WordList::new(collector.list.finish()), remarks, words_in_order })
    }

    /// The first few words that `column` gives, or `None` if it would be refused too.
    fn preview(&self, document: &Document, column: &Column) -> Option<String> {
        let Reading { list, words_in_order, .. } = self.collect(document, Some(column), PREVIEW_LINES, true).ok()?;
        let mut words = words_in_order.lines().map(|word| list.spelling(word));
        let first: Vec<&str> = words.by_ref().take(PREVIEW_WORDS).collect();
        Some(first.join(", ") + if words.next().is_some() { ", ..." } else { "" })
    }
}

pub(crate) struct Reading {
    pub list: WordList,
    pub remarks: Vec<Remark>,
    /// The folded words in the file's order, one a line, if they were asked for.
    pub words_in_order: String,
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
