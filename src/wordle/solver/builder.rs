//! Choosing the secrets that a solver is to consider.

use super::{Position, PositionError};
use crate::wordle::{BoardsClue, BoardsError, BoardsPosition, Clue, Rules};
use crate::words::{GameLists, WordList};

/// Makes the [`Position`] that `weasel solve wordle` would, choosing its secrets from a game's lists.
///
/// ```
/// use weasel_words::wordle::{PositionBuilder, Rules, SecretsSource};
/// use weasel_words::words::{GameLists, Language};
///
/// let lists = GameLists::new(None, None, Language::default());
/// let builder = PositionBuilder::new(&lists, Rules::default());
/// assert_eq!(builder.build(&["crane=-y--g".parse()?])?.source, SecretsSource::Familiar);
/// assert_eq!(builder.build(&["yurts=gggg-".parse()?])?.source, SecretsSource::Widened);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct PositionBuilder<'a> {
    lists: &'a GameLists,
    rules: Rules,
    is_weighted: bool,
    past: Option<&'a WordList>,
}

/// A position, and how its secrets were chosen.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct BuiltPosition<P = Position> {
    /// The position after the clues.
    pub position: P,
    /// The list that its candidates come from.
    pub secrets: WordList,
    /// Which list that is.
    pub source: SecretsSource,
    /// A remark for people, if the position is weighted and some of the secrets have no number.
    pub missing_weights: Option<String>,
}

/// Where a position's secrets come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum SecretsSource {
    /// The user's own list, or for a weighted position all the built-in words.
    Asked,
    /// The familiar built-in words.
    Familiar,
    /// All the built-in words, since no familiar one fits.
    Widened,
}

impl<'a> PositionBuilder<'a> {
    /// The secrets are equally likely, and none has been an answer before.
    pub fn new(lists: &'a GameLists, rules: Rules) -> Self {
        Self { lists, rules, is_weighted: false, past: None }
    }

    /// Counts each secret by its likelihood. With the built-in lists, any accepted word may then be the secret.
    #[must_use]
    pub fn weighted(self, is_weighted: bool) -> Self {
        Self { is_weighted, ..self }
    }

    /// Leaves out the answers that the puzzle has already used, or in a weighted position makes them less likely.
    #[must_use]
    pub fn past(self, past: Option<&'a WordList>) -> Self {
        Self { past, ..self }
    }

    /// The position after `clues`.
    ///
    /// # Errors
    /// As for [`Position::new`], or when only past answers fit.
    pub fn build(&self, clues: &[Clue]) -> Result<BuiltPosition, PositionError> {
        self.with_first_secrets_that_fit(|secrets, source| self.among(secrets, source, clues))
    }

    /// The same for several boards.
    ///
    /// # Errors
    /// As for [`BoardsPosition::new`] and [`BoardsPosition::after`].
    pub fn build_boards(
        &self,
        boards: usize,
        clues: &[BoardsClue],
    ) -> Result<BuiltPosition<BoardsPosition>, BoardsError> {
        self.with_first_secrets_that_fit(|secrets, source| {
            let BuiltPosition { position: one_board, secrets, source, missing_weights } =
                self.among(secrets, source, &[])?;
            let start = BoardsPosition::new(&one_board, boards)?;
            let position = clues.iter().try_fold(start, |position, clue| position.after(clue))?;
            Ok(BuiltPosition { position, secrets, source, missing_weights })
        })
    }

    fn with_first_secrets_that_fit<T, E>(
        &self,
        build: impl Fn(&WordList, SecretsSource) -> Result<T, E>,
    ) -> Result<T, E> {
        if self.lists.has_own_secrets() || self.is_weighted {
            return build(self.lists.secrets_of_others(), SecretsSource::Asked);
        }
        build(self.lists.secrets(), SecretsSource::Familiar)
            .or_else(|_| build(self.lists.accepted(), SecretsSource::Widened))
    }

    fn among(&self, secrets: &WordList, source: SecretsSource, clues: &[Clue]) -> Result<BuiltPosition, PositionError> {
        let mut position = Position::new(self.lists.accepted(), secrets, self.rules, clues)?;
        let mut missing_weights = None;
        if self.is_weighted {
            position = position.weighted_by_likelihood(secrets);
            missing_weights = describe_missing_weights(secrets, self.rules.length);
        }
        let position = match self.past {
            Some(past) if self.is_weighted => position.with_past_answers(past),
            // A game that is won has nothing left to solve, whatever its answer was.
            Some(past) if !clues.iter().any(Clue::is_win) => position.without_past_answers(past)?,
            _ => position,
        };
        Ok(BuiltPosition { position, secrets: secrets.clone(), source, missing_weights })
    }
}

fn describe_missing_weights(secrets: &WordList, length: usize) -> Option<String> {
    if secrets.is_built_in_accepted() {
        return None;
    }
    let words = secrets.of_length(length);
    let unweighted: Vec<&str> = words.iter().copied().filter(|word| secrets.weight(word).is_none()).collect();
    let example = unweighted.first()?;
    let count = unweighted.len();
    Some(if count == words.len() {
        "the secrets have no numbers beside them, so they all weigh the same".to_owned()
    } else {
        format!("a secret with no number counts as the rarest of the others ({count}, such as {example})")
    })
}
