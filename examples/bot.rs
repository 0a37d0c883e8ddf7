//! A bot that plays any mode over pipes, by taking the game's own advice.
//!
//!     cargo run --example bot -- weasel wordle --cheat greedy

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::Value;

fn main() -> Result<(), Box<dyn Error>> {
    let mut words = std::env::args().skip(1);
    let program = words.next().ok_or("give the command to play, such as: weasel hangman")?;
    println!("{}", play(Command::new(program).args(words))?);
    Ok(())
}

/// Returns the `end` event.
pub fn play(command: &mut Command) -> Result<Value, Box<dyn Error>> {
    let mut game = command.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut keys, events) = game.stdin.take().zip(game.stdout.take()).ok_or("no pipes")?;
    let mut advice = None;
    for line in BufReader::new(events).lines() {
        let event: Value = serde_json::from_str(&line?)?;
        match (event["event"].as_str(), event["for"].as_str()) {
            (Some("ask"), Some("length")) => writeln!(keys, "9")?,
            (Some("ask"), Some("secret")) => writeln!(keys, "crane")?,
            (Some("ask"), Some("attempts")) => writeln!(keys, "6")?,
            (Some("ask"), _) => writeln!(keys, "{}", advice.take().unwrap_or("?".to_owned()))?,
            (Some("advice"), _) => advice = event["guess"].as_str().map(str::to_owned),
            (Some("refused"), _) => return Err(event["reason"].to_string().into()),
            (Some("end"), _) => return Ok(game.wait().map(|_| event)?),
            _ => {}
        }
    }
    Err("the game stopped before its end".into())
}
