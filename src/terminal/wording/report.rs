//! The longer events as reports: a heading, a table and notes, which each front end lays out.

use super::some_words;
use super::table::TableColumn::{Left, Right};
use super::table::{TableColumn, TextTable};
use crate::prose::{count, fine_percent, percent};
use crate::request::game::GameKind;
use crate::terminal::session::details::Details;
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
    let groups = decision.groups();
    let possible_words: usize = groups.iter().map(|group| group.words().len()).sum();
    let size_width = possible_words.to_string().len();
    let row = |(group, shown): (&Group, Vec<String>)| {
        let size = format!("{:size_width$}", group.words().len());
        let words = some_words(&shown, group.words().len());
        vec![group.reply().to_owned(), size, what_it_forces(group, game) + &words]
    };
    let unproven = if groups.iter().all(Group::is_proven) { "" } else { "; unproven" };
    Report {
        heading: format!("Possible words: {possible_words}"),
        table: TextTable {
            columns: &[Left(""), Right(""), Left("")],
            rows: details.groups_shown(decision, lists).into_iter().map(row).collect(),
        },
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

/// A few good guesses for the Wordle assistant's `/top`.
pub fn ranking(guesses: &[RankedGuess], lists: &GameLists) -> Report {
    const COLUMNS: [TableColumn; 4] = [Left("guess"), Right("cost"), Right("wins at once"), Right("loses")];

    let has_any_risk = guesses.iter().any(|ranked| ranked.chance_of_losing > Some(0.0));
    let columns = if has_any_risk { &COLUMNS[..] } else { &COLUMNS[..3] };
    let row = |ranked: &RankedGuess| {
        let cost = ranked.cost.map_or("?".to_owned(), |cost| format!("+{cost:.2}"));
        let chance = if ranked.chance > 0.0 { percent(ranked.chance) } else { "no".to_owned() };
        let risk = has_any_risk.then(|| ranked.chance_of_losing.map_or("?".to_owned(), fine_percent));
        [lists.spelling(&ranked.guess), cost, chance].into_iter().chain(risk).collect()
    };
    let mut notes = vec!["The cost is in extra guesses on average, with a heavy penalty for a loss.".to_owned()];
    if guesses.iter().any(|ranked| ranked.cost.is_none()) {
        notes.push("There was no time for those with a ?. Ask for fewer at once.".to_owned());
    }
    Report {
        heading: "The best guesses:".to_owned(),
        table: TextTable { columns, rows: guesses.iter().map(row).collect() },
        notes,
    }
}
