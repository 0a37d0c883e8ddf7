//! Running the program and the peer on one pair of word lists, as whole processes.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use serde_json::Value;
use weasel_words::words::WordList;

pub struct Lists {
    guesses: PathBuf,
    answers: PathBuf,
    pub accepted: WordList,
    pub secrets: WordList,
}

pub struct Run {
    pub answer: Value,
    pub seconds: f64,
    /// The peak, which only Linux tells.
    pub memory: String,
}

impl Lists {
    pub fn read(guesses: &Path, answers: &Path) -> Self {
        let read = |path| WordList::read(path).unwrap_or_else(|error| panic!("{error}")).0;
        Self { guesses: guesses.into(), answers: answers.into(), accepted: read(guesses), secrets: read(answers) }
    }

    fn weasel(&self, flags: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_weasel"));
        command.args(["solve", "wordle", "--json", "--dictionary"]).arg(&self.guesses);
        command.arg("--answers").arg(&self.answers).args(flags.split_whitespace());
        command
    }

    /// Runs `weasel solve wordle`, and has `--check` replay any strategy by the game's plain rules.
    pub fn solve(&self, flags: &str) -> Run {
        let scratch = tempfile::tempdir().unwrap();
        let tree = scratch.path().join("tree");
        let (output, seconds, memory) = run(self.weasel(flags).arg("--tree").arg(&tree));
        let answer: Value = serde_json::from_str(&output).unwrap();
        if !answer["total"].is_null() {
            let is_rule = |flag: &&str| flag.contains('=') && !flag.starts_with("--") || *flag == "--hard";
            let rules = Vec::from_iter(flags.split_whitespace().filter(is_rule)).join(" ");
            let checked: Value = serde_json::from_str(&run(self.weasel(&rules).arg("--check").arg(&tree)).0).unwrap();
            for key in ["guess", "total", "worst", "distribution"] {
                assert_eq!(checked[key], answer[key], "{flags}");
            }
        }
        Run { answer, seconds, memory }
    }

    /// Runs `weasel solve wordle --table`.
    pub fn table(&self, table: &Path, flags: &str) -> Run {
        let (output, seconds, memory) = run(self.weasel(flags).arg("--table").arg(table));
        Run { answer: serde_json::from_str(&output).unwrap(), seconds, memory }
    }

    /// Proves one opener, with nothing else that would take time.
    pub fn prove_alone(&self, opener: &str) {
        assert!(run(&mut self.weasel(&format!("--first {opener} --exact"))).0.contains(r#""proven":true"#));
    }

    /// The middle one of five runs by time, all of which `check` accepts.
    pub fn median(&self, flags: &str, check: impl Fn(&Value)) -> Run {
        let mut runs = Vec::from_iter((0..5).map(|_| self.solve(flags)).inspect(|run| check(&run.answer)));
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(2)
    }

    /// The peer's time, once its output is seen to hold `expected`.
    pub fn time_peer(&self, peer: &Path, flags: &str, expected: &str) -> f64 {
        let mut command = Command::new(peer);
        command.arg("-a").arg(&self.guesses).arg("-h").arg(&self.answers).args(flags.split_whitespace());
        let (output, seconds, _) = run(&mut command);
        assert!(output.contains(expected), "the peer, with {flags}: {output}");
        seconds
    }
}

pub fn timed<T>(task: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (task(), start.elapsed().as_secs_f64())
}

/// The output, the seconds and the peak memory.
fn run(command: &mut Command) -> (String, f64, String) {
    let start = Instant::now();
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (status, (running, finished)) = (format!("/proc/{}/status", child.id()), mpsc::channel::<()>());
    let watcher = std::thread::spawn(move || {
        let mut peak = None;
        while finished.recv_timeout(Duration::from_millis(10)) == Err(RecvTimeoutError::Timeout) {
            let kibibytes = |line: &str| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<u64>().ok();
            peak = peak.max(fs::read_to_string(&status).unwrap_or_default().lines().find_map(kibibytes));
        }
        peak.map_or_else(|| "unknown".into(), |peak| format!("{} MiB", peak.div_ceil(1024)))
    });
    let (output, seconds) = (child.wait_with_output().unwrap(), start.elapsed().as_secs_f64());
    drop(running);
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    (String::from_utf8_lossy(&output.stdout).into_owned(), seconds, watcher.join().unwrap())
}
