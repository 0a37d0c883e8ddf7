//! The theme's colours as ratatui styles, and back into escape codes.
//!
//! Text keeps the terminal's own colours, and a tile sets both of its own, so any background will do.

use anstyle::{Ansi256Color, Effects};
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier, Style};
use weasel_words::wordle::Mark;

use crate::theme::Theme;

pub const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub const FAINT: Style = Style::new().add_modifier(Modifier::DIM);
pub const INVERSE: Style = Style::new().add_modifier(Modifier::REVERSED);

const BLACK: u8 = 0;
const RED: u8 = 1;
const LIGHT_GREY: u8 = 7;
const WHITE: u8 = 15;

/// A basic colour; or where there are 256, a shade that the terminal's own theme cannot spoil.
fn either(theme: Theme, basic: u8, shade: u8) -> Color {
    Color::Indexed(if theme.has_256_colors { shade } else { basic })
}

fn color_of(theme: Theme, mark: Mark) -> Color {
    let themed = match theme.color_of(mark) {
        anstyle::Color::Ansi(basic) => Ansi256Color::from_ansi(basic).0,
        anstyle::Color::Ansi256(Ansi256Color(shade)) => shade,
        anstyle::Color::Rgb(_) => return Color::Reset,
    };
    match mark {
        Mark::Absent => either(theme, themed, 240),
        _ if theme.high_contrast => Color::Indexed(themed),
        Mark::Misplaced => either(theme, themed, 220),
        Mark::Right => either(theme, themed, 71),
    }
}

/// The face of a marked tile or key.
pub fn tile(theme: Theme, mark: Mark) -> Style {
    let text = if mark == Mark::Absent { either(theme, WHITE, 231) } else { either(theme, BLACK, 16) };
    let face = Style::new().fg(text).bg(color_of(theme, mark));
    match mark {
        _ if theme.color && theme.has_256_colors => face.patch(BOLD),
        // Among 16 colours, bold black is often shown as grey.
        _ if theme.color => face,
        Mark::Right => INVERSE.patch(BOLD),
        Mark::Misplaced => BOLD,
        Mark::Absent => Style::new(),
    }
}

/// The face of a key that has not been tried.
pub fn fresh_key(theme: Theme) -> Style {
    Style::new().fg(either(theme, BLACK, 16)).bg(either(theme, LIGHT_GREY, 251))
}

/// A mark's colour, for shapes. Text in it would be hard to read on white.
pub fn ink(theme: Theme, mark: Mark) -> Style {
    Style::new().fg(color_of(theme, mark))
}

/// For a refusal, a miss or a loss. In high contrast, red would be too close to a right letter's orange.
pub fn alarm(theme: Theme) -> Style {
    if theme.high_contrast { BOLD } else { BOLD.fg(either(theme, RED, 167)) }
}

/// With colour off, this is where it is dropped.
pub fn escape_codes(cell: &Cell, theme: Theme) -> anstyle::Style {
    let color = |color| match color {
        Color::Indexed(index) if theme.color => {
            Some(Ansi256Color(index).into_ansi().map_or(Ansi256Color(index).into(), anstyle::Color::from))
        }
        _ => None,
    };
    let effects = Effects::new()
        .set(Effects::BOLD, cell.modifier.contains(Modifier::BOLD))
        .set(Effects::DIMMED, cell.modifier.contains(Modifier::DIM))
        .set(Effects::INVERT, cell.modifier.contains(Modifier::REVERSED));
    anstyle::Style::new().fg_color(color(cell.fg)).bg_color(color(cell.bg)).effects(effects)
}
