//! Scoring a guess against a secret.

/// What a reply says of one letter. Ordered by how much it gives away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// Not in the secret; or, under standard scoring, no copy of it is left over.
    Absent,
    /// In the secret, but somewhere else.
    Misplaced,
    /// In the right spot.
    Right,
}

/// How repeated letters are marked.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scoring {
    /// The brief's rule: every misplaced letter that occurs in the secret is marked.
    Simple,
    /// The newspaper's rule: right spots first, then each spare copy marks one letter, left to right.
    Standard,
}

impl Scoring {
    /// One mark for each letter of `guess`.
    ///
    /// ```
    /// use weasel_words::wordle::{Mark::*, Scoring};
    ///
    /// assert_eq!(Scoring::Simple.marks("hello", "world"), [Absent, Absent, Misplaced, Right, Misplaced]);
    /// assert_eq!(Scoring::Standard.marks("hello", "world"), [Absent, Absent, Absent, Right, Misplaced]);
    /// ```
    pub fn marks(self, guess: &str, secret: &str) -> Vec<Mark> {
        let mut marks = vec![Mark::Absent; guess.chars().count()];
        let mut spare: Vec<char> = secret.chars().collect();
        // Right spots claim their letters first, wherever they are.
        for ((mark, letter), secret_letter) in marks.iter_mut().zip(guess.chars()).zip(secret.chars()) {
            if letter == secret_letter {
                *mark = Mark::Right;
                self.claim(letter, &mut spare);
            }
        }
        for (mark, letter) in marks.iter_mut().zip(guess.chars()) {
            if *mark != Mark::Right && self.claim(letter, &mut spare) {
                *mark = Mark::Misplaced;
            }
        }
        marks
    }

    /// Whether `spare` has a copy of `letter`. Standard scoring uses that copy up.
    fn claim(self, letter: char, spare: &mut Vec<char>) -> bool {
        let Some(copy) = spare.iter().position(|&other| other == letter) else { return false };
        if self == Self::Standard {
            spare.swap_remove(copy);
        }
        true
    }
}
