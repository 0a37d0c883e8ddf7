//! Follows the Wordle assistant's own advice to every answer of a list that it has never seen, and times it.

use std::collections::BTreeMap;
use std::time::Instant;

use weasel_words::Monitor;
use weasel_words::wordle::{Assistant, Clue, Rules};
use weasel_words::words::WordList;

const USAGE: &str = "usage: cargo bench --bench wordle_assist -- ANSWERS [normal|hard] [OPENER]
  ANSWERS  a puzzle's answers, such as the original Wordle's 2,315
  OPENER   a first guess to play instead of the advised one";

/// How many of the games are also reviewed.
const REVIEWS: usize = 4;

#[derive(Default)]
struct Tally {
    /// Every game, as its clues.
    games: Vec<Vec<Clue>>,
    /// Seconds for each piece of advice after a clue.
    seconds: Vec<f64>,
    obscure: usize,
}

impl Tally {
    /// Plays `guess` against all of `answers` at once, so that no position is advised on twice.
    fn play(&mut self, assistant: &Assistant, guess: &str, answers: &[&str]) {
        let Rules { scoring, hard, .. } = assistant.rules();
        assert!(!hard || assistant.clues().iter().all(|clue| clue.breach(guess, scoring).is_none()), "{guess}");
        let mut groups: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        answers.iter().for_each(|answer| groups.entry(scoring.marks(guess, answer)).or_default().push(answer));
        for group in groups.values() {
            let mut next = assistant.clone();
            let (tip, seconds) = timed(|| {
                next.add(Clue::new(guess, group[0], scoring)).expect("the answer fits its own clues");
                next.advise(&Monitor::default())
            });
            let Some(tip) = tip else {
                assert_eq!(group, &[guess]);
                self.games.push(next.clues().to_vec());
                continue;
            };
            self.seconds.push(seconds);
            self.obscure += usize::from(tip.obscure().is_some());
            self.play(&next, tip.guess(), group);
        }
    }
}

fn timed<T>(task: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (task(), start.elapsed().as_secs_f64())
}

fn measure(answers: &[&str], hard: bool, opener: Option<&str>) {
    let mut rules = Rules::default();
    (rules.length, rules.hard) = (answers[0].chars().count(), hard);
    let ((start, advised), opening_seconds) = timed(|| {
        let start = Assistant::new(&WordList::accepted(), None, rules).unwrap();
        let advised = start.advise(&Monitor::default()).unwrap();
        (start, advised)
    });
    let accepted = WordList::accepted();
    let accepted = accepted.of_length(rules.length);
    let (known, unknown): (Vec<&str>, Vec<&str>) =
        answers.iter().partition(|word| accepted.binary_search(word).is_ok());
    let (opener, mut tally) = (opener.unwrap_or(advised.guess()), Tally::default());
    tally.play(&start, opener, &known);
    assert_eq!(tally.games.len(), known.len());

    let mut distribution: BTreeMap<usize, usize> = BTreeMap::new();
    tally.games.iter().for_each(|game| *distribution.entry(game.len()).or_default() += 1);
    let mean = tally.games.iter().map(Vec::len).sum::<usize>() as f64 / known.len() as f64;
    let lost: Vec<&str> =
        tally.games.iter().filter(|game| game.len() > 6).map(|game| game[game.len() - 1].guess()).collect();
    println!("{} mode, opening with {opener}", if hard { "Hard" } else { "Normal" });
    println!("  mean {mean:.4} over {} answers; by guesses {distribution:?}", known.len());
    println!("  not found within six: {} {lost:?}; not built in, and left out: {}", lost.len(), unknown.len());

    tally.seconds.sort_by(f64::total_cmp);
    let [median, slowest] = [tally.seconds.len() / 2, tally.seconds.len() - 1].map(|at| tally.seconds[at] * 1000.0);
    println!(
        "  opener {:.0} ms; after a clue, median {median:.0} ms and slowest {slowest:.0} ms",
        opening_seconds * 1000.0
    );
    println!("  an obscure word was mentioned in {} of {} positions", tally.obscure, tally.seconds.len());

    tally.games.sort_by_key(|game| std::cmp::Reverse(game.len()));
    let review = |game: &Vec<Clue>| {
        let mut assistant = start.clone();
        game.iter().for_each(|clue| assistant.add(clue.clone()).unwrap());
        let (reviews, seconds) = timed(|| assistant.review(&Monitor::default()));
        assert!(reviews.len() == game.len() && reviews.iter().all(|review| review.cost().is_some()), "{reviews:?}");
        seconds
    };
    let sample = tally.games.iter().step_by(tally.games.len().div_ceil(REVIEWS));
    println!("  slowest review {:.2} s", sample.map(review).fold(0.0, f64::max));
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let Some(path) = arguments.first() else { return eprintln!("{USAGE}") };
    let answers = WordList::read(path).unwrap_or_else(|error| panic!("{error}")).0;
    let answers = answers.of_length(answers.lengths()[0]);
    for mode in ["normal", "hard"] {
        if arguments.get(1).is_none_or(|asked| asked == mode) {
            measure(&answers, mode == "hard", arguments.get(2).map(String::as_str));
        }
    }
    // Only Linux tells.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "Peak memory: {}",
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim()
    );
}
