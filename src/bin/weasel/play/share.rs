//! The spoiler-free summary of a finished game of Wordle.

use weasel_words::wordle::{Clue, Mark};

use super::challenge;
use super::wordle::{Mode, Session};

/// A heading, the emoji grid, and the command with which a friend plays the same word.
pub fn lines(session: &Session, high_contrast: bool) -> Vec<String> {
    let game = session.game();
    let mode = match session.mode() {
        Mode::TwoPlayer => "two players".to_owned(),
        Mode::Solo => "solo".to_owned(),
        Mode::Daily(day) => format!("daily {day}"),
        Mode::Challenge(_) => "challenge".to_owned(),
        Mode::Greedy => "greedy".to_owned(),
        Mode::Perfect => "perfect".to_owned(),
    };
    let used = if game.is_won() { game.clues().len().to_string() } else { "X".to_owned() };
    let limit = game.rules().attempts.map_or("∞".to_owned(), |attempts| attempts.to_string());
    let hard = if game.rules().hard { "*" } else { "" };
    let advised = if session.took_advice() { " (with advice)" } else { "" };

    let square = |mark: &Mark| match (mark, high_contrast) {
        (Mark::Right, false) => '🟩',
        (Mark::Right, true) => '🟧',
        (Mark::Misplaced, false) => '🟨',
        (Mark::Misplaced, true) => '🟦',
        (Mark::Absent, _) => '⬛',
    };
    let row = |clue: &Clue| clue.marks().iter().map(square).collect();

    let mut lines = vec![format!("weasel {mode} {used}/{limit}{hard}{advised}")];
    lines.extend(game.clues().iter().map(row));
    lines.extend(game.word().map(|word| format!("weasel wordle --challenge {}", challenge::encode(word))));
    lines
}
