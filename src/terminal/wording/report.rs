//! The longer events as reports: a heading, a table and notes, which each front end lays out.

use super::table::{TableColumn, TextTable};
use super::{first_words, percent, standalone_letter};
use crate::hangman::Step;
use crate::prose::count;
use crate::request::game::GameKind;
use crate::terminal::session::details::{Details, WORDS_IN_A_SAMPLE};
use crate::terminal::session::event::Board;
use crate::wordle::RankedGuess;
use crate::words::GameLists;
use crate::{Decision, Group};

#[derive(Clone, Default)]
pub struct Report {
    pub heading: String,
    pub table: TextTable,
    /// Sentences that follow the table.
    pub notes: Vec<String>,
}

/// A host's decision, with a row for each group of words that it could have kept.
pub fn host_decision(decision: &Decision, game: GameKind, details: Details, lists: &GameLists) -> Report {
    const REPLY: TableColumn = TableColumn::LEFT;
    const SIZE: TableColumn = TableColumn::RIGHT.gap(2);
    const WORDS: TableColumn = TableColumn::LEFT.gap(2);

    let groups = decision.groups();
    let possible_words: usize = groups.iter().map(|group| group.words().len()).sum();
    let size_width = possible_words.to_string().len();
    let row = |group: &Group| {
        let size = format!("{:size_width$}", group.words().len());
        let words = first_words(group.words(), details.words_shown(), lists);
        vec![group.reply().to_owned(), size, what_it_forces(group, game) + &words]
    };
    let unproven = if groups.iter().all(Group::is_proven) { "" } else { "; unproven" };
    Report {
        heading: format!("Possible words: {possible_words}"),
        table: TextTable { columns: &[REPLY, SIZE, WORDS], rows: groups.iter().map(row).collect() },
        notes: vec![format!("Chosen: {} ({}{unproven})", decision.chosen().reply(), decision.rule())],
    }
}

/// What a perfect host can force by keeping `group`, with a gap after it. The other hosts do not work this out.
fn what_it_forces(group: &Group, game: GameKind) -> String {
    let Some(number) = group.forces() else { return String::new() };
    let forced = match game {
        GameKind::Hangman => count(number, "miss", "misses"),
        GameKind::Wordle => count(number, "more guess", "more guesses"),
    };
    if group.is_proven() { format!("forces {forced}  ") } else { format!("forces at least {forced} (unproven)  ") }
}

/// How Hangman's host dodged, and where the player last had a forced win.
pub fn hangman_review(steps: &[Step], board: &Board, lists: &GameLists) -> Report {
    const NUMBER: TableColumn = TableColumn::RIGHT.min_width(4);
    const GUESS: TableColumn = TableColumn::LEFT.gap(1);
    const HINT: TableColumn = TableColumn::LEFT.gap(2);
    const COUNT: TableColumn = TableColumn::RIGHT.gap(2);
    const WORDS: TableColumn = TableColumn::LEFT.gap(1);

    let mut rows = Vec::new();
    for (number, step) in (1..).zip(steps) {
        rows.push(vec![
            format!("{number}."),
            guess_of(step, lists),
            step.hint.clone(),
            format!("{} left:", step.words_left.len()),
            first_words(step.words_left.iter().map(String::as_str), WORDS_IN_A_SAMPLE, lists),
        ]);
    }
    let summary = if board.won == Some(true) { summary_of_win(steps) } else { summary_of_loss(steps, board, lists) };
    Report {
        heading: "How the host dodged (the words left after each guess):".to_owned(),
        table: TextTable { columns: &[NUMBER, GUESS, HINT, COUNT, WORDS], rows },
        notes: vec![summary],
    }
}

/// The letter or the whole word that was guessed.
fn guess_of(step: &Step, lists: &GameLists) -> String {
    step.word.as_ref().map_or_else(|| standalone_letter(step.letter), |word| lists.spelling(word))
}

fn summary_of_win(steps: &[Step]) -> String {
    let sure_guesses_at_the_end = steps.iter().rev().take_while(|step| step.could_win == Some(true)).count();
    if sure_guesses_at_the_end == 0 {
        return "You had no forced win before your last guess: luck was with you.".to_owned();
    }
    let first_sure_guess = steps.len() - sure_guesses_at_the_end + 1;
    format!("You had a forced win from guess {first_sure_guess} on, and kept it.")
}

fn summary_of_loss(steps: &[Step], board: &Board, lists: &GameLists) -> String {
    if board.misses_left > 0 {
        return format!("You gave up with {} left.", count(board.misses_left, "miss", "misses"));
    }
    for (index, step) in steps.iter().enumerate().rev() {
        if let Some(winning_letter) = step.winning_letter {
            let number = index + 1;
            let played = guess_of(step, lists);
            return format!(
                "You last had a forced win at guess {number}: {winning_letter} wins, and you played {played}."
            );
        }
    }
    let is_proven = steps.iter().all(|step| step.could_win.is_some());
    if is_proven {
        "You never had a forced win. More misses, or a longer word, make a fairer game.".to_owned()
    } else {
        "The search found no forced win for you (unproven).".to_owned()
    }
}

/// A few good guesses for the Wordle assistant's `/top`.
pub fn ranking(guesses: &[RankedGuess], lists: &GameLists) -> Report {
    const GUESS: TableColumn = TableColumn::LEFT.title("guess").gap(2);
    const COST: TableColumn = TableColumn::RIGHT.title("cost").gap(2);
    const CHANCE: TableColumn = TableColumn::RIGHT.title("wins at once").gap(2);

    let row = |ranked: &RankedGuess| {
        let cost = ranked.cost.map_or("?".to_owned(), |cost| format!("+{cost:.2}"));
        let chance = if ranked.chance > 0.0 { percent(ranked.chance) } else { "no".to_owned() };
        vec![lists.spelling(&ranked.guess), cost, chance]
    };
    Report {
        heading: "The best guesses:".to_owned(),
        table: TextTable { columns: &[GUESS, COST, CHANCE], rows: guesses.iter().map(row).collect() },
        notes: vec!["The cost is in extra guesses, on average.".to_owned()],
    }
}
