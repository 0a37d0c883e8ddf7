//! What each language's word games count as one letter.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_canonical;

use super::text::{lower_case, normalize, printable, with_one_sigma};

/// A language's way with letters. The default is no language: every accented letter is a letter of its own.
///
/// ```
/// use weasel_words::words::Language;
///
/// let spanish: Language = "es".parse()?;
/// assert_eq!(spanish.fold("Cañón"), "cañon");
/// assert_eq!(Language::default().fold("Cañón"), "cañón");
/// # Ok::<(), weasel_words::words::UnknownLanguage>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Language(Option<&'static Habits>);

#[derive(PartialEq, Eq)]
struct Habits {
    tag: &'static str,
    /// Whether a letter that has no key of its own loses its accents.
    ignores_accents: bool,
    /// Letters that are played as others.
    swaps: &'static [(char, &'static str)],
    /// Capitals that pair with another small letter than Unicode's.
    capitals: &'static [(char, char)],
    keyboard: [&'static str; 3],
    /// The letters that suggest this language, and that a game without it would treat differently.
    signs: &'static str,
}

const LATIN: Habits = Habits {
    tag: "en",
    ignores_accents: true,
    swaps: &[('æ', "ae"), ('œ', "oe")],
    capitals: &[],
    keyboard: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
    signs: "",
};
const KEEPING_ACCENTS: Habits = Habits { ignores_accents: false, swaps: &[], ..LATIN };

static LANGUAGES: [Habits; 10] = [
    Habits { tag: "de", keyboard: ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"], ..KEEPING_ACCENTS },
    Habits {
        tag: "el", keyboard: ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"], signs: "άέήίόύώϊϋΐΰ", ..LATIN
    },
    LATIN,
    Habits { tag: "es", keyboard: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"], signs: "áéíóúü", ..LATIN },
    Habits {
        tag: "fr", keyboard: ["azertyuiop", "qsdfghjklm", "wxcvbn"], signs: "àâçèéêëîïôùûüæœ", ..LATIN
    },
    Habits {
        tag: "he",
        swaps: &[('ך', "כ"), ('ם', "מ"), ('ן', "נ"), ('ף', "פ"), ('ץ', "צ")],
        keyboard: ["קראטופ", "שדגכעיחל", "זסבהנמצת"],
        signs: "ךםןףץ",
        ..LATIN
    },
    Habits { tag: "it", signs: "àèéìòù", ..LATIN },
    Habits { tag: "pt", signs: "àáâãçéêíóôõú", ..LATIN },
    Habits {
        tag: "ru", keyboard: ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"], signs: "ё", ..LATIN
    },
    Habits {
        tag: "tr",
        capitals: &[('ı', 'I'), ('i', 'İ')],
        keyboard: ["qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"],
        signs: "ığş",
        ..KEEPING_ACCENTS
    },
];

/// No language has the tag that was asked for. It displays with the known tags.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("unknown language \"{}\"; the known ones are {}", printable(.0), LANGUAGES.each_ref().map(|known| known.tag).join(", "))]
pub struct UnknownLanguage(String);

impl Language {
    /// Turns text as it was typed or listed into the form in which words are compared.
    /// This includes [`normalize`], and folding twice changes nothing more.
    pub fn fold(self, text: &str) -> Cow<'_, str> {
        self.fold_spelling(self.spell(text))
    }

    pub(super) fn fold_spelling(self, spelling: Cow<'_, str>) -> Cow<'_, str> {
        let Some(habits) = self.0.filter(|_| !spelling.is_ascii()) else { return with_one_sigma(spelling) };
        let mut folded = String::with_capacity(spelling.len());
        for letter in spelling.chars().filter_map(|letter| habits.without_accents(letter)) {
            match habits.swaps.iter().find(|swap| swap.0 == letter) {
                Some((_, played_as)) => folded.push_str(played_as),
                None => folded.push(letter),
            }
        }
        Cow::Owned(normalize(&folded).into_owned())
    }

    /// The text in small letters, with its accents and final forms.
    pub(super) fn spell(self, text: &str) -> Cow<'_, str> {
        let capitals = self.capitals();
        if capitals.is_empty() {
            return lower_case(text);
        }
        let small = |letter| capitals.iter().find(|pair| pair.1 == letter).map_or(letter, |pair| pair.0);
        Cow::Owned(lower_case(&text.nfc().map(small).collect::<String>()).into_owned())
    }

    /// The capital of `letter`, or the letter itself where that would be two (`ß`).
    pub fn capital(self, letter: char) -> char {
        let own = self.capitals().iter().find(|pair| pair.0 == letter);
        own.map_or_else(|| letter.to_uppercase().to_string().parse().unwrap_or(letter), |pair| pair.1)
    }

    fn capitals(self) -> &'static [(char, char)] {
        self.0.map_or(&[], |habits| habits.capitals)
    }

    /// The rows of the language's usual keyboard, top first, in folded letters.
    pub(crate) fn keyboard(self) -> Option<&'static [&'static str]> {
        self.0.map(|habits| &habits.keyboard[..])
    }

    /// The rows that suit `alphabet`: the language's own if they have any of it, or else those of
    /// its script (Greek, Hebrew or Cyrillic), or else QWERTY. They may lack some of its letters.
    #[doc(hidden)]
    pub fn keyboard_for(self, alphabet: impl IntoIterator<Item = char>) -> &'static [&'static str] {
        let alphabet: Vec<char> = alphabet.into_iter().collect();
        let keys_in_use = |rows: &[&str]| rows.concat().chars().filter(|key| alphabet.contains(key)).count();
        // One Latin word brings all of a-z, which must not outvote a whole other script.
        let enough = if alphabet.contains(&'a') { 13 } else { 1 };
        let scripts = LANGUAGES.iter().map(|habits| &habits.keyboard[..]).filter(|rows| !rows[0].contains('e'));
        let script = scripts.filter(|rows| keys_in_use(rows) >= enough).max_by_key(|rows| keys_in_use(rows));
        self.keyboard().filter(|rows| keys_in_use(rows) > 0).or(script).unwrap_or(&LATIN.keyboard)
    }

    /// The language that has nearly all of the words' letters beyond a-z, if its signs are not rare among them.
    pub(super) fn suggested_by<'a>(spellings: impl Iterator<Item = &'a str>) -> Option<Self> {
        let (mut words, mut uses) = (0, BTreeMap::<char, usize>::new());
        for spelling in spellings {
            words += 1;
            spelling.chars().filter(|&c| !c.is_ascii() && c != 'ς').for_each(|c| *uses.entry(c).or_default() += 1);
        }
        let count = |wanted: &dyn Fn(char) -> bool| uses.iter().filter(|used| wanted(*used.0)).map(|used| used.1).sum();
        let signs = |habits: &Habits| -> usize { count(&|letter| habits.signs.contains(letter)) };
        let foreign = |habits: &Habits| -> usize { count(&|c| !habits.signs.contains(c) && !habits.has_key(c)) };
        // `é` alone is likelier French than Spanish.
        let best = LANGUAGES.iter().min_by_key(|habits| (foreign(habits), habits.tag != "de", habits.tag != "fr"))?;
        (20 * foreign(best) <= count(&|_| true) && signs(best) >= 2.max(words / 100)).then_some(Self(Some(best)))
    }
}

impl Habits {
    fn has_key(&self, letter: char) -> bool {
        self.keyboard.iter().any(|row| row.contains(letter))
    }

    /// `None` for an accent that stands by itself.
    fn without_accents(&self, letter: char) -> Option<char> {
        if letter.is_ascii() || !self.ignores_accents || self.has_key(letter) {
            return Some(letter);
        }
        let (mut bare, mut parts) = (None, 0);
        decompose_canonical(letter, |part| {
            if !is_accent(part) {
                (bare, parts) = (Some(part), parts + 1);
            }
        });
        // A Korean syllable also comes apart, and so does `≠`.
        if parts > 1 || parts == 1 && !letter.is_alphabetic() { Some(letter) } else { bare }
    }
}

/// The accents of the European scripts, and Hebrew's points.
fn is_accent(symbol: char) -> bool {
    matches!(symbol, '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}')
        && unicode_normalization::char::is_combining_mark(symbol)
}

/// Reads a tag such as `fr`. A region after it, as in `pt-BR` or `de_AT.UTF-8`, makes no difference.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        let language = tag.trim().split(['-', '_']).next().unwrap_or_default();
        let habits = LANGUAGES.iter().find(|habits| habits.tag.eq_ignore_ascii_case(language));
        habits.map(|habits| Self(Some(habits))).ok_or_else(|| UnknownLanguage(tag.to_owned()))
    }
}

/// The tag, or nothing for no language.
impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.map_or("", |habits| habits.tag))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Language({self})")
    }
}
