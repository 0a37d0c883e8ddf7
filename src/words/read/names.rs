//! What people call the columns of a word list.

use crate::words::text::normalize;

/// A set of names in small letters, with spaces between them.
#[derive(Clone, Copy)]
pub struct Names(&'static str);

/// A column with one of these headings holds the words, wherever it stands.
pub const SURELY_WORDS: Names = Names("word words headword solution wort mot palabra");
/// These often head the words, but also other columns, as in `animal,name`.
const OFTEN_WORDS: Names = Names(
    "wordlist term terms entry entries lemma name text answer answers secret dictionary vocabulary wörter mots palabras",
);
/// The other headings that are so usual as to show a row to be a header.
const OTHER_HEADINGS: Names = Names(
    "count frequency freq rank length definition meaning note notes translation english category difficulty pos id",
);
/// These head the columns of a vocabulary list, but may be entries too, as in `france,french`.
pub const LANGUAGES: Names = Names(
    "english french german spanish italian portuguese dutch welsh irish latin greek polish russian turkish arabic \
     persian hebrew hindi chinese japanese korean français deutsch español",
);
/// Columns that sort words into groups.
pub const GROUPS: Names = Names("category difficulty pos id type level topic theme tag tags lesson unit day weekday");
/// Keys that a whole list is kept under in JSON.
pub const LISTS: Names = Names("wordlist entries terms answers dictionary vocabulary items list data");
pub const WEIGHTS: Names = Names("count frequency freq weight");
/// Columns of numbers that say nothing of how likely a word is.
pub const NOT_WEIGHTS: Names = Names("rank length id # no no. nr index day puzzle year date page unit lesson week");
/// Words that open a line about the list, as in `NOTE: these are hard`.
pub const ASIDES: Names = Names("note notes nb source title topic author todo warning");
pub const TOTALS: Names = Names("total totals total: sum");
pub const MONTHS_AND_WEEKDAYS: Names = Names(
    "jan feb mar apr may jun jul aug sep sept oct nov dec \
     january february march april june july august september october november december \
     mon tue wed thu fri sat sun monday tuesday wednesday thursday friday saturday sunday",
);

impl Names {
    /// Whether `cell` is one of the names, whatever its capitals.
    pub fn has(self, cell: &str) -> bool {
        const LONGEST_BYTES: usize = 16;
        if cell.is_empty() || cell.len() > LONGEST_BYTES {
            return false;
        }
        let cell = normalize(cell);
        self.0.split(' ').any(|name| name == cell)
    }
}

/// Whether `cell` is a usual heading for a column of words.
pub fn names_words(cell: &str) -> bool {
    SURELY_WORDS.has(cell) || OFTEN_WORDS.has(cell)
}

/// Whether `cell` is a usual heading for any column.
pub fn names_a_column(cell: &str) -> bool {
    names_words(cell) || OTHER_HEADINGS.has(cell)
}

/// Whether a heading or key is the one that the user asked for.
pub fn is_same_name(heading: &str, wanted: &str) -> bool {
    normalize(heading) == normalize(wanted)
}
