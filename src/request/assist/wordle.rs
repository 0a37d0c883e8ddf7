//! Advice on a Wordle that is played elsewhere, on one board or on several.

use serde::{Deserialize, Serialize};

use super::LIKELY_WORDS;
use crate::Monitor;
use crate::request::game::{GameSoFar, Mode, Options, Terms};
use crate::request::lists::ListRequest;
use crate::request::message::{Notify, RequestError, refuse_together};
use crate::request::values::{BoardCount, Count, Length, ScoringName};
use crate::request::{Request, clues};
use crate::wordle::{Assistant, BoardSlip, BoardsAssistant, BoardsError, Candidate, Tip};
use crate::words::GameLists;

/// Asks for a good everyday guess.
#[derive(Debug, Default, clap::Args, Deserialize)]
#[serde(default)]
pub struct AssistWordle {
    /// The guesses so far, as in crane=-y--g
    #[arg(value_name = "GUESS=MARKS")]
    clues: Vec<String>,
    /// The word length
    #[arg(long, value_name = "N")]
    length: Option<Length>,
    /// The number of guesses, counting those already made [default: 6; N + 5 with --boards N]
    #[arg(long, value_name = "N")]
    attempts: Option<Count>,
    /// Right spots must stay, and revealed letters be reused
    #[arg(long)]
    hard: bool,
    /// How repeated letters are marked [default: standard]
    #[arg(long, value_name = "RULE")]
    scoring: Option<ScoringName>,
    /// Follow this many boards at once; a reply then has marks for each open board, as in -y--g,g----
    #[arg(long, value_name = "N")]
    boards: Option<BoardCount>,
}

impl AssistWordle {
    pub(crate) fn terms(&self, lists: &ListRequest, notify: Notify) -> Result<Terms, RequestError> {
        refuse_together(("boards", self.boards.is_some()), &[("hard", self.hard)])?;
        let clues = clues::parse(&self.clues, self.boards, lists.language()?, notify)?;
        let options = Options {
            length: clues::stated_length(self.length, &clues, &[])?,
            limit: self.attempts.map(Count::get),
            scoring: self.scoring,
            boards: self.boards.map(BoardCount::get),
            hard: self.hard,
            game_so_far: GameSoFar { clues, ..GameSoFar::default() },
            ..Options::default()
        };
        Terms { mode: Mode::WordleAssistant, options, lists: lists.read(notify)? }.checked()
    }
}

/// All that the assistant has to say after some clues. In a dialogue, these are separate events.
#[derive(Serialize)]
struct WholeAdvice {
    #[serde(flatten)]
    advice: AdviceReport,
    slips: Vec<SlipReport>,
    /// Only for one board: every word that fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<Vec<LikelyWord>>,
}

impl Request for AssistWordle {
    fn answer(
        &self,
        lists: &ListRequest,
        notify: Notify,
        monitor: &Monitor,
    ) -> Result<impl Serialize + use<>, RequestError> {
        let terms = self.terms(lists, notify)?;
        let assistant = wordle_assistant(&terms)?;
        let words = match assistant.boards() {
            [only] => Some(LikelyWord::all(&only.likeliest(usize::MAX), &terms.lists)),
            _ => None,
        };
        Ok(WholeAdvice {
            advice: AdviceReport::new(assistant.advise(monitor).as_ref(), &BoardOutlook::all(&assistant), &terms),
            slips: assistant.doubts().iter().map(|slip| SlipReport::new(slip, &terms)).collect(),
            words,
        })
    }
}

/// An assistant that knows the game so far.
pub fn wordle_assistant(terms: &Terms) -> Result<BoardsAssistant, RequestError> {
    let mut one_board = Assistant::new(terms.lists.accepted(), Some(terms.secrets()), terms.wordle_rules())
        .map_err(RequestError::of)?;
    if let Some(past) = terms.lists.past() {
        one_board = one_board.with_past_answers(past);
    }
    let mut assistant =
        BoardsAssistant::new(&one_board, terms.boards()).map_err(|error| terms.blame_the_list(error))?;
    for clue in &terms.options.game_so_far.clues {
        assistant.add(clue.clone()).map_err(|error| match error {
            BoardsError::Clash { clash, .. } if terms.boards() == 1 => RequestError::of(clash),
            BoardsError::WrongNumberOfBoards { .. } if terms.boards() == 1 => {
                RequestError::of("the game is already won")
            }
            BoardsError::WrongNumberOfBoards { .. } => {
                RequestError::bad_options(|_| format!("the clue {clue}: {error}"))
            }
            _ => RequestError::of(error),
        })?;
    }
    Ok(assistant)
}

/// The word that the assistant advises, and what it knows of the secrets.
#[derive(Clone)]
pub struct WordSuggestion {
    pub tip: Tip,
    /// One for each open board. There is at least one.
    pub boards: Vec<BoardOutlook>,
}

impl WordSuggestion {
    /// `None` once every board is won.
    pub fn new(assistant: &BoardsAssistant, monitor: &Monitor) -> Option<Self> {
        Some(Self { tip: assistant.advise(monitor)?, boards: BoardOutlook::all(assistant) })
    }

    pub fn report(&self, terms: &Terms) -> impl Serialize + use<> {
        AdviceReport::new(Some(&self.tip), &self.boards, terms)
    }
}

/// The words that fit one board.
#[derive(Clone)]
pub struct BoardOutlook {
    /// From 0.
    pub board: usize,
    /// How many words fit the clues.
    pub candidates: usize,
    /// How many of those are likely, and not junk.
    pub likely_count: usize,
    /// A few of them, likeliest first.
    pub likeliest: Vec<Candidate>,
}

impl BoardOutlook {
    /// One for each open board. A game of one board has its outlook even when it is won.
    fn all(assistant: &BoardsAssistant) -> Vec<Self> {
        let boards = assistant.boards();
        let shown = boards.iter().enumerate().filter(|(_, words)| boards.len() == 1 || !words.is_won());
        shown
            .map(|(board, words)| Self {
                board,
                candidates: words.candidates().len(),
                likely_count: words.likely_count(),
                likeliest: words.likeliest(LIKELY_WORDS),
            })
            .collect()
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum AdviceReport {
    OneBoard {
        guess: Option<String>,
        candidates: usize,
        likely: Vec<LikelyWord>,
        obscure: Option<String>,
        chance_of_losing: Option<f64>,
    },
    SeveralBoards {
        guess: Option<String>,
        boards: Vec<usize>,
        open: Vec<OpenBoard>,
    },
}

#[derive(Serialize)]
struct OpenBoard {
    likely: Vec<LikelyWord>,
    /// From 1.
    board: usize,
}

impl AdviceReport {
    fn new(tip: Option<&Tip>, outlooks: &[BoardOutlook], terms: &Terms) -> Self {
        let lists = &terms.lists;
        let guess = tip.map(|tip| lists.spelling(tip.guess()));
        let likely = |outlook: &BoardOutlook| LikelyWord::all(&outlook.likeliest, lists);
        match outlooks {
            [only] if terms.boards() == 1 => Self::OneBoard {
                guess,
                candidates: only.candidates,
                likely: likely(only),
                obscure: tip.and_then(Tip::obscure).map(|word| lists.spelling(word)),
                chance_of_losing: tip.and_then(Tip::chance_of_losing),
            },
            _ => Self::SeveralBoards {
                guess,
                boards: outlooks.iter().map(|outlook| outlook.candidates).collect(),
                open: outlooks
                    .iter()
                    .map(|outlook| OpenBoard { likely: likely(outlook), board: outlook.board + 1 })
                    .collect(),
            },
        }
    }
}

/// A word that may be the secret, in its list's spelling.
#[derive(Serialize)]
pub struct LikelyWord {
    word: String,
    chance: f64,
}

impl LikelyWord {
    pub fn all(words: &[Candidate], lists: &GameLists) -> Vec<Self> {
        words.iter().map(|candidate| Self { word: lists.spelling(&candidate.word), chance: candidate.chance }).collect()
    }
}

/// A clue with one mark corrected.
#[derive(Serialize)]
pub struct SlipReport {
    guess: String,
    marks: String,
    /// From 1, and only in a game of several.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<usize>,
}

impl SlipReport {
    pub fn new(slip: &BoardSlip, terms: &Terms) -> Self {
        let corrected = slip.slip().corrected();
        let board = (terms.boards() > 1).then_some(slip.board() + 1);
        Self { guess: terms.lists.spelling(corrected.guess()), marks: corrected.marks_text(), board }
    }
}
