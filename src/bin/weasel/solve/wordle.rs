//! `weasel solve wordle`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::RangedU64ValueParser;
use weasel_words::Effort;
use weasel_words::wordle::{Clue, Position, PositionError, Rules, Solution, SolveError};
use weasel_words::words::{MAX_LENGTH, normalize};

use super::tree_file::TreeFile;
use super::watch::Watch;
use crate::exit::BadFlags;
use crate::scoring::ScoringName;

/// More words left than this are only counted.
const WORDS_SHOWN: usize = 24;

const EXAMPLES: &str = "\
Examples:
  weasel solve wordle                            The best opening guess
  weasel solve wordle crane=-y--g sorty=-gy--    The best guess after two clues
  weasel solve wordle --first crane --exact      Prove what one opener costs
  weasel solve wordle --hard --tree plan.csv     Write a whole hard-mode strategy";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Flags {
    /// The guesses so far, as in crane=-y--g: g is the right spot, y is misplaced, - is absent
    #[arg(value_name = "GUESS=MARKS")]
    clues: Vec<String>,
    /// The secret is one of these words
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// Make this the next guess
    #[arg(long, value_name = "WORD")]
    first: Option<String>,
    /// Right spots must stay, and revealed letters be reused
    #[arg(long)]
    hard: bool,
    /// Always finish within this many guesses, counting those already made
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    attempts: usize,
    /// The number of letters [default: that of the clues, --first or --answers; otherwise 5]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_LENGTH as u64))]
    length: Option<usize>,
    /// How repeated letters are marked
    #[arg(long, value_name = "RULE", default_value = "standard")]
    scoring: ScoringName,
    /// Write the whole strategy here: for each possible word, a line of the guesses that end in it
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    #[command(flatten)]
    search: super::SearchFlags,
}

pub fn run(flags: Flags, out: &mut impl Write) -> Result<()> {
    let parse = |text: &String| text.parse().map_err(|error| BadFlags(format!("the clue \"{text}\": {error}")));
    let clues: Vec<Clue> = flags.clues.iter().map(parse).collect::<Result<_, _>>()?;
    let position = flags.position(&clues)?;
    let inputs = [("--dictionary", &flags.search.lists.dictionary), ("--answers", &flags.answers)];
    let tree = flags.tree.as_deref().map(|path| TreeFile::reserve(path, inputs)).transpose()?;

    let watch = Watch::new()?;
    let outcome = watch.run("Searching", flags.search.effort(), |effort| match &flags.first {
        Some(first) => position.solve_with_first(first, effort),
        None => position.solve(effort),
    });
    let solution = match (outcome, &flags.first) {
        (Ok(solution), _) => solution,
        (Err(error), Some(first)) => bail!(BadFlags(format!("--first {first}: {error}"))),
        (Err(error), None) => return Ok(print_game_over(&flags, &position, &error, out)?),
    };

    // The search may have been long, so its answer is printed even if the file then fails.
    let written = tree.map(|tree| tree.write(&solution)).transpose();
    let fallback = (solution.total().is_none() && solution.is_proven() && flags.first.is_none())
        .then(|| position.advise(&Effort::brief()))
        .flatten();
    let guess = fallback.as_ref().map_or(solution.guess(), |advice| advice.guess());
    if flags.search.json {
        Answer::new(&position, guess, &solution).print(out)?;
    } else {
        print_solution(&flags, &position, guess, &solution, watch.was_interrupted(), out)?;
    }
    written.map(drop)
}

impl Flags {
    fn position(&self, clues: &[Clue]) -> Result<Position> {
        let stated_length = self.stated_length(clues)?;
        if clues.len() > self.attempts {
            bail!(BadFlags(format!("there are {} clues, but --attempts is {}", clues.len(), self.attempts)));
        }
        let lists = self.search.lists.wordle(self.answers.as_deref())?;
        let mut rules = Rules::default();
        rules.length = stated_length.unwrap_or_else(|| lists.usual_length());
        rules.hard = self.hard;
        rules.attempts = Some(self.attempts);
        rules.scoring = self.scoring.into();
        Position::new(&lists.accepted, &lists.secrets, rules, clues).or_else(|error| {
            let file = match error {
                PositionError::TooLarge { .. } => self.search.lists.dictionary.as_ref().or(self.answers.as_ref()),
                _ => self.answers.as_ref().or(self.search.lists.dictionary.as_ref()),
            };
            match (file, &error) {
                (Some(file), _) => bail!("{}: {error}", file.display()),
                (None, PositionError::NoWordFits(_)) => {
                    bail!("{error} among the built-in secrets; check the marks, or give a wider list with --answers")
                }
                (None, _) => bail!(error),
            }
        })
    }

    /// The length on which `--length`, the clues and `--first` agree, if any of them is given.
    fn stated_length(&self, clues: &[Clue]) -> Result<Option<usize>, BadFlags> {
        let flag = self.length.map(|length| (format!("--length {length}"), length));
        let clues = clues.iter().map(|clue| (format!("the clue {clue}"), clue.marks().len()));
        let first = self.first.as_deref().map(normalize).map(|word| (format!("--first {word}"), word.chars().count()));
        let mut sources = flag.into_iter().chain(clues).chain(first);
        let Some((source, length)) = sources.next() else { return Ok(None) };
        match sources.find(|&(_, other)| other != length) {
            Some((other, letters)) => {
                Err(BadFlags(format!("{other} has {letters} letters, but {source} means {length}")))
            }
            None if !(1..=MAX_LENGTH).contains(&length) => {
                Err(BadFlags(format!("--first takes 1 to {MAX_LENGTH} letters")))
            }
            None => Ok(Some(length)),
        }
    }
}

#[derive(Default, serde::Serialize)]
struct Answer<'a> {
    candidates: usize,
    guess: Option<&'a str>,
    total: Option<usize>,
    worst: Option<usize>,
    proven: bool,
    runners_up: Vec<RunnerUp<'a>>,
}

#[derive(serde::Serialize)]
struct RunnerUp<'a> {
    guess: &'a str,
    total: usize,
}

impl<'a> Answer<'a> {
    fn new(position: &Position, guess: &'a str, solution: &'a Solution) -> Self {
        Self {
            candidates: position.candidates().len(),
            guess: Some(guess),
            total: solution.total(),
            worst: solution.worst(),
            proven: solution.is_proven(),
            runners_up: solution.runners_up().map(|(guess, total)| RunnerUp { guess, total }).collect(),
        }
    }

    fn print(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", serde_json::to_string(self)?)
    }
}

fn print_game_over(flags: &Flags, position: &Position, reason: &SolveError, out: &mut impl Write) -> io::Result<()> {
    let further = (*reason == SolveError::Won).then_some(0);
    if flags.search.json {
        let candidates = position.candidates().len();
        return Answer { candidates, total: further, worst: further, proven: true, ..Answer::default() }.print(out);
    }
    writeln!(out, "Nothing to guess: {reason}.")?;
    print_words_left(position, out)
}

fn print_solution(
    flags: &Flags,
    position: &Position,
    guess: &str,
    solution: &Solution,
    was_interrupted: bool,
    out: &mut impl Write,
) -> io::Result<()> {
    let expected = |total: usize| total as f64 / position.candidates().len() as f64;
    writeln!(out, "{}: {guess}", if flags.first.is_some() { "Next guess" } else { "Best guess" })?;
    if let Some((total, worst)) = solution.total().zip(solution.worst()) {
        writeln!(out, "Expected guesses from here: {:.3} (at most {worst}; {total} over all words)", expected(total))?;
    } else {
        let verdict = if solution.is_proven() { "No strategy" } else { "Found no strategy that" };
        let subject = if flags.first.is_some() { "after this guess " } else { "" };
        writeln!(out, "{verdict} {subject}is sure to win by attempt {}.", flags.attempts)?;
    }
    let runners_up: Vec<String> =
        solution.runners_up().map(|(guess, total)| format!("{guess} {:.3}", expected(total))).collect();
    if !runners_up.is_empty() {
        writeln!(out, "Runners-up: {}", runners_up.join(", "))?;
    }
    print_words_left(position, out)?;
    let proven = match (solution.is_proven(), was_interrupted, flags.search.exact) {
        (true, ..) => "yes",
        (_, true, _) => "no, this is the best found before Ctrl-C",
        (.., true) => "no, the lines of play are too long to search",
        _ => "no, --exact searches on to a proof",
    };
    writeln!(out, "Proven: {proven}")
}

fn print_words_left(position: &Position, out: &mut impl Write) -> io::Result<()> {
    let count = position.candidates().len();
    let shown: Vec<&str> = position.candidates().take(WORDS_SHOWN).collect();
    writeln!(out, "Words left: {count} ({}{})", shown.join(" "), if count > WORDS_SHOWN { " ..." } else { "" })
}
