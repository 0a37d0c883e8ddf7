//! The small pieces of text that the dialogue and the screen have in common.

use weasel_words::wordle::Mark;

use super::event::Ending;

/// `1 word`, `2 words`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// A letter's capital, where that is one letter too: `ß` stays as it is.
pub fn capital(letter: char) -> char {
    letter.to_uppercase().to_string().parse().unwrap_or(letter)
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
    if is_hit { format!("Yes, the word has {guess}.") } else { format!("No, there is no {guess}.") }
}

/// The briefs' last lines.
pub fn ending(Ending { won, word, share }: &Ending) -> Vec<String> {
    match (share.as_ref().map(|share| share.rows.len()), won) {
        (None, true) => vec![format!("You win! The word was {word}.")],
        (None, false) => vec![format!("You lose. The word was {word}.")],
        (Some(attempts), true) => vec![format!("Congrats you won using {attempts} attempt(s)")],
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
