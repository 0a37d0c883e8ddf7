//! From the flags to the position that they describe.

use anyhow::{Result, anyhow, bail};
use weasel_words::wordle::{Position, PositionBuilder, PositionError, Rules, SecretsSource};
use weasel_words::words::WordList;

use super::flags::SolveWordleFlags;
use crate::clues;
use crate::exit::{BadFlags, warn};
use crate::lists::Lists;
use crate::past::PastFile;

/// The game that every question is about.
pub struct Puzzle {
    /// Its secrets are those of `source`.
    pub lists: Lists,
    /// The answers of `--past`.
    pub past: Option<WordList>,
    pub source: SecretsSource,
    pub position: Position,
    /// The words of `--first`, folded.
    pub first: Vec<String>,
}

impl Puzzle {
    pub fn new(flags: &SolveWordleFlags) -> Result<Self> {
        // The flags are checked before any list is read, so that a slip in them costs no time.
        let language = flags.search.lists.language();
        let clues = clues::parse(&flags.clues, language)?;
        let first: Vec<String> = flags.first.iter().map(|word| language.fold(word).into_owned()).collect();
        let stated_length = clues::stated_length(flags.length, &clues, &first)?;
        let usual_attempts = if flags.against.is_some() { None } else { Rules::default().attempts };
        let attempts = flags.attempts.or(usual_attempts);
        if let Some(attempts) = attempts
            && clues.len() > attempts
        {
            bail!(BadFlags(format!("there are {} clues, but --attempts is {attempts}", clues.len())));
        }

        let past_file = flags.past.as_deref().map(PastFile::from_flag);
        let (mut lists, past) = flags.search.lists.read_with_past(flags.answers.as_deref(), past_file.as_ref())?;
        let rules = Rules::default()
            .with_length(stated_length.unwrap_or_else(|| lists.usual_length()))
            .with_scoring(flags.scoring.into())
            .with_hard_mode(flags.hard)
            .with_attempts(attempts);
        let built = PositionBuilder::new(&lists.to_game_lists(), rules)
            .weighted(flags.weighted)
            .past(past.as_ref())
            .build(&clues)
            .map_err(|error| name_the_list(flags, error))?;
        if let Some(remark) = built.missing_weights {
            warn(format_args!("--weighted: {remark}"));
        }
        lists.secrets = built.secrets;
        Ok(Self { lists, past, source: built.source, position: built.position, first })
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
