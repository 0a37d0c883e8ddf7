//! Wordle clues on the command line, for the solver and the assistant alike.

use weasel_words::wordle::Clue;
use weasel_words::words::{Language, MAX_LENGTH};

use crate::exit::BadFlags;

/// A flag or a clue that implies the length of the word.
struct StatedLength {
    /// How to name it in an error.
    source: String,
    length: usize,
}

/// Reads clues such as `crane=-y--g`.
pub fn parse(texts: &[String], language: Language) -> Result<Vec<Clue>, BadFlags> {
    let mut clues = Vec::new();
    for text in texts {
        let clue = language.fold(text).parse().map_err(|error| BadFlags(format!("the clue \"{text}\": {error}")))?;
        clues.push(clue);
    }
    Ok(clues)
}

/// The length on which `--length`, the clues and the words of `--first` agree, if any of them is given.
pub fn stated_length(flag: Option<usize>, clues: &[Clue], first: &[String]) -> Result<Option<usize>, BadFlags> {
    let mut statements = Vec::new();
    if let Some(length) = flag {
        statements.push(StatedLength { source: format!("--length {length}"), length });
    }
    for clue in clues {
        statements.push(StatedLength { source: format!("the clue {clue}"), length: clue.marks().len() });
    }
    for word in first {
        let length = word.chars().count();
        if !(1..=MAX_LENGTH).contains(&length) {
            return Err(BadFlags(format!(
                "--first takes words of 1 to {MAX_LENGTH} letters, with a comma between them"
            )));
        }
        statements.push(StatedLength { source: format!("--first {word}"), length });
    }

    let Some(StatedLength { source, length }) = statements.first() else { return Ok(None) };
    if let Some(other) = statements.iter().find(|other| other.length != *length) {
        return Err(BadFlags(format!("{} has {} letters, but {source} means {length}", other.source, other.length)));
    }
    Ok(Some(*length))
}
