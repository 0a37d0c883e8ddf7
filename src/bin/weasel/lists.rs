//! Which word lists the flags ask for.

use std::path::{Path, PathBuf};

use anyhow::Result;
use weasel_words::wordle::WORD_LENGTH;
use weasel_words::words::{Language, WordList};

use crate::exit::warn;

/// The two lists of a game of Wordle.
#[derive(Clone)]
pub struct WordleLists {
    pub accepted: WordList,
    /// What the computer chooses from.
    pub secrets: WordList,
}

impl WordleLists {
    /// The length to play when none is asked for.
    pub fn usual_length(&self) -> usize {
        if let [only] = self.secrets.lengths()[..] { only } else { WORD_LENGTH }
    }
}

/// The flags of every command that reads a list.
#[derive(Clone, Default, clap::Args)]
pub struct ListFlags {
    /// Use this word list instead of the built-in one
    #[arg(long, value_name = "FILE")]
    pub dictionary: Option<PathBuf>,
    /// Treat accents and capitals as this language's word games do: de, el, en, es, fr, he, it, pt, ru or tr
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
}

impl ListFlags {
    pub fn language(&self) -> Language {
        self.language.unwrap_or_default()
    }

    /// The words that Hangman may hide.
    pub fn hangman(&self) -> Result<WordList> {
        self.dictionary_or(WordList::familiar)
    }

    pub fn wordle(&self, answers: Option<&Path>) -> Result<WordleLists> {
        let dictionary = self.dictionary.as_deref();
        let accepted = self.dictionary_or(WordList::accepted)?;
        let secrets = match (answers, dictionary) {
            (Some(answers), _) if Some(answers) != dictionary => self.read(answers)?,
            (_, Some(_)) => accepted.clone(),
            (_, None) => WordList::familiar().in_language(self.language()),
        };
        Ok(WordleLists { accepted, secrets })
    }

    fn dictionary_or(&self, built_in: fn() -> WordList) -> Result<WordList> {
        self.dictionary.as_deref().map_or_else(|| Ok(built_in().in_language(self.language())), |path| self.read(path))
    }

    fn read(&self, path: &Path) -> Result<WordList> {
        let (words, skipped) = WordList::read_in(path, self.language())?;
        if let Some(skipped) = skipped {
            warn(format_args!("{}: {skipped}", path.display()));
        }
        Ok(words)
    }
}
