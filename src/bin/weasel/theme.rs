//! Whether to use colour, and which.

use std::io::{Stdout, stdout};

use anstream::AutoStream;
use anstyle::{Ansi256Color, AnsiColor, Color, Style};
use clap::ColorChoice;
use weasel_words::wordle::Mark;

#[derive(Clone, Copy)]
pub struct Theme {
    pub color: bool,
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

    /// A tile sets both its colours, so that it reads on a dark or a light background.
    pub fn tile(self, mark: Mark) -> Style {
        let text = if mark == Mark::Absent { AnsiColor::BrightWhite } else { AnsiColor::Black };
        Style::new().fg_color(Some(text.into())).bg_color(Some(self.color_of(mark)))
    }

    pub fn color_of(self, mark: Mark) -> Color {
        match (mark, self.high_contrast) {
            (Mark::Absent, _) => AnsiColor::BrightBlack.into(),
            (Mark::Misplaced, false) => AnsiColor::Yellow.into(),
            (Mark::Right, false) => AnsiColor::Green.into(),
            (Mark::Misplaced, true) if self.has_256_colors => Ansi256Color(117).into(),
            (Mark::Right, true) if self.has_256_colors => Ansi256Color(208).into(),
            (Mark::Misplaced, true) => AnsiColor::BrightCyan.into(),
            (Mark::Right, true) => AnsiColor::BrightRed.into(),
        }
    }
}
