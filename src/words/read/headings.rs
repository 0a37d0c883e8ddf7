//! Telling a heading such as `Animals` or `Week 3` from an entry.
//!
//! A suspect is a line that stands where a heading would, and has a capital or is a usual heading such as `word`. It is a
//! heading if it differs from the entries in two ways, or in one way and has a second sign, such as a blank line below it.
//! So is a first line that is underlined. Any other is an entry, unless it stands out enough to leave a doubt.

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

impl Suspect<'_> {
    fn is_the_heading_word(&self) -> bool {
        self.is_first_entry && self.item.form == Form::Bare && WORDS.has(self.item.word)
    }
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
            // `Bonus` stands out below a bullet, but not below other bare words.
            Form::Bare if self.form_above.is_some_and(|above| above != Form::Bullet) => self.opens_a_headed_group(),
            _ => self.opens_a_headed_group() || LABELS.has(item.word),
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

    pub fn finish(&self, is_spreadsheet: bool) -> Headings<'a> {
        // A label such as `Week 3` is expected to differ, so it says nothing about the other suspects.
        let is_odd = |suspect: &&Suspect| self.differences(suspect.item) > 0 && !LABELS.has(suspect.item.word);
        let odd_suspects = self.suspects.iter().filter(is_odd).count();
        let mut headings = Headings::default();
        if !self.has_entries_below_headings(odd_suspects) {
            return headings;
        }
        for suspect in &self.suspects {
            if self.is_heading(suspect, odd_suspects, is_spreadsheet) {
                headings.indices.push(suspect.index);
            } else if self.is_in_doubt(suspect, is_spreadsheet) {
                headings.in_doubt.get_or_insert(suspect.item);
            }
        }
        headings
    }

    /// A list has no headings if half of its lines would be one, or if it has a blank line after every word.
    fn has_entries_below_headings(&self, odd_suspects: usize) -> bool {
        let entries: usize = self.capitals.iter().sum();
        let lines = entries + self.suspects.len();
        let is_double_spaced = self.groups > 2 && self.groups == lines;
        entries > 0 && !is_double_spaced && (odd_suspects <= 1 || 2 * odd_suspects < lines)
    }

    fn is_heading(&self, suspect: &Suspect, odd_suspects: usize, is_spreadsheet: bool) -> bool {
        let is_one_of_several = odd_suspects > 1 || (self.has_title && !suspect.is_first_entry);
        let has_second_sign = is_one_of_several || suspect.is_set_apart || LABELS.has(suspect.item.word);
        match self.differences(suspect.item) {
            0 => (suspect.is_first_entry && suspect.is_underlined) || (suspect.is_the_heading_word() && is_spreadsheet),
            1 => has_second_sign || suspect.is_the_heading_word(),
            _ => true,
        }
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

    fn is_in_doubt(&self, suspect: &Suspect, is_spreadsheet: bool) -> bool {
        let capitals = Capitals::of(suspect.item.word);
        // `word` may head any list, and `answer` a spreadsheet's.
        if suspect.is_the_heading_word() || capitals == Capitals::None {
            return suspect.is_the_heading_word() || is_spreadsheet;
        }
        // `Animals` above `otter`. In a list of mixed forms, only a line that looks just like a title stands out.
        let looks_like_a_title = suspect.item.form == Form::Bare && capitals == Capitals::First;
        let stands_out = self.differences(suspect.item) == 1 && (self.forms.len() == 1 || looks_like_a_title);
        // `Animals`, a blank line, and then `Otter` and `Heron`.
        let is_above_the_only_gap = suspect.is_first_entry && suspect.is_set_apart && self.groups == 2;
        // `Animals` and `Days` may be headings, though `Monday` among the entries has a capital too.
        let most_have_no_capital = 2 * self.capitals[Capitals::None as usize] >= self.capitals.iter().sum();
        let opens_every_group = self.groups > 1 && self.suspects.len() >= self.groups && most_have_no_capital;
        stands_out || is_above_the_only_gap || opens_every_group
    }
}
