//! `--check`: replaying a strategy under the game's plain rules. It uses nothing of the search, to be a second opinion.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Error, Result, bail, ensure};
use weasel_words::wordle::{Clue, Rules};

use super::flags::Flags;
use super::report::Figures;
use super::setup::Setup;
use super::tree_text::{self, Line};
use crate::play::wording::count;
use crate::solve::print_json;

const MOST_MIB: u64 = 128;

#[derive(serde::Serialize)]
struct Answer<'a> {
    candidates: usize,
    guess: &'a str,
    #[serde(flatten)]
    figures: Figures,
}

pub fn run(path: &Path, flags: &Flags, setup: &Setup, out: &mut impl Write) -> Result<()> {
    let mut referee = Referee::new(setup);
    let mut replay = || {
        tree_text::read(&read(path)?, setup.accepted.language(), |line| referee.replay(line)).map_err(Error::msg)?;
        referee.figures()
    };
    let figures = replay().with_context(|| path.display().to_string())?;
    let (candidates, guess) = (referee.secrets.len(), referee.plan[0].0.as_str());
    if flags.search.json {
        return Ok(print_json(&Answer { candidates, guess, figures }, out)?);
    }
    let words = count(candidates, "word", "words");
    writeln!(out, "The strategy keeps the rules and finds every secret ({words}), starting with {guess}.")?;
    Ok(figures.print(flags.weighted, out)?)
}

fn read(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take((MOST_MIB << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MOST_MIB << 20, "the tree is over {MOST_MIB} MiB");
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_malformed && !text.contains('\0'), "the tree is not text in UTF-8 or UTF-16");
    Ok(text.into_owned())
}

struct Referee<'a> {
    setup: &'a Setup,
    accepted: HashSet<&'a str>,
    /// Each secret that fits the clues, and once it is found, the line that does so and its guesses.
    secrets: BTreeMap<&'a str, Option<(usize, usize)>>,
    /// What the player knows is numbered from 0, the start. From that and the marks of its guess follows the next.
    followers: HashMap<(usize, String), usize>,
    /// For each of those numbers, the guess to make and the first line that makes it.
    plan: Vec<(String, usize)>,
}

impl<'a> Referee<'a> {
    fn new(setup: &'a Setup) -> Self {
        let secrets = setup.secrets.of_length(setup.rules.length);
        let accepted = setup.accepted.of_length(setup.rules.length).into_iter().chain(secrets.clone()).collect();
        let fits = |word: &&str| setup.clues.iter().all(|clue| clue.fits(word, setup.rules.scoring));
        let secrets = secrets.into_iter().filter(fits).map(|secret| (secret, None)).collect();
        Self { setup, accepted, secrets, followers: HashMap::new(), plan: Vec::new() }
    }

    fn replay(&mut self, line: &Line) -> Result<(), String> {
        let Rules { scoring, hard, attempts, .. } = self.setup.rules;
        let mut clues = self.setup.clues.clone();
        // A tree with replies may start with the clues that were given.
        let given = if line.replies.starts_with(&clues) { clues.len() } else { 0 };
        let Some(secret) = line.guesses[given..].last() else { return Err("no guess follows the clues".to_owned()) };
        match self.secrets.get_mut(secret.as_str()) {
            None => return Err(format!("it ends in {secret}, which is not a possible secret (see --answers)")),
            Some(Some((other, _))) => return Err(format!("it ends in {secret}, as line {other} does")),
            Some(found) => *found = Some((line.number, line.guesses.len() - given)),
        }
        let mut knowledge = 0;
        for (turn, guess) in line.guesses.iter().enumerate().skip(given) {
            let clue = Clue::new(guess, secret, scoring);
            if !self.accepted.contains(guess.as_str()) {
                return Err(format!("{guess} is not an accepted guess (see --dictionary)"));
            }
            if let Some(refusal) = clues.iter().filter(|_| hard).find_map(|c| c.check_hard_mode(guess, scoring).err()) {
                return Err(format!("{guess} is refused. {refusal}"));
            }
            if let Some(stated) = line.replies.get(turn).filter(|&stated| *stated != clue) {
                return Err(format!("it has {stated}, but the secret {secret} gives {clue}"));
            }
            if let Some(attempts) = attempts.filter(|&attempts| clues.len() >= attempts) {
                return Err(format!("{secret} is not found by attempt {attempts} (see --attempts)"));
            }
            if knowledge == self.plan.len() {
                self.plan.push((guess.clone(), line.number));
            }
            let (planned, other) = &self.plan[knowledge];
            if planned != guess {
                return Err(format!("it peeks: knowing the same, it plays {guess} where line {other} plays {planned}"));
            }
            if turn + 1 < line.guesses.len() {
                if clue.is_win() {
                    return Err(format!("it plays on after {guess} has won"));
                }
                knowledge = *self.followers.entry((knowledge, clue.marks_text())).or_insert(self.plan.len());
                clues.push(clue);
            }
        }
        Ok(())
    }

    fn figures(&self) -> Result<Figures> {
        let (mut distribution, mut weighted, mut weight) = (BTreeMap::new(), 0.0, 0.0);
        for (secret, found) in &self.secrets {
            let Some((_, guesses)) = *found else {
                let others = self.secrets.values().filter(|found| found.is_none()).count() - 1;
                let nor = (others > 0).then(|| format!(", nor {}", count(others, "other word", "other words")));
                bail!("no line finds {secret}{}", nor.unwrap_or_default());
            };
            *distribution.entry(guesses).or_default() += 1;
            weighted += self.setup.weight(secret) * guesses as f64;
            weight += self.setup.weight(secret);
        }
        Ok(Figures::new(distribution, weighted / weight))
    }
}
