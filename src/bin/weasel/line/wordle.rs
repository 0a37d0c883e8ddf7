//! The Wordle brief's dialogue.

use std::io::{self, Write};

use anyhow::Result;
use weasel_words::Monitor;
use weasel_words::wordle::{Clue, Letters, Mark, enter_a_word, enter_and_check};
use weasel_words::words::ask;

use super::keyboard::Keyboard;
use super::{ADVICE, letter_list, print_lines, warn_if_unsaved};
use crate::play::wordle::{Mode, Session, Setup};
use crate::play::{Details, report, share};
use crate::theme::Theme;

pub fn play(setup: &Setup, theme: Theme) -> Result<()> {
    let (input, out) = (&mut Keyboard::new(), &mut theme.stdout());
    let mut session = if setup.mode == Mode::TwoPlayer {
        let secret = ask_secret(setup, input, out)?;
        let attempts = setup.attempts.map_or_else(|| ask_attempts(input, out), Ok)?;
        Session::for_two(setup, secret, attempts)?
    } else {
        Session::against_computer(setup)?
    };
    show_resumed(&session, theme, out)?;
    warn_if_unsaved(&setup.shared);

    while !session.game().is_over() {
        let player_word = enter_a_word("player", setup.length, input, out)?;
        if player_word == ADVICE {
            session.note_advice();
            writeln!(out, "{}", report::wordle_advice(session.game(), &Monitor::default()))?;
            continue;
        }
        match session.guess(&player_word) {
            Ok((result, in_correct_spot)) => {
                let game = session.game();
                if setup.shared.details != Details::Off {
                    let details =
                        report::details(game.decision().as_ref(), setup.shared.details, report::WORDLE_FORCES);
                    print_lines(out, details)?;
                }
                print_lines(out, game.clues().last().map(|clue| tiles(clue, theme)))?;
                show_result(&result, in_correct_spot, out)?;
                show_letters(game.letters(), out)?;
            }
            Err(refusal) => writeln!(out, "{refusal}")?,
        }
        warn_if_unsaved(&setup.shared);
    }
    Ok(show_ending(&session, setup, theme, out)?)
}

fn ask_secret(setup: &Setup, input: &mut Keyboard, out: &mut impl Write) -> io::Result<String> {
    let is_hidden = input.is_terminal();
    let dictionary = setup.lists.accepted.union(&setup.lists.secrets);
    input.hidden(|mut input| {
        if is_hidden {
            writeln!(out, "The secret is hidden as you type it.")?;
        }
        loop {
            let secret = enter_and_check("secret", setup.length, &dictionary, &mut input, out)?;
            match setup.check_secret(&secret) {
                Ok(()) => return Ok(secret),
                Err(reason) => writeln!(out, "{reason}")?,
            }
        }
    })
}

fn ask_attempts(input: &mut Keyboard, out: &mut impl Write) -> io::Result<usize> {
    loop {
        match ask("Enter the number of attempts: ", input, out)?.parse::<u32>() {
            Ok(attempts) if attempts > 0 => return Ok(attempts as usize),
            _ => writeln!(out, "Please enter a whole number from 1 to {}.", u32::MAX)?,
        }
    }
}

fn show_resumed(session: &Session, theme: Theme, out: &mut impl Write) -> io::Result<()> {
    let Some(note) = session.resume_note() else { return Ok(()) };
    writeln!(out, "{note}")?;
    for clue in session.game().clues() {
        let in_correct_spot = clue.marks().iter().filter(|&&mark| mark == Mark::Right).count();
        writeln!(out, "{}", tiles(clue, theme))?;
        show_result(&clue.result(), in_correct_spot, out)?;
    }
    show_letters(session.game().letters(), out)
}

fn tiles(clue: &Clue, theme: Theme) -> String {
    let tile = |(letter, mark)| {
        let (style, (open, close)) = (theme.tile(mark), report::brackets(mark));
        format!("{style}{open}{}{close}{style:#}", report::capital(letter))
    };
    format!("  {}", clue.tiles().map(tile).collect::<Vec<_>>().join(" "))
}

fn show_result(result: &str, in_correct_spot: usize, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Result: {result}\nLetters in the right spot: {in_correct_spot}")
}

fn show_letters(letters: &Letters, out: &mut impl Write) -> io::Result<()> {
    let lists = [
        letter_list("In the correct spot", &letters.in_secret_word_correct_spot),
        letter_list("Somewhere in the word", &letters.in_secret_word_somewhere),
        letter_list("Not in the word", &letters.not_in_secret_word),
        letter_list("Remaining alphabet", &letters.remaining_alphabet),
    ];
    print_lines(out, lists)
}

fn show_ending(session: &Session, setup: &Setup, theme: Theme, out: &mut impl Write) -> io::Result<()> {
    print_lines(out, report::wordle_ending(session.game()))?;
    if setup.mode != Mode::TwoPlayer {
        writeln!(out)?;
        print_lines(out, share::lines(session, theme.high_contrast))?;
    }
    if setup.review {
        writeln!(out)?;
        print_lines(out, report::review(session.game(), &Monitor::default()))?;
    }
    Ok(())
}
