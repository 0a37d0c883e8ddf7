//! The details panel, which shows the host's last decision with a bar for each group of words.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, Borders, Padding, Widget};

use super::scroll::Scroll;
use crate::Decision;
use crate::terminal::screen::drawing::canvas::Canvas;
use crate::terminal::screen::drawing::palette::{self, BOLD, FAINT};
use crate::terminal::screen::drawing::text_block::{TextBlock, smooth_bar, wrap};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{KeyAction, KeyBinding};
use crate::terminal::session::details::Details;
use crate::terminal::session::setup::Setup;
use crate::terminal::theme::Theme;
use crate::terminal::wording::report::{self, Report};
use crate::wordle::Mark;

const PANEL_WIDTH: u16 = 52;
/// The panel gets narrower if it would leave the board less than this.
const MIN_BOARD_WIDTH: u16 = 34;
const BAR_WIDTH: usize = 7;
/// A panel with more rows than this has a blank line below its heading.
const CRAMPED_HEIGHT: u16 = 10;

pub struct DetailsPanel {
    pub is_open: bool,
    pub scroll: Scroll,
    details: Details,
    /// The last decision. `None` before the first guess.
    report: Option<Report>,
    /// One for each row of the report's table, largest first.
    bars: Vec<GroupBar>,
}

/// What the bar for one group of words shows.
struct GroupBar {
    words: usize,
    /// Whether the host kept this group.
    is_chosen: bool,
}

impl DetailsPanel {
    /// An open panel, or `None` if the player did not ask for details.
    pub fn if_asked_for(details: Details) -> Option<Self> {
        if details == Details::Off { None } else { Some(Self { is_open: true, details, ..Self::closed() }) }
    }

    /// A panel that the player can open with a key.
    pub fn closed() -> Self {
        Self { is_open: false, scroll: Scroll::default(), details: Details::FirstWords, report: None, bars: Vec::new() }
    }

    pub fn set_decision(&mut self, decision: &Decision, setup: &Setup) {
        let chosen_reply = decision.chosen().reply();
        let groups = decision.groups().iter();
        self.bars = groups
            .map(|group| GroupBar { words: group.words().len(), is_chosen: group.reply() == chosen_reply })
            .collect();
        self.report = Some(report::host_decision(decision, setup.mode().game(), self.details, setup.lists()));
        self.scroll = Scroll::default();
    }

    pub fn toggle_binding(&self) -> KeyBinding {
        KeyBinding::new(KeyAction::ToggleDetails, "Tab", |key| key == Key::Tab)
            .hint(if self.is_open { "hide" } else { "details" })
            .help("the host's choices")
    }

    /// Draws the panel if it is open, and leaves the rest of the canvas for the board. The panel goes on the right,
    /// or in a narrow window below the first `board_rows` rows.
    pub fn draw(&mut self, canvas: &mut Canvas, board_rows: usize) {
        if !self.is_open {
            return;
        }
        let (layout, border) = if canvas.is_narrow() {
            (Layout::vertical([Constraint::Length(board_rows as u16), Constraint::Fill(1)]), Block::new())
        } else {
            let board_width = canvas.area.width.saturating_sub(PANEL_WIDTH).max(MIN_BOARD_WIDTH);
            let border = Block::new().borders(Borders::LEFT).border_style(FAINT).padding(Padding::left(1));
            (Layout::horizontal([Constraint::Length(board_width), Constraint::Fill(1)]), border)
        };
        let margin = if canvas.is_short() { 0 } else { 1 };
        let [board, panel] = layout.vertical_margin(margin).areas(canvas.area);
        let inside = border.inner(panel);
        border.render(panel, canvas.buffer);
        self.scroll.draw(self.content(inside, canvas.theme), inside, canvas);
        canvas.area = board;
    }

    fn content(&self, area: Rect, theme: Theme) -> TextBlock {
        // The last column is kept for the scroll bar.
        let width = usize::from(area.width).saturating_sub(1);
        let Some(report) = &self.report else {
            return TextBlock::wrapped("After each guess, this shows what the host chose from.", FAINT, width);
        };
        // The notes say which group was chosen. They go above the groups, since those may be many.
        let mut parts = vec![
            TextBlock::wrapped(&report.heading, BOLD, width),
            TextBlock::wrapped_hanging(&report.notes.concat(), Style::new(), width),
            TextBlock::blank_if(area.height > CRAMPED_HEIGHT),
        ];
        for (text, bar) in report.table.lines().iter().zip(&self.bars) {
            parts.push(self.group_row(text, bar, width, theme));
        }
        TextBlock::column(parts)
    }

    /// A pointer if the group was chosen, its bar, and its `text`.
    fn group_row(&self, text: &str, bar: &GroupBar, width: usize, theme: Theme) -> TextBlock {
        let largest = self.bars.first().map_or(0, |largest| largest.words);
        let bar_style = palette::shape(theme, if bar.is_chosen { Mark::Right } else { Mark::Absent });
        let pointer_and_bar = TextBlock::line([
            Span::raw(if bar.is_chosen { "▸" } else { " " }),
            Span::styled(format!("{:BAR_WIDTH$} ", smooth_bar(bar.words, largest, BAR_WIDTH)), bar_style),
        ]);

        let text_style = if bar.is_chosen { BOLD } else { Style::new() };
        let text_width = width.saturating_sub(pointer_and_bar.width());
        let text = if self.details == Details::AllWords {
            TextBlock::wrapped_hanging(text, text_style, text_width)
        } else {
            let first_line = wrap(text, text_width).remove(0);
            TextBlock::text(first_line, text_style)
        };
        TextBlock::row([pointer_and_bar.min_height(text.height()), text], 0)
    }
}
