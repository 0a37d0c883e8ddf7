//! Proofs of the totals that Alex Selby published with alex1770/wordle, all within six guesses unless stated.

use std::time::Duration;

use serde_json::Value;
use weasel_words::wordle::{Position, Query, Rules, Solution};
use weasel_words::{Effort, Monitor};

use super::Setup;
use super::lists::{Lists, Run, timed};

/// Opener, hard mode and least total, on the classic lists. The first six are raced.
const OPENERS: [(&str, bool, Option<u64>); 10] = [
    ("salet", false, Some(7920)),
    ("reast", false, Some(7923)),
    ("crate", false, Some(7926)),
    ("trace", false, Some(7926)),
    ("salet", true, Some(8122)),
    ("crate", true, Some(8143)),
    ("slate", false, Some(7928)),
    ("reast", true, Some(8134)),
    ("trace", true, None),
    ("slate", true, None),
];
const RACED: usize = 6;

const TOP_TEN: &str = "salet 7920, reast 7923, crate 7926, trace 7926, slate 7928, \
                       crane 7930, carle 7937, slane 7943, carte 7949, torse 7950";
const HARD_TOP_FIVE: &str = "salet 8122, least 8127, reast 8134, crate 8143, trape 8144";

/// The guess and its runners-up with their totals. Ties go by the alphabet.
fn ranking(answer: &Value) -> String {
    let entry = |entry: &Value| (entry["total"].as_u64(), entry["guess"].as_str().unwrap().to_owned());
    let mut entries = Vec::from_iter([answer].into_iter().chain(answer["runners_up"].as_array().unwrap()).map(entry));
    assert!(entries.is_sorted_by_key(|entry| entry.0));
    entries.sort();
    let show =
        |(total, guess): (Option<u64>, String)| format!("{guess} {}", total.map_or("none".into(), |n| n.to_string()));
    Vec::from_iter(entries.into_iter().map(show)).join(", ")
}

/// Proves a ranking that starts as `expected`, and prints what it took.
fn prove(lists: &Lists, flags: &str, expected: &str) -> Run {
    let run = lists.solve(&format!("--exact {flags}"));
    let found = ranking(&run.answer);
    assert!(found.starts_with(expected) && run.answer["proven"] == true, "{flags}: {found}");
    println!("{} answers, {flags}: {expected}, in {:.2} s, {}", run.answer["candidates"], run.seconds, run.memory);
    run
}

pub fn single_openers(setup: &Setup) {
    println!("opener       total  1 thread  2 threads  gain   memory      peer   ratio");
    let mut ratios = Vec::new();
    for (index, (opener, hard, total)) in OPENERS.into_iter().enumerate() {
        let flags = format!("--exact --first {opener} {}", if hard { "--hard" } else { "" });
        let check = |answer: &Value| assert!(answer["total"].as_u64() == total && answer["proven"] == true, "{flags}");
        let [one, two] = [1, 2].map(|threads| setup.classic.median(&format!("{flags} --threads {threads}"), check));
        let (one, two, memory) = (one.seconds, two.seconds, two.memory);
        let name = format!("{opener} {}", if hard { "hard" } else { "" });
        let shown = total.map_or_else(|| "none".into(), |total| total.to_string());
        print!("{name:<12} {shown:>5} {one:>7.3} s {two:>8.3} s {:>5.2} {memory:>8}", one / two);
        if let Some((peer, total)) = setup.peer.as_ref().zip(total).filter(|_| index < RACED) {
            let flags = format!("-w {opener} {}", if hard { "-H" } else { "" });
            let seconds = setup.classic.time_peer(peer, &flags, &format!("Best first guess score = {total}\n"));
            ratios.push(seconds / one);
            print!(" {seconds:>7.2} s {:>7.1}", seconds / one);
        }
        println!();
    }
    if !ratios.is_empty() {
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        println!("geometric mean of the ratios, on one thread: {mean:.1}");
    }
}

pub fn all_openers(setup: &Setup) {
    for (mode, best) in [("", "salet 7920"), (" --hard", "salet 8122")] {
        let [one, two] = [1, 2].map(|threads| prove(&setup.classic, &format!("--threads {threads}{mode}"), best));
        println!("gain from two threads: {:.2}", one.seconds / two.seconds);
    }
}

pub fn rankings(setup: &Setup) {
    prove(&setup.classic, "--top 10", TOP_TEN);
    prove(&setup.classic, "--top 5 --hard", HARD_TOP_FIVE);
    assert_eq!(prove(&setup.classic, "--threads 1 --hard --attempts 5", "palet 8206").answer["worst"], 5);
}

pub fn least_worst(setup: &Setup) {
    assert_eq!(prove(&setup.classic, "--threads 1 --minimise worst", "salet 7920").answer["worst"], 5);
}

pub fn newspaper(setup: &Setup) {
    let Some([lists, _]) = setup.newspaper() else { return };
    prove(&lists, "", "tarse 7883");
    prove(&lists, "--hard", "salet 8097");
}

pub fn extended(setup: &Setup) {
    let Some([_, lists]) = setup.newspaper() else { return };
    prove(&lists, "--threads 1", "tarse 11219");
    prove(&lists, "--threads 1 --hard", "tarse 11627");
}

pub fn every_word(setup: &Setup) {
    prove(&setup.every_word(), "--threads 1 --first lants", "lants 52896");
    let hard_mode = setup.every_word().solve("--exact --hard --threads 1");
    assert!(hard_mode.answer["total"].is_null() && hard_mode.answer["proven"] == true);
    println!("hard mode cannot win every word in six: {:.1} s, {}", hard_mode.seconds, hard_mode.memory);
    let default = setup.every_word().solve("");
    println!(
        "by default: {} {}, in {:.1} s",
        default.answer["guess"],
        default.answer["total"].as_u64().unwrap(),
        default.seconds
    );
}

/// Starts a proof on one thread, and stops it as soon as it has any strategy.
fn first_strategy(lists: &Lists, opener: &str) -> Solution {
    let position = Position::new(&lists.accepted, &lists.secrets, Rules::default(), &[]).unwrap();
    let monitor = Monitor::default();
    std::thread::scope(|scope| {
        let search = scope
            .spawn(|| position.answer(&Query::default().first([opener]), &Effort::exact().monitor(&monitor)).unwrap());
        while monitor.best_so_far().is_none() && !search.is_finished() {
            std::thread::sleep(Duration::from_millis(10));
        }
        monitor.stop();
        search.join().unwrap()
    })
}

pub fn tight_games(setup: &Setup) {
    let lists = setup.every_word();
    let (solution, seconds) = timed(|| first_strategy(&lists, "lants"));
    assert_eq!((solution.tree().len(), solution.worst()), (12972, Some(6)));
    print!("12972 answers, the first strategy for lants: {}, in {seconds:.2} s", solution.total().unwrap());
    if let Some(peer) = &setup.peer {
        print!("; peer -d -n250 {:.2} s", lists.time_peer(peer, "-w lants -d -n250", "Best first guess score <= "));
    }
    println!();
    let Some([_, lists]) = setup.newspaper() else { return };
    for (mode, expected) in [
        ("", "tarse 11219"),
        ("", "squit 12030"),
        (" --hard", "tarse 11627"),
        (" --hard", "preif 12095"),
        (" --hard", "lenes none"),
        (" --hard", "squit none"),
    ] {
        prove(&lists, &format!("--threads 1 --first {}{mode}", &expected[..5]), expected);
    }
}

pub fn default_search(setup: &Setup) {
    let search = |lists: &Lists, mode: &str, best: Option<u64>| {
        let check = |answer: &Value| {
            assert!(answer["total"].as_u64().is_some_and(|total| best.is_none_or(|best| best == total)))
        };
        let Run { answer, seconds, memory } = lists.median(&format!("--threads 1 {mode}"), check);
        let [words, guess, total] = ["candidates", "guess", "total"].map(|key| &answer[key]);
        println!("{words} answers, default search {mode}: {guess} {total}, in {seconds:.2} s, {memory}");
    };
    search(&setup.classic, "", Some(7920));
    search(&setup.classic, "--hard", None);
    if let Some(peer) = &setup.peer {
        println!("peer -n10: {:.2} s", setup.classic.time_peer(peer, "-n10", "Best first guess score = 7920\n"));
    }
    let Some([lists, extended]) = setup.newspaper() else { return };
    search(&lists, "", Some(7883));
    search(&extended, "", None);
    search(&extended, "--hard", None);
}
