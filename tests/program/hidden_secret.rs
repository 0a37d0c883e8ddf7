//! The two-player secret on a real pseudo-terminal.

use crate::common::Sandbox;
use crate::common::pty::Terminal;

fn at_the_secret_prompt(sandbox: &Sandbox) -> Terminal {
    let mut terminal = Terminal::start(sandbox, "wordle", 80, 40);
    terminal.wait_for("The secret is hidden as you type it.\nEnter the 5-letter secret word:");
    assert!(!terminal.has_first_modes());
    terminal
}

#[test]
fn the_secret_is_hidden_and_the_guesses_are_not() {
    let sandbox = Sandbox::new();
    let mut terminal = at_the_secret_prompt(&sandbox);
    terminal.send("fire\n");
    terminal.wait_for("4-letter word that is in the dictionary");
    terminal.send("cyclx\x7fe\n");
    terminal.wait_for("number of attempts:");
    terminal.send("2\n");
    terminal.wait_for("player word:");
    terminal.send("place\n");
    terminal.wait_for("Result: _(l)_(c)e");
    let screen = terminal.screen().contents();
    assert!(screen.contains("player word: place") && !screen.contains("cycl") && !screen.contains("fire"), "{screen}");
    terminal.send("cycle\n");
    assert!(terminal.finish().success() && terminal.has_first_modes());
}

#[test]
fn every_way_out_leaves_echo_on() {
    let sandbox = Sandbox::new();
    let exits: [fn(&mut Terminal); 4] = [
        |terminal| terminal.send("cy\x03"),
        |terminal| terminal.send("\x04"),
        |terminal| terminal.signal("TERM"),
        |terminal| terminal.signal("HUP"),
    ];
    for exit in exits {
        let mut terminal = at_the_secret_prompt(&sandbox);
        exit(&mut terminal);
        assert!(!terminal.finish().success() && terminal.has_first_modes());
    }
}
