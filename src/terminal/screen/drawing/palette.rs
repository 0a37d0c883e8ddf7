//! The theme's colours as ratatui styles, and those styles as they are sent to the terminal.
//!
//! Text keeps the terminal's own colours, and a tile sets both of its own, so any background will do.

use anstyle::{Ansi256Color, Effects};
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier, Style};

use crate::terminal::theme::Theme;
use crate::wordle::Mark;

pub const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub const FAINT: Style = Style::new().add_modifier(Modifier::DIM);
pub const INVERSE: Style = Style::new().add_modifier(Modifier::REVERSED);

/// A colour, by its index in each of the two palettes that a terminal may have.
#[derive(Clone, Copy)]
struct Shade {
    among_16: u8,
    /// This is used where possible, since a terminal's own colour scheme changes only the first 16.
    among_256: u8,
}

const BLACK: Shade = Shade { among_16: 0, among_256: 16 };
const RED: Shade = Shade { among_16: 1, among_256: 167 };
const TAN: Shade = Shade { among_16: 3, among_256: 173 };
const LIGHT_GREY: Shade = Shade { among_16: 7, among_256: 251 };
const WHITE: Shade = Shade { among_16: 15, among_256: 231 };

// The marks' colours among 256.
const ABSENT_GREY: u8 = 240;
const MISPLACED_YELLOW: u8 = 220;
const RIGHT_GREEN: u8 = 71;

impl Shade {
    fn color(self, theme: Theme) -> Color {
        Color::Indexed(if theme.has_256_colors { self.among_256 } else { self.among_16 })
    }
}

fn color_of(theme: Theme, mark: Mark) -> Color {
    let from_theme = match theme.color_of(mark) {
        anstyle::Color::Ansi(basic) => Ansi256Color::from_ansi(basic).index(),
        anstyle::Color::Ansi256(color) => color.index(),
        anstyle::Color::Rgb(_) => return Color::Reset,
    };
    let among_256 = match mark {
        Mark::Absent => ABSENT_GREY,
        // The theme's high-contrast colours already use the larger palette where there is one.
        _ if theme.high_contrast => from_theme,
        Mark::Misplaced => MISPLACED_YELLOW,
        Mark::Right => RIGHT_GREEN,
    };
    Shade { among_16: from_theme, among_256 }.color(theme)
}

/// The style of a marked tile or key.
pub fn tile(theme: Theme, mark: Mark) -> Style {
    if !theme.color {
        return match mark {
            Mark::Right => INVERSE.patch(BOLD),
            Mark::Misplaced => BOLD,
            Mark::Absent => Style::new(),
        };
    }
    let text = if mark == Mark::Absent { WHITE } else { BLACK };
    let style = Style::new().fg(text.color(theme)).bg(color_of(theme, mark));
    // Among 16 colours, bold black is often shown as grey.
    if theme.has_256_colors { style.patch(BOLD) } else { style }
}

/// The style of a key whose letter has not been tried.
pub fn untried_key(theme: Theme) -> Style {
    Style::new().fg(BLACK.color(theme)).bg(LIGHT_GREY.color(theme))
}

/// A mark's colour as the foreground, for bars and blocks. Text in it would be hard to read on a white background.
pub fn shape(theme: Theme, mark: Mark) -> Style {
    Style::new().fg(color_of(theme, mark))
}

/// The style of the weasel and its meter.
pub fn fur(theme: Theme) -> Style {
    Style::new().fg(TAN.color(theme))
}

/// The style of a refusal, a miss or a loss. In high contrast it is not red, which is too close to the orange tiles.
pub fn error(theme: Theme) -> Style {
    if theme.high_contrast { BOLD } else { BOLD.fg(RED.color(theme)) }
}

/// The style to send to the terminal for `cell`. With colour off, this is where the colours are dropped.
pub fn terminal_style(cell: &Cell, theme: Theme) -> anstyle::Style {
    let effects = Effects::new()
        .set(Effects::BOLD, cell.modifier.contains(Modifier::BOLD))
        .set(Effects::DIMMED, cell.modifier.contains(Modifier::DIM))
        .set(Effects::INVERT, cell.modifier.contains(Modifier::REVERSED));
    let style = anstyle::Style::new().effects(effects);
    if theme.color { style.fg_color(terminal_color(cell.fg)).bg_color(terminal_color(cell.bg)) } else { style }
}

/// The first 16 colours are sent with the basic codes, which every terminal understands.
fn terminal_color(color: Color) -> Option<anstyle::Color> {
    let Color::Indexed(index) = color else { return None };
    let indexed = Ansi256Color(index);
    Some(match indexed.into_ansi() {
        Some(basic) => basic.into(),
        None => indexed.into(),
    })
}
