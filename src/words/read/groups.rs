//! Step 3, within the list: leaving out the headings of groups, as `Colours` above `red` and `blue`.
//!
//! A group is the rows between two blank lines.

use super::cell::Capitals;
use super::findings::Findings;
use super::formats::Hints;
use super::names::names_words;
use super::options::Column;
use super::report::quoted;
use super::sample::LINES_PER_HALF;
use super::sheet::{Sheet, SheetRow, SheetRows};
use crate::words::text::is_word;

/// One capital after a blank line could be a name among the words. It takes two to make a pattern.
const FEWEST_HEADINGS: usize = 2;
/// With fewer words than this to a heading, the list could be words above their meanings.
const FEWEST_WORDS_PER_HEADING: usize = 2;

pub fn trim(sheet: &mut Sheet, hints: Hints, findings: &mut Findings) {
    // A line that had a bullet is an entry, whatever its capitals.
    let may_have_headings = sheet.format.is_free_text() && !sheet.had_bullets;
    let user_has_decided = matches!(hints.column, Some(Column::All | Column::Headed(_)));
    if !may_have_headings || user_has_decided || sheet.rows().groups().nth(FEWEST_HEADINGS - 1).is_none() {
        return;
    }
    let Some(usual) = usual_capitals(sheet.rows()) else { return };
    let headings = || sheet.rows().groups().filter_map(|group| heading_of(group, usual));
    let Some(fewest_capitals) = headings().map(capitals_of).min() else { return };
    let tally = GroupCounts::of(sheet.rows(), usual, fewest_capitals);
    if !tally.shows_headed_groups() {
        return;
    }

    if tally.has_word_like_a_heading {
        // The first may yet be left out as the list's title, so a later one is the example.
        if let Some(doubtful) = headings().skip(1).find(|&heading| is_single_word(heading)) {
            findings.add_overridable_guess(format!("took {} for a word, not a heading", quoted(doubtful.text)));
        }
        return;
    }
    // Other headings, such as `Week 2`, are no words, so the later steps leave them out and say so.
    let mut single_words = headings().filter(|&heading| is_single_word(heading));
    let Some(first) = single_words.next() else { return };
    findings.add_overridable_guess(match single_words.count() {
        0 => format!("left out the heading {}", quoted(first.text)),
        others => format!("left out {} headings of groups, such as {}", others + 1, quoted(first.text)),
    });
    sheet.remove_first_rows_of_groups(|group| heading_of(group, usual).is_some_and(is_single_word));
}

/// The capitals of a typical row that does not open a group, which is the median of the first such rows.
fn usual_capitals(rows: SheetRows) -> Option<Capitals> {
    let later_rows = rows.groups().flat_map(|group| group.iter().skip(1));
    let mut capitals: Vec<Capitals> = later_rows.take(LINES_PER_HALF).map(capitals_of).collect();
    capitals.sort_unstable();
    capitals.get(capitals.len() / 2).copied()
}

/// The group's first row, if it has one cell, and more capitals than is usual.
fn heading_of(group: SheetRows<'_>, usual: Capitals) -> Option<SheetRow<'_>> {
    group.iter().next().filter(|&first| first.has_one_cell() && capitals_of(first) > usual)
}

fn capitals_of(row: SheetRow) -> Capitals {
    Capitals::of(row.first_text())
}

fn is_single_word(row: SheetRow) -> bool {
    row.filled_cells().all(is_word)
}

/// What the groups of a list are made of.
#[derive(Default)]
struct GroupCounts {
    groups: usize,
    headings: usize,
    /// The rows that are not headings, and those of them that open with a word.
    entries: usize,
    words: usize,
    /// Whether an entry has as many capitals as a heading, so that the headings could be names too.
    has_word_like_a_heading: bool,
}

impl GroupCounts {
    fn of(rows: SheetRows, usual: Capitals, capitals_of_headings: Capitals) -> Self {
        let mut tally = Self::default();
        for group in rows.groups() {
            let heading_rows = usize::from(heading_of(group, usual).is_some());
            tally.groups += 1;
            tally.headings += heading_rows;
            for entry in group.iter().skip(heading_rows).map(SheetRow::first_text) {
                tally.entries += 1;
                if is_word(entry) {
                    tally.words += 1;
                    // A table's header, such as `Word`, is no entry.
                    tally.has_word_like_a_heading |= Capitals::of(entry) >= capitals_of_headings && !names_words(entry);
                }
            }
        }
        tally
    }

    fn shows_headed_groups(&self) -> bool {
        // Half is enough, since a blank line below each heading makes it a group by itself.
        let headings_are_regular = self.headings >= FEWEST_HEADINGS && 2 * self.headings >= self.groups;
        // In `Otter` above `a swimmer`, the word is on top.
        let entries_are_mostly_words = 2 * self.words > self.entries;
        headings_are_regular && entries_are_mostly_words && self.words >= FEWEST_WORDS_PER_HEADING * self.headings
    }
}
