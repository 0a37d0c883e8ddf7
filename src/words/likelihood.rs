//! How likely each word is to be someone's secret, and which words are fit to be advised.

use super::WordList;
use super::offensive::OFFENSIVE_WORDS;

/// One letter for each built-in word and one line for each length, as `data/likelihood.awk` describes.
const GRADES: &str = include_str!("../../data/likelihood.txt");

/// What each step of rarity does to a built-in word's weight.
const STEP: f64 = 0.7;

/// An offensive word is one step rarer than the rarest grade, `z`.
const OFFENSIVE_STEPS: u8 = 26;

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
    /// Whether it is fit to be advised.
    pub familiarity: Familiarity,
}

/// How fit a word is to be put before a player.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Familiarity {
    /// Well known. Nothing is known of the words of a user's own list, so there any inoffensive word counts.
    Everyday,
    /// Rare, or unpleasant in a mild way. It is advised only when it is likely to be the secret.
    Obscure,
    /// A slur or an obscenity. It is never named while another word fits.
    Offensive,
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
            return built_in_likelihoods(self, length);
        }
        let words = self.of_length(length);
        let numbers = || words.iter().filter_map(|word| self.weight(word)).filter(|&number| number > 0.0);
        let least = numbers().reduce(f64::min).unwrap_or(1.0);
        let most = numbers().fold(least, f64::max);
        let weight = |word| (self.weight(word).unwrap_or(least) / most).max(LEAST_WEIGHT);
        let likelihood = |(&word, familiarity)| Likelihood { word, weight: weight(word), familiarity };
        words.iter().zip(self.familiarities(&words)).map(likelihood).collect()
    }

    /// The familiarity of each of `words`, which are sorted, equally long, and in this list's language.
    ///
    /// What the built-in list knows applies as far as it safely can. Its obscure words are obscure wherever all its words
    /// are on offer. Its offensive words are offensive in any list that is plainly English: in Spanish, one is a colour.
    pub(crate) fn familiarities(&self, words: &[&str]) -> Vec<Familiarity> {
        let built_in_list = Self::accepted();
        let built_in = built_in_likelihoods(&built_in_list, words.first().map_or(0, |word| word.chars().count()));
        let mut familiarities = vec![Familiarity::Everyday; words.len()];
        let mut shared_words = 0;
        let mut built_in_ahead = built_in.iter().peekable();
        for (&word, familiarity) in words.iter().zip(&mut familiarities) {
            while built_in_ahead.next_if(|listed| listed.word < word).is_some() {}
            if let Some(listed) = built_in_ahead.next_if(|listed| listed.word == word) {
                *familiarity = listed.familiarity;
                shared_words += 1;
            }
        }

        let has_every_built_in_word = shared_words == built_in.len();
        let may_be_english = matches!(self.language().to_string().as_str(), "" | "en");
        let is_english = may_be_english && 3 * shared_words > 2 * words.len();
        if !has_every_built_in_word {
            for familiarity in &mut familiarities {
                if *familiarity == Familiarity::Obscure || !is_english {
                    *familiarity = Familiarity::Everyday;
                }
            }
        }
        familiarities
    }
}

fn built_in_likelihoods(accepted: &WordList, length: usize) -> Vec<Likelihood<'_>> {
    // Multiplying gives the same weights on every platform, which `powi` does not promise.
    let weight_by_steps: Vec<f64> =
        std::iter::successors(Some(1.0), |weight| Some(weight * STEP)).take(usize::from(OFFENSIVE_STEPS) + 1).collect();
    let grades = GRADES.lines().nth(length.saturating_sub(1)).unwrap_or_default();
    let graded = |(word, grade): (_, u8)| Likelihood {
        word,
        weight: weight_by_steps[usize::from(grade.to_ascii_lowercase() - b'a')],
        familiarity: if grade.is_ascii_uppercase() { Familiarity::Everyday } else { Familiarity::Obscure },
    };
    let mut likelihoods: Vec<Likelihood> = accepted.unsorted(length).zip(grades.bytes()).map(graded).collect();
    for &word in OFFENSIVE_WORDS.iter().filter(|word| word.len() == length) {
        if let Ok(place) = likelihoods.binary_search_by_key(&word, |listed| listed.word) {
            likelihoods[place].weight = weight_by_steps[usize::from(OFFENSIVE_STEPS)];
            likelihoods[place].familiarity = Familiarity::Offensive;
        }
    }
    likelihoods
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find<'a>(list: &'a WordList, word: &str) -> Likelihood<'a> {
        list.likelihoods(word.len()).into_iter().find(|listed| listed.word == word).unwrap()
    }

    #[test]
    fn every_built_in_word_has_one_grade() {
        let accepted = WordList::accepted();
        let longest = *accepted.lengths().last().unwrap();
        assert!(GRADES.lines().map(str::len).eq((1..=longest).map(|length| accepted.unsorted(length).count())));
        assert!(GRADES.lines().flat_map(str::bytes).all(|grade| grade.is_ascii_alphabetic()));
    }

    #[test]
    fn offensive_words_are_accepted_but_never_chosen_and_weigh_the_least() {
        let (accepted, familiar) = (WordList::accepted(), WordList::familiar());
        assert!(OFFENSIVE_WORDS.iter().copied().all(|word| accepted.contains(word) && !familiar.contains(word)));
        let offensive = find(&accepted, "whore");
        assert_eq!(offensive.familiarity, Familiarity::Offensive);
        let is_likelier = |listed: &Likelihood| listed.weight > offensive.weight;
        assert!(
            accepted.likelihoods(5).iter().all(|word| is_likelier(word) || word.familiarity == Familiarity::Offensive)
        );
        assert!(["idiot", "spook", "prick"].iter().all(|word| find(&accepted, word).weight > 0.3));
    }

    #[test]
    fn what_is_known_of_built_in_words_carries_over_only_where_it_holds() {
        let familiarity = |list: &WordList, word| find(list, word).familiarity;
        let english = WordList::from_iter(["negro", "kreng", "horse"]);
        assert_eq!(
            ["negro", "kreng"].map(|word| familiarity(&english, word)),
            [Familiarity::Offensive, Familiarity::Everyday]
        );
        assert_eq!(familiarity(&WordList::from_iter(["negro", "perro", "cielo"]), "negro"), Familiarity::Everyday);
        let extended = WordList::accepted().union(&WordList::from_iter(["zzzzz"]));
        assert_eq!(
            ["kreng", "zzzzz"].map(|word| familiarity(&extended, word)),
            [Familiarity::Obscure, Familiarity::Everyday]
        );
    }
}
