//! Wordle's prompts and lines, as the brief words them. The prompts run on the brief's own `enter_and_check`.

use std::io::{self, BufRead, Cursor, Read, Write};

use super::input::LineInput;
use crate::terminal::dialogue::Response;
use crate::terminal::session::command::Command;
use crate::terminal::session::event::BoardKnowledge;
use crate::terminal::session::question::Dictionary;
use crate::terminal::theme::Theme;
use crate::terminal::wording::{brackets, letter_list, standalone_letter};
use crate::wordle::{Clue, Letters, Mark, enter_and_check};
use crate::words::{Language, read_line};

/// Asks until it gets a dictionary word, which a terminal does not show.
pub fn ask_secret(
    dictionary: &Dictionary,
    language: Language,
    input: &mut LineInput,
    out: &mut impl Write,
) -> io::Result<Response> {
    input.hidden(out, |input, out| {
        let mut lines = FoldedLines::new(input, language);
        enter_and_check("secret", dictionary.length, dictionary, &mut lines, out).map(Response::DictionaryWord)
    })
}

/// Asks until it gets a dictionary word, or a command such as `?`.
pub fn ask_guess(
    dictionary: &Dictionary,
    language: Language,
    input: &mut LineInput,
    out: &mut impl Write,
) -> io::Result<Response> {
    let mut lines = FoldedLines { stops_at_commands: true, ..FoldedLines::new(input, language) };
    let outcome = enter_and_check("player", dictionary.length, dictionary, &mut lines, out);
    match lines.typed_command {
        Some(command) => Ok(Response::Typed(command)),
        None => outcome.map(Response::DictionaryWord),
    }
}

/// A reader for `enter_and_check`, which knows nothing of languages or commands. It folds each line that it passes on.
struct FoldedLines<'a> {
    input: &'a mut dyn BufRead,
    language: Language,
    /// Whether a command ends the reading. It does so with an error, the only other way out of `enter_and_check`.
    stops_at_commands: bool,
    /// The command that ended the reading, as it was typed.
    typed_command: Option<String>,
    current_line: Cursor<String>,
}

impl<'a> FoldedLines<'a> {
    fn new(input: &'a mut dyn BufRead, language: Language) -> Self {
        Self { input, language, stops_at_commands: false, typed_command: None, current_line: Cursor::default() }
    }

    fn read_next_line(&mut self) -> io::Result<()> {
        let typed = read_line(&mut self.input)?;
        let is_command = !matches!(Command::parse(&typed, self.language), Command::Answer(_));
        if is_command && self.stops_at_commands {
            self.typed_command = Some(typed);
            return Err(io::Error::other("a command was typed"));
        }
        self.current_line = Cursor::new(format!("{}\n", self.language.fold(&typed)));
        Ok(())
    }
}

impl BufRead for FoldedLines<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.current_line.fill_buf()?.is_empty() {
            self.read_next_line()?;
        }
        self.current_line.fill_buf()
    }

    fn consume(&mut self, amount: usize) {
        self.current_line.consume(amount);
    }
}

impl Read for FoldedLines<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.fill_buf()?;
        self.current_line.read(buffer)
    }
}

/// The guess as a row of coloured capitals in brackets.
pub fn tiles_line(clue: &Clue, language: Language, theme: Theme) -> String {
    let mut tiles = Vec::new();
    for (letter, mark) in clue.tiles() {
        let style = theme.tile(mark);
        let (open, close) = brackets(mark);
        let capital = standalone_letter(language.capital(letter));
        tiles.push(format!("{style}{open}{capital}{close}{style:#}"));
    }
    format!("  {}", tiles.join(" "))
}

/// The tiles, and the brief's two lines on the result of a guess.
pub fn result_lines(clue: &Clue, language: Language, theme: Theme) -> Vec<String> {
    let right_spots = clue.marks().iter().filter(|&&mark| mark == Mark::Right).count();
    vec![
        tiles_line(clue, language, theme),
        format!("Result: {}", clue.result()),
        format!("Letters in the right spot: {right_spots}"),
    ]
}

/// A line for each open board, such as `So far on board 2: _r__e, with a n`, and then the letters that are untried.
pub fn knowledge_lines(open: &[BoardKnowledge], untried: &[char]) -> Vec<String> {
    let mut lines = Vec::new();
    for BoardKnowledge { board, pattern, unplaced } in open {
        let with: String = unplaced.iter().map(|&letter| format!(" {}", standalone_letter(letter))).collect();
        let with = if with.is_empty() { with } else { format!(", with{with}") };
        lines.push(format!("So far on board {}: {pattern}{with}", board + 1));
    }
    lines.push(letter_list("Remaining alphabet", untried));
    lines
}

/// The brief's four lists of letters.
pub fn letter_lines(letters: &Letters) -> Vec<String> {
    vec![
        letter_list("In the correct spot", &letters.in_secret_word_correct_spot),
        letter_list("Somewhere in the word", &letters.in_secret_word_somewhere),
        letter_list("Not in the word", &letters.not_in_secret_word),
        letter_list("Remaining alphabet", &letters.remaining_alphabet),
    ]
}
