//! The table of languages, with each one's rules for letters.

use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// How one language's word games treat letters.
#[derive(PartialEq, Eq)]
pub struct LetterRules {
    pub tag: &'static str,
    /// Whether a letter that has no key of its own loses its accents.
    ignores_accents: bool,
    /// Characters that are played as other text, which may be empty.
    replacements: &'static [(char, &'static str)],
    /// Letters that pair up otherwise than in Unicode.
    pub case_pairs: &'static [CasePair],
    /// The letters of a-z that the language's alphabet does not have.
    pub lacking_letters: &'static str,
    /// The rows of the usual keyboard, top first, in folded letters.
    pub keyboard: [&'static str; 3],
    /// The letters that suggest this language, and that a game without it would treat differently.
    pub telltale_letters: &'static str,
    /// Where another language has the same telltale letters, a list must also have one of these.
    pub confirming_letters: Option<&'static str>,
}

#[derive(PartialEq, Eq)]
pub struct CasePair {
    pub small: char,
    pub capital: char,
}

/// The other languages are given by how they differ from this one.
pub const ENGLISH: LetterRules = LetterRules {
    tag: "en",
    ignores_accents: true,
    replacements: &[('æ', "ae"), ('œ', "oe")],
    case_pairs: &[],
    lacking_letters: "",
    keyboard: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
    telltale_letters: "",
    confirming_letters: None,
};

#[rustfmt::skip]
pub static LANGUAGES: [LetterRules; 13] = [
    LetterRules {
        tag: "de",
        ignores_accents: false,
        replacements: &[],
        keyboard: ["qwertzuiopü", "asdfghjklöä", "yxcvbnmß"],
        ..ENGLISH
    },
    LetterRules {
        tag: "el",
        keyboard: ["ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"],
        telltale_letters: "άέήίόύώϊϋΐΰ",
        ..ENGLISH
    },
    ENGLISH,
    LetterRules {
        tag: "es",
        keyboard: ["qwertyuiop", "asdfghjklñ", "zxcvbnm"],
        telltale_letters: "áéíóúü",
        ..ENGLISH
    },
    LetterRules {
        tag: "fa",
        ignores_accents: false,
        // Arabic kaf and yeh become the Persian ones, and the zero-width non-joiner goes.
        replacements: &[('\u{643}', "\u{6a9}"), ('\u{64a}', "\u{6cc}"), ('\u{200c}', "")],
        keyboard: ["ضصثقفغعهخحجچ", "شسیبلاآتنمکگ", "ظطزژرذدپو"],
        telltale_letters: "\u{643}\u{64a}",
        // Arabic has none of these.
        confirming_letters: Some("پچژگکی"),
        ..ENGLISH
    },
    LetterRules {
        tag: "fr",
        keyboard: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
        telltale_letters: "àâçèéêëîïôùûüæœ",
        ..ENGLISH
    },
    LetterRules {
        tag: "he",
        replacements: &[('ך', "כ"), ('ם', "מ"), ('ן', "נ"), ('ף', "פ"), ('ץ', "צ")],
        keyboard: ["קראטופ", "שדגכעיחל", "זסבהנמצת"],
        telltale_letters: "ךםןףץ",
        ..ENGLISH
    },
    LetterRules { tag: "it", telltale_letters: "àèéìòù", ..ENGLISH },
    LetterRules { tag: "nl", replacements: &[('ĳ', "ij")], ..ENGLISH },
    LetterRules { tag: "pt", telltale_letters: "àáâãçéêíóôõú", ..ENGLISH },
    LetterRules {
        tag: "ru",
        keyboard: ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
        telltale_letters: "ё",
        ..ENGLISH
    },
    LetterRules {
        tag: "tr",
        ignores_accents: false,
        // The last is a circumflex that has joined no letter.
        replacements: &[('â', "a"), ('ê', "e"), ('î', "i"), ('ô', "o"), ('û', "u"), ('\u{302}', "")],
        case_pairs: &[CasePair { small: 'ı', capital: 'I' }, CasePair { small: 'i', capital: 'İ' }],
        lacking_letters: "qwx",
        keyboard: ["qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"],
        telltale_letters: "ığşâîû",
        confirming_letters: Some("ığş"),
    },
    LetterRules {
        tag: "uk",
        // Of the three apostrophes, only U+02BC is a letter in Unicode.
        replacements: &[('\'', "ʼ"), ('’', "ʼ")],
        keyboard: ["йцукенгшщзхї", "фівапролджєґ", "ячсмитьбюʼ"],
        ..ENGLISH
    },
];

impl LetterRules {
    pub fn has_key(&self, letter: char) -> bool {
        self.keyboard.iter().any(|row| row.contains(letter))
    }

    pub fn has_latin_keyboard(&self) -> bool {
        self.has_key('a')
    }

    pub fn replaces(&self, letter: char) -> bool {
        self.replacements.iter().any(|&(replaced, _)| replaced == letter)
    }

    /// Appends what the small `letter` is played as.
    pub fn push_folded(&self, letter: char, folded: &mut String) {
        let Some(letter) = self.without_accents(letter) else { return };
        match self.replacements.iter().find(|&&(replaced, _)| replaced == letter) {
            Some((_, played_as)) => folded.push_str(played_as),
            None => folded.push(letter),
        }
    }

    /// Returns `None` for an accent that stands by itself.
    fn without_accents(&self, letter: char) -> Option<char> {
        if letter.is_ascii() || !self.ignores_accents || self.has_key(letter) {
            return Some(letter);
        }
        let mut base = None;
        let mut base_count = 0;
        decompose_canonical(letter, |part| {
            if !is_accent(part) {
                base = Some(part);
                base_count += 1;
            }
        });
        match base_count {
            0 => None,
            1 if letter.is_alphabetic() => base,
            // A Korean syllable also comes apart, and so does `≠`.
            _ => Some(letter),
        }
    }
}

/// Whether `symbol` is an accent of the European scripts, or one of Hebrew's points.
fn is_accent(symbol: char) -> bool {
    matches!(symbol, '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}') && is_combining_mark(symbol)
}
