//! One entry a line, where a word may have a note after it: `brave - bold` or `OTTER a river animal`.
//!
//! A marked note comes off wherever it is met. A note after a mere space comes off only in a list that is full of
//! them, since `ice cream` looks just the same.

use crate::words::read::cell::{
    first_token, is_bare_word, is_capitalised, is_figure, is_phrase, unquote, without_emphasis,
};
use crate::words::read::notes::{NoteMark, NotedText, is_in_lexicon_style, split_at_mark};
use crate::words::read::sample::{count, count_different, is_alphabetical, is_nearly_all, most};
use crate::words::read::sheet::{Format, Sheet};
use crate::words::text::{is_letter, is_word};

/// A line of this many words is longer than most phrases.
const FEWEST_DEFINITION_WORDS: usize = 4;

/// How one list writes its notes.
pub struct Glossary {
    /// Whether the lines open with a number or a date, which is no part of the entry.
    has_leading_figures: bool,
    /// The marks that set off a note on any line.
    common_marks: Vec<NoteMark>,
    weak_mark: Option<WeakMark>,
    has_notes_after_spaces: bool,
    /// Whether most lines after the first open with a capital, so that a capital says nothing.
    most_are_capitalised: bool,
}

impl Glossary {
    pub fn learn(lines: &[&str]) -> Self {
        let has_leading_figures = most(lines, |line| after_figures(line) != line) && lines.len() > 1;
        let lines: Vec<&str> =
            lines.iter().map(|&line| if has_leading_figures { after_figures(line) } else { line }).collect();

        let below_title = if lines.len() > 1 { &lines[1..] } else { &lines[..] };
        let most_are_capitalised = most(below_title, is_capitalised);
        Self {
            has_leading_figures,
            common_marks: common_marks(&lines, most_are_capitalised),
            weak_mark: WeakMark::of(&lines),
            has_notes_after_spaces: has_notes_after_spaces(&lines),
            most_are_capitalised,
        }
    }

    pub fn split<'a>(&self, lines: impl Iterator<Item = &'a str>) -> Sheet {
        let mut sheet = Sheet::new(Format::Lines);
        let mut is_before_entries = true;
        for line in lines {
            let line = unquote(if self.has_leading_figures { after_figures(line) } else { line });
            let word_and_note = self.word_and_note(line, is_before_entries);
            match word_and_note {
                Some(cells) => sheet.push_row(cells),
                None => sheet.push_row([line]),
            }
            is_before_entries = is_before_entries && word_and_note.is_none() && !is_word(line);
        }
        sheet
    }

    /// Returns `None` for a line that stays whole: a word, a phrase, a title or a comment on the list.
    fn word_and_note<'a>(&self, line: &'a str, is_before_entries: bool) -> Option<[&'a str; 2]> {
        if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return None;
        }
        if let Some(word_and_note) = self.weak_mark.and_then(|mark| mark.split(line)) {
            return Some(word_and_note);
        }
        let has_own_capital = is_capitalised(line) && !self.most_are_capitalised;
        if self.has_notes_after_spaces && may_have_note_after_space(line) {
            let (word, note) = line.split_once(char::is_whitespace)?;
            let is_title = is_before_entries && has_own_capital;
            return (!is_title).then_some([word, note.trim_start()]);
        }
        let noted = split_at_mark(line)?;
        if self.common_marks.contains(&noted.mark) {
            return Some([noted.head, noted.note]);
        }
        if is_phrase(noted.head) || noted.mark == NoteMark::Unspaced {
            return None;
        }
        // Where its mark is rare, `Topic: animals` or `Animals (easy)` speaks of the list.
        let is_title = is_before_entries && is_capitalised(line);
        if has_own_capital || is_title || noted.is_aside() {
            return None;
        }
        Some([noted.head, noted.note])
    }
}

/// The mark of `brave-bold and fearless` or `Brave. Bold and fearless.` It is also in `x-ray` and `St. Louis`.
#[derive(Clone, Copy)]
pub struct WeakMark(&'static str);

impl WeakMark {
    /// The mark that nearly all `lines` have after a word of their own, with several words after it in most.
    pub fn of(lines: &[&str]) -> Option<Self> {
        [Self("-"), Self(". ")].into_iter().find(|mark| {
            // The first line may be a title.
            let has_title = lines.first().is_some_and(|first| is_capitalised(first) && mark.split(first).is_none());
            let lines = if has_title { &lines[1..] } else { lines };
            let entries: Vec<[&str; 2]> = lines.iter().filter_map(|line| mark.split(line)).collect();
            let different_words = count_different(entries.iter().map(|[word, _]| word));
            let have_definitions = most(&entries, |[_, note]| is_phrase(note) && split_at_mark(note).is_none());
            different_words > 1 && is_nearly_all(different_words, lines.len()) && have_definitions
        })
    }

    fn split(self, line: &str) -> Option<[&str; 2]> {
        let (word, note) = line.split_once(self.0)?;
        (is_word(word) && note.starts_with(is_letter)).then_some([word, note])
    }
}

/// The marks that a third of the lines have, each after a word of its own. So the label `Example:` counts once.
fn common_marks(lines: &[&str], most_are_capitalised: bool) -> Vec<NoteMark> {
    let likely_entries = lines.iter().filter(|line| most_are_capitalised || !is_capitalised(line));
    let noted: Vec<NotedText> = likely_entries.filter_map(|line| split_at_mark(line)).collect();
    let mut marks = vec![NoteMark::Dash, NoteMark::Colon, NoteMark::Unspaced, NoteMark::Evident];
    marks.retain(|&wanted| {
        let uses = count_different(noted.iter().filter(|noted| noted.mark == wanted).map(|noted| noted.head));
        3 * uses >= lines.len() && uses >= lines.len().min(2)
    });
    marks
}

/// The line without the numbers and dates that it opens with.
pub fn after_figures(line: &str) -> &str {
    let mut rest = line;
    while let Some((token, after)) = rest.split_once(' ')
        && (is_figure(token) || (rest.len() < line.len() && !token.contains(is_letter)))
    {
        rest = after;
    }
    rest
}

/// Whether the line is a word and then more text, where no mark shows that the note starts elsewhere.
fn may_have_note_after_space(line: &str) -> bool {
    if !is_phrase(line) || !is_word(without_emphasis(first_token(line))) {
        return false;
    }
    let Some(noted) = split_at_mark(line) else { return true };
    let words_before_mark = noted.head.split_whitespace().count();
    if words_before_mark == 1 {
        return false;
    }
    // The dash of `ice cream - a dessert` ends a phrase. The bracket of `OTTER a swimmer [n]` is part of a definition.
    words_before_mark >= FEWEST_DEFINITION_WORDS || noted.mark == NoteMark::Evident || is_in_lexicon_style(noted.head)
}

/// Whether the lines with spaces are words and their definitions, and not phrases among single words.
fn has_notes_after_spaces(lines: &[&str]) -> bool {
    let lines = without_possible_title(lines);
    let spaced: Vec<&str> = lines.iter().copied().filter(|line| may_have_note_after_space(line)).collect();
    if 5 * spaced.len() < lines.len() || !first_words_differ(&spaced) {
        return false;
    }
    // Dictionaries give the word in capitals, or close with its grammar in square brackets.
    if spaced.len() > 1 && most(&spaced, |line| is_in_lexicon_style(line) || line.ends_with(']')) {
        return true;
    }
    let single_words = count(lines, is_bare_word);
    if single_words == 0 {
        return 2 * spaced.len() > lines.len();
    }
    // Among single words, it takes lines that are too long for phrases, and too many or too orderly for asides.
    let is_definition = |line: &str| line.split_whitespace().count() >= FEWEST_DEFINITION_WORDS;
    spaced.len() > 1 && most(&spaced, is_definition) && (spaced.len() > single_words || is_alphabetical(lines))
}

/// Whether two thirds of the lines open with a word of their own, as a dictionary's do. Clues and sentences share
/// first words such as `a` and `the`.
pub fn first_words_differ(lines: &[&str]) -> bool {
    let is_article = |word: &str| ["a", "an", "the", "to"].iter().any(|small| word.eq_ignore_ascii_case(small));
    let first_words = lines.iter().map(|line| first_token(line)).filter(|word| !is_article(word));
    3 * count_different(first_words) >= 2 * lines.len()
}

/// Leaves out a first line with a capital, unless it is a single word among others that have one.
fn without_possible_title<'s, 'a>(lines: &'s [&'a str]) -> &'s [&'a str] {
    let [first, below @ ..] = lines else { return lines };
    let is_like_the_entries = is_word(first) && most(below, is_capitalised);
    if is_capitalised(first) && !below.is_empty() && !is_like_the_entries { below } else { lines }
}
