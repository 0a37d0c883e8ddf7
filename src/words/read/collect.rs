//! Step 6: turning the chosen cells into entries, and counting those that are not words.

use super::cell::{is_capitalised, unquote, without_emphasis};
use super::findings::Findings;
use super::notes::{has_numbered_label, word_after_label, word_within};
use super::numbers::is_ambiguous;
use super::report::{SkipReason, quoted};
use super::sample::most;
use super::sheet::{Body, SheetRow};
use super::weights::WeightColumn;
use crate::words::entry::Entry;
use crate::words::language::Language;
use crate::words::text::{is_letter, is_word};

/// Words that run on may change their delimiter as they go.
const LIST_DELIMITERS: [char; 3] = ['\t', ';', ','];

pub struct Collector<'a, F> {
    language: Language,
    found: F,
    findings: &'a mut Findings,
    told: Told,
    /// Whether `Day 12: otter` is an entry here, and not a heading.
    takes_numbered_labels: bool,
}

/// Each of these is remarked on once, where it is first met.
#[derive(Default)]
struct Told {
    of_a_note: bool,
    of_a_label: bool,
    of_a_possible_heading: bool,
    of_an_empty_cell: bool,
    of_an_unread_number: bool,
    of_an_ambiguous_number: bool,
}

impl<'a, F: FnMut(&Entry)> Collector<'a, F> {
    pub fn new(language: Language, found: F, findings: &'a mut Findings) -> Self {
        Self { language, found, findings, told: Told::default(), takes_numbered_labels: false }
    }

    pub fn every_cell(mut self, body: &Body) {
        let sampled_cells: Vec<&str> = body.sample.iter().flat_map(|row| row.filled_cells()).collect();
        self.takes_numbered_labels = most(&sampled_cells, has_numbered_label);
        for row in body.rows.iter() {
            // A title such as `Animals - week 3` is alone on its row, and is not a word with a note.
            let may_have_notes = !row.has_one_cell();
            let cells_taken = usize::from(self.take_word_after_label(row));
            for cell in row.filled_cells().skip(cells_taken) {
                if !self.take_word(cell, None) {
                    self.take_pieces_of(cell, may_have_notes);
                }
            }
        }
    }

    /// Hands on the first word of a row such as `Tricky words: he, she, we`, and returns whether the row is like that.
    fn take_word_after_label(&mut self, row: SheetRow) -> bool {
        let mut cells = row.filled_cells();
        let (Some(first), Some(second)) = (cells.next(), cells.next()) else { return false };
        // In `Otter: swimmer, Heron: wader`, no plain word follows, and the colons start notes.
        let Some(word) = word_after_label(first).filter(|_| is_word(second)) else { return false };
        // In `OTTER: swimmer, heron`, the word is before the colon.
        let has_another_word = word_within(first).is_some_and(|other| other != word);
        if has_another_word || !self.take_word(word, None) {
            return false;
        }
        if !self.told.of_a_label {
            self.told.of_a_label = true;
            self.findings.add_fixed_assumption(format!(
                "left out the labels of lines, so took {} from {}",
                quoted(word),
                quoted(first)
            ));
        }
        true
    }

    /// Takes the words of a cell that is not one word, such as `otter; heron` in a list with commas.
    fn take_pieces_of(&mut self, cell: &str, may_have_notes: bool) {
        for piece in cell.split(LIST_DELIMITERS).map(unquote).filter(|piece| !piece.is_empty()) {
            if self.take_word(piece, None) {
                continue;
            }
            if !(may_have_notes && self.take_word_within(piece, None)) {
                self.findings.skip(SkipReason::NotAWord, piece);
            }
        }
    }

    pub fn column(mut self, body: &Body, column: usize, weights: Option<WeightColumn>) {
        self.takes_numbered_labels = most(&body.cells_in(column), has_numbered_label);
        let most_words_have_notes_or_emphasis =
            most(&body.cells_in(column), |cell| word_within(cell).is_some_and(|word| word != cell));
        // Among rows such as `otter,a swimmer`, a row with only `Birds` may head a section.
        let most_rows_are_unlike_headings =
            most(&body.sample, |row| !row.has_one_cell() && !opens_like_a_heading(row.cell(column)));
        for row in body.rows.iter().filter(|row| !row.repeats(body.header)) {
            let cell = row.cell(column);
            if cell.is_empty() {
                self.tell_of_empty_cell(row);
                continue;
            }
            let weight = weights.and_then(|weights| self.weight_in(row, weights));
            if self.take_word(cell, weight) {
                if most_rows_are_unlike_headings && row.has_one_cell() && opens_like_a_heading(cell) {
                    self.tell_of_possible_heading(cell);
                }
                continue;
            }
            // Alone on its row, `**Birds**` is likelier a heading than an entry, unless the others look the same.
            let may_be_entry = !row.has_one_cell() || most_words_have_notes_or_emphasis;
            if !(may_be_entry && self.take_word_within(cell, weight)) {
                self.findings.skip(SkipReason::NotAWord, cell);
            }
        }
    }

    /// Hands on `text` as an entry, and returns whether it is a word.
    #[inline]
    fn take_word(&mut self, text: &str, weight: Option<f64>) -> bool {
        let Some(entry) = Entry::new(text, weight, self.language) else { return false };
        self.findings.has_found_a_word = true;
        (self.found)(&entry);
        true
    }

    /// Hands on the word of a cell such as `otter (n.)`, and returns whether there is one.
    fn take_word_within(&mut self, cell: &str, weight: Option<f64>) -> bool {
        if !self.takes_numbered_labels && has_numbered_label(cell) {
            return false;
        }
        let Some(word) = word_within(cell) else { return false };
        if !self.take_word(word, weight) {
            return false;
        }
        if !self.told.of_a_note && word != without_emphasis(cell) {
            self.told.of_a_note = true;
            self.findings.add_fixed_assumption(format!(
                "left out the notes on words, so took {} from {}",
                quoted(word),
                quoted(cell)
            ));
        }
        true
    }

    fn weight_in(&mut self, row: SheetRow, weights: WeightColumn) -> Option<f64> {
        let cell = row.cell(weights.column);
        let Some(weight) = weights.style.parse(cell) else {
            if !self.told.of_an_unread_number && !cell.is_empty() {
                self.told.of_an_unread_number = true;
                self.findings.add_fixed_assumption(format!("took no weight from numbers such as {}", quoted(cell)));
            }
            return None;
        };
        if !weights.style.is_certain && !self.told.of_an_ambiguous_number && is_ambiguous(cell) {
            self.told.of_an_ambiguous_number = true;
            let reading = if weight < 1000.0 { "with a decimal point" } else { "in thousands" };
            self.findings.add_fixed_assumption(format!("read numbers such as {} {reading}, as {weight}", quoted(cell)));
        }
        Some(weight)
    }

    fn tell_of_possible_heading(&mut self, cell: &str) {
        if !self.told.of_a_possible_heading {
            self.told.of_a_possible_heading = true;
            self.findings
                .add_fixed_assumption(format!("took {} for a word, though it is alone on its row", quoted(cell)));
        }
    }

    fn tell_of_empty_cell(&mut self, row: SheetRow) {
        if !self.told.of_an_empty_cell && row.text.contains(is_letter) {
            self.told.of_an_empty_cell = true;
            self.findings.add_fixed_assumption(format!(
                "left out rows with an empty cell for the word, such as {}",
                quoted(row.text)
            ));
        }
    }
}

/// Whether `cell` opens with a capital, or in a script that has none, as the title of a Chinese glossary does.
fn opens_like_a_heading(cell: &str) -> bool {
    is_capitalised(cell) || cell.starts_with(|c: char| is_letter(c) && !c.is_lowercase() && !c.is_uppercase())
}
