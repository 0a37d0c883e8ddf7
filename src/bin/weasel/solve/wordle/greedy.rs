//! `--against greedy`: the shortest win against the host that keeps the largest group.

use std::io::Write;

use anyhow::Result;
use weasel_words::Effort;
use weasel_words::wordle::{Clue, Game, Host, Refusal, shortest_win};

use super::flags::Flags;
use super::report::{print_proven, print_words_left};
use super::setup::Setup;
use crate::exit::BadFlags;
use crate::play::wording::count;
use crate::solve::print_json;
use crate::solve::watch::Watch;

#[derive(serde::Serialize)]
struct Answer<'a> {
    candidates: usize,
    line: Option<Vec<&'a str>>,
    proven: bool,
}

pub fn run(flags: &Flags, setup: &Setup, out: &mut impl Write) -> Result<()> {
    let opening = play_first(setup)?;
    let clues = [&setup.clues[..], &opening].concat();
    let search = |effort: &Effort| shortest_win(&setup.accepted, &setup.secrets, setup.rules, &clues, effort);
    let watch = Watch::new()?;
    let win = watch.run("Searching", flags.search.effort(), search)?;
    let line: Vec<&str> = opening.iter().map(Clue::guess).chain(win.line().iter().map(String::as_str)).collect();
    let too_few = setup.rules.attempts.filter(|&attempts| setup.clues.len() + line.len() > attempts);
    let proven = win.is_proven();
    if flags.search.json {
        let line = too_few.is_none().then_some(line);
        return Ok(print_json(&Answer { candidates: setup.position.candidates().len(), line, proven }, out)?);
    }
    match (too_few, proven) {
        (None, _) if line.is_empty() => writeln!(out, "Nothing to guess: the game is already won.")?,
        (None, _) => writeln!(out, "Shortest win: {} ({})", line.join(" "), count(line.len(), "guess", "guesses"))?,
        (Some(attempts), true) => writeln!(out, "No line wins by attempt {attempts}.")?,
        (Some(attempts), false) => {
            writeln!(out, "Found no line that wins by attempt {attempts}, but there may be one.")?
        }
    }
    print_words_left(setup, out)?;
    Ok(print_proven(proven, watch.was_interrupted(), &flags.search, out)?)
}

/// The host's replies to the words of `--first`, up to any that wins.
fn play_first(setup: &Setup) -> Result<Vec<Clue>> {
    let mut rules = setup.rules;
    rules.attempts = None;
    let accepted = setup.accepted.union(&setup.secrets);
    let mut game = Game::new(&accepted, &setup.position.candidates().collect(), rules, Host::Greedy)?;
    for word in &setup.first {
        if setup.clues.iter().chain(game.clues()).any(Clue::is_win) {
            break;
        }
        let mut binding = setup.clues.iter().filter(|_| rules.hard);
        let played =
            binding.try_for_each(|clue| clue.check_hard_mode(word, rules.scoring)).and_then(|()| game.guess(word));
        played.map_err(|refusal| match refusal {
            Refusal::HardMode(reason) => BadFlags(format!("--first {word}: hard mode: {reason}")),
            _ => BadFlags(format!("--first {word}: it is not an accepted guess")),
        })?;
    }
    Ok(game.clues().to_vec())
}
