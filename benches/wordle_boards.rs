//! Follows the advice on several boards through seeded games, and solves two published positions.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use weasel_words::wordle::{
    BoardsClue, BoardsGame, BoardsPosition, Clue, Position, Rules, Scoring, attempts_for_boards,
};
use weasel_words::words::WordList;
use weasel_words::{Effort, Monitor, Random};

const USAGE: &str = "usage: cargo bench --bench wordle_boards -- GUESSES ANSWERS SECTION
  known BOARDS GAMES [PLAYER]   follows the advice, which knows both lists, on games drawn from ANSWERS
  built-in BOARDS GAMES         the same games, where the advice knows only the built-in words
  positions                     solves two positions of danvk/quordlebot, on the original Wordle's lists
  PLAYER is another program to play the same games. It gets the two lists as arguments and a line of secrets for each
  game, and prints the guesses that each game took.";

/// The secrets of four boards after `train` and `close`, and the mean of the strategy that was published for them.
const PUBLISHED: [([&str; 4], f64); 2] =
    [(["chaff", "lowly", "swore", "paper"], 5.535), (["harem", "gaily", "trite", "knead"], 5.537)];

fn timed<T>(task: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (task(), start.elapsed().as_secs_f64())
}

fn clue(guess: &str, secrets: &[&str]) -> BoardsClue {
    let marks: Vec<String> =
        secrets.iter().map(|secret| Clue::new(guess, secret, Scoring::Standard).marks_text()).collect();
    BoardsClue::parse(guess, &marks.join(",")).unwrap()
}

/// The secrets that `weasel wordle --boards` draws for each seed from 0 up.
fn draw_games(answers: &WordList, boards: usize, games: u64) -> Vec<Vec<String>> {
    let draw = |seed| {
        let mut game =
            BoardsGame::new(answers, answers, Rules::default(), boards, &mut Random::from_seed(seed)).unwrap();
        game.give_up();
        game.words().unwrap().into_iter().map(str::to_owned).collect()
    };
    (0..games).map(draw).collect()
}

/// The guesses that each game takes.
fn follow_advice(one_board: &Position, games: &[Vec<String>]) -> Vec<usize> {
    let monitor = Monitor::default();
    let start = BoardsPosition::new(one_board, games[0].len()).unwrap();
    let (opener, opener_seconds) = timed(|| start.advise(&monitor).unwrap());
    let mut slowest_seconds = 0.0;
    let play = |secrets: &Vec<String>| {
        let mut secrets: Vec<&str> = secrets.iter().map(String::as_str).collect();
        let (mut position, mut advice, mut guesses) = (start.clone(), Some(opener.clone()), 0);
        while let Some(guess) = advice.as_ref().map(|advice| advice.guess().to_owned()) {
            guesses += 1;
            let seconds;
            (advice, seconds) = timed(|| {
                position = position.after(&clue(&guess, &secrets)).unwrap();
                position.advise(&monitor)
            });
            slowest_seconds = f64::max(slowest_seconds, seconds);
            secrets.retain(|&secret| secret != guess);
        }
        assert!(secrets.is_empty());
        guesses
    };
    let guesses = games.iter().map(play).collect();
    println!("Opener: {}, in {opener_seconds:.2} s", opener.guess());
    println!("Slowest advice after a clue: {:.0} ms", slowest_seconds * 1e3);
    guesses
}

fn ask_other_player(program: &str, lists: [&str; 2], games: &[Vec<String>]) -> Vec<usize> {
    let mut player = Command::new(program).args(lists).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let lines: String = games.iter().map(|secrets| secrets.join(" ") + "\n").collect();
    let mut input = player.stdin.take().unwrap();
    let writer = std::thread::spawn(move || input.write_all(lines.as_bytes()).unwrap());
    let output = String::from_utf8(player.wait_with_output().unwrap().stdout).unwrap();
    writer.join().unwrap();
    let guesses: Vec<usize> = output.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(guesses.len(), games.len());
    guesses
}

fn print_results(name: &str, guesses: &[usize], boards: usize) {
    let mean = guesses.iter().sum::<usize>() as f64 / guesses.len() as f64;
    let lost = guesses.iter().filter(|&&taken| taken > attempts_for_boards(boards)).count();
    println!("{name}: {mean:.4} guesses on average in {} games, {lost} lost", guesses.len());
}

fn print_difference(ours: &[usize], theirs: &[usize]) {
    let saved: Vec<f64> = ours.iter().zip(theirs).map(|(&ours, &theirs)| theirs as f64 - ours as f64).collect();
    let games = saved.len() as f64;
    let mean = saved.iter().sum::<f64>() / games;
    let variance = saved.iter().map(|saved| (saved - mean).powi(2)).sum::<f64>() / (games - 1.0);
    println!("Guesses saved: {mean:.4}, with a standard error of {:.4}", (variance / games).sqrt());
}

fn solve_published_positions(one_board: &Position) {
    for (secrets, published) in PUBLISHED {
        let mut position = BoardsPosition::new(one_board, secrets.len()).unwrap();
        for guess in ["train", "close"] {
            position = position.after(&clue(guess, &secrets)).unwrap();
        }
        println!("{:?} words, published {published}", position.candidate_counts());
        for (name, effort) in [("default", Effort::quick()), ("exact", Effort::exact())] {
            let (solution, seconds) = timed(|| position.solve(&effort).unwrap());
            let expected = solution.expected().unwrap();
            assert!(expected < published + 0.0005 && (solution.is_proven() || name == "default"));
            println!(
                "  {name}: {} {expected:.4}, proven: {}, in {seconds:.2} s",
                solution.guess(),
                solution.is_proven()
            );
        }
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let [guesses_path, answers_path, section @ ..] = &arguments[..] else { return eprintln!("{USAGE}") };
    let read = |path| WordList::read(path).unwrap_or_else(|error| panic!("{error}")).0;
    let answers = read(answers_path);
    let knowing_the_lists = Position::new(&read(guesses_path), &answers, Rules::default(), &[]).unwrap();

    match section {
        ["positions"] => solve_published_positions(&knowing_the_lists),
        [knowledge @ ("known" | "built-in"), boards, games, other_player @ ..] => {
            let boards = boards.parse().unwrap();
            let games = draw_games(&answers, boards, games.parse().unwrap());
            let ours = if *knowledge == "known" {
                follow_advice(&knowing_the_lists, &games)
            } else {
                let built_in = WordList::accepted();
                let start = Position::new(&built_in, &built_in, Rules::default(), &[]).unwrap();
                follow_advice(&start.weighted_by_likelihood(&built_in), &games)
            };
            print_results("weasel", &ours, boards);
            if let [program] = other_player {
                let theirs = ask_other_player(program, [guesses_path, answers_path], &games);
                print_results("The other player", &theirs, boards);
                print_difference(&ours, &theirs);
            }
        }
        _ => return eprintln!("{USAGE}"),
    }
    // Only Linux tells.
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
    println!("Peak memory: {}", peak.trim());
}
