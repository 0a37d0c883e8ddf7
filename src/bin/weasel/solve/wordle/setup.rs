//! From the flags to the position that they describe.

use std::collections::HashMap;

use anyhow::{Result, anyhow, bail};
use weasel_words::wordle::{Assistant, Clue, Position, PositionError, Rules};
use weasel_words::words::WordList;

use super::flags::Flags;
use crate::clues;
use crate::exit::{BadFlags, warn};

/// The game that every question is about.
pub struct Setup {
    pub accepted: WordList,
    pub secrets: WordList,
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub first: Vec<String>,
    pub position: Position,
    pub source: Source,
    /// The weight of each secret, with `--weighted`.
    weights: HashMap<String, f64>,
}

/// Where the secrets come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Asked,
    Familiar,
    /// All the built-in words, since no familiar one fits.
    Widened,
}

impl Setup {
    pub fn new(flags: &Flags) -> Result<Self> {
        let language = flags.search.lists.language();
        let clues = clues::parse(&flags.clues, language)?;
        let first: Vec<String> = flags.first.iter().map(|word| language.fold(word).into_owned()).collect();
        let stated_length = clues::stated_length(flags.length, &clues, &first)?;
        let mut rules = Rules::default();
        rules.attempts = flags.attempts.or(rules.attempts.filter(|_| flags.against.is_none()));
        if let Some(attempts) = rules.attempts.filter(|&attempts| clues.len() > attempts) {
            bail!(BadFlags(format!("there are {} clues, but --attempts is {attempts}", clues.len())));
        }
        let lists = flags.search.lists.read(flags.answers.as_deref())?;
        rules.length = stated_length.unwrap_or_else(|| lists.usual_length());
        rules.hard = flags.hard;
        rules.scoring = flags.scoring.into();

        let accepted = lists.accepted;
        let fits = |secrets| Position::new(&accepted, secrets, rules, &clues);
        let (source, secrets) = match lists.file {
            Some(_) => (Source::Asked, lists.secrets),
            None if flags.weighted => (Source::Asked, accepted.clone()),
            None if fits(&lists.secrets).is_ok() => (Source::Familiar, lists.secrets),
            None => (Source::Widened, accepted.clone()),
        };
        let mut position = Position::new(&accepted, &secrets, rules, &clues).map_err(|error| blame(flags, error))?;
        let mut weights = HashMap::new();
        if flags.weighted {
            weights = likelihoods(&secrets, rules)?;
            position = position.weighted(|word| weights[word]);
        }
        Ok(Self { accepted, secrets, rules, clues, first, position, source, weights })
    }

    pub fn weight(&self, secret: &str) -> f64 {
        self.weights.get(secret).copied().unwrap_or(1.0)
    }
}

fn likelihoods(secrets: &WordList, rules: Rules) -> Result<HashMap<String, f64>> {
    let words = secrets.of_length(rules.length);
    let bare: Vec<&str> = words.iter().copied().filter(|word| secrets.weight(word).is_none()).collect();
    match &bare[..] {
        _ if secrets.is_built_in_accepted() => {}
        [] => {}
        _ if bare == words => warn("--weighted: the secrets have no numbers beside them, so they all weigh the same"),
        [word, ..] => warn(format_args!(
            "--weighted: a secret with no number counts as the rarest of the others ({}, such as {word})",
            bare.len()
        )),
    }
    let assistant = Assistant::new(secrets, None, rules)?;
    Ok(assistant.likely(usize::MAX).into_iter().map(|(word, chance)| (word.to_owned(), chance)).collect())
}

fn blame(flags: &Flags, error: PositionError) -> anyhow::Error {
    let (answers, dictionary) = (flags.answers.as_ref(), flags.search.lists.dictionary.as_ref());
    let file = if let PositionError::TooLarge { .. } = error { dictionary.or(answers) } else { answers.or(dictionary) };
    match (file, &error) {
        (Some(file), _) => anyhow!("{}: {error}", file.display()),
        (None, PositionError::NoWordFits(_)) => anyhow!("{error} among all the built-in words; check the marks"),
        (None, _) => error.into(),
    }
}
