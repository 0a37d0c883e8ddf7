//! What a session tells the player. Each front end renders these events in its own way.

use super::rejection::Rejection;
use super::share::ShareGrid;
use crate::Decision;
use crate::hangman::Step;
use crate::request::assist::{LetterSuggestion, WordSuggestion};
use crate::request::game::Terms;
use crate::wordle::{BoardSlip, BoardsClue, Candidate, Clue, Game, GameReview, Letters, Mark, RankedGuess};
use crate::words::GameLists;

/// One thing that a command led to.
pub enum Event {
    /// Why an answer or a command was not accepted. It cost the player nothing.
    Refused(Rejection),
    /// Information that needs no answer, such as that a game is being resumed.
    Note(String),
    /// Something is wrong, but the game goes on.
    Warning(String),
    /// The response to `?` in one of our own games.
    Advice(GuessAdvice),
    /// The response to `/hint`: a sentence about the secret.
    Nudge(String),
    /// The nudges that a resumed game gave in earlier runs, oldest first.
    EarlierNudges(Vec<String>),
    /// How the host chose the reply that follows.
    HostDecision(Decision),
    /// Whether a guess in Hangman, a letter or a whole word, was right.
    HangmanReply {
        guess: String,
        is_hit: bool,
        /// Only from a host that cheats in the open.
        host_move: Option<HostMove>,
    },
    /// Hangman's board as it now stands.
    Board(Board),
    /// A guess in Wordle, with its marks on one board.
    Marked {
        /// From 0, as in every event. A front end names it only where there are several.
        board: usize,
        clue: Clue,
        /// The guesses that were left after it. `None` is no limit.
        attempts_left: Option<usize>,
        /// The words that a host that cheats holds after it.
        words_held: Option<usize>,
    },
    /// What is now known of each letter in Wordle.
    Letters(Letters),
    /// How many words a Wordle host that cheats holds after its reply.
    WordsHeld(usize),
    /// What is known of the letters in a game of several boards.
    Knowledge {
        open: Vec<BoardKnowledge>,
        /// The letters that no guess has had.
        untried: Vec<char>,
    },
    /// The Hangman assistant's next guess.
    LetterSuggested(LetterSuggestion),
    /// The Wordle assistant's next guess.
    WordSuggested(WordSuggestion),
    /// The Hangman assistant has forgotten the reply to this letter.
    LetterUndone(char),
    /// The Wordle assistant has forgotten this clue.
    ClueUndone(BoardsClue),
    /// The Wordle assistant suspects that a mark was copied wrongly.
    Doubt(Doubt),
    /// The response to `/list`, for each open board.
    WordsLeft(Vec<WordsLeft>),
    /// The response to `/top`, cheapest first.
    Ranking(Vec<RankedGuess>),
    Ended(Ending),
    /// The analysis of a finished Hangman: each guess, and the last board.
    HangmanReview {
        steps: Vec<Step>,
        board: Board,
    },
    /// The analysis of a Wordle that had at least one guess.
    WordleReview(GameReview),
}

impl Event {
    /// A refusal of a kind that has no code of its own.
    pub fn refused(reason: impl ToString) -> Self {
        Self::Refused(Rejection::other(reason))
    }

    /// An event for each guess after the first `already_shown`, on each board that it was played on. `attempts` is the
    /// game's limit.
    pub fn marked(clues_by_board: &[&[Clue]], already_shown: usize, attempts: Option<usize>) -> Vec<Self> {
        let guesses = clues_by_board.iter().map(|clues| clues.len()).max().unwrap_or(0);
        let mut events = Vec::new();
        for turn in already_shown..guesses {
            // An assistant goes on past the limit.
            let attempts_left = attempts.map(|attempts| attempts.saturating_sub(turn + 1));
            for (board, clues) in clues_by_board.iter().enumerate() {
                events.extend(clues.get(turn).map(|clue| Self::Marked {
                    board,
                    clue: clue.clone(),
                    attempts_left,
                    words_held: None,
                }));
            }
        }
        events
    }

    pub fn wordle_review(review: GameReview) -> Self {
        if review.guesses().is_empty() {
            return Self::Note("There is no guess to review.".to_owned());
        }
        Self::WordleReview(review)
    }
}

/// ` on board 2`, or nothing in a game of one board.
pub fn on_board(board: usize, terms: &Terms) -> String {
    if terms.boards() > 1 { format!(" on board {}", board + 1) } else { String::new() }
}

/// `Board 2: `, or nothing in a game of one board.
pub fn board_label(board: usize, terms: &Terms) -> String {
    if terms.boards() > 1 { format!("Board {}: ", board + 1) } else { String::new() }
}

/// What the marks have shown of one board's secret.
pub struct BoardKnowledge {
    pub board: usize,
    /// The letters that are in the right spot, with `_` for the others.
    pub pattern: String,
    /// The letters that are in the word, and have not been placed.
    pub unplaced: Vec<char>,
}

impl BoardKnowledge {
    pub fn new(board: usize, game: &Game) -> Self {
        let mut pattern = vec!['_'; game.rules().length];
        for (spot, (letter, mark)) in game.clues().iter().flat_map(|clue| clue.tiles().enumerate()) {
            if mark == Mark::Right {
                pattern[spot] = letter;
            }
        }
        let mut unplaced = game.letters().in_secret_word_somewhere.clone();
        unplaced.retain(|letter| !pattern.contains(letter));
        Self { board, pattern: pattern.into_iter().collect(), unplaced }
    }
}

/// The best guess in one of our own games.
pub struct GuessAdvice {
    /// A letter, or a word in its list's spelling.
    pub guess: String,
    /// A phrase that says what to expect, such as "about 2.50 guesses to go".
    pub outlook: String,
    /// Another good guess, if the best one is a word that few people know.
    pub everyday: Option<String>,
}

/// Corrections of one mark that the Wordle assistant offers, likeliest first.
#[derive(Clone)]
pub struct Doubt {
    pub slips: Vec<BoardSlip>,
    /// Whether the last reply was refused because no word fits. Otherwise only obscure words do.
    pub is_refused: bool,
}

/// Every word that fits one board's clues.
pub struct WordsLeft {
    pub board: usize,
    /// How many there are. Offensive words are counted here, but are not listed while another word fits.
    pub count: usize,
    /// Likeliest first.
    pub words: Vec<Candidate>,
}

/// What a guess did to the words of a host that cheats in the open.
#[derive(Debug, Clone, Copy)]
pub struct HostMove {
    /// How many it held before the guess, and after.
    pub before: usize,
    pub kept: usize,
    /// In Hangman, how many had the letter or were the word.
    pub with_guess: usize,
    /// Whether it had to give away a letter's place.
    pub is_hit: bool,
}

/// What a player of Hangman can see.
pub struct Board {
    /// The word, with [`Self::BLANK`] for each letter that has not been found.
    pub hint: String,
    /// The letters that were guessed, right or wrong.
    pub guessed: Vec<char>,
    /// The letters that a nudge has said are not in the word.
    pub ruled_out: Vec<char>,
    /// The whole words that were guessed and wrong.
    pub wrong_words: Vec<String>,
    pub misses: usize,
    pub misses_left: usize,
    /// `None` until the game is over.
    pub won: Option<bool>,
    /// How many words the host holds, if it cheats in the open.
    pub words_held: Option<usize>,
    pub last_move: Option<HostMove>,
}

impl Board {
    pub const BLANK: char = '-';
}

/// How a game ended.
#[derive(Clone)]
pub struct Ending {
    /// Whether the guesser won, who may be the player or an assistant.
    pub won: bool,
    /// Each board's secret as its list spells it. If the Hangman assistant lost, this is its last board.
    pub words: Vec<String>,
    /// The same in the letters that were played, such as `foret` for `forêt`.
    pub words_as_played: Vec<String>,
    /// Refused ones do not count.
    pub guesses: usize,
    /// Every Wordle of ours has one, and so has the daily Hangman.
    pub share_grid: Option<ShareGrid>,
    pub kind: EndingKind,
}

/// Which kind of session ended.
#[derive(Clone, PartialEq)]
pub enum EndingKind {
    Hangman,
    Wordle,
    HangmanAssistant {
        misses: usize,
        /// The likeliest word that still fits, if there is one.
        likeliest: Option<String>,
    },
    WordleAssistant,
}

impl Ending {
    /// `words_as_played` are the secrets in their folded form.
    pub fn new(kind: EndingKind, won: bool, guesses: usize, words_as_played: &[&str], lists: &GameLists) -> Self {
        let words = lists.spellings(words_as_played);
        let words_as_played = words_as_played.iter().map(|&word| word.to_owned()).collect();
        Self { won, words, words_as_played, guesses, share_grid: None, kind }
    }

    /// The secret, or those of several boards with commas between them.
    pub fn word(&self) -> String {
        self.words.join(", ")
    }
}
