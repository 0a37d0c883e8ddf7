//! The whole Hangman brief, through its three functions: `cargo run --example hangman_brief`.

use std::collections::BTreeSet;
use std::error::Error;
use std::io::{self, BufRead, Write};

use weasel_words::Random;
use weasel_words::hangman::{mask_word, max_partition, partition};
use weasel_words::words::{WordList, ask};

const MAX_INCORRECT: usize = 5;

fn main() -> Result<(), Box<dyn Error>> {
    play(&WordList::familiar(), &mut Random::from_entropy(), &mut io::stdin().lock(), &mut io::stdout())
}

/// Plays one game.
pub fn play(
    dictionary: &WordList,
    random: &mut Random,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> Result<(), Box<dyn Error>> {
    // A negative length shows the details.
    let (mut words, show_details) = loop {
        let length: isize = ask("What word length? ", input, out)?.parse().unwrap_or(0);
        match dictionary.of_length(length.unsigned_abs()) {
            words if words.is_empty() => writeln!(out, "The lengths on offer are {}.", dictionary.lengths_on_offer())?,
            words => break (words, length < 0),
        }
    };

    let mut guessed = BTreeSet::new();
    let mut hint = mask_word(words[0], &guessed);
    let mut incorrect = 0;
    writeln!(out, "Hint: {hint}")?;
    while incorrect < MAX_INCORRECT && hint.contains('-') {
        writeln!(out, "Incorrect guesses left: {}", MAX_INCORRECT - incorrect)?;
        let letter = ask("Enter a letter: ", input, out)?.parse::<char>();
        if !letter.is_ok_and(|letter| letter.is_alphabetic() && guessed.insert(letter)) {
            writeln!(out, "Please enter a single letter that you have not guessed.")?;
            continue;
        }

        // The cheat: keep whichever hint leaves the most words.
        let partitions = partition(words, &guessed);
        let next_hint = max_partition(&partitions, random).ok_or("no words are left")?;
        if show_details {
            for (hint, words) in &partitions {
                writeln!(out, "  {hint}  {}  {}", words.len(), words.join(" "))?;
            }
            writeln!(out, "Chosen: {next_hint}")?;
        }
        if next_hint == hint {
            incorrect += 1;
        }
        hint = next_hint.to_owned();
        words = partitions[next_hint].clone();
        writeln!(out, "Hint: {hint}")?;
    }

    let verdict = if hint.contains('-') { "You lose." } else { "You win!" };
    Ok(writeln!(out, "{verdict} The word was {}.", words[0])?)
}
