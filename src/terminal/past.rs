//! The answers that a puzzle has already used, from `--past` or `WEASEL_PAST`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::exit::warn;
use super::wording::count;
use crate::words::{Language, Reader, WordList};

const VARIABLE: &str = "WEASEL_PAST";

/// The flag of the assistant and the review. The solver has its own, since it ignores the environment.
#[derive(clap::Args)]
pub struct PastFlag {
    /// The answers that the puzzle has already used; each is a tenth as likely [default: $WEASEL_PAST]
    #[arg(long, value_name = "FILE")]
    past: Option<PathBuf>,
}

impl PastFlag {
    pub fn file(&self) -> Option<PastFile> {
        self.past.as_deref().map(PastFile::from_flag).or_else(PastFile::from_environment)
    }
}

/// A file of past answers that has not been read yet.
pub struct PastFile {
    pub path: PathBuf,
    is_from_environment: bool,
}

impl PastFile {
    pub fn from_flag(path: &Path) -> Self {
        Self { path: path.to_owned(), is_from_environment: false }
    }

    pub fn from_environment() -> Option<Self> {
        let path = std::env::var_os(VARIABLE).filter(|path| !path.is_empty())?;
        Some(Self { path: path.into(), is_from_environment: true })
    }

    /// Says on standard error how many words the file gave, since a wrong file would otherwise go unnoticed.
    pub fn report(&self, past: &WordList) {
        let answers = count(past.len(), "past answer", "past answers");
        let lengths = match past.lengths()[..] {
            [shortest, .., longest] => format!("{shortest} to {longest} letters"),
            [only] => count(only, "letter", "letters"),
            [] => unreachable!("a list that was read has a word"),
        };
        warn(format_args!("{}: {answers}, of {lengths}", self.path.display()));
    }

    /// Reads the file for the full-screen menu, which has no standard error for remarks. It shows the count instead.
    pub fn read_quietly(&self, language: Language) -> Result<WordList> {
        self.check_that_it_exists()?;
        let (past, _remarks) = Reader::new().language(language).open(&self.path)?;
        Ok(past)
    }

    /// A user who typed no such file needs to be told where its name came from.
    pub fn check_that_it_exists(&self) -> Result<()> {
        if self.is_from_environment {
            self.path.metadata().with_context(|| format!("{VARIABLE} names {}", self.path.display()))?;
        }
        Ok(())
    }
}
