//! Reading the text of a strategy, in either of two formats.
//!
//! Ours has the guesses alone: `salet,courd,nymph`. That of alex1770/wordle has each guess's reply and turn, and leaves
//! out the start that a line shares with the one above:
//!
//! ```text
//! salet BBBBB1 courd BBBBB2 nymph GGGGG3
//!                    BBBBY2 vivid GGGGG3
//! ```

use crate::wordle::Clue;
use crate::words::{Language, is_word};

/// More guesses than this in one line are no strategy, and would only use up memory.
const MAX_GUESSES: usize = 1000;

/// The guesses that end in one secret.
#[derive(Debug, Default)]
pub struct StrategyLine {
    pub guesses: Vec<String>,
    /// The reply to each guess, where the format gives them.
    pub replies: Vec<Clue>,
}

/// Reads the lines of one text in order. Its errors are the reasons, in words meant for people.
pub struct LineParser {
    language: Language,
    /// The format, which the first line settles.
    has_replies: Option<bool>,
    last_line: StrategyLine,
}

impl LineParser {
    pub fn new(language: Language) -> Self {
        Self { language, has_replies: None, last_line: StrategyLine::default() }
    }

    /// `None` for a blank line or a comment.
    pub fn parse(&mut self, text: &str) -> Result<Option<&StrategyLine>, String> {
        // A spreadsheet may quote the cells, pad the row with empty ones, or separate them its own way.
        let is_separator = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"');
        let cells: Vec<&str> = text.split(is_separator).filter(|cell| !cell.is_empty()).collect();
        let Some(last_cell) = cells.last() else { return Ok(None) };
        if cells[0].starts_with('#') {
            return Ok(None);
        }
        if *self.has_replies.get_or_insert(ReplyCell::parse(last_cell).is_some()) {
            self.parse_with_replies(&cells)?;
        } else {
            self.last_line.guesses =
                cells.iter().map(|cell| parse_word(cell, self.language)).collect::<Result<_, _>>()?;
        }
        if self.last_line.guesses.len() > MAX_GUESSES {
            return Err(format!("there are over {MAX_GUESSES} guesses"));
        }
        Ok(Some(&self.last_line))
    }

    fn parse_with_replies(&mut self, cells: &[&str]) -> Result<(), String> {
        let StrategyLine { guesses, replies } = &mut self.last_line;
        // A line that starts with a reply shares the guesses up to there with the line above.
        let shared_guesses = ReplyCell::parse(cells[0]).map_or(0, |reply| reply.turn);
        if shared_guesses > guesses.len() {
            return Err(format!("{} answers a guess that no line above has made", cells[0]));
        }
        guesses.truncate(shared_guesses);
        replies.truncate(shared_guesses.saturating_sub(1));

        for cell in cells {
            let turn = guesses.len();
            if replies.len() == turn {
                guesses.push(parse_word(cell, self.language)?);
                continue;
            }
            let Some(reply) = ReplyCell::parse(cell).filter(|reply| reply.turn == turn) else {
                return Err(format!("{} should be the reply to guess {turn}, as in BYBBG{turn}", quote(cell)));
            };
            replies.push(Clue::parse(&guesses[turn - 1], reply.marks).map_err(|error| error.to_string())?);
        }
        match guesses.get(replies.len()) {
            Some(guess) => Err(format!("{guess} has no reply")),
            None => Ok(()),
        }
    }
}

/// A cell such as `BYBBG2`.
struct ReplyCell<'a> {
    marks: &'a str,
    /// From 1.
    turn: usize,
}

impl<'a> ReplyCell<'a> {
    fn parse(cell: &'a str) -> Option<Self> {
        let (marks, turn) = cell.split_at(cell.find(|symbol| !matches!(symbol, 'B' | 'Y' | 'G'))?);
        let turn = turn.parse().ok()?;
        (!marks.is_empty() && turn > 0).then_some(Self { marks, turn })
    }
}

fn parse_word(cell: &str, language: Language) -> Result<String, String> {
    let word = language.fold(cell);
    if is_word(&word) { Ok(word.into_owned()) } else { Err(format!("{} is not a word", quote(cell))) }
}

fn quote(cell: &str) -> String {
    format!("\"{}\"", cell.chars().take(40).collect::<String>())
}
