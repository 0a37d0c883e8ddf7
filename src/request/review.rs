//! Asking for the review of any game of Wordle, and its report.

use serde::{Deserialize, Serialize};

use super::Request;
use super::assist::LikelyWord;
use super::lists::ListRequest;
use super::message::{Notice, NoticeKind, Notify, RequestError};
use super::values::ScoringName;
use crate::Monitor;
use crate::wordle::{Clue, GameReview, PlayedGame, Review, Rules};
use crate::words::{Familiarity, GameLists};

/// Asks for each guess of a game to be weighed against the best one.
#[derive(Debug, Default, clap::Args, Deserialize)]
#[serde(default)]
pub struct ReviewWordle {
    /// The guesses in order. The last is the secret, unless --secret names it
    #[arg(value_name = "GUESS", required = true)]
    guesses: Vec<String>,
    /// The secret, if the game did not end on it
    #[arg(long, value_name = "WORD")]
    secret: Option<String>,
    /// Right spots had to stay, and revealed letters be reused
    #[arg(long)]
    hard: bool,
    /// How repeated letters were marked
    #[arg(long, value_name = "RULE", value_enum, default_value_t)]
    scoring: ScoringName,
}

impl ReviewWordle {
    /// The review, and the lists that spell its words.
    pub(crate) fn review(
        &self,
        lists: &ListRequest,
        notify: Notify,
        monitor: &Monitor,
    ) -> Result<(GameReview, GameLists), RequestError> {
        // One argument may hold several guesses, with commas or spaces between them.
        let guesses = self.guesses.iter().flat_map(|words| words.split([',', ' '])).filter(|word| !word.is_empty());
        let game = PlayedGame::new(guesses, self.secret.as_deref(), lists.language()?)
            .map_err(|error| RequestError::bad_options(|_| error.to_string()))?;
        let lists = lists.read(notify)?;
        // This error, unlike the review's own, names the lengths on offer.
        lists.secrets_of_others().require(game.length()).map_err(RequestError::of)?;

        let rules = Rules::default().with_scoring(self.scoring.into()).with_hard_mode(self.hard);
        if let Some((guess, refusal)) = game.first_refusal(rules) {
            notify(Notice::new(NoticeKind::Request, |_| {
                format!("{} breaks the rules. {refusal}", lists.spelling(guess))
            }));
        }
        let review = game.review(&lists, rules, lists.past(), monitor).map_err(RequestError::of)?;
        for typo in review.guesses().iter().filter_map(|guess| typo_sentence(guess, &lists)) {
            notify(Notice::new(NoticeKind::Request, |_| typo.clone()));
        }
        Ok((review, lists))
    }
}

/// Says that a reviewed guess is in no list, if that is so, and names the likeliest of the words that are nearest to it.
pub fn typo_sentence(review: &Review, lists: &GameLists) -> Option<String> {
    let guess = review.clue().guess();
    if lists.accepted().contains(guess) || lists.secrets().contains(guess) {
        return None;
    }
    let mut words = lists.secrets_of_others().likelihoods(guess.chars().count());
    words.retain(|listed| listed.familiarity != Familiarity::Offensive);
    words.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let nearest = words.iter().min_by_key(|listed| strsim::osa_distance(guess, listed.word));
    let question = nearest.map(|listed| format!(" Did you mean {}?", lists.spelling(listed.word)));
    Some(format!("{guess} is in no word list.{}", question.unwrap_or_default()))
}

impl Request for ReviewWordle {
    fn answer(
        &self,
        lists: &ListRequest,
        notify: Notify,
        monitor: &Monitor,
    ) -> Result<impl Serialize + use<>, RequestError> {
        let (review, lists) = self.review(lists, notify, monitor)?;
        Ok(ReviewedGuess::all(&review, &lists))
    }
}

/// The report on one guess.
#[derive(Serialize)]
pub struct ReviewedGuess {
    guess: String,
    marks: String,
    before: usize,
    after: usize,
    best: Option<String>,
    cost: Option<f64>,
    chance_of_losing: Option<f64>,
    luck: f64,
    proven: bool,
    skill: Option<u8>,
    groups: usize,
    best_groups: usize,
    likely: Vec<LikelyWord>,
    why: String,
    typo: Option<String>,
    /// Only on the last guess.
    #[serde(flatten)]
    whole_game: Option<WholeGame>,
}

#[derive(Serialize)]
struct WholeGame {
    own_game: Vec<String>,
    game_skill: Option<u8>,
    game_luck: Option<f64>,
}

impl ReviewedGuess {
    pub fn all(review: &GameReview, lists: &GameLists) -> Vec<Self> {
        let mut guesses: Vec<Self> = review.guesses().iter().map(|guess| Self::new(guess, lists)).collect();
        if let Some(last) = guesses.last_mut() {
            let own_game = lists.spellings(review.own_game().iter().map(Clue::guess));
            last.whole_game = Some(WholeGame { own_game, game_skill: review.skill(), game_luck: review.luck() });
        }
        guesses
    }

    fn new(review: &Review, lists: &GameLists) -> Self {
        Self {
            guess: lists.spelling(review.clue().guess()),
            marks: review.clue().marks_text(),
            before: review.words_before(),
            after: review.words_after(),
            best: review.best_guess_if_known().map(|best| lists.spelling(best)),
            cost: review.cost(),
            chance_of_losing: review.chance_of_losing(),
            luck: review.luck(),
            proven: review.is_proven(),
            skill: review.skill(),
            groups: review.split().groups(),
            best_groups: review.best_split().groups(),
            likely: LikelyWord::all(review.likeliest_after(), lists),
            why: review.why().to_owned(),
            typo: typo_sentence(review, lists),
            whole_game: None,
        }
    }
}
