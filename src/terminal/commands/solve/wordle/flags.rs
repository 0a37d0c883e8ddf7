//! The flags of `weasel solve wordle`.

use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;

use crate::terminal::clues::boards_parser;
use crate::terminal::commands::solve::SearchFlags;
use crate::terminal::scoring::ScoringName;
use crate::words::MAX_LENGTH;

const EXAMPLES: &str = "\
Examples:
  weasel solve wordle                            The best opening guess
  weasel solve wordle crane=-y--g sorty=-gy--    The best guess after two clues
  weasel solve wordle --first crane --exact      Prove what one opener costs
  weasel solve wordle --top 10 --exact           Rank the best ten openers
  weasel solve wordle --first stare --top 5      The best second words for an opener
  weasel solve wordle --hard --tree plan.csv     Write a whole hard-mode strategy
  weasel solve wordle --hard --check plan.csv    Check it, or anyone else's
  weasel solve wordle --against greedy           The shortest win against a cheat
  weasel solve wordle --boards 2 crane=-y--g,g----";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SolveWordleFlags {
    /// The guesses so far, as in crane=-y--g: g is the right spot, y is misplaced, - is absent
    #[arg(value_name = "GUESS=MARKS")]
    pub(super) clues: Vec<String>,
    /// The secret is one of these words
    #[arg(long, value_name = "FILE")]
    pub(super) answers: Option<PathBuf>,
    /// Make this the next guess; several are played in turn, whatever the replies
    #[arg(long, value_name = "WORD[,WORD...]", value_delimiter = ',')]
    pub(super) first: Vec<String>,
    /// Right spots must stay, and revealed letters be reused
    #[arg(long)]
    pub(super) hard: bool,
    /// Always finish within this many guesses, counting those already made [default: 6; no limit against greedy]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pub(super) attempts: Option<usize>,
    /// The number of letters [default: that of the clues, --first or --answers; otherwise 5]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_LENGTH as u64))]
    pub(super) length: Option<usize>,
    /// How repeated letters are marked
    #[arg(long, value_name = "RULE", default_value = "standard")]
    pub(super) scoring: ScoringName,
    /// Count each secret by how likely it is: by its list's numbers, or as any built-in word may be a puzzle's
    #[arg(long)]
    pub(super) weighted: bool,
    /// The answers that the puzzle has already used: they are left out, or with --weighted are a tenth as likely
    #[arg(long, value_name = "FILE")]
    pub(super) past: Option<PathBuf>,
    /// Solve this many boards at once; a clue then has marks for each open board, as in crane=-y--g,g----
    #[arg(long, value_name = "N", value_parser = boards_parser())]
    #[arg(conflicts_with_all = ["hard", "attempts", "top", "minimise", "tree", "against", "check"])]
    pub(super) boards: Option<usize>,
    /// Rank this many guesses; with --first, the word to play after those, whatever the replies
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pub(super) top: Option<usize>,
    /// What the strategy makes least [default: total]
    #[arg(long, alias = "minimize", value_name = "WHAT")]
    pub(super) minimise: Option<Objective>,
    /// Write the whole strategy here (- is standard output): for each possible word, the guesses that end in it
    #[arg(long, value_name = "FILE")]
    pub(super) tree: Option<PathBuf>,
    /// Find the shortest win against a host that cheats
    #[arg(long, value_name = "HOST", conflicts_with_all = ["weighted", "top", "minimise", "tree"])]
    pub(super) against: Option<CheatingHost>,
    /// Replay the strategy in this file under the game's rules, instead of searching
    #[arg(long, value_name = "TREE", conflicts_with_all = ["first", "top", "minimise", "tree", "against"])]
    pub(super) check: Option<PathBuf>,
    #[command(flatten)]
    pub(super) search: SearchFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Objective {
    /// The guesses, summed over all secrets
    Total,
    /// The most guesses for any secret, and then the total
    Worst,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum CheatingHost {
    /// Keeps the largest group of secrets
    Greedy,
}
