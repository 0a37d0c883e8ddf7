//! The panel that shows the host's last decision, with a bar for each partition.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, Borders, Padding, Widget};
use weasel_words::Decision;
use weasel_words::wordle::Mark;

use super::canvas::Canvas;
use super::input::Key;
use super::keys::{Binding, Deed};
use super::palette::{self, BOLD, FAINT};
use super::scroll::Scroll;
use super::sketch::{Sketch, bar, wrap};
use crate::play::mode::GameKind;
use crate::play::options::Details;
use crate::play::report::{self, Report};
use crate::theme::Theme;

const BAR_WIDTH: usize = 7;
/// The least that a board needs beside the panel.
const BOARD_WIDTH: u16 = 34;
const PANEL_WIDTH: u16 = 52;

pub struct Panel {
    pub is_open: bool,
    pub scroll: Scroll,
    level: Details,
    report: Option<Report>,
    /// Each row's number of words, and whether it was chosen.
    groups: Vec<(usize, bool)>,
}

impl Panel {
    /// It starts open if the details were asked for. Otherwise it is offered only if it `is_harmless`.
    pub fn new(level: Details, is_harmless: bool) -> Option<Self> {
        let is_open = level != Details::Off;
        let (scroll, level) = (Scroll::default(), level.max(Details::FirstWords));
        (is_open || is_harmless).then_some(Self { is_open, scroll, level, report: None, groups: Vec::new() })
    }

    pub fn explain(&mut self, decision: &Decision, game: GameKind) {
        let chosen = decision.chosen().reply();
        self.report = Some(report::host_decision(decision, game, self.level));
        self.groups = decision.groups().iter().map(|group| (group.words().len(), group.reply() == chosen)).collect();
        self.scroll = Scroll::default();
    }

    pub fn key(&self) -> Binding {
        let hint = if self.is_open { "hide" } else { "details" };
        Binding::new(Deed::Details, |key| key == Key::Tab, "Tab", hint, "the host's choices")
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
        let Some(Report { heading, table, notes }) = &self.report else {
            return Sketch::wrapped("After each guess, this shows what the host chose from.", FAINT, width);
        };
        let largest = self.groups.first().map_or(0, |&(size, _)| size);
        let text_width = width.saturating_sub(BAR_WIDTH + 2);
        let row = |(text, &(size, is_chosen)): (&String, &(usize, bool))| {
            let (pointer, mark, style) =
                if is_chosen { ("▸", Mark::Right, BOLD) } else { (" ", Mark::Absent, Style::new()) };
            let bar = Span::styled(format!("{:BAR_WIDTH$} ", bar(size, largest, BAR_WIDTH)), palette::ink(theme, mark));
            let text = match self.level {
                Details::AllWords => Sketch::hanging(text, style, text_width),
                _ => Sketch::text(wrap(text, text_width).swap_remove(0), style),
            };
            Sketch::row([Sketch::line([Span::raw(pointer), bar]).at_least(0, text.height()), text], 0)
        };
        // The choice goes on top, since the partitions may be many.
        let heading = [
            Sketch::wrapped(heading, BOLD, width),
            Sketch::hanging(&notes.concat(), Style::new(), width),
            Sketch::blank(usize::from(area.height > 10)),
        ];
        Sketch::column(heading.into_iter().chain(table.lines().iter().zip(&self.groups).map(row)))
    }
}
