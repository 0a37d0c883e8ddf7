//! Small random games, a search that prunes nothing, and a referee, all on the game's plain rules.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use crate::Random;
use crate::wordle::{Clue, Mark, Position, Rules, Scoring, Solution};

pub struct Dice(Random);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Random::from_seed(seed))
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.0.next_u64() as usize % count
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }
}

/// Hard mode, straight from its definition.
fn obeys(next: &str, clue: &Clue, scoring: Scoring) -> bool {
    let revealed = |letter| clue.tiles().filter(|&(other, mark)| other == letter && mark != Mark::Absent).count();
    let needed = |letter| if scoring == Scoring::Simple { revealed(letter).min(1) } else { revealed(letter) };
    let keeps = |((letter, mark), played)| mark != Mark::Right || letter == played;
    clue.tiles().zip(next.chars()).all(keeps) && clue.guess().chars().all(|c| next.matches(c).count() >= needed(c))
}

/// A small game, some way in.
#[derive(Debug)]
pub struct Case {
    pub words: Vec<String>,
    pub secrets: Vec<String>,
    pub rules: Rules,
    pub clues: Vec<Clue>,
    /// Those of any secret that does not weigh one.
    pub weights: HashMap<String, usize>,
}

impl Case {
    /// The words are variations on each other, since unrelated ones are too easy to tell apart.
    pub fn new(seed: u64, most_secrets: usize, most_others: usize) -> Self {
        let mut dice = Dice::new(seed);
        let rules = Rules {
            length: dice.pick(&[1, 2, 3, 3, 4, 4, 5, 5, 5, 6, 10, 11, 20, 21, 64]),
            scoring: dice.pick(&[Scoring::Simple, Scoring::Standard]),
            hard: dice.pick(&[false, true]),
            attempts: dice.pick(&[None, Some(2), Some(3), Some(4), Some(4), Some(5), Some(6)]),
        };
        let (first, letters) = dice.pick(&[('a', 2), ('a', 3), ('a', 5), ('a', 8), ('α', 12), ('一', 400)]);
        let alphabet: Vec<char> = (first..).take(if rules.length == 1 { letters.min(8) } else { letters }).collect();
        let mut words: Vec<Vec<char>> = vec![(0..rules.length).map(|_| dice.pick(&alphabet)).collect()];
        let (secrets, spots) = (1 + dice.below(most_secrets), 1 + dice.below(rules.length.min(6)));
        for index in 1..secrets + dice.below(most_others) {
            let mut word = dice.pick(&words);
            for _ in 0..if index < secrets { 1 } else { 3 } {
                let at = dice.below(if index < secrets { spots } else { rules.length });
                word[at] = if dice.below(2) == 0 { dice.pick(&alphabet) } else { dice.pick(&words)[dice.below(spots)] };
            }
            words.push(word);
        }
        let spell = |words: &[Vec<char>]| Vec::from_iter(BTreeSet::from_iter(words.iter().map(String::from_iter)));
        let (secrets, words) = (spell(&words[..secrets]), spell(&words));
        let clue = Clue::new(&dice.pick(&words), &dice.pick(&secrets), rules.scoring);
        let clues = Vec::from_iter((dice.below(3) == 0 && !clue.is_win()).then_some(clue));
        Self { words, secrets, rules, clues, weights: HashMap::new() }
    }

    /// Weights with many ties, or very uneven ones.
    pub fn weighted(self, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let weights = dice.pick(&[&[1, 2][..], &[1, 2, 3, 4, 5, 6, 7], &[1, 1, 1, 30, 900, 1000, 50_000]]);
        Self { weights: self.secrets.iter().map(|secret| (secret.clone(), dice.pick(weights))).collect(), ..self }
    }

    pub fn weight(&self, words: &[&str]) -> usize {
        words.iter().map(|&word| self.weights.get(word).unwrap_or(&1)).sum()
    }

    /// The weighted total that a mean stands for.
    pub fn total(&self, mean: f64) -> usize {
        (mean * self.weight(&self.candidates()) as f64).round() as usize
    }

    pub fn candidates(&self) -> Vec<&str> {
        let fits = |word: &&str| self.clues.iter().all(|clue| clue.fits(word, self.rules.scoring));
        self.secrets.iter().map(String::as_str).filter(fits).collect()
    }

    pub fn legal(&self) -> Vec<&str> {
        self.words.iter().map(String::as_str).filter(|word| self.allows(word, &self.clues)).collect()
    }

    fn attempts(&self) -> usize {
        self.rules.attempts.map_or(self.candidates().len() + 3, |attempts| attempts - self.clues.len())
    }

    /// The least total after words that are played whatever the replies.
    pub fn total_after(&self, opening: &[&str]) -> Option<usize> {
        Unpruned { case: self, known: HashMap::new() }.total_after(
            opening,
            &self.candidates(),
            &self.legal(),
            self.attempts(),
        )
    }

    pub fn position(&self) -> Position {
        let (accepted, secrets) = (self.words.iter().collect(), self.secrets.iter().collect());
        let position = Position::new(&accepted, &secrets, self.rules, &self.clues).unwrap();
        if self.weights.is_empty() { position } else { position.weighted(|word| self.weight(&[word]) as f64) }
    }

    fn allows(&self, guess: &str, clues: &[Clue]) -> bool {
        !self.rules.hard || clues.iter().all(|clue| obeys(guess, clue, self.rules.scoring))
    }

    /// The least total of each legal next guess.
    pub fn totals(&self) -> BTreeMap<&str, Option<usize>> {
        let (candidates, legal, attempts) = (self.candidates(), self.legal(), self.attempts());
        let mut unpruned = Unpruned { case: self, known: HashMap::new() };
        legal.iter().map(|&guess| (guess, unpruned.total_after(&[guess], &candidates, &legal, attempts))).collect()
    }

    /// Plays the tree against every candidate, by the game's own rules.
    pub fn replay(&self, solution: &Solution) {
        let mut moves = HashMap::new();
        for line in solution.tree() {
            let (secret, mut clues) = (line.last().unwrap(), self.clues.clone());
            for guess in line {
                assert!(self.words.binary_search(guess).is_ok() && self.allows(guess, &clues), "{line:?} in {self:?}");
                assert!(!clues.iter().any(Clue::is_win));
                let seen: Vec<String> = clues.iter().map(Clue::to_string).collect();
                assert_eq!(*moves.entry(seen).or_insert(guess), guess, "the tree peeks at the secret");
                clues.push(Clue::new(guess, secret, self.rules.scoring));
            }
            assert!(self.rules.attempts.is_none_or(|attempts| clues.len() <= attempts));
            assert_eq!(line[0], solution.guess());
        }
        if let Some(total) = solution.total() {
            assert!(solution.tree().map(|line| line.last().unwrap()).eq(self.position().candidates()));
            assert_eq!(solution.tree().map(<[_]>::len).sum::<usize>(), total);
            let weighted = solution.tree().map(|line| line.len() * self.weight(&[line.last().unwrap()]));
            assert_eq!(solution.expected().map(|mean| self.total(mean)), Some(weighted.sum()));
        }
    }
}

/// Tries every legal guess in every position.
struct Unpruned<'a> {
    case: &'a Case,
    known: HashMap<UnprunedPosition<'a>, Option<usize>>,
}

/// The candidates, the legal guesses and the attempts left.
type UnprunedPosition<'a> = (Vec<&'a str>, Vec<&'a str>, usize);

impl<'a> Unpruned<'a> {
    fn total_after(
        &mut self,
        opening: &[&str],
        candidates: &[&'a str],
        legal: &[&'a str],
        attempts: usize,
    ) -> Option<usize> {
        let Some((&guess, rest)) = opening.split_first().filter(|_| attempts > 0) else {
            return self.total(candidates.to_vec(), legal.to_vec(), attempts);
        };
        let scoring = self.case.rules.scoring;
        let mut groups: BTreeMap<Vec<Mark>, Vec<&str>> = BTreeMap::new();
        for &secret in candidates.iter().filter(|&&secret| secret != guess) {
            groups.entry(scoring.marks(guess, secret)).or_default().push(secret);
        }
        let further = groups.into_values().map(|group| {
            let clue = [Clue::new(guess, group[0], scoring)];
            let legal: Vec<&str> = legal.iter().copied().filter(|word| self.case.allows(word, &clue)).collect();
            self.total_after(rest, &group, &legal, attempts - 1)
        });
        further.sum::<Option<usize>>().map(|further| self.case.weight(candidates) + further)
    }

    fn total(&mut self, candidates: Vec<&'a str>, legal: Vec<&'a str>, attempts: usize) -> Option<usize> {
        if attempts == 0 || candidates.len() == 1 {
            return (attempts > 0).then(|| self.case.weight(&candidates));
        }
        let key = (candidates, legal, attempts);
        if let Some(&total) = self.known.get(&key) {
            return total;
        }
        let total = key.1.iter().filter_map(|guess| self.total_after(&[guess], &key.0, &key.1, attempts)).min();
        self.known.insert(key, total);
        total
    }
}
