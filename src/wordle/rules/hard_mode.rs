//! What a clue demands of later guesses in hard mode.

use super::{Clue, Mark, Rules, Scoring};

/// A hard-mode rule that a guess breaks. It displays as the reason, such as `letter 5 must be e`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Breach {
    /// A letter that was in the right spot is no longer there.
    #[error("letter {} must be {letter}", spot + 1)]
    Moved {
        /// The letter.
        letter: char,
        /// Its spot, from 0.
        spot: usize,
    },
    /// A revealed letter is missing, or is used too few times.
    #[error("the guess must contain {letter}{}", if *copies > 1 { format!(" {copies} times") } else { String::new() })]
    Unused {
        /// The letter.
        letter: char,
        /// How many copies were revealed.
        copies: usize,
    },
}

impl Clue {
    /// The first hard-mode demand of this clue that the guess `next` fails, if any.
    ///
    /// ```
    /// use weasel_words::wordle::{Breach, Clue, Scoring};
    ///
    /// let clue: Clue = "crane=-y--g".parse()?;
    /// assert_eq!(clue.breach("horse", Scoring::Standard), None);
    /// assert_eq!(clue.breach("house", Scoring::Standard), Some(Breach::Unused { letter: 'r', copies: 1 }));
    /// # Ok::<(), weasel_words::wordle::ClueError>(())
    /// ```
    pub fn breach(&self, next: &str, scoring: Scoring) -> Option<Breach> {
        for (spot, ((letter, mark), played)) in self.tiles().zip(next.chars()).enumerate() {
            if mark == Mark::Right && played != letter {
                return Some(Breach::Moved { letter, spot });
            }
        }
        let revealed = || self.tiles().filter(|&(_, mark)| mark != Mark::Absent).map(|(letter, _)| letter);
        for letter in revealed() {
            let copies = match scoring {
                // Simple scoring marks every copy that is guessed, so it reveals no counts.
                Scoring::Simple => 1,
                Scoring::Standard => revealed().filter(|&other| other == letter).count(),
            };
            if next.matches(letter).count() < copies {
                return Some(Breach::Unused { letter, copies });
            }
        }
        None
    }
}

impl Rules {
    /// The first demand of `clues` that `guess` fails. Outside hard mode there are no demands.
    pub(in crate::wordle) fn breach<'a>(
        &self,
        guess: &str,
        clues: impl IntoIterator<Item = &'a Clue>,
    ) -> Option<Breach> {
        if !self.hard {
            return None;
        }
        clues.into_iter().find_map(|clue| clue.breach(guess, self.scoring))
    }
}
