//! Wordle clues as people type them: on the command line, and in reply to the assistant.

use clap::builder::RangedU64ValueParser;

use super::exit::{BadFlags, warn};
use crate::wordle::{BOARD_COUNTS, BoardsClue};
use crate::words::{Language, MAX_LENGTH, is_word};

/// Why a clue with the marks of several boards is refused in a game of one.
pub const COMMAS_NEED_BOARDS: &str = "commas are for a game of several boards, which needs --boards";

/// The letters that [`BoardsClue::parse`] reads as marks.
const LETTERS_THAT_ARE_MARKS: &str = "gybx";

/// A flag or a clue that implies the length of the word.
struct StatedLength {
    /// How to name it in an error.
    source: String,
    length: usize,
}

/// A clue that was typed, and anything that its author should know about how it was read.
pub struct TypedClue {
    pub clue: BoardsClue,
    pub caveat: Option<String>,
}

impl TypedClue {
    fn new(guess: &str, marks: &str) -> Result<Self, String> {
        let clue = BoardsClue::parse(guess, marks).map_err(|error| error.to_string())?;
        let caveat = clue.caveat(marks);
        Ok(Self { clue, caveat })
    }
}

/// The parser of `--boards`.
pub fn boards_parser() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(*BOARD_COUNTS.start() as u64..=*BOARD_COUNTS.end() as u64)
}

/// Reads clues such as `crane=-y--g` from the command line. Without `--boards`, each has one board's marks.
pub fn parse(texts: &[String], boards: Option<usize>, language: Language) -> Result<Vec<BoardsClue>, BadFlags> {
    let mut clues = Vec::new();
    for text in texts {
        let folded = language.fold(text);
        let typed = match folded.split_once('=') {
            Some((_, marks)) if boards.is_none() && marks.contains(',') => Err(COMMAS_NEED_BOARDS.to_owned()),
            Some((guess, marks)) => TypedClue::new(guess, marks),
            None => Err("a clue is GUESS=MARKS, as in crane=-y--g".to_owned()),
        };
        let TypedClue { clue, caveat } = typed.map_err(|reason| BadFlags(format!("the clue \"{text}\": {reason}")))?;
        if let Some(caveat) = caveat {
            warn(format_args!("{text}: {caveat}"));
        }
        clues.push(clue);
    }
    Ok(clues)
}

/// Reads a reply to the assistant: `MARKS` for the suggested guess, or `GUESS MARKS` or `GUESS=MARKS` for another.
pub fn parse_reply(reply: &str, suggested_guess: &str, open_boards: usize) -> Result<TypedClue, String> {
    // As the brief writes results, the suggested word alone would be a win. Its author has only forgotten the marks.
    if is_word(reply) && reply.contains(|letter| !LETTERS_THAT_ARE_MARKS.contains(letter)) {
        let example_marks: String = "-y--g".chars().cycle().take(reply.chars().count()).collect();
        return Err(format!("give the marks too, as in \"{reply} {}\"", vec![example_marks; open_boards].join(",")));
    }
    if reply.is_empty() {
        return Err(format!("type the marks that {suggested_guess} got, or /help"));
    }
    TypedClue::new(suggested_guess, reply).or_else(|error_as_marks| match split_guess_from_marks(reply) {
        Some((guess, marks)) if is_word(guess.trim()) => TypedClue::new(guess, marks),
        _ => Err(error_as_marks),
    })
}

fn split_guess_from_marks(reply: &str) -> Option<(&str, &str)> {
    if let Some(parts) = reply.split_once('=') {
        return Some(parts);
    }
    let (guess, marks) = reply.split_once(char::is_whitespace)?;
    // In `g y - - g`, the first letter is a mark and not a guess.
    if guess.len() > 1 { Some((guess, marks)) } else { None }
}

/// The length on which `--length`, the clues and the words of `--first` agree, if any of them is given.
pub fn stated_length(flag: Option<usize>, clues: &[BoardsClue], first: &[String]) -> Result<Option<usize>, BadFlags> {
    let mut statements = Vec::new();
    if let Some(length) = flag {
        statements.push(StatedLength { source: format!("--length {length}"), length });
    }
    for clue in clues {
        statements.push(StatedLength { source: format!("the clue {clue}"), length: clue.guess().chars().count() });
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
