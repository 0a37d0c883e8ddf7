//! Reading a user's list. `docs/word-lists.md` states the rules, each with an example.
//!
//! | Step | Module | Gives |
//! | --- | --- | --- |
//! | 1. Decode | [`decode`] | Text |
//! | 2. Split | [`formats`] | A [`Sheet`](sheet::Sheet) of rows and cells, whatever the format was |
//! | 3. Trim | [`groups`], [`headings`], [`totals`] | The header, and the rows that hold entries |
//! | 4. Find the words | [`columns`] | One column, or every cell |
//! | 5. Find the weights | [`weights`] | A column of numbers, or none |
//! | 6. Collect | [`collect`] | Entries |
//!
//! Each step decides from a [`sample`] of the list, and writes what it guessed or left out into the [`Findings`].

mod cell;
mod collect;
mod columns;
mod decode;
mod findings;
mod formats;
mod groups;
mod headings;
mod names;
mod notes;
mod numbers;
mod options;
mod report;
mod sample;
mod sheet;
mod totals;
mod weights;

use std::io::Read;
use std::path::Path;

use collect::Collector;
use columns::WordPlace;
use decode::Decoded;
use findings::Findings;
use formats::Hints;
pub use options::{BadOption, Column, Encoding};
use report::Cause;
pub use report::{ReadError, Remark, Skipped};

use super::builder::ListBuilder;
use super::entry::Entry;
use super::language::Language;
use super::list::WordList;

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

    /// Takes the words from this column, or in JSON from this key.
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
        let remarks = decode::stream(source, self.encoding)
            .and_then(|decoded| self.read_entries(decoded, None, |entry| list.add(entry)))
            .map_err(|cause| ReadError { path: None, cause })?;
        Ok((WordList::new(list.finish()), remarks))
    }

    /// Reads a list from a file. A name that ends in `.csv` or `.tsv` is a sign that it is a table. A hunspell
    /// dictionary is read together with the `.aff` file beside it.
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
        mut visit: impl FnMut(&str),
    ) -> Result<(WordList, Vec<Remark>), ReadError> {
        let mut list = ListBuilder::new(self.language);
        let remarks = self.read_file(path, |entry| {
            visit(&entry.word);
            list.add(entry);
        })?;
        Ok((WordList::new(list.finish()), remarks))
    }

    fn read_file(&self, path: &Path, found: impl FnMut(&Entry)) -> Result<Vec<Remark>, ReadError> {
        decode::file(path, self.encoding)
            .and_then(|decoded| self.read_entries(decoded, Some(path), found))
            .map_err(|cause| ReadError { path: Some(path.into()), cause })
    }

    /// Runs steps 2 to 6, and hands each entry to `found`.
    fn read_entries(
        &self,
        decoded: Decoded,
        path: Option<&Path>,
        mut found: impl FnMut(&Entry),
    ) -> Result<Vec<Remark>, Cause> {
        let mut findings = Findings::new(decoded.assumed_windows_1252);
        let hints = Hints { path, encoding: self.encoding, column: self.column.as_ref() };

        let mut sheet = formats::split(decoded.text, hints, &mut findings)?;
        // In JSON, the user's column may have picked a whole list, as `fish` does in `{"birds": [...], "fish": [...]}`.
        // It is then not applied again, since that list has no column `fish` inside it.
        let hints = if sheet.has_taken_wanted_column { Hints { column: None, ..hints } } else { hints };

        groups::trim(&mut sheet, hints, &mut findings);
        let mut body = headings::trim(&sheet, hints, &mut findings);
        totals::trim(&mut body, hints, &mut findings);

        match columns::find_words(&body, hints.column, &mut findings)? {
            WordPlace::EveryCell => Collector::new(self.language, &mut found, &mut findings).every_cell(&body),
            WordPlace::Column(column) => {
                let weights = weights::find(&body, column, hints.column, &mut findings);
                Collector::new(self.language, &mut found, &mut findings).column(&body, column, weights);
            }
        }
        findings.into_remarks()
    }
}

impl WordList {
    /// Reads a file as a plain [`Reader`] does, and says only what it had to skip, in one count for all reasons.
    ///
    /// # Errors
    /// When the file is unreadable, binary, over 128 MiB, or holds no word.
    pub fn read(path: impl AsRef<Path>) -> Result<(Self, Option<Skipped>), ReadError> {
        let (list, remarks) = Reader::new().open(path)?;
        let skipped_for_each_reason = remarks.into_iter().filter_map(|remark| match remark {
            Remark::Skipped(skipped) => Some(skipped),
            _ => None,
        });
        Ok((list, skipped_for_each_reason.reduce(Skipped::merge)))
    }
}

/// Hands each word of the file to `found`, in small letters and in file order.
pub(crate) fn read_words(path: &Path, mut found: impl FnMut(&str)) -> Result<(), ReadError> {
    Reader::new().read_file(path, |entry| found(&entry.word))?;
    Ok(())
}
