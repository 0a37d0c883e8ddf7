//! How well Hangman's levels and its assistant play. It fails if one misses its target.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::error::Error;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use weasel_words::hangman::{Assistant, Game, Host, Level, fair_lengths, partition};
use weasel_words::words::WordList;
use weasel_words::{Effort, Monitor, Random};

const USAGE: &str = "To measure the assistant too: cargo bench --bench hangman_play -- WORDS";

/// What a level must achieve.
struct LevelTarget {
    level: Level,
    /// The share of its games that the bot wins.
    bot_wins: RangeInclusive<f64>,
    /// The fewest different words that 100 games may end on.
    min_variety: usize,
}

const TARGETS: [LevelTarget; 3] = [
    LevelTarget { level: Level::Easy, bot_wins: 0.85..=1.0, min_variety: 60 },
    LevelTarget { level: Level::Normal, bot_wins: 0.5..=0.8, min_variety: 50 },
    LevelTarget { level: Level::Hard, bot_wins: 0.15..=0.45, min_variety: 25 },
];
const BOT_GAMES: u64 = 400;
const ADVISED_GAMES: usize = 20;
const FIXED_ORDER: &str = "eaiontmcugpsrldhbyfvkwzxqj";
const MISSES: usize = 6;
/// The size of Debian's American list from two letters up, and the most of it that the assistant may lose.
const AMERICAN_WORDS: usize = 63_849;
const AMERICAN_MAX_LOST: usize = 3_950;

fn main() -> Result<(), Box<dyn Error>> {
    let familiar = WordList::familiar();
    let Some(path) = std::env::args().skip(1).find(|argument| !argument.starts_with("--")) else {
        levels(&familiar)?;
        println!("\n{USAGE}");
        return Ok(());
    };
    let (words, _) = WordList::read(path)?;
    println!("list        secrets    words   lost  commonest letter  slowest guess");
    assistant("given", &words, "given", &words)?;
    assistant("built-in", &WordList::accepted(), "familiar", &familiar)?;
    habits(&familiar, &words)
}

fn levels(words: &WordList) -> Result<(), Box<dyn Error>> {
    println!("level   bot wins  advice wins  different words  slowest start");
    let mut all_met = true;
    for target in TARGETS {
        let deal = |length, seed| Game::deal(words, target.level, length, Random::from_seed(seed));
        let games: Vec<Game> = (0..BOT_GAMES).map(|seed| deal(None, seed)).collect::<Result<_, _>>()?;
        let mut dice = ChaCha8Rng::seed_from_u64(0);
        let wins = games.iter().filter(|&game| bot_wins(game, &mut dice)).count();
        let wins = wins as f64 / games.len() as f64;

        let advice = |game: &Game| game.advise(&Effort::brief()).letter();
        let advised = games[..ADVISED_GAMES].iter().filter(|game| play(game, advice).is_won()).count();
        let next_in_order = |game: &Game| FIXED_ORDER.chars().nth(game.guessed().len());
        let last_words = games[..100].iter().map(|game| play(game, next_in_order).word().map(String::from));
        let variety = last_words.collect::<BTreeSet<_>>().len();
        let start_time = |length| (0..3).map(|seed| timed(|| deal(Some(length), seed)).1).min();
        let slowest = words.lengths().into_iter().filter_map(start_time).max().unwrap_or_default();

        let name = format!("{:?}", target.level);
        println!("{name:<6}  {:>7.1}%  {advised:>5} of {ADVISED_GAMES}  {variety:>15}  {slowest:>13.1?}", 100.0 * wins);
        all_met &= target.bot_wins.contains(&wins) && advised == ADVISED_GAMES && variety >= target.min_variety;
    }
    let (lengths, time) = timed(|| fair_lengths(words, Host::Greedy, 5));
    println!("\nfair lengths in {time:.1?}: {lengths:?}");
    assert!(all_met, "a level misses its target");
    Ok(())
}

fn play(game: &Game, mut next_letter: impl FnMut(&Game) -> Option<char>) -> Game {
    let mut game = game.clone();
    while !game.is_over() {
        game.play(&next_letter(&game).expect("a letter is left").to_string()).expect("the letter is new");
    }
    game
}

/// The bot knows the list, and picks at random among the three commonest letters of the words that fit.
fn bot_wins(game: &Game, dice: &mut ChaCha8Rng) -> bool {
    let pick = |game: &Game| {
        let position = game.position()?;
        let fitting: Vec<&str> = position.candidates().collect();
        let letters = commonest(&fitting, &game.guessed().iter().copied().collect());
        Some(letters[dice.next_u32() as usize % letters.len().min(3)])
    };
    play(game, pick).is_won()
}

/// The new letters of `words`, first those that most of them have.
fn commonest(words: &[&str], guessed: &BTreeSet<char>) -> Vec<char> {
    let letters: BTreeSet<char> = words.iter().flat_map(|word| word.chars()).collect();
    let mut letters: Vec<char> = letters.difference(guessed).copied().collect();
    letters.sort_by_cached_key(|&letter| Reverse(words.iter().filter(|word| word.contains(letter)).count()));
    letters
}

/// Follows the advice on every secret of two letters or more.
fn assistant(name: &str, words: &WordList, secrets_name: &str, secrets: &WordList) -> Result<(), Box<dyn Error>> {
    let mut count = 0;
    let mut lost = 0;
    let mut lost_by_commonest = 0;
    let mut slowest = Duration::ZERO;
    for length in secrets.lengths().into_iter().filter(|&length| length > 1) {
        let start = Assistant::new(words, &"-".repeat(length), "", MISSES)?;
        let secrets = secrets.of_length(length);
        count += secrets.len();
        lost += words_lost(&start, &secrets, &mut |assistant| timed_advice(assistant, &mut slowest));
        lost_by_commonest += words_lost(&start, &secrets, &mut |assistant| {
            commonest(&assistant.candidates(), &assistant.guessed().iter().copied().collect()).first().copied()
        });
    }
    println!("{name:<10}  {secrets_name:<8}  {count:>6}  {lost:>5}  {lost_by_commonest:>16}  {slowest:>13.1?}");
    let max_lost = if count == AMERICAN_WORDS { AMERICAN_MAX_LOST } else { lost_by_commonest };
    assert!(lost <= max_lost, "too many words are lost");
    Ok(())
}

/// The assistant's next letter. If it takes longer than the `slowest` so far, that is updated.
fn timed_advice(assistant: &Assistant, slowest: &mut Duration) -> Option<char> {
    let (tip, time) = timed(|| assistant.advise(&Monitor::default()));
    *slowest = time.max(*slowest);
    tip.map(|tip| tip.letter())
}

/// Plays all the `secrets` at once, since those that get the same replies get the same guesses.
fn words_lost(assistant: &Assistant, secrets: &[&str], pick: &mut dyn FnMut(&Assistant) -> Option<char>) -> usize {
    if assistant.is_over() {
        return if assistant.is_won() { 0 } else { secrets.len() };
    }
    let Some(letter) = pick(assistant) else { return secrets.len() };
    let guessed = assistant.guessed().iter().copied().chain([letter]).collect();
    let follow = |(board, secrets): (String, Vec<&str>)| {
        let mut next = assistant.clone();
        // Spaces keep the word "no" from being taken for a refusal.
        next.reply(letter, &board.chars().flat_map(|shown| [shown, ' ']).collect::<String>()).expect("an honest reply");
        words_lost(&next, &secrets, pick)
    };
    partition(secrets.iter().copied(), &guessed).into_iter().map(follow).sum()
}

/// Plays a sample of the `others` that `known` lacks.
fn habits(known: &WordList, others: &WordList) -> Result<(), Box<dyn Error>> {
    let known_words: BTreeSet<&str> = known.into_iter().collect();
    let unknown: BTreeSet<&str> = others.into_iter().filter(|word| !known_words.contains(word)).collect();
    let sample: Vec<&str> = unknown.iter().copied().step_by(unknown.len() / 300 + 1).collect();
    let mut lost = 0;
    let mut slowest = Duration::ZERO;
    for &word in &sample {
        let start = Assistant::new(known, &"-".repeat(word.chars().count()), "", MISSES)?;
        lost += words_lost(&start, &[word], &mut |assistant| timed_advice(assistant, &mut slowest));
    }
    println!("{:<10}  {:<8}  {:>6}  {lost:>5}  {:>16}  {slowest:>13.1?}", "familiar", "unlisted", sample.len(), "");
    Ok(())
}

fn timed<T>(task: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (task(), began.elapsed())
}
