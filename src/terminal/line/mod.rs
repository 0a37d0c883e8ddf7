//! The line-by-line front end: the briefs' dialogues, the same on a terminal and in a pipe.

mod guidance;
mod hangman;
mod input;
pub mod review;
mod wordle;

use std::io::{self, Stdout, Write};
use std::mem::{Discriminant, discriminant};

use anstream::AutoStream;
use input::{LineInput, ask};

use super::dialogue::{Dialogue, Response};
use super::exit::warn;
use super::session::event::{Doubt, Ending, Event, board_label};
use super::session::question::Question;
use super::session::setup::Setup;
use super::theme::Theme;
use super::wording;
use super::wording::report::{self, Report};
use crate::prose::risk;
use crate::request::assist::{LetterSuggestion, WordSuggestion};
use crate::words::GameLists;

/// Long paragraphs are wrapped to this many columns, on a terminal and in a pipe alike.
const WIDTH: usize = 80;

pub struct LineDialogue {
    input: LineInput,
    out: AutoStream<Stdout>,
    theme: Theme,
    /// The kind of question that was last asked. Guidance is not repeated while that stays the same.
    last_asked: Option<Discriminant<Question>>,
}

impl LineDialogue {
    pub fn new(theme: Theme) -> Self {
        Self { input: LineInput::new(), out: theme.stdout(), theme, last_asked: None }
    }

    fn show_guidance(&mut self, question: &Question, setup: &Setup) -> io::Result<()> {
        let kind = Some(discriminant(question));
        if self.last_asked == kind || !self.input.is_on_a_terminal() {
            return Ok(());
        }
        self.last_asked = kind;
        if let Some(line) = guidance::before(question, setup) {
            writeln!(self.out, "{line}")?;
        }
        Ok(())
    }

    fn ending_lines(&self, ending: &Ending, setup: &Setup) -> Vec<String> {
        let mut lines = wording::dialogue_ending(ending);
        // The two-player game is the brief's, and ends on the brief's last line.
        if let Some(grid) = ending.share_grid.as_ref()
            && !setup.mode().is_two_player()
        {
            lines.extend(after_blank_line(grid.lines(self.theme.high_contrast)));
        }
        lines
    }
}

impl Dialogue for LineDialogue {
    fn ask(&mut self, question: &Question, setup: &Setup) -> io::Result<Response> {
        self.show_guidance(question, setup)?;
        let Self { input, out, .. } = self;
        let typed = match question {
            Question::Secret(dictionary) => return wordle::ask_secret(dictionary, setup.language(), input, out),
            Question::Word(dictionary) => return wordle::ask_guess(dictionary, setup.language(), input, out),
            Question::Length => ask("What word length? ", input, out),
            Question::Phrase => input.hidden(out, |input, out| ask("Enter the secret word or phrase: ", input, out)),
            Question::Attempts => ask("Enter the number of attempts: ", input, out),
            Question::Code => ask("Enter the code: ", input, out),
            Question::Letter => ask("Enter a letter: ", input, out),
            Question::Marks if setup.boards() > 1 => {
                ask("Enter each open board's marks, as in -y--g g----: ", input, out)
            }
            Question::Marks => ask("Enter the marks, or another guess and its marks: ", input, out),
            Question::Board => ask("Enter the board, or no: ", input, out),
        };
        typed.map(Response::Typed)
    }

    fn show(&mut self, event: Event, setup: &Setup) -> io::Result<()> {
        let lists = setup.lists();
        let lines = match event {
            Event::Refused(rejection) => vec![rejection.reason],
            Event::Note(text) => vec![text],
            Event::Warning(text) => {
                warn(text);
                return Ok(());
            }
            Event::Advice(advice) => vec![wording::advice(&advice)],
            Event::Nudge(text) => vec![format!("Clue: {}", wording::with_dotted_circles(&text))],
            Event::EarlierNudges(sentences) => wrapped(&wording::earlier_nudges(&sentences), "", "  "),
            Event::HostDecision(decision) => {
                report_lines(report::host_decision(&decision, setup.mode().game(), setup.details, lists))
            }
            Event::HangmanReply { guess, is_hit, host_move } => {
                let what_it_did = host_move.map(|host_move| wording::weasel::what_it_did(&guess, host_move));
                [wording::hangman_reply(&guess, is_hit, lists)].into_iter().chain(what_it_did).collect()
            }
            Event::Board(board) => after_blank_line(hangman::board_lines(&board)),
            Event::Marked { board, clue, .. } if setup.boards() > 1 => {
                let tiles = wordle::tiles_line(&clue, setup.language(), self.theme);
                vec![format!("Board {}:{tiles}{}", board + 1, if clue.is_win() { "  solved" } else { "" })]
            }
            Event::Marked { clue, .. } if setup.mode().is_assistant() => {
                vec![wordle::tiles_line(&clue, setup.language(), self.theme)]
            }
            Event::Marked { clue, .. } => wordle::result_lines(&clue, setup.language(), self.theme),
            Event::Letters(letters) => wordle::letter_lines(&letters),
            Event::WordsHeld(words) => vec![format!("Words left: {words}")],
            Event::Knowledge { open, untried } => wordle::knowledge_lines(&open, &untried),
            Event::LetterSuggested(suggestion) => letter_suggestion_lines(&suggestion, lists),
            Event::WordSuggested(suggestion) => word_suggestion_lines(&suggestion, setup),
            Event::LetterUndone(letter) => vec![format!("Took back {letter}.")],
            Event::ClueUndone(clue) => {
                vec![format!("Took back {}={}.", lists.spelling(clue.guess()), clue.marks_text())]
            }
            Event::Doubt(doubt) => doubt_lines(&doubt, setup),
            Event::WordsLeft(boards) => {
                let paragraphs = boards.iter().flat_map(|left| wording::word_list(left, setup));
                paragraphs.flat_map(|paragraph| wrapped(&paragraph, "", "  ")).collect()
            }
            Event::Ranking(guesses) => report_lines(report::ranking(&guesses, lists)),
            Event::Ended(ending) => self.ending_lines(&ending, setup),
            Event::HangmanReview { steps, board } => {
                after_blank_line(hangman::story_lines(&wording::story::of_game(&steps, &board, lists)))
            }
            Event::WordleReview(review) => after_blank_line(review::review_lines(&review, lists, self.theme)),
        };
        for line in lines {
            writeln!(self.out, "{line}")?;
        }
        Ok(())
    }
}

fn letter_suggestion_lines(suggestion: &LetterSuggestion, lists: &GameLists) -> Vec<String> {
    vec![format!("Try: {}", suggestion.guess.unwrap_or_default()), wording::hangman_outlook(suggestion, lists)]
}

fn word_suggestion_lines(suggestion: &WordSuggestion, setup: &Setup) -> Vec<String> {
    let lists = setup.lists();
    let mut lines = vec![format!("Try: {}", lists.spelling(suggestion.tip.guess()))];
    for outlook in &suggestion.boards {
        lines.push(board_label(outlook.board, &setup.terms) + &wording::wordle_outlook(outlook, lists));
    }
    lines.extend(
        risk(suggestion.tip.chance_of_losing()).map(|risk| format!("With everyday words after it, it {risk}.")),
    );
    if let Some(word) = suggestion.tip.obscure() {
        lines.push(format!("The rare word {} would do better still.", lists.spelling(word)));
    }
    lines
}

fn doubt_lines(doubt: &Doubt, setup: &Setup) -> Vec<String> {
    let mut lines = vec![wording::reason_for_doubt(doubt).to_owned()];
    for (number, slip) in (1..).zip(&doubt.slips) {
        lines.push(format!("  /fix {number}  {}", wording::slip(slip, setup)));
    }
    lines
}

fn wrapped(text: &str, first_indent: &str, later_indent: &str) -> Vec<String> {
    let options = textwrap::Options::new(WIDTH).initial_indent(first_indent).subsequent_indent(later_indent);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

fn report_lines(report: Report) -> Vec<String> {
    let mut lines = vec![report.heading];
    lines.extend(report.table.lines().iter().map(|row| format!("  {row}")));
    lines.extend(report.notes);
    lines
}

fn after_blank_line(mut lines: Vec<String>) -> Vec<String> {
    lines.insert(0, String::new());
    lines
}
