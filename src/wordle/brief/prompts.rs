//! The Wordle brief's functions for reading the dictionary and asking for words.

use std::io::{self, BufRead, Write};
use std::path::Path;

use crate::wordle::Refusal;
use crate::words::{ReadError, ask, lower_case_lines};

/// Returns each line of a file that is not blank, trimmed and in lower case, in order and with repeats.
/// [`Reader`](crate::words::Reader) is for lists in other forms.
///
/// ```
/// let words = weasel_words::wordle::read_dictionary("examples/project4_dictionary.txt")?;
/// assert_eq!(words[..3], ["skill", "skull", "movie"]);
/// # Ok::<(), weasel_words::words::ReadError>(())
/// ```
///
/// # Errors
/// When the file cannot be read, is over 128 MiB, or is neither UTF-8 nor UTF-16 with its byte-order mark.
pub fn read_dictionary(file_name: impl AsRef<Path>) -> Result<Vec<String>, ReadError> {
    lower_case_lines(file_name.as_ref())
}

/// Asks for a word and returns it in lower case. The length is asked for, but not checked.
///
/// ```
/// let mut screen = Vec::new();
/// let word = weasel_words::wordle::enter_a_word("any", 3, &mut "THE\n".as_bytes(), &mut screen)?;
/// assert_eq!(word, "the");
/// assert_eq!(screen, b"Enter the 3-letter any word: ");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// When the input ends, a line is over 4 KiB, or reading or writing fails.
pub fn enter_a_word(
    word_type: &str,
    num_letters: usize,
    input: &mut impl BufRead,
    output: &mut impl Write,
) -> io::Result<String> {
    ask(&format!("Enter the {num_letters}-letter {word_type} word: "), input, output)
}

/// Whether `input_word` is in the dictionary.
///
/// ```
/// use weasel_words::wordle::is_it_a_word;
///
/// assert!(is_it_a_word("apple", ["apple", "banana"]));
/// assert!(!is_it_a_word("abcd", ["apple", "banana"]));
/// ```
pub fn is_it_a_word(input_word: &str, dictionary_list: impl IntoIterator<Item: AsRef<str>>) -> bool {
    dictionary_list.into_iter().any(|word| is_same_word(word.as_ref(), input_word))
}

/// Greek writes sigma as `ς` at the end of a word, but typed words come with that folded to `σ`.
#[inline]
fn is_same_word(listed: &str, typed: &str) -> bool {
    let plain_sigma = |letter| if letter == 'ς' { 'σ' } else { letter };
    // Both sigmas take two bytes, so the lengths settle most words at once.
    listed.len() == typed.len() && listed.chars().map(plain_sigma).eq(typed.chars().map(plain_sigma))
}

/// Asks until it gets a dictionary word of `num_letters` letters, and says what was wrong with the others.
///
/// ```
/// use weasel_words::wordle::{WORD_LENGTH, enter_and_check};
///
/// let mut typed = "fire\nmochi\ncycle\n".as_bytes();
/// let word = enter_and_check("secret", WORD_LENGTH, &["fire", "cycle"], &mut typed, &mut std::io::stdout())?;
/// assert_eq!(word, "cycle");
/// # Ok::<(), std::io::Error>(())
/// ```
///
/// # Errors
/// When the input ends, a line is over 4 KiB, or reading or writing fails.
pub fn enter_and_check(
    word_type: &str,
    num_letters: usize,
    dictionary_list: impl IntoIterator<Item: AsRef<str>> + Copy,
    input: &mut impl BufRead,
    output: &mut impl Write,
) -> io::Result<String> {
    loop {
        let in_word = enter_a_word(word_type, num_letters, input, output)?;
        match check_word(&in_word, num_letters, dictionary_list) {
            Ok(()) => return Ok(in_word),
            Err(refusal) => writeln!(output, "{refusal}")?,
        }
    }
}

/// The check that [`enter_and_check`] makes, for a program that does its own asking.
///
/// # Errors
/// [`Refusal::Invalid`], unless `word` is a dictionary word of `num_letters` letters.
pub fn check_word(
    word: &str,
    num_letters: usize,
    dictionary_list: impl IntoIterator<Item: AsRef<str>>,
) -> Result<(), Refusal> {
    let letters = word.chars().count();
    let in_dictionary = is_it_a_word(word, dictionary_list);
    if in_dictionary && letters == num_letters { Ok(()) } else { Err(Refusal::Invalid { letters, in_dictionary }) }
}
