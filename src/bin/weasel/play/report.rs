//! The longer events as a heading, a table and notes, which each front end lays out.

use weasel_words::hangman::Step;
use weasel_words::wordle::{Clue, Review};
use weasel_words::{Decision, Group};

use super::event::Board;
use super::mode::Game;
use super::options::Details;
use super::table::{Column, Table};
use super::wording::{count, seated};

const FIRST_WORDS: usize = 5;

#[derive(Clone, Default)]
pub struct Report {
    pub heading: String,
    pub table: Table,
    pub notes: Vec<String>,
}

impl Details {
    pub fn words_shown(self) -> usize {
        if self == Self::AllWords { usize::MAX } else { FIRST_WORDS }
    }
}

fn some_words<'a>(words: impl ExactSizeIterator<Item = &'a str>, most: usize) -> String {
    let more = if words.len() > most { " ..." } else { "" };
    words.take(most).collect::<Vec<_>>().join(" ") + more
}

/// A host's decision, with a row for each of its groups.
pub fn details(decision: &Decision, game: Game, level: Details) -> Report {
    const COLUMNS: &[Column] = &[Column::left("", 0, 0), Column::right("", 2, 0), Column::left("", 2, 0)];
    let forced = |number| match game {
        Game::Hangman => count(number, "miss", "misses"),
        Game::Wordle => count(number, "more guess", "more guesses"),
    };
    let groups = decision.groups();
    let total = groups.iter().map(|group| group.words().len()).sum::<usize>().to_string();
    let row = |group: &Group| {
        let forces = match (group.forces(), group.is_proven()) {
            (None, _) => String::new(),
            (Some(number), true) => format!("forces {}  ", forced(number)),
            (Some(number), false) => format!("forces at least {} (unproven)  ", forced(number)),
        };
        let size = format!("{:1$}", group.words().len(), total.len());
        vec![group.reply().to_owned(), size, forces + &some_words(group.words(), level.words_shown())]
    };
    let unproven = if groups.iter().all(Group::is_proven) { "" } else { "; unproven" };
    Report {
        heading: format!("Possible words: {total}"),
        table: Table { columns: COLUMNS, rows: groups.iter().map(row).collect() },
        notes: vec![format!("Chosen: {} ({}{unproven})", decision.chosen().reply(), decision.rule())],
    }
}

/// How the host dodged, and where the player last had a forced win.
pub fn hindsight(steps: &[Step], board: &Board) -> Report {
    const COLUMNS: &[Column] = &[
        Column::right("", 0, 4),
        Column::left("", 1, 0),
        Column::left("", 2, 0),
        Column::right("", 2, 0),
        Column::left("", 1, 0),
    ];
    let row = |(turn, step): (usize, &Step)| {
        let words = some_words(step.words_left.iter().map(String::as_str), FIRST_WORDS);
        let left = format!("{} left:", step.words_left.len());
        vec![format!("{turn}."), played(step), step.hint.clone(), left, words]
    };
    Report {
        heading: "How the host dodged (the words left after each guess):".to_owned(),
        table: Table { columns: COLUMNS, rows: (1..).zip(steps).map(row).collect() },
        notes: vec![last_chance(steps, board)],
    }
}

fn played(step: &Step) -> String {
    step.word.clone().unwrap_or_else(|| seated(step.letter))
}

fn last_chance(steps: &[Step], board: &Board) -> String {
    let chance = steps.iter().enumerate().rev().find_map(|(turn, step)| Some((turn + 1, step, step.winning_letter?)));
    let sure_from = steps.iter().rposition(|step| step.could_win != Some(true)).map_or(1, |turn| turn + 2);
    let won = board.won == Some(true);
    match chance {
        _ if !won && board.misses_left > 0 => {
            format!("You gave up with {} left.", count(board.misses_left, "miss", "misses"))
        }
        _ if won && sure_from > steps.len() => {
            "You had no forced win before your last guess: luck was with you.".to_owned()
        }
        _ if won => format!("You had a forced win from guess {sure_from} on, and kept it."),
        Some((turn, step, winner)) => {
            format!("You last had a forced win at guess {turn}: {winner} wins, and you played {}.", played(step))
        }
        None if steps.iter().all(|step| step.could_win.is_some()) => {
            "You never had a forced win. More misses, or a longer word, make a fairer game.".to_owned()
        }
        None => "The search found no forced win for you (unproven).".to_owned(),
    }
}

/// Each guess against the best one.
pub fn review(guesses: &[(Clue, Review)]) -> Report {
    const COLUMNS: &[Column] = &[
        Column::right("", 0, 4),
        Column::left("guess", 1, 0),
        Column::right("words left", 2, 14),
        Column::left("best", 2, 5),
        Column::right("cost", 2, 6),
        Column::left("", 0, 1),
        Column::right("luck", 1, 0),
        Column::left("", 2, 0),
    ];
    let row = |(turn, (clue, review)): (usize, &(Clue, Review))| {
        vec![
            format!("{turn}."),
            clue.guess().to_owned(),
            format!("{} -> {}", review.words_before(), review.words_after()),
            review.best_guess().to_owned(),
            review.cost().map_or("?".to_owned(), |cost| format!("+{cost:.2}")),
            if review.is_proven() { "" } else { "~" }.to_owned(),
            format!("{:.0}%", review.luck() * 100.0),
            if review.gave_up_sure_win() { "gave up a sure win" } else { "" }.to_owned(),
        ]
    };
    let mut notes = vec!["Cost is in extra guesses on average. Luck of 50% is an ordinary reply.".to_owned()];
    if !guesses.iter().all(|(_, review)| review.is_proven()) {
        notes.push("~ marks the best found in the time, unproven.".to_owned());
    }
    let table = Table { columns: COLUMNS, rows: (1..).zip(guesses).map(row).collect() };
    Report { heading: "Review:".to_owned(), table, notes }
}
