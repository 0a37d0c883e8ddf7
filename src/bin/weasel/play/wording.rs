//! The small pieces of text that more than one front end or command prints.

use unicode_normalization::char::is_combining_mark;
use weasel_words::wordle::Mark;

use super::event::{Ending, EndingKind, GuessAdvice, LetterSuggestion, WordSuggestion};
use crate::lists::Lists;

/// The refusal of a command that a game does not have.
pub const COMMANDS: &str = "The commands are ? for advice, /hint for a clue, and /give up.";

/// A number with its noun: `1 word`, `2 words`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// One bar of a chart, where `largest` would be `width` characters long. Any value above zero shows.
pub fn text_bar(value: usize, largest: usize, width: usize) -> String {
    "█".repeat((value * width).div_ceil(largest.max(1)))
}

/// A letter as it is shown outside a word. A combining mark, such as a Hindi vowel sign, is put on a dotted circle.
pub fn standalone_letter(letter: char) -> String {
    if is_combining_mark(letter) { format!("◌{letter}") } else { letter.to_string() }
}

/// Puts a dotted circle under each combining mark of `sentence` that has no letter to combine with.
pub fn with_dotted_circles(sentence: &str) -> String {
    let mut shown = String::new();
    for symbol in sentence.chars() {
        let starts_a_word = shown.is_empty() || shown.ends_with(' ');
        if starts_a_word {
            shown += &standalone_letter(symbol);
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// `Label: a b c`, with no trailing space when there are no letters.
pub fn letter_list(label: &str, letters: &[char]) -> String {
    let mut line = format!("{label}:");
    for &letter in letters {
        line.push(' ');
        line.push(letter);
    }
    line
}

/// The opening and closing brackets round a marked letter. They give the mark to those who cannot see its colour.
pub fn brackets(mark: Mark) -> (char, char) {
    match mark {
        Mark::Right => ('[', ']'),
        Mark::Misplaced => ('(', ')'),
        Mark::Absent => (' ', ' '),
    }
}

/// A chance from 0 to 1 as a percentage. Only an impossible event is 0%, and only a certain one is 100%.
pub fn percent(chance: f64) -> String {
    /// A sum of chances that should be 1 can fall short by this much.
    const ROUNDING_ERROR: f64 = 1e-9;
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 - ROUNDING_ERROR => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// Makes a sentence of an error's text. The text is not capitalised, since it may begin with the player's own word.
pub fn sorry(reason: &str) -> String {
    let full_stop = if reason.ends_with('?') { "" } else { "." };
    format!("Sorry, {reason}{full_stop}")
}

/// The response to `?`, such as `Try: crane (about 3.50 guesses to go)`.
pub fn advice(advice: &GuessAdvice, lists: &Lists) -> String {
    let mut line = format!("Try: {} ({})", lists.spelling(&advice.guess), advice.outlook);
    if let Some(word) = &advice.everyday {
        line += &format!(", or the everyday word {}", lists.spelling(word));
    }
    line
}

/// The host's yes or no, to a letter or to a whole word.
pub fn hangman_reply(guess: &str, is_hit: bool) -> String {
    let Ok(letter) = guess.parse::<char>() else {
        return if is_hit { format!("Yes, it is {guess}.") } else { format!("No, it is not {guess}.") };
    };
    let letter = standalone_letter(letter);
    if is_hit { format!("Yes, the word has {letter}.") } else { format!("No, there is no {letter}.") }
}

/// The Hangman assistant's chance of winning, and the words that it thinks likeliest.
pub fn hangman_outlook(suggestion: &LetterSuggestion, lists: &Lists) -> String {
    const WORDS_NAMED: usize = 3;
    let Some(win_chance) = suggestion.win_chance else {
        return "No word in my list fits, so I am going by spelling habits.".to_owned();
    };
    let named: Vec<String> = suggestion.likely.iter().take(WORDS_NAMED).map(|word| lists.spelling(word)).collect();
    format!("My chance is {}. {}", percent(win_chance), words_that_fit(suggestion.candidates, &named))
}

/// The words that the Wordle assistant thinks likeliest, each with its chance.
pub fn wordle_outlook(suggestion: &WordSuggestion, lists: &Lists) -> String {
    const WORDS_NAMED: usize = 5;
    let likeliest = suggestion.likely.iter().take(WORDS_NAMED);
    let named: Vec<String> =
        likeliest.map(|secret| format!("{} {}", lists.spelling(&secret.word), percent(secret.chance))).collect();
    words_that_fit(suggestion.candidates, &named)
}

/// `12 words fit: one, two, ...`
fn words_that_fit(candidates: usize, named: &[String]) -> String {
    let more = if candidates > named.len() { ", ..." } else { "" };
    format!("{}: {}{more}", count(candidates, "word fits", "words fit"), named.join(", "))
}

/// The last lines of a dialogue. For the two games these are the briefs' exact words.
pub fn dialogue_ending(ending: &Ending) -> Vec<String> {
    let EndingKind::Wordle(grid) = &ending.kind else { return vec![ending_sentence(ending)] };
    let mut lines = Vec::new();
    let player_has_typed_the_word = ending.won && !ending.is_spelt_differently;
    if !player_has_typed_the_word {
        lines.push(format!("The word was {}.", ending.word));
    }
    let attempts = grid.rows.len();
    if ending.won {
        lines.push(format!("Congrats you won using {attempts} attempt(s)"));
    } else {
        lines.push(format!("You already used {attempts} attempts. Better luck tomorrow!"));
    }
    lines
}

/// How a game ended, on one line. The full screen shows this for Wordle too, in place of the brief's words.
pub fn ending_sentence(ending: &Ending) -> String {
    let word = &ending.word;
    match &ending.kind {
        EndingKind::Hangman if ending.won => format!("You win! The word was {word}."),
        EndingKind::Wordle(grid) if ending.won => {
            format!("You win in {}! The word was {word}.", count(grid.rows.len(), "guess", "guesses"))
        }
        EndingKind::Hangman | EndingKind::Wordle(_) => format!("You lose. The word was {word}."),
        EndingKind::HangmanAssistant { misses, .. } if ending.won => {
            format!("I win, with {}: your word is {word}.", count(*misses, "miss", "misses"))
        }
        EndingKind::HangmanAssistant { likeliest: Some(likeliest), .. } => format!("You win! Was it {likeliest}?"),
        EndingKind::HangmanAssistant { likeliest: None, .. } => "You win! I do not know your word.".to_owned(),
        EndingKind::WordleAssistant { guesses } => {
            format!("Solved in {}: {word}.", count(*guesses, "guess", "guesses"))
        }
    }
}
