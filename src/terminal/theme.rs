//! Whether to use colour, and which.

use std::io::{Stdout, stdout};

use anstream::AutoStream;
use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use clap::ColorChoice;

use crate::wordle::Mark;

const SKY_BLUE: Ansi256Color = Ansi256Color(117);
const ORANGE: Ansi256Color = Ansi256Color(208);

/// The colours that the player asked for, and that the terminal can show.
#[derive(Clone, Copy)]
pub struct Theme {
    /// Whether to use colour at all.
    pub color: bool,
    /// Whether to use orange and blue in place of green and yellow.
    pub high_contrast: bool,
    pub has_256_colors: bool,
}

impl Theme {
    pub fn new(choice: ColorChoice, high_contrast: bool) -> Self {
        let color = match choice {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => AutoStream::choice(&stdout()) != anstream::ColorChoice::Never,
        };
        let has_256_colors = std::env::var("TERM").is_ok_and(|term| term.contains("256"))
            || std::env::var_os("COLORTERM").is_some()
            || cfg!(windows);
        Self { color, high_contrast, has_256_colors }
    }

    /// Standard output, which drops the styles written to it when colour is off.
    pub fn stdout(self) -> AutoStream<Stdout> {
        if self.color { AutoStream::always(stdout()) } else { AutoStream::never(stdout()) }
    }

    /// The style of a marked letter. It sets both the foreground and the background, so that it reads on a dark or a light background.
    pub fn tile(self, mark: Mark) -> Style {
        let text = if mark == Mark::Absent { AnsiColor::BrightWhite } else { AnsiColor::Black };
        Style::new().fg_color(Some(text.into())).bg_color(Some(self.color_of(mark)))
    }

    pub fn color_of(self, mark: Mark) -> Color {
        if self.high_contrast {
            return self.high_contrast_color_of(mark);
        }
        match mark {
            Mark::Absent => AnsiColor::BrightBlack.into(),
            Mark::Misplaced => AnsiColor::Yellow.into(),
            Mark::Right => AnsiColor::Green.into(),
        }
    }

    fn high_contrast_color_of(self, mark: Mark) -> Color {
        match mark {
            Mark::Absent => AnsiColor::BrightBlack.into(),
            Mark::Misplaced if self.has_256_colors => SKY_BLUE.into(),
            Mark::Misplaced => AnsiColor::BrightCyan.into(),
            Mark::Right if self.has_256_colors => ORANGE.into(),
            Mark::Right => AnsiColor::BrightRed.into(),
        }
    }
}
