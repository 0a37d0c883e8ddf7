//! Follows the Wordle assistant's own advice to answers that it has never seen, and times it.

mod games;
mod past;
mod people;
mod slips;

use std::time::Instant;

use weasel_words::words::WordList;

const USAGE: &str = "usage: cargo bench --bench wordle_assist -- SECTION FILE [OPENER]
  normal ANSWERS   plays every answer of a list, such as the original Wordle's 2,315, and reviews some of the games
  hard ANSWERS     the same in hard mode
  people ANSWERS   plays games as people do, and counts the guesses that beat the advice
  slips ANSWERS    miscopies one mark in each game, and counts how often the true correction is offered
  past HISTORY     plays the last year of a puzzle's history, with the earlier answers as its past
  daily HISTORY    the same, adding each day's answer to the past
  HISTORY has a line for each day, in order: its date as YYYY-MM-DD, a tab and the answer
  OPENER is a first guess to play instead of the advised one";

fn timed<T>(task: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (task(), start.elapsed().as_secs_f64())
}

/// The answers of a file that are built in. The assistant cannot find any other.
fn built_in_answers(path: &str) -> Vec<String> {
    let (answers, _) = WordList::read(path).unwrap_or_else(|error| panic!("{error}"));
    let accepted = WordList::accepted();
    let (known, unknown): (Vec<&str>, Vec<&str>) =
        answers.of_length(answers.lengths()[0]).into_iter().partition(|word| accepted.contains(word));
    println!("{} answers; {} more are not built in, and are left out", known.len(), unknown.len());
    known.into_iter().map(str::to_owned).collect()
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let [section, path, opener @ ..] = &arguments[..] else { return eprintln!("{USAGE}") };
    let opener = opener.first().map(String::as_str);
    match section.as_str() {
        "normal" | "hard" => games::measure(&built_in_answers(path), section == "hard", opener),
        "people" => people::measure(&built_in_answers(path)),
        "slips" => slips::measure(&built_in_answers(path)),
        "past" => past::with_a_fixed_past(path),
        "daily" => past::with_a_growing_past(path),
        _ => return eprintln!("{USAGE}"),
    }
    // Only Linux tells.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
    println!("Peak memory: {}", peak.trim());
}
