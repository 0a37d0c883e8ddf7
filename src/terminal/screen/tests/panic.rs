//! A panic on a real pseudo-terminal. The program has no way to cause one, so the test runs itself there.

use std::io::Read;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::terminal::screen::console::Console;
use crate::terminal::theme::Theme;

const IS_CHILD: &str = "WEASEL_TEST_PANICS";

#[test]
fn a_panic_restores_the_terminal_and_its_message_stays() {
    if std::env::var_os(IS_CHILD).is_some() {
        let _console =
            Console::open(Theme::new(clap::ColorChoice::Never, false), std::sync::mpsc::channel().0).unwrap();
        assert!(crossterm::terminal::is_raw_mode_enabled().unwrap());
        panic!("on purpose");
    }
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]);
    command.env(IS_CHILD, "1");
    command.env("RUST_BACKTRACE", "0");
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes = || pair.master.get_termios().map(|termios| (termios.local_flags, termios.output_flags));
    let before = modes();
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);

    let mut output = Vec::new();
    // Linux reports the end of a pseudo-terminal as an error.
    let _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut output);
    let mut parser = vt100::Parser::default();
    parser.process(&output);
    let screen = parser.screen();
    assert!(!child.wait().unwrap().success() && screen.contents().contains("on purpose"), "{}", screen.contents());
    assert!(modes() == before && !screen.alternate_screen() && !screen.hide_cursor());
}
