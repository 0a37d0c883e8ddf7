//! The shortest win against the greedy host. Its replies are known in advance, so a strategy is one line of guesses.

mod group_sizes;

use std::collections::HashMap;

use group_sizes::GroupSizer;

use super::positions::WordId;
use super::positions::features::FeatureTable;
use crate::search::{Meter, OutOfBudget};
use crate::wordle::rules::{GreedyRank, group_by_marks};
use crate::wordle::{Clue, Rules};

/// About a second of work, at one unit for each letter of a secret that meets a guess.
pub const UNITS_PER_SECOND: u64 = 700_000_000;

/// What trying a guess costs besides, counted in secrets.
const OVERHEAD: usize = 24;

/// The last guess but one must tell all the secrets apart, and most guesses fail on this few of them already.
const SAMPLE_SIZE: usize = 12;

/// How many guesses each pass tries in a position. Narrow passes find a win soonest, and only the last one is a proof.
const BEAM_WIDTHS: [usize; 4] = [4, 16, 64, FULL_WIDTH];
const FULL_WIDTH: usize = usize::MAX;

/// The most words, over all refuted positions, that are remembered. This bounds the memory.
const MAX_REMEMBERED_WORDS: usize = 8_000_000;

/// The shortest line that was found.
pub struct ShortestLine {
    pub guesses: Vec<WordId>,
    pub proven: bool,
}

/// `words` are the legal guesses, sorted, and `secrets` are some of them, in ascending order.
pub fn shortest_line(words: &[&str], secrets: Vec<WordId>, rules: Rules, meter: &Meter) -> ShortestLine {
    let mut search = LineSearch {
        words,
        features: FeatureTable::new(words, rules.length, rules.scoring),
        rules,
        meter,
        beam_width: FULL_WIDTH,
        refuted: HashMap::new(),
        remembered_words: 0,
    };
    search.shortest_from(&GreedyPosition { secrets, legal: (0..words.len() as WordId).collect() })
}

/// The secrets that the host has kept, and the guesses that may be tried on them.
struct GreedyPosition {
    secrets: Vec<WordId>,
    legal: Vec<WordId>,
}

/// A guess that rules out at least one secret. The one that leaves the fewest sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct UsefulGuess {
    secrets_left: usize,
    word: WordId,
}

/// The useful guesses of a position, in order.
struct OrderedGuesses {
    guesses: Vec<UsefulGuess>,
    /// The most groups that any guess makes. None makes more later on, among fewer secrets.
    most_groups: usize,
    /// False if the budget ended before every legal guess was measured.
    is_complete: bool,
}

impl OrderedGuesses {
    /// The most secrets that so many `guesses` could bring down to one, later in a position that now has `secrets`.
    ///
    /// There are two limits. A guess divides the secrets by `most_groups` at best, because the host keeps the largest
    /// group. And it rules out no more of them later than it would now, nor any the second time it is played. The
    /// second limit is the one that settles a family such as `bills`, `dills` and `fills`.
    fn most_secrets_narrowed_to_one(&self, secrets: usize, guesses: usize) -> usize {
        let by_dividing = self.most_groups.saturating_pow(guesses as u32);
        let ruled_out: usize = self.guesses.iter().take(guesses).map(|guess| secrets - guess.secrets_left).sum();
        by_dividing.min(1 + ruled_out)
    }
}

/// A position that cannot be won in so many guesses.
#[derive(PartialEq, Eq, Hash)]
struct LostPosition {
    secrets: Vec<WordId>,
    /// Only in hard mode, where the same secrets may come again with other legal guesses.
    legal: Vec<WordId>,
    guesses: usize,
}

struct LineSearch<'a> {
    words: &'a [&'a str],
    features: FeatureTable,
    rules: Rules,
    meter: &'a Meter,
    beam_width: usize,
    /// The widest beam with which each has been searched.
    refuted: HashMap<LostPosition, usize>,
    remembered_words: usize,
}

impl LineSearch<'_> {
    /// Takes any win, and then looks for one that is a guess shorter until there is none.
    fn shortest_from(&mut self, start: &GreedyPosition) -> ShortestLine {
        let ordered = self.meter.lend(self.meter.share(2), |_| self.order_guesses(start));
        let mut guesses = self.any_win(start, &ordered);
        // The host never lets the first guess win while it has two secrets, so a win in two cannot be bettered.
        while guesses.len() > 2 {
            match self.win_by_widening_passes(start, &ordered, guesses.len() - 1) {
                Ok(Some(shorter)) => guesses = shorter,
                Ok(None) => return ShortestLine { guesses, proven: ordered.is_complete },
                Err(OutOfBudget) => return ShortestLine { guesses, proven: false },
            }
        }
        ShortestLine { guesses, proven: true }
    }

    /// Always plays the guess that leaves the fewest secrets, of those that there is time to measure.
    fn any_win(&self, start: &GreedyPosition, ordered: &OrderedGuesses) -> Vec<WordId> {
        let choose = |position: &GreedyPosition, ordered: &OrderedGuesses| {
            ordered.guesses.first().map_or(position.secrets[0], |best| best.word)
        };
        let mut guess = choose(start, ordered);
        let mut line = vec![guess];
        let mut position = self.after(start, guess);
        while position.secrets != [guess] {
            guess = choose(&position, &self.order_guesses(&position));
            line.push(guess);
            position = self.after(&position, guess);
        }
        line
    }

    fn win_by_widening_passes(
        &mut self,
        start: &GreedyPosition,
        ordered: &OrderedGuesses,
        max_guesses: usize,
    ) -> Result<Option<Vec<WordId>>, OutOfBudget> {
        for beam_width in BEAM_WIDTHS {
            self.beam_width = beam_width;
            if let Some(line) = self.try_guesses(start, ordered, max_guesses, beam_width == FULL_WIDTH)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// A win within `max_guesses`, which is at least two unless only one secret is left.
    fn win_within(
        &mut self,
        mut position: GreedyPosition,
        max_guesses: usize,
    ) -> Result<Option<Vec<WordId>>, OutOfBudget> {
        if position.secrets.len() == 1 {
            return Ok(Some(position.secrets));
        }
        let legal = if self.rules.hard { position.legal.clone() } else { Vec::new() };
        let lost = LostPosition { secrets: position.secrets.clone(), legal, guesses: max_guesses };
        if self.refuted.get(&lost).is_some_and(|&beam_width| beam_width >= self.beam_width) {
            return Ok(None);
        }
        if max_guesses == 2 {
            position.legal = self.guesses_that_separate_a_sample(&position)?;
        }
        let ordered = self.order_all_guesses(&position)?;
        let line = self.try_guesses(&position, &ordered, max_guesses, false)?;

        if line.is_none() && self.remembered_words < MAX_REMEMBERED_WORDS {
            self.remembered_words += lost.secrets.len() + lost.legal.len() + OVERHEAD;
            // With two guesses to go, the first that qualifies wins, so the beam width cannot matter.
            self.refuted.insert(lost, if max_guesses == 2 { FULL_WIDTH } else { self.beam_width });
        }
        Ok(line)
    }

    fn guesses_that_separate_a_sample(&self, position: &GreedyPosition) -> Result<Vec<WordId>, OutOfBudget> {
        let secrets = position.secrets.iter().copied().take(SAMPLE_SIZE).collect();
        let ordered = self.order_all_guesses(&GreedyPosition { secrets, legal: position.legal.clone() })?;
        Ok(ordered.guesses.iter().filter(|guess| guess.secrets_left == 1).map(|guess| guess.word).collect())
    }

    fn try_guesses(
        &mut self,
        position: &GreedyPosition,
        ordered: &OrderedGuesses,
        max_guesses: usize,
        reports_progress: bool,
    ) -> Result<Option<Vec<WordId>>, OutOfBudget> {
        let max_secrets_left = ordered.most_secrets_narrowed_to_one(position.secrets.len(), max_guesses - 2);
        let viable = ordered.guesses.partition_point(|guess| guess.secrets_left <= max_secrets_left);
        let guesses = &ordered.guesses[..viable.min(self.beam_width)];
        for (tried, guess) in guesses.iter().enumerate() {
            if reports_progress {
                self.meter.monitor().report(tried as f32 / guesses.len() as f32);
            }
            let words_to_mark = position.secrets.len() + if self.rules.hard { position.legal.len() } else { 0 };
            self.meter.charge(words_to_mark * self.rules.length * OVERHEAD + position.legal.len())?;
            if let Some(rest) = self.win_within(self.after(position, guess.word), max_guesses - 1)? {
                return Ok(Some([vec![guess.word], rest].concat()));
            }
        }
        Ok(None)
    }

    fn order_all_guesses(&self, position: &GreedyPosition) -> Result<OrderedGuesses, OutOfBudget> {
        let ordered = self.order_guesses(position);
        if ordered.is_complete { Ok(ordered) } else { Err(OutOfBudget) }
    }

    fn order_guesses(&self, position: &GreedyPosition) -> OrderedGuesses {
        let mut ordered = OrderedGuesses { guesses: Vec::new(), most_groups: 0, is_complete: true };
        let size = position.secrets.len();
        if size == 1 {
            return ordered;
        }
        let mut sizer = GroupSizer::new(&self.features, &position.secrets);
        for &word in &position.legal {
            if self.meter.charge((size + OVERHEAD) * self.rules.length).is_err() {
                ordered.is_complete = false;
                break;
            }
            let sizes = sizer.measure(word);
            ordered.most_groups = ordered.most_groups.max(sizes.groups);
            if sizes.largest < size {
                ordered.guesses.push(UsefulGuess { secrets_left: sizes.largest, word });
            }
        }
        ordered.guesses.sort_unstable();
        ordered
    }

    /// The position after the host's reply, by the game's own rule.
    fn after(&self, position: &GreedyPosition, guess: WordId) -> GreedyPosition {
        let Rules { scoring, hard, .. } = self.rules;
        let spell = |word: WordId| self.words[word as usize];
        let groups = group_by_marks(spell(guess), position.secrets.iter().map(|&secret| spell(secret)), scoring);
        let greediest = groups.iter().max_by_key(|(marks, group)| GreedyRank::new(marks, group.len()));
        let (_, kept) = greediest.expect("a position always has a secret");

        let mut legal = position.legal.clone();
        if hard {
            let clue = Clue::new(spell(guess), kept[0], scoring);
            legal.retain(|&word| clue.breach(spell(word), scoring).is_none());
        }
        let secrets = kept.iter().filter_map(|word| self.words.binary_search(word).ok()).map(|word| word as WordId);
        GreedyPosition { secrets: secrets.collect(), legal }
    }
}
