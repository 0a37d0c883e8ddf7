//! The few words that the reader knows the meaning of.

/// A set of English names in small letters, with spaces between them.
#[derive(Clone, Copy)]
pub struct Names(&'static str);

/// The heading of the words.
pub const WORDS: Names = Names("word words vocab vocabulary");
/// Headings that are so usual as to show a row to be a header.
pub const HEADINGS: Names = Names(
    "word words vocab vocabulary headword term entry lemma answer answers solution meaning definition translation \
     description clue hint example note notes category difficulty pos count frequency freq weight rank length id date",
);
pub const WEIGHTS: Names = Names("count frequency freq weight");
/// The headings of numbers that say nothing of how likely a word is.
pub const NOT_WEIGHTS: Names = Names(
    "# no nr number id index rank length letters syllables difficulty level grade day date year week puzzle page \
     unit lesson",
);
/// What stands in a table for a missing number.
pub const MISSING: Names = Names("n/a na nan inf infinity none null unknown");
/// Words that open a line about the list, as in `Week 3` or `Source: my notes`.
pub const LABELS: Names = Names(
    "words week unit lesson list level day year phase group set part chapter bonus challenge title topic subject name date \
     class teacher author source note example test due score total signature page definition meaning sentence synonym \
     synonyms antonym antonyms",
);
pub const TOTALS: Names = Names("total totals sum");
pub const PARTS_OF_DATES: Names = Names(
    "jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july august september \
     october november december mon tue wed thu fri sat sun monday tuesday wednesday thursday friday saturday sunday \
     am pm utc gmt",
);
pub const PROGRAM_EXTENSIONS: Names = Names("js mjs jsx ts tsx py rb php java kt swift dart go rs c h cpp cs lua");
/// Functions whose arguments are a list, as in `List.of("otter", "heron")`.
pub const LIST_MAKERS: Names = Names("of aslist listof arrayof array");

impl Names {
    /// Whether `text` is one of the names, whatever its capitals.
    pub fn has(self, text: &str) -> bool {
        self.0.as_bytes().split(|&byte| byte == b' ').any(|name| name.eq_ignore_ascii_case(text.as_bytes()))
    }

    /// Whether any word of a `heading` such as `Word Length` or `word_id` is one of the names.
    pub fn is_in(self, heading: &str) -> bool {
        heading.split([' ', '_', '-', '.']).any(|word| self.has(word))
    }
}
