//! Playing every answer by the advice, and reviewing some of the games.

use std::collections::BTreeMap;

use weasel_words::Monitor;
use weasel_words::wordle::{Assistant, Clue, Rules};
use weasel_words::words::WordList;

use super::timed;

/// How many of the advised games are also reviewed.
const REVIEWS: usize = 12;

/// Poor play leaves the most words for the longest, so these games are the slowest to review.
const POOR_GAMES: [&str; 2] = ["fuzzy vivid mamma civic queue stare", "audio fuzzy stern loner poker joker"];

/// Games that followed the advice.
#[derive(Default)]
pub struct Games {
    /// Each game, as its clues.
    pub clues: Vec<Vec<Clue>>,
    /// Seconds for each piece of advice after a clue.
    seconds: Vec<f64>,
}

impl Games {
    /// Plays `guess` against all of `answers` at once, so that no position is advised on twice.
    pub fn play(&mut self, assistant: &Assistant, guess: &str, answers: &[&str]) {
        let Rules { scoring, hard, .. } = assistant.rules();
        assert!(!hard || assistant.clues().iter().all(|clue| clue.breach(guess, scoring).is_none()), "{guess}");
        let mut groups: BTreeMap<_, Vec<&str>> = BTreeMap::new();
        for answer in answers {
            groups.entry(scoring.marks(guess, answer)).or_default().push(answer);
        }
        for group in groups.values() {
            let mut next = assistant.clone();
            let (tip, seconds) = timed(|| {
                next.add(Clue::new(guess, group[0], scoring)).expect("the answer fits its own clues");
                // The program asks for these after every clue too.
                std::hint::black_box((next.doubts(), next.likeliest(6)));
                next.advise(&Monitor::default())
            });
            match tip {
                Some(tip) => {
                    self.seconds.push(seconds);
                    self.play(&next, tip.guess(), group);
                }
                None => self.clues.extend(group.iter().map(|_| next.clues().to_vec())),
            }
        }
    }

    pub fn print(&mut self) {
        let mut distribution: BTreeMap<usize, usize> = BTreeMap::new();
        for game in &self.clues {
            *distribution.entry(game.len()).or_default() += 1;
        }
        let mean = self.clues.iter().map(Vec::len).sum::<usize>() as f64 / self.clues.len() as f64;
        let lost = self.clues.iter().filter(|game| game.len() > 6);
        let lost: Vec<&str> = lost.map(|game| game[game.len() - 1].guess()).collect();
        println!("  mean {mean:.4} over {} games; by guesses {distribution:?}", self.clues.len());
        println!("  not found within six: {} {lost:?}", lost.len());

        self.seconds.sort_by(f64::total_cmp);
        let milliseconds = |place: usize| self.seconds[place] * 1000.0;
        let last = self.seconds.len() - 1;
        println!(
            "  advice after a clue: median {:.0} ms, slowest {:.0} ms",
            milliseconds(last / 2),
            milliseconds(last)
        );
    }
}

pub fn measure(answers: &[String], hard: bool, opener: Option<&str>) {
    let rules = Rules::default().with_length(answers[0].chars().count()).with_hard_mode(hard);
    let start = Assistant::new(&WordList::accepted(), None, rules).unwrap();
    let (advised, seconds) = timed(|| start.advise(&Monitor::default()).unwrap());
    let opener = opener.unwrap_or(advised.guess());
    println!("{} mode, opening with {opener} (advice took {seconds:.2} s)", if hard { "Hard" } else { "Normal" });

    let mut games = Games::default();
    games.play(&start, opener, &answers.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(games.clues.len(), answers.len());
    games.print();

    games.clues.sort_by_key(|game| std::cmp::Reverse(game.len()));
    let sample = games.clues.iter().step_by(games.clues.len().div_ceil(REVIEWS));
    let advised_games = sample.map(|game| game.iter().map(Clue::guess).collect::<Vec<_>>());
    let poor_games = POOR_GAMES.iter().filter(|_| rules.length == 5).map(|game| game.split(' ').collect());
    let slowest = advised_games.chain(poor_games).map(|game| time_review(&start, &game)).fold(0.0, f64::max);
    println!("  slowest review: {slowest:.2} s");
}

/// The last of `guesses` is the secret.
fn time_review(start: &Assistant, guesses: &[&str]) -> f64 {
    let mut assistant = start.clone();
    for guess in guesses {
        assistant.add(Clue::new(guess, guesses[guesses.len() - 1], start.rules().scoring)).unwrap();
    }
    let (review, seconds) = timed(|| assistant.review_game(None, &Monitor::default()));
    assert!(review.guesses().len() == guesses.len() && review.guesses().iter().all(|guess| guess.cost().is_some()));
    assert_eq!(review.own_game().last(), assistant.clues().last());
    seconds
}
