//! The share grid: a summary of a finished game that does not spoil the word.

use clap::Parser;

use crate::hangman;
use crate::request::game::{Mode, Terms, challenge};
use crate::request::values::{Count, ScoringName};
use crate::wordle::{BoardsGame, Game, Mark, WORD_LENGTH};
use crate::words::{GameLists, Language};

/// In a share grid, the challenge code comes straight after this.
pub const TEXT_BEFORE_CODE: &str = "--challenge ";

/// More boards than this side by side would wrap on a phone.
const BOARDS_ABREAST: usize = 2;

/// Hangman's squares wrap after so many, for the same reason.
const HANGMAN_SQUARES_ABREAST: usize = 10;

/// The marks of each guess on one board.
pub type BoardMarks = Vec<Vec<Mark>>;

#[derive(Clone)]
pub struct ShareGrid {
    /// Such as "weasel solo 3/6*".
    pub heading: String,
    /// There is at least one.
    pub boards: Vec<BoardMarks>,
    /// The command line with which a friend can play the same game. There is none if that needs a list of the user's.
    pub command: Option<String>,
}

impl ShareGrid {
    /// For a `game` that is over. Its heading has the guess that won each board, as in "weasel 4 boards 3,X,5,8/9".
    pub fn of_wordle(game: &BoardsGame, terms: &Terms, advised: bool) -> Self {
        let boards = game.boards();
        let mode = if boards.len() > 1 { terms.mode.title(boards.len()) } else { terms.mode.short_title().to_owned() };
        let name = terms.options.day.map_or(mode.clone(), |day| format!("{mode} {day}"));
        let scores = boards.iter().map(score).collect::<Vec<_>>().join(",");
        let limit = game.rules().attempts.map_or("∞".to_owned(), |attempts| attempts.to_string());
        let hard = if game.rules().hard { "*" } else { "" };
        let advice = advice_note(advised);
        Self {
            heading: format!("weasel {name} {scores}/{limit}{hard}{advice}"),
            boards: boards.iter().map(marks_of).collect(),
            command: replay_command(game, terms),
        }
    }

    /// For a daily Hangman that is over, with a square for each guess: whether it was one of the `hits`.
    pub fn of_hangman(game: &hangman::Game, hits: &[bool], terms: &Terms, advised: bool) -> Self {
        let day = terms.options.day.unwrap_or_default();
        let misses = if game.is_won() { game.misses().to_string() } else { "X".to_owned() };
        let limit = game.misses() + game.misses_left();
        let marks: Vec<Mark> = hits.iter().map(|&is_hit| if is_hit { Mark::Right } else { Mark::Absent }).collect();
        let whole_word = if terms.options.whole_word { " --whole-word" } else { "" };
        Self {
            heading: format!("weasel daily hangman {day} {misses}/{limit} misses{}", advice_note(advised)),
            boards: vec![marks.chunks(HANGMAN_SQUARES_ABREAST).map(<[Mark]>::to_vec).collect()],
            command: Some(format!("weasel hangman --daily {day}{whole_word}")),
        }
    }

    /// In Wordle.
    pub fn guesses(&self) -> usize {
        self.boards.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// The heading, rows of emoji squares, and the command.
    pub fn lines(&self, high_contrast: bool) -> Vec<String> {
        let blocks: Vec<Vec<String>> =
            self.boards.chunks(BOARDS_ABREAST).map(|boards| side_by_side(boards, high_contrast)).collect();
        let mut lines = vec![self.heading.clone()];
        if self.guesses() > 0 {
            lines.extend(blocks.join(&String::new()));
        }
        lines.extend(self.command.clone());
        lines
    }
}

fn score(game: &Game) -> String {
    if game.is_won() { game.clues().len().to_string() } else { "X".to_owned() }
}

fn advice_note(advised: bool) -> &'static str {
    if advised { " (with advice)" } else { "" }
}

/// A code holds its word, but a seed or a host that cheats gives the same game only on the same list.
fn replay_command(game: &BoardsGame, terms: &Terms) -> Option<String> {
    let (options, boards) = (&terms.options, terms.boards());
    let length = if terms.length() == WORD_LENGTH { String::new() } else { format!(" --length {}", terms.length()) };
    let mut command = match (terms.mode, options.day, &game.words()?[..]) {
        (Mode::DodgingHost(_), ..) if terms.lists.has_own_secrets() => return None,
        (Mode::DodgingHost(_), ..) => format!("--cheat {}{length}", terms.mode.short_title()),
        (_, _, [word]) => format!("{TEXT_BEFORE_CODE}{}", challenge::encode(&terms.lists.spelling(word))),
        (_, Some(day), _) => format!("--daily {day} --boards {boards}"),
        _ if terms.lists.has_own_secrets() => return None,
        _ => format!("--boards {boards} --seed {}{length}", options.seed?),
    };
    if options.hard {
        command += " --hard";
    }
    if let Some(attempts) = terms.limit().filter(|&attempts| Some(attempts) != terms.default_limit()) {
        command += &format!(" --attempts {attempts}");
    }
    if terms.scoring() == ScoringName::Simple {
        command += " --scoring simple";
    }
    if terms.lists.language() != Language::default() {
        command += &format!(" --language {}", terms.lists.language());
    }
    Some(format!("weasel wordle {command}"))
}

/// The flags that [`replay_command`] puts after a code.
#[derive(Parser)]
#[command(no_binary_name = true)]
struct SharedRules {
    #[arg(long)]
    hard: bool,
    #[arg(long)]
    attempts: Option<Count>,
    #[arg(long)]
    scoring: Option<ScoringName>,
    #[arg(long)]
    language: Option<Language>,
}

/// Gives `terms` the word of a friend's code, and the rules and language of any flags after it.
/// An error leaves them as they were.
pub fn take_challenge(code_and_flags: &str, terms: &mut Terms) -> Result<(), String> {
    // The prompt drops all that is before a code, so the start of a grid is left only if it had none.
    if code_and_flags.contains("weasel ") {
        return Err("this grid has no code; run its last line as a command".to_owned());
    }
    let (code, flags) = code_and_flags.split_at(code_and_flags.find(" --").unwrap_or(code_and_flags.len()));
    let word = challenge::decode(code)?;
    let rules = SharedRules::try_parse_from(flags.split_whitespace())
        .map_err(|_| "the flags after the code are mistyped or incomplete")?;

    // A list of the player's own has already been read in its language.
    if let Some(language) = rules.language.filter(|_| !terms.lists.has_own_secrets()) {
        terms.lists = GameLists::built_in(language);
    }
    let secret = terms.lists.language().fold(&word).into_owned();
    let options = &mut terms.options;
    options.length = Some(secret.chars().count());
    options.secret = Some(secret);
    options.hard |= rules.hard;
    options.limit = rules.attempts.map(Count::get).or(options.limit);
    options.scoring = rules.scoring.or(options.scoring);
    Ok(())
}

fn marks_of(game: &Game) -> BoardMarks {
    game.clues().iter().map(|clue| clue.marks().to_vec()).collect()
}

/// A board that was won early is filled out with white squares, since spaces would not keep the columns in line.
fn side_by_side(boards: &[BoardMarks], high_contrast: bool) -> Vec<String> {
    let row_of = |board: &BoardMarks, row: usize| match board.get(row) {
        Some(marks) => squares(marks, high_contrast),
        None => "⬜".repeat(board[0].len()),
    };
    let rows = boards.iter().map(Vec::len).max().unwrap_or(0);
    (0..rows).map(|row| boards.iter().map(|board| row_of(board, row)).collect::<Vec<_>>().join(" ")).collect()
}

/// One row of a grid.
pub fn squares(marks: &[Mark], high_contrast: bool) -> String {
    marks.iter().map(|&mark| square(mark, high_contrast)).collect()
}

fn square(mark: Mark, high_contrast: bool) -> char {
    match mark {
        Mark::Right if high_contrast => '🟧',
        Mark::Right => '🟩',
        Mark::Misplaced if high_contrast => '🟦',
        Mark::Misplaced => '🟨',
        Mark::Absent => '⬛',
    }
}
