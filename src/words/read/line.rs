//! What one line says, taken by itself.
//!
//! An entry is a word, with at most a bullet, some figures and a meaning: `- otter`, `2024-01-31 otter`, `otter 120`,
//! `otter: it swims`. A figure is a count or a date.

use super::names::{HEADINGS, LABELS, PARTS_OF_DATES, WORDS};
use crate::words::text::{is_letter, is_word, trim};

/// What a table keeps between the cells of a row. No text that was decoded has it.
pub const BETWEEN_CELLS: char = '\0';

/// What stands between the words of a line that has several.
pub const SEPARATORS: [char; 7] = [',', ';', '\t', '|', '，', '、', BETWEEN_CELLS];
/// Quotes, and Markdown's emphasis.
const WRAPPERS: [char; 12] = ['"', '\'', '`', '*', '_', '“', '”', '„', '‘', '’', '«', '»'];
const STARTS_OF_MEANINGS: [char; 10] = ['\t', '|', ':', '：', '=', '–', '—', '(', '（', '['];
const ENDS_OF_LABELS: [&str; 4] = [":", " - ", "–", "—"];

/// In bytes. A word is not looked for further into a line.
const LONGEST_DATE: usize = 40;

pub const NOT_A_WORD: &str = "is not a word of letters only (64 at most)";

/// A line, or a table's row.
#[derive(Clone, Copy)]
pub enum Line<'a> {
    Blank,
    /// Dashes or equals signs.
    Underline,
    /// A title or a header, which is certainly no entry.
    Title(&'a str),
    Entry(Item<'a>),
    /// Several words, of which none is marked as the entry.
    Phrase(&'a str),
    /// Anything else, with a clause that says why it is skipped.
    Skipped(&'a str, &'static str),
}

/// A line that reads as an entry.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub line: &'a str,
    pub word: &'a str,
    /// The number beside the word. One beside a date or after `#` numbers a puzzle, and is not kept.
    pub number: Option<&'a str>,
    pub meaning: Option<&'a str>,
    pub form: Form,
}

/// What a line has besides its word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Bare,
    /// A bullet or numbering, with or without a note.
    Bullet,
    Figures,
    Meaning,
    /// A meaning that only the word's capitals set off, as in `OTTER a river animal`.
    Definition,
    /// Other words or cells, so it cannot be a heading.
    Cell,
}

impl<'a> Item<'a> {
    pub fn bare(word: &'a str) -> Self {
        Self { line: word, word, number: None, meaning: None, form: Form::Bare }
    }
}

#[inline]
pub fn read(line: &str) -> Line<'_> {
    let bare = line.strip_prefix(' ').unwrap_or(line);
    if is_plain(bare) { Line::Entry(Item::bare(bare)) } else { read_in_full(line) }
}

/// Nearly every entry of a long list is just the letters a-z, which needs no more thought.
#[inline]
fn is_plain(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

fn read_in_full(line: &str) -> Line<'_> {
    let mut line = trim(without_comment(line));
    // A worksheet leaves room to write.
    if line.ends_with("___") {
        line = line.trim_end_matches(['_', ' ', '\t']);
    }
    match entry(line) {
        Some(item) if item.meaning.is_some_and(|text| WORDS.has(item.word) && HEADINGS.has(text)) => Line::Title(line),
        Some(item) => Line::Entry(item),
        None if line.is_empty() => Line::Blank,
        None if is_underline(line) => Line::Underline,
        None if line.ends_with(':') => Line::Title(line),
        None if fields(line).filter(|field| field.contains(is_letter)).nth(1).is_some() => Line::Phrase(line),
        None => Line::Skipped(line, NOT_A_WORD),
    }
}

/// The word of a table's cell, which may have a meaning but no figures: `unit 3` and `5 Jan` are no words there.
#[inline]
pub fn word_of_cell(cell: &str) -> Option<&str> {
    if is_plain(cell) {
        return Some(cell);
    }
    // A label such as `Day 12:` goes.
    let after_label = cell.split_once([':']).filter(|(label, _)| label.ends_with(is_digit));
    let cell = after_label.map_or(cell, |(_, rest)| rest);
    let Line::Entry(item) = read(cell) else { return None };
    // A letter for a bullet is likelier a part of speech, as in `n. vapour`.
    let is_lettered = item.form == Form::Bullet && cell.starts_with(is_letter);
    (item.form != Form::Figures && !is_lettered).then_some(item.word)
}

/// The pieces of a line between its spaces, separators and slashes.
pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|c: char| c.is_whitespace() || c == '/' || SEPARATORS.contains(&c)).filter(|field| !field.is_empty())
}

/// Whether the whole line is a comment. `#7 otter` is numbered, and `#,word` is a header.
#[inline]
pub fn is_comment(line: &str) -> bool {
    if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return line.starts_with("sep=");
    }
    let line = line.trim_ascii_start();
    let Some(rest) = line.strip_prefix('#') else {
        return line.starts_with("//") || line.starts_with("```");
    };
    let after_number = rest.trim_start_matches(is_digit).chars().next();
    let ends_a_number = |symbol: char| " :.".contains(symbol) || SEPARATORS.contains(&symbol);
    let is_numbered = rest.starts_with(is_digit) && after_number.is_none_or(ends_a_number);
    !is_numbered && !rest.starts_with(SEPARATORS)
}

/// Without a comment at its end. A `#` before a number starts none.
pub fn without_comment(line: &str) -> &str {
    let starts_comment = |at: &usize| line[..*at].ends_with([' ', '\t']) && !line[at + 1..].starts_with(is_digit);
    &line[..memchr::memchr_iter(b'#', line.as_bytes()).find(starts_comment).unwrap_or(line.len())]
}

pub fn is_underline(line: &str) -> bool {
    (line.contains("--") || line.contains("==")) && line.chars().all(|c| "-=|: ".contains(c))
}

/// Whether `text` is a date in figures, such as `2024-01-31`, `1/31/24` or `20240131`.
pub fn is_date(text: &str) -> bool {
    let mut parts = text.split(['-', '/', '.']);
    let has_three_parts = parts.nth(1).is_some_and(|middle| middle.len() <= 2) && parts.next().is_some();
    let is_compact = text.len() == 8
        && ("19900101"..="20991231").contains(&text)
        && ("0101"..="1231").contains(&text.get(4..).unwrap_or_default());
    text.starts_with(is_digit) && (has_three_parts || is_compact)
}

pub fn is_digit(symbol: char) -> bool {
    symbol.is_ascii_digit()
}

fn entry(line: &str) -> Option<Item<'_>> {
    let unbulleted = without_bullet(line);
    let (before, word, after) = split_at_word(unbulleted)?;
    let (before, after) = without_wrappers(before, after)?;
    let mut item = Item { line, ..Item::bare(word) };

    let figures_before = if before.is_empty() { Figures::default() } else { Figures::of(before)? };
    // What touches the word is part of it, as in `covid-19` and `mp3`.
    let is_attached = after.starts_with(|c| is_digit(c) || "-./'".contains(c));
    let mut figures_after = Figures::default();
    if !is_attached && after.trim_matches([' ', ',', ';', '-', '\t']).is_empty() {
        item.form = if before.is_empty() { Form::Bare } else { Form::Figures };
    } else if !is_attached && let Some(figures) = Figures::of(after) {
        (figures_after, item.form) = (figures, Form::Figures);
    } else if let Some(meaning) = meaning_in(after) {
        (item.meaning, item.form) = (Some(meaning), Form::Meaning);
    } else if is_definition(word, after) {
        (item.meaning, item.form) = (Some(after.trim_start()), Form::Definition);
    } else {
        return None;
    }
    let numbers_a_puzzle = figures_before.has_date || figures_after.has_date || line.contains('#');
    item.number = figures_after.number.or(figures_before.number).filter(|_| !numbers_a_puzzle);
    if unbulleted.len() < line.len() {
        item.form = Form::Bullet;
    }
    Some(item)
}

/// Without any bullets, tick boxes and numbering, such as `1.`, `(2)`, `c)` or `iv.`
pub fn without_bullet(line: &str) -> &str {
    let mut rest = line;
    while let Some(after) = after_bullet(rest) {
        rest = after.trim_start();
    }
    let numbering = rest.strip_prefix(['(', '[']).unwrap_or(rest);
    let (counter, after) = numbering.split_at(numbering.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(0));
    let Some(after) = after.strip_prefix(['.', ')', ']', '、']) else { return rest };
    let is_number = counter.chars().all(is_digit) && !after.starts_with(is_digit);
    let is_letter_or_roman =
        (counter.len() == 1 || counter.chars().all(|c| "ivx".contains(c))) && after.starts_with(' ');
    if !counter.is_empty() && (is_number || is_letter_or_roman) { after.trim_start() } else { rest }
}

/// A bullet is a tick box, Word's `o`, or any symbol with a space after it. A picture or a dot needs no space.
fn after_bullet(line: &str) -> Option<&str> {
    let mut symbols = line.chars();
    let (first, rest) = (symbols.next()?, symbols.as_str());
    if is_letter(first) || first.is_numeric() || WRAPPERS.contains(&first) && first != '*' {
        return line.strip_prefix("o\t").filter(|word| word.starts_with(is_letter));
    }
    let needs_no_space = first >= '\u{2010}' || first == '·';
    let tick_box = line.strip_prefix("[ ]").or(line.strip_prefix("[x]"));
    tick_box.or((needs_no_space || rest.starts_with([' ', '\t'])).then_some(rest.trim_start_matches('\u{fe0f}')))
}

/// Whether a numbered line has a second item beside its first, as in `1. about   4. done`.
pub fn has_second_item(line: &str) -> bool {
    let is_numbered = |piece: &str| piece.starts_with(is_digit) && without_bullet(piece).len() < piece.len();
    let pieces = line.split("  ").flat_map(|piece| piece.split('\t')).map(str::trim_start);
    is_numbered(line) && pieces.skip(1).any(is_numbered)
}

/// Splits around the first word that is not part of a date.
fn split_at_word(text: &str) -> Option<(&str, &str, &str)> {
    let mut end = 0;
    let mut date_name = None;
    while let Some(distance) = text[end..].find(is_letter) {
        let start = end + distance;
        end = start + word_length(&text[start..]);
        let split = (&text[..start], &text[start..end], &text[end..]);
        if split.0.ends_with(|c| is_digit(c) || c == '-') {
            // The letters belong to a figure, as in `19th`.
        } else if is_date_name(split.1) && start < LONGEST_DATE && text.contains(is_digit) {
            date_name = Some(split);
        } else {
            return Some(split);
        }
    }
    // With no other word, as in `May 120`, the name is the word.
    date_name
}

/// In bytes. Ukrainian words have apostrophes, and Persian ones have non-joiners, which the language deals with later.
fn word_length(text: &str) -> usize {
    let goes_on = |at: usize, c: char| match c {
        '\'' | '’' => text[at + c.len_utf8()..].starts_with(|next: char| !next.is_ascii() && is_letter(next)),
        _ => is_letter(c) || c == '\u{200c}',
    };
    text.char_indices().find(|&(at, c)| !goes_on(at, c)).map_or(text.len(), |(at, _)| at)
}

/// Dates are written with `March` or `MAR`, so `march` and `MARCH` are always words.
pub fn is_date_name(word: &str) -> bool {
    let is_written_as_in_dates =
        word.starts_with(char::is_uppercase) && (word.len() <= 3 || word.ends_with(char::is_lowercase));
    is_written_as_in_dates && PARTS_OF_DATES.has(word)
}

/// Takes the quotes or emphasis off what stands before and after a word. Returns `None` if they are never closed.
fn without_wrappers<'a>(before: &'a str, after: &'a str) -> Option<(&'a str, &'a str)> {
    let unwrapped = before.trim_end_matches(WRAPPERS);
    if unwrapped.len() == before.len() {
        return Some((before, after));
    }
    after.contains(WRAPPERS).then_some((unwrapped, after.trim_start_matches(WRAPPERS)))
}

#[derive(Default)]
struct Figures<'a> {
    number: Option<&'a str>,
    has_date: bool,
}

impl<'a> Figures<'a> {
    /// Returns `None` unless `text` has figures and nothing else.
    fn of(text: &'a str) -> Option<Self> {
        text.bytes().find(u8::is_ascii_digit)?;
        let (mut first_number, mut has_date, mut has_letters) = (None, false, false);
        let pieces = text.split([' ', '\t', '|', ';', '\u{a0}']);
        for piece in pieces.map(|piece| piece.trim_matches(|c: char| !c.is_alphanumeric() && c != '-')) {
            if is_date(piece) || is_date_name(piece) {
                has_date = true;
            } else if piece.trim_start_matches('-').starts_with(is_digit) {
                first_number = first_number.or(Some(piece));
                // `1e-6` is a number, but `4x4` and `1st` are not.
                has_letters |= piece.contains(is_letter) && piece.parse::<f64>().is_err();
            } else if piece.contains(is_letter) {
                return None;
            }
        }
        (has_date || !has_letters).then_some(Self { number: first_number, has_date })
    }
}

/// The meaning in what follows a word, if a mark sets it off.
fn meaning_in(after: &str) -> Option<&str> {
    let marked = after.trim_start_matches([' ', '\u{a0}']);
    let has_space_before = marked.len() < after.len();
    let mut symbols = marked.chars();
    let (mark, meaning) = (symbols.next()?, symbols.as_str());
    let is_set_off = has_space_before
        || match mark {
            // These do not set off `ray` in `x-ray`, `u` in `colo(u)r`, or the rest of `c:a` and `https://`.
            '-' => meaning.starts_with([' ', '-', '>']),
            '(' => meaning.split_once(')').is_none_or(|(_, rest)| !rest.starts_with(is_letter)),
            ':' => meaning.len() > 2 && !meaning.starts_with("//"),
            _ => true,
        };
    let meaning = meaning.trim_start_matches(['-', '>']).trim_matches(|c| WRAPPERS.contains(&c) || c == ' ');
    (is_set_off && (mark == '-' || STARTS_OF_MEANINGS.contains(&mark)) && !meaning.is_empty()).then_some(meaning)
}

/// Whether a word in capitals has a meaning after it. `ICE CREAM`, `WEEK 3 spellings` and `CVC words` have none.
fn is_definition(word: &str, after: &str) -> bool {
    let is_in_capitals = |text: &str| text.chars().nth(1).is_some() && text.chars().all(char::is_uppercase);
    let next = after.split_whitespace().next().unwrap_or_default();
    let goes_on_in_capitals = is_in_capitals(next) || next.starts_with(is_digit);
    let is_prose = after.starts_with(' ') && !goes_on_in_capitals && after.contains(char::is_lowercase);
    is_in_capitals(word) && is_prose && !WORDS.has(after.trim_start())
}

/// Whether `line` has at least so many `words` between separators, after any label. `Pets: cat, dog` has two,
/// and `brave: bold, daring` none.
pub fn is_list(line: &str, words: usize) -> bool {
    let is_bare_word = |piece: &&str| matches!(read(piece), Line::Entry(Item { meaning: None, number: None, .. }));
    let pieces = without_label(line).split(SEPARATORS);
    let starts_with_a_note = matches!(read(without_label(line)), Line::Entry(_)) && !line.contains(['\t', '|']);
    !starts_with_a_note && pieces.filter(is_bare_word).nth(words - 1).is_some()
}

/// Splits a line at the colon or dash that has a list of plain words after it.
pub fn split_before_list(line: &str) -> Option<(&str, &str)> {
    let (opening, _) = line.split_once(SEPARATORS)?;
    let (head, first_word) = ENDS_OF_LABELS.iter().find_map(|mark| opening.split_once(mark))?;
    let list = &line[opening.len() - first_word.len()..];
    list.split(SEPARATORS).take(2).all(|piece| is_word(trim(piece))).then_some((head, list))
}

/// Without a label that has a list of plain words after it. Before a colon, a label has a capital or several words. A dash
/// usually sets off a meaning, so there it must be like `Week 1` or `Monday`.
pub fn without_label(line: &str) -> &str {
    let Some((head, list)) = split_before_list(line) else { return line };
    let label = without_bullet(trim(head));
    let has_capital = label.starts_with(char::is_uppercase);
    let is_label = if line[head.len()..].starts_with(':') {
        has_capital || label.contains(' ')
    } else {
        let is_weekday = is_date_name(label) && label.ends_with("day");
        is_weekday || (LABELS.is_in(label) && label.ends_with(is_digit))
    };
    if is_label { list } else { line }
}

/// Whether the line's list could be the meaning of what is before it, as in `ice cream: cold, sweet` but not `Week 2: pig, cow`.
pub fn list_may_be_a_meaning(line: &str) -> bool {
    split_before_list(line).is_some_and(|(head, _)| !without_bullet(trim(head)).contains(is_digit))
}

/// Whether [`without_label`] finds one.
pub fn has_label(line: &str) -> bool {
    without_label(line).len() < line.len()
}
