//! The small pieces of text that the dialogue and the screen have in common.

use unicode_normalization::char::is_combining_mark;
use weasel_words::wordle::Mark;

use super::event::{Advice, Ending, Finish, Tip};
use crate::lists::Lists;

pub const COMMANDS: &str = "The commands are ? for advice, /hint for a clue, and /give up.";

/// `1 word`, `2 words`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// A letter on its own. A vowel sign or an accent needs something to sit on.
pub fn seated(letter: char) -> String {
    if is_combining_mark(letter) { format!("◌{letter}") } else { letter.to_string() }
}

/// A sentence in which each letter that stands alone is [`seated`].
pub fn with_seats(sentence: &str) -> String {
    let before = [' '].into_iter().chain(sentence.chars());
    sentence
        .chars()
        .zip(before)
        .map(|(symbol, before)| if before == ' ' { seated(symbol) } else { symbol.into() })
        .collect()
}

/// `Try: crane (...)`.
pub fn advice(Advice { guess, outlook, everyday }: &Advice, lists: &Lists) -> String {
    let everyday = everyday.as_ref().map(|word| format!(", or the everyday word {}", lists.spelling(word)));
    format!("Try: {} ({outlook}){}", lists.spelling(guess), everyday.unwrap_or_default())
}

/// What stands on either side of a marked letter. It says what the colour does, for those who cannot see it.
pub fn brackets(mark: Mark) -> (char, char) {
    match mark {
        Mark::Right => ('[', ']'),
        Mark::Misplaced => ('(', ')'),
        Mark::Absent => (' ', ' '),
    }
}

/// A chance from 0 to 1. Only what is certain is rounded to either end.
pub fn percent(chance: f64) -> String {
    match (chance * 100.0).round() {
        0.0 if chance > 0.0 => "<1%".to_owned(),
        100.0 if chance < 1.0 - 1e-9 => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}

/// An error's text as a sentence. It may begin with a player's word, which must keep its case.
pub fn sorry(reason: &str) -> String {
    format!("Sorry, {reason}{}", if reason.ends_with('?') { "" } else { "." })
}

pub fn hangman_reply(guess: &str, is_hit: bool) -> String {
    match (guess.parse().map(seated), is_hit) {
        (Ok(letter), true) => format!("Yes, the word has {letter}."),
        (Ok(letter), false) => format!("No, there is no {letter}."),
        (Err(_), true) => format!("Yes, it is {guess}."),
        (Err(_), false) => format!("No, it is not {guess}."),
    }
}

/// What stands behind an assistant's guess.
pub fn outlook(tip: &Tip, lists: &Lists) -> String {
    if tip.candidates == 0 {
        return "No word in my list fits, so I am going by spelling habits.".to_owned();
    }
    let word = |(word, chance): &(String, Option<f64>)| {
        lists.spelling(word) + &chance.map_or(String::new(), |chance| format!(" {}", percent(chance)))
    };
    let likely = Vec::from_iter(tip.likely.iter().take(if tip.chance.is_some() { 3 } else { 5 }).map(word));
    let more = if tip.candidates > likely.len() { ", ..." } else { "" };
    let chance = tip.chance.map_or(String::new(), |chance| format!("My chance is {}. ", percent(chance)));
    format!("{chance}{}: {}{more}", count(tip.candidates, "word fits", "words fit"), likely.join(", "))
}

/// The last lines of a dialogue. Those of the games are the briefs' own.
pub fn ending(Ending { won, word, is_respelt, finish }: &Ending) -> Vec<String> {
    let line = match (finish, won) {
        (Finish::Hangman, true) => format!("You win! The word was {word}."),
        (Finish::Hangman, false) => format!("You lose. The word was {word}."),
        (Finish::Wordle(share), true) => format!("Congrats you won using {} attempt(s)", share.rows.len()),
        (Finish::Wordle(share), false) => {
            format!("You already used {} attempts. Better luck tomorrow!", share.rows.len())
        }
        (Finish::Solved { guesses }, _) => format!("Solved in {}: {word}.", count(*guesses, "guess", "guesses")),
        (Finish::Guessed { misses, .. }, true) => {
            format!("I win, with {}: your word is {word}.", count(*misses, "miss", "misses"))
        }
        (Finish::Guessed { likeliest: Some(word), .. }, false) => format!("You win! Was it {word}?"),
        (Finish::Guessed { likeliest: None, .. }, false) => "You win! I do not know your word.".to_owned(),
    };
    let is_untold = matches!(finish, Finish::Wordle(_)) && (!won || *is_respelt);
    is_untold.then(|| format!("The word was {word}.")).into_iter().chain([line]).collect()
}

/// The same for the screen, which is not bound to the Wordle brief's words.
pub fn plain_ending(end: &Ending) -> String {
    match (end.share().map(|share| share.rows.len()), end.won) {
        (Some(guesses), true) => {
            format!("You win in {}! The word was {}.", count(guesses, "guess", "guesses"), end.word)
        }
        (Some(_), false) => format!("You lose. The word was {}.", end.word),
        (None, _) => ending(end).concat(),
    }
}

/// `Label: a b c`, with no space left over when there are no letters.
pub fn letter_list(label: &str, letters: &[char]) -> String {
    letters.iter().fold(format!("{label}:"), |line, letter| format!("{line} {letter}"))
}
