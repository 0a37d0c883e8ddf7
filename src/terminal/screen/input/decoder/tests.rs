//! The decoder's tests. They look at the events that reach the app, and pass time by hand.

use std::time::Duration;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Decoder, ESC, KEY_TIMEOUT};
use crate::terminal::screen::input::{InputEvent, Key, keys_of};

/// A gap within one key's bytes, such as a busy machine might cause.
const BLINK: Duration = Duration::from_millis(20);
/// A gap that is long enough for the Esc key to act.
const LAG: Duration = Duration::from_secs(1);
const LONG_SILENCE: Duration = Duration::from_secs(60);

/// The app's events when `pause` follows each of the parts.
fn decode_with_pauses(parts: &[&[u8]], pause: Duration) -> Vec<InputEvent> {
    let mut decoder = Decoder::default();
    for part in parts {
        decoder.feed(part);
        pass_time(&mut decoder, pause);
    }
    pass_time(&mut decoder, LONG_SILENCE);
    std::iter::from_fn(|| decoder.next_event()).collect()
}

fn decode(bytes: &[u8]) -> Vec<InputEvent> {
    decode_with_pauses(&[bytes], Duration::ZERO)
}

fn pass_time(decoder: &mut Decoder, mut time_left: Duration) {
    while let Some(timeout) = decoder.timeout()
        && timeout <= time_left
    {
        time_left -= timeout;
        decoder.time_out();
    }
}

fn pressed(keys: &[Key]) -> Vec<InputEvent> {
    keys.iter().copied().map(InputEvent::Key).collect()
}

fn pasted(text: &str) -> InputEvent {
    InputEvent::Paste(text.to_owned())
}

struct TerminfoKey {
    capability: &'static str,
    bytes: Vec<u8>,
}

fn terminfo_keys() -> Vec<TerminfoKey> {
    let mut keys = Vec::new();
    for line in include_str!("terminfo-keys.txt").lines().filter(|line| !line.starts_with('#')) {
        let (capability, notation) = line.split_once(' ').unwrap();
        keys.push(TerminfoKey { capability, bytes: from_terminfo_notation(notation) });
    }
    assert!(keys.len() > 300);
    keys
}

fn from_terminfo_notation(notation: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut symbols = notation.bytes();
    while let Some(symbol) = symbols.next() {
        bytes.push(match symbol {
            b'\\' => match symbols.next().unwrap() {
                b'E' => ESC,
                escaped => escaped,
            },
            // `^H` is Ctrl-H, and `^?` is Delete.
            b'^' => symbols.next().unwrap() ^ 0x40,
            plain => plain,
        });
    }
    bytes
}

/// The key that a capability must give, for those that the app uses.
fn key_for(capability: &str) -> Option<Key> {
    match capability {
        "kcuu1" => Some(Key::Up),
        "kcud1" => Some(Key::Down),
        "kcub1" => Some(Key::Left),
        "kcuf1" => Some(Key::Right),
        "khome" => Some(Key::Home),
        "kend" => Some(Key::End),
        "kpp" => Some(Key::PageUp),
        "knp" => Some(Key::PageDown),
        "kf1" => Some(Key::Help),
        "kbs" | "kdch1" => Some(Key::Backspace),
        "kcbt" => Some(Key::Tab),
        "kent" => Some(Key::Enter),
        _ => None,
    }
}

#[test]
fn no_special_key_types_a_letter_or_acts_as_esc_or_swallows_the_next_key() {
    for TerminfoKey { capability, bytes } in terminfo_keys() {
        let mut events = decode(&[&bytes[..], b"x"].concat());
        assert_eq!(events.pop(), Some(InputEvent::Key(Key::Char('x'))), "{capability} {bytes:?}");
        let is_harmless = match events[..] {
            [] => true,
            [InputEvent::Key(Key::Char(_) | Key::Escape | Key::GiveUp)] => false,
            [InputEvent::Key(_) | InputEvent::Suspend] => true,
            _ => false,
        };
        assert!(is_harmless, "{capability} {bytes:?}: {events:?}");
        if let Some(key) = key_for(capability) {
            assert_eq!(events, [InputEvent::Key(key)], "{capability} {bytes:?}");
        }
    }
}

#[test]
fn a_key_that_arrives_in_two_parts_is_the_same_key() {
    for TerminfoKey { capability, bytes } in terminfo_keys() {
        for split in 1..bytes.len() {
            let (head, tail) = bytes.split_at(split);
            // After nothing but ESC, a lag is the Esc key. The next test has that case.
            let pause = if head.ends_with(&[ESC]) { BLINK } else { LAG };
            assert_eq!(decode_with_pauses(&[head, tail], pause), decode(&bytes), "{capability} {head:?} {tail:?}");
        }
    }
}

#[test]
fn a_sequence_whose_esc_was_taken_for_the_key_types_nothing() {
    for TerminfoKey { capability, bytes } in terminfo_keys() {
        let escapes = bytes.iter().take_while(|&&byte| byte == ESC).count();
        let (head, tail) = bytes.split_at(escapes);
        // ESC, a lag and a single byte are just what Esc and then another key send.
        if tail.len() > 1 {
            let mut expected = vec![Key::Escape; escapes];
            expected.push(Key::Char('x'));
            assert_eq!(decode_with_pauses(&[head, tail, b"x"], LAG), pressed(&expected), "{capability} {bytes:?}");
        }
    }
}

#[test]
fn esc_acts_at_the_first_short_pause() {
    for presses in 1..=3 {
        let mut decoder = Decoder::default();
        decoder.feed(&vec![ESC; presses]);
        assert_eq!(decoder.timeout(), Some(KEY_TIMEOUT));
        decoder.time_out();
        let events: Vec<InputEvent> = std::iter::from_fn(|| decoder.next_event()).collect();
        assert_eq!(events, pressed(&vec![Key::Escape; presses]));
    }
}

#[test]
fn what_is_typed_after_esc_is_kept() {
    let expected = [Key::Escape, Key::Char('O'), Key::Char('A'), Key::Char('k')];
    assert_eq!(decode_with_pauses(&[b"\x1b", b"O", b"A", b"k"], LAG), pressed(&expected));
    assert_eq!(decode_with_pauses(&[b"\x1b", b"OAk"], LONG_SILENCE), pressed(&expected));
    assert_eq!(decode_with_pauses(&[b"\x1b", b"O\r"], LAG), pressed(&[Key::Escape, Key::Char('O'), Key::Enter]));
    assert_eq!(decode_with_pauses(&[b"\x1b", b"\x1b[A"], LAG), pressed(&[Key::Escape, Key::Up]));
}

#[test]
fn alt_with_a_control_key_is_that_key() {
    assert_eq!(decode(b"\x1b\x7f"), pressed(&[Key::Backspace]));
    for byte in (0..=0x7f_u8).filter(|&byte| byte.is_ascii_control() && byte != ESC) {
        assert_eq!(decode(&[ESC, byte]), decode(&[byte]), "{byte}");
    }
}

#[test]
fn alt_with_a_character_does_nothing() {
    for character in (' '..='~').chain(['ñ', '€', '🟩']) {
        let events = decode_with_pauses(&[format!("\x1b{character}").as_bytes(), b"e"], LONG_SILENCE);
        assert_eq!(events, pressed(&[Key::Char('e')]), "{character}");
    }
}

#[test]
fn replies_and_mouse_reports_do_nothing() {
    for report in [
        "\x1b]11;rgb:abab/cdcd/efef\x07",
        "\x1bP>|XTerm(379)\x1b\\",
        "\x1b[?1;2c",
        "\x1b[?2026;2$y",
        "\x1b[<0;10;5M",
        "\x1b[M ab",
    ] {
        assert_eq!(decode(format!("{report}e").as_bytes()), pressed(&[Key::Char('e')]), "{report:?}");
        for split in 2..report.len() {
            let (head, tail) = report.as_bytes().split_at(split);
            assert_eq!(decode_with_pauses(&[head, tail, b"e"], LAG), pressed(&[Key::Char('e')]), "{report:?} {split}");
        }
    }
    assert_eq!(decode_with_pauses(&[b"\x1b", b"]11;rgb:abab\x07"], LAG), pressed(&[Key::Escape]));
}

#[test]
fn kittys_encoding_gives_the_same_keys() {
    // These are with Ctrl alone, with Caps Lock too, as a capital, and marked as a press.
    for ctrl_c in ["\x1b[99;5u", "\x1b[99;69u", "\x1b[67;5u", "\x1b[99;5:1u"] {
        assert_eq!(decode(ctrl_c.as_bytes()), [InputEvent::Interrupt], "{ctrl_c:?}");
    }
    assert_eq!(decode(b"\x1b[27u\x1b[103;5u\x1b[101u"), pressed(&[Key::Escape, Key::GiveUp, Key::Char('e')]));
    // These are a release, Alt with a letter, Shift alone, and the reply to a query.
    assert_eq!(decode(b"\x1b[99;5:3u\x1b[101;3u\x1b[57441;2u\x1b[?1u"), []);
}

/// With virtual terminal input, these are what the console sends, whatever Caps Lock says.
#[test]
fn what_the_windows_console_sends_is_understood() {
    let shortcuts =
        [InputEvent::Interrupt, InputEvent::Key(Key::GiveUp), InputEvent::Key(Key::ClearEntry), InputEvent::Repaint];
    assert_eq!(decode(b"\x03\x07\x15\x0c"), shortcuts);
    assert_eq!(decode("é".as_bytes()), pressed(&[Key::Char('é')]));
    assert_eq!(decode("\x1b[200~⬛🟨🟩\r\x1b[201~".as_bytes()), [pasted("⬛🟨🟩\r")]);
}

#[test]
fn a_character_may_arrive_byte_by_byte() {
    let bytes: Vec<&[u8]> = "ñ€🟩".as_bytes().chunks(1).collect();
    assert_eq!(decode_with_pauses(&bytes, LAG), pressed(&keys_of("ñ€🟩")));
}

#[test]
fn a_paste_is_only_text() {
    assert_eq!(decode(b"\x1b[200~a\x1b[A\x03\r\x1b[201~"), [pasted("a\x03\r")]);
}

#[test]
fn a_paste_that_ends_in_an_invalid_byte_ends_all_the_same() {
    for byte in 0x80..=0xff {
        let input = [b"\x1b[200~a", &[byte][..], b"\x1b[201~\x03"].concat();
        assert_eq!(decode(&input), [pasted("a\u{fffd}"), InputEvent::Interrupt], "{byte}");
    }
}

#[test]
fn a_paste_whose_end_is_late_or_lost_ends_at_a_pause() {
    let expected = [pasted("ab"), InputEvent::Interrupt];
    assert_eq!(decode_with_pauses(&[b"\x1b[200~ab", b"\x03"], LAG), expected);
    let end_marker = b"\x1b[201~";
    for split in 0..end_marker.len() {
        let (head, tail) = end_marker.split_at(split);
        assert_eq!(decode_with_pauses(&[&[b"\x1b[200~ab", head].concat(), tail, b"\x03"], LAG), expected, "{split}");
    }
}

/// Bytes that are rich in the beginnings of sequences and characters, and have no start of a paste.
fn awkward_bytes() -> impl Strategy<Value = Vec<u8>> {
    let alphabet = b"\x1b\x1b\x1b\x1b[[[O]P_M1;<?$~Aa \x07\r\xc3\xe2\xf0\x9f\xff";
    prop::collection::vec(prop::sample::select(&alphabet[..]), 0..12)
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn nothing_unfinished_swallows_ctrl_c(first in awkward_bytes(), second in awkward_bytes()) {
        let events = decode_with_pauses(&[&first, &[&second[..], b"\x03a"].concat()], LAG);
        prop_assert!(events.ends_with(&[InputEvent::Interrupt, InputEvent::Key(Key::Char('a'))]), "{events:?}");
    }

    #[test]
    fn nothing_in_a_paste_hides_its_end(text in awkward_bytes()) {
        let events = decode(&[b"\x1b[200~", &text[..], b"\x1b[201~\x03"].concat());
        prop_assert!(matches!(events[..], [InputEvent::Paste(_), InputEvent::Interrupt]), "{events:?}");
    }
}
