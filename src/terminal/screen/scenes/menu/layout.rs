//! Drawing the menu. A large window has the list of items beside a pane about the selected one. A small window has
//! one of the two at a time.

use ratatui::style::Style;
use ratatui::text::Span;

use super::Menu;
use super::items::MenuItem;
use crate::request::game::Mode;
use crate::terminal::screen::drawing::canvas::Canvas;
use crate::terminal::screen::drawing::palette::{BOLD, FAINT, INVERSE};
use crate::terminal::screen::drawing::text_block::{TextBlock, first_to_fit};
use crate::terminal::screen::widgets::tiles::{Tile, TileRenderer, TileSize};
use crate::terminal::screen::widgets::weasel;
use crate::terminal::wording::weasel::Mood;
use crate::wordle::Mark;

const PANE_WIDTH: usize = 36;
/// The columns between the list and the pane.
const PANE_GAP: usize = 5;
/// The height of the pane when it is shown alone, which is enough for the mode with the most settings.
const LONE_PANE_HEIGHT: usize = 10;

pub fn draw(menu: &Menu, canvas: &mut Canvas) {
    let has_room_for_both = !canvas.is_narrow() && canvas.height() >= menu.items.len();
    if has_room_for_both {
        draw_list_and_pane(menu, canvas);
    } else if menu.selected_field.is_some() {
        canvas.draw_centred(pane(menu).min_height(LONE_PANE_HEIGHT).min_width(PANE_WIDTH));
    } else {
        draw_scrolling_list(menu, canvas);
    }
}

fn draw_list_and_pane(menu: &Menu, canvas: &mut Canvas) {
    let side_by_side = |section_gap| {
        let list = list(menu, &menu.items, section_gap);
        let mut pane = pane(menu);
        if menu.selected_item().mode().is_some_and(Mode::cheats_in_the_open) {
            let room = list.height().saturating_sub(pane.height());
            let pictures = [weasel::large(Mood::Smug, canvas.theme), weasel::small(Mood::Smug, canvas.theme)];
            let picture = pictures.into_iter().find(|picture| picture.height() <= room).unwrap_or_default();
            pane =
                TextBlock::column([pane, TextBlock::blank_if(picture.height() < room), picture.centred_in(PANE_WIDTH)]);
        }
        let pane = pane.min_height(list.height()).min_width(PANE_WIDTH);
        TextBlock::row([list, pane], PANE_GAP)
    };
    let spaced = side_by_side(1);
    let under_logo = |logo_size, gap| TextBlock::spaced_centred_column([logo(logo_size, canvas), spaced.clone()], gap);
    let layouts = [
        under_logo(TileSize::Large, 1),
        under_logo(TileSize::Large, 0),
        under_logo(TileSize::Small, 1),
        spaced.clone(),
        side_by_side(0),
    ];
    canvas.draw_centred(first_to_fit(layouts, canvas.area));
}

/// As many items as fit, with the selected one near the middle and its description at the bottom.
fn draw_scrolling_list(menu: &Menu, canvas: &mut Canvas) {
    let description = TextBlock::wrapped_centred(&menu.selected_item().description(), FAINT, canvas.width());
    canvas.draw_at_bottom(description.min_height(2));

    let max_first = menu.items.len().saturating_sub(canvas.height());
    let first = menu.selected.saturating_sub(canvas.height() / 2).min(max_first);
    let list = list(menu, &menu.items[first..], 0).max_height(canvas.height());
    let has_more_above = first > 0;
    let has_more_below = first + list.height() < menu.items.len();
    let up = TextBlock::text(if has_more_above { "↑" } else { " " }, FAINT);
    let down = TextBlock::text(if has_more_below { "↓" } else { " " }, FAINT);
    let arrows = TextBlock::spaced_column([up, down], list.height().saturating_sub(2));
    canvas.draw_centred(TextBlock::row([list, arrows], 1));
}

/// A line for each of `items`, with `section_gap` blank lines between the sections.
fn list(menu: &Menu, items: &[MenuItem], section_gap: usize) -> TextBlock {
    let mut sections = Vec::new();
    for section in items.chunk_by(|item, next| item.section() == next.section()) {
        let title = section[0].section().unwrap_or_default();
        let lines =
            section.iter().enumerate().map(|(index, &item)| item_line(menu, item, if index == 0 { title } else { "" }));
        sections.push(TextBlock::column(lines));
    }
    TextBlock::spaced_column(sections, section_gap)
}

fn item_line(menu: &Menu, item: MenuItem, section_title: &str) -> TextBlock {
    let is_selected = item == menu.selected_item();
    let pointer = if is_selected { '▸' } else { ' ' };
    let style = if !is_selected {
        Style::new()
    } else if menu.selected_field.is_some() {
        // The highlight has moved on to one of its settings.
        BOLD
    } else {
        INVERSE.patch(BOLD)
    };
    TextBlock::line([
        Span::styled(format!("{section_title:9}"), BOLD),
        Span::styled(format!("{pointer} {:17}", item.label()), style),
    ])
}

/// What the selected item is, and its settings.
fn pane(menu: &Menu) -> TextBlock {
    let item = menu.selected_item();
    let Some(mode) = item.mode() else {
        let description = TextBlock::wrapped(&item.description(), Style::new(), PANE_WIDTH);
        return TextBlock::column([TextBlock::text(item.label(), BOLD), description]);
    };
    let fields = menu.fields();
    let description = match menu.selected_field {
        Some(index) => fields[index].description(mode).to_owned(),
        None => item.description(),
    };
    let mut parts = vec![
        TextBlock::text(mode.heading(), BOLD),
        TextBlock::wrapped(&description, Style::new(), PANE_WIDTH).min_height(3),
    ];
    for (index, field) in fields.iter().enumerate() {
        let label = field.label(mode);
        let value = field.value(menu.settings.entry(mode));
        parts.push(if menu.selected_field == Some(index) {
            TextBlock::text(format!("▸ {label:11}◂ {value:^9} ▸ "), INVERSE.patch(BOLD))
        } else {
            TextBlock::text(format!("  {label:11}  {value:^9}"), Style::new())
        });
    }
    if mode.is_daily()
        && let Some(today) = &menu.today
    {
        parts.push(TextBlock::blank(1));
        parts.extend(today.sentences.iter().map(|sentence| TextBlock::text(sentence, Style::new())));
    }
    TextBlock::column(parts)
}

fn logo(size: TileSize, canvas: &Canvas) -> TextBlock {
    use Mark::{Absent, Misplaced, Right};
    let marks = [Right, Absent, Misplaced, Right, Absent, Misplaced];
    let tiles: Vec<Tile> = "weasel".chars().zip(marks).map(|(letter, mark)| Tile::Colored(letter, mark)).collect();
    TileRenderer::english(canvas.theme).word(&tiles, size, canvas.width())
}
