//! The search as a game uses it, and on lists far larger than a game's.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use weasel_words::wordle::{Clue, Game, Host, Position, Rules, is_it_a_word};
use weasel_words::words::WordList;
use weasel_words::{Effort, Monitor};

use super::Setup;
use super::lists::{Lists, Run, timed};

/// Advice after every reply to a good, a popular and a poor opener.
pub fn mid_game(Setup { classic: lists, .. }: &Setup) {
    let run =
        lists.median("salet=----- --threads 1", |answer| assert!(answer["total"] == 609 && answer["proven"] == true));
    println!("solve wordle salet=-----, one thread: {:.3} s", run.seconds);
    for (opener, hard) in [("salet", false), ("salet", true), ("audio", false), ("fuzzy", false), ("fuzzy", true)] {
        let rules = Rules::default().with_hard_mode(hard);
        let replies = lists.secrets.into_iter().map(|secret| Clue::new(opener, secret, rules.scoring));
        let replies: HashMap<String, Clue> =
            replies.filter(|clue| !clue.is_win()).map(|clue| (clue.to_string(), clue)).collect();
        let (count, mut proven, mut slowest) = (replies.len(), 0, 0.0f64);
        for clue in replies.into_values() {
            let position = || Position::new(&lists.accepted, &lists.secrets, rules, &[clue]).unwrap();
            let (advice, seconds) = timed(|| position().advise(&Effort::brief()).unwrap());
            assert!(
                is_it_a_word(advice.guess(), &lists.accepted)
                    && advice.expected_guesses().is_none_or(|mean| mean < 4.0)
            );
            proven += usize::from(advice.is_proven());
            slowest = slowest.max(seconds);
        }
        let mode = if hard { " in hard mode" } else { "" };
        println!("advice after {opener}{mode}: slowest {slowest:.3} s, {proven} of {count} replies proven");
    }
    let host = Host::Honest("joker".to_owned());
    let mut game = Game::new(&lists.accepted, &lists.secrets, Rules::default(), host).unwrap();
    for guess in ["audio", "fuzzy", "stern", "loner", "joker"] {
        game.play(guess).unwrap();
    }
    let (review, seconds) = timed(|| game.review_game(&Monitor::default()).unwrap());
    assert_eq!(review.guesses()[0].words_before(), 2315);
    println!("review of a game of five guesses: {seconds:.3} s");
}

/// The greedy host's published games, and the perfect host's escape from the same openers.
pub fn cheating_hosts(Setup { classic: lists, .. }: &Setup) {
    let start = |host| Game::new(&lists.accepted, &lists.secrets, Rules::default(), host).unwrap();
    let reply = |game: &mut Game, guess| game.play(guess).map(|_| game.decision().unwrap()).unwrap();
    let terns = reply(&mut start(Host::Greedy), "terns");
    assert_eq!((terns.groups().len(), terns.chosen().words().len()), (110, 256));
    for (line, left) in [("agile snort dumpy chuck", [263, 14, 1, 1]), ("arson plied beech fugue", [260, 17, 1, 1])] {
        let mut game = start(Host::Greedy);
        assert!(line.split(' ').map(|guess| reply(&mut game, guess).chosen().words().len()).eq(left) && game.is_won());
    }
    for opener in ["agile", "early", "arson"] {
        let mut game = start(Host::Perfect);
        let (first, seconds) = timed(|| reply(&mut game, opener));
        assert!(first.chosen().forces() >= Some(4), "{opener} still wins in four");
        // It must also keep that lead against the solver's own best play.
        while let Some(advice) = game.position().unwrap().advise(&Effort::brief()) {
            game.play(advice.guess()).unwrap();
        }
        assert!(game.clues().len() > 4);
        println!("perfect host after {opener}: no win in four, proven in {seconds:.3} s");
    }
}

/// Splices the start of one word to the end of another, so that letters stay about as common as they were.
fn ten_times(list: &WordList, path: &Path) {
    let (words, mut random) = (list.of_length(5), ChaCha8Rng::seed_from_u64(0));
    let mut grown: BTreeSet<String> = words.iter().map(|&word| word.into()).collect();
    while grown.len() < 10 * words.len() {
        let mut below = |count: usize| random.next_u32() as usize % count;
        let cut = 1 + below(4);
        grown.insert([&words[below(words.len())][..cut], &words[below(words.len())][cut..]].concat());
    }
    fs::write(path, Vec::from_iter(grown).join("\n")).unwrap();
}

pub fn large_lists(Setup { classic: lists, .. }: &Setup) {
    let scratch = tempfile::tempdir().unwrap();
    let (guesses, answers) = (scratch.path().join("guesses"), scratch.path().join("answers"));
    ten_times(&lists.accepted, &guesses);
    ten_times(&lists.secrets, &answers);
    let large = Lists::read(&guesses, &answers);
    for clues in ["", "salet=-----", "salet=----- courd=--y--"] {
        let Run { answer, seconds, memory } = large.solve(&format!("--threads 1 {clues}"));
        let [words, guess, total] = ["candidates", "guess", "total"].map(|key| &answer[key]);
        assert!([&large.accepted, &large.secrets].into_iter().any(|list| is_it_a_word(guess.as_str().unwrap(), list)));
        println!("lists ten times the size, {words} words left: {guess}, total {total}, in {seconds:.3} s, {memory}");
    }
}
