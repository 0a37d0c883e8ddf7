//! Hunspell dictionaries: a count, and then entries such as `otter/SM po:noun`. The affixes are not applied.
//!
//! The letters after the slash are flags. The `.aff` file beside the dictionary says what they mean, and names the encoding.

mod affix_file;

use std::path::Path;

use affix_file::AffixFile;

use crate::words::read::collect::Collector;
use crate::words::read::decode;
use crate::words::read::line::{is_comment, without_comment};
use crate::words::read::options::Encoding;
use crate::words::read::report::{Refusal, quoted};
use crate::words::text::{is_word, trim};

/// The text of a `.aff` file, and the encoding that it shares with its dictionary.
pub struct Affixes {
    text: String,
    pub encoding: Encoding,
}

/// Returns `None` unless `path` is a `.dic` file with a `.aff` file beside it. A `named` encoding overrules that file's.
pub fn affixes_beside(path: Option<&Path>, named: Option<Encoding>) -> Result<Option<Affixes>, Refusal> {
    let dictionary =
        path.filter(|path| path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("dic")));
    // Opening a pipe of that name could wait for ever.
    let Some(path) = dictionary.map(|path| path.with_extension("aff")).filter(|path| path.is_file()) else {
        return Ok(None);
    };
    let bytes = decode::bytes(decode::open(&path)?)?;
    let encoding = named.map_or_else(|| stated_encoding(&bytes), Ok)?;
    // The comments of some are in another encoding, which does no harm.
    Ok(Some(Affixes { text: encoding.0.decode(&bytes).0.into_owned(), encoding }))
}

fn stated_encoding(affix_file: &[u8]) -> Result<Encoding, Refusal> {
    let text = String::from_utf8_lossy(affix_file);
    let stated =
        text.lines().find_map(|line| trim(line).strip_prefix("SET")?.split_whitespace().next()).unwrap_or("UTF-8");
    // Hunspell has names of its own for these two.
    stated.trim_start_matches("microsoft-").replace("TIS620-2533", "tis-620").parse().map_err(|_| {
        let problem = format!("its .aff file names the unknown encoding {}", quoted(stated));
        Refusal::new(problem).offering_encodings(&[("NAME", "another name for it")])
    })
}

pub struct Dictionary<'a> {
    entries: &'a str,
    affix_file: AffixFile<'a>,
}

impl<'a> Dictionary<'a> {
    pub fn recognise(text: &'a str, extension: &str, affixes: Option<&'a Affixes>) -> Option<Self> {
        let (first_line, entries) = text.split_once('\n')?;
        let stated_count: usize = trim(without_comment(first_line)).parse().ok()?;
        let is_count_near = stated_count.abs_diff(entries.lines().count()) <= 3 + stated_count / 2;
        let has_flags = |line: &str| line.split_once('/').is_some_and(|(word, _)| is_word(word));
        let affix_file = AffixFile::parse(affixes.map_or("", |affixes| &affixes.text));
        let is_dictionary = extension == "dic" || (is_count_near && entries.lines().any(has_flags));
        is_dictionary.then_some(Self { entries, affix_file })
    }

    pub fn read(&self, collector: &mut Collector) -> Result<(), Refusal> {
        for line in self.entries.lines().filter(|line| !is_comment(line)) {
            let entry = trim(without_fields(without_comment(line)));
            let (stem, flags) = entry.split_once('/').unwrap_or((entry, ""));
            if self.affix_file.marks_as_no_word(stem, flags.split(' ').next().unwrap_or_default()) {
                collector.skip(stem, "the .aff file marks as no word by itself");
            } else if !stem.is_empty() {
                collector.take(&self.affix_file.as_it_is_written(stem), None);
            }
        }
        Ok(())
    }
}

/// Fields follow a tab, or a space and a name such as `po:`. So a line that opens with a tab is a comment.
fn without_fields(line: &str) -> &str {
    let bytes = line.as_bytes();
    let opens_field = |at: usize| bytes[at] == b'\t' || (bytes[at] == b' ' && bytes.get(at + 3) == Some(&b':'));
    &line[..(0..bytes.len()).find(|&at| opens_field(at)).unwrap_or(bytes.len())]
}
