//! Running the real program on a real pseudo-terminal, and reading its screen.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};

/// Only a hung program takes this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    transcript: Vec<u8>,
    first_modes: String,
}

/// `program` with these space-separated arguments, on a colour terminal, with its data in `home`.
pub fn command(program: impl AsRef<OsStr>, arguments: &str, home: &Path) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments.split_whitespace());
    command.env("WEASEL_HOME", home);
    command.env("TERM", "xterm-256color");
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "COLORTERM"] {
        command.env_remove(name);
    }
    command
}

impl Terminal {
    pub fn spawn(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let pair = native_pty_system().openpty(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
        let first_modes = modes(&*pair.master);
        let child = pair.slave.spawn_command(command).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        let keys = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            child,
            keys,
            output,
            parser: vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0),
            transcript: Vec::new(),
            first_modes,
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// Sends a signal by name, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.process_id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn resize(&mut self, columns: u16, rows: u16) {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), columns.try_into().unwrap());
        self.master.resize(PtySize { rows, cols: columns, ..PtySize::default() }).unwrap();
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Everything that the program has written so far, escape codes included.
    pub fn transcript(&self) -> String {
        String::from_utf8_lossy(&self.transcript).into_owned()
    }

    fn receive(&mut self, bytes: &[u8]) {
        self.parser.process(bytes);
        self.transcript.extend(bytes);
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Whether echo, line editing and the other modes are as they were before the program started.
    pub fn has_first_modes(&self) -> bool {
        modes(&*self.master) == self.first_modes
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_ready: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_ready(self) {
            let received = self.output.recv_timeout(Duration::from_millis(20));
            let can_wait = received != Err(RecvTimeoutError::Disconnected) && Instant::now() < deadline;
            assert!(can_wait, "never saw {what}:\n{}", self.screen().contents());
            self.receive(&received.unwrap_or_default());
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |terminal| terminal.screen().contents().contains(text));
    }

    /// Waits for a whole frame of the full-screen app that shows `text`.
    #[track_caller]
    pub fn wait_for_frame(&mut self, text: &str) {
        const END_OF_FRAME: &[u8] = b"\x1b[?2026l";
        self.wait_until(text, |terminal| {
            terminal.transcript.ends_with(END_OF_FRAME) && terminal.screen().contents().contains(text)
        });
    }

    /// Waits for the program to end, and reads the last of its output.
    #[track_caller]
    pub fn finish(&mut self) -> ExitStatus {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.receive(&bytes),
                Err(RecvTimeoutError::Disconnected) => return self.child.wait().unwrap(),
                Err(RecvTimeoutError::Timeout) => panic!("the program did not end:\n{}", self.screen().contents()),
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

fn modes(master: &dyn MasterPty) -> String {
    let termios = master.get_termios().unwrap();
    format!("{:?} {:?} {:?}", termios.input_flags, termios.output_flags, termios.local_flags)
}
