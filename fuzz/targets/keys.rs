//! Whatever a terminal has sent, the key decoder settles in a silence, and nothing but a paste swallows Ctrl-C.
#![no_main]

#[allow(dead_code, unused_imports, reason = "the app uses the rest")]
#[path = "../../src/terminal/screen/input/decoder/mod.rs"]
mod decoder;

use decoder::{Decoder, InputEvent};

/// This byte of the input stands for a pause.
const PAUSE: u8 = 0xfe;
const END_OF_PASTE: &[u8] = b"\x1b[201~";
const CTRL_C: &[u8] = b"\x03";

fn decoder_after(input: &[u8]) -> Decoder {
    let mut decoder = Decoder::default();
    for &byte in input {
        if byte != PAUSE {
            decoder.feed(&[byte]);
        } else if decoder.timeout().is_some() {
            decoder.time_out();
        }
    }
    decoder
}

fn assert_hears_ctrl_c(mut decoder: Decoder) {
    while decoder.next_event().is_some() {}
    decoder.feed(CTRL_C);
    let last_event = std::iter::from_fn(|| decoder.next_event()).last();
    assert_eq!(last_event, Some(InputEvent::Interrupt));
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    assert_hears_ctrl_c(decoder_after(&[input, END_OF_PASTE].concat()));

    // The first pause may end a paste or report an Esc, and the second gives up on a sequence.
    let settled = decoder_after(&[input, &[PAUSE, PAUSE]].concat());
    assert_eq!(settled.timeout(), None);
    assert_hears_ctrl_c(settled);
});
