//! The Hangman brief's dialogue.

use std::io::{self, Write};

use anstyle::Style;
use anyhow::Result;
use weasel_words::Monitor;
use weasel_words::hangman::Game;
use weasel_words::words::ask;

use super::keyboard::Keyboard;
use super::{ADVICE, letter_list, print_lines, warn_if_unsaved};
use crate::play::hangman::{Session, Setup};
use crate::play::{gallows, report};
use crate::theme::Theme;

pub fn play(setup: &Setup, theme: Theme) -> Result<()> {
    let (input, out) = (&mut Keyboard::new(), &mut theme.stdout());
    let mut setup = setup.clone();
    let length = ask_length(&mut setup, input, out)?;
    let mut session = Session::start(&setup, length)?;

    show_board(session.game(), out)?;
    while !session.game().is_over() {
        let entry = ask("Enter a letter: ", input, out)?;
        if entry == ADVICE {
            session.note_advice();
            writeln!(out, "{}", report::hangman_advice(session.game(), &Monitor::default()))?;
            continue;
        }
        match session.guess(&entry) {
            Ok(is_hit) => {
                print_lines(
                    out,
                    report::details(session.game().decision(), setup.shared.details, report::HANGMAN_FORCES),
                )?;
                writeln!(out, "{}", report::hangman_reply(&entry, is_hit))?;
                show_board(session.game(), out)?;
            }
            Err(refusal) => writeln!(out, "{refusal}")?,
        }
    }

    writeln!(out, "{}", report::hangman_ending(session.game()))?;
    warn_if_unsaved(&setup.shared);
    if setup.reveal {
        writeln!(out)?;
        print_lines(out, report::hindsight(session.game(), &Monitor::default()))?;
    }
    Ok(())
}

fn ask_length(setup: &mut Setup, input: &mut Keyboard, out: &mut impl Write) -> io::Result<usize> {
    loop {
        if let Some(length) = setup.length {
            return Ok(length);
        }
        let reason = match ask("What word length? ", input, out)?.parse() {
            Ok(length) => match setup.set_length(length) {
                Ok(()) => continue,
                Err(_) => format!("No word has {}.", report::count(length.unsigned_abs(), "letter", "letters")),
            },
            Err(_) => "Please enter the length as a number.".to_owned(),
        };
        writeln!(out, "{reason} The lengths on offer are {}.", setup.words.lengths_on_offer())?;
    }
}

fn show_board(game: &Game, out: &mut impl Write) -> io::Result<()> {
    let bold = Style::new().bold();
    writeln!(out)?;
    print_lines(out, gallows::draw(game).map(|row| format!("  {row}").trim_end().to_owned()))?;
    writeln!(out, "{bold}Hint: {}{bold:#}", game.hint())?;
    writeln!(out, "{}", letter_list("Guessed", game.guessed()))?;
    writeln!(out, "Incorrect guesses left: {}", game.misses_left())
}
