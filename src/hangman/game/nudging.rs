//! Choosing a nudge.
//!
//! Every host makes one the same way: it says something true of one of its words, and gives up those of which it is
//! false. So a nudge never shows whether the host cheats.

use std::cmp::Reverse;

use super::Game;
use super::fact::Fact;
use super::nudge::Nudge;
use crate::hangman::rules::{BLANK, is_letter_spot};
use crate::words::{is_letter, normalize};

/// How many letters a nudge names.
const LETTERS_NAMED: usize = 3;
/// The false letters of a nudge are drawn from this many of the likeliest.
const LETTERS_TO_DRAW_FROM: usize = 6;
/// This many absent letters are never ruled out, or the letters that remained would spell the word.
const ABSENT_LETTERS_KEPT: usize = 6;

impl Game {
    /// A new clue, which the host is then held to. It narrows one blank to three letters, or rules out three letters,
    /// by turns. `None` when the game is over or there is no more to tell.
    ///
    /// ```
    /// use weasel_words::hangman::{Game, Nudge};
    /// use weasel_words::words::WordList;
    ///
    /// let mut game = Game::with_secret("otter", 6, &WordList::accepted())?;
    /// let nudge = game.give_nudge().unwrap();
    /// assert!(nudge.to_string().starts_with("The first letter is "));
    /// assert!(matches!(nudge, Nudge::OneOf { spot: 0, letters, .. } if letters.contains(&'o')));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn give_nudge(&mut self) -> Option<Nudge> {
        if self.is_over() {
            return None;
        }
        let word = self.word_to_describe()?;
        let last_narrowed_a_blank = matches!(self.nudges().last(), Some(Nudge::OneOf { .. }));
        let nudge = if last_narrowed_a_blank {
            self.rule_out_letters(&word).or_else(|| self.narrow_a_blank(&word))?
        } else {
            self.narrow_a_blank(&word).or_else(|| self.rule_out_letters(&word))?
        };
        self.candidates.retain(|candidate| nudge.allows(candidate, 0));
        self.facts.push(Fact::Nudge(nudge.clone()));
        Some(nudge)
    }

    /// The nudges given so far, in order.
    fn nudges(&self) -> impl Iterator<Item = &Nudge> {
        self.facts.iter().filter_map(|fact| match fact {
            Fact::Nudge(nudge) => Some(nudge),
            _ => None,
        })
    }

    /// The word that the next nudge must be true of.
    fn word_to_describe(&mut self) -> Option<String> {
        if let [only] = self.candidates.as_slice() {
            return Some(only.clone());
        }
        match &self.secret {
            Some(secret) => Some(secret.clone()),
            None => self.random.choose(&self.candidates).cloned(),
        }
    }

    /// Takes the first blank that no nudge has narrowed, and names the letter that `word` has there among decoys.
    fn narrow_a_blank(&mut self, word: &str) -> Option<Nudge> {
        let board = self.board();
        let is_narrowed = |spot| self.nudges().any(|nudge| nudge.narrows(spot));
        let spot = (0..board.len()).find(|&spot| board[spot] == BLANK && !is_narrowed(spot))?;
        let true_letter = word.chars().nth(spot)?;

        let mut letters = self.draw_decoys(spot, true_letter);
        if letters.is_empty() {
            return None;
        }
        letters.push(true_letter);
        letters.sort_unstable();

        let letters_before = board[..spot].iter().filter(|&&shown| is_letter_spot(shown)).count();
        Some(Nudge::OneOf { spot, letters, letter_number: letters_before + 1, ends_hint: spot + 1 == board.len() })
    }

    /// Draws letters that the player could believe to be in `spot`, other than the `true_letter`.
    fn draw_decoys(&mut self, spot: usize, true_letter: char) -> Vec<char> {
        let mut decoys = self.likeliest_letters(|word, letter| word.chars().nth(spot) == Some(letter));
        if !decoys.contains(&true_letter) {
            // Another player's secret can have a letter that the list lacks. It would stand out among the list's.
            decoys = nearby_letters(true_letter).filter(|&letter| !self.is_settled(letter)).collect();
        }
        decoys.retain(|&letter| letter != true_letter);
        decoys.truncate(LETTERS_TO_DRAW_FROM);
        self.random.keep(&mut decoys, LETTERS_NAMED - 1);
        decoys
    }

    /// Names letters that the player would be likely to try, and that `word` lacks.
    fn rule_out_letters(&mut self, word: &str) -> Option<Nudge> {
        // Ruling out a letter that an earlier nudge offered could leave that nudge with only its true letter.
        let was_offered = |letter| self.nudges().any(|nudge| nudge.offers(letter));
        let mut letters = self.likeliest_letters(|word, letter| word.contains(letter));
        letters.retain(|&letter| !word.contains(letter) && !was_offered(letter));
        if letters.len() < LETTERS_NAMED + ABSENT_LETTERS_KEPT {
            return None;
        }
        letters.truncate(LETTERS_TO_DRAW_FROM);
        self.random.keep(&mut letters, LETTERS_NAMED);
        letters.sort_unstable();
        Some(Nudge::NoneOf { letters })
    }

    /// The letters that are not settled, ranked by how many of the fitting words pass the test `has_letter`.
    /// A tie goes to the letter that is commoner in the list, which is all there is to go by when no word fits.
    fn likeliest_letters(&self, has_letter: impl Fn(&str, char) -> bool) -> Vec<char> {
        let fitting = even_sample(self.fitting_words());
        let typical = even_sample(self.typical_words());
        let mut letters: Vec<char> = self.alphabet().filter(|&letter| !self.is_settled(letter)).collect();
        letters.sort_by_cached_key(|&letter| {
            let in_fitting = fitting.iter().filter(|word| has_letter(word, letter)).count();
            let in_typical = typical.iter().filter(|word| word.contains(letter)).count();
            Reverse((in_fitting, in_typical))
        });
        letters
    }

    /// The listed words that are nearest to the secret in length.
    fn typical_words(&self) -> Vec<&str> {
        /// A phrase or a very long word is compared with words of this length.
        const LONGEST_TYPICAL: usize = 8;
        let wanted = self.hint().chars().count().min(LONGEST_TYPICAL);
        let nearest = self.words.lengths().into_iter().min_by_key(|length| length.abs_diff(wanted));
        self.words.of_length(nearest.unwrap_or(0))
    }

    /// Whether `letter` was guessed or ruled out.
    fn is_settled(&self, letter: char) -> bool {
        self.facts.iter().any(|fact| fact.settled_letters().contains(&letter))
    }
}

/// Evenly spaced `words`: few enough to count quickly, and enough to rank the letters.
fn even_sample(words: Vec<&str>) -> Vec<&str> {
    const MAX_SAMPLE: usize = 500;
    let step = words.len() / MAX_SAMPLE + 1;
    words.into_iter().step_by(step).collect()
}

/// The small letters near `letter` in Unicode, which are likely to be of the same script.
fn nearby_letters(letter: char) -> impl Iterator<Item = char> {
    const MAX_DISTANCE: u32 = 12;
    let code = u32::from(letter);
    let nearby_codes = code.saturating_sub(MAX_DISTANCE)..=code + MAX_DISTANCE;
    let is_normalized = |symbol: char| normalize(&symbol.to_string()) == symbol.to_string();
    nearby_codes.filter_map(char::from_u32).filter(move |&symbol| is_letter(symbol) && is_normalized(symbol))
}
