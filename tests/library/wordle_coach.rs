//! The coach has one yardstick. These tests work it out by the plain rules, and check what the coach says against it.

use std::collections::BTreeMap;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use weasel_words::Monitor;
use weasel_words::wordle::{Assistant, Clue, RankedGuess, Review, Rules, Scoring};
use weasel_words::words::WordList;

/// The manual's figures: what a lost game counts as on top of its attempts, and the uncertainty of a cost.
const LOSS_PENALTY: f64 = 44.0;
const UNCERTAINTY: f64 = 0.03;

struct Dice(ChaCha8Rng);

impl Dice {
    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.next_u32() as usize % items.len()]
    }
}

fn score(guess: &RankedGuess) -> f64 {
    guess.expected_guesses.unwrap() + LOSS_PENALTY * guess.chance_of_losing.unwrap()
}

/// The `secrets` by the marks that they give to `guess`.
fn groups<'a>(guess: &str, secrets: &[&'a str]) -> Vec<Vec<&'a str>> {
    let mut by_marks: BTreeMap<_, Vec<&str>> = BTreeMap::new();
    for &secret in secrets {
        by_marks.entry(Scoring::Standard.marks(guess, secret)).or_default().push(secret);
    }
    by_marks.into_values().collect()
}

/// The yardstick of `guess`, summed over the `secrets`, by trying every later guess that is `legal`.
fn plain_total(guess: &str, secrets: &[&str], legal: &[&str], attempts: usize, is_hard: bool) -> f64 {
    let mut total = secrets.len() as f64;
    for group in groups(guess, secrets).iter().filter(|&group| group != &[guess]) {
        if attempts == 1 {
            total += LOSS_PENALTY * group.len() as f64;
            continue;
        }
        let clue = Clue::new(guess, group[0], Scoring::Standard);
        let mut legal = legal.to_vec();
        legal.retain(|word| !is_hard || clue.breach(word, Scoring::Standard).is_none());
        let next_guesses = if group.len() == 1 { group } else { &legal };
        let totals = next_guesses.iter().map(|next| plain_total(next, group, &legal, attempts - 1, is_hard));
        total += totals.fold(f64::INFINITY, f64::min);
    }
    total
}

#[test]
fn on_small_lists_every_score_is_that_of_an_unpruned_search() {
    for seed in 0..150 {
        let mut dice = Dice(ChaCha8Rng::seed_from_u64(seed));
        let mut word =
            || String::from_iter(["bcdfghj", "aae", "tbc"].map(|letters| dice.pick(letters.as_bytes()) as char));
        let secrets: WordList = (0..11).map(|_| word()).collect();
        let accepted = secrets.union(&(0..4).map(|_| word()).collect());
        let (attempts, is_hard) = (dice.pick(&[1, 2, 3, 3, 4]), seed % 2 == 0);
        let rules = Rules::default().with_length(3).with_attempts(Some(attempts)).with_hard_mode(is_hard);

        let (words, secrets_left) = (accepted.of_length(3), secrets.of_length(3));
        let ranking =
            Assistant::new(&accepted, Some(&secrets), rules).unwrap().rank(&words, &Monitor::default()).unwrap();
        assert_eq!(ranking.len(), words.len());
        for ranked in &ranking {
            let plain =
                plain_total(&ranked.guess, &secrets_left, &words, attempts, is_hard) / secrets_left.len() as f64;
            assert!((score(ranked) - plain).abs() < 1e-9, "seed {seed}: {ranked:?} should score {plain}");
            assert!((ranked.cost.unwrap() - (plain - score(&ranking[0]))).abs() < 1e-5, "seed {seed}: {ranking:?}");
        }
    }
}

/// Families of look-alikes, which trap players, among a spread of other words.
fn words_with_traps() -> WordList {
    let familiar = WordList::familiar();
    let is_in_a_trap = |word: &str| {
        ["ight", "atch", "ound", "aste", "ower"].iter().any(|end| word.ends_with(end)) || word.starts_with("sha")
    };
    familiar
        .of_length(5)
        .into_iter()
        .enumerate()
        .filter(|&(place, word)| place % 24 == 0 || is_in_a_trap(word))
        .map(|(_, word)| word)
        .collect()
}

#[test]
fn no_guess_that_people_play_beats_the_advice_and_every_sentence_is_true() {
    let list = words_with_traps();
    let words = list.of_length(5);
    let mut dice = Dice(ChaCha8Rng::seed_from_u64(1));
    let mut sentences_checked = 0;
    for game in 0..300 {
        let rules = Rules::default().with_hard_mode(game % 3 == 0);
        let mut assistant = Assistant::new(&list, None, rules).unwrap();
        let secret = dice.pick(&words);
        let mut fitting_by_turn = vec![words.clone()];
        while !assistant.is_won() && assistant.clues().len() < 6 {
            let fitting = fitting_by_turn.last().unwrap();
            let ignores_the_clues = !rules.hard && dice.pick(&[true, false, false, false]);
            let guess = dice.pick(if ignores_the_clues { &words } else { fitting });
            if !assistant.clues().is_empty() {
                let ranking = assistant.rank(&[guess], &Monitor::default()).unwrap();
                let played = ranking.iter().find(|ranked| ranked.guess == guess).unwrap();
                assert!(score(played) > score(&ranking[0]) - UNCERTAINTY, "game {game}: {ranking:?}");
            }
            let clue = Clue::new(guess, secret, rules.scoring);
            fitting_by_turn.push(fitting.iter().copied().filter(|word| clue.fits(word, rules.scoring)).collect());
            assistant.add(clue).unwrap();
        }
        for (review, fitting) in assistant.review_game(None, &Monitor::default()).guesses().iter().zip(&fitting_by_turn)
        {
            assert!(is_true(review, fitting, secret), "game {game}: {review:?}");
            sentences_checked += 1;
        }
    }
    assert!(sentences_checked > 900);
}

/// Whether the review's sentence holds where these equally likely words were `fitting`.
fn is_true(review: &Review, fitting: &[&str], secret: &str) -> bool {
    let (why, played, best) = (review.why(), review.clue().guess(), review.best_guess());
    let [own_groups, best_groups] = [played, best].map(|guess| groups(guess, fitting));
    let largest = |groups: &[Vec<&str>]| groups.iter().map(Vec::len).max().unwrap();
    let different_letters = |word: &str| word.chars().collect::<std::collections::BTreeSet<_>>().len();
    let parts: Vec<&str> = why.split(|symbol: char| !symbol.is_alphanumeric()).collect();
    let numbers: Vec<usize> = parts.iter().filter_map(|part| part.parse().ok()).collect();
    let says = |text: &str| why.contains(text);

    if review.cost().unwrap() < UNCERTAINTY {
        let blames =
            says("could not") || says("ignored") || says("cannot") || (best != played && parts.contains(&best));
        let describes_it = if says("only word left") {
            fitting == [played]
        } else if says("last attempt") {
            fitting.contains(&played)
        } else if says("apart") {
            own_groups.len() == fitting.len()
        } else {
            says(&format!("splits {} words into {} groups", fitting.len(), own_groups.len()))
        };
        return describes_it && !blames;
    }
    if says("nothing") {
        own_groups.len() == 1
    } else if says("only word left") {
        fitting == [best] && played != best
    } else if says("could not be the answer") {
        !fitting.contains(&played) && (says("last attempt") || fitting.contains(&best))
    } else if says("it loses") {
        review.chance_of_losing().unwrap() > 0.0 && (review.gave_up_sure_win() == says("never does"))
    } else if says("cannot tell") {
        let named: Vec<&str> = parts[..parts.len() - 3].iter().copied().filter(|part| fitting.contains(part)).collect();
        named.len() >= 2 && groups(played, &named).len() == 1 && groups(best, &named).len() == named.len()
    } else if says("already ruled out") {
        parts
            .iter()
            .skip(4)
            .filter(|part| part.len() == 1)
            .all(|letter| played.contains(letter) && !secret.contains(letter))
    } else if says("not to be letter") {
        fitting.iter().all(|word| word.as_bytes()[numbers[0] - 1] != played.as_bytes()[numbers[0] - 1])
    } else if says("With a repeat") {
        numbers == [played, best].map(different_letters)
    } else if says("It splits") {
        numbers == [fitting.len(), own_groups.len(), best_groups.len()]
    } else if says("It can leave") {
        numbers == [largest(&own_groups), largest(&best_groups)]
    } else {
        says(&format!("saves {:.2}", review.cost().unwrap()))
            && says("more groups") == (own_groups.len() > best_groups.len())
    }
}
