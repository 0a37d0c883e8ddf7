//! Hunspell dictionaries: a count, and then entries such as `otter/SM po:noun`. The affixes are not applied.
//!
//! The letters after the slash are flags, and the `.aff` file beside the dictionary says what they mean.

mod affix_file;

use affix_file::AffixFile;

use super::Hints;
use super::lines::LineRules;
use crate::words::read::cell::first_token;
use crate::words::read::decode;
use crate::words::read::findings::Findings;
use crate::words::read::report::SkipReason;
use crate::words::read::sample;
use crate::words::read::sheet::{Format, Sheet, split_at_byte};
use crate::words::text::{is_word, trim};

/// Returns `None` unless `text` is a hunspell dictionary.
pub fn split(text: &str, hints: Hints, findings: &mut Findings) -> Option<Sheet> {
    let (first_line, entries) = text.split_once('\n')?;
    let stated_count: usize = trim(LineRules::COMMENTS_ONLY.without_comment(first_line)).parse().ok()?;
    if !hints.has_extension("dic") && !looks_like_dictionary(stated_count, entries) {
        return None;
    }
    let affix_text = affix_text(hints);
    if affix_text.is_none() && entries.contains('/') {
        findings.add_fixed_assumption(
            "could read no .aff file beside it, so kept any entries that are no words by themselves".into(),
        );
    }
    let affix_file = AffixFile::parse(affix_text.as_deref().unwrap_or_default());

    let mut sheet = Sheet::new(Format::Hunspell);
    for line in split_at_byte(entries, b'\n') {
        let entry = without_fields(LineRules::COMMENTS_ONLY.without_comment(line));
        let (word, flags) = entry.split_once('/').unwrap_or((entry, ""));
        if affix_file.marks_as_no_word(trim(word), first_token(flags)) {
            findings.skip(SkipReason::MarkedInAffixFile, trim(word));
        } else {
            sheet.push_row([trim(word)]);
        }
    }
    Some(sheet)
}

/// Whether the count is about right, and some word has flags.
fn looks_like_dictionary(stated_count: usize, entries: &str) -> bool {
    let has_flags = |line: &&str| line.split_once('/').is_some_and(|(word, _)| is_word(word));
    stated_count.abs_diff(entries.lines().count()) <= 3 + stated_count / 2
        && sample::lines_of(entries).iter().any(has_flags)
}

fn affix_text(hints: Hints) -> Option<String> {
    let path = hints.path?.with_extension("aff");
    // Opening a pipe of that name could wait for ever.
    if !path.is_file() {
        return None;
    }
    Some(decode::file(&path, hints.encoding).ok()?.text)
}

/// Fields follow a tab, or a space and a name such as `po:`. So a line that opens with a tab is a comment.
fn without_fields(line: &str) -> &str {
    let bytes = line.as_bytes();
    let opens_field = |at: usize| bytes[at] == b'\t' || (bytes[at] == b' ' && bytes.get(at + 3) == Some(&b':'));
    &line[..(0..bytes.len()).find(|&at| opens_field(at)).unwrap_or(bytes.len())]
}
