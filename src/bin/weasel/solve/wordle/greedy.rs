//! `--against greedy`: the shortest win against the host that keeps the largest group.

use std::io::Write;

use anyhow::{Result, bail};
use weasel_words::wordle::{Clue, Game, Host, Position};

use super::flags::SolveWordleFlags;
use super::puzzle::Puzzle;
use super::report::{print_proven, print_words_left};
use crate::exit::BadFlags;
use crate::play::wording::count;
use crate::solve::print_json;
use crate::solve::watch::Watch;

#[derive(serde::Serialize)]
struct ShortestWinReport {
    candidates: usize,
    /// `None` if the shortest win found takes too many attempts.
    line: Option<Vec<String>>,
    proven: bool,
}

pub fn run(flags: &SolveWordleFlags, puzzle: &Puzzle, out: &mut impl Write) -> Result<()> {
    let after_first = play_first_words(puzzle)?;
    let watch = Watch::new(&puzzle.lists)?;
    let win = watch.run("Searching", flags.search.effort(), |effort| after_first.shortest_win(effort));
    let proven = win.is_proven();

    let given_clues = puzzle.position.clues().len();
    let first_words = after_first.clues()[given_clues..].iter().map(Clue::guess);
    let line = puzzle.lists.spellings(first_words.chain(win.line().iter().map(String::as_str)));
    let exceeded_limit = puzzle.position.rules().attempts.filter(|&attempts| given_clues + line.len() > attempts);
    if flags.search.json {
        let line = if exceeded_limit.is_some() { None } else { Some(line) };
        return Ok(print_json(
            &ShortestWinReport { candidates: puzzle.position.candidates().len(), line, proven },
            out,
        )?);
    }
    match exceeded_limit {
        None if line.is_empty() => writeln!(out, "Nothing to guess: the game is already won.")?,
        None => writeln!(out, "Shortest win: {} ({})", line.join(" "), count(line.len(), "guess", "guesses"))?,
        Some(attempts) if proven => writeln!(out, "No line wins by attempt {attempts}.")?,
        Some(attempts) => writeln!(out, "Found no line that wins by attempt {attempts}, but there may be one.")?,
    }
    print_words_left(puzzle, out)?;
    Ok(print_proven(proven, watch.was_interrupted(), &flags.search, out)?)
}

/// The position after the host has replied to the words of `--first`, up to any that wins.
fn play_first_words(puzzle: &Puzzle) -> Result<Position> {
    let mut position = puzzle.position.clone();
    let rules = position.rules();
    // The game knows nothing of the clues that were given, so hard mode is checked here.
    let game_rules = rules.with_attempts(None).with_hard_mode(false);
    let accepted = puzzle.lists.accepted.union(&puzzle.lists.secrets);
    let mut game = Game::new(&accepted, &position.candidates().collect(), game_rules, Host::Greedy)?;
    for word in &puzzle.first {
        if position.clues().iter().any(Clue::is_win) {
            break;
        }
        let Ok(clue) = game.play(word) else { bail!(BadFlags(format!("--first {word}: it is not an accepted guess"))) };
        if rules.hard
            && let Some(breach) = position.clues().iter().find_map(|earlier| earlier.breach(word, rules.scoring))
        {
            bail!(BadFlags(format!("--first {word}: hard mode: {breach}")));
        }
        position = position.after(&clue)?;
    }
    Ok(position)
}
