//! The full-screen app on a real pseudo-terminal: whole games, and every way out.

use std::io::Read;

use crate::common::pty::{self, Terminal};
use crate::common::{PROGRAM, Sandbox};
use portable_pty::{PtySize, native_pty_system};

/// Its word is `slimy`.
const DAILY: &str = "wordle --full-screen --daily 2026-01-01";
const ESCAPE: &str = "\x1b";
const DOWN: &str = "\x1b[B";
const CTRL_C: &str = "\x03";

fn open(sandbox: &Sandbox, arguments: &str) -> Terminal {
    let mut terminal = Terminal::start(sandbox, arguments, 80, 24);
    terminal.wait_for_frame("──");
    assert!(!is_as_it_was(&terminal));
    terminal
}

#[track_caller]
fn play(terminal: &mut Terminal, keys: &str, expected: &str) {
    terminal.send(keys);
    terminal.wait_for_frame(expected);
}

fn is_as_it_was(terminal: &Terminal) -> bool {
    let screen = terminal.screen();
    terminal.has_first_modes() && !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
}

#[test]
fn without_a_terminal_it_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.run("", "").assert_fails(2, &["Usage: weasel"]);
    sandbox.run("--high-contrast", "").assert_fails(2, &["Usage: weasel"]);
    sandbox.run("hangman --full-screen", "").assert_fails(2, &["--full-screen", "terminal"]);
    sandbox.run("wordle --full-screen", "").assert_fails(2, &["--full-screen", "terminal"]);
}

#[test]
fn a_game_of_wordle_is_copied_counted_and_left_on_the_terminal() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, DAILY);
    play(&mut terminal, "moisx\r", "Not in the word list");
    play(&mut terminal, "\x7ft\r\x1b[200~SLIMY\r\r\x1b[201~", "You win in 2 guesses!");
    play(&mut terminal, "c", "Copied");
    // The start of "weasel daily 2026-01-01 2/6", in base 64.
    assert!(terminal.transcript().contains("\x1b]52;c;d2Vhc2VsIGRhaWx5IDIwMjYtMDEtMDEgMi82"));
    play(&mut terminal, "\r", "Random word");
    play(&mut terminal, ESCAPE, "Statistics");
    terminal.send("q");
    assert!(terminal.finish().success() && is_as_it_was(&terminal));
    let left = terminal.screen().contents();
    assert!(
        left.starts_with("weasel daily 2026-01-01 2/6\n🟨⬛🟩🟨⬛\n🟩🟩🟩🟩🟩\nweasel wordle --challenge "),
        "{left}"
    );
    sandbox.run("stats", "").assert_shows("Played 1, won 1");
}

#[test]
fn two_players_get_from_the_menu_to_a_win_without_the_secret_being_written() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, "");
    play(&mut terminal, &format!("{}\rjazzy\r", DOWN.repeat(7)), "player 2");
    assert!(!terminal.transcript().contains(['z', 'Z']));
    play(&mut terminal, "\rjazzy\r", "You win");
}

#[test]
fn hangman_takes_single_keys_and_a_letter_with_its_combining_accent() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "año\n");
    let mut terminal = open(&sandbox, "hangman --full-screen --dictionary words.txt --misses 2");
    play(&mut terminal, "z", "1 miss left");
    play(&mut terminal, "Z", "You already guessed z.");
    play(&mut terminal, "An\u{303}o", "see how the host dodged");
    assert!(terminal.screen().contents().contains("You win! The word was año."));
    play(&mut terminal, "?", "sure win");
    play(&mut terminal, ESCAPE, "play again");
    play(&mut terminal, "\r", "2 misses left");
}

#[test]
fn it_follows_a_resize_and_asks_for_room() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, DAILY);
    play(&mut terminal, "moist\r", "[I]");
    terminal.resize(30, 8);
    terminal.wait_for_frame("More room");
    terminal.resize(40, 12);
    terminal.wait_for_frame("2/6");
    play(&mut terminal, "slimy\r", "You win");
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_daily_game() {
    let exits: [fn(&mut Terminal); 7] = [
        |terminal| {
            play(terminal, ESCAPE, "Back to the game");
            terminal.send("q");
        },
        |terminal| terminal.send(CTRL_C),
        |terminal| terminal.send(&format!("?{CTRL_C}")),
        |terminal| terminal.send(&format!("{ESCAPE}[1{CTRL_C}")),
        |terminal| terminal.signal("TERM"),
        |terminal| terminal.signal("HUP"),
        |terminal| terminal.signal("INT"),
    ];
    for exit in exits {
        let sandbox = Sandbox::new();
        let mut terminal = open(&sandbox, DAILY);
        play(&mut terminal, "moist\r", "guess 2 of 6");
        exit(&mut terminal);
        terminal.finish();
        assert!(is_as_it_was(&terminal));
        assert_eq!(terminal.screen().contents(), "");
        sandbox.run("wordle --daily 2026-01-01", "slimy\n").assert_shows("Congrats you won using 2 attempt(s)");
    }
}

#[test]
fn a_suspended_game_can_be_killed_from_the_shell() {
    let sandbox = Sandbox::new();
    let mut command = pty::command("sh", "-i", &sandbox.home());
    command.env("PS1", "ready>");
    command.env("GAME", PROGRAM);
    command.env_remove("ENV");
    let mut terminal = Terminal::spawn(command, 80, 24);
    terminal.wait_for("ready>");
    play(&mut terminal, "\"$GAME\"\n", "Daily word");
    terminal.send("\x1a");
    terminal.wait_until("the prompt", |terminal| terminal.screen().contents().matches("ready>").count() > 1);
    terminal.send("kill %1; bg; wait %1; echo ended with $?\n");
    terminal.wait_for("ended with 143");
}

#[test]
fn it_ends_when_the_terminal_vanishes_without_a_signal() {
    let sandbox = Sandbox::new();
    let mut command = pty::command(PROGRAM, DAILY, &sandbox.home());
    command.set_controlling_tty(false);
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut child = pair.slave.spawn_command(command).unwrap();
    pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
    drop(pair);

    let mut killer = child.clone_killer();
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(child.wait().unwrap().exit_code()));
    assert_eq!(ended.recv_timeout(pty::PATIENCE).inspect_err(|_| drop(killer.kill())), Ok(1));
}

#[test]
fn colours_suit_the_terminal() {
    let written = |flags: &str, name, value| {
        let sandbox = Sandbox::new();
        let mut command = pty::command(PROGRAM, &format!("{DAILY} {flags}"), &sandbox.home());
        command.env(name, value);
        let mut terminal = Terminal::spawn(command, 80, 24);
        terminal.wait_for_frame("Esc menu");
        play(&mut terminal, "moist\r", "(S)");
        assert!(terminal.screen().contents().contains("[I]"));
        terminal.transcript()
    };
    let basic = written("", "TERM", "xterm");
    assert!(basic.contains("\x1b[42m") && basic.contains("\x1b[43m") && !basic.contains(";5;"));
    assert!(written("--high-contrast", "TERM", "xterm-256color").contains("\x1b[48;5;208m"));

    let plain = written("", "NO_COLOR", "1");
    let styles = plain.split("\x1b[").filter_map(|code| {
        code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';')
            .starts_with('m')
            .then(|| code.split('m').next())?
    });
    assert_eq!(styles.collect::<std::collections::BTreeSet<_>>(), ["0", "1", "2", "7"].into());
}

#[test]
fn letters_beyond_the_last_tile_are_shown_as_they_are_typed() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::start(&sandbox, "wordle --solo --full-screen", 80, 24);
    terminal.wait_for("guess 1 of 6");
    terminal.send("planets");
    terminal.wait_for("Too many letters: planets");
}

#[test]
fn alt_backspace_deletes_a_letter_and_stays_in_the_game() {
    let sandbox = Sandbox::new();
    let mut terminal = open(&sandbox, DAILY);
    play(&mut terminal, "slimx\x1b\x7fy\r", "You win");
}

#[test]
fn special_keys_spend_no_hangman_guess() {
    let sandbox = Sandbox::new();
    sandbox.write("words.txt", "ox\n");
    let mut terminal = open(&sandbox, "hangman --full-screen --dictionary words.txt --misses 1");
    // Konsole's Shift-F2, the Linux console's F2 and Shift-Tab, and rxvt's Alt-Up and Shift-Delete.
    play(&mut terminal, "\x1bO2Q\x1b[[B\x1b\t\x1b\x1b[A\x1b[3$ox", "You win");
}

#[test]
fn an_assistant_that_waits_keeps_the_past_answers_of_the_environment() {
    let sandbox = Sandbox::new();
    let past = sandbox.write("past.txt", "horse\n");
    let open_menu = || {
        let mut command = pty::command(PROGRAM, "", &sandbox.home());
        command.env("WEASEL_PAST", &past);
        let mut terminal = Terminal::spawn(command, 80, 24);
        terminal.wait_for_frame("Solve my Wordle");
        terminal
    };
    let mut terminal = open_menu();
    play(&mut terminal, "kkkkk\r", "Try: ");
    play(&mut terminal, "crane-y--g\r", "likely words (+72 rare)");
    terminal.send(CTRL_C);
    terminal.finish();
    play(&mut open_menu(), "\r", "1 past");
}
