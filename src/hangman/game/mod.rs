//! One game of Hangman, from the first hint to the last.

mod advising;
mod fact;
mod hindsight;
mod host;
mod level;
mod nudge;
mod nudging;
mod reply;
mod secret;

use std::collections::BTreeSet;

use fact::Fact;
pub use hindsight::Step;
pub use host::Host;
pub use level::{Level, fair_lengths};
pub use nudge::Nudge;
pub use reply::Reply;
pub use secret::SecretError;

use super::brief::{mask_word, partition};
use super::rules::refusal::Refusal;
use super::rules::{BLANK, is_letter_spot};
use crate::words::{NoWords, WordList, is_letter, normalize};
use crate::{Decision, Random};

/// A game of Hangman. A host that cheats keeps no secret, only every word that still fits.
#[derive(Debug, Clone)]
pub struct Game {
    /// The whole list, which gives the alphabet and the words that advice considers.
    words: WordList,
    host: Host,
    host_words: HostWords,
    /// The words that the host may still claim as its secret. They are sorted, and there is always at least one.
    candidates: Vec<String>,
    /// The hidden share that a level's host began with, sorted. It is empty in any other game.
    dealt: Vec<String>,
    /// An honest host has its secret from the start. One that cheats picks it when the game ends.
    secret: Option<String>,
    /// Everything that the player was told, in order.
    facts: Vec<Fact>,
    random: Random,
    guessed: Vec<char>,
    hint: String,
    misses_allowed: usize,
    is_given_up: bool,
    last_decision: Option<Decision>,
}

/// The words that the host starts with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum HostWords {
    /// Every listed word of the game's length.
    WholeList,
    /// A random share of those words, which the player cannot see.
    HiddenShare,
    /// Only another player's secret, which need not be in the list.
    PlayerSecret,
}

impl Game {
    /// Starts a game on the words of `length` letters. The player loses on miss number `misses` (1 at least).
    ///
    /// # Errors
    /// When the list has no word of that length.
    pub fn new(
        words: &WordList,
        length: usize,
        misses: usize,
        host: Host,
        mut random: Random,
    ) -> Result<Self, NoWords> {
        let candidates = words.playable(length)?;
        let secret = if host == Host::Honest { random.choose(&candidates).cloned() } else { None };
        Ok(Self { secret, ..Self::start(words, HostWords::WholeList, candidates, misses, host, random) })
    }

    /// A game with no secret chosen yet. The `candidates` must be sorted, equally long, and at least one.
    fn start(
        words: &WordList,
        host_words: HostWords,
        candidates: Vec<String>,
        misses: usize,
        host: Host,
        random: Random,
    ) -> Self {
        // A phrase shows its spaces and punctuation from the start.
        let non_letters = candidates[0].chars().filter(|&symbol| !is_letter(symbol)).collect();
        Self {
            words: words.clone(),
            host,
            host_words,
            hint: mask_word(&candidates[0], &non_letters),
            dealt: if host_words == HostWords::HiddenShare { candidates.clone() } else { Vec::new() },
            candidates,
            secret: None,
            facts: Vec::new(),
            random,
            guessed: Vec::new(),
            misses_allowed: misses.max(1),
            is_given_up: false,
            last_decision: None,
        }
    }

    /// Plays the letter that the player typed.
    ///
    /// ```
    /// use weasel_words::hangman::{Game, Host, Refusal};
    /// use weasel_words::{Random, words::WordList};
    ///
    /// let words: WordList = ["east", "eats", "monk"].into_iter().collect();
    /// let mut game = Game::new(&words, 4, 5, Host::Greedy, Random::from_seed(0))?;
    /// let reply = game.play("E")?;
    /// assert!(reply.is_hit());
    /// assert_eq!(reply.hint(), "e---");
    /// assert_eq!(game.play("e"), Err(Refusal::Repeated('e')));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless the entry is one new letter, in a game that is still open.
    pub fn play(&mut self, entry: &str) -> Result<Reply, Refusal> {
        let letter = self.read_letter(entry)?;
        // This must come first, since a guessed letter counts as a miss until the hint shows it.
        let misses_left = self.misses_left();
        self.guessed.push(letter);
        self.facts.push(Fact::Letter(letter));

        // The old hint is included so that a phrase keeps its spaces and punctuation.
        let visible: BTreeSet<char> = self.hint.chars().chain(self.guessed.iter().copied()).collect();
        let partitions = partition(std::mem::take(&mut self.candidates), &visible);
        let secret = match self.host_words {
            // The one candidate stands for the secret, which may differ from it by its hyphens.
            HostWords::PlayerSecret => None,
            HostWords::WholeList | HostWords::HiddenShare => self.secret.as_ref(),
        };
        let decision = self.host.answer_letter(partitions, &self.hint, misses_left, secret, &mut self.random);
        Ok(self.apply(decision))
    }

    /// Plays a guess at the whole word. A wrong one is a miss, and a host that cheats calls it wrong for as long as
    /// it has another word. In a phrase, only the letters are compared.
    ///
    /// ```
    /// use weasel_words::hangman::{Game, Host};
    /// use weasel_words::{Random, words::WordList};
    ///
    /// let words: WordList = ["bat", "cat"].into_iter().collect();
    /// let mut game = Game::new(&words, 3, 5, Host::Greedy, Random::from_seed(0))?;
    /// assert!(!game.play_word("cat")?.is_hit());
    /// assert_eq!(game.play_word("bat")?.hint(), "bat");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Unless the entry is a new guess with the right number of letters, in a game that is still open.
    pub fn play_word(&mut self, entry: &str) -> Result<Reply, Refusal> {
        let word = self.read_word(entry)?;
        let candidates = std::mem::take(&mut self.candidates);
        let decision = self.host.answer_word(&word, candidates, &self.hint, self.secret.as_ref());
        let is_right = decision.chosen().reply == word;
        self.facts.push(if is_right { Fact::RightWord(word) } else { Fact::WrongWord(word) });
        Ok(self.apply(decision))
    }

    /// Ends an open game as a loss.
    pub fn give_up(&mut self) {
        if !self.is_over() {
            self.is_given_up = true;
            self.pick_secret_if_over();
        }
    }

    /// Moves the game on to the hint and the candidates that the host chose.
    fn apply(&mut self, decision: Decision) -> Reply {
        let chosen = decision.chosen();
        let is_hit = chosen.reply != self.hint;
        self.hint.clone_from(&chosen.reply);
        self.candidates.clone_from(&chosen.words);
        self.last_decision = Some(decision);
        self.pick_secret_if_over();
        Reply { is_hit, hint: self.hint.clone() }
    }

    /// A host that cheats must have a word to show at the end. Any candidate fits all that it has said.
    fn pick_secret_if_over(&mut self) {
        if self.is_over() && self.secret.is_none() {
            let fitting = self.candidates.iter().map(String::as_str);
            self.secret =
                self.random.choose(&self.candidates).map(|drew| self.words.word_to_show(drew, fitting).to_owned());
        }
    }

    /// The letter that `entry` guesses, if the game takes it.
    fn read_letter(&self, entry: &str) -> Result<char, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let letter: char = normalize(entry).parse().map_err(|_| Refusal::NotOneLetter)?;
        self.check_guessable(letter)?;
        if self.guessed.contains(&letter) {
            return Err(Refusal::Repeated(letter));
        }
        if self.ruled_out().any(|ruled_out| ruled_out == letter) {
            return Err(Refusal::RuledOut(letter));
        }
        Ok(letter)
    }

    /// The whole word that `entry` guesses, if the game takes it. A phrase comes back with the spaces and punctuation
    /// of the hint in place of those that were typed.
    fn read_word(&self, entry: &str) -> Result<String, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let mut letters: Vec<char> = normalize(entry).chars().collect();
        let is_phrase = !self.hint.chars().all(is_letter_spot);
        if is_phrase {
            letters.retain(|&symbol| is_letter(symbol));
        }
        for &letter in &letters {
            self.check_guessable(letter)?;
        }

        let mut guess = self.board();
        let letter_spots: Vec<usize> = (0..guess.len()).filter(|&spot| is_letter_spot(guess[spot])).collect();
        if letters.len() != letter_spots.len() {
            return Err(Refusal::WrongLength { entered: letters.len(), needed: letter_spots.len() });
        }
        for (spot, letter) in letter_spots.into_iter().zip(letters) {
            guess[spot] = letter;
        }

        let word = String::from_iter(guess);
        if self.wrong_words().any(|wrong| wrong == word) {
            return Err(Refusal::RepeatedWord(word));
        }
        Ok(word)
    }

    fn check_guessable(&self, letter: char) -> Result<(), Refusal> {
        let is_guessable = match self.host_words {
            // The secret may be in any alphabet, and a refusal would tell the player something about it.
            HostWords::PlayerSecret => is_letter(letter),
            HostWords::WholeList | HostWords::HiddenShare => self.is_in_alphabet(letter),
        };
        if is_guessable { Ok(()) } else { Err(Refusal::NotInAlphabet(letter)) }
    }

    fn is_in_alphabet(&self, letter: char) -> bool {
        self.alphabet().any(|known| known == letter)
    }

    /// The hint, one character for each spot.
    fn board(&self) -> Vec<char> {
        self.hint.chars().collect()
    }

    /// The word so far, with a hyphen for each hidden letter.
    pub fn hint(&self) -> &str {
        &self.hint
    }

    /// The letters that may be guessed. A game [on a given secret](Self::with_secret) takes any other letter too.
    pub fn alphabet(&self) -> impl Iterator<Item = char> + '_ {
        self.words.alphabet()
    }

    /// The letters guessed so far, in order.
    pub fn guessed(&self) -> &[char] {
        &self.guessed
    }

    /// The letters that [nudges](Self::give_nudge) have said are not in the word. A guess of one is refused.
    pub fn ruled_out(&self) -> impl Iterator<Item = char> + '_ {
        let nudges = self.facts.iter().filter(|fact| matches!(fact, Fact::Nudge(_)));
        nudges.flat_map(Fact::settled_letters).copied()
    }

    /// How many words the host could still claim. At a [level](Self::deal), it never held all of those that fit.
    pub fn words_held(&self) -> usize {
        self.candidates.len()
    }

    /// The wrong guesses at the whole word, in order.
    pub fn wrong_words(&self) -> impl Iterator<Item = &str> {
        self.facts.iter().filter_map(|fact| match fact {
            Fact::WrongWord(word) => Some(word.as_str()),
            _ => None,
        })
    }

    /// How many guesses were wrong.
    pub fn misses(&self) -> usize {
        let wrong_letters = self.guessed.iter().filter(|&&letter| !self.hint.contains(letter));
        wrong_letters.count() + self.wrong_words().count()
    }

    /// How many more wrong guesses lose the game.
    pub fn misses_left(&self) -> usize {
        self.misses_allowed - self.misses()
    }

    /// Whether the whole word is revealed.
    pub fn is_won(&self) -> bool {
        !self.hint.contains(BLANK)
    }

    /// Whether the game is won or lost.
    pub fn is_over(&self) -> bool {
        self.is_won() || self.misses_left() == 0 || self.is_given_up
    }

    /// Once the game is over, a word that fits everything the player was told.
    pub fn word(&self) -> Option<&str> {
        if self.is_over() { self.secret.as_deref() } else { None }
    }

    /// The word that an honest host keeps, even while the game is open. A host that cheats keeps none.
    pub fn kept_secret(&self) -> Option<&str> {
        if self.host == Host::Honest { self.secret.as_deref() } else { None }
    }

    /// How the host chose its last reply. Another player's secret leaves no choice, and is not shown here.
    pub fn decision(&self) -> Option<&Decision> {
        if self.host_words == HostWords::PlayerSecret { None } else { self.last_decision.as_ref() }
    }
}
