//! From the solver's options and lists to the position that they describe.

use crate::request::game::usual_wordle_length;
use crate::request::lists::{ListRequest, Role};
use crate::request::message::{Notice, NoticeKind, Notify, RequestError};
use crate::wordle::{
    BoardsClue, BoardsError, BoardsPosition, BuiltPosition, Clue, Position, PositionBuilder, PositionError, Rules,
    SecretsSource,
};
use crate::words::{GameLists, WordList};

/// The options that describe a puzzle, once they are checked.
pub struct PuzzleOptions {
    pub clues: Vec<BoardsClue>,
    pub first: Vec<String>,
    /// `None` leaves it to the lists.
    pub length: Option<usize>,
    /// All but the length.
    pub rules: Rules,
    pub boards: Option<usize>,
    pub is_weighted: bool,
}

/// The game that a question to the Wordle solver is about.
pub struct Puzzle {
    pub lists: GameLists,
    pub source: SecretsSource,
    pub boards: Boards,
    /// The words to play first, folded.
    pub first: Vec<String>,
    pub openers: Option<WordList>,
}

#[expect(clippy::large_enum_variant, reason = "a request has only one")]
pub enum Boards {
    One(Position),
    Several(BoardsPosition),
}

impl Puzzle {
    pub fn new(options: PuzzleOptions, sources: &ListRequest, notify: Notify) -> Result<Self, RequestError> {
        let (lists, openers) = sources.read_with_openers(notify)?;
        let rules = options.rules.with_length(options.length.unwrap_or_else(|| usual_wordle_length(&lists)));
        let builder = PositionBuilder::new(&lists, rules).weighted(options.is_weighted).past(lists.past());
        let (boards, source) = match options.boards {
            Some(boards) => {
                let built =
                    builder.build_boards(boards, &options.clues).map_err(|error| explain_for_boards(&error, &lists))?;
                tell_of_secrets(&built, notify);
                (Boards::Several(built.position), built.source)
            }
            None => {
                let clues: Vec<Clue> = options.clues.iter().map(|clue| clue.by_board()[0].clone()).collect();
                let built = builder.build(&clues).map_err(|error| name_the_list(&error, sources))?;
                tell_of_secrets(&built, notify);
                (Boards::One(built.position), built.source)
            }
        };
        Ok(Self { lists, source, boards, first: options.first, openers })
    }
}

/// Says what the user should know about the secrets that were chosen.
fn tell_of_secrets<P>(built: &BuiltPosition<P>, notify: Notify) {
    if let Some(remark) = &built.missing_weights {
        notify(Notice::new(NoticeKind::List, |name| format!("{}: {remark}", name.option("weighted"))));
    }
    if built.source == SecretsSource::Widened {
        let text = "no built-in secret fits, so this goes on among all accepted words";
        notify(Notice::new(NoticeKind::Request, |_| text.to_owned()));
    }
}

/// Adds to an error the list that is most likely its cause.
fn name_the_list(error: &PositionError, sources: &ListRequest) -> RequestError {
    let (dictionary, answers) = (sources.name_of(Role::Dictionary), sources.name_of(Role::Answers));
    let list = match error {
        PositionError::TooLarge { .. } => dictionary.or(answers),
        PositionError::OnlyPastAnswers => sources.name_of(Role::Past),
        _ => answers.or(dictionary),
    };
    RequestError::no_answer(|name| match (&list, error) {
        (Some(list), PositionError::OnlyPastAnswers) => {
            format!("{list}: {error}; {} allows one", name.option("weighted"))
        }
        (Some(list), _) => format!("{list}: {error}"),
        (None, PositionError::NoWordFits(_)) => format!("{error} among all the built-in words; check the marks"),
        (None, _) => error.to_string(),
    })
}

fn explain_for_boards(error: &BoardsError, lists: &GameLists) -> RequestError {
    match error {
        BoardsError::WrongNumberOfBoards { .. } => RequestError::bad_options(|_| error.to_string()),
        _ if lists.has_own_secrets() => RequestError::of(format!("{}: {error}", lists.secrets_name())),
        _ => RequestError::of(error),
    }
}
