//! Challenge codes: a disguised word, with a checksum. `docs/saved-data.md` gives the format.
//!
//! The code holds the word itself and not its place in a list, so it still works after the lists change.

use crc::{CRC_24_OPENPGP, Crc};

use crate::words::is_word;

/// Crockford's base 32, which leaves out the letters that look like digits.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BITS_PER_DIGIT: usize = 5;
/// Digits 0 to 25 are a-z. This digit says that a code point follows. Higher ones are reserved for later formats.
const ESCAPE: u8 = 26;
/// How many digits a checksum or a code point takes.
const DIGITS_PER_NUMBER: usize = 5;
/// A hyphen goes after this many symbols, to make the code easier to copy.
const SYMBOLS_PER_GROUP: usize = 5;

pub fn encode(word: &str) -> String {
    let mut digits = mask(&word_to_digits(word));
    digits.extend(checksum(&digits));
    let symbols: Vec<u8> = digits.iter().map(|&digit| SYMBOLS[usize::from(digit)]).collect();
    let groups: Vec<_> = symbols.chunks(SYMBOLS_PER_GROUP).map(String::from_utf8_lossy).collect();
    groups.join("-")
}

/// Returns the word, or the message for a code that is not valid.
pub fn decode(code: &str) -> Result<String, String> {
    decode_text(code)
        .filter(|word| is_word(word))
        .ok_or_else(|| "this challenge code is mistyped or incomplete; check it against the original".to_owned())
}

/// Returns whatever text was encoded, such as a phrase.
pub fn decode_text(code: &str) -> Option<String> {
    let symbols = code.chars().filter(|&symbol| symbol != '-' && !symbol.is_whitespace());
    let digits: Vec<u8> = symbols.map(symbol_to_digit).collect::<Option<_>>()?;
    let (masked, stated_checksum) = digits.split_last_chunk::<DIGITS_PER_NUMBER>()?;
    if checksum(masked) != *stated_checksum {
        return None;
    }
    digits_to_word(&unmask(masked))
}

fn word_to_digits(word: &str) -> Vec<u8> {
    let mut digits = Vec::new();
    for letter in word.chars() {
        if letter.is_ascii_lowercase() {
            digits.push(letter as u8 - b'a');
        } else {
            digits.push(ESCAPE);
            digits.extend(number_to_digits(letter.into()));
        }
    }
    digits
}

fn digits_to_word(mut digits: &[u8]) -> Option<String> {
    let mut word = String::new();
    while let Some((&digit, rest)) = digits.split_first() {
        match digit {
            0..ESCAPE => {
                word.push(char::from(b'a' + digit));
                digits = rest;
            }
            ESCAPE => {
                let (code_point, rest) = rest.split_first_chunk()?;
                word.push(char::from_u32(digits_to_number(code_point))?);
                digits = rest;
            }
            _ => return None,
        }
    }
    Some(word)
}

/// Reads a symbol in either case, and takes the look-alikes of 0 and 1 for those digits.
fn symbol_to_digit(symbol: char) -> Option<u8> {
    let symbol = match symbol.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    SYMBOLS.iter().position(|&known| char::from(known) == symbol).map(|digit| digit as u8)
}

/// Scrambles the digits, so that a glance at the code does not spoil the word or show its repeated letters.
fn mask(digits: &[u8]) -> Vec<u8> {
    let mut masked = Vec::new();
    for digit in digits {
        masked.push(digit ^ mask_after(&masked));
    }
    masked
}

fn unmask(masked: &[u8]) -> Vec<u8> {
    masked.iter().enumerate().map(|(index, digit)| digit ^ mask_after(&masked[..index])).collect()
}

/// What the next digit is XORed with, given the masked digits before it.
fn mask_after(masked: &[u8]) -> u8 {
    let previous = usize::from(masked.last().copied().unwrap_or(0));
    ((masked.len() * 11 + previous * 7 + 19) % SYMBOLS.len()) as u8
}

fn checksum(digits: &[u8]) -> [u8; DIGITS_PER_NUMBER] {
    number_to_digits(Crc::<u32>::new(&CRC_24_OPENPGP).checksum(digits))
}

/// The most significant digit comes first.
fn number_to_digits(number: u32) -> [u8; DIGITS_PER_NUMBER] {
    std::array::from_fn(|index| {
        let later_digits = DIGITS_PER_NUMBER - 1 - index;
        let shifted = number >> (BITS_PER_DIGIT * later_digits);
        (shifted % SYMBOLS.len() as u32) as u8
    })
}

fn digits_to_number(digits: &[u8; DIGITS_PER_NUMBER]) -> u32 {
    digits.iter().fold(0, |number, &digit| (number << BITS_PER_DIGIT) | u32::from(digit))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn shared_codes_keep_their_words() {
        assert_eq!(encode("crane"), "H45TH-4PR33");
        assert_eq!(decode("KSRW3-RCT9P-AVK").as_deref(), Ok("año"));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_word_comes_back_however_the_code_is_copied(word in "[a-zñßя語][a-zñßя語\u{94d}]{0,63}") {
            let sloppy = encode(&word).to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l");
            prop_assert_eq!(decode(&sloppy), Ok(word));
        }

        #[test]
        fn every_single_slip_is_refused(word in "[a-z]{4,11}") {
            let code = encode(&word).replace('-', "").into_bytes();
            for at in 0..code.len() {
                let (before, after) = code.split_at(at);
                let mut slips = vec![[before, &after[1..]].concat(), before.to_vec(), code.clone()];
                slips[2].swap(at, at.saturating_sub(1));
                for &symbol in SYMBOLS {
                    slips.extend([[before, &[symbol], after].concat(), [before, &[symbol], &after[1..]].concat()]);
                }
                for slip in slips.iter().filter(|&slip| *slip != code) {
                    prop_assert_eq!(decode(&String::from_utf8_lossy(slip)).ok(), None);
                }
            }
        }

        /// A right checksum gets random digits past the first guard.
        #[test]
        fn forged_codes_give_a_word_or_a_refusal(body in prop::collection::vec(0..32u8, 0..12), text in any::<String>()) {
            let forged: String = body.iter().chain(&checksum(&body)).map(|&digit| char::from(SYMBOLS[usize::from(digit)])).collect();
            for word in decode(&forged).into_iter().chain(decode(&text)) {
                prop_assert!(is_word(&word));
            }
        }
    }
}
