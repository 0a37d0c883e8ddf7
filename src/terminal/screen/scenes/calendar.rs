//! The calendar of one daily game: a month at a time, with each day's result. Any day up to today can be played.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::style::Style;

use super::page::BACK;
use crate::request::game::daily;
use crate::terminal::screen::drawing::canvas::Canvas;
use crate::terminal::screen::drawing::palette::{self, BOLD, FAINT, INVERSE};
use crate::terminal::screen::drawing::text_block::{TextBlock, first_to_fit};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{self, KeyAction, KeyBinding, MEDIUM_WINDOW};
use crate::terminal::screen::scene::{AppRequest, GameChoice, Scene};
use crate::terminal::stats::daily_history::{DailyHistory, DayResult};
use crate::terminal::stats::tally::Tally;
use crate::terminal::theme::Theme;
use crate::wordle::Mark;

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];
/// The most weeks that a month can touch. Every month is given this many rows, so that the page stays still.
const MAX_WEEKS: usize = 6;
/// A day is a pointer, two digits and a sign for its result.
const DAY_WIDTH: usize = 4;
const LEGEND: &str = "✓ won   ✗ lost   … unfinished";

const CHOOSE_DAY: KeyBinding = KeyBinding::new(KeyAction::MoveSelection, "←↑↓→", |key| {
    matches!(key, Key::Left | Key::Right | Key::Up | Key::Down | Key::Home | Key::End)
})
.hint("day")
.help("choose a day; Home and End are the first and today");
const CHOOSE_MONTH: KeyBinding =
    KeyBinding::new(KeyAction::MoveSelection, "PgUp/Dn", |key| matches!(key, Key::PageUp | Key::PageDown))
        .hint("month")
        .hint_min_width(MEDIUM_WINDOW)
        .help("another month");

pub struct Calendar {
    history: DailyHistory,
    selected: Date,
}

impl Calendar {
    pub fn new(history: DailyHistory) -> Self {
        Self { selected: history.today, history }
    }

    /// The clock may be set to a day before the first word's.
    fn first_day(&self) -> Date {
        daily::FIRST_DAY.min(self.history.today)
    }

    fn move_selection(&mut self, key: Key) {
        let moved = match key {
            Key::Left => self.selected.saturating_sub(1.day()),
            Key::Right => self.selected.saturating_add(1.day()),
            Key::Up => self.selected.saturating_sub(1.week()),
            Key::Down => self.selected.saturating_add(1.week()),
            Key::PageUp => self.selected.saturating_sub(1.month()),
            Key::PageDown => self.selected.saturating_add(1.month()),
            Key::Home => self.first_day(),
            _ => self.history.today,
        };
        self.selected = moved.clamp(self.first_day(), self.history.today);
    }

    /// The selected day's month, with its name and the days of the week.
    fn month(&self, theme: Theme) -> TextBlock {
        let first = self.selected.first_of_month();
        let days_before_first = first.weekday().to_monday_zero_offset() as usize;
        let mut cells = vec![TextBlock::blank(1).min_width(DAY_WIDTH); days_before_first];
        let days = first.series(1.day()).take(first.days_in_month() as usize);
        cells.extend(days.map(|day| self.day_cell(day, theme)));

        let weekdays = TextBlock::row(WEEKDAYS.map(|name| TextBlock::text(format!("{name:^DAY_WIDTH$}"), FAINT)), 1);
        let weeks = cells.chunks(WEEKDAYS.len()).map(|week| TextBlock::row(week.to_vec(), 1));
        let grid = TextBlock::column([weekdays, TextBlock::column(weeks).min_height(MAX_WEEKS)]);
        TextBlock::centred_column([TextBlock::text(first.strftime("%B %Y").to_string(), BOLD), grid])
    }

    fn day_cell(&self, day: Date, theme: Theme) -> TextBlock {
        let (sign, style) = match self.history.result(day) {
            DayResult::Won { .. } => ('✓', palette::tile(theme, Mark::Right)),
            DayResult::Lost => ('✗', palette::tile(theme, Mark::Absent)),
            DayResult::Unfinished { .. } => ('…', palette::tile(theme, Mark::Misplaced)),
            DayResult::NotPlayed if day > self.history.today => (' ', FAINT),
            DayResult::NotPlayed => (' ', Style::new()),
        };
        let (pointer, style) = if day == self.selected { ('▸', INVERSE.patch(BOLD)) } else { (' ', style) };
        TextBlock::text(format!("{pointer}{:2}{sign}", day.day()), style)
    }

    /// Such as "2026-12-01: won in 4 guesses".
    fn selected_result(&self) -> TextBlock {
        let name = if self.selected == self.history.today { "Today".to_owned() } else { self.selected.to_string() };
        TextBlock::text(format!("{name}: {}", self.history.phrase(self.selected)), BOLD)
    }
}

impl Scene for Calendar {
    fn key_bindings(&self) -> Vec<KeyBinding> {
        let is_finished = matches!(self.history.result(self.selected), DayResult::Won { .. } | DayResult::Lost);
        vec![CHOOSE_DAY, CHOOSE_MONTH, bindings::enter(if is_finished { "show" } else { "play" }), BACK]
    }

    fn handle_key(&mut self, action: KeyAction, key: Key) -> Option<AppRequest> {
        match action {
            KeyAction::Submit => {
                Some(AppRequest::AskForGame(GameChoice { mode: self.history.tally.mode, day: Some(self.selected) }))
            }
            KeyAction::MoveSelection => {
                self.move_selection(key);
                None
            }
            _ => Some(AppRequest::ClosePage),
        }
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        let Tally { mode, boards, current_streak, .. } = self.history.tally;
        let kind = if boards > 1 { format!("{boards} boards") } else { mode.game().title().to_owned() };
        canvas.draw_frame(
            &format!("{kind} · Past days"),
            Some(&format!("streak {current_streak}")),
            &self.key_bindings(),
        );
        let parts = [self.month(canvas.theme), self.selected_result(), TextBlock::text(LEGEND, FAINT)];
        let layouts = [1, 0].map(|gap| TextBlock::spaced_centred_column(parts.clone(), gap));
        canvas.draw_centred(first_to_fit(layouts, canvas.area));
    }
}
