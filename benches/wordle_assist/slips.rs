//! Simulated slips: a player follows the advice, but miscopies one mark of one reply.

use std::collections::HashMap;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use weasel_words::Monitor;
use weasel_words::wordle::{Assistant, Clue, Mark, Rules, Slip};
use weasel_words::words::WordList;

/// Plays by the advice, and remembers it, since many games pass through the same positions.
struct Player {
    start: Assistant,
    advice: HashMap<String, String>,
}

/// The first time that the assistant doubted a game.
struct Doubt {
    slips: Vec<Slip>,
    /// How many replies had been given.
    replies: usize,
}

/// A reply as it should have been given, and as it was.
struct Miscopy {
    turn: usize,
    true_clue: Clue,
    given_clue: Clue,
}

impl Player {
    fn guess(&mut self, assistant: &Assistant) -> String {
        let history: Vec<String> = assistant.clues().iter().map(Clue::to_string).collect();
        let advise = || assistant.advise(&Monitor::default()).unwrap().guess().to_owned();
        self.advice.entry(history.join(" ")).or_insert_with(advise).clone()
    }

    /// Plays until a win or a doubt, and returns the replies that were given and any doubt.
    fn play(&mut self, secret: &str, miscopy: Option<&Miscopy>) -> (Vec<Clue>, Option<Doubt>) {
        let mut assistant = self.start.clone();
        let mut given = Vec::new();
        while !assistant.is_won() {
            let clue = match miscopy {
                Some(miscopy) if miscopy.turn == given.len() => miscopy.given_clue.clone(),
                _ => Clue::new(&self.guess(&assistant), secret, assistant.rules().scoring),
            };
            given.push(clue.clone());
            let (is_refused, slips) = match assistant.add(clue) {
                Ok(()) => (false, assistant.doubts()),
                Err(clash) => (true, clash.slips().to_vec()),
            };
            if is_refused || !slips.is_empty() {
                let replies = given.len();
                return (given, Some(Doubt { slips, replies }));
            }
        }
        (given, None)
    }
}

/// Changes one mark of one reply that is not a win, each as likely as the next. `None` if there is no such reply, or
/// if the change would make one.
fn miscopy(game: &[Clue], random: &mut ChaCha8Rng) -> Option<Miscopy> {
    let mut below = |count: usize| random.next_u32() as usize % count;
    let replies = game.iter().filter(|clue| !clue.is_win()).count();
    if replies == 0 {
        return None;
    }
    let turn = below(replies);
    let mut marks = game[turn].marks().to_vec();
    let spot = below(marks.len());
    let others: Vec<Mark> =
        [Mark::Absent, Mark::Misplaced, Mark::Right].into_iter().filter(|&mark| mark != marks[spot]).collect();
    marks[spot] = others[below(others.len())];
    let given_clue = Clue::with_marks(game[turn].guess(), &marks).unwrap();
    (!given_clue.is_win()).then(|| Miscopy { turn, true_clue: game[turn].clone(), given_clue })
}

pub fn measure(answers: &[String]) {
    let rules = Rules::default().with_length(answers[0].chars().count());
    let start = Assistant::new(&WordList::accepted(), None, rules).unwrap();
    let mut player = Player { start, advice: HashMap::new() };
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut false_doubts = 0;
    // For each game with a slip: how many replies later it was doubted, and the place of the true correction.
    let mut delays = Vec::new();
    let mut places = Vec::new();
    let mut slipped_games = 0;
    for secret in answers {
        let (game, doubt) = player.play(secret, None);
        false_doubts += usize::from(doubt.is_some());
        let Some(miscopy) = miscopy(&game, &mut random) else { continue };
        slipped_games += 1;
        let (_, Some(doubt)) = player.play(secret, Some(&miscopy)) else { continue };
        delays.push(doubt.replies.saturating_sub(miscopy.turn + 1));
        let is_true = |slip: &Slip| slip.turn() == miscopy.turn && *slip.corrected() == miscopy.true_clue;
        places.extend(doubt.slips.iter().position(is_true));
    }
    let percent = |count: usize, of: usize| 100.0 * count as f64 / of as f64;
    let of_slipped = |count: usize| percent(count, slipped_games);
    println!("Games without a slip that were doubted: {false_doubts} ({:.1}%)", percent(false_doubts, answers.len()));
    println!("Games with a slip: {slipped_games}; doubted: {:.1}%", of_slipped(delays.len()));
    println!("  doubted at once: {:.1}%", of_slipped(delays.iter().filter(|&&delay| delay == 0).count()));
    println!("  the true correction was offered: {:.1}%", of_slipped(places.len()));
    println!("  it was offered first: {:.1}%", of_slipped(places.iter().filter(|&&place| place == 0).count()));
}
