//! `weasel words`: prints what a list gives, so that it can be checked before a game.

use std::collections::HashSet;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use crate::request::lists::{remarks_on, suggest_language};
use crate::request::{Notice, NoticeKind};
use crate::terminal::exit::tell;
use crate::terminal::flags::lists::ReadingFlags;

pub const EXAMPLES: &str = "\
Examples:
  weasel words week3.txt                  Check a list before a lesson
  weasel words week3.txt | wc -l          Count its words
  weasel words vocab.csv --column French  Take another column
  weasel words mots.txt --language fr     Count été and ete as one word
  weasel words counts.txt --json          See each word's weight

Each word is printed once, in the file's order and spelling, in small letters.
Whatever was left out is told on standard error. A list that could be read
in two ways is refused, with the flag for each.";

#[derive(clap::Args)]
pub struct Flags {
    /// The word list: text, CSV, JSON, Markdown, an Anki export or a hunspell dictionary
    file: PathBuf,
    #[command(flatten)]
    reading: ReadingFlags,
    /// Print one JSON object for each word, with its weight
    #[arg(long)]
    json: bool,
}

pub fn run(flags: &Flags, out: &mut impl Write) -> Result<()> {
    let request = flags.reading.request();
    let reading = request.reader(request.language()?).read_file(&flags.file, true)?;
    let (list, remarks, words_in_order) = (reading.list, reading.remarks, reading.words_in_order);

    let mut out = BufWriter::new(out);
    let mut seen = HashSet::new();
    let printed = words_in_order.lines().filter(|&word| seen.insert(word)).try_for_each(|word| {
        let spelling = list.spelling(word);
        if flags.json {
            writeln!(out, "{}", json!({ "word": spelling, "weight": weight_as_json(list.weight(word)) }))
        } else {
            writeln!(out, "{spelling}")
        }
    });
    let printed = printed.and_then(|()| out.flush());

    // The remarks come last, so that a long list does not scroll them away, and even if `head` has closed the pipe.
    if let Some(remarks) = remarks_on(&flags.file, &remarks) {
        tell(Notice::new(NoticeKind::List, |_| remarks.clone()));
    }
    suggest_language(&flags.file.display().to_string(), &list, &tell);
    Ok(printed?)
}

/// A whole number is written as one: `120`, and not `120.0`.
fn weight_as_json(weight: Option<f64>) -> Value {
    match weight {
        Some(weight) if weight.fract() == 0.0 && weight < u64::MAX as f64 => json!(weight as u64),
        _ => json!(weight),
    }
}
