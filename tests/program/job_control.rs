//! Ctrl-Z, background jobs and ignored signals, on a real pseudo-terminal.

use crate::common::pty::{self, Terminal};
use crate::common::{PROGRAM, Sandbox};

const FULL_SCREEN: &str = "wordle --daily 2026-01-01 --full-screen";
const SECRET_PROMPT: &str = "Enter the 5-letter secret word:";

/// Runs `script` in a shell, with the program as `$0`. The shell has job control only after `set -m`.
fn shell(sandbox: &Sandbox, script: &str) -> Terminal {
    let mut command = pty::command("sh", "-c", &sandbox.home());
    command.args([script, PROGRAM]);
    Terminal::spawn(command, 80, 24)
}

fn with_job_control(sandbox: &Sandbox, arguments: &str) -> Terminal {
    shell(sandbox, &format!(r#"set -m; "$0" {arguments}; echo suspended; read -r line; fg"#))
}

fn type_three_letters(terminal: &mut Terminal) {
    terminal.wait_for_frame("guess 1 of 6");
    terminal.send("sli");
    terminal.wait_for_frame("│ I │");
}

#[test]
fn ctrl_z_gives_the_terminal_back_and_the_game_returns_whole() {
    let sandbox = Sandbox::new();
    let mut terminal = with_job_control(&sandbox, FULL_SCREEN);
    type_three_letters(&mut terminal);
    let before = terminal.screen().contents();
    terminal.send("\x1a");
    terminal.wait_for("suspended");
    assert!(terminal.has_first_modes() && !terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
    terminal.send("\n");
    terminal.wait_until("the game again", |terminal| terminal.screen().contents() == before);
    terminal.send("my\r");
    terminal.wait_for("You win");
}

#[test]
fn after_sigstop_and_fg_the_game_takes_the_terminal_back() {
    let sandbox = Sandbox::new();
    let game = format!(r#"sh -c 'echo $$ > "$1"; exec "$0" {FULL_SCREEN}' "$0" "{}/pid""#, sandbox.path().display());
    // An interactive shell resets the terminal and writes its prompt over the game.
    let mut terminal = shell(&sandbox, &format!("set -m; {game}; stty sane; echo suspended; read -r line; fg"));
    type_three_letters(&mut terminal);
    let before = terminal.screen().contents();
    let process = std::fs::read_to_string(sandbox.path().join("pid")).unwrap();
    std::process::Command::new("sh").args(["-c", &format!("kill -STOP {process}")]).status().unwrap();
    terminal.wait_for("suspended");
    terminal.send("\n");
    terminal.wait_until("the game again", |terminal| terminal.screen().contents() == before);
    terminal.send("m");
    terminal.wait_for_frame("│ M │");
}

#[test]
fn echo_returns_for_the_length_of_a_ctrl_z() {
    let sandbox = Sandbox::new();
    let mut terminal = with_job_control(&sandbox, "wordle");
    terminal.wait_for(SECRET_PROMPT);
    terminal.send("\x1a");
    terminal.wait_for("suspended");
    assert!(terminal.has_first_modes());
    terminal.send("\n");
    terminal.wait_for("Type the secret again:");
    assert!(!terminal.has_first_modes());
}

#[test]
fn ctrl_z_freezes_nothing_where_no_shell_could_continue_it() {
    for script in [r#"exec "$0" @"#, r#""$0" @; true"#] {
        let sandbox = Sandbox::new();
        let mut terminal = shell(&sandbox, &script.replace('@', FULL_SCREEN));
        type_three_letters(&mut terminal);
        for times in 2..4 {
            terminal.send("\x1a");
            terminal
                .wait_until("the game again", |terminal| terminal.transcript().matches("\x1b[?1049h").count() == times);
        }
        terminal.send("my\r");
        terminal.wait_for("You win");

        let mut terminal = shell(&sandbox, &script.replace('@', "wordle"));
        terminal.wait_for(SECRET_PROMPT);
        terminal.send("cy\x1a");
        terminal.wait_for("Type the secret again:");
        terminal.send("cycle\n");
        terminal.wait_for("number of attempts:");
        assert!(!terminal.transcript().contains("cy"));
    }
}

#[test]
fn a_signal_that_was_ignored_stays_ignored() {
    let sandbox = Sandbox::new();
    let mut terminal = shell(&sandbox, &format!(r#"trap '' TSTP TERM; exec "$0" {FULL_SCREEN}"#));
    type_three_letters(&mut terminal);
    terminal.signal("TERM");
    terminal.send("\x1amy\r");
    terminal.wait_for("You win");
    assert!(!terminal.transcript().contains("\x1b[?1049l"), "it left the full screen");
}

/// An interactive bash whose one job has stopped in the background. The program is `$GAME` there.
fn bash_with_a_stopped_job(sandbox: &Sandbox, start_the_job: impl FnOnce(&mut Terminal)) -> Terminal {
    let mut command = pty::command("bash", "--norc -i", &sandbox.home());
    command.env("PS1", "ready>");
    command.env("HISTFILE", "");
    command.env("LC_ALL", "C");
    command.env("GAME", PROGRAM);
    let mut terminal = Terminal::spawn(command, 120, 40);
    terminal.wait_for("ready>");
    start_the_job(&mut terminal);
    terminal.send("until [[ $(jobs -s) ]]; do sleep 0.05; done; echo stopped jobs: $(jobs -s | grep -c .)\n");
    terminal.wait_for("stopped jobs: 1");
    terminal
}

fn assert_kill_ends_the_job(terminal: &mut Terminal) {
    terminal.send("job=$(jobs -p); kill %1; while kill -0 $job 2>/dev/null; do sleep 0.05; done; echo gone: $?\n");
    terminal.wait_for("gone: 0");
    assert!(!terminal.screen().alternate_screen() && !terminal.screen().hide_cursor());
}

#[test]
fn a_game_started_in_the_background_can_be_killed() {
    for arguments in [FULL_SCREEN, "wordle"] {
        let sandbox = Sandbox::new();
        let mut terminal = bash_with_a_stopped_job(&sandbox, |bash| bash.send(&format!("\"$GAME\" {arguments} &\n")));
        assert_kill_ends_the_job(&mut terminal);
    }
}

#[test]
fn a_game_sent_to_the_background_can_be_killed() {
    for (arguments, first_sight) in [(FULL_SCREEN, "guess 1 of 6"), ("wordle", SECRET_PROMPT)] {
        let sandbox = Sandbox::new();
        let mut terminal = bash_with_a_stopped_job(&sandbox, |bash| {
            bash.send(&format!("\"$GAME\" {arguments}\n"));
            bash.wait_for(first_sight);
            bash.send("\x1a");
            bash.wait_for("Stopped");
            bash.send("bg\n");
        });
        assert_kill_ends_the_job(&mut terminal);
    }
}

#[test]
fn a_game_started_in_the_background_plays_in_the_foreground() {
    let sandbox = Sandbox::new();
    let mut terminal = bash_with_a_stopped_job(&sandbox, |bash| bash.send(&format!("\"$GAME\" {FULL_SCREEN} &\n")));
    terminal.send("fg; exit\n");
    type_three_letters(&mut terminal);
    terminal.send("my\r");
    terminal.wait_for("You win");
    terminal.send("\x03");
    terminal.finish();
}

#[test]
fn a_secret_stays_hidden_in_a_game_that_was_started_in_the_background() {
    for (arguments, prompt, next_prompt) in [
        ("wordle", SECRET_PROMPT, "number of attempts:"),
        ("hangman --two-player", "Enter the secret word or phrase:", "Enter a letter:"),
    ] {
        let sandbox = Sandbox::new();
        // The game starts while the terminal has modes like those of a shell's line editor, which must not be kept.
        let script = format!(
            r#"set -m; modes=$(stty -g); stty -icanon -echo -icrnl; "$0" {arguments} & wait $!; stty "$modes"; fg"#
        );
        // Only an interactive bash gives its jobs SIGTTIN back, if whatever started the tests ignores it, as tmux does.
        let mut command = pty::command("bash", "--norc -i -c", &sandbox.home());
        command.env("HISTFILE", "");
        command.args([&script, PROGRAM]);
        let mut terminal = Terminal::spawn(command, 80, 24);
        terminal.wait_for(prompt);
        terminal.send("cyclx\x7fe\r");
        terminal.wait_for(next_prompt);
        assert!(!terminal.transcript().contains("cycl") && terminal.has_first_modes());
        // If bash were killed first, it would take the terminal back, and the game's next read could leave it stopped.
        terminal.send("\x04");
        terminal.finish();
    }
}
