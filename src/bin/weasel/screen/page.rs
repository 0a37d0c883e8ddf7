//! Text to read, which scrolls: the help, the statistics, and the look back at a game.

use ratatui::style::Style;
use weasel_words::Monitor;

use super::canvas::{Canvas, News};
use super::input::Key;
use super::keys::{Binding, Deed};
use super::palette::BOLD;
use super::scene::{Action, Scene};
use super::scroll::Scroll;
use super::sketch::Sketch;
use super::task::Task;
use crate::play::report::Report;
use crate::theme::Theme;

const WIDEST_TEXT: usize = 100;

const SCROLL: Binding =
    Binding::new(Deed::Scroll, |key| key.scrolls() || matches!(key, Key::Char('j' | 'k' | ' ')), "↑↓", "scroll", "");
const BACK: Binding = Binding::new(
    Deed::Back,
    |key| matches!(key, Key::Escape | Key::Enter | Key::Backspace | Key::Help | Key::Char('q')),
    "Esc",
    "back",
    "",
);

/// Lays a page out for a width.
type Content = Box<dyn Fn(usize, Theme) -> Sketch>;

pub struct Page {
    title: &'static str,
    content: Content,
    search: Task<Report>,
    scroll: Scroll,
    /// As last drawn.
    scrolls: bool,
}

impl Page {
    pub fn new(title: &'static str, content: impl Fn(usize, Theme) -> Sketch + 'static) -> Self {
        Self { title, content: Box::new(content), search: Task::default(), scroll: Scroll::default(), scrolls: false }
    }

    /// A page that takes a search to write.
    pub fn report(title: &'static str, write: impl FnOnce(&Monitor) -> Report + Clone + Send + 'static) -> Self {
        Self { search: Task::start(write), ..Self::new(title, |_, _| Sketch::default()) }
    }
}

impl Scene for Page {
    fn keys(&self) -> Vec<Binding> {
        vec![SCROLL.hinted_if(self.scrolls), BACK]
    }

    fn act(&mut self, deed: Deed, key: Key) -> Option<Action> {
        self.scroll.press(key);
        (deed == Deed::Back).then_some(Action::Uncover)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let content = (self.content)((canvas.width() - 2).min(WIDEST_TEXT), canvas.theme);
        let margin = Sketch::blank(usize::from(!canvas.is_low()));
        let content = Sketch::column([margin.clone(), content, margin]);
        self.scrolls = content.height() + 2 > canvas.height();
        canvas.frame(self.title, "", &self.keys());
        if self.search.is_pending() {
            canvas.draw_centred(canvas.news(&News::Waiting("Looking back over the game")));
        } else if self.scrolls {
            self.scroll.draw(content.centred_in(canvas.width() - 1), canvas.area, canvas);
        } else {
            canvas.draw_centred(content);
        }
    }

    fn is_moving(&self) -> bool {
        self.search.is_pending()
    }

    fn tick(&mut self) -> Option<Action> {
        let report = self.search.take()?;
        self.content = Box::new(move |width, _| layout(&report, width));
        None
    }
}

fn layout(report: &Report, width: usize) -> Sketch {
    let table =
        Sketch::column(report.table.lines_within(width).iter().map(|row| Sketch::hanging(row, Style::new(), width)));
    let notes = Sketch::column(report.notes.iter().map(|note| Sketch::wrapped(note, Style::new(), width)));
    Sketch::column([Sketch::wrapped(&report.heading, BOLD, width), Sketch::blank(1), table, Sketch::blank(1), notes])
}
