//! Whether a list is a glossary. In one, `Tricky: because, friend` is a word with its meaning. Among plain words it may as
//! well be a label with its list, which leaves a doubt.

use super::line::{Item, Line, has_label, list_may_be_a_meaning};
use super::names::LABELS;

/// Looks at each line in turn.
#[derive(Default)]
pub struct GlossarySurvey<'a> {
    /// One ordinary meaning settles it, so the rest is counted only until then.
    has_meanings: bool,
    lines_without_meaning: usize,
    labelled_lists: usize,
    first_labelled_list: Option<&'a str>,
}

impl<'a> GlossarySurvey<'a> {
    #[inline]
    pub fn add(&mut self, line: &Line<'a>) {
        match *line {
            _ if self.has_meanings => {}
            Line::Entry(Item { meaning: None, .. }) => self.lines_without_meaning += 1,
            Line::Entry(item) if has_label(item.line) => {
                self.labelled_lists += 1;
                self.first_labelled_list.get_or_insert(item.line);
            }
            // `Name: Sam` heads lists of every kind.
            Line::Entry(item) => self.has_meanings = !LABELS.has(item.word),
            _ => {}
        }
    }

    /// Whether `phrase` is one more line of the glossary above it, as `ice cream: cold, sweet` may be.
    pub fn explains(&self, phrase: &str) -> bool {
        self.has_meanings && list_may_be_a_meaning(phrase)
    }

    /// The first labelled list, unless this is a glossary. Where most lines are such lists, it is one of synonyms.
    pub fn line_in_doubt(&self) -> Option<&'a str> {
        let is_glossary = self.has_meanings || self.labelled_lists > self.lines_without_meaning;
        self.first_labelled_list.filter(|_| !is_glossary)
    }
}
