//! From the flags to the position that they describe.

use anyhow::{Result, anyhow, bail};

use super::flags::SolveWordleFlags;
use crate::terminal::clues;
use crate::terminal::exit::{BadFlags, warn};
use crate::terminal::flags::lists::Lists;
use crate::terminal::past::PastFile;
use crate::wordle::{BoardsClue, BuiltPosition, Clue, Position, PositionBuilder, PositionError, Rules, SecretsSource};
use crate::words::WordList;

/// The game that every question is about.
pub struct Puzzle<P = Position> {
    /// Its secrets are those of `source`.
    pub lists: Lists,
    /// The answers of `--past`.
    pub past: Option<WordList>,
    pub source: SecretsSource,
    pub position: P,
    /// The words of `--first`, folded.
    pub first: Vec<String>,
}

impl Puzzle {
    pub fn of_one_board(flags: &SolveWordleFlags) -> Result<Self> {
        let parts = PuzzleParts::read(flags)?;
        let clues: Vec<Clue> = parts.clues.iter().map(|clue| clue.by_board()[0].clone()).collect();
        let built = parts.builder(flags, |builder| builder.build(&clues));
        Ok(parts.into_puzzle(built.map_err(|error| name_the_list(flags, error))?))
    }
}

/// What the flags give, for any number of boards, before the clues are applied to the lists.
pub struct PuzzleParts {
    pub clues: Vec<BoardsClue>,
    first: Vec<String>,
    rules: Rules,
    lists: Lists,
    past: Option<WordList>,
}

impl PuzzleParts {
    pub fn read(flags: &SolveWordleFlags) -> Result<Self> {
        // The flags are checked before any list is read, so that a slip in them costs no time.
        let language = flags.search.lists.language();
        let clues = clues::parse(&flags.clues, flags.boards, language)?;
        let first: Vec<String> = flags.first.iter().map(|word| language.fold(word).into_owned()).collect();
        let stated_length = clues::stated_length(flags.length, &clues, &first)?;
        let has_usual_limit = flags.against.is_none() && flags.boards.is_none();
        let attempts = flags.attempts.or(Rules::default().attempts.filter(|_| has_usual_limit));
        if let Some(attempts) = attempts
            && clues.len() > attempts
        {
            bail!(BadFlags(format!("there are {} clues, but --attempts is {attempts}", clues.len())));
        }

        let past_file = flags.past.as_deref().map(PastFile::from_flag);
        let (lists, past) = flags.search.lists.read_with_past(flags.answers.as_deref(), past_file.as_ref())?;
        let rules = Rules::default()
            .with_length(stated_length.unwrap_or_else(|| lists.usual_length()))
            .with_scoring(flags.scoring.into())
            .with_hard_mode(flags.hard)
            .with_attempts(attempts);
        Ok(Self { clues, first, rules, lists, past })
    }

    /// Lends `build` a builder of positions for these lists and rules.
    pub fn builder<T>(&self, flags: &SolveWordleFlags, build: impl FnOnce(PositionBuilder) -> T) -> T {
        let lists = self.lists.to_game_lists();
        build(PositionBuilder::new(&lists, self.rules).weighted(flags.weighted).past(self.past.as_ref()))
    }

    /// Also says on standard error what the user should know about the secrets that were chosen.
    pub fn into_puzzle<P>(self, built: BuiltPosition<P>) -> Puzzle<P> {
        if let Some(remark) = built.missing_weights {
            warn(format_args!("--weighted: {remark}"));
        }
        if built.source == SecretsSource::Widened {
            warn("no built-in secret fits, so this goes on among all accepted words");
        }
        let lists = Lists { secrets: built.secrets, ..self.lists };
        Puzzle { lists, past: self.past, source: built.source, position: built.position, first: self.first }
    }
}

/// Adds to an error the list that is most likely its cause.
fn name_the_list(flags: &SolveWordleFlags, error: PositionError) -> anyhow::Error {
    let answers = flags.answers.as_ref();
    let dictionary = flags.search.lists.dictionary.as_ref();
    let file = match error {
        PositionError::TooLarge { .. } => dictionary.or(answers),
        PositionError::OnlyPastAnswers => flags.past.as_ref(),
        _ => answers.or(dictionary),
    };
    match (file, &error) {
        (Some(file), PositionError::OnlyPastAnswers) => anyhow!("{}: {error}; --weighted allows one", file.display()),
        (Some(file), _) => anyhow!("{}: {error}", file.display()),
        (None, PositionError::NoWordFits(_)) => anyhow!("{error} among all the built-in words; check the marks"),
        (None, _) => error.into(),
    }
}
