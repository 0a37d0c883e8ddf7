//! The line-by-line front end: the briefs' dialogues, the same on a terminal and in a pipe.

mod guidance;
mod hangman;
mod keyboard;
mod wordle;

use std::io::{self, Stdout, Write};
use std::mem::{Discriminant, discriminant};

use anstream::AutoStream;
use keyboard::{Keyboard, ask};

use crate::exit::warn;
use crate::play::dialogue::Dialogue;
use crate::play::event::{Event, Question};
use crate::play::report::{self, Report};
use crate::play::setup::Setup;
use crate::play::wording;
use crate::theme::Theme;

pub struct Lines {
    input: Keyboard,
    out: AutoStream<Stdout>,
    theme: Theme,
    /// The kind of question that was last asked.
    asked: Option<Discriminant<Question>>,
}

impl Lines {
    pub fn new(theme: Theme) -> Self {
        Self { input: Keyboard::new(), out: theme.stdout(), theme, asked: None }
    }
}

impl Dialogue for Lines {
    fn ask(&mut self, question: &Question, setup: &Setup) -> io::Result<String> {
        let (input, out) = (&mut self.input, &mut self.out);
        let is_new = self.asked.replace(discriminant(question)) != Some(discriminant(question));
        if is_new
            && input.is_on_a_terminal()
            && let Some(line) = guidance::before(question, setup)
        {
            writeln!(out, "{line}")?;
        }
        match question {
            Question::Phrase => input.hidden(out, |input, out| ask("Enter the secret word or phrase: ", input, out)),
            Question::Marks => ask("Enter the marks, or another guess and its marks: ", input, out),
            Question::Board => ask("Enter the board, or no: ", input, out),
            Question::Length => ask("What word length? ", input, out),
            Question::Letter => ask("Enter a letter: ", input, out),
            Question::Secret(dictionary) => wordle::ask_secret(dictionary, setup.language(), input, out),
            Question::Attempts => ask("Enter the number of attempts: ", input, out),
            Question::Code => ask("Enter the code: ", input, out),
            Question::Word(dictionary) => wordle::ask_word(dictionary, setup.language(), input, out),
        }
    }

    fn show(&mut self, event: Event, setup: &Setup) -> io::Result<()> {
        let lists = &setup.options.lists;
        let set_apart = |lines: Vec<String>| [vec![String::new()], lines].concat();
        let lines = match event {
            Event::Refused(text) | Event::Note(text) => vec![text],
            Event::Warning(text) => {
                warn(text);
                return Ok(());
            }
            Event::Advice(advice) => vec![wording::advice(&advice, lists)],
            Event::Tip(tip) => {
                let obscure = tip.obscure.as_ref().map(|word| format!("The rare word {word} would do better still."));
                [format!("Try: {}", lists.spelling(&tip.guess)), wording::outlook(&tip, lists)]
                    .into_iter()
                    .chain(obscure)
                    .collect()
            }
            Event::Nudge(clue) => vec![format!("Clue: {}", wording::with_seats(&clue))],
            Event::Undone(guess) => vec![format!("Took back {guess}.")],
            Event::Decided(decision) => {
                laid_out(report::details(&decision, setup.mode.game(), setup.options.details), "  ")
            }
            Event::Answered { guess, is_hit } => vec![wording::hangman_reply(&guess, is_hit)],
            Event::Board(board) => set_apart(hangman::board(&board)),
            Event::Marked(clue) if setup.mode.is_assistant() => {
                vec![wordle::tiles(&clue, setup.language(), self.theme)]
            }
            Event::Marked(clue) => wordle::result(&clue, setup.language(), self.theme),
            Event::Letters(letters) => wordle::letters(&letters),
            Event::Ended(ending) => {
                let share = ending.share().filter(|_| !setup.mode.is_for_two());
                let grid = share.map(|share| set_apart(share.lines(self.theme.high_contrast)));
                [wording::ending(&ending), grid.unwrap_or_default()].concat()
            }
            Event::Hindsight { steps, board } => set_apart(laid_out(report::hindsight(&steps, &board), "")),
            Event::Reviewed(guesses) => set_apart(laid_out(report::review(&guesses), "")),
        };
        lines.iter().try_for_each(|line| writeln!(self.out, "{line}"))
    }
}

pub fn laid_out(report: Report, indent: &str) -> Vec<String> {
    let rows = report.table.lines(usize::MAX).into_iter().map(|row| format!("{indent}{row}"));
    [report.heading].into_iter().chain(rows).chain(report.notes).collect()
}
