//! The shortest win against the greedy host. Its replies are known in advance, so a strategy is one line of guesses.

mod sizes;

use std::collections::HashSet;

use sizes::Traits;

use super::host::{greedy_rank, group_by_marks};
use super::{Clue, Position, PositionError, Rules};
use crate::Effort;
use crate::search::{Meter, Spent};
use crate::words::WordList;

/// A second's worth of work, at one unit for each letter of a secret that meets a guess.
const PER_SECOND: u64 = 700_000_000;

/// What trying a guess costs besides, counted in secrets.
const OVERHEAD: usize = 24;

/// The last guess but one must tell all secrets apart, and most guesses fail on this few already.
const SAMPLE: usize = 12;

/// How many guesses each pass tries in a position. Narrow passes find a win soonest, and only the last one is a proof.
const WIDTHS: [usize; 4] = [4, 16, 64, usize::MAX];

/// The most words, over all refuted groups, that are remembered. This bounds the memory.
const MOST_REMEMBERED: usize = 8_000_000;

/// The answer of [`shortest_win`].
#[derive(Debug, Clone)]
pub struct ShortestWin {
    line: Vec<String>,
    proven: bool,
}

impl ShortestWin {
    /// The guesses still to make, the last of which wins. Empty if a clue has won already.
    pub fn line(&self) -> &[String] {
        &self.line
    }

    /// Whether no line is shorter.
    pub fn is_proven(&self) -> bool {
        self.proven
    }
}

/// The fewest guesses that beat [`Host::Greedy`](super::Host::Greedy) after `clues`, whatever the limit on attempts.
/// It searches on one thread.
///
/// ```
/// use weasel_words::wordle::{Rules, shortest_win};
/// use weasel_words::{Effort, words::WordList};
///
/// let secrets: WordList = ["fight", "light", "might", "night", "sight"].into_iter().collect();
/// let accepted: WordList = ["films"].into_iter().collect();
/// let win = shortest_win(&accepted, &secrets, Rules::default(), &[], &Effort::exact())?;
/// assert_eq!(win.line(), ["films", "night"]);
/// # Ok::<(), weasel_words::wordle::PositionError>(())
/// ```
///
/// # Errors
/// As for [`Position::new`].
pub fn shortest_win(
    accepted: &WordList,
    secrets: &WordList,
    rules: Rules,
    clues: &[Clue],
    effort: &Effort,
) -> Result<ShortestWin, PositionError> {
    let position = Position::new(accepted, secrets, rules, clues)?;
    if clues.iter().any(Clue::is_win) {
        return Ok(ShortestWin { line: Vec::new(), proven: true });
    }
    let mut words: Vec<&str> = accepted.unsorted(rules.length).chain(secrets.unsorted(rules.length)).collect();
    words.sort_unstable();
    words.dedup();
    words.retain(|word| !rules.hard || clues.iter().all(|clue| clue.breach(word, rules.scoring).is_none()));
    let secrets = position.candidates().filter_map(|word| words.binary_search(&word).ok()).collect();
    let start = State { secrets, legal: (0..words.len()).collect() };

    let (traits, meter) = (Traits::new(&words, rules.scoring), effort.meter(PER_SECOND));
    let mut search = Search { words: &words, traits, rules, meter, width: 0, refuted: HashSet::new(), remembered: 0 };
    let (line, proven) = search.shortest(&start);
    Ok(ShortestWin { line: line.into_iter().map(|word| words[word].to_owned()).collect(), proven })
}

/// Words go by their place in the sorted list.
struct State {
    secrets: Vec<usize>,
    legal: Vec<usize>,
}

#[derive(Default)]
struct Ranking {
    /// The guesses that rule a secret out, each after the size of the group that the host keeps, smallest first.
    guesses: Vec<(usize, usize)>,
    /// The most groups that any guess makes. None makes more later on, among fewer secrets.
    most_groups: usize,
}

struct Search<'a> {
    words: &'a [&'a str],
    traits: Traits,
    rules: Rules,
    meter: Meter,
    width: usize,
    /// Secrets, with a number of guesses that is too few for them.
    refuted: HashSet<(Vec<usize>, usize)>,
    remembered: usize,
}

impl Search<'_> {
    /// Takes any win, then looks for one a guess shorter until there is none.
    fn shortest(&mut self, start: &State) -> (Vec<usize>, bool) {
        let (ranking, is_whole) = self.meter.lend(self.meter.share(2), |_| self.rank(start));
        let mut line = self.any_win(start, &ranking);
        while line.len() > 2 {
            let pass = |width| {
                self.width = width;
                self.try_guesses(start, &ranking, line.len() - 1, width == usize::MAX).transpose()
            };
            match WIDTHS.into_iter().find_map(pass) {
                Some(Ok(shorter)) => line = shorter,
                Some(Err(Spent)) => return (line, false),
                None => return (line, is_whole),
            }
        }
        (line, true)
    }

    /// Always plays the guess that leaves the fewest words, of those that there is time to try.
    fn any_win(&self, start: &State, ranking: &Ranking) -> Vec<usize> {
        let best = |state: &State, ranking: &Ranking| ranking.guesses.first().map_or(state.secrets[0], |best| best.1);
        let mut line = vec![best(start, ranking)];
        let mut state = self.after(start, line[0]);
        while state.secrets != line[line.len() - 1..] {
            let guess = best(&state, &self.rank(&state).0);
            line.push(guess);
            state = self.after(&state, guess);
        }
        line
    }

    /// A win in at most `guesses`, which is at least two unless one secret is left.
    fn win(&mut self, mut state: State, guesses: usize) -> Result<Option<Vec<usize>>, Spent> {
        if state.secrets.len() == 1 {
            return Ok(Some(state.secrets));
        }
        let key = (state.secrets.clone(), guesses);
        if self.refuted.contains(&key) {
            return Ok(None);
        }
        if guesses == 2 {
            let sample = State { secrets: state.secrets.iter().copied().take(SAMPLE).collect(), legal: state.legal };
            let (ranking, true) = self.rank(&sample) else { return Err(Spent) };
            let sharp = ranking.guesses.into_iter().filter(|&(size, _)| size == 1).map(|(_, guess)| guess);
            state.legal = sharp.collect();
        }
        let (ranking, true) = self.rank(&state) else { return Err(Spent) };
        let line = self.try_guesses(&state, &ranking, guesses, false)?;
        let is_refuted = line.is_none() && (guesses == 2 || self.width == usize::MAX);
        // In hard mode the same secrets may come with other legal guesses.
        if is_refuted && !self.rules.hard && self.remembered < MOST_REMEMBERED {
            self.remembered += key.0.len() + OVERHEAD;
            self.refuted.insert(key);
        }
        Ok(line)
    }

    fn try_guesses(
        &mut self,
        state: &State,
        ranking: &Ranking,
        guesses: usize,
        reports: bool,
    ) -> Result<Option<Vec<usize>>, Spent> {
        // One word must be left for the last guess, and the host keeps at least its share at each guess before that.
        let most = ranking.most_groups.saturating_pow(guesses as u32 - 2);
        let hopeful = &ranking.guesses[..ranking.guesses.partition_point(|&(size, _)| size <= most).min(self.width)];
        for (tried, &(_, guess)) in hopeful.iter().enumerate() {
            if reports {
                self.meter.monitor().report(tried as f32 / hopeful.len() as f32);
            }
            let words = state.secrets.len() + if self.rules.hard { state.legal.len() } else { 0 };
            self.meter.charge(words * self.rules.length * OVERHEAD + state.legal.len())?;
            if let Some(rest) = self.win(self.after(state, guess), guesses - 1)? {
                return Ok(Some([vec![guess], rest].concat()));
            }
        }
        Ok(None)
    }

    /// Also says whether there was time to try every guess.
    fn rank(&self, state: &State) -> (Ranking, bool) {
        let (size, mut measure) = (state.secrets.len(), self.traits.measure(&state.secrets));
        let mut ranking = Ranking::default();
        let tried = state.legal.iter().filter(|_| size > 1).try_for_each(|&guess| {
            self.meter.charge((size + OVERHEAD) * self.rules.length)?;
            let (largest, groups) = measure(guess);
            ranking.guesses.extend((largest < size).then_some((largest, guess)));
            ranking.most_groups = ranking.most_groups.max(groups);
            Ok::<(), Spent>(())
        });
        ranking.guesses.sort_unstable();
        (ranking, tried.is_ok())
    }

    /// The host's reply, by the game's own rule.
    fn after(&self, state: &State, guess: usize) -> State {
        let Self { words, rules: Rules { scoring, hard, .. }, .. } = *self;
        let groups = group_by_marks(words[guess], state.secrets.iter().map(|&secret| words[secret]), scoring);
        let kept = groups.iter().max_by_key(|(marks, group)| greedy_rank(marks, group.len()));
        let kept = kept.expect("a state always has a secret").1;
        let clue = Clue::new(words[guess], kept[0], scoring);
        let is_legal = |&word: &usize| !hard || clue.breach(words[word], scoring).is_none();
        State {
            secrets: kept.iter().filter_map(|word| words.binary_search(word).ok()).collect(),
            legal: state.legal.iter().copied().filter(is_legal).collect(),
        }
    }
}
