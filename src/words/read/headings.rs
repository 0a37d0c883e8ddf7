//! Telling a heading such as `Animals` or `Week 3` from an entry.
//!
//! A suspect is a line with a capital that stands where a heading would. It is a heading if it differs from all the
//! other entries in two ways, and an entry if it differs in none. One way leaves it in doubt.

use super::line::{Form, Item, Line};
use super::names::{HEADINGS, LABELS, WORDS};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Capitals {
    None,
    First,
    All,
}

impl Capitals {
    #[inline]
    pub fn of(word: &str) -> Self {
        match (word.starts_with(char::is_uppercase), word) {
            (false, _) => Self::None,
            (true, word) if word.ends_with(char::is_uppercase) => Self::All,
            (true, _) => Self::First,
        }
    }
}

struct Suspect<'a> {
    /// Its place among the lines.
    index: usize,
    item: Item<'a>,
    is_first_entry: bool,
    is_set_apart: bool,
    is_underlined: bool,
}

/// Looks at each line in turn.
#[derive(Default)]
pub struct HeadingSurvey<'a> {
    suspects: Vec<Suspect<'a>>,
    /// How many of the other entries have each kind of [`Capitals`].
    capitals: [usize; 3],
    forms: Vec<Form>,
    /// The form of the entry before, unless a blank line has come since.
    form_above: Option<Form>,
    /// How many runs of entries there are between blank lines.
    groups: usize,
    has_title: bool,
}

/// The places of the headings, and the first line that may or may not be one.
#[derive(Default)]
pub struct Headings<'a> {
    pub indices: Vec<usize>,
    pub in_doubt: Option<Item<'a>>,
}

impl<'a> HeadingSurvey<'a> {
    #[inline]
    pub fn add(&mut self, index: usize, line: &Line<'a>) {
        match *line {
            Line::Entry(item) => self.add_entry(index, item),
            Line::Blank | Line::Underline => {
                if let Some(above) = self.suspects.last_mut().filter(|suspect| suspect.index + 1 == index) {
                    above.is_set_apart = true;
                    above.is_underlined = matches!(line, Line::Underline);
                }
                self.form_above = None;
            }
            Line::Title(_) | Line::Phrase(_) => self.has_title |= self.groups == 0,
            Line::Skipped(..) => {}
        }
    }

    #[inline]
    fn add_entry(&mut self, index: usize, item: Item<'a>) {
        let is_first_entry = self.groups == 0;
        let capitals = Capitals::of(item.word);
        let may_be_heading = match item.form {
            Form::Bullet | Form::Definition | Form::Cell => false,
            _ if capitals == Capitals::None => is_first_entry && item.form == Form::Bare && HEADINGS.has(item.word),
            _ => self.opens_a_headed_group() || (item.form != Form::Bare && LABELS.has(item.word)),
        };
        if may_be_heading {
            self.suspects.push(Suspect { index, item, is_first_entry, is_set_apart: false, is_underlined: false });
        } else {
            self.capitals[capitals as usize] += 1;
            if !self.forms.contains(&item.form) {
                self.forms.push(item.form);
            }
        }
        self.groups += usize::from(self.form_above.is_none());
        self.form_above = Some(item.form);
    }

    /// Later groups have headings only if the first has one.
    fn opens_a_headed_group(&self) -> bool {
        let opens_a_group = matches!(self.form_above, None | Some(Form::Bullet));
        opens_a_group && (self.groups == 0 || self.has_title || self.suspects.first().is_some_and(|s| s.is_first_entry))
    }

    /// Whether the line at `index` may be a heading.
    pub fn suspects(&self, index: usize) -> bool {
        self.suspects.last().is_some_and(|suspect| suspect.index == index)
    }

    pub fn finish(self, is_spreadsheet: bool) -> Headings<'a> {
        let entries: usize = self.capitals.iter().sum();
        let is_unlike_entries =
            |suspect: &&Suspect| self.differences(suspect.item) > 0 && !LABELS.has(suspect.item.word);
        let unlike_entries = self.suspects.iter().filter(is_unlike_entries).count();
        let mut headings = Headings::default();
        // A heading has entries below it. A list with a blank line after every word has none.
        let is_double_spaced = self.groups > 2 && self.groups == entries + self.suspects.len();
        let are_too_many = unlike_entries > 1 && 2 * unlike_entries >= entries + self.suspects.len();
        if entries == 0 || is_double_spaced || are_too_many {
            return headings;
        }
        for suspect in &self.suspects {
            let word = suspect.item.word;
            let differences = self.differences(suspect.item);
            let names_the_words = suspect.is_first_entry && suspect.item.form == Form::Bare && WORDS.has(word);
            let has_company = unlike_entries > 1 || (self.has_title && !suspect.is_first_entry);
            let is_confirmed = has_company || suspect.is_set_apart || LABELS.has(word) || names_the_words;
            let is_heading = differences >= 2
                || (differences == 1 && is_confirmed)
                || (suspect.is_underlined && suspect.is_first_entry)
                || (names_the_words && is_spreadsheet);
            if is_heading {
                headings.indices.push(suspect.index);
            } else if names_the_words || self.is_in_doubt(suspect, differences, is_spreadsheet) {
                headings.in_doubt = headings.in_doubt.or(Some(suspect.item));
            }
        }
        headings
    }

    /// In how many ways `item` differs from every entry that is no suspect. A missing bullet counts twice.
    fn differences(&self, item: Item) -> usize {
        let capitals = Capitals::of(item.word);
        let has_more_capitals = self.capitals[capitals as usize..].iter().all(|&entries| entries == 0);
        let difference_in_form = match self.forms[..] {
            _ if capitals == Capitals::None || self.forms.contains(&item.form) => 0,
            [Form::Bullet] => 2,
            _ => 1,
        };
        usize::from(has_more_capitals) + difference_in_form
    }

    fn is_in_doubt(&self, suspect: &Suspect, differences: usize, is_spreadsheet: bool) -> bool {
        let Suspect { item, is_first_entry, is_set_apart, .. } = *suspect;
        if Capitals::of(item.word) == Capitals::None {
            return is_spreadsheet;
        }
        // `Animals` and `Days` may be headings though `Monday` is an entry.
        let heads_every_group = self.groups > 1 && self.suspects.len() >= self.groups;
        let most_have_no_capital = 2 * self.capitals[0] >= self.capitals.iter().sum();
        let is_above_the_only_gap = is_first_entry && is_set_apart && self.groups == 2;
        // In a list of mixed forms, one more difference means nothing, unless the line looks just like a title.
        let looks_like_a_title = item.form == Form::Bare && Capitals::of(item.word) == Capitals::First;
        let stands_out = differences == 1 && (self.forms.len() == 1 || looks_like_a_title);
        stands_out || is_above_the_only_gap || (heads_every_group && most_have_no_capital)
    }
}
