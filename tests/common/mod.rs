//! Running the real program in a folder of its own.

#[cfg(unix)]
pub mod pty;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use proptest::test_runner::{Config, RngSeed};
use weasel_words::hangman::{Refusal, Reply};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_weasel");

/// Property tests replay the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Whether a guess at Hangman was right, or else why it was refused.
pub fn is_hit(outcome: Result<Reply, Refusal>) -> Result<bool, Refusal> {
    outcome.map(|reply| reply.is_hit())
}

/// A working folder with the brief's dictionary in it, and a data folder that starts empty.
pub struct Sandbox(tempfile::TempDir);

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        sandbox.write("project4_dictionary.txt", include_str!("../../examples/project4_dictionary.txt"));
        sandbox
    }

    /// With these space-separated entries, one a line, in the file `words`.
    pub fn with_words(entries: &str) -> Self {
        let sandbox = Self::new();
        sandbox.write("words", entries.replace(' ', "\n"));
        sandbox
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// The program's `WEASEL_HOME`.
    pub fn home(&self) -> PathBuf {
        self.path().join("home")
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    /// The program with these space-separated arguments, and pipes all round.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.args(arguments.split_whitespace()).current_dir(self.path()).env("WEASEL_HOME", self.home());
        command.env_remove("CLICOLOR_FORCE").env_remove("WEASEL_PAST");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        finish(&mut self.command(arguments), input)
    }
}

#[cfg(unix)]
impl pty::Terminal {
    /// Starts the program with these space-separated arguments.
    pub fn start(sandbox: &Sandbox, arguments: &str, columns: u16, rows: u16) -> Self {
        let mut command = pty::command(PROGRAM, arguments, &sandbox.home());
        command.cwd(sandbox.path());
        Self::spawn(command, columns, rows)
    }
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    // The program may rightly stop before it has read everything.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

impl Run {
    /// The objects of a run that ended well, and printed only JSON.
    #[track_caller]
    pub fn events(&self) -> Vec<serde_json::Value> {
        assert_eq!(self.code, Some(0), "{self:#?}");
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// What follows `prefix` on each output line that starts with it.
    pub fn after(&self, prefix: &str) -> Vec<&str> {
        self.out.lines().filter_map(|line| line.strip_prefix(prefix)).collect()
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(self.code == Some(0) && self.out.contains(text), "expected exit 0 and {text:?}: {self:#?}");
    }

    #[track_caller]
    pub fn assert_fails(&self, code: i32, names: &[&str]) {
        assert_eq!(self.code, Some(code), "{self:#?}");
        assert!(names.iter().all(|name| self.err.contains(name)), "expected {names:?}: {self:#?}");
        assert!(code != 1 || self.err.lines().count() == 1, "expected one line: {self:#?}");
    }
}
