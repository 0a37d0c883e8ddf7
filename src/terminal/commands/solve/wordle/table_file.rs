//! The file of `--table`: a JSON line for each opener that is settled. `docs/solving.md` gives the format.
//!
//! Every line names its puzzle, so files can be joined, sorted and split with ordinary tools.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Result, bail};
use crc::{CRC_64_XZ, Crc};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json};

use crate::wordle::{Position, Scoring};
use crate::words::Language;

/// How every line begins, since serde_json is set to keep the order of keys.
const LINE_START: &str = r#"{"guess":"#;

/// What is proven of one opener.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finding {
    Total(usize),
    NoStrategy,
    AtLeast(usize),
}

impl Finding {
    /// Whether it answers a run that asks only for totals `below` some figure, or else for every total.
    pub fn settles(self, below: Option<usize>) -> bool {
        match self {
            Self::Total(_) | Self::NoStrategy => true,
            Self::AtLeast(bound) => below.is_some_and(|below| below <= bound),
        }
    }

    /// The one that says more. `None` if they cannot both be true.
    fn combined_with(self, other: Self) -> Option<Self> {
        match (self, other) {
            (Self::AtLeast(one), Self::AtLeast(other)) => Some(Self::AtLeast(one.max(other))),
            (Self::AtLeast(bound), Self::Total(total)) | (Self::Total(total), Self::AtLeast(bound))
                if total < bound =>
            {
                None
            }
            (Self::AtLeast(_), exact) | (exact, Self::AtLeast(_)) => Some(exact),
            _ => (self == other).then_some(self),
        }
    }
}

#[derive(Deserialize)]
struct Line {
    guess: String,
    /// `None` if the key is missing, and `Some(None)` if it is null.
    #[serde(default, deserialize_with = "present")]
    total: Option<Option<usize>>,
    at_least: Option<usize>,
    puzzle: String,
}

fn present<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Option<usize>>, D::Error> {
    Option::deserialize(value).map(Some)
}

impl Line {
    fn finding(&self) -> Option<Finding> {
        match self.total {
            Some(total) => Some(total.map_or(Finding::NoStrategy, Finding::Total)),
            None => self.at_least.map(Finding::AtLeast),
        }
    }
}

pub struct TableFile {
    file: File,
    puzzle: String,
    /// By the opener, folded.
    pub findings: BTreeMap<String, Finding>,
}

impl TableFile {
    /// Creates the file if there is none, and drops a last line that was cut short. A file that is not a table of
    /// this `position` is refused, and left as it is.
    pub fn open(path: &Path, position: &Position, language: Language) -> Result<Self> {
        if path == Path::new("-") || path.metadata().is_ok_and(|metadata| !metadata.is_file()) {
            bail!("a table must be an ordinary file, since it is read back");
        }
        let mut file = File::options().read(true).append(true).create(true).open(path)?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let mut table = Self { file, puzzle: fingerprint(position), findings: BTreeMap::new() };
        for (number, text) in (1..).zip(String::from_utf8_lossy(&bytes).lines()) {
            if let Err(reason) = table.read_line(text, language) {
                bail!("line {number} {reason}. The file is left as it is");
            }
        }

        // Whatever follows the last closing brace or line break is a line that was cut short.
        let whole_length = bytes.iter().rposition(|byte| b"}\n".contains(byte)).map_or(0, |last| last + 1);
        if whole_length < bytes.len() {
            // An appending handle may not shorten its file on Windows.
            File::options().write(true).open(path)?.set_len(whole_length as u64)?;
        }
        if bytes[..whole_length].ends_with(b"}") {
            table.file.write_all(b"\n")?;
        }
        Ok(table)
    }

    /// A full disk or a power cut may leave half a line, and `cat` then puts the first line of the next file behind it.
    fn read_line(&mut self, text: &str, language: Language) -> Result<(), String> {
        let text = text.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}' || symbol == '\0');
        // No value of a line has a brace, so each brace starts a line.
        for piece in text.replace('{', "\n{").lines() {
            let is_cut_short = LINE_START.starts_with(piece) || (piece.starts_with(LINE_START) && !piece.contains('}'));
            if !is_cut_short {
                self.read_object(piece, language)?;
            }
        }
        Ok(())
    }

    fn read_object(&mut self, text: &str, language: Language) -> Result<(), String> {
        let line = serde_json::from_str::<Line>(text).ok();
        let Some((finding, line)) = line.and_then(|line| Some((line.finding()?, line))) else {
            return Err("is not a line of a table of openers".to_owned());
        };
        if line.puzzle != self.puzzle {
            return Err("is of another puzzle, with other lists, clues or rules".to_owned());
        }
        let known = self.findings.entry(language.fold(&line.guess).into_owned()).or_insert(finding);
        *known = known.combined_with(finding).ok_or(format!("contradicts an earlier line on {}", line.guess))?;
        Ok(())
    }

    /// The line is one write, so that runs can share a file. It is not synced, which would take longer than a small proof.
    pub fn add(&mut self, opener: &str, spelling: &str, finding: Finding) -> io::Result<()> {
        let (key, value) = match finding {
            Finding::Total(total) => ("total", json!(total)),
            Finding::NoStrategy => ("total", Value::Null),
            Finding::AtLeast(bound) => ("at_least", json!(bound)),
        };
        let line = json!({"guess": spelling, key: value, "puzzle": self.puzzle});
        self.file.write_all(format!("{line}\n").as_bytes())?;
        self.findings.insert(opener.to_owned(), finding);
        Ok(())
    }
}

/// A checksum of all that a total depends on. Saved tables carry it, so it must never change.
fn fingerprint(position: &Position) -> String {
    let rules = position.rules();
    let scoring = if rules.scoring == Scoring::Simple { "simple" } else { "standard" };
    let clues: Vec<String> = position.clues().iter().map(ToString::to_string).collect();
    let secrets: Vec<&str> = position.candidates().collect();
    let guesses: Vec<&str> = position.legal_guesses().collect();
    let description = json!([scoring, rules.hard, rules.attempts, clues, secrets, guesses]).to_string();
    format!("{:016x}", Crc::<u64>::new(&CRC_64_XZ).checksum(description.as_bytes()))
}
