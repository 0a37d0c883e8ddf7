//! What shows only in a list as a whole: that its lines have several words, its headings, and what its numbers are.

use std::num::NonZero;

use super::glossary::GlossarySurvey;
use super::headings::{Capitals, HeadingSurvey};
use super::line::{Form, Item, Line, fields, has_label, has_second_item, is_date_name, is_digit, is_list};
use super::names::{HEADINGS, TOTALS};
use super::options::Column;
use super::report::{Refusal, quoted};
use super::weights::{NumberStyle, Numbers};

/// How far a row of totals may be from the sum, since both may have been rounded.
const ROUNDING: f64 = 0.005;

/// What the format and the options say, which the lines themselves do not.
#[derive(Clone, Copy, Default)]
pub struct Known {
    /// Whether a doubt is a refusal. It is not once a column has been chosen.
    pub refuses_doubts: bool,
    pub is_spreadsheet: bool,
    pub has_semicolons: bool,
    /// Whether the numbers are weights even if they seem to count the rows.
    pub numbers_are_weights: bool,
}

/// How to read the entries.
pub struct Verdict {
    /// The places among the lines of any headings and totals, in order.
    pub left_out: Vec<usize>,
    pub has_weights: bool,
    pub number_style: NumberStyle,
}

impl Verdict {
    /// What holds for most lists.
    pub fn at_first(known: Known) -> Self {
        let number_style = NumberStyle { decimal_mark: None, has_semicolons: known.has_semicolons };
        Self { left_out: Vec::new(), has_weights: true, number_style }
    }
}

#[derive(Default)]
pub struct Survey<'a> {
    known: Known,
    headings: HeadingSurvey<'a>,
    numbers: Numbers,
    entries: usize,
    entries_with_capitals: usize,
    /// With its place among the lines. `None` if it is a bare word, which cannot be a row of totals.
    last_entry: Option<(usize, Item<'a>)>,
    /// How many of the entries may be the heading of a line that was not read.
    discounted: usize,
    skipped: usize,
    example_skipped: Option<&'a str>,
    phrases: usize,
    example_phrase: Option<&'a str>,
    /// The first line that plainly holds several entries. One is enough for a refusal, since skipping it loses words.
    first_list: Option<&'a str>,
    glossary: GlossarySurvey<'a>,
}

impl<'a> Survey<'a> {
    pub fn new(known: Known) -> Self {
        Self { known, ..Self::default() }
    }

    #[inline(always)]
    pub fn add(&mut self, index: usize, line: &Line<'a>) {
        self.headings.add(index, line);
        self.glossary.add(line);
        match *line {
            Line::Entry(item) if item.form == Form::Bullet && has_second_item(item.line) => {
                self.first_list.get_or_insert(item.line);
            }
            Line::Entry(item) if item.form == Form::Meaning && may_be_a_label(item) => self.add_phrase(item.line),
            Line::Entry(item) => {
                self.entries += 1;
                self.entries_with_capitals += usize::from(item.word.starts_with(char::is_uppercase));
                self.last_entry = if item.form == Form::Bare { None } else { Some((index, item)) };
                if let Some(number) = item.number {
                    self.numbers.add(number);
                }
            }
            Line::Phrase(phrase) => {
                self.discount_heading_above(index);
                self.add_phrase(phrase);
                let has_several_entries = || is_list(phrase, 2) || has_second_item(phrase);
                if self.first_list.is_none() && !self.glossary.explains(phrase) && has_several_entries() {
                    self.first_list = Some(phrase);
                }
            }
            Line::Skipped(text, _) if text.contains(char::is_alphabetic) => {
                self.discount_heading_above(index);
                self.skipped += 1;
                self.example_skipped = Some(text);
            }
            _ => {}
        }
    }

    /// What may be the heading of unreadable lines is no sign that the list is being read rightly.
    fn discount_heading_above(&mut self, index: usize) {
        self.discounted += usize::from(index > 0 && self.headings.suspects(index - 1));
    }

    fn add_phrase(&mut self, phrase: &'a str) {
        self.phrases += 1;
        // The first may be a title, so the second is the better example.
        if self.phrases <= 2 {
            self.example_phrase = Some(phrase);
        }
    }

    /// Corrects the `verdict`, and returns whether that changes any entry.
    pub fn revise(self, verdict: &mut Verdict) -> Result<bool, Refusal> {
        let headings = self.headings.finish(self.known.is_spreadsheet);
        if self.known.refuses_doubts {
            self.check_phrases()?;
            if let Some(Item { line, .. }) = headings.in_doubt {
                let problem = format!("{} may be a heading or a word; a # before a line leaves it out", quoted(line));
                let heading = Column::Headed(line.into());
                return Err(Refusal::new(problem).offering([Column::FIRST]).offering_headings([heading]));
            }
        }
        verdict.left_out = headings.indices;
        verdict.left_out.extend(self.row_of_totals());
        verdict.has_weights = self.known.numbers_are_weights || !self.numbers.count_the_rows();
        verdict.number_style.decimal_mark = self.numbers.decimal_mark_that_matters();
        Ok(!verdict.left_out.is_empty() || !verdict.has_weights || verdict.number_style.decimal_mark.is_some())
    }

    /// Refuses a list whose few entries would be an accident: about three lines in four are phrases, or nine in ten junk.
    /// One line that may hold several entries is enough too.
    fn check_phrases(&self) -> Result<(), Refusal> {
        let entries = self.entries.saturating_sub(self.discounted);
        if let Some(line) = self.example_skipped.filter(|_| self.entries > 0 && self.skipped > 9 * entries) {
            let problem = format!("nearly all of the lines are no words, such as {}", quoted(line));
            return Err(Refusal::new(problem).offering([Column::FIRST]));
        }
        // Adding one catches the shortest lists too, such as a title above two phrases.
        let are_nearly_all = self.phrases + 1 >= 3 * entries;
        let list = self.first_list.or(self.glossary.line_in_doubt());
        let Some(line) = self.example_phrase.filter(|_| are_nearly_all).or(list) else { return Ok(()) };
        let columns = (1..=fields(line).count()).filter_map(NonZero::new).map(Column::Number);
        let problem = format!("{} has several words, and it is not clear which are entries", quoted(line));
        Err(Refusal::new(problem).offering(columns).offering([Column::All]))
    }

    /// The place of a last entry `total`, if its number adds up the others, or it has figures and the only capital.
    fn row_of_totals(&self) -> Option<usize> {
        let (index, item) = self.last_entry.filter(|(_, item)| self.entries > 2 && TOTALS.has(item.word))?;
        let adds_up = item.number.is_some() && self.numbers.end_in_their_sum(ROUNDING);
        let has_the_only_capital = self.entries_with_capitals == 1 && Capitals::of(item.word) != Capitals::None;
        (adds_up || (has_the_only_capital && item.line.contains(is_digit))).then_some(index)
    }
}

/// `Animals: dog, cat, hen` and `Monday: otter` may be words with their meanings, or labels. They count as phrases, so a
/// list of little else is refused.
fn may_be_a_label(item: Item) -> bool {
    let after_word = item.line.strip_prefix(item.word).unwrap_or_default().trim_start_matches(' ');
    let is_day_or_heading = || is_date_name(item.word) || HEADINGS.has(item.word) || matches!(item.word, "Q" | "A");
    if after_word.starts_with([':', '\t', '|']) {
        is_day_or_heading() || is_list(item.line, 3)
    } else {
        // `Monday - cat, dog`
        is_date_name(item.word) && has_label(item.line)
    }
}
