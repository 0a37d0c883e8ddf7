//! The menu: every mode of both games, with its settings.

mod fields;
mod items;

use fields::Field;
use items::Item;
use ratatui::style::Style;
use ratatui::text::Span;
use weasel_words::wordle::Mark;

use super::canvas::{Canvas, News};
use super::input::Key;
use super::keys::{self, Binding, Deed};
use super::palette::{BOLD, FAINT, INVERSE};
use super::scene::{Action, Scene};
use super::settings::Settings;
use super::sketch::{Sketch, first_to_fit};
use super::tiles::{Size, Tile, Tiler};
use super::{help, stats};
use crate::play::mode::Mode;

const PANE_WIDTH: usize = 36;

/// The pointer already says that the arrows choose, so a narrow window leaves this out.
const CHOOSE: Binding =
    Binding::new(Deed::Move, |key| key.scrolls() || matches!(key, Key::Char('j' | 'k')), "↑↓", "choose", "choose")
        .hinted_from(52);
const CHANGE: Binding =
    Binding::new(Deed::Change, |key| matches!(key, Key::Left | Key::Right), "←→", "change", "change the setting");
const SETTINGS: Binding =
    Binding::new(Deed::Settings, |key| matches!(key, Key::Tab | Key::Right), "Tab", "settings", "a mode's settings");
const BACK: Binding = Binding::new(Deed::Back, |key| matches!(key, Key::Tab | Key::Escape), "Esc", "back", "the modes");
const HELP: Binding = Binding::new(
    Deed::Help,
    |key| matches!(key, Key::Help | Key::Char('?')),
    "F1",
    "",
    "this page; in a game, with its keys",
);
const QUIT: Binding = Binding::new(Deed::Quit, |key| matches!(key, Key::Char('q' | 'Q')), "q", "quit", "quit");

pub struct Menu {
    pub settings: Settings,
    items: Vec<Item>,
    /// The item that is pointed at.
    at: usize,
    /// Which of the item's settings is being changed.
    field: Option<usize>,
    refusal: Option<News>,
}

impl Menu {
    pub fn new(settings: Settings, first: Option<&'static Mode>) -> Self {
        let mut menu = Self { settings, items: items::all(), at: 0, field: None, refusal: None };
        if let Some(first) = first {
            menu.at = menu
                .items
                .iter()
                .position(|item| matches!(item, Item::Game(mode) if mode.shares_menu_entry_with(first)))
                .unwrap_or(0);
            menu.items[menu.at] = Item::Game(first);
        }
        menu
    }

    pub fn reopen(&mut self, can_resume: bool) {
        self.field = None;
        if self.items[0] == Item::Resume {
            self.items.remove(0);
            self.at = self.at.saturating_sub(1);
        }
        if can_resume {
            self.items.insert(0, Item::Resume);
            self.at = 0;
        }
    }

    /// Says why a game could not start.
    pub fn refuse(&mut self, reason: String) {
        self.refusal = Some(News::Refused(reason));
    }

    fn item(&self) -> Item {
        self.items[self.at]
    }

    fn fields(&self) -> Vec<Field> {
        if let Item::Game(mode) = self.item() { Field::all_of(mode, &self.settings) } else { Vec::new() }
    }

    fn chosen(&self) -> Action {
        match self.item() {
            Item::Resume => Action::Resume,
            Item::Game(mode) => Action::Play(mode),
            Item::Statistics => Action::Cover(Box::new(stats::page(self.settings.store()))),
            Item::Help => Action::Cover(Box::new(help::page(self.keys()))),
        }
    }
}

impl Scene for Menu {
    fn keys(&self) -> Vec<Binding> {
        let is_game = matches!(self.item(), Item::Game(_));
        let enter = keys::enter(if is_game { "play" } else { "open" });
        match self.field {
            Some(_) => vec![CHOOSE, CHANGE, enter, BACK, HELP.unhinted(), QUIT.unhinted()],
            None => vec![CHOOSE, enter, SETTINGS.hinted_if(is_game), HELP.unhinted(), QUIT],
        }
    }

    fn act(&mut self, deed: Deed, key: Key) -> Option<Action> {
        self.refusal = None;
        let fields = self.fields();
        match (deed, self.field, &mut self.items[self.at]) {
            (Deed::Submit, ..) => return Some(self.chosen()),
            (Deed::Quit, ..) => return Some(Action::Quit),
            (Deed::Settings, ..) => self.field = (!fields.is_empty()).then_some(0),
            (Deed::Back, ..) => self.field = None,
            (Deed::Change, Some(field), Item::Game(mode)) => {
                fields[field].change(mode, &mut self.settings, key == Key::Right)
            }
            (_, Some(field), _) => self.field = Some(moved(field, fields.len(), key)),
            (_, None, _) => self.at = moved(self.at, self.items.len(), key),
        }
        None
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        canvas.frame("weasel", "word games", &self.keys());
        if let Some(refusal) = &self.refusal {
            canvas.draw_below(canvas.news(refusal));
        }
        if !canvas.is_narrow() && canvas.height() >= self.list(0, false).height() {
            let panes = |airy| {
                Sketch::row([self.list(0, airy), self.pane().at_least(PANE_WIDTH, self.list(0, airy).height())], 5)
            };
            let tiler = Tiler::plain(canvas.theme);
            let under = |logo, gap, airy| {
                Sketch::stack([tiler.word(&logo_tiles(), logo, canvas.width()), Sketch::blank(gap), panes(airy)])
            };
            let layouts = [
                under(Size::Large, 1, true),
                under(Size::Large, 0, true),
                under(Size::Small, 1, true),
                panes(true),
                panes(false),
            ];
            canvas.draw_centred(first_to_fit(layouts, canvas.area));
        } else if self.field.is_some() {
            canvas.draw_centred(self.pane().at_least(PANE_WIDTH, 10));
        } else {
            canvas.draw_below(Sketch::centred(self.item().about(), FAINT, canvas.width()).at_least(0, 2));
            let top = self.at.saturating_sub(canvas.height() / 2).min(self.items.len().saturating_sub(canvas.height()));
            let list = self.list(top, false).window(0, canvas.height());
            let more = |is_more, arrow| Sketch::text(if is_more { arrow } else { " " }, FAINT);
            let between = Sketch::blank(list.height().saturating_sub(2));
            let arrows =
                Sketch::column([more(top > 0, "↑"), between, more(top + list.height() < self.items.len(), "↓")]);
            canvas.draw_centred(Sketch::row([list, arrows], 1));
        }
    }
}

impl Menu {
    /// One line for each item from `top` on; if `airy`, with a blank one between sections.
    fn list(&self, top: usize, airy: bool) -> Sketch {
        let sections = self.items[top..].chunk_by(|one, next| one.section() == next.section()).map(|section| {
            let line = |(at, &item): (usize, &Item)| {
                let is_pointed_at = item == self.item();
                let name = format!("{} {:17}", if is_pointed_at { '▸' } else { ' ' }, item.name());
                let style = match (is_pointed_at, self.field) {
                    (true, None) => INVERSE.patch(BOLD),
                    (true, Some(_)) => BOLD,
                    (false, _) => Style::new(),
                };
                let heading = if at == 0 { item.section() } else { "" };
                Sketch::line([Span::styled(format!("{heading:9}"), BOLD), Span::styled(name, style)])
            };
            Sketch::column(section.iter().enumerate().map(line))
        });
        Sketch::column(sections.flat_map(|section| [Sketch::blank(usize::from(airy)), section]).skip(1))
    }

    /// What the item is, and its settings.
    fn pane(&self) -> Sketch {
        let Item::Game(mode) = self.item() else {
            let about = Sketch::wrapped(self.item().about(), Style::new(), PANE_WIDTH);
            return Sketch::column([Sketch::text(self.item().name(), BOLD), about]);
        };
        let fields = self.fields();
        let line = |(at, field): (usize, &Field)| {
            let (name, value) = (field.wording(mode).0, field.value(mode, &self.settings));
            if self.field == Some(at) {
                Sketch::text(format!("▸ {name:11}◂ {value:^9} ▸ "), INVERSE.patch(BOLD))
            } else {
                Sketch::text(format!("  {name:11}  {value:^9}"), Style::new())
            }
        };
        let about = self.field.map_or(self.item().about(), |field| fields[field].wording(mode).1);
        Sketch::column([
            Sketch::text(mode.heading(), BOLD),
            Sketch::wrapped(about, Style::new(), PANE_WIDTH).at_least(0, 3),
            Sketch::column(fields.iter().enumerate().map(line)),
        ])
    }
}

fn logo_tiles() -> Vec<Tile> {
    use Mark::{Absent, Misplaced, Right};
    let marks = [Right, Absent, Misplaced, Right, Absent, Misplaced];
    "weasel".chars().zip(marks).map(|(letter, mark)| Tile::Plain(letter, mark)).collect()
}

/// Where `key` takes the pointer in a list of `count`. It wraps round.
fn moved(at: usize, count: usize, key: Key) -> usize {
    match key {
        Key::Up | Key::Char('k') => (at + count - 1) % count,
        Key::Down | Key::Char('j') => (at + 1) % count,
        Key::Home | Key::PageUp => 0,
        Key::End | Key::PageDown => count - 1,
        _ => at,
    }
}
