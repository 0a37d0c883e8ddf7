//! The small pieces of text that the dialogue and the screen have in common.

use unicode_normalization::char::is_combining_mark;
use weasel_words::wordle::Mark;

use super::event::Ending;

/// `1 word`, `2 words`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// A letter on its own. A vowel sign or an accent needs something to sit on.
pub fn seated(letter: char) -> String {
    if is_combining_mark(letter) { format!("◌{letter}") } else { letter.to_string() }
}

/// What stands on either side of a marked letter. It says what the colour does, for those who cannot see it.
pub fn brackets(mark: Mark) -> (char, char) {
    match mark {
        Mark::Right => ('[', ']'),
        Mark::Misplaced => ('(', ')'),
        Mark::Absent => (' ', ' '),
    }
}

pub fn hangman_reply(guess: &str, is_hit: bool) -> String {
    let guess = guess.parse().map_or(guess.to_owned(), seated);
    if is_hit { format!("Yes, the word has {guess}.") } else { format!("No, there is no {guess}.") }
}

/// The briefs' last lines.
pub fn ending(Ending { won, word, is_respelt, share }: &Ending) -> Vec<String> {
    match (share.as_ref().map(|share| share.rows.len()), won) {
        (None, true) => vec![format!("You win! The word was {word}.")],
        (None, false) => vec![format!("You lose. The word was {word}.")],
        (Some(attempts), true) => {
            let spelling = is_respelt.then(|| format!("The word was {word}."));
            spelling.into_iter().chain([format!("Congrats you won using {attempts} attempt(s)")]).collect()
        }
        (Some(attempts), false) => vec![
            format!("The word was {word}."),
            format!("You already used {attempts} attempts. Better luck tomorrow!"),
        ],
    }
}

/// `Label: a b c`, with no space left over when there are no letters.
pub fn letter_list(label: &str, letters: &[char]) -> String {
    letters.iter().fold(format!("{label}:"), |line, letter| format!("{line} {letter}"))
}
