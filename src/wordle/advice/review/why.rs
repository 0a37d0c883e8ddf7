//! The one sentence that says why a guess was as good as the best, or worse.
//!
//! Each function below checks one reason, and gives its sentence only if the reason is true of this guess. The first
//! that applies is used, so they run from the most telling to the most general. With words of five letters, every
//! sentence fits on a line of 80 columns.

use std::collections::{BTreeMap, BTreeSet};

use super::Split;
use super::verdict::Verdict;
use crate::prose::{count, fine_percent, listed, percent};
use crate::wordle::advice::coach::UNCERTAINTY;
use crate::wordle::rules::group_by_marks;
use crate::wordle::{Breach, Mark, Position};

/// From this chance on, being able to win is a large part of what makes a guess good.
const REAL_CHANCE: f64 = 0.08;

/// A word is far less likely than another if that one is this many times as likely.
const FAR_LIKELIER: f64 = 3.0;

/// A family of look-alikes is the reason only if it has this share of the chance.
const FAMILY_SHARE: f64 = 0.2;

/// One guess, as the sentences see it.
pub struct GuessFacts<'a> {
    pub word: &'a str,
    pub split: &'a Split,
}

/// A guess and the best one, in the position where it was played.
pub struct Choice<'a> {
    pub position: &'a Position,
    /// The same position with only its likely words.
    pub likely: &'a Position,
    pub played: GuessFacts<'a>,
    pub best: GuessFacts<'a>,
    pub verdict: &'a Verdict,
}

impl Choice<'_> {
    pub fn why(&self) -> String {
        // Without a cost the guess is not known to be worse, and with a tiny one it may not be. Neither is blamed.
        let Some(cost) = self.verdict.cost else {
            return format!("There was not time to compare it with {}.", self.best_word());
        };
        if cost < UNCERTAINTY {
            return self.what_it_did();
        }
        let reasons = [
            Self::missed_the_only_word,
            Self::wasted_the_last_attempt,
            Self::told_nothing,
            Self::risked_a_loss,
            Self::could_not_be_the_answer,
            Self::was_an_unlikely_word,
            Self::left_a_family,
            Self::reused_absent_letters,
            Self::retried_a_misplaced_letter,
            Self::repeated_a_letter,
            Self::made_fewer_groups,
            Self::left_a_larger_group,
        ];
        reasons.iter().find_map(|reason| reason(self)).unwrap_or_else(|| self.took_longer(cost))
    }

    fn what_it_did(&self) -> String {
        let chance = self.position.chance_of(self.played.word);
        let group_sizes = self.played.split.likely_group_sizes();
        let likely_words = self.likely.candidates().len();
        let words = self.likely_words();
        if likely_words == 1 && self.likely.is_candidate(self.played.word) {
            return format!("It was the only {} left.", self.kind_of_word());
        }
        if self.is_last_attempt() {
            return format!("On the last attempt, its chance of {} was about the best.", percent(chance));
        }
        let splits = match group_sizes.len() {
            1 => format!("keeps {words} in one group"),
            2 if likely_words == 2 => format!("tells the two {}s apart", self.kind_of_word()),
            groups if groups == likely_words => format!("tells all {words} apart"),
            groups => format!("splits {words} into {groups} groups"),
        };
        if chance >= REAL_CHANCE {
            format!("It had {} to win, and {splits}.", a_chance(chance))
        } else if group_sizes.len() == 1 || group_sizes.len() == likely_words {
            format!("It {splits}.")
        } else {
            format!("It {splits}, and leaves {} at most.", group_sizes[0])
        }
    }

    fn told_nothing(&self) -> Option<String> {
        if self.played.split.groups() > 1 || self.position.candidates().len() == 1 {
            return None;
        }
        let was_played_before = self.position.clues().iter().any(|clue| clue.guess() == self.played.word);
        Some(if was_played_before {
            "It had been played before, so it could tell nothing new.".to_owned()
        } else {
            "Every word left gives it the same reply, so it could tell nothing.".to_owned()
        })
    }

    fn missed_the_only_word(&self) -> Option<String> {
        let is_only_likely_word = self.likely.candidates().eq([self.best.word]);
        if !is_only_likely_word || self.position.is_candidate(self.played.word) {
            return None;
        }
        let kind = self.kind_of_word();
        Some(match self.ignored_clue() {
            Some(clue) => format!("It ignored a clue ({clue}): {} was the only {kind} left.", self.best_word()),
            None => format!("It could not be the answer, and {} was the only {kind} left.", self.best_word()),
        })
    }

    fn wasted_the_last_attempt(&self) -> Option<String> {
        if !self.is_last_attempt() {
            return None;
        }
        Some(if self.position.is_candidate(self.played.word) {
            self.compare_chances()
        } else {
            match self.ignored_clue() {
                Some(clue) => format!("It could not be the answer ({clue}), and it was the last attempt."),
                None => "It could not be the answer, and it was the last attempt.".to_owned(),
            }
        })
    }

    /// The risk is the reason if its penalty is most of the cost.
    fn risked_a_loss(&self) -> Option<String> {
        let [played, best] = self.verdict.appraisals()?;
        let (risk, best_risk) = (played.chance_of_losing, best.chance_of_losing);
        let cost_of_the_risk = played.cost_of_losses() - best.cost_of_losses();
        if cost_of_the_risk < self.verdict.cost? / 2.0 || fine_percent(risk) == fine_percent(best_risk) {
            return None;
        }
        let best_loses = match best_risk == 0.0 && self.verdict.has_every_word {
            true => "never does".to_owned(),
            false => format!("loses {}", fine_percent(best_risk)),
        };
        Some(format!(
            "With everyday words after it, it loses {} of games; {} {best_loses}.",
            fine_percent(risk),
            self.best_word()
        ))
    }

    fn could_not_be_the_answer(&self) -> Option<String> {
        let best_chance = self.position.chance_of(self.best.word);
        if self.position.is_candidate(self.played.word) || best_chance < REAL_CHANCE {
            return None;
        }
        let cause = self.ignored_clue().map(|clue| format!(" ({clue})")).unwrap_or_default();
        Some(format!("It could not be the answer{cause}; {} had {}.", self.best_word(), a_chance(best_chance)))
    }

    fn was_an_unlikely_word(&self) -> Option<String> {
        let [chance, best_chance] = [self.played.word, self.best.word].map(|word| self.position.chance_of(word));
        let splits_alike = self.played.split.likely_group_sizes() == self.best.split.likely_group_sizes();
        let is_the_reason = best_chance >= FAR_LIKELIER * chance || (splits_alike && best_chance > chance);
        (chance > 0.0 && best_chance >= REAL_CHANCE && is_the_reason).then(|| self.compare_chances())
    }

    fn compare_chances(&self) -> String {
        let [chance, best_chance] =
            [self.played.word, self.best.word].map(|word| percent(self.position.chance_of(word)));
        if chance == best_chance {
            return format!("It could be the answer, but {} was likelier.", self.best_word());
        }
        format!(
            "It could be the answer, but at {chance} it was less likely than {} at {best_chance}.",
            self.best_word()
        )
    }

    /// Words that differ in one spot, such as rhymes, are the classic way to run out of attempts.
    fn left_a_family(&self) -> Option<String> {
        let scoring = self.position.rules().scoring;
        let groups = group_by_marks(self.played.word, self.likely.candidates(), scoring);
        let family = groups.values().map(|group| largest_family(group)).max_by_key(Vec::len)?;
        let share: f64 = family.iter().map(|word| self.likely.chance_of(word)).sum();
        if family.len() < 3 || share < FAMILY_SHARE || !family.iter().all(|word| self.position.may_name(word)) {
            return None;
        }
        let best_tells_them_apart =
            group_by_marks(self.best.word, family.iter().copied(), scoring).len() == family.len();
        if !best_tells_them_apart {
            return None;
        }
        let names: Vec<&str> = family.iter().map(|word| self.position.spelling(word)).collect();
        let listed = match names.len() {
            3 => format!("{}, {} and {}", names[0], names[1], names[2]),
            count => format!("{}, {} and {} more like them", names[0], names[1], count - 2),
        };
        Some(format!("It cannot tell {listed} apart; {} can.", self.best_word()))
    }

    fn reused_absent_letters(&self) -> Option<String> {
        let reused = self.absent_letters_in(self.played.word);
        if !self.has_fewer_groups() || reused.len() <= self.absent_letters_in(self.best.word).len() {
            return None;
        }
        Some(match reused[..] {
            [only] => format!("It ignored a clue: {only} was already ruled out."),
            _ => format!("It ignored the clues: {} were already ruled out.", listed(&reused, "and")),
        })
    }

    /// A letter that is tried again where it is known not to be can tell nothing about its place.
    fn retried_a_misplaced_letter(&self) -> Option<String> {
        let (letter, spot) = self.letter_retried_in_a_wrong_spot(self.played.word)?;
        (self.has_fewer_groups() && self.letter_retried_in_a_wrong_spot(self.best.word).is_none())
            .then(|| format!("It ignored a clue: {letter} was already known not to be letter {}.", spot + 1))
    }

    fn repeated_a_letter(&self) -> Option<String> {
        let different_letters = |word: &str| word.chars().collect::<BTreeSet<char>>().len();
        let [tested, best_tested] = [self.played.word, self.best.word].map(different_letters);
        let wastes_no_letter = self.absent_letters_in(self.best.word).is_empty();
        (self.has_fewer_groups() && tested < best_tested && wastes_no_letter).then(|| {
            format!(
                "With a repeat, it tests only {tested} different letters; {} tests {best_tested}.",
                self.best_word()
            )
        })
    }

    fn made_fewer_groups(&self) -> Option<String> {
        let [groups, best_groups] = [self.played.split, self.best.split].map(|split| split.likely_group_sizes().len());
        let groups = count(groups, "group", "groups");
        self.has_fewer_groups().then(|| {
            format!("It splits {} into {groups}; {} makes {best_groups}.", self.likely_words(), self.best_word())
        })
    }

    fn left_a_larger_group(&self) -> Option<String> {
        let [largest, best_largest] = [self.played.split, self.best.split].map(|split| split.likely_group_sizes()[0]);
        let has_more_groups = self.played.split.likely_group_sizes().len() > self.best.split.likely_group_sizes().len();
        (largest > best_largest && !has_more_groups).then(|| {
            format!(
                "It can leave {largest} {}s; {} leaves {best_largest} at most.",
                self.kind_of_word(),
                self.best_word()
            )
        })
    }

    /// Counting groups does not always show which guess is better, so this says so where they point the wrong way.
    fn took_longer(&self, cost: f64) -> String {
        let [groups, best_groups] = [self.played.split, self.best.split].map(|split| split.likely_group_sizes().len());
        let saving = format!("{} saves {cost:.2} guesses on average", self.best_word());
        if groups > best_groups {
            format!("It makes more groups, yet {saving}.")
        } else {
            format!("With best play after each, {saving}.")
        }
    }

    /// The plainest clue that rules the played guess out, as a clause such as `there is no a`.
    fn ignored_clue(&self) -> Option<String> {
        if let Some(letter) = self.absent_letters_in(self.played.word).first() {
            return Some(format!("there is no {letter}"));
        }
        let scoring = self.position.rules().scoring;
        match self.position.clues().iter().find_map(|clue| clue.breach(self.played.word, scoring)) {
            Some(Breach::Moved { letter, spot }) => Some(format!("letter {} is {letter}", spot + 1)),
            Some(Breach::Unused { letter, copies: 1 }) => Some(format!("it lacks {letter}")),
            Some(Breach::Unused { letter, .. }) => Some(format!("it needs more {letter}")),
            None => {
                let (letter, spot) = self.letter_retried_in_a_wrong_spot(self.played.word)?;
                Some(format!("letter {} is not {letter}", spot + 1))
            }
        }
    }

    /// The letters of `word` that the clues have shown not to be in the secret at all, in order and without repeats.
    fn absent_letters_in(&self, word: &str) -> Vec<char> {
        let tiles = || self.position.clues().iter().flat_map(|clue| clue.tiles());
        let mut absent = Vec::new();
        for letter in word.chars() {
            let mut marks = tiles().filter(|&(tried, _)| tried == letter).map(|(_, mark)| mark).peekable();
            let was_tried = marks.peek().is_some();
            if was_tried && marks.all(|mark| mark == Mark::Absent) && !absent.contains(&letter) {
                absent.push(letter);
            }
        }
        absent
    }

    fn letter_retried_in_a_wrong_spot(&self, word: &str) -> Option<(char, usize)> {
        for clue in self.position.clues() {
            for (spot, ((tried, mark), letter)) in clue.tiles().zip(word.chars()).enumerate() {
                if tried == letter && mark == Mark::Misplaced {
                    return Some((letter, spot));
                }
            }
        }
        None
    }

    /// The bars count the likely words, and the JSON counts all. A sentence must not go against either.
    fn has_fewer_groups(&self) -> bool {
        let (played, best) = (self.played.split, self.best.split);
        played.likely_group_sizes().len() < best.likely_group_sizes().len() && played.groups() <= best.groups()
    }

    fn is_last_attempt(&self) -> bool {
        self.position.attempts_left() == Ok(Some(1))
    }

    fn best_word(&self) -> &str {
        self.position.spelling(self.best.word)
    }

    fn kind_of_word(&self) -> &str {
        if self.likely.candidates().len() < self.position.candidates().len() { "likely word" } else { "word" }
    }

    /// As in `35 likely words`, or `35 words` where all are likely.
    fn likely_words(&self) -> String {
        let kind = self.kind_of_word();
        count(self.likely.candidates().len(), kind, &format!("{kind}s"))
    }
}

/// The most of `words` that differ from each other in the same one spot.
fn largest_family<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let mut families: BTreeMap<(&str, &str), Vec<&str>> = BTreeMap::new();
    for word in words {
        for (offset, letter) in word.char_indices() {
            let around_the_spot = (&word[..offset], &word[offset + letter.len_utf8()..]);
            families.entry(around_the_spot).or_default().push(word);
        }
    }
    families.into_values().max_by_key(Vec::len).unwrap_or_default()
}

/// As in `a 50% chance` or `an 11% chance`.
fn a_chance(chance: f64) -> String {
    let starts_with_a_vowel_sound = matches!((chance * 100.0).round() as u8, 8 | 11 | 18 | 80..=89);
    format!("{} {} chance", if starts_with_a_vowel_sound { "an" } else { "a" }, percent(chance))
}
