//! The small pieces of text that more than one front end or command prints.

pub mod gallows;
pub mod report;
pub mod review;
pub mod story;
pub mod table;
pub mod weasel;

use unicode_normalization::char::is_combining_mark;

use super::session::event::{Doubt, Ending, EndingKind, GuessAdvice, WordsLeft, on_board};
use super::session::setup::Setup;
use crate::prose::{count, percent};
use crate::request::assist::{BoardOutlook, LetterSuggestion};
use crate::request::clues::spelling_of_clue;
use crate::wordle::{BoardSlip, Candidate, Mark};
use crate::words::GameLists;

/// A smaller chance than this is shown as no figure at all, since `<1%` beside every word says nothing.
const LEAST_CHANCE_SHOWN: f64 = 0.005;

/// To a player who knows only the newspaper's scoring, three marked Es for a word with one look like a fault.
pub const SIMPLE_SCORING: &str = "Simple scoring: if the word has a letter, every copy is marked.";

/// One bar of a chart, where `largest` would be `width` characters long. Any value above zero shows.
pub fn text_bar(value: usize, largest: usize, width: usize) -> String {
    "█".repeat((value * width).div_ceil(largest.max(1)))
}

/// A letter as it is shown outside a word. A combining mark, such as a Hindi vowel sign, is put on a dotted circle.
pub fn standalone_letter(letter: char) -> String {
    if is_combining_mark(letter) { format!("◌{letter}") } else { letter.to_string() }
}

/// Puts a dotted circle under each combining mark of `sentence` that has no letter to combine with.
pub fn with_dotted_circles(sentence: &str) -> String {
    let mut shown = String::new();
    for symbol in sentence.chars() {
        let starts_a_word = shown.is_empty() || shown.ends_with(' ');
        if starts_a_word {
            shown += &standalone_letter(symbol);
        } else {
            shown.push(symbol);
        }
    }
    shown
}

/// `Label: a b c`, with no trailing space when there are no letters.
pub fn letter_list(label: &str, letters: &[char]) -> String {
    let mut line = format!("{label}:");
    for &letter in letters {
        line.push(' ');
        line.push(letter);
    }
    line
}

/// The opening and closing brackets round a marked letter. They give the mark to those who cannot see its colour.
pub fn brackets(mark: Mark) -> (char, char) {
    match mark {
        Mark::Right => ('[', ']'),
        Mark::Misplaced => ('(', ')'),
        Mark::Absent => (' ', ' '),
    }
}

/// `text` as the end of a sentence. A phrase may bring its own final punctuation, and then needs no more.
fn with_full_stop(text: &str) -> String {
    const CLOSING_MARKS: [char; 7] = ['"', '\'', '”', '’', '»', ')', ']'];
    const SENTENCE_ENDS: [char; 9] = ['.', '!', '?', '…', '。', '！', '？', '؟', '।'];
    let ends_a_sentence = text.trim_end_matches(CLOSING_MARKS).ends_with(SENTENCE_ENDS);
    if ends_a_sentence { text.to_owned() } else { format!("{text}.") }
}

/// The response to `?`, such as `Try: crane (about 3.50 guesses to go)`.
pub fn advice(advice: &GuessAdvice) -> String {
    let mut line = format!("Try: {} ({})", advice.guess, advice.outlook);
    if let Some(word) = &advice.everyday {
        line += &format!(", or the everyday word {word}");
    }
    line
}

/// A reminder of the nudges that a resumed game has already given.
pub fn earlier_nudges(sentences: &[String]) -> String {
    format!("Your clues so far: {}", sentences.join(" "))
}

/// The host's yes or no, to a letter or to a whole word.
pub fn hangman_reply(guess: &str, is_hit: bool, lists: &GameLists) -> String {
    let Ok(letter) = guess.parse::<char>() else {
        let guess = with_full_stop(&lists.spelling(guess));
        return if is_hit { format!("Yes, it is {guess}") } else { format!("No, it is not {guess}") };
    };
    let letter = standalone_letter(letter);
    if is_hit { format!("Yes, the word has {letter}.") } else { format!("No, there is no {letter}.") }
}

/// The Hangman assistant's chance of winning, and the words that it thinks likeliest.
pub fn hangman_outlook(suggestion: &LetterSuggestion, lists: &GameLists) -> String {
    const WORDS_NAMED: usize = 3;
    let Some(win_chance) = suggestion.chance else {
        return "No word in my list fits, so I am going by spelling habits.".to_owned();
    };
    let named: Vec<String> = suggestion.likely.iter().take(WORDS_NAMED).map(|word| lists.spelling(word)).collect();
    format!("My chance is {}. {}", percent(win_chance), words_that_fit(suggestion.candidates, &named))
}

/// Those of the `likeliest` words that stand out. Among hundreds, the first few would only be the first by the alphabet.
pub fn words_worth_naming(likeliest: &[Candidate]) -> &[Candidate] {
    &likeliest[..likeliest.partition_point(|word| word.is_likely && word.chance >= LEAST_CHANCE_SHOWN)]
}

/// How many words fit, and the few that stand out from them.
pub fn wordle_outlook(outlook: &BoardOutlook, lists: &GameLists) -> String {
    const WORDS_NAMED: usize = 4;
    let fitting = count_of_fitting_words(outlook);
    let worth_naming = words_worth_naming(&outlook.likeliest);
    if worth_naming.is_empty() {
        return format!("{fitting}.");
    }
    let named: Vec<String> = worth_naming.iter().take(WORDS_NAMED).map(|word| with_chance(word, lists)).collect();
    let more = if outlook.likely_count > named.len() { ", ..." } else { "" };
    format!("{fitting}: {}{more}", named.join(", "))
}

/// `3 words fit`, or `35 likely words (+34 rare)`.
pub fn count_of_fitting_words(outlook: &BoardOutlook) -> String {
    match outlook.candidates - outlook.likely_count {
        0 => count(outlook.candidates, "word fits", "words fit"),
        rare => format!("{} (+{rare} rare)", count(outlook.likely_count, "likely word", "likely words")),
    }
}

/// The `shown` words, and dots if they are not all of the `total`.
pub fn some_words(shown: &[String], total: usize) -> String {
    let dots = (shown.len() < total).then_some("...");
    Vec::from_iter(shown.iter().map(String::as_str).chain(dots)).join(" ")
}

/// `horse 12%`.
pub fn with_chance(candidate: &Candidate, lists: &GameLists) -> String {
    format!("{} {}", lists.spelling(&candidate.word), percent(candidate.chance))
}

/// The words of `/list` as paragraphs: the likely ones with their chances, and then the rare ones.
pub fn word_list(left: &WordsLeft, setup: &Setup) -> Vec<String> {
    /// On several boards, every word of each would fill hundreds of screens at the start.
    const MOST_WORDS_ON_SEVERAL_BOARDS: usize = 30;
    let most_words = if setup.boards() > 1 { MOST_WORDS_ON_SEVERAL_BOARDS } else { usize::MAX };
    let lists = setup.lists();
    let place = on_board(left.board, &setup.terms);
    let (likely, rare): (Vec<&Candidate>, Vec<&Candidate>) = left.words.iter().partition(|word| word.is_likely);
    let show_likely = |word: &&Candidate| match word.chance >= LEAST_CHANCE_SHOWN {
        true => with_chance(word, lists),
        false => lists.spelling(&word.word),
    };
    let mut paragraphs = Vec::new();
    for (label, words) in [
        ("Likely", likely.iter().map(show_likely).collect::<Vec<_>>()),
        ("Rare", rare.iter().map(|word| lists.spelling(&word.word)).collect()),
    ] {
        if !words.is_empty() {
            let shown = words[..words.len().min(most_words)].join(", ");
            let more = if words.len() > most_words { ", ..." } else { "" };
            paragraphs.push(format!("{label}{place} ({}): {shown}{more}", words.len()));
        }
    }
    let hidden = left.count - left.words.len();
    if hidden > 0 {
        paragraphs.push(format!("Not shown{place}: {}.", count(hidden, "offensive word", "offensive words")));
    }
    paragraphs
}

/// Why the Wordle assistant offers corrections.
pub fn reason_for_doubt(doubt: &Doubt) -> &'static str {
    if doubt.is_refused { "Was one mark wrong?" } else { "No common word fits. Was one mark wrong?" }
}

/// A correction, and a word that it would let in.
pub fn slip(board_slip: &BoardSlip, setup: &Setup) -> String {
    let lists = setup.lists();
    let slip = board_slip.slip();
    let corrected = slip.corrected();
    let letter = corrected.guess().chars().nth(slip.spot()).map(standalone_letter).unwrap_or_default();
    let color = match corrected.marks()[slip.spot()] {
        Mark::Right => "green",
        Mark::Misplaced => "yellow",
        Mark::Absent => "grey",
    };
    let correction = format!(
        "{} ({letter} {color}){}",
        spelling_of_clue(corrected, lists),
        on_board(board_slip.board(), &setup.terms)
    );
    match slip.likeliest_word() {
        Some(_) if corrected.is_win() => format!("{correction}, a win"),
        Some(word) => format!("{correction}, which {} fits", lists.spelling(word)),
        None => correction,
    }
}

/// `12 words fit: one, two, ...`
fn words_that_fit(candidates: usize, named: &[String]) -> String {
    let more = if candidates > named.len() { ", ..." } else { "" };
    format!("{}: {}{more}", count(candidates, "word fits", "words fit"), named.join(", "))
}

/// The last lines of a dialogue. For the two games these are the briefs' exact words.
pub fn dialogue_ending(ending: &Ending) -> Vec<String> {
    if ending.kind != EndingKind::Wordle {
        return vec![ending_sentence(ending)];
    }
    let mut lines = Vec::new();
    let player_has_typed_the_word = ending.won && ending.words == ending.words_as_played;
    if !player_has_typed_the_word {
        lines.push(the_word_was(ending));
    }
    let attempts = ending.guesses;
    if ending.won {
        lines.push(format!("Congrats you won using {attempts} attempt(s)"));
    } else if attempts == 0 {
        lines.push("You gave up before the first guess. Better luck tomorrow!".to_owned());
    } else {
        lines.push(format!("You already used {attempts} attempts. Better luck tomorrow!"));
    }
    lines
}

/// `The word was crane.`, or `The words were crane, moist.`
pub fn the_word_was(ending: &Ending) -> String {
    let opening = if ending.words.len() > 1 { "The words were" } else { "The word was" };
    format!("{opening} {}", with_full_stop(&ending.word()))
}

/// How a game ended, on one line. The full screen shows this for Wordle too, in place of the brief's words.
pub fn ending_sentence(ending: &Ending) -> String {
    let word = ending.word();
    let guesses = count(ending.guesses, "guess", "guesses");
    match &ending.kind {
        EndingKind::Hangman if ending.won => format!("You win! {}", the_word_was(ending)),
        EndingKind::Wordle if ending.won => format!("You win in {guesses}! {}", the_word_was(ending)),
        EndingKind::Hangman | EndingKind::Wordle => {
            format!("You lose. {}", the_word_was(ending))
        }
        EndingKind::HangmanAssistant { misses, .. } if ending.won => {
            format!("I win, with {}: your word is {word}.", count(*misses, "miss", "misses"))
        }
        EndingKind::HangmanAssistant { likeliest: Some(likeliest), .. } => format!("You win! Was it {likeliest}?"),
        EndingKind::HangmanAssistant { likeliest: None, .. } => "You win! I do not know your word.".to_owned(),
        EndingKind::WordleAssistant => format!("Solved in {guesses}: {word}."),
    }
}
