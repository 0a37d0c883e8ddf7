//! Each vectorised function against its portable form, and against the game's plain rules.

use std::collections::BTreeSet;

use super::super::cell::{Cell, LANES, Row};
use super::super::census::{Census, Partitions};
use super::super::counters::SLOTS;
use super::super::lexicon::{Lexicon, NO_FEATURE, Word, add_values, add_values_vectorised};
use super::super::pool::Pool;
use super::super::traps::{alike, alike_vectorised};
use super::super::{Problem, QUICK, Thresholds};
use super::oracle::Dice;
use crate::Effort;
use crate::wordle::{Rules, Scoring};
use crate::words::WordList;

const CANDIDATES: usize = 150;

/// Familiar words in no order, which need cells of type `C`.
fn sample<C: Cell>(list: &WordList) -> Vec<&str> {
    let (mut words, mut dice) = (list.of_length(C::MAX_LENGTH.min(11)), Dice::new(0));
    words.sort_by_cached_key(|_| dice.below(usize::MAX));
    words[..2 * CANDIDATES].to_vec()
}

fn check_replies<C: Cell>(scoring: Scoring) {
    let list = WordList::familiar();
    let (words, secrets) = (sample::<C>(&list), Vec::from_iter(0..CANDIDATES as Word));
    let lexicon = Lexicon::<C>::new(&words, CANDIDATES, &[], words[0].len(), scoring);
    let mut dice = Dice::new(1);
    let mut row = || Row(std::array::from_fn(|_| C::from(dice.below(9) as u8)));
    let (values, mut chosen, mut portable) =
        (Vec::from_iter((0..lexicon.feature_count()).map(|_| row())), vec![], vec![]);
    add_values_vectorised(&lexicon, &values, &secrets, &mut chosen);
    add_values(&lexicon, &values, &secrets, &mut portable);
    assert!(chosen.iter().map(|row| row.0).eq(portable.iter().map(|row| row.0)));

    let mut rows = Vec::new();
    lexicon.replies(&secrets[..LANES], &secrets, &mut Vec::new(), &mut rows);
    for members in (0..300).map(|_| Vec::from_iter((0..2 + dice.below(2)).map(|_| dice.below(CANDIDATES) as u32))) {
        let marks = |lane: usize, member: u32| scoring.marks(words[lane], words[member as usize]);
        let is_alike = |lane| members.iter().all(|&member| marks(lane, member) == marks(lane, members[0]));
        let plain = (0..LANES).fold(0, |lanes, lane| lanes | u64::from(is_alike(lane)) << lane);
        assert_eq!((alike_vectorised(&rows, &members), alike(&rows, &members)), (plain, plain));
    }
}

#[test]
fn replies_are_alike_exactly_when_the_marks_are() {
    for scoring in [Scoring::Simple, Scoring::Standard] {
        check_replies::<u8>(scoring);
        check_replies::<u16>(scoring);
        check_replies::<u32>(scoring);
        check_replies::<u128>(scoring);
    }
}

#[test]
fn both_forms_keep_the_same_guesses() {
    let list = WordList::familiar();
    let words = list.of_length(5);
    for (candidates, hard) in [(6, false), (40, false), (40, true)] {
        let lexicon = Lexicon::<u8>::new(&words, candidates, &[], 5, Scoring::Standard);
        let all = Vec::from_iter(0..words.len() as Word);
        let [chosen, portable] = [Pool::new, Pool::sift].map(|sift| sift(&lexicon, &all, candidates, hard));
        assert!(!chosen.undominated.is_empty() && chosen.undominated.len() < words.len() - candidates);
        assert_eq!((chosen.undominated, chosen.dominated), (portable.undominated, portable.dominated));
    }
}

#[test]
fn a_census_counts_the_groups_of_the_best_legal_guess() {
    let (list, rules, mut dice) = (WordList::familiar(), Rules::default(), Dice::new(2));
    let (words, thresholds) = (sample::<u8>(&list), Thresholds::TUNED);
    let problem = Problem { words: &words, candidates: CANDIDATES, weights: &[], rules, threads: 1, thresholds };
    problem.start::<u8, _>(thresholds.frame_bytes, &Effort::exact().meter(QUICK), |search, node| {
        let (lexicon, mut partitions) = (search.lexicon, Partitions::default());
        for (index, &guess) in (0..).zip(&node.frame.guesses) {
            partitions.add(guess, (index < CANDIDATES as u32).then_some(index), &search.split(node, index));
        }
        let (mut chosen, mut portable, mut plain) = (Census::new(CANDIDATES), Census::new(CANDIDATES), Vec::new());
        for _ in 0..SLOTS - 3 {
            let share = dice.pick(&[1, 2, 5, 20]);
            let members =
                Vec::from_iter((0..CANDIDATES as u32).filter(|&member| member == 0 || dice.below(share) == 0));
            let features = lexicon.features(0).iter().copied();
            let demands = Vec::from_iter(features.filter(|&feature| feature != NO_FEATURE && dice.below(9) == 0));
            for census in [&mut chosen, &mut portable] {
                census.add(&members, demands.iter().copied(), lexicon.feature_count());
            }
            let is_legal = |guess: &&Word| demands.iter().all(|demand| lexicon.features(**guess).contains(demand));
            let groups = |&guess: &Word| {
                let replies = BTreeSet::from_iter(members.iter().map(|&member| lexicon.reply(guess, member)));
                replies.len() + usize::from(members.contains(&guess))
            };
            plain.extend(node.frame.guesses.iter().filter(is_legal).map(groups).max());
        }
        assert_eq!(chosen.take(lexicon, &partitions), portable.take_portably(lexicon, &partitions));
        assert_eq!((&chosen.most_groups, &portable.most_groups), (&plain, &plain));
    });
}
