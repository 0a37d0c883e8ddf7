//! Times the Hangman search against a plain reference, on two threads, and in play. It asserts every answer.

mod reference;

use std::error::Error;
use std::time::{Duration, Instant};

use weasel_words::hangman::{Game, Host, Opponent, Position, Solution};
use weasel_words::words::WordList;
use weasel_words::{Effort, Random};

const USAGE: &str = "usage: cargo bench --bench hangman_solver -- WORDS [LENGTHS]

WORDS     a list with one a-z word a line
LENGTHS   the lengths to compare, such as 3,4,7,9 [default: all]";

/// How long the reference gets for one length.
const PATIENCE: Duration = Duration::from_secs(10);
/// A search that is over sooner than this says little about threads.
const LONG_CASE: Duration = Duration::from_millis(40);
const RUNS: usize = 3;

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let [path, rest @ ..] = &arguments[..] else {
        println!("{USAGE}");
        return Ok(());
    };
    let (words, _) = WordList::read(path)?;
    let lengths = match rest.first() {
        Some(lengths) => lengths.split(',').map(str::parse).collect::<Result<_, _>>()?,
        None => words.lengths(),
    };
    assert!(words.alphabet().all(|letter| letter.is_ascii()), "the reference takes only the letters a-z");
    against_reference(&words, &lengths)?;

    println!("\nlist      host     length  misses    1 thread   2 threads  speed-up");
    let familiar = WordList::familiar();
    on_two_threads("given", &words, Opponent::Perfect, &lengths)?;
    on_two_threads("built-in", &familiar, Opponent::Perfect, &familiar.lengths())?;
    on_two_threads("built-in", &familiar, Opponent::Greedy, &familiar.lengths())?;

    println!();
    in_play("given", &words)?;
    in_play("built-in", &familiar)?;
    println!("\npeak memory: {}", peak_memory().as_deref().unwrap_or("not known on this system"));
    Ok(())
}

fn against_reference(words: &WordList, lengths: &[usize]) -> Outcome {
    println!("length  misses     reference      weasel       ratio");
    let mut their_total = Duration::ZERO;
    let mut our_total = Duration::ZERO;
    let mut all_finished = true;
    for &length in lengths {
        let start = Position::start(words, length)?;
        let began = Instant::now();
        let expected = reference::value(&Vec::from_iter(start.candidates()), PATIENCE);
        let theirs = began.elapsed();
        let (solution, ours) = median_run(|| start.solve(Opponent::Perfect, &Effort::exact()));
        assert!(expected.is_none_or(|misses| misses == solution.misses()), "length {length}");
        print_ratio(&format!("{length:>6}  {:>6}", solution.misses()), theirs, ours, expected.is_some());
        their_total += theirs;
        our_total += ours;
        all_finished &= expected.is_some();
    }
    print_ratio("all", their_total, our_total, all_finished);
    Ok(())
}

fn print_ratio(label: &str, theirs: Duration, ours: Duration, finished: bool) {
    let ratio = theirs.div_duration_f64(ours);
    let note = if finished { "" } else { " or more: the reference gave up" };
    println!("{label:<14}  {:>12}  {:>10}  {ratio:>9.1}x{note}", millis(theirs), millis(ours));
}

fn on_two_threads(name: &str, words: &WordList, against: Opponent, lengths: &[usize]) -> Outcome {
    for &length in lengths {
        let start = Position::start(words, length)?;
        let (solution, alone) = median_run(|| start.solve(against, &Effort::exact()));
        if alone >= LONG_CASE {
            let (same, paired) = median_run(|| start.solve(against, &Effort::exact().threads(2)));
            assert_eq!(same, solution, "length {length} on two threads");
            let host = format!("{against:?}");
            let misses = solution.misses();
            let gain = alone.div_duration_f64(paired);
            let [alone, paired] = [alone, paired].map(millis);
            println!("{name:<8}  {host:<7}  {length:>6}  {misses:>6}  {alone:>10}  {paired:>10}  {gain:>7.2}x");
        }
    }
    Ok(())
}

/// Plays five-miss games against the perfect host: every opening, then the commonest letters or the rarest.
fn in_play(name: &str, words: &WordList) -> Outcome {
    const COMMONEST_FIRST: &str = "esiarntolcdugpmhbyfvkwzxqj";
    let orders = [COMMONEST_FIRST.to_owned(), COMMONEST_FIRST.chars().rev().collect()];
    let mut replies = 0;
    let mut slowest = Duration::ZERO;
    let mut slowest_game = String::new();
    for length in words.lengths() {
        for (opening, order) in ('a'..='z').flat_map(|opening| orders.iter().map(move |order| (opening, order))) {
            let mut game = Game::new(words, length, 5, Host::Perfect, Random::from_seed(0))?;
            for letter in [opening].into_iter().chain(order.chars().filter(|&letter| letter != opening)) {
                let began = Instant::now();
                game.play(&letter.to_string())?;
                let time = began.elapsed();
                if time > slowest {
                    slowest = time;
                    slowest_game = format!("length {length}, {}", String::from_iter(game.guessed()));
                }
                replies += 1;
                let groups = game.decision().ok_or("a guess makes a decision")?.groups();
                assert!(groups.iter().all(|group| group.is_proven()), "length {length}, {:?}", game.guessed());
                if game.is_over() {
                    break;
                }
            }
        }
    }
    println!("{name} list: {replies} replies, all proven; slowest {} ({slowest_game})", millis(slowest));
    Ok(())
}

fn median_run(solve: impl Fn() -> Solution) -> (Solution, Duration) {
    let mut runs: [_; RUNS] = std::array::from_fn(|_| {
        let began = Instant::now();
        (solve(), began.elapsed())
    });
    assert!(runs.iter().all(|run| run.0 == runs[0].0 && run.0.is_proven()), "{runs:?}");
    runs.sort_by_key(|run| run.1);
    runs[RUNS / 2]
}

fn millis(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}

fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(format!("{} MiB", line.split_whitespace().next()?.parse::<u64>().ok()? / 1024))
}
