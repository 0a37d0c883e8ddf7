//! Each vectorised function against its portable form, and against the game's plain rules.

use std::collections::BTreeSet;

use super::oracle::Dice;
use crate::Effort;
use crate::wordle::search::lower_bounds::bit_sliced::SLOTS;
use crate::wordle::search::lower_bounds::subset_counter::{GroupLists, SubsetCounter};
use crate::wordle::search::positions::lexicon::{sum_values, sum_values_vectorised};
use crate::wordle::search::positions::{
    Feature, FeatureIndex, GuessIndex, GuessSet, LANES, Lexicon, NO_FEATURE, Partition, ReplyCode, ReplyRow, WordId,
    dominance,
};
use crate::wordle::search::{Problem, QUICK, Thresholds};
use crate::wordle::{Rules, Scoring};
use crate::words::WordList;

const CANDIDATES: usize = 150;

/// Familiar words in no order, which need reply codes of type `R`.
fn sample<R: ReplyCode>(list: &WordList) -> Vec<&str> {
    let mut words = list.of_length(R::MAX_LENGTH.min(11));
    let mut dice = Dice::new(0);
    words.sort_by_cached_key(|_| dice.below(usize::MAX));
    words[..2 * CANDIDATES].to_vec()
}

fn check_replies<R: ReplyCode>(scoring: Scoring) {
    let list = WordList::familiar();
    let words = sample::<R>(&list);
    let secrets: Vec<WordId> = (0..CANDIDATES as WordId).collect();
    let lexicon = Lexicon::<R>::new(&words, CANDIDATES, &[], words[0].len(), scoring);
    let mut dice = Dice::new(1);

    let mut random_row = || ReplyRow(std::array::from_fn(|_| R::from(dice.below(9) as u8)));
    let values: Vec<ReplyRow<R>> = (0..lexicon.feature_count()).map(|_| random_row()).collect();
    let (mut vectorised, mut portable) = (Vec::new(), Vec::new());
    sum_values_vectorised(&lexicon, &values, &secrets, &mut vectorised);
    sum_values(&lexicon, &values, &secrets, &mut portable);
    assert!(vectorised.iter().map(|row| row.0).eq(portable.iter().map(|row| row.0)));

    let mut rows = Vec::new();
    lexicon.append_reply_rows(&secrets[..LANES], &secrets, &mut Vec::new(), &mut rows);
    for _ in 0..300 {
        let group: Vec<GuessIndex> = (0..2 + dice.below(2)).map(|_| dice.below(CANDIDATES) as GuessIndex).collect();
        let marks = |lane: usize, secret: GuessIndex| scoring.marks(words[lane], words[secret as usize]);
        let has_one_reply = |&lane: &usize| group.iter().all(|&secret| marks(lane, secret) == marks(lane, group[0]));
        let code = |lane: usize, secret: GuessIndex| rows[secret as usize].0[lane];
        let has_one_code = |&lane: &usize| group.iter().all(|&secret| code(lane, secret) == code(lane, group[0]));
        assert!((0..LANES).filter(has_one_code).eq((0..LANES).filter(has_one_reply)));
    }
}

#[test]
fn reply_codes_are_equal_exactly_when_the_marks_are() {
    for scoring in [Scoring::Simple, Scoring::Standard] {
        check_replies::<u8>(scoring);
        check_replies::<u16>(scoring);
        check_replies::<u32>(scoring);
        check_replies::<u128>(scoring);
    }
}

#[test]
fn the_feature_index_removes_the_guesses_that_leave_words_in_one_group() {
    let list = WordList::familiar();
    let words = list.of_length(5);
    let every_word: Vec<WordId> = (0..words.len() as WordId).collect();
    let mut dice = Dice::new(3);
    for scoring in [Scoring::Simple, Scoring::Standard] {
        let lexicon = Lexicon::<u8>::new(&words, words.len(), &[], 5, scoring);
        let index = FeatureIndex::new(&lexicon, &every_word);
        for _ in 0..40 {
            // Neighbours in the alphabet are alike, so many guesses fail to split them.
            let first = dice.below(words.len() - 3);
            let group = &every_word[first..first + 2 + dice.below(2)];
            let demands = &lexicon.features(group[0])[..dice.below(2)];
            let splitting = lexicon.splitting_features(group);

            let is_in_set: Vec<bool> = words.iter().map(|_| dice.below(4) > 0).collect();
            let as_lanes = |block: &[bool]| block.iter().rev().fold(0, |lanes, &is_in| (lanes << 1) | u64::from(is_in));
            let [mut vectorised, mut portable] =
                [(); 2].map(|()| GuessSet { lanes: is_in_set.chunks(LANES).map(as_lanes).collect() });
            let marks = |guess: WordId, secret: WordId| scoring.marks(words[guess as usize], words[secret as usize]);
            let stays = |&guess: &WordId| {
                let splits = group.iter().any(|&secret| marks(guess, secret) != marks(guess, group[0]));
                splits || demands.iter().any(|demand| !lexicon.features(guess).contains(demand))
            };
            let plain: Vec<WordId> = portable.iter().filter(stays).collect();
            let has_removed_any = plain.len() < portable.len();

            let removal = index.remove_matching(&mut vectorised, demands, &splitting);
            assert_eq!(removal, index.remove_matching_portably(&mut portable, demands, &splitting));
            assert_eq!(removal.has_removed_any, has_removed_any);
            assert!(vectorised.iter().eq(plain) && vectorised.lanes == portable.lanes);
        }
    }
}

#[test]
fn both_forms_keep_the_same_guesses() {
    let list = WordList::familiar();
    let words = list.of_length(5);
    for (candidates, hard) in [(6, false), (40, false), (40, true)] {
        let lexicon = Lexicon::<u8>::new(&words, candidates, &[], 5, Scoring::Standard);
        let every_word: Vec<WordId> = (0..words.len() as WordId).collect();
        let vectorised = dominance::sort_out(&lexicon, &every_word, candidates, hard);
        let portable = dominance::sort_out_portably(&lexicon, &every_word, candidates, hard);
        assert!(!vectorised.undominated.is_empty() && vectorised.undominated.len() < words.len() - candidates);
        assert_eq!((vectorised.undominated, vectorised.dominated), (portable.undominated, portable.dominated));
    }
}

/// The most groups that a guess with all of `demands` makes of `subset`, a win counting twice.
fn most_groups(lexicon: &Lexicon<u8>, guesses: &[WordId], subset: &[WordId], demands: &[Feature]) -> usize {
    let is_legal = |guess: &&WordId| demands.iter().all(|demand| lexicon.features(**guess).contains(demand));
    let groups = |&guess: &WordId| {
        let replies: BTreeSet<u8> = subset.iter().map(|&secret| lexicon.reply(guess, secret)).collect();
        replies.len() + usize::from(subset.contains(&guess))
    };
    guesses.iter().filter(is_legal).map(groups).max().unwrap()
}

#[test]
fn the_subset_counter_finds_the_groups_of_the_best_legal_guess() {
    let list = WordList::familiar();
    let words = sample::<u8>(&list);
    let thresholds = Thresholds::TUNED;
    let problem = Problem {
        words: &words,
        candidates: CANDIDATES,
        weights: &[],
        rules: Rules::default(),
        threads: 1,
        thresholds,
    };
    let mut dice = Dice::new(2);
    problem.with_root_node::<u8, _>(words.len(), thresholds.max_table_bytes, &Effort::exact().meter(QUICK), |node| {
        let lexicon = &node.context().lexicon;
        let guesses = &node.subproblem.guesses;
        let mut lists = GroupLists::default();
        for (index, &guess) in (0..).zip(guesses) {
            let won = (index < CANDIDATES as GuessIndex).then_some(index);
            lists.add(guess, won, &Partition::by_guess(node, index));
        }

        let [mut vectorised, mut portable] = [CANDIDATES; 2].map(SubsetCounter::new);
        let mut plain = Vec::new();
        for _ in 0..SLOTS - 3 {
            // Every subset has word 0, and demands only features of it, so some guess is always legal.
            let one_in = dice.pick(&[1, 2, 5, 20]);
            let subset: Vec<WordId> =
                (0..CANDIDATES as WordId).filter(|&word| word == 0 || dice.below(one_in) == 0).collect();
            let mut demands = lexicon.features(0).to_vec();
            demands.retain(|&feature| feature != NO_FEATURE && dice.below(9) == 0);
            for counter in [&mut vectorised, &mut portable] {
                counter.add(&subset, demands.iter().copied(), lexicon.feature_count());
            }
            plain.push(most_groups(lexicon, guesses, &subset, &demands));
        }
        assert_eq!(vectorised.try_guesses(lexicon, &lists), portable.try_guesses_portably(lexicon, &lists));
        assert_eq!((&vectorised.most_groups, &portable.most_groups), (&plain, &plain));
    });
}
