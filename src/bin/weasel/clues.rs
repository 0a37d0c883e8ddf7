//! Wordle clues on the command line, for the solver and the assistant alike.

use weasel_words::wordle::Clue;
use weasel_words::words::{Language, MAX_LENGTH};

use crate::exit::BadFlags;

pub fn parse(texts: &[String], language: Language) -> Result<Vec<Clue>, BadFlags> {
    let clue =
        |text: &String| language.fold(text).parse().map_err(|error| BadFlags(format!("the clue \"{text}\": {error}")));
    texts.iter().map(clue).collect()
}

/// The length on which `--length`, the clues and `--first` agree, if any of them is given.
pub fn stated_length(flag: Option<usize>, clues: &[Clue], first: &[String]) -> Result<Option<usize>, BadFlags> {
    if first.iter().any(|word| !(1..=MAX_LENGTH).contains(&word.chars().count())) {
        return Err(BadFlags(format!("--first takes words of 1 to {MAX_LENGTH} letters, with a comma between them")));
    }
    let flag = flag.map(|length| (format!("--length {length}"), length));
    let clues = clues.iter().map(|clue| (format!("the clue {clue}"), clue.marks().len()));
    let first = first.iter().map(|word| (format!("--first {word}"), word.chars().count()));
    let mut sources = flag.into_iter().chain(clues).chain(first);
    let Some((source, length)) = sources.next() else { return Ok(None) };
    match sources.find(|&(_, other)| other != length) {
        Some((other, letters)) => Err(BadFlags(format!("{other} has {letters} letters, but {source} means {length}"))),
        None => Ok(Some(length)),
    }
}
