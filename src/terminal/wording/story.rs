//! The story of a finished Hangman: the words that the host slipped between, and where the game turned.

use super::{some_words, standalone_letter};
use crate::hangman::Step;
use crate::prose::count;
use crate::terminal::session::details::WORDS_IN_A_SAMPLE;
use crate::terminal::session::event::Board;
use crate::words::GameLists;

pub struct Story {
    pub title: &'static str,
    /// One for each guess.
    pub chapters: Vec<Chapter>,
    pub moral: String,
}

pub struct Chapter {
    /// Such as "3. t".
    pub guess: String,
    pub hint: String,
    /// How many words the host had after it.
    pub words_held: usize,
    /// What the host did.
    pub deed: String,
    /// Set if this guess lost a sure win, or sealed one.
    pub turning_point: Option<String>,
}

/// `board` is the game's last.
pub fn of_game(steps: &[Step], board: &Board, lists: &GameLists) -> Story {
    let has_cheated = steps.iter().any(|step| step.slip.is_some());
    let is_won = board.won == Some(true);
    let sealing_step = is_won.then(|| sealing_step(steps)).flatten();
    let guess_width = steps.iter().map(|step| guess_of(step, lists).chars().count()).max().unwrap_or(0);

    let mut chapters = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let turning_point = match step.winning_letter {
            _ if Some(index) == sealing_step => Some(how_it_was_sealed(steps, index).to_owned()),
            Some(letter) if loses_a_sure_win(steps, index, board) => {
                Some(format!("Here you lost a sure win: {} would have kept it.", standalone_letter(letter)))
            }
            _ => None,
        };
        chapters.push(Chapter {
            guess: format!("{:2}. {:guess_width$}", index + 1, guess_of(step, lists)),
            hint: step.hint.clone(),
            words_held: step.words_held,
            deed: if step.follows_a_nudge { "after your clue, " } else { "" }.to_owned()
                + &deed(step, has_cheated, lists),
            turning_point,
        });
    }
    let title = if has_cheated { "How the host dodged" } else { "The words that fitted after each guess" };
    Story { title, chapters, moral: if is_won { moral_of_win(steps) } else { moral_of_loss(steps, board, lists) } }
}

/// The letter or the whole word that was guessed.
fn guess_of(step: &Step, lists: &GameLists) -> String {
    step.word.as_ref().map_or_else(|| standalone_letter(step.letter), |word| lists.spelling(word))
}

fn deed(step: &Step, has_cheated: bool, lists: &GameLists) -> String {
    let show = |word: &str| lists.masked(&lists.spelling(word), step.words_left.iter().map(String::as_str));
    match &step.slip {
        _ if !has_cheated => {
            let words: Vec<&str> = step.words_left.iter().map(String::as_str).collect();
            some_words(&lists.sample(&words, &words, WORDS_IN_A_SAMPLE), words.len())
        }
        Some((from, to)) if step.words_held == 1 => format!("lost {}, and was cornered on {}", show(from), show(to)),
        Some((from, to)) => format!("slipped from {} to {}", show(from), show(to)),
        None if step.words_held == 1 => "had nowhere to go".to_owned(),
        None => "sat tight".to_owned(),
    }
}

/// Whether the player had no sure win after the step at `index`. After the last one, only a lost game shows that.
fn loses_a_sure_win(steps: &[Step], index: usize, board: &Board) -> bool {
    steps.get(index + 1).map_or(board.misses_left == 0, |next| next.could_win == Some(false))
}

/// How many guesses came before the unbroken run at the end in which the player had a sure win.
fn guesses_before_sure_win(steps: &[Step]) -> usize {
    steps.len() - steps.iter().rev().take_while(|step| step.could_win == Some(true)).count()
}

/// The guess that made the win sure. If it was sure from the start, it is the one that left a single word to find.
fn sealing_step(steps: &[Step]) -> Option<usize> {
    match guesses_before_sure_win(steps) {
        0 => steps.iter().position(|step| step.words_left.len() == 1 && step.slip.is_some()),
        guesses => Some(guesses - 1),
    }
}

fn how_it_was_sealed(steps: &[Step], sealing_step: usize) -> &'static str {
    if guesses_before_sure_win(steps) == 0 {
        "This sealed it: only one word could fit."
    } else if steps.get(sealing_step + 1).is_some_and(|next| next.follows_a_nudge) {
        "After this and your clue, the win was sure."
    } else {
        "This sealed it: the win was sure from here on."
    }
}

fn moral_of_win(steps: &[Step]) -> String {
    match guesses_before_sure_win(steps) {
        0 => "You had a sure win from the start, and never let it go.".to_owned(),
        guesses if guesses == steps.len() => {
            "You had no sure win before your last guess: luck was with you.".to_owned()
        }
        guesses => format!("You had a sure win from guess {} on, and kept it.", guesses + 1),
    }
}

fn moral_of_loss(steps: &[Step], board: &Board, lists: &GameLists) -> String {
    if board.misses_left > 0 {
        return format!("You gave up with {} left.", count(board.misses_left, "miss", "misses"));
    }
    if let Some((number, step)) = (1..).zip(steps).find(|(_, step)| step.winning_letter.is_some()) {
        return format!("You last had a sure win at guess {number}, where you played {}.", guess_of(step, lists));
    }
    if steps.iter().all(|step| step.could_win.is_some()) {
        "You never had a sure win. More misses, or a longer word, make a fairer game.".to_owned()
    } else {
        "The search found no sure win for you (unproven).".to_owned()
    }
}
