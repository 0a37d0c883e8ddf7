//! Reviewing a game of which only the guesses and the secret are known.

use super::GameReview;
use crate::Monitor;
use crate::wordle::{Assistant, Clue, PositionError, Refusal, Rules, Scoring};
use crate::words::{GameLists, Language, WordList, is_word, printable};

/// The guesses and the secret of a game that was played anywhere. They need not be in any list.
///
/// ```
/// use weasel_words::Monitor;
/// use weasel_words::wordle::{PlayedGame, Rules};
/// use weasel_words::words::{GameLists, Language};
///
/// let words = ["fight", "light", "might", "night"].into_iter().collect();
/// let lists = GameLists::new(Some(words), None, Language::default());
/// let game = PlayedGame::new(["Fight", "night"], None, Language::default())?;
/// let review = game.review(&lists, Rules::default(), None, &Monitor::default())?;
/// assert_eq!(review.guesses()[0].words_after(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct PlayedGame {
    guesses: Vec<String>,
    secret: String,
}

/// Why some guesses cannot have been played against a secret.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", printable(.0))]
pub struct PlayedGameError(String);

impl PlayedGame {
    /// Folds the words as `language` does. Without a `secret`, the last guess is the secret.
    ///
    /// # Errors
    /// When there is no guess, a word is not letters only or has another length, or a guess follows the win.
    pub fn new(
        guesses: impl IntoIterator<Item: AsRef<str>>,
        secret: Option<&str>,
        language: Language,
    ) -> Result<Self, PlayedGameError> {
        let fold = |word: &str| language.fold(word).into_owned();
        let guesses: Vec<String> = guesses.into_iter().map(|guess| fold(guess.as_ref())).collect();
        let Some(last_guess) = guesses.last() else {
            return Err(PlayedGameError("there are no guesses to review".to_owned()));
        };
        let secret = secret.map_or_else(|| last_guess.clone(), fold);
        let game = Self { guesses, secret };
        game.check().map_err(PlayedGameError)?;
        Ok(game)
    }

    fn check(&self) -> Result<(), String> {
        let Self { guesses, secret } = self;
        let length = self.length();
        for word in guesses.iter().chain([secret]) {
            if !is_word(word) {
                return Err(format!("\"{word}\" is not a word of letters only; give the guesses without their marks"));
            }
            let letters = word.chars().count();
            if letters != length {
                return Err(format!("{word} has {letters} letters, but the secret {secret} has {length}"));
            }
        }
        for (number, guess) in (1..).zip(guesses) {
            if guess == secret && number < guesses.len() {
                return Err(format!("guess {number} is the secret, {secret}, so the game ended there"));
            }
        }
        Ok(())
    }

    /// The number of letters in each word.
    pub fn length(&self) -> usize {
        self.secret.chars().count()
    }

    fn clues(&self, scoring: Scoring) -> Vec<Clue> {
        self.guesses.iter().map(|guess| Clue::new(guess, &self.secret, scoring)).collect()
    }

    /// The first guess that our `rules` would have refused in hard mode, and why. Such a game can still be reviewed,
    /// since another game's hard mode may differ.
    pub fn first_refusal(&self, rules: Rules) -> Option<(&str, Refusal)> {
        let clues = self.clues(rules.scoring);
        self.guesses.iter().enumerate().find_map(|(turn, guess)| {
            // The newest clue is checked first, as in a game, so that both give the same reason.
            let breach = rules.breach(guess, clues[..turn].iter().rev())?;
            Some((guess.as_str(), Refusal::BreaksHardMode(breach)))
        })
    }

    /// Reviews the game as an [`Assistant`] with these lists and `past` answers would. The length is the game's own,
    /// whatever the `rules` say.
    ///
    /// # Errors
    /// When no secret has that length, or the lists are too large for the solver.
    pub fn review(
        &self,
        lists: &GameLists,
        rules: Rules,
        past: Option<&WordList>,
        monitor: &Monitor,
    ) -> Result<GameReview, PositionError> {
        // A game that took more than the attempts had another limit. That is not known, so no guess is blamed for a risk.
        let attempts = rules.attempts.filter(|&attempts| self.guesses.len() <= attempts);
        let rules = rules.with_length(self.length()).with_attempts(attempts);
        let mut assistant = Assistant::new(lists.accepted(), Some(lists.secrets_of_others()), rules)?;
        if let Some(past) = past {
            assistant = assistant.with_past_answers(past);
        }
        assistant.admit(&self.secret);
        for clue in self.clues(rules.scoring) {
            assistant.add(clue).expect("the secret was admitted, and fits its own clues");
        }
        Ok(assistant.review_game(Some(&self.secret), monitor))
    }
}
