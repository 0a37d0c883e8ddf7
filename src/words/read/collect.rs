//! Step 4: turning lines into entries. A first pass surveys the whole list, and a second collects it.

use std::num::NonZero;

use super::headings::{Capitals, HeadingSurvey};
use super::line::{Form, Item, Line, NOT_A_WORD, fields, has_second_item};
use super::lines::is_list;
use super::names::TOTALS;
use super::options::Column;
use super::report::{Refusal, RefusalKind, Remark, Skipped, quoted};
use super::weights::Numbers;
use crate::words::entry::Entry;
use crate::words::language::Language;

/// How far a row of totals may be from the sum, since both may have been rounded.
const ROUNDING: f64 = 0.005;

/// What the format knows, where the lines alone would leave doubt.
#[derive(Clone, Copy, Default)]
pub struct Doubts {
    /// Whether a doubt is a refusal. It is not once a column has been chosen.
    pub refuses: bool,
    pub is_spreadsheet: bool,
    pub has_semicolons: bool,
    /// Whether the numbers are known to be weights, even if they seem to count the rows.
    pub numbers_are_weights: bool,
}

pub struct Collector<'f> {
    language: Language,
    found: &'f mut dyn FnMut(&Entry),
    has_found_a_word: bool,
    /// The first heading or title, and how many there are.
    left_out: Option<(String, usize)>,
    skipped: Option<Skipped>,
    assumed: Option<String>,
}

/// What the first pass finds.
#[derive(Default)]
struct Survey<'a> {
    headings: HeadingSurvey<'a>,
    numbers: Numbers,
    entries: usize,
    last_entry: usize,
    phrases: usize,
    first_phrase: Option<&'a str>,
    /// The first line that lists several words among lines of one.
    first_list: Option<&'a str>,
}

impl<'a> Survey<'a> {
    fn of(lines: impl Iterator<Item = Line<'a>>) -> Self {
        let mut survey = Self::default();
        for (index, line) in lines.enumerate() {
            survey.headings.add(index, &line);
            match line {
                Line::Entry(item) if item.form == Form::Bullet && has_second_item(item.line) => {
                    survey.first_list = survey.first_list.or(Some(item.line));
                }
                // `Animals: dog, cat, hen` may be a word with its meanings, but not if all the lines are like it.
                Line::Entry(item)
                    if item.form == Form::Meaning && item.line.contains([':', '\t', '|']) && is_list(item.line, 3) =>
                {
                    survey.add_phrase(item.line);
                }
                Line::Entry(item) => {
                    survey.entries += 1;
                    survey.last_entry = index;
                    item.number.inspect(|number| survey.numbers.add(number));
                }
                Line::Phrase(phrase) => {
                    // What may be the heading of phrases is no sign that the list has one word a line.
                    if index > 0 && survey.headings.suspects(index - 1) {
                        survey.entries = survey.entries.saturating_sub(1);
                    }
                    survey.add_phrase(phrase);
                    survey.first_list =
                        survey.first_list.or_else(|| (is_list(phrase, 2) || has_second_item(phrase)).then_some(phrase));
                }
                _ => {}
            }
        }
        survey
    }

    fn add_phrase(&mut self, phrase: &'a str) {
        self.phrases += 1;
        // The first may be a title, so the second is the better example.
        if self.phrases <= 2 {
            self.first_phrase = Some(phrase);
        }
    }

    /// Refuses lines of several words, unless they are too few to be what the list is made of.
    fn check_phrases(&self) -> Result<(), Refusal> {
        let are_nearly_all = self.phrases + 1 >= 3 * self.entries;
        let Some(line) = self.first_phrase.filter(|_| are_nearly_all).or(self.first_list) else { return Ok(()) };
        let columns = (1..=fields(line).count().min(6)).filter_map(NonZero::new).map(Column::Number);
        let problem = format!("{} has several words, and it is not clear which are entries", quoted(line));
        Err(Refusal::new(problem).offering(columns).offering([Column::All]))
    }
}

impl<'f> Collector<'f> {
    pub fn new(language: Language, found: &'f mut dyn FnMut(&Entry)) -> Self {
        Self { language, found, has_found_a_word: false, left_out: None, skipped: None, assumed: None }
    }

    pub fn collect<'a>(
        mut self,
        lines: impl Iterator<Item = Line<'a>> + Clone,
        doubts: Doubts,
    ) -> Result<Vec<Remark>, Refusal> {
        let survey = Survey::of(lines.clone());
        if doubts.refuses {
            survey.check_phrases()?;
        }
        let headings = survey.headings.finish(doubts.is_spreadsheet);
        if let Some(item) = headings.in_doubt.filter(|_| doubts.refuses) {
            let problem = format!("{} may be a heading or a word; a # before a line leaves it out", quoted(item.line));
            return Err(Refusal::new(problem)
                .offering([Column::FIRST])
                .offering_headings([Column::Headed(item.line.into())]));
        }
        let has_weights = doubts.numbers_are_weights || !survey.numbers.count_the_rows();

        let mut headings = headings.indices.into_iter().peekable();
        let mut sums = Sums::default();
        for (index, line) in lines.enumerate() {
            match line {
                Line::Blank | Line::Underline => {}
                Line::Title(title) => self.leave_out(title),
                Line::Entry(item) if headings.next_if_eq(&index).is_some() => self.leave_out(item.line),
                Line::Entry(item) => {
                    let number = item.number.and_then(|text| self.value_of(text, &survey.numbers, doubts));
                    if index == survey.last_entry && sums.are_given_by(item, number) {
                        self.leave_out(item.line);
                    } else {
                        sums.add(item, number);
                        self.take(item.word, number.filter(|_| has_weights));
                    }
                }
                Line::Phrase(text) if !self.has_found_a_word && text.starts_with(char::is_uppercase) => {
                    self.leave_out(text)
                }
                Line::Phrase(text) => self.skip(text, NOT_A_WORD),
                Line::Skipped(text, reason) => self.skip(text, reason),
            }
        }
        self.finish()
    }

    #[inline]
    fn value_of(&mut self, text: &str, numbers: &Numbers, doubts: Doubts) -> Option<f64> {
        let weight = numbers.value(text, doubts.has_semicolons)?;
        if self.assumed.is_none() && numbers.leave_in_doubt(text) {
            self.assumed = Some(format!("read numbers such as {} as {weight}", quoted(text)));
        }
        Some(weight)
    }

    #[inline]
    pub fn take(&mut self, word: &str, weight: Option<f64>) {
        match Entry::new(word, weight, self.language) {
            Some(entry) => {
                self.has_found_a_word = true;
                (self.found)(&entry);
            }
            // The non-joiner is invisible, so the example would look like a word.
            None if word.contains('\u{200c}') => {
                self.skip(word, "has a zero-width non-joiner (--language fa ignores those)")
            }
            None => self.skip(word, NOT_A_WORD),
        }
    }

    pub fn skip(&mut self, text: &str, reason: &'static str) {
        self.skipped.get_or_insert_with(|| Skipped { count: 0, example: quoted(text), reason }).count += 1;
    }

    fn leave_out(&mut self, line: &str) {
        self.left_out.get_or_insert_with(|| (quoted(line), 0)).1 += 1;
    }

    pub fn finish(self) -> Result<Vec<Remark>, Refusal> {
        let left_out = self.left_out.map(|(first, count)| match count {
            1 => format!("left out the line {first}, which is no entry"),
            _ => format!("left out {count} lines that are no entries, such as {first}"),
        });
        if self.has_found_a_word {
            let remarks = [
                left_out.map(Remark::GuessedLayout),
                self.skipped.map(Remark::Skipped),
                self.assumed.map(Remark::Assumed),
            ];
            return Ok(remarks.into_iter().flatten().collect());
        }
        Err(match (self.skipped, left_out) {
            (Some(skipped), _) => Refusal::new(format!("the list has no usable words: {skipped}")),
            (None, Some(left_out)) => {
                Refusal::new(format!("the word list is empty: {left_out}")).of(RefusalKind::Empty)
            }
            (None, None) => Refusal::new("the word list is empty").of(RefusalKind::Empty),
        })
    }
}

/// What the entries so far come to, to tell a last row of totals from the word "total".
#[derive(Default)]
struct Sums {
    entries: usize,
    weight: f64,
    has_capitals: bool,
}

impl Sums {
    #[inline]
    fn add(&mut self, item: Item, weight: Option<f64>) {
        self.entries += 1;
        self.weight += weight.unwrap_or_default();
        self.has_capitals = self.has_capitals || Capitals::of(item.word) != Capitals::None;
    }

    fn are_given_by(&self, item: Item, weight: Option<f64>) -> bool {
        let adds_up = weight.is_some_and(|total| (total - self.weight).abs() < ROUNDING * total);
        let alone_has_a_capital = !self.has_capitals && Capitals::of(item.word) != Capitals::None;
        let has_figures = item.line.contains(|c: char| c.is_ascii_digit());
        TOTALS.has(item.word) && self.entries > 1 && (adds_up || alone_has_a_capital && has_figures)
    }
}
