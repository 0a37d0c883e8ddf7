//! `--table`: every opener of the newspaper's lists, and a sample of those of the open problem.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::Value;

use super::Setup;

const SAMPLE_SIZE: usize = 130;

/// One more than the best total that is known with every word a secret.
const BEST_KNOWN_PLUS_ONE: u64 = 52897;

fn sample(mut words: Vec<&str>) -> Vec<&str> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    (0..SAMPLE_SIZE).map(|_| words.swap_remove(random.next_u32() as usize % words.len())).collect()
}

/// The processor time of the child processes that have ended, which only Linux tells.
fn processor_seconds_of_children() -> f64 {
    const TICKS_PER_SECOND: f64 = 100.0;
    let status = fs::read_to_string("/proc/self/stat").unwrap_or_default();
    let user_and_system = status.split(' ').skip(15).take(2);
    user_and_system.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_PER_SECOND
}

fn with_processor_seconds<T>(task: impl FnOnce() -> T) -> (T, f64) {
    let before = processor_seconds_of_children();
    (task(), processor_seconds_of_children() - before)
}

fn lines_of(table: &Path) -> Vec<Value> {
    fs::read_to_string(table).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn every_opener(setup: &Setup) {
    let (Some([lists, _]), Some(peer)) = (setup.newspaper(), &setup.peer) else { return };
    let published = fs::read_to_string(peer.with_file_name("results_easy_nyt20220830")).unwrap();
    let rows = published.lines().map(|row| Vec::from_iter(row.split_whitespace()));
    let published: BTreeMap<&str, u64> = rows.map(|row| (row[0], row[2].parse().unwrap())).collect();

    let scratch = tempfile::tempdir().unwrap();
    let table = scratch.path().join("table");
    let (run, seconds) = with_processor_seconds(|| lists.table(&table, ""));
    let lines = lines_of(&table);
    let proven = lines.iter().map(|line| (line["guess"].as_str().unwrap(), line["total"].as_u64().unwrap()));
    assert!(BTreeMap::from_iter(proven) == published && run.answer["proven"] == true);
    println!("{} openers as published, in {:.1} min of processor time, {}", lines.len(), seconds / 60.0, run.memory);

    let one_by_one = || sample(lists.accepted.of_length(5)).iter().for_each(|opener| lists.prove_alone(opener));
    let loop_seconds = with_processor_seconds(one_by_one).1 * lines.len() as f64 / SAMPLE_SIZE as f64;
    println!(
        "a loop of --first runs, by a sample: {:.1} min; ratio {:.2}",
        loop_seconds / 60.0,
        seconds / loop_seconds
    );
}

pub fn open_problem(setup: &Setup) {
    let lists = setup.every_word();
    let words = lists.accepted.of_length(5);
    let scratch = tempfile::tempdir().unwrap();
    let (table, openers) = (scratch.path().join("table"), scratch.path().join("openers"));
    fs::write(&openers, sample(words.clone()).join("\n")).unwrap();

    let flags = format!("--below {BEST_KNOWN_PLUS_ONE} --openers {}", openers.display());
    let (run, seconds) = with_processor_seconds(|| lists.table(&table, &flags));
    let refuted = lines_of(&table).iter().filter(|line| line["at_least"] == BEST_KNOWN_PLUS_ONE).count();
    assert_eq!(refuted, SAMPLE_SIZE, "an opener is as good as the best known: {}", run.answer);
    let hours = seconds * words.len() as f64 / SAMPLE_SIZE as f64 / 3600.0;
    println!(
        "{refuted} openers refuted in {seconds:.0} s of processor time, {}; all would take {hours:.0} h",
        run.memory
    );
}
