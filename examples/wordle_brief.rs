//! The whole Wordle brief, through its functions and with its variable names: `cargo run --example wordle_brief`.

use std::error::Error;
use std::io::{self, BufRead, Write};

use weasel_words::wordle::{Letters, Scoring, WORD_LENGTH, compare_words, enter_and_check, read_dictionary};
use weasel_words::words::ask;

const DICTIONARY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/project4_dictionary.txt");

fn main() -> Result<(), Box<dyn Error>> {
    play(&mut io::stdin().lock(), &mut io::stdout())
}

/// Plays one game.
#[expect(non_snake_case, reason = "the brief requires the name N")]
pub fn play(input: &mut impl BufRead, out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let alphabet_string = "abcdefghijklmnopqrstuvwxyz";
    // The brief's four global lists are the fields of this one value.
    let mut letters = Letters::new(alphabet_string.chars());
    let words_list = read_dictionary(DICTIONARY)?;

    // `enter_and_check` asks with `enter_a_word`, and checks with `is_it_a_word`.
    let secret_word = enter_and_check("secret", WORD_LENGTH, &words_list, input, out)?;
    let N = loop {
        match ask("Enter the number of attempts: ", input, out)?.parse::<usize>() {
            Ok(number) if number > 0 => break number,
            _ => writeln!(out, "Please enter a whole number above 0.")?,
        }
    };

    for attempts in 1..=N {
        let player_word = enter_and_check("player", WORD_LENGTH, &words_list, input, out)?;
        let (result, letter_in_the_right_spot) =
            compare_words(&player_word, &secret_word, Scoring::Simple, &mut letters);
        writeln!(out, "Result: {result}")?;
        writeln!(out, "Letters in the right spot: {letter_in_the_right_spot}")?;
        writeln!(out, "In the correct spot:{}", spaced(&letters.in_secret_word_correct_spot))?;
        writeln!(out, "Somewhere in the word:{}", spaced(&letters.in_secret_word_somewhere))?;
        writeln!(out, "Not in the word:{}", spaced(&letters.not_in_secret_word))?;
        writeln!(out, "Remaining alphabet:{}", spaced(&letters.remaining_alphabet))?;
        if letter_in_the_right_spot == WORD_LENGTH {
            return Ok(writeln!(out, "Congrats you won using {attempts} attempt(s)")?);
        }
    }
    writeln!(out, "The word was {secret_word}.")?;
    Ok(writeln!(out, "You already used {N} attempts. Better luck tomorrow!")?)
}

fn spaced(letters: &[char]) -> String {
    letters.iter().map(|letter| format!(" {letter}")).collect()
}
