//! The games of the day.

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;

use crate::wordle::WORD_LENGTH;
use crate::words::printable;

/// One word a line. Never edit this file or the first day: that would change words that people have played.
const SEQUENCE: &str = include_str!("../../../data/daily.txt");
pub const FIRST_DAY: Date = date(2026, 1, 1);
/// Every line is a word and a newline, so a day's word is found without reading the others.
const BYTES_PER_LINE: usize = WORD_LENGTH + 1;

/// The date in the local time zone.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// A warning if `TZ` cannot be read. [`today`] is then the date in UTC, which may have another word.
pub fn zone_warning() -> Option<String> {
    let zone = std::env::var_os("TZ")?;
    if zone.is_empty() || TimeZone::try_system().is_ok() {
        return None;
    }
    let zone = printable(&zone.to_string_lossy());
    Some(format!("warning: TZ={zone} is not a known time zone, so today is taken to be {}, as in UTC", today()))
}

/// Reads YYYY-MM-DD, and none of the other forms that `jiff` accepts.
pub fn parse_date(text: &str) -> Result<Date, String> {
    match text.parse::<Date>() {
        Ok(day) if day.to_string() == text => Ok(day),
        _ => Err("expected a real date, written as YYYY-MM-DD".to_owned()),
    }
}

/// The word for `day`. The sequence wraps round, both after its last word and before its first.
pub fn word(day: Date) -> &'static str {
    let word_count = SEQUENCE.len() / BYTES_PER_LINE;
    let line = days_since_first(day).rem_euclid(word_count as i64) as usize;
    let start = line * BYTES_PER_LINE;
    &SEQUENCE[start..start + WORD_LENGTH]
}

/// What deals the day's Hangman, or its words for so many `boards`. Like the sequence, this can never change.
pub fn seed(day: Date, boards: usize) -> u64 {
    // "DAILY" keeps these apart from the seeds that people type.
    const FIRST_SEED: u64 = u64::from_be_bytes(*b"DAILY\0\0\0");
    FIRST_SEED.wrapping_add_signed(16 * days_since_first(day) + boards as i64)
}

fn days_since_first(day: Date) -> i64 {
    day.duration_since(FIRST_DAY).as_hours() / 24
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use jiff::ToSpan;

    use super::*;

    #[test]
    fn the_sequence_is_frozen() {
        assert_eq!(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(SEQUENCE.as_bytes()), 0xd50db10e);
        assert_eq!(
            [word(date(2025, 12, 31)), word(date(2026, 1, 1)), word(date(2026, 12, 25))],
            ["broil", "slimy", "weigh"]
        );
    }

    #[test]
    fn no_word_repeats_until_the_list_is_used_up() {
        let count = SEQUENCE.lines().count();
        let words: Vec<&str> = date(2024, 2, 27).series(1.day()).take(count + 1).map(word).collect();
        assert_eq!(words[..count].iter().collect::<BTreeSet<_>>().len(), count);
        assert_eq!(words[count], words[0]);
    }

    #[test]
    fn only_whole_real_dates_are_read() {
        assert_eq!(parse_date("2028-02-29"), Ok(date(2028, 2, 29)));
        for text in ["2027-02-29", "2026-1-1", "20260101", "2026-01-01T10:00", "today", ""] {
            assert!(parse_date(text).is_err(), "{text}");
        }
    }
}
