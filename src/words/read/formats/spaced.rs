//! Lists with only spaces between their parts: columns, as in `otter 120`, and words that run on.

use super::Hints;
use crate::words::read::cell::{is_bare_word, is_capitalised, is_figure, is_phrase, unquote};
use crate::words::read::names::{names_a_column, names_words};
use crate::words::read::notes::{is_in_lexicon_style, split_at_mark};
use crate::words::read::options::Column;
use crate::words::read::sample::{commonest, count, count_different, is_alphabetical, is_nearly_all, most};
use crate::words::read::sheet::{Format, MAX_COLUMNS, Sheet};
use crate::words::text::{is_letter, is_word};

/// Lines of fewer words than this could be phrases, or words with their meanings.
const FEWEST_RUN_ON_WORDS: usize = 4;
const MOST_TITLES: usize = 3;

/// The shape that the lines of a frequency list or a history of answers share.
pub struct SpacedColumns {
    usual: Shape,
}

/// What one line is made of. `19 Jun 2021 cigar` has one leading figure, two figures and two words.
#[derive(Clone, Copy, Default)]
struct Shape {
    leading_figures: usize,
    figures: usize,
    words: usize,
}

impl Shape {
    fn of(cells: &[&str]) -> Self {
        let leading_figures = cells.iter().take_while(|cell| is_figure(cell)).count();
        let figures = count(cells, is_figure);
        Self { leading_figures, figures, words: cells.len() - figures }
    }

    fn has_word_and_figure(self) -> bool {
        self.words > 0 && self.figures > 0
    }
}

impl SpacedColumns {
    /// Returns `None` unless the sampled `lines` are columns.
    pub fn learn(lines: &[&str], hints: Hints) -> Option<Self> {
        let is_column_named = matches!(hints.column, Some(Column::Number(_) | Column::Headed(_)));
        match Self::of_words_and_figures(lines) {
            None if is_column_named => Self::of_words_alone(lines),
            columns => columns,
        }
    }

    /// Lines are columns if many have figures beside their words, and equally many words.
    fn of_words_and_figures(lines: &[&str]) -> Option<Self> {
        let shapes: Vec<Shape> = lines.iter().map(|line| Shape::of(&Vec::from_iter(cells(line)))).collect();
        let with_figures: Vec<Shape> = shapes.iter().copied().filter(|shape| shape.has_word_and_figure()).collect();
        let words = commonest(with_figures.iter().map(|shape| shape.words));
        let usual: Vec<Shape> = with_figures.iter().copied().filter(|shape| shape.words == words).collect();

        let single_words = count(lines, is_bare_word);
        let are_common = usual.len() > single_words && 3 * usual.len() >= lines.len();
        // Definitions have figures too, but differ in length.
        let are_regular = words == 1 || (usual.len() > 1 && 4 * usual.len() >= 3 * (lines.len() - 1));
        if !are_common || !are_regular || words > MAX_COLUMNS {
            return None;
        }
        let leading_figures = commonest(usual.iter().map(|shape| shape.leading_figures));
        let figures = commonest(usual.iter().map(|shape| shape.figures));
        Some(Self { usual: Shape { leading_figures, figures, words } })
    }

    /// Lines of equally many words are columns too, but only to a user who names one.
    fn of_words_alone(lines: &[&str]) -> Option<Self> {
        let words = lines.first()?.split_whitespace().count();
        let is_row = |line: &&str| line.split_whitespace().count() == words && line.split_whitespace().all(is_word);
        if !(2..=MAX_COLUMNS).contains(&words) || !lines.iter().all(is_row) {
            return None;
        }
        Some(Self { usual: Shape { words, ..Shape::default() } })
    }

    pub fn split<'a>(&self, lines: impl Iterator<Item = &'a str>) -> Sheet {
        let mut sheet = Sheet::new(Format::SpacedColumns);
        let mut row = Vec::new();
        let mut is_before_entries = true;
        for line in lines {
            row.clear();
            row.extend(cells(line).take(2 * MAX_COLUMNS));
            let shape = Shape::of(&row);
            if is_before_entries && self.is_header(&row, shape) {
                sheet.push_row(&row);
            } else if self.is_row(shape, is_before_entries) {
                sheet.push_row(self.padding(shape.leading_figures).chain(row.iter().copied()));
                is_before_entries = false;
            } else {
                // A title or a phrase stays whole, so that `red kite 7` does not give `red`.
                sheet.push_row(self.padding(0).chain([unquote(line)]));
            }
        }
        sheet
    }

    fn is_row(&self, shape: Shape, is_before_entries: bool) -> bool {
        if self.usual.figures == 0 {
            return true;
        }
        // A row may end early, but above the first one a short line is a title.
        let fewest_words = if is_before_entries { self.usual.words } else { 1 };
        shape.figures > 0 && (fewest_words..=self.usual.words).contains(&shape.words)
    }

    /// Empty cells for the figures that a line lacks, so that its word still goes in the column of the words.
    fn padding<'a>(&self, leading_figures: usize) -> impl Iterator<Item = &'a str> {
        std::iter::repeat_n("", self.usual.leading_figures.saturating_sub(leading_figures).min(MAX_COLUMNS))
    }

    fn is_header(&self, row: &[&str], shape: Shape) -> bool {
        let is_as_wide_as_the_rows = row.len() == self.usual.words + self.usual.figures;
        shape.figures == 0 && is_as_wide_as_the_rows && row.iter().all(|cell| names_a_column(cell))
    }
}

/// The words and figures of a line, without the punctuation between them, as in `otter: 120` or `otter - (120)`.
fn cells(line: &str) -> impl Iterator<Item = &str> {
    let tokens = line.split_ascii_whitespace().flat_map(split_at_sign);
    tokens.map(without_punctuation).filter(|cell| cell.contains(|c: char| c.is_ascii_digit() || is_letter(c)))
}

/// Splits `otter:120` and `otter=120`, but not `12:30` or `re:invent`.
fn split_at_sign(token: &str) -> [&str; 2] {
    let Some(at) = token.bytes().position(|byte| byte == b':' || byte == b'=') else { return [token, ""] };
    let before = &token[..at];
    let after = &token[at + 1..];
    let is_word_and_figure = !is_figure(before) && is_figure(after);
    if after.is_empty() || is_word_and_figure { [before, after] } else { [token, ""] }
}

fn without_punctuation(token: &str) -> &str {
    let bare = token.trim_matches(['(', ')', '[', ']', ',']);
    if is_figure(bare) { bare } else { unquote(token) }
}

/// Whether the lines are words with spaces between them, and not phrases or definitions.
pub fn are_words(lines: &[&str], hints: Hints) -> bool {
    let titles = count_titles(lines);
    let lines = &lines[titles..];
    let tokens: Vec<&str> = lines.iter().flat_map(|line| line.split_whitespace()).collect();
    // One line of three words or more is a list, whatever its capitals or its gaps.
    if lines.len() == 1 && tokens.len() > 2 && tokens.iter().all(|token| is_word(token)) {
        return true;
    }
    if !most(lines, is_phrase) || most(lines, shows_a_note) {
        return false;
    }
    if hints.column == Some(&Column::All) {
        return true;
    }
    let are_mostly_words = 4 * count(&tokens, is_bare_word) >= 3 * tokens.len();
    if !are_mostly_words {
        return false;
    }
    if lines.len() == 1 {
        // Two words under a title could be one phrase.
        return titles == 0 || tokens.len() > 2;
    }
    have_one_length(&tokens) || are_in_order_across_lines(lines, &tokens) || are_long_and_not_prose(lines, &tokens)
}

fn have_one_length(tokens: &[&str]) -> bool {
    count_different(tokens.iter().map(|token| token.chars().count())) == 1
}

/// Two words a line could be in order by chance, since a word and its translation often start alike.
fn are_in_order_across_lines(lines: &[&str], tokens: &[&str]) -> bool {
    let are_mostly_different = is_nearly_all(count_different(tokens), tokens.len());
    tokens.len() > 2 * lines.len() && are_mostly_different && is_alphabetical(tokens)
}

/// Definitions have commas and small words such as `a` and `to`, and repeat their words.
fn are_long_and_not_prose(lines: &[&str], tokens: &[&str]) -> bool {
    let are_long = most(lines, |line| line.split_whitespace().count() >= FEWEST_RUN_ON_WORDS);
    let signs_of_prose = count(tokens, |token| token.chars().count() <= 2 || token.ends_with([',', ';', '.']));
    are_long && 20 * signs_of_prose < tokens.len() && is_nearly_all(count_different(tokens), tokens.len())
}

fn shows_a_note(line: &str) -> bool {
    // A wide gap between words only lines them up.
    let is_lined_up = line.contains("   ") && line.split_whitespace().all(is_word);
    is_in_lexicon_style(line) || (split_at_mark(line).is_some() && !is_lined_up)
}

/// How many of the first lines are like `Words for this week`, `Words:` or an underline.
fn count_titles(lines: &[&str]) -> usize {
    let Some((last, above)) = lines.split_last() else { return 0 };
    let width = |line: &str| line.split_whitespace().count();
    let is_title = |place: usize, line: &str| {
        if line.ends_with(':') || !line.contains(is_letter) {
            return true;
        }
        if !is_phrase(line) {
            return place == 0 && is_capitalised(line);
        }
        // A line that is as wide as the next may merely have been given a capital.
        let is_unlike_the_next = width(line) != width(lines[place + 1]) || line.split_whitespace().any(names_words);
        is_capitalised(line) && !is_capitalised(last) && is_unlike_the_next
    };
    above.iter().take(MOST_TITLES).enumerate().take_while(|&(place, line)| is_title(place, line)).count()
}

/// `sample` is the one that [`are_words`] judged.
pub fn split_words<'a>(lines: impl Iterator<Item = &'a str>, sample: &[&str]) -> Sheet {
    let mut sheet = Sheet::new(Format::SpacedWords);
    let mut titles_left = count_titles(sample);
    for line in lines {
        if titles_left > 0 && !line.is_empty() {
            titles_left -= 1;
            sheet.push_row([line]);
        } else {
            sheet.push_row(line.split_whitespace().map(unquote));
        }
    }
    sheet
}
