//! Challenge codes: a word in disguise, with a checksum. `docs/saved-data.md` gives the format.
//!
//! The code holds the word itself and not its place in a list, so it outlives any edit to the lists.

use crc::{CRC_24_OPENPGP, Crc};
use weasel_words::words::is_word;

/// Crockford's base 32, which leaves out the letters that look like digits.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Digits 0 to 25 are a-z. This one opens any other letter, and the rest are free for later formats.
const ESCAPE: u8 = 26;
/// The digits that hold a checksum, or an escaped letter.
const WIDE: usize = 5;

pub fn encode(word: &str) -> String {
    let mut digits = Vec::new();
    for letter in word.chars() {
        if letter.is_ascii_lowercase() {
            digits.push(letter as u8 - b'a');
        } else {
            digits.push(ESCAPE);
            digits.extend(to_digits(letter.into()));
        }
    }
    let mut previous = 0;
    for (at, digit) in digits.iter_mut().enumerate() {
        *digit ^= mask(at, previous);
        previous = *digit;
    }
    digits.extend(checksum(&digits));
    let symbols: Vec<u8> = digits.iter().map(|&digit| SYMBOLS[usize::from(digit)]).collect();
    symbols.chunks(WIDE).map(String::from_utf8_lossy).collect::<Vec<_>>().join("-")
}

pub fn decode(code: &str) -> Result<String, String> {
    read(code).ok_or_else(|| "this challenge code is mistyped or incomplete; check it against the original".to_owned())
}

fn read(code: &str) -> Option<String> {
    let digits: Vec<u8> =
        code.chars().filter(|&c| c != '-' && !c.is_whitespace()).map(digit_of).collect::<Option<_>>()?;
    let (body, check) = digits.split_last_chunk::<WIDE>()?;
    if checksum(body) != *check {
        return None;
    }
    let previous = std::iter::once(&0).chain(body);
    let mut plain = body.iter().zip(previous).enumerate().map(|(at, (digit, &previous))| digit ^ mask(at, previous));
    let mut word = String::new();
    while let Some(digit) = plain.next() {
        word.push(match digit {
            0..ESCAPE => char::from(b'a' + digit),
            ESCAPE => char::from_u32((0..WIDE).try_fold(0, |code, _| Some(code << 5 | u32::from(plain.next()?)))?)?,
            _ => return None,
        });
    }
    is_word(&word).then_some(word)
}

fn digit_of(symbol: char) -> Option<u8> {
    let symbol = match symbol.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    SYMBOLS.iter().position(|&known| char::from(known) == symbol).map(|digit| digit as u8)
}

/// Keeps a glance at the code from spoiling the word, or showing its repeated letters.
fn mask(at: usize, previous: u8) -> u8 {
    ((at * 11 + usize::from(previous) * 7 + 19) % 32) as u8
}

fn checksum(digits: &[u8]) -> [u8; WIDE] {
    to_digits(Crc::<u32>::new(&CRC_24_OPENPGP).checksum(digits))
}

fn to_digits(number: u32) -> [u8; WIDE] {
    std::array::from_fn(|at| (number >> (5 * (WIDE - 1 - at)) & 31) as u8)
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
                    prop_assert_eq!(read(&String::from_utf8_lossy(slip)), None);
                }
            }
        }

        /// A right checksum gets random digits past the first guard.
        #[test]
        fn forged_codes_give_a_word_or_a_refusal(body in prop::collection::vec(0..32u8, 0..12), text in any::<String>()) {
            let forged: String = body.iter().chain(&checksum(&body)).map(|&digit| char::from(SYMBOLS[usize::from(digit)])).collect();
            for word in read(&forged).into_iter().chain(read(&text)) {
                prop_assert!(is_word(&word));
            }
        }
    }
}
