//! A page of text that can scroll: the help, the statistics, or a report. And the page that waits for one.

use ratatui::style::Style;

use crate::Monitor;
use crate::terminal::screen::drawing::canvas::{Canvas, Message};
use crate::terminal::screen::drawing::palette::BOLD;
use crate::terminal::screen::drawing::text_block::TextBlock;
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{KeyAction, KeyBinding};
use crate::terminal::screen::scene::{AppRequest, Scene};
use crate::terminal::screen::task::BackgroundTask;
use crate::terminal::screen::widgets::scroll::Scroll;
use crate::terminal::theme::Theme;
use crate::terminal::wording::report::Report;

const MAX_TEXT_WIDTH: usize = 100;
/// The columns kept free for the scroll bar, and as a margin.
const SIDE_COLUMNS: usize = 2;
/// The rows that the title bar and the hint line take.
const FRAME_ROWS: usize = 2;

const SCROLL: KeyBinding =
    KeyBinding::new(KeyAction::Scroll, "↑↓", |key| key.scrolls() || matches!(key, Key::Char('j' | 'k' | ' ')))
        .hint("scroll");
pub const BACK: KeyBinding = KeyBinding::new(KeyAction::Back, "Esc", closes_a_page).hint("back");

fn closes_a_page(key: Key) -> bool {
    matches!(key, Key::Escape | Key::Enter | Key::Backspace | Key::Help | Key::Char('q'))
}

/// Lays a page's text out for a width.
type PageContent = Box<dyn Fn(usize, Theme) -> TextBlock>;

pub struct Page {
    title: &'static str,
    content: PageContent,
    scroll: Scroll,
    /// Whether the content was too tall for the window when it was last drawn.
    needs_scrolling: bool,
}

impl Page {
    pub fn new(title: &'static str, content: impl Fn(usize, Theme) -> TextBlock + 'static) -> Self {
        Self { title, content: Box::new(content), scroll: Scroll::default(), needs_scrolling: false }
    }

    pub fn of_report(title: &'static str, report: Report) -> Self {
        Self::new(title, move |width, _| report_layout(&report, width))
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
        if self.needs_scrolling {
            let width_beside_scroll_bar = canvas.width() - 1;
            self.scroll.draw(content.centred_in(width_beside_scroll_bar), canvas.area, canvas);
        } else {
            canvas.draw_centred(content);
        }
    }
}

/// Makes the page that shows the result of a search.
type PageMaker<T> = Box<dyn Fn(T) -> Box<dyn Scene>>;

/// A spinner, which gives way to another page once a search in the background is done.
pub struct LoadingPage<T> {
    title: &'static str,
    busy_message: &'static str,
    task: BackgroundTask<T>,
    make_page: PageMaker<T>,
}

impl<T: Send + 'static> LoadingPage<T> {
    pub fn new(
        title: &'static str,
        busy_message: &'static str,
        search: impl FnOnce(&Monitor) -> T + Clone + Send + 'static,
        make_page: impl Fn(T) -> Box<dyn Scene> + 'static,
    ) -> Self {
        Self { title, busy_message, task: BackgroundTask::start(search), make_page: Box::new(make_page) }
    }
}

impl<T: Send + 'static> Scene for LoadingPage<T> {
    fn key_bindings(&self) -> Vec<KeyBinding> {
        vec![BACK]
    }

    fn handle_key(&mut self, _: KeyAction, _: Key) -> Option<AppRequest> {
        Some(AppRequest::ClosePage)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.draw_frame(self.title, None, &self.key_bindings());
        canvas.draw_centred(canvas.padded_message(&Message::Busy(self.busy_message)));
    }

    fn needs_ticks(&self) -> bool {
        true
    }

    fn tick(&mut self) -> Option<AppRequest> {
        let result = self.task.take_result()?;
        Some(AppRequest::OpenPage((self.make_page)(result)))
    }
}

fn report_layout(report: &Report, width: usize) -> TextBlock {
    let heading = TextBlock::wrapped(&report.heading, BOLD, width);
    let rows = report.table.lines_within(width);
    let table = TextBlock::column(rows.iter().map(|row| TextBlock::wrapped_hanging(row, Style::new(), width)));
    let notes = TextBlock::column(report.notes.iter().map(|note| TextBlock::wrapped(note, Style::new(), width)));
    TextBlock::spaced_column([heading, table, notes].into_iter().filter(|part| part.height() > 0), 1)
}
