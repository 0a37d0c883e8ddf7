//! The best strategy: what `weasel solve wordle` finds unless it is asked something else.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Result, bail};
use weasel_words::Effort;
use weasel_words::wordle::{Outcome, Query, Solution, SolveError};

use super::flags::{Flags, Measure};
use super::report::{Figures, print_proven, print_words_left};
use super::setup::Setup;
use super::tree_file::TreeFile;
use crate::exit::BadFlags;
use crate::solve::print_json;
use crate::solve::watch::Watch;

#[derive(Default, serde::Serialize)]
struct Answer<'a> {
    candidates: usize,
    guess: Option<&'a str>,
    #[serde(flatten)]
    figures: Figures,
    proven: bool,
    runners_up: Vec<RunnerUp<'a>>,
}

#[derive(serde::Serialize)]
struct RunnerUp<'a> {
    guess: &'a str,
    total: usize,
    expected: f64,
}

pub fn run(flags: &Flags, setup: &Setup, out: &mut impl Write) -> Result<()> {
    let inputs = [("--dictionary", &flags.search.lists.dictionary), ("--answers", &flags.answers)];
    let tree = flags.tree.as_deref().map(|path| TreeFile::reserve(path, inputs)).transpose()?;
    let (watch, query) = (Watch::new()?, query(flags, setup));
    let solution = match watch.run("Searching", flags.search.effort(), |effort| setup.position.answer(&query, effort)) {
        Ok(solution) => solution,
        Err(error) if setup.first.is_empty() => return Ok(print_game_over(flags, setup, &error, out)?),
        Err(error) => bail!(BadFlags(format!("--first {}: {error}", flags.first.join(",")))),
    };

    // The search may have been long, so its answer is printed even if the file then fails.
    let written = tree.map(|tree| tree.write(&solution, out)).transpose();
    let is_hopeless = solution.outcome() == Outcome::Impossible && setup.first.is_empty();
    let fallback = is_hopeless.then(|| setup.position.advise(&Effort::brief())).flatten();
    let mut answer = Answer::new(setup, &solution);
    answer.guess = fallback.as_ref().map(|advice| advice.guess()).or(answer.guess);
    if flags.search.json {
        print_json(&answer, out)?;
    } else {
        answer.print(solution.outcome(), flags, setup, out)?;
        print_words_left(setup, out)?;
        print_proven(answer.proven, watch.was_interrupted(), &flags.search, out)?;
    }
    written.map(drop)
}

fn query(flags: &Flags, setup: &Setup) -> Query {
    let query = flags.top.into_iter().fold(Query::default().first(&setup.first), Query::top);
    if flags.minimise == Some(Measure::Worst) { query.minimise_worst() } else { query }
}

fn print_game_over(flags: &Flags, setup: &Setup, reason: &SolveError, out: &mut impl Write) -> io::Result<()> {
    if flags.search.json {
        let candidates = setup.position.candidates().len();
        let won = (*reason == SolveError::Won).then(|| Figures::new(BTreeMap::from([(0, candidates)]), 0.0));
        let figures = won.unwrap_or_default();
        return print_json(&Answer { candidates, figures, proven: true, ..Answer::default() }, out);
    }
    writeln!(out, "Nothing to guess: {reason}.")?;
    print_words_left(setup, out)
}

impl<'a> Answer<'a> {
    fn new(setup: &Setup, solution: &'a Solution) -> Self {
        let runners_up = solution.runners_up().zip(solution.runners_up_expected());
        Self {
            candidates: setup.position.candidates().len(),
            guess: Some(solution.guess()),
            figures: solution.expected().map(|mean| Figures::new(solution.distribution(), mean)).unwrap_or_default(),
            proven: solution.is_proven(),
            runners_up: runners_up.map(|((guess, total), (_, expected))| RunnerUp { guess, total, expected }).collect(),
        }
    }

    fn print(&self, outcome: Outcome, flags: &Flags, setup: &Setup, out: &mut impl Write) -> io::Result<()> {
        let (label, after) = match setup.first.len() {
            0 => ("Best guess", ""),
            1 => ("Next guess", " after this guess"),
            _ => ("Next guesses", " after these guesses"),
        };
        let guesses = if setup.first.is_empty() { self.guess.unwrap_or_default() } else { &setup.first.join(", ") };
        writeln!(out, "{label}: {guesses}")?;
        let in_time = format!("sure to win by attempt {}", setup.rules.attempts.unwrap_or_default());
        match outcome {
            Outcome::Found => self.figures.print(flags.weighted, out)?,
            Outcome::Impossible => writeln!(out, "No strategy{after} is {in_time}.")?,
            Outcome::NotFound => writeln!(out, "Found no strategy that is {in_time}{after}, but there may be one.")?,
        }
        if self.runners_up.is_empty() {
            return Ok(());
        }
        if flags.top.is_none() {
            let show = |other: &RunnerUp| format!("{} {:.3}", other.guess, other.expected);
            return writeln!(out, "Runners-up: {}", self.runners_up.iter().map(show).collect::<Vec<_>>().join(", "));
        }
        writeln!(out, "Runners-up:")?;
        self.runners_up.iter().zip(2..).try_for_each(|(RunnerUp { guess, total, expected }, place)| {
            writeln!(out, "  {place:3}. {guess} {expected:.3} ({total} over all words)")
        })
    }
}
