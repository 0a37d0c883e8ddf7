//! The review of a Wordle: a row for each guess, and below them the selected guess beside the best one.

use ratatui::style::Style;

use super::page::BACK;
use crate::request::review::typo_sentence;
use crate::terminal::screen::drawing::canvas::Canvas;
use crate::terminal::screen::drawing::palette::{self, BOLD, FAINT};
use crate::terminal::screen::drawing::text_block::{TextBlock, first_to_fit};
use crate::terminal::screen::input::Key;
use crate::terminal::screen::input::bindings::{KeyAction, KeyBinding};
use crate::terminal::screen::scene::{AppRequest, Scene};
use crate::terminal::screen::widgets::tiles::{self, TileRenderer, TileSize};
use crate::terminal::theme::Theme;
use crate::terminal::wording::review::{self, ChartedGuess};
use crate::wordle::{GameReview, Mark, Review};
use crate::words::GameLists;

const MAX_WIDTH: usize = 76;
const CHART_GAP: usize = 3;
const WORDS_NAMED: usize = 6;

const SELECT: KeyBinding = KeyBinding::new(KeyAction::MoveSelection, "↑↓", |key| {
    matches!(key, Key::Up | Key::Down | Key::Left | Key::Right | Key::Tab | Key::Char('j' | 'k' | ' '))
})
.hint("choose a guess")
.narrow_hint("guess");
const COPY: KeyBinding = KeyBinding::new(KeyAction::Copy, "c", |key| matches!(key, Key::Char('c' | 'C')))
    .hint("copy, without spoilers")
    .narrow_hint("copy");

pub struct ReviewPage {
    /// It has at least one guess.
    review: GameReview,
    /// Names the first guess that is in no list.
    typo: Option<String>,
    lists: GameLists,
    selected: usize,
    has_copied: bool,
    /// From the last drawing, for the colours of the squares that are copied.
    high_contrast: bool,
}

/// How much of the review a layout shows.
#[derive(Clone, Copy)]
struct Detail {
    /// The most rows of the grid.
    guesses: usize,
    chart_rows: usize,
    /// Whether it has blank lines, the words that were left, and the assistant's own game.
    is_roomy: bool,
}

/// From the roomiest to the most cramped.
const DETAILS: [Detail; 5] = [
    Detail { guesses: 6, chart_rows: 4, is_roomy: true },
    Detail { guesses: 6, chart_rows: 2, is_roomy: true },
    Detail { guesses: 3, chart_rows: 1, is_roomy: true },
    Detail { guesses: 1, chart_rows: 1, is_roomy: false },
    Detail { guesses: 1, chart_rows: 0, is_roomy: false },
];

impl Scene for ReviewPage {
    fn key_bindings(&self) -> Vec<KeyBinding> {
        let copy =
            if self.has_copied { COPY.hint("copied, if your terminal allows it").narrow_hint("copied") } else { COPY };
        vec![SELECT, copy, BACK]
    }

    fn handle_key(&mut self, action: KeyAction, key: Key) -> Option<AppRequest> {
        self.has_copied = action == KeyAction::Copy;
        match action {
            KeyAction::Back => return Some(AppRequest::ClosePage),
            KeyAction::Copy => {
                let lines = review::share_lines(&self.review, self.high_contrast);
                return Some(AppRequest::CopyToClipboard(lines.join("\n")));
            }
            _ => {}
        }
        let count = self.review.guesses().len();
        let is_backwards = matches!(key, Key::Up | Key::Left | Key::Char('k'));
        self.selected = if is_backwards { (self.selected + count - 1) % count } else { (self.selected + 1) % count };
        None
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.high_contrast = canvas.theme.high_contrast;
        let whole_game = review::scores_of_game(&self.review);
        canvas.draw_frame("Review", Some(&whole_game), &self.key_bindings());
        if let Some(typo) = &self.typo {
            canvas.draw_warning(typo);
        }
        let width = canvas.width().min(MAX_WIDTH);
        let layouts = DETAILS.map(|detail| self.layout(detail, width, canvas.theme));
        canvas.draw_centred(first_to_fit(layouts, canvas.area));
    }
}

impl ReviewPage {
    pub fn new(review: GameReview, lists: &GameLists) -> Self {
        let typo = review.guesses().iter().find_map(|guess| typo_sentence(guess, lists));
        Self { review, typo, lists: lists.clone(), selected: 0, has_copied: false, high_contrast: false }
    }

    /// It has the same size whichever guess is selected, so that nothing jumps.
    fn layout(&self, detail: Detail, width: usize, theme: Theme) -> TextBlock {
        let explain = |guess| self.explanation(guess, detail, width, theme);
        let tallest = self.review.guesses().iter().map(|guess| explain(guess).height()).max().unwrap_or(0);
        let explanation = explain(&self.review.guesses()[self.selected]).min_height(tallest);
        let mut parts = vec![self.grid(detail.guesses, width, theme), explanation];
        if detail.is_roomy {
            let own_game =
                review::own_game(&self.review, &self.lists).map(|own| TextBlock::wrapped(&own, Style::new(), width));
            let pool = TextBlock::wrapped(&review::pool(&self.review, &self.lists), FAINT, width);
            parts.push(TextBlock::column(own_game.into_iter().chain([pool])));
        }
        TextBlock::spaced_column(parts, usize::from(detail.is_roomy)).min_width(width)
    }

    /// Up to `max_rows` guesses, which include the selected one.
    fn grid(&self, max_rows: usize, width: usize, theme: Theme) -> TextBlock {
        let renderer = TileRenderer::new(theme, self.lists.secrets().language(), self.lists.accepted().alphabet());
        let first = (self.selected + 1).saturating_sub(max_rows);
        let rows = self.review.guesses().iter().enumerate().skip(first).take(max_rows).map(|(index, guess)| {
            let style = if index == self.selected { BOLD } else { Style::new() };
            let pointer = if index == self.selected { '▸' } else { ' ' };
            let number = TextBlock::text(format!("{pointer}{:2}", index + 1), style);
            let word = renderer.word(&tiles::of_clue(guess.clue()), TileSize::Small, width - number.width() - 1);
            let facts = format!("{}  {}", review::scores_of_guess(guess), review::count_of_words_left(guess));
            let start = TextBlock::row([number, word], 1);
            if start.width() + 2 + facts.len() <= width {
                TextBlock::row([start, TextBlock::text(facts, style)], 2)
            } else {
                TextBlock::column([start, TextBlock::wrapped(&facts, style, width)])
            }
        });
        TextBlock::column(rows)
    }

    fn explanation(&self, guess: &Review, detail: Detail, width: usize, theme: Theme) -> TextBlock {
        let mut parts = Vec::new();
        let charted = review::charted_guesses(guess);
        if detail.chart_rows > 0 && !charted.is_empty() {
            let chart_width = (width - CHART_GAP) / 2;
            let labels = ["You", "Best"];
            let charts = charted.iter().zip(labels).zip([Mark::Misplaced, Mark::Right]).map(|((one, label), color)| {
                let color = if charted.len() == 1 { Mark::Right } else { color };
                self.chart(one, label, palette::shape(theme, color), detail.chart_rows, chart_width)
            });
            parts.push(TextBlock::row(charts, CHART_GAP));
            if detail.is_roomy {
                let legend = "Each bar is a group of words that give the same reply. Low is good.";
                parts.extend([TextBlock::wrapped(legend, FAINT, width), TextBlock::blank(1)]);
            }
        }
        parts.push(TextBlock::wrapped(guess.why(), BOLD, width));
        let words = review::likely_words_left(guess, &self.lists, true);
        if detail.is_roomy && !words.is_empty() {
            let shown = &words[..words.len().min(WORDS_NAMED)];
            let more = if shown.len() < guess.likely_words_after() { ", …" } else { "" };
            parts.push(TextBlock::wrapped(&format!("Left: {}{more}", shown.join(", ")), Style::new(), width));
        }
        TextBlock::column(parts)
    }

    fn chart(&self, guess: &ChartedGuess, label: &str, style: Style, rows: usize, width: usize) -> TextBlock {
        let word = self.lists.spelling(guess.word);
        let mut lines: Vec<TextBlock> =
            guess.chart(width, rows).into_iter().map(|bars| TextBlock::text(bars, style)).collect();
        let caption = format!("{label}: {word}, {}", guess.group_count());
        let caption =
            if caption.chars().count() <= width { caption } else { format!("{word}, {}", guess.group_count()) };
        lines.push(TextBlock::text(caption, Style::new()));
        TextBlock::column(lines).min_width(width)
    }
}
