//! How likely each word is to be someone's secret, and which words are fit to be advised.

use super::WordList;

/// One letter for each built-in word and one line for each length, as `data/likelihood.awk` describes.
const GRADES: &str = include_str!("../../data/likelihood.txt");

/// What each step of rarity does to a built-in word's weight.
const STEP: f64 = 0.7;

/// Too little to sway any choice, but a word that has it is still possible.
const LEAST_WEIGHT: f64 = 1e-15;

/// How likely one word is to be someone's secret. See [`WordList::likelihoods`].
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Likelihood<'a> {
    /// The word, folded.
    pub word: &'a str,
    /// Positive, and at most 1. A word that weighs twice as much as another is twice as likely.
    pub weight: f64,
    /// Familiar and inoffensive. Of a user's list nothing is known, so there every word counts.
    pub is_everyday: bool,
}

impl WordList {
    /// The words of `length` letters, sorted, by the built-in likelihoods or else by the list's own numbers. A word
    /// with no number counts as the rarest of the others, and one with a zero is next to impossible.
    ///
    /// ```
    /// let accepted = weasel_words::words::WordList::accepted();
    /// let likelihoods = accepted.likelihoods(5);
    /// let weight_of = |word| likelihoods.iter().find(|listed| listed.word == word).unwrap().weight;
    /// assert!(weight_of("horse") > 100.0 * weight_of("aahed"));
    /// ```
    pub fn likelihoods(&self, length: usize) -> Vec<Likelihood<'_>> {
        if self.is_built_in_accepted() {
            let grades = GRADES.lines().nth(length.saturating_sub(1)).unwrap_or_default();
            let graded = |(word, grade): (_, u8)| Likelihood {
                word,
                weight: (b'a'..grade.to_ascii_lowercase()).fold(1.0, |weight, _| weight * STEP),
                is_everyday: grade.is_ascii_uppercase(),
            };
            return self.unsorted(length).zip(grades.bytes()).map(graded).collect();
        }
        let words = self.of_length(length);
        let numbers = || words.iter().filter_map(|word| self.weight(word)).filter(|&number| number > 0.0);
        let least = numbers().reduce(f64::min).unwrap_or(1.0);
        let most = numbers().fold(least, f64::max);
        let weight = |word| (self.weight(word).unwrap_or(least) / most).max(LEAST_WEIGHT);
        words.iter().map(|&word| Likelihood { word, weight: weight(word), is_everyday: true }).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_word_has_one_grade() {
        let accepted = WordList::accepted();
        let longest = *accepted.lengths().last().unwrap();
        assert!(GRADES.lines().map(str::len).eq((1..=longest).map(|length| accepted.unsorted(length).count())));
        assert!(GRADES.lines().flat_map(str::bytes).all(|grade| grade.is_ascii_alphabetic()));
    }
}
