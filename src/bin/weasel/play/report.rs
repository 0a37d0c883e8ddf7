//! A game's events in words, the same in both front ends.

use unicode_width::UnicodeWidthStr;
use weasel_words::wordle::{Mark, Review};
use weasel_words::{Decision, Effort, Group, Monitor, hangman, wordle};

use super::Details;

const FIRST_WORDS: usize = 5;

/// What a perfect host forces, in the singular and the plural.
pub const HANGMAN_FORCES: [&str; 2] = ["miss", "misses"];
pub const WORDLE_FORCES: [&str; 2] = ["more guess", "more guesses"];

/// `1 word`, `2 words`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

/// A letter's capital, where that is one letter too: `ß` stays as it is.
pub fn capital(letter: char) -> char {
    letter.to_uppercase().to_string().parse().unwrap_or(letter)
}

/// What stands on either side of a marked letter. It says what the colour does, for those who cannot see it.
pub fn brackets(mark: Mark) -> (char, char) {
    match mark {
        Mark::Right => ('[', ']'),
        Mark::Misplaced => ('(', ')'),
        Mark::Absent => (' ', ' '),
    }
}

fn some_words<'a>(words: impl ExactSizeIterator<Item = &'a str>, most: usize) -> String {
    let more = if words.len() > most { " ..." } else { "" };
    words.take(most).collect::<Vec<_>>().join(" ") + more
}

/// The host's last decision. `one` and `many` name what a perfect host forces.
pub fn details(decision: Option<&Decision>, level: Details, [one, many]: [&str; 2]) -> Vec<String> {
    let Some(decision) = decision.filter(|_| level != Details::Off) else { return Vec::new() };
    let groups = decision.groups();
    let total: usize = groups.iter().map(|group| group.words().len()).sum();
    let reply_width = groups.iter().map(|group| group.reply().width()).max().unwrap_or(0);
    let row = |group: &Group| {
        let padding = " ".repeat(reply_width - group.reply().width());
        let forces = match (group.forces(), group.is_proven()) {
            (None, _) => String::new(),
            (Some(forced), true) => format!("forces {}  ", count(forced, one, many)),
            (Some(forced), false) => format!("forces at least {} (unproven)  ", count(forced, one, many)),
        };
        let words = some_words(group.words(), if level == Details::AllWords { usize::MAX } else { FIRST_WORDS });
        let size_width = total.to_string().len();
        format!("  {}{padding}  {:size_width$}  {forces}{words}", group.reply(), group.words().len())
    };
    let unproven = if groups.iter().all(Group::is_proven) { "" } else { "; unproven" };
    let mut lines = vec![format!("Possible words: {total}")];
    lines.extend(groups.iter().map(row));
    lines.push(format!("Chosen: {} ({}{unproven})", decision.chosen().reply(), decision.rule()));
    lines
}

pub fn hangman_reply(letter: &str, is_hit: bool) -> String {
    if is_hit { format!("Yes, the word has {letter}.") } else { format!("No, there is no {letter}.") }
}

pub fn hangman_ending(game: &hangman::Game) -> String {
    let verdict = if game.is_won() { "You win!" } else { "You lose." };
    format!("{verdict} The word was {}.", game.word().unwrap_or_default())
}

/// Says nothing of the host's ways, since ordinary play never betrays the cheating.
pub fn hangman_advice(game: &hangman::Game, monitor: &Monitor) -> String {
    let advice = game.advise(&Effort::quick().monitor(monitor));
    let outlook = match (advice.is_proven(), advice.misses()) {
        (false, _) => "the best found, unproven".to_owned(),
        (true, 0) => "best play wins without another miss".to_owned(),
        (true, misses) if misses < game.misses_left() => {
            format!("best play wins, with {} at worst", count(misses, "more miss", "more misses"))
        }
        (true, misses) => {
            format!("no sure win: best play takes {} at worst", count(misses, "more miss", "more misses"))
        }
    };
    advice.letter().map_or_else(String::new, |letter| format!("Try: {letter} ({outlook})"))
}

/// How the host dodged, and where the player last had a forced win.
pub fn hindsight(game: &hangman::Game, monitor: &Monitor) -> Vec<String> {
    let steps = game.hindsight(&Effort::quick().monitor(monitor));
    let width = steps.first().map_or(1, |step| step.words_left.len().to_string().len());
    let mut lines = vec!["How the host dodged (the words left after each guess):".to_owned()];
    lines.extend(steps.iter().enumerate().map(|(turn, step)| {
        let words = some_words(step.words_left.iter().map(String::as_str), FIRST_WORDS);
        format!("{:3}. {}  {}  {:width$} left: {words}", turn + 1, step.letter, step.hint, step.words_left.len())
    }));
    let is_settled = steps.iter().all(|step| step.could_win.is_some());
    let last_chance =
        steps.iter().enumerate().rev().find_map(|(turn, step)| Some((turn + 1, step.letter, step.winning_letter?)));
    lines.push(match last_chance {
        _ if game.is_won() => {
            let from = steps.iter().rposition(|step| step.could_win != Some(true)).map_or(1, |turn| turn + 2);
            if from > steps.len() {
                "You had no forced win before your last guess: luck was with you.".to_owned()
            } else {
                format!("You had a forced win from guess {from} on, and kept it.")
            }
        }
        Some((turn, played, winner)) => {
            format!("You last had a forced win at guess {turn}: {winner} wins, and you played {played}.")
        }
        None if is_settled => {
            "You never had a forced win. More misses, or a longer word, make a fairer game.".to_owned()
        }
        None => "The search found no forced win for you (unproven).".to_owned(),
    });
    lines
}

pub fn wordle_ending(game: &wordle::Game) -> Vec<String> {
    let attempts = game.clues().len();
    if game.is_won() {
        return vec![format!("Congrats you won using {attempts} attempt(s)")];
    }
    vec![
        format!("The word was {}.", game.word().unwrap_or_default()),
        format!("You already used {attempts} attempts. Better luck tomorrow!"),
    ]
}

pub fn wordle_advice(game: &wordle::Game, monitor: &Monitor) -> String {
    let effort = if game.clues().is_empty() { Effort::quick() } else { Effort::brief() };
    let advice = match game.position().map(|position| position.advise(&effort.monitor(monitor))) {
        Ok(Some(advice)) => advice,
        Ok(None) => return wordle::Refusal::GameOver.to_string(),
        Err(limit) => return format!("No advice: {limit}."),
    };
    let outlook = match (advice.expected_guesses(), advice.is_proven()) {
        (Some(guesses), true) => format!("{guesses:.2} guesses to go on average, this one included"),
        (Some(guesses), false) => format!("{guesses:.2} guesses to go on average, this one included; unproven"),
        (None, _) => "your best chance, but no sure win".to_owned(),
    };
    format!("Try: {} ({outlook})", advice.guess())
}

/// Each guess against the best one.
pub fn review(game: &wordle::Game, monitor: &Monitor) -> Vec<String> {
    let reviews = match game.review(monitor) {
        Ok(reviews) => reviews,
        Err(limit) => return vec![format!("No review: {limit}.")],
    };
    let width = game.rules().length.max("guess".len());
    let mut lines = vec![
        "Review:".to_owned(),
        format!("     {:width$}  {:>14}  {:width$}  {:>6}  luck", "guess", "words left", "best", "cost"),
    ];
    lines.extend(reviews.iter().zip(game.clues()).enumerate().map(|(turn, (review, clue))| {
        let words = format!("{} -> {}", review.words_before(), review.words_after());
        let cost = review.cost().map_or("?".to_owned(), |cost| format!("+{cost:.2}"))
            + if review.is_proven() { " " } else { "~" };
        let warning = if review.gave_up_sure_win() { "  gave up a sure win" } else { "" };
        let (guess, best, luck) = (clue.guess(), review.best_guess(), review.luck() * 100.0);
        format!("{:3}. {guess:width$}  {words:>14}  {best:width$}  {cost:>7} {luck:3.0}%{warning}", turn + 1)
    }));
    lines.push("Cost is in extra guesses on average. Luck of 50% is an ordinary reply.".to_owned());
    if !reviews.iter().all(Review::is_proven) {
        lines.push("~ marks the best found in the time, unproven.".to_owned());
    }
    lines
}
