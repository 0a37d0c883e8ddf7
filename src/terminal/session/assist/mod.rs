//! Help with a game that is played elsewhere. The computer suggests each guess, and the user reports the reply.

mod hangman;
mod wordle;

pub use hangman::HangmanAssistSession;
pub use wordle::WordleAssistSession;

const NOTHING_TO_UNDO: &str = "There is nothing to take back.";
/// The refusal of a command that an assistant does not have.
const NO_SUCH_COMMAND: &str = "Here you give the replies. /help lists the commands.";
