//! The prompts and lines of the Wordle brief.

use std::io::{self, Write};

use weasel_words::wordle::{Clue, Letters, Mark, enter_and_check};
use weasel_words::words::Language;

use super::keyboard::{Keyboard, Words};
use crate::play::event::Dictionary;
use crate::play::wording::{brackets, letter_list, seated};
use crate::theme::Theme;

pub fn ask_secret(
    dictionary: &Dictionary,
    language: Language,
    input: &mut Keyboard,
    out: &mut impl Write,
) -> io::Result<String> {
    input.hidden(out, |input, out| {
        enter_and_check("secret", dictionary.length, dictionary, &mut Words::new(input, language, false), out)
    })
}

/// A word that the brief allows, or a command such as `?`.
pub fn ask_word(
    dictionary: &Dictionary,
    language: Language,
    input: &mut Keyboard,
    out: &mut impl Write,
) -> io::Result<String> {
    let mut words = Words::new(input, language, true);
    enter_and_check("player", dictionary.length, dictionary, &mut words, out)
        .or_else(|error| words.command.ok_or(error))
}

pub fn tiles(clue: &Clue, language: Language, theme: Theme) -> String {
    let tile = |(letter, mark)| {
        let (style, (open, close)) = (theme.tile(mark), brackets(mark));
        format!("{style}{open}{}{close}{style:#}", seated(language.capital(letter)))
    };
    format!("  {}", clue.tiles().map(tile).collect::<Vec<_>>().join(" "))
}

pub fn result(clue: &Clue, language: Language, theme: Theme) -> Vec<String> {
    vec![
        tiles(clue, language, theme),
        format!("Result: {}", clue.result()),
        format!("Letters in the right spot: {}", clue.marks().iter().filter(|&&mark| mark == Mark::Right).count()),
    ]
}

pub fn letters(letters: &Letters) -> Vec<String> {
    vec![
        letter_list("In the correct spot", &letters.in_secret_word_correct_spot),
        letter_list("Somewhere in the word", &letters.in_secret_word_somewhere),
        letter_list("Not in the word", &letters.not_in_secret_word),
        letter_list("Remaining alphabet", &letters.remaining_alphabet),
    ]
}
