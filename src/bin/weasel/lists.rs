//! Which word lists the flags ask for.

use std::path::Path;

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

/// The words that Hangman may hide.
pub fn hangman(dictionary: Option<&Path>) -> Result<WordList> {
    dictionary.map_or_else(|| Ok(WordList::familiar()), read)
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

pub fn wordle(dictionary: Option<&Path>, answers: Option<&Path>) -> Result<WordleLists> {
    let accepted = dictionary.map_or_else(|| Ok(WordList::accepted()), read)?;
    let secrets = match (answers, dictionary) {
        (Some(answers), _) if Some(answers) != dictionary => read(answers)?,
        (_, Some(_)) => accepted.clone(),
        (_, None) => WordList::familiar(),
    };
    Ok(WordleLists { accepted, secrets })
}
