//! The line that a terminal adds for a newcomer, before a question is first asked.

use weasel_words::hangman::fair_lengths;

use crate::play::event::Question;
use crate::play::mode::{Keeper, Plays};
use crate::play::setup::Setup;
use crate::play::wording::count;

pub fn before(question: &Question, setup: &Setup) -> Option<String> {
    let line = match (question, &setup.mode.plays) {
        (Question::Length, Plays::Hangman(Keeper::Host(host))) => {
            let (words, misses) = (&setup.options.lists.secrets, setup.options.limit_of(setup.mode)?);
            return Some(fair_game(&fair_lengths(words, *host, misses), &words.lengths(), misses));
        }
        (Question::Length, _) => "Think of a word, and I will guess it.",
        (Question::Secret(_), _) => "This game is for two. To play alone, run: weasel wordle --solo",
        (Question::Letter, _) if setup.options.whole_word => {
            "Type a letter or the whole word; or ? for advice, /hint, or /give up."
        }
        (Question::Letter | Question::Word(_), _) => "You can also type ? for advice, /hint for a clue, or /give up.",
        (Question::Marks, _) => "Marks look like -y--g: g is green, y is yellow, - is grey. /undo goes back.",
        (Question::Board, _) => "Type the hint again with the letter in its places, or no. /undo goes back.",
        (Question::Phrase | Question::Attempts | Question::Code, _) => return None,
    };
    Some(line.to_owned())
}

/// Long words are easier against any host, so this betrays nothing.
fn fair_game(fair: &[usize], lengths: &[usize], misses: usize) -> String {
    let shortest = lengths.iter().rev().take_while(|length| fair.contains(length)).last();
    let misses = count(misses, "miss", "misses");
    match shortest {
        _ if fair.len() == lengths.len() => format!("With {misses}, every length gives a fair game."),
        Some(shortest) => format!("With {misses}, a fair game needs {shortest} letters or more. Or try --level easy."),
        None => format!("With {misses} this will be hard. For a fair game, try --level easy."),
    }
}
