//! Games as people play them, to see how often a guess of theirs beats the advice on the coach's own yardstick.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use weasel_words::Monitor;
use weasel_words::wordle::{Assistant, Clue, RankedGuess, Rules};
use weasel_words::words::WordList;

const GAMES: usize = 400;
const OPENERS: [&str; 8] = ["adieu", "audio", "stare", "crane", "slate", "raise", "house", "train"];

/// What the manual says that a lost game counts as, on top of its attempts.
const LOSS_PENALTY: f64 = 44.0;

fn score(guess: &RankedGuess) -> f64 {
    guess.expected_guesses.unwrap() + LOSS_PENALTY * guess.chance_of_losing.unwrap()
}

/// A player opens with a popular word, and then plays any of the answers that fits. Every third game is in hard mode.
pub fn measure(answers: &[String]) {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut below = |count: usize| random.next_u32() as usize % count;
    let mut leads = Vec::new();
    for game in 0..GAMES {
        let rules = Rules::default().with_hard_mode(game % 3 == 0);
        let mut assistant = Assistant::new(&WordList::accepted(), None, rules).unwrap();
        let secret = &answers[below(answers.len())];
        let mut fitting: Vec<&str> = answers.iter().map(String::as_str).collect();
        let mut guess = OPENERS[below(OPENERS.len())];
        while guess != secret && assistant.clues().len() < 6 {
            let clue = Clue::new(guess, secret, rules.scoring);
            fitting.retain(|word| clue.fits(word, rules.scoring));
            assistant.add(clue).unwrap();
            guess = fitting[below(fitting.len())];
            let ranking = assistant.rank(&[guess], &Monitor::default()).unwrap();
            let played = ranking.iter().find(|ranked| ranked.guess == guess).unwrap();
            leads.push((score(&ranking[0]) - score(played), guess));
        }
    }
    leads.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    let ahead = leads.iter().filter(|&&(lead, _)| lead > 1e-6).count();
    println!("Of {} guesses, {ahead} beat the advice. The largest leads: {:.3?}", leads.len(), &leads[..8]);
}
