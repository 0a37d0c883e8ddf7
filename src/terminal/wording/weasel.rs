//! The weasel: the host that cheats in the open. Its mood and its line follow from what it really did.

use super::standalone_letter;
use crate::prose::count;
use crate::terminal::session::event::HostMove;

/// How the weasel looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    /// The last guess did not touch its words, or there has been none.
    Calm,
    /// It dodged the last guess.
    Smug,
    /// It had to give something away.
    Worried,
    /// It has one word left.
    Cornered,
    Caught,
    Escaped,
}

/// What changes in the picture from one mood to another.
pub struct Face {
    pub eye: char,
    /// Three characters.
    pub mouth: &'static str,
    /// What it says.
    pub aside: &'static str,
}

impl Mood {
    /// `won` is the player's result, once there is one.
    pub fn of(words_left: usize, last_move: Option<HostMove>, won: Option<bool>) -> Self {
        match (won, last_move) {
            (Some(true), _) => Self::Caught,
            (Some(false), _) => Self::Escaped,
            _ if words_left == 1 => Self::Cornered,
            (_, Some(HostMove { is_hit: true, .. })) => Self::Worried,
            (_, Some(HostMove { before, kept, .. })) if kept < before => Self::Smug,
            _ => Self::Calm,
        }
    }

    pub fn face(self) -> Face {
        let (eye, mouth, aside) = match self {
            Self::Calm => ('o', "---", "Try me."),
            Self::Smug => ('-', r"\_/", "Heh heh."),
            Self::Worried => ('o', "~~~", "Uh-oh."),
            Self::Cornered => ('O', "(o)", "Cornered!"),
            Self::Caught => (';', "/-\\", "Got me."),
            Self::Escaped => ('^', r"\_/", "Bye now!"),
        };
        Face { eye, mouth, aside }
    }

    /// The rows of `art`, with this mood's eyes for each `E` and its mouth for `MMM`.
    pub fn draw(self, art: &[&str]) -> Vec<String> {
        let Face { eye, mouth, .. } = self.face();
        art.iter().map(|row| row.replace('E', &eye.to_string()).replace("MMM", mouth)).collect()
    }
}

/// The picture for the dialogue, and for small windows.
#[rustfmt::skip]
pub const SMALL: [&str; 6] = [
    r" o---o  ",
    r"( E E ) ",
    r"=\ v /= ",
    r" )MMM( ,",
    r"(     )/",
    r" ^^-^^' ",
];

/// What the weasel did about a `guess` in Hangman, such as "412 of its 958 words had an e. It kept the other 546."
pub fn what_it_did(guess: &str, HostMove { before, kept, with_guess, is_hit }: HostMove) -> String {
    let Ok(letter) = guess.parse::<char>() else {
        return match (is_hit, with_guess) {
            (true, _) => "That was its last word.".to_owned(),
            (false, 0) => "That was not among its words.".to_owned(),
            (false, _) => format!("That was one of its {before} words. It kept the rest."),
        };
    };
    let letter = with_article(letter);
    match is_hit {
        true if before == 1 => format!("Its last word has {letter}."),
        false if before == 1 => format!("Its last word does not have {letter}."),
        false if with_guess == 0 => format!("None of its {before} words had {letter}."),
        false if kept == 1 => format!("{with_guess} of its {before} words had {letter}. It kept the other one."),
        false => format!("{with_guess} of its {before} words had {letter}. It kept the other {kept}."),
        true if kept == before => format!("All of its {before} words had {letter} there."),
        true if with_guess == before => format!("All of its {before} words had {letter}. It gave in, and kept {kept}."),
        true => format!("{with_guess} of its {before} words had {letter}. It gave in, and kept {kept}."),
    }
}

/// What the weasel did about a guess in Wordle.
pub fn what_it_kept(HostMove { before, kept, .. }: HostMove) -> String {
    match before - kept {
        0 if kept == 1 => "It is down to its last word.".to_owned(),
        0 => format!("All of its {before} words gave those marks."),
        dropped => format!("It kept {kept} of its {}, and lost the other {dropped}.", count(before, "word", "words")),
    }
}

/// `an e`, `a t`, or `the letter ж`.
fn with_article(letter: char) -> String {
    match letter {
        'a' | 'e' | 'f' | 'h' | 'i' | 'l' | 'm' | 'n' | 'o' | 'r' | 's' | 'x' => format!("an {letter}"),
        'b'..='z' => format!("a {letter}"),
        _ => format!("the letter {}", standalone_letter(letter)),
    }
}
