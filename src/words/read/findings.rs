//! What the steps guessed and left out, on its way to becoming remarks.

use std::collections::BTreeMap;

use super::report::{Cause, Remark, SkipReason, Skipped, quoted};

#[derive(Default)]
pub struct Findings {
    assumed_windows_1252: bool,
    /// Guesses that naming a column overrides.
    guesses: Vec<String>,
    /// Readings that no option changes.
    assumptions: Vec<String>,
    skipped: BTreeMap<SkipReason, Skipped>,
    pub has_found_a_word: bool,
}

impl Findings {
    pub fn new(assumed_windows_1252: bool) -> Self {
        Self { assumed_windows_1252, ..Self::default() }
    }

    /// Notes where the words were taken from. It is the guess that matters most, so it is told first.
    pub fn add_guess_of_word_place(&mut self, clause: String) {
        self.guesses.insert(0, clause);
    }

    /// Notes a guess that naming a column overrides, such as `left out the heading "Word"`. Its remark says so.
    pub fn add_overridable_guess(&mut self, clause: String) {
        self.guesses.push(clause);
    }

    /// Notes a reading that no option changes, such as `read "1.200" as 1200`.
    pub fn add_fixed_assumption(&mut self, clause: String) {
        self.assumptions.push(clause);
    }

    /// Counts text that is left out. The first for each reason is kept as the example.
    pub fn skip(&mut self, reason: SkipReason, text: &str) {
        self.skipped.entry(reason).or_insert_with(|| Skipped { reason, count: 0, example: quoted(text) }).count += 1;
    }

    /// The remarks, with any skipped entries last, or else why the list is of no use.
    pub fn into_remarks(mut self) -> Result<Vec<Remark>, Cause> {
        if !self.has_found_a_word {
            return Err(self.skipped.pop_last().map_or(Cause::Empty, |(_, skipped)| Cause::NoWords(skipped)));
        }
        let mut remarks = Vec::new();
        if self.assumed_windows_1252 {
            remarks.push(Remark::AssumedWindows1252);
        }
        // All that was taken goes on one line.
        if !self.guesses.is_empty() {
            self.guesses.append(&mut self.assumptions);
            remarks.push(Remark::GuessedLayout(self.guesses.join("; ")));
        } else if !self.assumptions.is_empty() {
            remarks.push(Remark::Assumed(self.assumptions.join("; ")));
        }
        remarks.extend(self.skipped.into_values().map(Remark::Skipped));
        Ok(remarks)
    }
}
