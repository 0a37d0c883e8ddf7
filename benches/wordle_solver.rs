//! Times `weasel solve wordle` against alex1770/wordle on the classic lists, and checks every answer.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::Value;
use weasel_words::wordle::{Clue, Game, Host, Mark, Position, Rules, Scoring, review};
use weasel_words::words::WordList;
use weasel_words::{Effort, Monitor};

const USAGE: &str = "usage: cargo bench --bench wordle_solver -- GUESSES ANSWERS [PEER]
  GUESSES, ANSWERS  the original Wordle's lists of 12,972 and 2,315 words
  PEER              a build of https://github.com/alex1770/wordle";

/// Opener, hard mode and least total within six guesses, as published by Alex Selby. The first six are raced.
const KNOWN: [(&str, bool, Option<u64>); 10] = [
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

struct Lists {
    guesses: PathBuf,
    answers: PathBuf,
    accepted: WordList,
    secrets: WordList,
}

impl Lists {
    fn read(guesses: &Path, answers: &Path) -> Self {
        let read = |path| WordList::read(path).unwrap_or_else(|error| panic!("{error}")).0;
        Self { guesses: guesses.into(), answers: answers.into(), accepted: read(guesses), secrets: read(answers) }
    }

    fn weasel(&self, flags: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_weasel"));
        command.args(["solve", "wordle", "--json", "--dictionary"]).arg(&self.guesses);
        command.arg("--answers").arg(&self.answers).args(flags.split_whitespace());
        command
    }

    /// The peer's time, once its total is checked.
    fn time_peer(&self, peer: &Path, flags: &str, total: u64) -> f64 {
        let mut command = Command::new(peer);
        command.arg("-a").arg(&self.guesses).arg("-h").arg(&self.answers).args(flags.split_whitespace());
        let (output, seconds) = run(&mut command);
        assert!(output.contains(&format!("Best first guess score = {total}\n")), "the peer, with {flags}: {output}");
        seconds
    }
}

fn timed<T>(task: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (task(), start.elapsed().as_secs_f64())
}

fn run(command: &mut Command) -> (String, f64) {
    let (output, seconds) = timed(|| command.output().unwrap_or_else(|error| panic!("{command:?}: {error}")));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    (String::from_utf8_lossy(&output.stdout).into_owned(), seconds)
}

/// The answer, and the median time of three runs.
fn solve(command: &mut Command) -> (Value, f64) {
    let mut runs = [(); 3].map(|()| run(command));
    runs.sort_by(|a, b| a.1.total_cmp(&b.1));
    (serde_json::from_str(&runs[1].0).unwrap(), runs[1].1)
}

/// Taken in a run of its own, since watching costs time. Only Linux tells.
fn peak_memory(command: &mut Command) -> String {
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut peak = None;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kibibytes = |line: &str| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<u64>().ok();
        peak = peak.max(status.lines().find_map(kibibytes));
        std::thread::sleep(Duration::from_millis(2));
    }
    peak.map_or_else(|| "unknown".into(), |peak| format!("{} MiB", peak.div_ceil(1024)))
}

fn obeys_hard_mode(next: &str, clue: &Clue) -> bool {
    let revealed = |letter| clue.tiles().filter(|&(other, mark)| other == letter && mark != Mark::Absent).count();
    let obeys = |((letter, mark), played)| {
        (mark != Mark::Right || letter == played) && next.matches(letter).count() >= revealed(letter)
    };
    clue.tiles().zip(next.chars()).all(obeys)
}

/// Plays a tree against every answer with the game's own scoring, and returns its total.
fn replay(tree: &str, lists: &Lists, hard: bool) -> u64 {
    let accepted: BTreeSet<&str> = lists.accepted.into_iter().chain(&lists.secrets).collect();
    let lines: Vec<Vec<&str>> = tree.lines().map(|line| line.split(',').collect()).collect();
    assert!(lines.iter().map(|line| line[line.len() - 1]).eq(lists.secrets.of_length(5)));
    let mut moves = HashMap::new();
    for line in &lines {
        assert!(line.len() <= 6, "{line:?} is too long");
        let mut clues: Vec<Clue> = Vec::new();
        for &guess in line {
            let is_legal = !hard || clues.iter().all(|clue| obeys_hard_mode(guess, clue));
            assert!(is_legal && accepted.contains(guess), "{guess} is refused in {line:?}");
            let seen: Vec<Vec<Mark>> = clues.iter().map(|clue| clue.marks().to_vec()).collect();
            assert_eq!(*moves.entry(seen).or_insert(guess), guess, "{line:?} peeks at the secret");
            clues.push(Clue::new(guess, line[line.len() - 1], Scoring::Standard));
        }
    }
    lines.iter().map(|line| line.len() as u64).sum()
}

fn proofs(lists: &Lists, peer: Option<&Path>, scratch: &Path) {
    println!("opener       total  1 thread  2 threads  gain   memory      peer   ratio");
    let mut ratios = Vec::new();
    for (index, (opener, hard, total)) in KNOWN.into_iter().enumerate() {
        let flags = format!("--exact --first {opener} {}", if hard { "--hard" } else { "" });
        let [one, two] = [1, 2].map(|threads| {
            let tree = scratch.join(format!("tree-{index}-{threads}"));
            let (answer, seconds) = solve(lists.weasel(&format!("{flags} --threads {threads} --tree")).arg(&tree));
            assert_eq!((answer["total"].as_u64(), answer["proven"].as_bool()), (total, Some(true)), "{flags}");
            assert_eq!(fs::read_to_string(tree).ok().map(|tree| replay(&tree, lists, hard)), total, "{flags}");
            seconds
        });
        let memory = peak_memory(&mut lists.weasel(&format!("{flags} --threads 2")));
        let name = format!("{opener} {}", if hard { "hard" } else { "" });
        let shown = total.map_or_else(|| "none".into(), |total| total.to_string());
        print!("{name:<12} {shown:>5} {one:>7.3} s {two:>8.3} s {:>5.2} {memory:>8}", one / two);
        if let Some((peer, total)) = peer.zip(total).filter(|_| index < RACED) {
            let seconds = lists.time_peer(peer, &format!("-w {opener} {}", if hard { "-H" } else { "" }), total);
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

fn default_search(lists: &Lists, peer: Option<&Path>) {
    let (answer, seconds) = solve(&mut lists.weasel("--threads 1"));
    assert_eq!(answer["total"], 7920);
    print!("default search, one thread: 7920 in {seconds:.3} s, {}", peak_memory(&mut lists.weasel("--threads 1")));
    if let Some(peer_seconds) = peer.map(|peer| lists.time_peer(peer, "-n10", 7920)) {
        print!("; peer -n10 {peer_seconds:.2} s, ratio {:.1}", peer_seconds / seconds);
    }
    println!();
}

/// Advice after every reply to a good, a popular and a poor opener.
fn mid_game(lists: &Lists) {
    let (_, seconds) = solve(&mut lists.weasel("salet=----- --threads 1"));
    println!("solve wordle salet=-----, one thread: {seconds:.3} s");
    for (opener, hard) in [("salet", false), ("salet", true), ("audio", false), ("fuzzy", false), ("fuzzy", true)] {
        let mut rules = Rules::default();
        rules.hard = hard;
        let replies = lists.secrets.into_iter().map(|secret| Clue::new(opener, secret, rules.scoring));
        let replies: HashMap<String, Clue> =
            replies.filter(|clue| !clue.is_win()).map(|clue| (clue.to_string(), clue)).collect();
        let (count, mut proven, mut slowest) = (replies.len(), 0, 0.0f64);
        for clue in replies.into_values() {
            let position = || Position::new(&lists.accepted, &lists.secrets, rules, &[clue]).unwrap();
            let (advice, seconds) = timed(|| position().advise(&Effort::brief()).unwrap());
            proven += usize::from(advice.is_proven());
            slowest = slowest.max(seconds);
        }
        let mode = if hard { " in hard mode" } else { "" };
        println!("advice after {opener}{mode}: slowest {slowest:.3} s, {proven} of {count} replies proven");
    }
    let clues = ["audio", "fuzzy", "stern", "loner", "joker"].map(|guess| Clue::new(guess, "joker", Scoring::Standard));
    let (_, seconds) = timed(|| review(&lists.accepted, &lists.secrets, Rules::default(), &clues, &Monitor::default()));
    println!("review of a game of five guesses: {seconds:.3} s");
}

/// The greedy host's published games, and the perfect host's escape from the same openers.
fn cheating_hosts(lists: &Lists) {
    let start = |host| Game::new(&lists.accepted, &lists.secrets, Rules::default(), host).unwrap();
    let reply = |game: &mut Game, guess| game.guess(guess).map(|_| game.decision().unwrap()).unwrap();
    let terns = reply(&mut start(Host::Greedy), "terns");
    assert_eq!((terns.groups().len(), terns.chosen().words().len()), (110, 256));
    for (line, left) in [("agile snort dumpy chuck", [263, 14, 1, 1]), ("arson plied beech fugue", [260, 17, 1, 1])] {
        let mut game = start(Host::Greedy);
        assert!(line.split(' ').map(|guess| reply(&mut game, guess).chosen().words().len()).eq(left) && game.is_won());
    }
    for opener in ["agile", "early", "arson"] {
        let mut game = start(Host::Perfect);
        let (first, seconds) = timed(|| reply(&mut game, opener));
        assert!(first.chosen().forces() >= Some(4), "{opener} still wins in four");
        // It must also keep that lead against the solver's own best play.
        while let Some(advice) = game.position().unwrap().advise(&Effort::brief()) {
            game.guess(advice.guess()).unwrap();
        }
        assert!(game.clues().len() > 4);
        println!("perfect host after {opener}: no win in four, proven in {seconds:.3} s");
    }
}

/// Splices the start of one word to the end of another, so that letters stay about as common as they were.
fn ten_times(list: &WordList, path: &Path) {
    let (words, mut random) = (list.of_length(5), ChaCha8Rng::seed_from_u64(0));
    let mut grown: BTreeSet<String> = words.iter().map(|&word| word.into()).collect();
    while grown.len() < 10 * words.len() {
        let mut below = |count: usize| random.next_u32() as usize % count;
        let cut = 1 + below(4);
        grown.insert([&words[below(words.len())][..cut], &words[below(words.len())][cut..]].concat());
    }
    fs::write(path, Vec::from_iter(grown).join("\n")).unwrap();
}

fn large_lists(lists: &Lists, scratch: &Path) {
    let (guesses, answers) = (scratch.join("guesses"), scratch.join("answers"));
    ten_times(&lists.accepted, &guesses);
    ten_times(&lists.secrets, &answers);
    let large = Lists::read(&guesses, &answers);
    for clues in ["", "salet=-----", "salet=----- courd=--y--"] {
        let mut command = large.weasel(&format!("--threads 1 {clues}"));
        let ((answer, seconds), memory) = (solve(&mut command), peak_memory(&mut command));
        let [words, guess, total] = ["candidates", "guess", "total"].map(|key| &answer[key]);
        assert!(guess.is_string());
        println!("lists ten times the size, {words} words left: {guess}, total {total}, in {seconds:.3} s, {memory}");
    }
}

fn main() {
    let paths: Vec<PathBuf> =
        std::env::args_os().skip(1).filter(|argument| argument != "--bench").map(PathBuf::from).collect();
    let (lists, peer) = match &paths[..] {
        [guesses, answers] => (Lists::read(guesses, answers), None),
        [guesses, answers, peer] => (Lists::read(guesses, answers), Some(peer.as_path())),
        _ => return println!("{USAGE}"),
    };
    assert_eq!([&lists.accepted, &lists.secrets].map(|list| list.of_length(5).len()), [12972, 2315], "{USAGE}");
    let scratch = tempfile::tempdir().unwrap();
    proofs(&lists, peer, scratch.path());
    default_search(&lists, peer);
    mid_game(&lists);
    cheating_hosts(&lists);
    large_lists(&lists, scratch.path());
}
