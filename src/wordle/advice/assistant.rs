//! Following a game that is played elsewhere, whose secret may be any accepted word.

use super::slips::likeliest_slips;
use super::{Clash, GameReview, RankedGuess, Slip, Tip, ranking};
use crate::Monitor;
use crate::wordle::{Candidate, Clue, Position, PositionError, Refusal, Rules};
use crate::words::{WordList, is_word, normalize};

/// A slip is suspected only if its correction lets in words that are this many times as likely as those that fit.
const MIN_ODDS_OF_A_SLIP: f64 = 3.0;

/// Follows a game whose secret it does not know, and advises on it.
///
/// ```
/// use weasel_words::wordle::{Assistant, Rules};
/// use weasel_words::{Monitor, words::WordList};
///
/// let mut assistant = Assistant::new(&WordList::accepted(), None, Rules::default())?;
/// assistant.add("crane=---y-".parse()?)?;
/// assistant.add("unlit=ggygy".parse()?)?;
/// assert_eq!(assistant.likeliest(1)[0].word, "until");
/// assert_eq!(assistant.advise(&Monitor::default()).unwrap().guess(), "until");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Assistant {
    /// Before the first guess, with every secret weighted by its likelihood alone.
    start_without_past: Position,
    /// The answers that the puzzle has already used.
    past: WordList,
    /// Before the first guess, with those answers made less likely.
    start: Position,
    clues: Vec<Clue>,
    /// After all the clues. `None` only after a win with a word that is no listed secret.
    current: Option<Position>,
}

impl Assistant {
    /// Starts before the first guess. The secret is one of `secrets`, or without them any accepted word. Words weigh
    /// by the built-in likelihoods if their list is the built-in one, else by its own numbers, else all the same.
    ///
    /// # Errors
    /// When no secret has the rules' length, or the lists are too large for the solver.
    pub fn new(accepted: &WordList, secrets: Option<&WordList>, rules: Rules) -> Result<Self, PositionError> {
        let secrets = secrets.unwrap_or(accepted);
        let start = Position::new(accepted, secrets, rules, &[])?.weighted_by_likelihood(secrets);
        Ok(Self {
            start_without_past: start.clone(),
            past: WordList::from_iter([""; 0]),
            current: Some(start.clone()),
            start,
            clues: Vec::new(),
        })
    }

    /// Takes the answers that the puzzle has already used. Each weighs a tenth of what it would.
    #[must_use]
    pub fn with_past_answers(mut self, past: &WordList) -> Self {
        self.past = past.clone();
        self.reweigh();
        self
    }

    fn reweigh(&mut self) {
        self.start = self.start_without_past.clone().with_past_answers(&self.past);
        self.replay_clues();
    }

    fn replay_clues(&mut self) {
        self.current = self.start.after_all(&self.clues).ok();
    }

    /// Makes `word` a possible secret, as rare as any, unless it is one already or is no word of the length. To
    /// follow a game whose secret the lists may lack, admit it before the first clue.
    pub fn admit(&mut self, word: &str) {
        let word = normalize(word);
        if is_word(&word) && word.chars().count() == self.rules().length && !self.start.is_candidate(&word) {
            self.start_without_past.add_rare_candidate(&word);
            self.reweigh();
        }
    }

    /// Takes the reply to a guess, which may be any letters. A win that agrees with the other clues is always taken.
    ///
    /// # Errors
    /// When no word fits, the clue has the wrong length, or the game is won. Nothing has changed then.
    pub fn add(&mut self, clue: Clue) -> Result<(), Clash> {
        let Rules { length, scoring, .. } = self.rules();
        if clue.marks().len() != length {
            return Err(Clash::wrong_length(clue, length));
        }
        let Some(position) = self.open_position() else { return Err(Clash::already_won()) };
        let next = position.after(&clue).ok();
        let is_sound_win = clue.is_win() && self.clues.iter().all(|earlier| earlier.fits(clue.guess(), scoring));
        if next.is_none() && !is_sound_win {
            return Err(self.explain_clash(clue));
        }
        self.current = next;
        self.clues.push(clue);
        Ok(())
    }

    fn explain_clash(&self, clue: Clue) -> Clash {
        let mut with_clue = self.clone();
        // A winning word is possible whether it is listed or not, so it is the other clues that it clashes with.
        if clue.is_win() {
            with_clue.admit(clue.guess());
        }
        with_clue.clues.push(clue);
        Clash::no_word_fits(&with_clue.start, &with_clue.clues)
    }

    /// Where only obscure words fit the clues, up to three corrections of one mark that would let in far likelier
    /// words, likeliest first. Where no word fits, [`add`](Self::add) refuses the clue, and its error has the slips.
    ///
    /// ```
    /// use weasel_words::wordle::{Assistant, Rules};
    /// use weasel_words::words::WordList;
    ///
    /// let mut assistant = Assistant::new(&WordList::accepted(), None, Rules::default())?;
    /// assistant.add("adieu=y---y".parse()?)?;
    /// assistant.add("story=-y-yy".parse()?)?;
    /// assert_eq!(assistant.likeliest(1)[0].word, "yurta");
    ///
    /// let slips = assistant.doubts();
    /// assistant.fix(&slips[0])?;
    /// assert_eq!(assistant.likeliest(1)[0].word, slips[0].likeliest_word().unwrap());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn doubts(&self) -> Vec<Slip> {
        let Some(position) = self.open_position() else { return Vec::new() };
        // Having been an answer before does not make a word obscure.
        let likely_at_the_start = self.start_without_past.likely_words();
        if position.candidates().any(|word| likely_at_the_start.is_candidate(word)) {
            return Vec::new();
        }
        likeliest_slips(&self.start, &self.clues, MIN_ODDS_OF_A_SLIP * position.total_weight())
    }

    /// Replaces the clues by those of the game in which `slip` is corrected. If it came from a [`Clash`], they include
    /// the clue that was refused.
    ///
    /// # Errors
    /// When no word fits them, which can only be if the slip came from an assistant with other lists or rules.
    pub fn fix(&mut self, slip: &Slip) -> Result<(), Clash> {
        let mut fixed = Self { clues: Vec::new(), current: Some(self.start.clone()), ..self.clone() };
        for clue in &slip.clues {
            fixed.add(clue.clone())?;
        }
        *self = fixed;
        Ok(())
    }

    /// Takes the last clue back.
    pub fn undo(&mut self) -> Option<Clue> {
        let last = self.clues.pop()?;
        self.replay_clues();
        Some(last)
    }

    /// The clues so far.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The rules that it was started with.
    pub fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// Whether the last clue has every letter right.
    pub fn is_won(&self) -> bool {
        self.clues.last().is_some_and(Clue::is_win)
    }

    /// `None` once the game is won.
    pub(in crate::wordle) fn open_position(&self) -> Option<&Position> {
        if self.is_won() { None } else { self.current.as_ref() }
    }

    /// The secrets that fit every clue, likeliest first.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = &str> {
        let candidates = self.current.as_ref().map(Position::likeliest_first).unwrap_or_default();
        candidates.into_iter().map(|candidate| candidate.word)
    }

    /// How many of them are [likely](Candidate::is_likely).
    pub fn likely_count(&self) -> usize {
        self.current.as_ref().map_or(0, |position| position.likely_words().candidates().len())
    }

    /// The `count` likeliest of them, each with its chance. Slurs and obscenities are left out while another word fits.
    pub fn likeliest(&self, count: usize) -> Vec<Candidate> {
        self.current.as_ref().map(|position| position.likeliest(count)).unwrap_or_default()
    }

    /// The guess to make next, or `None` once the game is won. Past the last attempt it plays on without a limit.
    pub fn advise(&self, monitor: &Monitor) -> Option<Tip> {
        Some(Tip::for_position(self.open_position()?, monitor))
    }

    /// A few good guesses with the player's own `ideas` among them, cheapest first. The advised guess leads. An idea may
    /// be any letters.
    ///
    /// # Errors
    /// When the game is won, or an idea has the wrong length or breaks hard mode.
    pub fn rank(&self, ideas: &[&str], monitor: &Monitor) -> Result<Vec<RankedGuess>, Refusal> {
        let position = self.open_position().ok_or(Refusal::GameOver)?;
        let ideas: Vec<_> = ideas.iter().map(|idea| normalize(idea)).collect();
        for idea in &ideas {
            let letters = idea.chars().count();
            if !is_word(idea) || letters != self.rules().length {
                return Err(Refusal::Invalid { letters, in_dictionary: false });
            }
            if let Some(breach) = position.breach(idea) {
                return Err(Refusal::BreaksHardMode(breach));
            }
        }
        let ideas: Vec<&str> = ideas.iter().map(AsRef::as_ref).collect();
        Ok(ranking::rank(position, &ideas, monitor))
    }

    /// Weighs each guess so far against the advised one, in about two seconds at most.
    ///
    /// The `secret` of a game that was won need not be given. A known secret never counts as a past answer, and the
    /// review then has the game that the assistant would have played.
    pub fn review_game(&self, secret: Option<&str>, monitor: &Monitor) -> GameReview {
        let winning_guess = self.clues.last().filter(|clue| clue.is_win()).map(Clue::guess);
        let secret = winning_guess.or(secret).map(normalize);
        let mut knowing_the_secret = self.clone();
        if let Some(secret) = &secret {
            knowing_the_secret.admit(secret);
        }
        let is_past = |word: &str| self.past.contains(word) && secret.as_deref() != Some(word);
        let mut positions = vec![knowing_the_secret.start_without_past.discounting(is_past)];
        for (turn, clue) in self.clues.iter().enumerate() {
            positions.push(positions[turn].after(clue).expect("some word fits the clues, if only the one that won"));
        }
        GameReview::new(&positions, &self.clues, secret.as_deref(), monitor)
    }
}
