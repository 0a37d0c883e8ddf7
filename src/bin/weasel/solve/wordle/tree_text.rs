//! Reading the text of a strategy: ours, or that of alex1770/wordle.

use weasel_words::wordle::Clue;
use weasel_words::words::{Language, is_word};

/// More guesses than this in one line are no strategy, and would only use up memory.
const MOST_GUESSES: usize = 1000;

/// The guesses that end in one secret.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub guesses: Vec<String>,
    /// The reply to each guess, where the format gives them.
    pub replies: Vec<Clue>,
}

/// Calls `take` with each line in turn. An error, its own or from `take`, names the line.
pub fn read(text: &str, language: Language, mut take: impl FnMut(&Line) -> Result<(), String>) -> Result<(), String> {
    let mut has_replies = None;
    let mut line = Line::default();
    for (text, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
        // A spreadsheet may quote the cells, pad the row with empty ones, or separate them its own way.
        let is_gap = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"');
        let cells: Vec<&str> = text.split(is_gap).filter(|cell| !cell.is_empty()).collect();
        let Some(last) = cells.last().filter(|_| !cells[0].starts_with('#')) else { continue };
        line.number = number;
        let read = if *has_replies.get_or_insert(reply(last).is_some()) {
            read_indented(&cells, language, &mut line)
        } else {
            cells.iter().map(|cell| word(cell, language)).collect::<Result<_, _>>().map(|words| line.guesses = words)
        };
        let is_short = line.guesses.len() <= MOST_GUESSES;
        read.and_then(|()| if is_short { take(&line) } else { Err(format!("there are over {MOST_GUESSES} guesses")) })
            .map_err(|reason| format!("line {number}: {reason}"))?;
    }
    Ok(())
}

/// Reads `salet BBBBB1 courd BBBBY2 ...`. A line that starts with a reply shares the guesses up to there with the
/// one before, which `line` still holds.
fn read_indented(cells: &[&str], language: Language, line: &mut Line) -> Result<(), String> {
    let shared = reply(cells[0]).map_or(0, |(_, turn)| turn);
    if shared > line.guesses.len() {
        return Err(format!("{} answers a guess that no line above has made", cells[0]));
    }
    line.guesses.truncate(shared);
    line.replies.truncate(shared.saturating_sub(1));
    for cell in cells {
        let turn = line.guesses.len();
        match reply(cell) {
            _ if line.replies.len() == turn => line.guesses.push(word(cell, language)?),
            Some((marks, stated)) if stated == turn => {
                line.replies.push(Clue::parse(&line.guesses[turn - 1], marks).map_err(|error| error.to_string())?);
            }
            _ => return Err(format!("{} should be the reply to guess {turn}, as in BYBBG{turn}", quote(cell))),
        }
    }
    match line.guesses.get(line.replies.len()) {
        Some(guess) => Err(format!("{guess} has no reply")),
        None => Ok(()),
    }
}

/// The marks and the turn of a cell such as `BYBBG2`.
fn reply(cell: &str) -> Option<(&str, usize)> {
    let (marks, turn) = cell.split_at(cell.find(|symbol| !matches!(symbol, 'B' | 'Y' | 'G'))?);
    Some((marks, turn.parse().ok()?)).filter(|&(marks, turn)| !marks.is_empty() && turn > 0)
}

fn word(cell: &str, language: Language) -> Result<String, String> {
    let word = language.fold(cell);
    if is_word(&word) { Ok(word.into_owned()) } else { Err(format!("{} is not a word", quote(cell))) }
}

fn quote(cell: &str) -> String {
    format!("\"{}\"", cell.chars().take(40).collect::<String>())
}
