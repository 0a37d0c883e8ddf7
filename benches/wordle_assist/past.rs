//! Playing a puzzle's last year, knowing its earlier answers.

use weasel_words::Monitor;
use weasel_words::wordle::{Assistant, Rules};
use weasel_words::words::WordList;

use super::games::Games;

/// Every answer in order, and where those of the last year start.
fn read_history(path: &str) -> (Vec<String>, usize) {
    let text = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let days: Vec<(&str, &str)> = text.lines().filter_map(|line| line.split_once('\t')).collect();
    let last_year = &days[days.len() - 1].0[..4];
    let first_of_last_year = days.partition_point(|(date, _)| *date < last_year);
    println!("{} answers of {last_year}, after {first_of_last_year} earlier ones", days.len() - first_of_last_year);
    (days.into_iter().map(|(_, answer)| answer.to_owned()).collect(), first_of_last_year)
}

fn play(games: &mut Games, past: &[String], answers: &[String]) -> String {
    let start = Assistant::new(&WordList::accepted(), None, Rules::default()).unwrap();
    let start = start.with_past_answers(&past.iter().collect());
    let opener = start.advise(&Monitor::default()).unwrap().guess().to_owned();
    games.play(&start, &opener, &answers.iter().map(String::as_str).collect::<Vec<_>>());
    opener
}

pub fn with_a_fixed_past(path: &str) {
    let (answers, first_of_last_year) = read_history(path);
    let (earlier, last_year) = answers.split_at(first_of_last_year);
    for (label, past) in [("Without a past", &[][..]), ("With the earlier answers", earlier)] {
        let mut games = Games::default();
        println!("{label}, opening with {}", play(&mut games, past, last_year));
        games.print();
    }
}

pub fn with_a_growing_past(path: &str) {
    let (answers, first_of_last_year) = read_history(path);
    let mut games = Games::default();
    for day in first_of_last_year..answers.len() {
        play(&mut games, &answers[..day], &answers[day..=day]);
    }
    println!("With every answer before each day");
    games.print();
}
