//! What comes off the text before its lines are split: front matter, comments and bullets.

use crate::words::read::cell::is_bare_word;
use crate::words::read::findings::Findings;
use crate::words::read::report::{SkipReason, quoted};
use crate::words::read::sample::{self, count, most};
use crate::words::read::sheet::split_at_byte;
use crate::words::text::{is_letter, is_word, trim};

const BULLETS: [char; 9] = ['-', '*', '+', '•', '–', '—', '·', '◦', '▪'];
/// Fewer entries than this could each have an indented line below them by chance.
const FEWEST_OUTLINE_ENTRIES: usize = 3;

/// How one list marks its lines.
#[derive(Clone, Copy)]
pub struct LineRules {
    /// Whether there is any `#` at all. If not, no line need be searched for a comment.
    has_hashes: bool,
    /// Whether most lines have a value such as the number `#12` or the cell `#ff0000,`, which is then no comment.
    has_hash_values: bool,
    /// Whether the entries have bullets, or places such as `1.`.
    pub has_bullets: bool,
}

impl LineRules {
    /// The rules for text that may have comments, but has no bullets.
    pub const COMMENTS_ONLY: Self = Self { has_hashes: true, has_hash_values: false, has_bullets: false };

    /// The rules of `text`, and a sample of its lines as those rules leave them, trimmed and with none blank.
    pub fn learn(text: &str) -> (Self, Vec<&str>) {
        let mut lines = sample::lines_of(text);
        let has_hash_values = count(&lines, has_hash_value) > 1 && most(&lines, has_hash_value);
        let mut rules = Self { has_hashes: text.contains('#'), has_hash_values, has_bullets: false };

        for line in &mut lines {
            *line = trim(rules.without_comment(line));
        }
        lines.retain(|line| !line.is_empty());

        let bulleted = count(&lines, |line| after_bullet(line).is_some());
        let bare_words = count(&lines, is_bare_word);
        // Each entry may have a line or two of explanation below it.
        rules.has_bullets = bulleted > bare_words && 3 * bulleted >= lines.len() && !is_title_alone(bulleted, &lines);
        if rules.has_bullets {
            lines = lines.into_iter().filter_map(after_bullet).collect();
        }
        (rules, lines)
    }

    /// What each line of `text` holds, trimmed. A blank line or a comment comes as an empty one.
    pub fn contents<'a>(self, text: &'a str, findings: &mut Findings) -> impl Iterator<Item = &'a str> {
        let lines = split_at_byte(text, b'\n').map(move |line| self.without_comment(line));
        lines.filter_map(move |line| self.without_bullet(line, findings)).map(trim)
    }

    /// The first indented entry, if the list is an outline, in which every outer line has indented ones below it.
    ///
    /// These may be meanings below their words, or words below their headings. Nothing tells which.
    pub fn first_regularly_indented_line(self, text: &str) -> Option<&str> {
        let mut lines = sample::first_lines_of(text);
        lines.retain(|line| !trim(self.without_comment(line)).is_empty());
        let is_indented = |line: &str| line.starts_with([' ', '\t']);
        let outer_pairs: Vec<&[&str]> = lines.windows(2).filter(|pair| !is_indented(pair[0])).collect();
        let with_line_below = count(&outer_pairs, |pair| is_indented(pair[1]));
        if with_line_below < FEWEST_OUTLINE_ENTRIES || !sample::is_nearly_all(with_line_below, outer_pairs.len()) {
            return None;
        }
        let is_entry = |line: &&str| match after_bullet(line) {
            Some(entry) => self.has_bullets && is_bare_word(entry),
            None => !self.has_bullets && is_bare_word(line),
        };
        lines.into_iter().filter(|line| is_indented(line)).map(trim).find(is_entry)
    }

    /// In a list with bullets, a line without one heads a section or explains an entry, so it is skipped.
    #[inline]
    pub fn without_bullet<'a>(self, line: &'a str, findings: &mut Findings) -> Option<&'a str> {
        if !self.has_bullets {
            return Some(line);
        }
        if !line.contains(is_letter) {
            return Some(after_bullet(trim(line)).unwrap_or_default());
        }
        let entry = after_bullet(trim(line));
        if entry.is_none() {
            findings.skip(SkipReason::NoBullet, trim(line));
        }
        entry
    }

    /// A comment opens with a `#` at the start of the line or after a space, outside quotes. So `c#` has none.
    #[inline]
    pub fn without_comment(self, line: &str) -> &str {
        if is_machine_line(line) {
            return "";
        }
        if self.has_hashes && line.contains('#') { &line[..self.comment_start(line)] } else { line }
    }

    fn comment_start(self, line: &str) -> usize {
        let mut is_quoted = false;
        let mut is_after_space = true;
        for (at, symbol) in line.char_indices() {
            if symbol == '"' {
                is_quoted = !is_quoted;
            }
            let is_value = self.has_hash_values && starts_with_hash_value(&line[at..]);
            if symbol == '#' && is_after_space && !is_quoted && !is_value {
                return at;
            }
            is_after_space = symbol.is_whitespace();
        }
        line.len()
    }
}

/// Whether the one bulleted line is the first of several, as a numbered title is.
fn is_title_alone(bulleted: usize, lines: &[&str]) -> bool {
    bulleted == 1 && lines.len() > 1 && after_bullet(lines[0]).is_some()
}

/// A list pasted from a chat keeps its code fence, a program has `//` comments, and Excel may note its delimiter.
#[inline]
fn is_machine_line(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("//") || line.starts_with("sep=")
}

fn has_hash_value(line: &str) -> bool {
    starts_with_hash_value(line) || line.split_whitespace().any(starts_with_hash_value)
}

/// Whether `text` opens with a `#` and a digit, or with a cell such as `#easy` and then another cell.
fn starts_with_hash_value(text: &str) -> bool {
    let Some(rest) = text.strip_prefix('#') else { return false };
    if rest.starts_with(|c: char| c.is_ascii_digit()) {
        return true;
    }
    let after_cell = rest.trim_start_matches(char::is_alphanumeric);
    let next_cell = after_cell.strip_prefix([',', ';', '\t']);
    after_cell.len() < rest.len() && next_cell.is_some_and(|cell| cell.starts_with(|next| next != ' '))
}

/// What follows the bullet of `- otter`, `- [x] otter`, `12. otter` or `b) otter`.
fn after_bullet(line: &str) -> Option<&str> {
    let rest = after_symbol(line).or_else(|| after_place(line))?;
    // Before a tab, a bullet is a column of its own.
    let rest = rest.trim_start_matches(|c: char| c.is_whitespace() && c != '\t');
    let rest = ["[ ] ", "[x] "].iter().find_map(|checkbox| rest.strip_prefix(checkbox)).unwrap_or(rest);
    let follows_space = line[..line.len() - rest.len()].ends_with(char::is_whitespace);
    let opens_an_entry = match rest.chars().next()? {
        '\t' | ',' | ';' | '|' => false,
        first => follows_space || is_letter(first),
    };
    opens_an_entry.then_some(rest)
}

fn after_symbol(line: &str) -> Option<&str> {
    let rest = line.strip_prefix(BULLETS)?;
    // In `**otter**` or `*otter (n.)`, a star is emphasis.
    let is_emphasis = line.starts_with('*') && !rest.starts_with(' ') && !is_word(rest);
    (!is_emphasis).then_some(rest)
}

fn after_place(line: &str) -> Option<&str> {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if after_number.len() < line.len() {
        return after_number.trim_start_matches(' ').strip_prefix(['.', ')', ':', '、']);
    }
    line.strip_prefix(|c: char| c.is_ascii_lowercase())?.strip_prefix(')')
}

/// Takes off the settings that open a Markdown page, such as `title: Animals`, between two lines of `---`.
pub fn without_front_matter<'a>(text: &'a str, findings: &mut Findings) -> &'a str {
    let Some((settings, page)) = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n")) else {
        return text;
    };
    // A glossary between two rules looks the same, but is longer than what follows it.
    let first_setting = settings.lines().next().unwrap_or_default();
    if !first_setting.contains(':') || settings.lines().count() > page.lines().count() {
        return text;
    }
    findings.add_fixed_assumption(format!("left out the settings at the top, such as {}", quoted(first_setting)));
    page
}

/// The text from its first line that is neither blank nor a comment, less a closing code fence.
pub fn from_first_content(text: &str) -> &str {
    let mut rest = text;
    while let Some((line, below)) = rest.split_once('\n')
        && trim(LineRules::COMMENTS_ONLY.without_comment(line)).is_empty()
    {
        rest = below;
    }
    trim(trim(rest).trim_end_matches('`'))
}
