//! The Wordle solver's reports as text for people.

use std::io::{self, Write};

use crate::prose::count;
use crate::request::SolveWordle;
use crate::request::solve::puzzle::{Boards, Puzzle};
use crate::request::solve::reports::{
    BoardsReport, Comparison, Figures, ReplyReport, RunnerUpReport, ShortestWinReport, StrategyReport, WordleReport,
};
use crate::terminal::wording::table::TableColumn::{Left, Right};
use crate::terminal::wording::table::{TableColumn, TextTable};
use crate::terminal::wording::{some_words, text_bar};
use crate::wordle::{Position, SecretsSource};

/// More words left than this are only counted.
const WORDS_SHOWN: usize = 24;
const BAR_WIDTH: usize = 40;

/// Prints a report, knowing the question that it answers.
pub struct Printer<'a> {
    pub request: &'a SolveWordle,
    pub puzzle: &'a Puzzle,
    pub was_interrupted: bool,
}

impl Printer<'_> {
    pub fn print(&self, report: &WordleReport, out: &mut impl Write) -> io::Result<()> {
        let is_proven = match report {
            WordleReport::Strategy(StrategyReport { game_over: Some(reason), .. }) => {
                writeln!(out, "Nothing to guess: {reason}.")?;
                return self.print_words_left(out);
            }
            WordleReport::Boards(BoardsReport { guess: None, .. }) => {
                return writeln!(out, "Nothing to guess: every board is won.");
            }
            WordleReport::Strategy(report) => {
                self.print_strategy(report, out)?;
                self.print_comparison(report, out)?;
                self.print_runners_up(report, out)?;
                self.print_replies(report, out)?;
                report.proven
            }
            WordleReport::ShortestWin(report) => {
                self.print_shortest_win(report, out)?;
                report.proven
            }
            WordleReport::Boards(report) => {
                self.print_boards(report, out)?;
                report.proven
            }
        };
        self.print_words_left(out)?;
        writeln!(out, "Proven: {}", if is_proven { "yes" } else { self.why_unproven(report) })
    }

    fn why_unproven(&self, report: &WordleReport) -> &'static str {
        if self.was_interrupted {
            "no, this is the best found before the search was stopped"
        } else if self.request.search.exact {
            "no, a proof would pass the search's limits on memory or depth"
        } else if matches!(report, WordleReport::Boards(BoardsReport { expected: None, .. })) {
            "no, and --exact may need more clues too"
        } else {
            "no, --exact searches on to a proof"
        }
    }

    /// The limit on attempts, for a sentence that is printed only where there is one.
    fn attempts(&self) -> usize {
        match &self.puzzle.boards {
            Boards::One(position) => position.rules().attempts.unwrap_or_default(),
            Boards::Several(_) => 0,
        }
    }

    fn print_strategy(&self, report: &StrategyReport, out: &mut impl Write) -> io::Result<()> {
        let guess = self.shown(report.guess.as_deref().unwrap_or_default());
        let (heading, after) = match &self.puzzle.lists.spellings(&self.puzzle.first)[..] {
            [] => (format!("Best guess: {guess}"), ""),
            first if self.request.top.is_some() => {
                (format!("Best guess after {}: {guess}", first.join(", ")), " after these guesses")
            }
            [only] => (format!("Next guess: {only}"), " after this guess"),
            several => (format!("Next guesses: {}", several.join(", ")), " after these guesses"),
        };
        writeln!(out, "{heading}")?;

        let in_time = format!("sure to win by attempt {}", self.attempts());
        if report.in_time == Some(false) {
            writeln!(out, "Found no strategy that is {in_time}{after}. This one takes longer for some rare words.")?;
        }
        match report.figures.total {
            Some(_) => print_figures(&report.figures, self.request.weighted, out),
            None if report.proven => writeln!(out, "No strategy{after} is {in_time}."),
            None => writeln!(out, "Found no strategy that is {in_time}{after}, but there may be one."),
        }
    }

    fn print_runners_up(&self, report: &StrategyReport, out: &mut impl Write) -> io::Result<()> {
        if report.runners_up.is_empty() {
            return Ok(());
        }
        if self.request.top.is_none() {
            let show = |other: &RunnerUpReport| format!("{} {:.3}", self.shown(&other.guess), other.expected);
            writeln!(out, "Runners-up: {}", report.runners_up.iter().map(show).collect::<Vec<_>>().join(", "))?;
            if report.proven && report.runners_up.iter().any(|other| !other.proven) {
                writeln!(out, "  Their places are not proven; --top N proves a ranking.")?;
            }
            return Ok(());
        }
        self.print_ranking(report, usize::MAX, out)
    }

    /// The first `rows` of the best guess and its runners-up.
    pub fn print_ranking(&self, report: &StrategyReport, rows: usize, out: &mut impl Write) -> io::Result<()> {
        const COLUMNS: [TableColumn; 5] =
            [Right("rank"), Left("guess"), Right("mean"), Right("behind"), Right("total")];
        let (Some(best), Some(best_total), Some(best_mean)) =
            (&report.guess, report.figures.total, report.figures.expected)
        else {
            return Ok(());
        };
        let others = report.runners_up.iter().map(|other| (&other.guess, other.total, other.expected));
        let ranked = [(best, best_total, best_mean)].into_iter().chain(others).take(rows);
        let row = |(rank, (guess, total, mean)): (usize, (&String, usize, f64))| {
            let behind = format!("+{:.4}", mean - best_mean);
            vec![rank.to_string(), self.shown(guess), format!("{mean:.4}"), behind, total.to_string()]
        };
        print_table(&TextTable { columns: &COLUMNS, rows: (1..).zip(ranked).map(row).collect() }, out)
    }

    fn print_replies(&self, report: &StrategyReport, out: &mut impl Write) -> io::Result<()> {
        const COLUMNS: [TableColumn; 4] =
            [Left("reply"), Right("words left"), Left("next guess"), Right("mean guesses to go")];
        let Some(replies) = report.replies.as_ref().filter(|replies| !replies.is_empty()) else { return Ok(()) };
        let row = |ReplyReport { marks, candidates, guess, total }: &ReplyReport| {
            let guess = guess.as_ref().map_or("(won)".to_owned(), |guess| self.shown(guess));
            vec![marks.clone(), candidates.to_string(), guess, format!("{:.3}", *total as f64 / *candidates as f64)]
        };
        writeln!(out, "Its {}:", count(replies.len(), "reply", "replies"))?;
        print_table(&TextTable { columns: &COLUMNS, rows: replies.iter().map(row).collect() }, out)
    }

    fn print_shortest_win(&self, report: &ShortestWinReport, out: &mut impl Write) -> io::Result<()> {
        let attempts = self.attempts();
        match &report.line {
            Some(line) if line.is_empty() => writeln!(out, "Nothing to guess: the game is already won."),
            Some(line) => {
                let words: Vec<String> = line.iter().map(|word| self.shown(word)).collect();
                writeln!(out, "Shortest win: {} ({})", words.join(" "), count(line.len(), "guess", "guesses"))
            }
            None if report.proven => writeln!(out, "No line wins by attempt {attempts}."),
            None => writeln!(out, "Found no line that wins by attempt {attempts}, but there may be one."),
        }
    }

    fn print_boards(&self, report: &BoardsReport, out: &mut impl Write) -> io::Result<()> {
        let kind = if self.puzzle.first.is_empty() { "Best" } else { "Next" };
        writeln!(out, "{kind} guess: {}", self.shown(report.guess.as_deref().unwrap_or_default()))?;
        match report.expected {
            Some(expected) => {
                writeln!(out, "Expected guesses from here: {expected:.3}{}", by_likelihood(self.request.weighted))
            }
            None => writeln!(out, "It is only the best rated: the boards have too many outcomes to follow them all."),
        }
    }

    fn print_words_left(&self, out: &mut impl Write) -> io::Result<()> {
        let has_only_familiar_words = self.puzzle.source == SecretsSource::Familiar;
        match &self.puzzle.boards {
            Boards::One(position) => {
                writeln!(out, "Words left: {}", self.sample(position.candidates()))?;
                // Beside someone else's puzzle, the last familiar word is often not the last word.
                let others = if has_only_familiar_words { self.other_words_that_fit(position) } else { Vec::new() };
                if !others.is_empty() {
                    writeln!(
                        out,
                        "Other words that fit, which --weighted counts too: {}",
                        self.sample(others.into_iter())
                    )?;
                }
            }
            Boards::Several(boards) => {
                for (board, position) in boards.open_boards() {
                    writeln!(out, "Words left on board {}: {}", board + 1, self.sample(position.candidates()))?;
                }
                if has_only_familiar_words {
                    writeln!(out, "These are the familiar words. --weighted counts the others too.")?;
                }
            }
        }
        Ok(())
    }

    /// The accepted words that fit the clues, but are no candidates. There are too many to mention before any clue.
    fn other_words_that_fit(&self, position: &Position) -> Vec<&str> {
        let (clues, rules) = (position.clues(), position.rules());
        if clues.is_empty() {
            return Vec::new();
        }
        let mut others = self.puzzle.lists.accepted().of_length(rules.length);
        others.retain(|word| clues.iter().all(|clue| clue.fits(word, rules.scoring)) && !position.is_candidate(word));
        others
    }

    /// The words that fit any open board.
    fn fitting_words(&self) -> Vec<&str> {
        match &self.puzzle.boards {
            Boards::One(position) => position.candidates().collect(),
            Boards::Several(boards) => boards.open_boards().flat_map(|(_, position)| position.candidates()).collect(),
        }
    }

    fn sample<'a>(&self, words: impl Iterator<Item = &'a str>) -> String {
        let words: Vec<&str> = words.collect();
        let shown = self.puzzle.lists.sample(&words, &self.fitting_words(), WORDS_SHOWN);
        format!("{} ({})", words.len(), some_words(&shown, words.len()))
    }

    /// A guess as people see it. One that the user typed is never masked.
    fn shown(&self, guess: &str) -> String {
        let was_typed = self.puzzle.first.iter().any(|first| first == guess);
        if was_typed { guess.to_owned() } else { self.puzzle.lists.masked(guess, self.fitting_words()) }
    }

    fn print_comparison(&self, report: &StrategyReport, out: &mut impl Write) -> io::Result<()> {
        match &report.comparison {
            Some(Comparison { best, behind }) if *behind > 0.0 => {
                writeln!(out, "That is {behind:.3} guesses behind {}, the best found.", self.shown(best))
            }
            Some(_) => writeln!(out, "No better guess was found."),
            None => Ok(()),
        }
    }
}

fn print_table(table: &TextTable, out: &mut impl Write) -> io::Result<()> {
    table.lines().iter().try_for_each(|line| writeln!(out, "  {line}"))
}

fn by_likelihood(is_weighted: bool) -> &'static str {
    if is_weighted { " by likelihood" } else { "" }
}

pub fn print_figures(figures: &Figures, is_weighted: bool, out: &mut impl Write) -> io::Result<()> {
    let Figures { total: Some(total), worst: Some(worst), expected: Some(expected), distribution: Some(wins) } =
        figures
    else {
        return Ok(());
    };
    let by = by_likelihood(is_weighted);
    writeln!(out, "Expected guesses from here: {expected:.3}{by} (at most {worst}; {total} over all words)")?;
    // One word or two can only go one way.
    if wins.values().sum::<usize>() <= 2 {
        return Ok(());
    }
    writeln!(out, "Words won, by guesses:")?;
    let tallest = wins.values().max().unwrap_or(&1);
    wins.iter().try_for_each(|(guesses, words)| {
        writeln!(out, "  {guesses:3} {} {words}", text_bar(*words, *tallest, BAR_WIDTH))
    })
}
