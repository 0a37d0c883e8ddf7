//! Step 4: turning lines into entries.
//!
//! Some things show only at the end of a list: which lines were headings, and what its numbers were. So the entries are
//! collected while the list is [surveyed](Survey), and collected again if the survey's verdict changes any of them.

use super::line::{Line, NOT_A_WORD};
use super::report::{Refusal, RefusalKind, Remark, Skipped, quoted};
use super::survey::{Known, Survey, Verdict};
use super::weights;
use crate::words::builder::ListBuilder;
use crate::words::entry::Entry;
use crate::words::language::Language;

#[derive(Clone)]
pub struct Collector {
    language: Language,
    pub list: ListBuilder,
    /// The folded words in the file's order, one a line, if they were asked for.
    pub words_in_order: Option<String>,
    has_found_a_word: bool,
    /// The first heading or title, and how many there are.
    left_out: Option<(String, usize)>,
    skipped: Option<Skipped>,
    assumed: Option<String>,
}

impl Collector {
    pub fn new(language: Language, keeps_order: bool) -> Self {
        Self {
            language,
            list: ListBuilder::new(language),
            words_in_order: keeps_order.then(String::new),
            has_found_a_word: false,
            left_out: None,
            skipped: None,
            assumed: None,
        }
    }

    pub fn collect<'a>(&mut self, lines: impl Iterator<Item = Line<'a>> + Clone, known: Known) -> Result<(), Refusal> {
        let unused = self.clone();
        let mut survey = Survey::new(known);
        let mut verdict = Verdict::at_first(known);
        // Chained iterators run faster in `for_each` than in a loop.
        lines.clone().enumerate().for_each(|(index, line)| {
            survey.add(index, &line);
            self.add(&line, &verdict);
        });
        if survey.revise(&mut verdict)? {
            *self = unused;
            for (index, line) in lines.enumerate() {
                match line {
                    Line::Entry(item) if verdict.left_out.binary_search(&index).is_ok() => self.leave_out(item.line),
                    _ => self.add(&line, &verdict),
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, line: &Line, verdict: &Verdict) {
        match *line {
            Line::Entry(item) => {
                let weight = item.number.filter(|_| verdict.has_weights).and_then(|text| self.weigh(text, verdict));
                self.take(item.word, weight);
            }
            Line::Blank | Line::Underline => {}
            Line::Title(title) => self.leave_out(title),
            Line::Phrase(title) if !self.has_found_a_word && title.starts_with(char::is_uppercase) => {
                self.leave_out(title)
            }
            Line::Phrase(text) => self.skip(text, NOT_A_WORD),
            Line::Skipped(text, reason) => self.skip(text, reason),
        }
    }

    fn weigh(&mut self, text: &str, verdict: &Verdict) -> Option<f64> {
        let weight = verdict.number_style.value(text)?;
        if self.assumed.is_none() && verdict.number_style.decimal_mark.is_none() && weights::is_ambiguous(text) {
            self.assumed = Some(format!("read numbers such as {} as {weight}", quoted(text)));
        }
        Some(weight)
    }

    #[inline]
    pub fn take(&mut self, word: &str, weight: Option<f64>) {
        let Some(entry) = Entry::new(word, weight, self.language) else {
            // The non-joiner is invisible, so the example would look like a word.
            let non_joiner = "has a zero-width non-joiner (--language fa ignores those)";
            return self.skip(word, if word.contains('\u{200c}') { non_joiner } else { NOT_A_WORD });
        };
        self.has_found_a_word = true;
        self.list.add(&entry);
        if let Some(words) = &mut self.words_in_order {
            words.extend([&entry.word, "\n"]);
        }
    }

    pub fn skip(&mut self, text: &str, reason: &'static str) {
        self.skipped.get_or_insert_with(|| Skipped { count: 0, example: quoted(text), reason }).count += 1;
    }

    fn leave_out(&mut self, line: &str) {
        self.left_out.get_or_insert_with(|| (quoted(line), 0)).1 += 1;
    }

    /// Refuses a list that has given no word.
    pub fn remarks(&self) -> Result<Vec<Remark>, Refusal> {
        let left_out = self.left_out.as_ref().map(|(first, count)| match count {
            1 => format!("left out the line {first}, which is no entry"),
            _ => format!("left out {count} lines that are no entries, such as {first}"),
        });
        if self.has_found_a_word {
            let (skipped, assumed) =
                (self.skipped.clone().map(Remark::Skipped), self.assumed.clone().map(Remark::Assumed));
            return Ok([left_out.map(Remark::GuessedLayout), skipped, assumed].into_iter().flatten().collect());
        }
        Err(match (&self.skipped, left_out) {
            (Some(skipped), _) => Refusal::new(format!("the list has no usable words: {skipped}")),
            (None, Some(left_out)) => {
                Refusal::new(format!("the word list is empty: {left_out}")).of(RefusalKind::Empty)
            }
            (None, None) => Refusal::new("the word list is empty").of(RefusalKind::Empty),
        })
    }
}
