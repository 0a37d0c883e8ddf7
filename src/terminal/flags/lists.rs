//! The flags that name word lists, and say how to read them.

use std::path::PathBuf;

use crate::request::{ListRequest, ListSource};
use crate::words::{Column, Encoding, Language};

const PAST_VARIABLE: &str = "WEASEL_PAST";

/// The flags of every command that plays or solves.
#[derive(clap::Args)]
pub struct ListFlags {
    /// Use this word list instead of the built-in one
    #[arg(long, value_name = "FILE")]
    pub dictionary: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadingFlags,
}

/// The flags that say how a list is to be read.
#[derive(clap::Args)]
pub struct ReadingFlags {
    /// Treat accents and capitals as this language's word games do: de, el, en, es, fa, fr, he, it, nl, pt, ru, tr or uk
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
    /// Read your list in this encoding, such as windows-1251 or iso-8859-7
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// Take your list's words from the column or JSON key with this name or number, or from every cell
    #[arg(long, value_name = "NAME|N|all")]
    column: Option<Column>,
}

impl ListFlags {
    /// Not every command has `--answers` and `--past`, so those come apart.
    pub fn request(&self, answers: Option<PathBuf>, past: Option<PathBuf>) -> ListRequest {
        ListRequest {
            dictionary: self.dictionary.clone().map(ListSource::File),
            answers: answers.map(ListSource::File),
            past: past.map(ListSource::File),
            ..self.reading.request()
        }
    }
}

impl ReadingFlags {
    pub fn request(&self) -> ListRequest {
        ListRequest {
            language: self.language,
            encoding: self.encoding,
            column: self.column.clone(),
            ..ListRequest::default()
        }
    }
}

/// The flag of the assistant and the review. The solver has its own, since it ignores the environment.
#[derive(Default, clap::Args)]
pub struct PastFlag {
    /// The answers that the puzzle has already used; each is a tenth as likely [default: $WEASEL_PAST]
    #[arg(long, value_name = "FILE")]
    past: Option<PathBuf>,
}

impl PastFlag {
    pub fn file(&self) -> Option<PathBuf> {
        // The variable is set once and for all, perhaps before there is a first answer to keep.
        let from_environment = std::env::var_os(PAST_VARIABLE).map(PathBuf::from);
        self.past.clone().or(from_environment.filter(|path| !matches!(path.try_exists(), Ok(false))))
    }
}
