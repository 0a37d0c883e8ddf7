//! The open boards as a small key, and how a guess splits them.
//!
//! All boards have had the same guesses, so two of them have either the same candidates or none in common. Boards with
//! different sets are independent. Boards that share a set draw different words from it, so they are split together.

use std::cmp::Reverse;
use std::rc::Rc;

use foldhash::HashMap;

use super::MAX_BOARDS;
use super::replies::Replies;
use crate::search::{Meter, OutOfBudget};
use crate::wordle::search::WordId;

/// A set of candidates, numbered by [`Sets`]. A set of one word has that word's own number.
pub type SetId = u32;

/// Past these sizes the search gives up, so that its memory stays under about a gibibyte.
const MAX_STORED_WORDS: usize = 1 << 24;
const MAX_BRANCHES_OF_A_SPLIT: usize = 1 << 20;

/// The remembered splits are dropped when they have this many branches in all.
const MAX_REMEMBERED_BRANCHES: usize = 1 << 21;

/// What each step counts against the budget.
const SCORING_A_WORD: usize = 40;
const STARTING_A_SPLIT: usize = 300;
const GROUPING_A_WORD: usize = 40;
const LISTING_A_BRANCH: usize = 60;

/// The candidates of each open board. The order of the boards makes no difference, so they are kept sorted.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct State {
    sets: [SetId; MAX_BOARDS],
    open_boards: u8,
}

impl State {
    pub fn sets(&self) -> &[SetId] {
        &self.sets[..usize::from(self.open_boards)]
    }

    /// Each different set, with how many boards have it.
    pub fn shared_sets(&self) -> impl Iterator<Item = SharedSet> {
        self.sets().chunk_by(|a, b| a == b).map(|alike| SharedSet { set: alike[0], boards: alike.len() })
    }

    fn with_board(mut self, set: SetId) -> Self {
        let mut place = usize::from(self.open_boards);
        while place > 0 && self.sets[place - 1] > set {
            self.sets[place] = self.sets[place - 1];
            place -= 1;
        }
        self.sets[place] = set;
        self.open_boards += 1;
        self
    }

    pub fn joined(self, other: &Self) -> Self {
        other.sets().iter().fold(self, |state, &set| state.with_board(set))
    }
}

/// A set of candidates, and how many boards draw their secrets from it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SharedSet {
    pub set: SetId,
    pub boards: usize,
}

/// One way in which the boards can reply to a guess.
#[derive(Clone, Copy)]
pub struct Branch {
    pub chance: f64,
    /// The boards that are then still open.
    pub state: State,
}

impl Branch {
    /// The start of a branch, before any board has been added to it.
    pub const CERTAIN: Self = Self { chance: 1.0, state: State { sets: [0; MAX_BOARDS], open_boards: 0 } };
}

/// The words that give a guess the same reply.
struct ReplyGroup {
    /// `None` for the guess itself, since the board that has it is won.
    set: Option<SetId>,
    /// See [`weight_of_draws`].
    weight_of_draws: [f64; MAX_BOARDS + 1],
}

/// Numbers each set of candidates that the search meets, and splits them.
pub struct Sets<'a> {
    pub weights: &'a [f64],
    replies: &'a dyn Replies,
    meter: &'a Meter,
    words_by_set: Vec<Rc<[WordId]>>,
    weight_by_set: Vec<f64>,
    set_by_words: HashMap<Rc<[WordId]>, SetId>,
    stored_words: usize,
    /// [`Replies::group_numbers`] for each guess that has been tried.
    group_numbers: HashMap<WordId, Rc<[u32]>>,
    /// Only for guesses that are candidates, which come up again and again.
    remembered_splits: HashMap<(SharedSet, WordId), Rc<[Branch]>>,
    remembered_branches: usize,
}

impl<'a> Sets<'a> {
    pub fn new(weights: &'a [f64], replies: &'a dyn Replies, meter: &'a Meter) -> Self {
        Self {
            weights,
            replies,
            meter,
            words_by_set: (0..weights.len() as WordId).map(|word| Rc::from([word])).collect(),
            weight_by_set: weights.to_vec(),
            set_by_words: HashMap::default(),
            stored_words: 0,
            group_numbers: HashMap::default(),
            remembered_splits: HashMap::default(),
            remembered_branches: 0,
        }
    }

    pub fn state_of(&mut self, boards: &[Vec<WordId>]) -> State {
        boards.iter().fold(State::default(), |state, words| state.with_board(self.number(words)))
    }

    fn number(&mut self, words: &[WordId]) -> SetId {
        if let [only] = words {
            return *only;
        }
        if let Some(&set) = self.set_by_words.get(words) {
            return set;
        }
        let set = self.words_by_set.len() as SetId;
        self.words_by_set.push(words.into());
        self.set_by_words.insert(Rc::clone(&self.words_by_set[set as usize]), set);
        self.weight_by_set.push(words.iter().map(|&word| self.weights[word as usize]).sum());
        self.stored_words += words.len();
        set
    }

    pub fn words(&self, set: SetId) -> &[WordId] {
        &self.words_by_set[set as usize]
    }

    /// The candidates of all the boards, those of the smallest sets first.
    pub fn candidates(&self, state: State) -> Vec<WordId> {
        let mut sets: Vec<&[WordId]> = state.shared_sets().map(|shared| self.words(shared.set)).collect();
        sets.sort_by_key(|words| words.len());
        sets.concat()
    }

    /// In how many ways the boards could have their secrets, if the order of those that share a set is ignored.
    pub fn count_secrets(&self, state: State) -> f64 {
        let ways = |SharedSet { set, boards }| weight_of_draws(self.words(set).iter().map(|_| 1.0), boards)[boards];
        state.shared_sets().map(ways).product()
    }

    /// Whether every word of the set is the secret of one of its boards.
    fn is_known(&self, shared: SharedSet) -> bool {
        self.words(shared.set).len() == shared.boards
    }

    /// A word that is sure to win a board.
    pub fn known_word(&self, state: State) -> Option<WordId> {
        state.shared_sets().find(|&shared| self.is_known(shared)).map(|shared| self.words(shared.set)[0])
    }

    pub fn are_all_known(&self, state: State) -> bool {
        state.shared_sets().all(|shared| self.is_known(shared))
    }

    /// The chance that `guess` wins one of the boards.
    pub fn win_chance(&self, state: State, guess: WordId) -> f64 {
        let has_guess = |shared: &SharedSet| self.words(shared.set).binary_search(&guess).is_ok();
        let Some(SharedSet { set, boards }) = state.shared_sets().find(has_guess) else { return 0.0 };
        if boards == 1 {
            return self.weights[guess as usize] / self.weight_by_set[set as usize];
        }
        let weights = self.words(set).iter().map(|&word| self.weights[word as usize]);
        let other_weights =
            self.words(set).iter().filter(|&&word| word != guess).map(|&word| self.weights[word as usize]);
        1.0 - weight_of_draws(other_weights, boards)[boards] / weight_of_draws(weights, boards)[boards]
    }

    /// For each candidate of any board, the number of its group under `guess`.
    pub fn group_numbers(&mut self, guess: WordId) -> Result<Rc<[u32]>, OutOfBudget> {
        if self.stored_words > MAX_STORED_WORDS {
            return Err(OutOfBudget);
        }
        let numbers = self.group_numbers.entry(guess).or_insert_with(|| {
            self.meter.count(SCORING_A_WORD * self.weights.len());
            // These numbers count against the same limit on memory as the sets.
            self.stored_words += self.weights.len();
            self.replies.group_numbers(guess, self.weights.len()).into()
        });
        Ok(Rc::clone(numbers))
    }

    /// Every way in which the boards that share a set can reply to `guess`. Larger groups come first.
    pub fn split(&mut self, shared: SharedSet, guess: WordId) -> Result<Rc<[Branch]>, OutOfBudget> {
        let is_candidate = (guess as usize) < self.weights.len();
        if is_candidate && let Some(branches) = self.remembered_splits.get(&(shared, guess)) {
            return Ok(Rc::clone(branches));
        }

        let numbers = self.group_numbers(guess)?;
        let mut words = self.words(shared.set).to_vec();
        words.sort_unstable_by_key(|&word| (numbers[word as usize], word));
        let mut groups: Vec<&[WordId]> = words.chunk_by(|&a, &b| numbers[a as usize] == numbers[b as usize]).collect();
        groups.sort_by_key(|group| Reverse(group.len()));
        let branches = match shared.boards {
            1 => self.branches_of_one_board(shared.set, &groups, guess),
            boards => self.branches_of_several_boards(boards, &groups, guess)?,
        };
        self.meter.charge(STARTING_A_SPLIT + GROUPING_A_WORD * words.len() + LISTING_A_BRANCH * branches.len())?;

        if is_candidate {
            self.remembered_branches += branches.len();
            if self.remembered_branches > MAX_REMEMBERED_BRANCHES {
                self.remembered_splits.clear();
                self.remembered_branches = branches.len();
            }
            self.remembered_splits.insert((shared, guess), Rc::clone(&branches));
        }
        Ok(branches)
    }

    /// This is the usual case, and far quicker than the general one below.
    fn branches_of_one_board(&mut self, set: SetId, groups: &[&[WordId]], guess: WordId) -> Rc<[Branch]> {
        let branch = |&group: &&[WordId]| {
            let subset = self.number(group);
            Branch {
                chance: self.weight_by_set[subset as usize] / self.weight_by_set[set as usize],
                state: if group == [guess] { State::default() } else { State::default().with_board(subset) },
            }
        };
        groups.iter().map(branch).collect()
    }

    fn branches_of_several_boards(
        &mut self,
        boards: usize,
        groups: &[&[WordId]],
        guess: WordId,
    ) -> Result<Rc<[Branch]>, OutOfBudget> {
        let describe = |&group: &&[WordId]| ReplyGroup {
            set: (group != [guess]).then(|| self.number(group)),
            weight_of_draws: weight_of_draws(group.iter().map(|&word| self.weights[word as usize]), boards),
        };
        let groups: Vec<ReplyGroup> = groups.iter().map(describe).collect();
        let mut branches = Vec::new();
        deal_boards(&groups, boards, Branch::CERTAIN, &mut branches)?;
        let total_weight: f64 = branches.iter().map(|branch| branch.chance).sum();
        Ok(branches.iter().map(|branch| Branch { chance: branch.chance / total_weight, ..*branch }).collect())
    }
}

/// For each k up to `most`, the weight of all the ways to draw k different words. A draw weighs the product of its
/// words' weights, so among n words that weigh 1 this is n choose k.
fn weight_of_draws(weights: impl Iterator<Item = f64>, most: usize) -> [f64; MAX_BOARDS + 1] {
    let mut by_count = [0.0; MAX_BOARDS + 1];
    by_count[0] = 1.0;
    for weight in weights {
        for count in (1..=most).rev() {
            by_count[count] += by_count[count - 1] * weight;
        }
    }
    by_count
}

/// Lists every way to deal `boards` more boards among the `groups`, each with its weight in place of a chance.
fn deal_boards(
    groups: &[ReplyGroup],
    boards: usize,
    so_far: Branch,
    branches: &mut Vec<Branch>,
) -> Result<(), OutOfBudget> {
    if boards == 0 {
        branches.push(so_far);
        return if branches.len() > MAX_BRANCHES_OF_A_SPLIT { Err(OutOfBudget) } else { Ok(()) };
    }
    for (place, group) in groups.iter().enumerate() {
        let mut state = so_far.state;
        for dealt in (1..=boards).take_while(|&dealt| group.weight_of_draws[dealt] > 0.0) {
            state = group.set.map_or(state, |set| state.with_board(set));
            let chance = so_far.chance * group.weight_of_draws[dealt];
            deal_boards(&groups[place + 1..], boards - dealt, Branch { chance, state }, branches)?;
        }
    }
    Ok(())
}
