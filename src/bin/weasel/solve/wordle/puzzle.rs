//! From the flags to the position that they describe.

use anyhow::{Result, anyhow, bail};
use weasel_words::wordle::{Position, PositionError, Rules};
use weasel_words::words::WordList;

use super::flags::SolveWordleFlags;
use crate::clues;
use crate::exit::{BadFlags, warn};

/// The game that every question is about.
pub struct Puzzle {
    pub accepted: WordList,
    pub secrets: WordList,
    pub source: SecretsSource,
    pub position: Position,
    /// The words of `--first`, folded.
    pub first: Vec<String>,
}

/// Where the secrets come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SecretsSource {
    /// A file, or all the built-in words under `--weighted`.
    Asked,
    Familiar,
    /// All the built-in words, since no familiar one fits.
    Widened,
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

        let lists = flags.search.lists.read(flags.answers.as_deref())?;
        let rules = Rules::default()
            .with_length(stated_length.unwrap_or_else(|| lists.usual_length()))
            .with_scoring(flags.scoring.into())
            .with_hard_mode(flags.hard)
            .with_attempts(attempts);
        let accepted = lists.accepted;
        let (source, secrets) = if lists.file.is_some() {
            (SecretsSource::Asked, lists.secrets)
        } else if flags.weighted {
            (SecretsSource::Asked, accepted.clone())
        } else if Position::new(&accepted, &lists.secrets, rules, &clues).is_ok() {
            (SecretsSource::Familiar, lists.secrets)
        } else {
            (SecretsSource::Widened, accepted.clone())
        };

        let mut position =
            Position::new(&accepted, &secrets, rules, &clues).map_err(|error| name_the_list(flags, error))?;
        if flags.weighted {
            warn_of_missing_weights(&secrets, rules.length);
            position = position.weighted_by_likelihood(&secrets);
        }
        Ok(Self { accepted, secrets, source, position, first })
    }
}

fn warn_of_missing_weights(secrets: &WordList, length: usize) {
    if secrets.is_built_in_accepted() {
        return;
    }
    let words = secrets.of_length(length);
    let unweighted: Vec<&str> = words.iter().copied().filter(|word| secrets.weight(word).is_none()).collect();
    if unweighted.len() == words.len() {
        warn("--weighted: the secrets have no numbers beside them, so they all weigh the same");
    } else if let Some(example) = unweighted.first() {
        let count = unweighted.len();
        warn(format!(
            "--weighted: a secret with no number counts as the rarest of the others ({count}, such as {example})"
        ));
    }
}

/// Adds to an error the list that is most likely its cause.
fn name_the_list(flags: &SolveWordleFlags, error: PositionError) -> anyhow::Error {
    let answers = flags.answers.as_ref();
    let dictionary = flags.search.lists.dictionary.as_ref();
    let file = if let PositionError::TooLarge { .. } = error { dictionary.or(answers) } else { answers.or(dictionary) };
    match (file, &error) {
        (Some(file), _) => anyhow!("{}: {error}", file.display()),
        (None, PositionError::NoWordFits(_)) => anyhow!("{error} among all the built-in words; check the marks"),
        (None, _) => error.into(),
    }
}
