//! A page of text that can scroll: the help, the statistics, or the review of a game.

use ratatui::style::Style;
use weasel_words::Monitor;

use super::bindings::{KeyAction, KeyBinding};
use super::canvas::{Canvas, Message};
use super::input::Key;
use super::palette::BOLD;
use super::scene::{AppRequest, Scene};
use super::scroll::Scroll;
use super::task::BackgroundTask;
use super::text_block::TextBlock;
use crate::play::report::Report;
use crate::theme::Theme;

const MAX_TEXT_WIDTH: usize = 100;
/// The columns kept free for the scroll bar, and as a margin.
const SIDE_COLUMNS: usize = 2;
/// The rows that the title bar and the hint line take.
const FRAME_ROWS: usize = 2;

const SCROLL: KeyBinding =
    KeyBinding::new(KeyAction::Scroll, "↑↓", |key| key.scrolls() || matches!(key, Key::Char('j' | 'k' | ' ')))
        .hint("scroll");
const BACK: KeyBinding = KeyBinding::new(KeyAction::Back, "Esc", closes_a_page).hint("back");

fn closes_a_page(key: Key) -> bool {
    matches!(key, Key::Escape | Key::Enter | Key::Backspace | Key::Help | Key::Char('q'))
}

/// Lays a page's text out for a width.
type PageContent = Box<dyn Fn(usize, Theme) -> TextBlock>;

pub struct Page {
    title: &'static str,
    content: PageContent,
    /// While this is pending the page shows a spinner. Its result then becomes the content.
    report_task: BackgroundTask<Report>,
    scroll: Scroll,
    /// Whether the content was too tall for the window when it was last drawn.
    needs_scrolling: bool,
}

impl Page {
    pub fn new(title: &'static str, content: impl Fn(usize, Theme) -> TextBlock + 'static) -> Self {
        Self {
            title,
            content: Box::new(content),
            report_task: BackgroundTask::default(),
            scroll: Scroll::default(),
            needs_scrolling: false,
        }
    }

    /// A page for a report that takes a search to write. The search runs in the background.
    pub fn with_slow_report(
        title: &'static str,
        write: impl FnOnce(&Monitor) -> Report + Clone + Send + 'static,
    ) -> Self {
        let empty = Self::new(title, |_, _| TextBlock::default());
        Self { report_task: BackgroundTask::start(write), ..empty }
    }
}

impl Scene for Page {
    fn key_bindings(&self) -> Vec<KeyBinding> {
        vec![SCROLL.hint_only_if(self.needs_scrolling), BACK]
    }

    fn handle_key(&mut self, action: KeyAction, key: Key) -> Option<AppRequest> {
        if action == KeyAction::Back {
            return Some(AppRequest::ClosePage);
        }
        self.scroll.press(key);
        None
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let text_width = (canvas.width() - SIDE_COLUMNS).min(MAX_TEXT_WIDTH);
        let margin = TextBlock::blank_if(!canvas.is_short());
        let content = TextBlock::column([margin.clone(), (self.content)(text_width, canvas.theme), margin]);
        self.needs_scrolling = content.height() + FRAME_ROWS > canvas.height();

        canvas.draw_frame(self.title, None, &self.key_bindings());
        if self.report_task.is_pending() {
            canvas.draw_centred(canvas.padded_message(&Message::Busy("Looking back over the game")));
        } else if self.needs_scrolling {
            let width_beside_scroll_bar = canvas.width() - 1;
            self.scroll.draw(content.centred_in(width_beside_scroll_bar), canvas.area, canvas);
        } else {
            canvas.draw_centred(content);
        }
    }

    fn needs_ticks(&self) -> bool {
        self.report_task.is_pending()
    }

    fn tick(&mut self) -> Option<AppRequest> {
        if let Some(report) = self.report_task.take_result() {
            self.content = Box::new(move |width, _| report_layout(&report, width));
        }
        None
    }
}

fn report_layout(report: &Report, width: usize) -> TextBlock {
    let heading = TextBlock::wrapped(&report.heading, BOLD, width);
    let rows = report.table.lines_within(width);
    let table = TextBlock::column(rows.iter().map(|row| TextBlock::wrapped_hanging(row, Style::new(), width)));
    let notes = TextBlock::column(report.notes.iter().map(|note| TextBlock::wrapped(note, Style::new(), width)));
    TextBlock::spaced_column([heading, table, notes], 1)
}
