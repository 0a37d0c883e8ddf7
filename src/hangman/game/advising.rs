//! Advice during a game. It starts from the whole list and what the player was told, never from the host's candidates.

use super::fact::Fact;
use super::{Game, HostWords};
use crate::Effort;
use crate::hangman::advice::guesser::{self, UnsolvedWord};
use crate::hangman::rules::{BLANK, is_letter_spot};
use crate::hangman::search::{Opponent, Solution};
use crate::hangman::solver::Position;
use crate::words::{WeightedWord, is_letter};

/// The letters of a keyboard, one string for each row.
type KeyboardRows = &'static [&'static str];

impl Game {
    /// What the player can see: the words of the whole list that fit every reply and nudge so far. It tells nothing
    /// of the host's own words. `None` in a game [on another player's secret](Self::with_secret), which need not be
    /// in any list.
    ///
    /// ```
    /// use weasel_words::hangman::{Game, Host};
    /// use weasel_words::{Random, words::WordList};
    ///
    /// let words: WordList = ["east", "eats", "monk"].into_iter().collect();
    /// let mut game = Game::new(&words, 4, 5, Host::Greedy, Random::from_seed(0))?;
    /// game.play("e")?;
    /// assert!(game.position().unwrap().candidates().eq(["east", "eats"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn position(&self) -> Option<Position> {
        if self.host_words == HostWords::PlayerSecret {
            return None;
        }
        // A right guess at the whole word shows letters that were never guessed one by one.
        let shown = self.hint().chars().filter(|&shown| shown != BLANK);
        let guessed = self.guessed().iter().copied().chain(shown).collect();
        Some(Position::from_candidates(&self.fitting_words(), guessed))
    }

    /// The best next letter, from what the player can see. Another player's secret may be in no list, so there it is
    /// the letter with the best chance, and nothing is proven.
    pub fn advise(&self, effort: &Effort) -> Solution {
        match self.position() {
            None => Solution::unproven(self.likeliest_letter(effort)),
            Some(_) if self.is_won() => Solution::FINISHED,
            Some(position) => position.advise(self.opponent(), self.misses_left(), effort),
        }
    }

    /// The host that advice and hindsight must plan for.
    pub(super) fn opponent(&self) -> Opponent {
        match self.host_words {
            // Any reply is the greedy one for some share of the words, so the player must be ready for the worst.
            HostWords::HiddenShare => Opponent::Perfect,
            HostWords::WholeList | HostWords::PlayerSecret => self.host.opponent(),
        }
    }

    /// The listed words that fit all that the player knows.
    pub(crate) fn fitting_words(&self) -> Vec<&str> {
        let board = self.board();
        let mut words = self.words.of_length(board.len());
        words.retain(|word| self.fits_every_fact(word, &board, 0));
        words
    }

    /// Whether `word` can be the word of `board` that begins at spot `start`.
    fn fits_every_fact(&self, word: &str, board: &[char], start: usize) -> bool {
        self.facts.iter().all(|fact| fact.allows(word, board, start))
    }

    /// The best letter against another player's secret. `None` when there is nothing left to guess.
    fn likeliest_letter(&self, effort: &Effort) -> Option<char> {
        let board = self.board();
        let unsolved = self.unsolved_words(&board);
        if unsolved.is_empty() {
            return None;
        }
        let settled: Vec<char> = self.facts.iter().flat_map(Fact::settled_letters).copied().collect();
        if let Some(rows) = self.foreign_keyboard() {
            return most_central_key(rows, &settled);
        }
        let choice = guesser::best_letter(&self.words, &unsolved, &settled, self.misses_left(), &effort.monitor)?;
        Some(choice.letter)
    }

    /// Each word of a phrase that still has a blank, with the listed words that fit it.
    fn unsolved_words<'a>(&'a self, board: &'a [char]) -> Vec<UnsolvedWord<'a>> {
        let mut unsolved = Vec::new();
        let mut start = 0;
        for word_board in board.split(|&shown| !is_letter_spot(shown)) {
            if word_board.contains(&BLANK) {
                let listed = self.words.likelihoods(word_board.len()).into_iter();
                let fitting = listed
                    .filter(|listed| self.fits_every_fact(listed.word, board, start))
                    .map(|listed| WeightedWord { word: listed.word, weight: listed.weight })
                    .collect();
                unsolved.push(UnsolvedWord { board: word_board, fitting });
            }
            // The next word starts after this one and the space or punctuation mark that ends it.
            start += word_board.len() + 1;
        }
        unsolved
    }

    /// The keyboard of the secret's script, if the list does not have that script. The script is taken from the
    /// letters shown, or else from the letters guessed, or else from the list's language.
    fn foreign_keyboard(&self) -> Option<KeyboardRows> {
        let is_foreign = |letter: char| is_letter(letter) && !self.is_in_alphabet(letter);
        let evidence = if self.hint().contains(is_letter) { self.board() } else { self.guessed().to_vec() };
        let foreign_letters: Vec<char> = evidence.into_iter().filter(|&letter| is_foreign(letter)).collect();

        let language = self.words.language();
        let rows =
            if foreign_letters.is_empty() { language.keyboard()? } else { language.keyboard_for(foreign_letters) };
        // One foreign letter, such as `ñ`, does not make a foreign script. A whole row of them does.
        let is_foreign_script = rows[0].chars().all(is_foreign);
        is_foreign_script.then_some(rows)
    }
}

/// The key nearest the middle of its row that is not `settled`. With no words to go by, this is the best lead, since
/// keyboards tend to put the common letters in the middle.
fn most_central_key(rows: KeyboardRows, settled: &[char]) -> Option<char> {
    let mut keys_by_distance = Vec::new();
    for row in rows {
        let width = row.chars().count();
        for (column, key) in row.chars().enumerate() {
            if !settled.contains(&key) {
                // Doubling the column, in place of halving the width, keeps the distance a whole number.
                let distance = (2 * column).abs_diff(width);
                keys_by_distance.push((distance, key));
            }
        }
    }
    keys_by_distance.into_iter().min().map(|(_, key)| key)
}
