//! A bot that plays any mode over pipes, by taking the game's own advice.
//!
//!     cargo run --example bot -- weasel wordle --cheat greedy

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let program = arguments.next().ok_or("give the command to play, such as: weasel hangman")?;
    println!("{}", play(Command::new(program).args(arguments))?);
    Ok(())
}

/// Plays the game that `command` starts, and returns its `end` event.
pub fn play(command: &mut Command) -> Result<Value, Box<dyn Error>> {
    let mut game = command.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut to_game = game.stdin.take().ok_or("no pipe to the game")?;
    let from_game = game.stdout.take().ok_or("no pipe from the game")?;
    let mut advised_guess: Option<String> = None;
    for line in BufReader::new(from_game).lines() {
        let event: Value = serde_json::from_str(&line?)?;
        match event["event"].as_str() {
            Some("ask") => {
                let answer = match event["for"].as_str() {
                    Some("length") => "9".to_owned(),
                    Some("secret") => "crane".to_owned(),
                    Some("attempts") => "6".to_owned(),
                    // Each guess takes two questions: the bot asks for advice, and then plays it.
                    _ => advised_guess.take().unwrap_or("?".to_owned()),
                };
                writeln!(to_game, "{answer}")?;
            }
            Some("advice") => advised_guess = event["guess"].as_str().map(str::to_owned),
            Some("refused") => return Err(event["reason"].to_string().into()),
            Some("end") => {
                game.wait()?;
                return Ok(event);
            }
            _ => {}
        }
    }
    Err("the game stopped before its end".into())
}
