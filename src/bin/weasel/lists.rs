//! Which word lists the flags ask for.

use std::path::{Path, PathBuf};

use anyhow::Result;
use weasel_words::wordle::WORD_LENGTH;
use weasel_words::words::WordList;

use crate::exit::warn;

fn read(path: &Path) -> Result<WordList> {
    let (words, skipped) = WordList::read(path)?;
    if let Some(skipped) = skipped {
        warn(format_args!("{}: {skipped}", path.display()));
    }
    Ok(words)
}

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
}

impl ListFlags {
    /// The words that Hangman may hide.
    pub fn hangman(&self) -> Result<WordList> {
        self.dictionary.as_deref().map_or_else(|| Ok(WordList::familiar()), read)
    }

    pub fn wordle(&self, answers: Option<&Path>) -> Result<WordleLists> {
        let dictionary = self.dictionary.as_deref();
        let accepted = dictionary.map_or_else(|| Ok(WordList::accepted()), read)?;
        let secrets = match (answers, dictionary) {
            (Some(answers), _) if Some(answers) != dictionary => read(answers)?,
            (_, Some(_)) => accepted.clone(),
            (_, None) => WordList::familiar(),
        };
        Ok(WordleLists { accepted, secrets })
    }
}
