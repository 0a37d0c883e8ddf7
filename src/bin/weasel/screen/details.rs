//! The panel that shows the host's last decision, with a bar for each partition.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, Borders, Padding, Widget};
use weasel_words::Decision;
use weasel_words::wordle::Mark;

use super::canvas::{Canvas, Hint};
use super::input::Key;
use super::page::{Scroll, hanging};
use super::palette::{self, BOLD, FAINT};
use super::sketch::{Sketch, bar, wrap};
use crate::play::{Details, report};
use crate::theme::Theme;

const BAR_WIDTH: usize = 7;
/// The least that a board needs beside the panel.
const BOARD_WIDTH: u16 = 34;
const PANEL_WIDTH: u16 = 52;

pub struct Panel {
    pub is_open: bool,
    level: Details,
    /// The singular and plural of what a perfect host forces.
    unit: [&'static str; 2],
    /// The dialogue's lines: a total, a row for each partition, and the choice.
    lines: Vec<String>,
    /// Each partition's size, and whether it was chosen.
    groups: Vec<(usize, bool)>,
    scroll: Scroll,
}

impl Panel {
    pub fn new(level: Details, unit: [&'static str; 2]) -> Self {
        let (is_open, level) = (level != Details::Off, level.max(Details::FirstWords));
        Self { is_open, level, unit, lines: Vec::new(), groups: Vec::new(), scroll: Scroll::default() }
    }

    pub fn explain(&mut self, decision: Option<&Decision>) {
        let Some(decision) = decision else { return };
        let chosen = decision.chosen().reply();
        self.lines = report::details(Some(decision), self.level, self.unit);
        self.groups = decision.groups().iter().map(|group| (group.words().len(), group.reply() == chosen)).collect();
        self.scroll = Scroll::default();
    }

    pub fn hints(&self) -> &'static [Hint] {
        if self.is_open { &[("Tab", "hide"), ("↑↓", "scroll")] } else { &[("Tab", "details")] }
    }

    pub fn press(&mut self, key: Key) {
        if key == Key::Tab {
            self.is_open = !self.is_open;
        } else {
            self.scroll.press(key);
        }
    }

    /// If open, takes the right of the canvas; or in a narrow window all but the top `kept` rows.
    pub fn draw(&mut self, canvas: &mut Canvas, kept: usize) {
        if !self.is_open {
            return;
        }
        let (layout, border) = if canvas.is_narrow() {
            (Layout::vertical([Constraint::Length(kept as u16), Constraint::Fill(1)]), Block::new())
        } else {
            let board = canvas.area.width.saturating_sub(PANEL_WIDTH).max(BOARD_WIDTH);
            let border = Block::new().borders(Borders::LEFT).border_style(FAINT).padding(Padding::left(1));
            (Layout::horizontal([Constraint::Length(board), Constraint::Fill(1)]), border)
        };
        let [board, panel] = layout.vertical_margin(u16::from(!canvas.is_low())).areas(canvas.area);
        let inside = border.inner(panel);
        border.render(panel, canvas.buffer);
        self.scroll.draw(self.content(inside, canvas.theme), inside, canvas);
        canvas.area = board;
    }

    fn content(&self, area: Rect, theme: Theme) -> Sketch {
        let width = usize::from(area.width).saturating_sub(1);
        let [total, rows @ .., choice] = &self.lines[..] else {
            return Sketch::wrapped("After each guess, this shows what the host chose from.", FAINT, width);
        };
        let largest = self.groups.first().map_or(0, |&(size, _)| size);
        let text_width = width.saturating_sub(BAR_WIDTH + 2);
        let row = |(text, &(size, is_chosen)): (&String, &(usize, bool))| {
            let (pointer, mark, style) =
                if is_chosen { ("▸", Mark::Right, BOLD) } else { (" ", Mark::Absent, Style::new()) };
            let bar = Span::styled(format!("{:BAR_WIDTH$} ", bar(size, largest, BAR_WIDTH)), palette::ink(theme, mark));
            let text = match self.level {
                Details::AllWords => hanging(text.trim_start(), style, text_width),
                _ => Sketch::text(wrap(text.trim_start(), text_width).swap_remove(0), style),
            };
            Sketch::row([Sketch::line([Span::raw(pointer), bar]).at_least(0, text.height()), text], 0)
        };
        // The choice goes on top, since the partitions may be many.
        let heading = [
            Sketch::wrapped(total, BOLD, width),
            hanging(choice, Style::new(), width),
            Sketch::blank(usize::from(area.height > 10)),
        ];
        Sketch::column(heading.into_iter().chain(rows.iter().zip(&self.groups).map(row)))
    }
}
