//! Wordle clues as people type them: in a request, and in reply to the assistant.

use super::message::{Naming, Notice, NoticeKind, Notify, RequestError};
use super::values::{BoardCount, Length};
use crate::wordle::{BoardsClue, Clue};
use crate::words::{GameLists, Language, MAX_LENGTH, is_word};

/// The letters that [`BoardsClue::parse`] reads as marks.
const LETTERS_THAT_ARE_MARKS: &str = "gybx";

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

/// Why a clue with the marks of several boards is refused in a game of one.
pub fn commas_need_boards(name: Naming) -> String {
    format!("commas are for a game of several boards, which needs {}", name.option("boards"))
}

/// Reads clues such as `crane=-y--g`. Without `boards`, each has one board's marks.
pub fn parse(
    texts: &[String],
    boards: Option<BoardCount>,
    language: Language,
    notify: Notify,
) -> Result<Vec<BoardsClue>, RequestError> {
    let mut clues = Vec::new();
    for text in texts {
        let refusal = |reason: &dyn Fn(Naming) -> String| {
            RequestError::bad_options(|name| format!("the clue \"{text}\": {}", reason(name)))
        };
        let folded = language.fold(text);
        let Some((guess, marks)) = folded.split_once('=') else {
            return Err(refusal(&|_| "a clue is GUESS=MARKS, as in crane=-y--g".to_owned()));
        };
        if boards.is_none() && marks.contains(',') {
            return Err(refusal(&commas_need_boards));
        }
        let TypedClue { clue, caveat } = TypedClue::new(guess, marks).map_err(|reason| refusal(&|_| reason.clone()))?;
        if let Some(caveat) = caveat {
            notify(Notice::new(NoticeKind::Request, |_| format!("{text}: {caveat}")));
        }
        clues.push(clue);
    }
    Ok(clues)
}

/// A clue as `GUESS=MARKS`, with the guess in its list's spelling.
pub fn spelling_of_clue(clue: &Clue, lists: &GameLists) -> String {
    format!("{}={}", lists.spelling(clue.guess()), clue.marks_text())
}

/// Reads a reply to the assistant: `MARKS` for the suggested guess, or `GUESS MARKS` or `GUESS=MARKS` for another.
pub fn parse_reply(reply: &str, suggested_guess: &str, open_boards: usize) -> Result<TypedClue, String> {
    // As the brief writes results, the suggested word alone would be a win. Its author has only forgotten the marks.
    if is_a_guess(reply) {
        let example_marks: String = "-y--g".chars().cycle().take(reply.chars().count()).collect();
        return Err(format!("give the marks too, as in \"{reply} {}\"", vec![example_marks; open_boards].join(" ")));
    }
    if reply.is_empty() {
        return Err(format!("type the marks that {suggested_guess} got, or /help"));
    }
    let starts_with_a_guess = reply.split_once(char::is_whitespace).filter(|(first, _)| is_a_guess(first));
    let (guess, marks) = reply.split_once('=').or(starts_with_a_guess).unwrap_or((suggested_guess, reply));

    // A space ends a board's marks only if each part is a whole set, since it may also stand between single marks.
    let sets: Vec<&str> = marks.split_whitespace().collect();
    let has_spaces_for_commas = open_boards > 1 && sets.iter().all(|set| Clue::parse(guess, set).is_ok());
    if has_spaces_for_commas { TypedClue::new(guess, &sets.join(",")) } else { TypedClue::new(guess, marks) }
}

/// Whether `text` is a word that cannot be marks, as `gybbg` can.
pub fn is_a_guess(text: &str) -> bool {
    is_word(text) && text.contains(|letter| !LETTERS_THAT_ARE_MARKS.contains(letter))
}

/// Something in a request that implies the length of the word.
enum LengthStatement<'a> {
    Option(usize),
    Clue(&'a BoardsClue),
    FirstWord(&'a str),
}

impl LengthStatement<'_> {
    fn length(&self) -> usize {
        match self {
            Self::Option(length) => *length,
            Self::Clue(clue) => clue.guess().chars().count(),
            Self::FirstWord(word) => word.chars().count(),
        }
    }

    fn source(&self, name: Naming) -> String {
        match self {
            Self::Option(length) => name.number("length", *length),
            Self::Clue(clue) => format!("the clue {clue}"),
            Self::FirstWord(word) => name.text("first", word),
        }
    }
}

/// The length on which the `length` option, the clues and the `first` words agree, if any of them is given.
pub fn stated_length(
    length: Option<Length>,
    clues: &[BoardsClue],
    first: &[String],
) -> Result<Option<usize>, RequestError> {
    if first.iter().any(|word| !(1..=MAX_LENGTH).contains(&word.chars().count())) {
        return Err(RequestError::bad_options(|name| {
            format!("{} takes words of 1 to {MAX_LENGTH} letters, with a comma between them", name.option("first"))
        }));
    }
    let mut statements = Vec::from_iter(length.map(|length| LengthStatement::Option(length.get())));
    statements.extend(clues.iter().map(LengthStatement::Clue));
    statements.extend(first.iter().map(|word| LengthStatement::FirstWord(word)));

    let Some(statement) = statements.first() else { return Ok(None) };
    let length = statement.length();
    match statements.iter().find(|other| other.length() != length) {
        Some(other) => Err(RequestError::bad_options(|name| {
            format!(
                "{} has {} letters, but {} means {length}",
                other.source(name),
                other.length(),
                statement.source(name)
            )
        })),
        None => Ok(Some(length)),
    }
}
