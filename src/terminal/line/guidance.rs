//! A line of guidance for newcomers, which a terminal shows before a question is first asked.

use crate::hangman::fair_lengths;
use crate::prose::count;
use crate::request::game::Mode;
use crate::terminal::session::question::Question;
use crate::terminal::session::setup::Setup;

pub fn before(question: &Question, setup: &Setup) -> Option<String> {
    let line = match question {
        Question::Length if setup.mode().is_assistant() => "Think of a word, and I will guess it.",
        Question::Length => return on_fair_lengths(setup),
        Question::Secret(_) => "This game is for two. To play alone, run: weasel wordle --solo",
        Question::Letter if setup.terms.options.whole_word => {
            "Type a letter or the whole word; or ? for advice, /hint for a clue, /give up."
        }
        Question::Letter | Question::Word(_) => "You can also type ? for advice, /hint for a clue, or /give up.",
        Question::Marks => "Marks look like -y--g: g is green, y is yellow, - is grey. /help has more.",
        Question::Board => "Type its places, such as 3 5; or the board with the letter in it; or no.",
        Question::Phrase | Question::Attempts | Question::Code => return None,
    };
    Some(line.to_owned())
}

/// Says which lengths can be won. Long words are easier against any host, so this does not reveal the cheating.
fn on_fair_lengths(setup: &Setup) -> Option<String> {
    let Mode::ClassicHangman(cheat) = setup.mode() else { return None };
    let words = setup.terms.secrets();
    let misses_allowed = setup.terms.limit()?;
    let fair = fair_lengths(words, cheat.into(), misses_allowed);
    let lengths = words.lengths();

    let misses = count(misses_allowed, "miss", "misses");
    if fair.len() == lengths.len() {
        return Some(format!("With {misses}, every length gives a fair game."));
    }
    let fair_from = lengths.iter().rev().take_while(|length| fair.contains(length)).last();
    Some(match fair_from {
        Some(length) => format!("With {misses}, a fair game needs {length} letters or more. Or try --level easy."),
        None => format!("With {misses} this will be hard. For a fair game, try --level easy."),
    })
}
