//! How a game of Hangman looks, at any size.

use ratatui::style::Style;
use ratatui::text::Span;
use weasel_words::hangman::{Game, Host};
use weasel_words::wordle::Mark;

use super::{Hangman, gallows};
use crate::play::report::{capital, count};
use crate::screen::canvas::{Canvas, Hint, News};
use crate::screen::keyboard;
use crate::screen::palette::{self, BOLD, FAINT};
use crate::screen::sketch::{Sketch, first_to_fit};
use crate::screen::tiles::{Size, Tile, Tiler};
use crate::theme::Theme;

/// More misses than this are given as a number alone.
const MOST_PIPS: usize = 12;

impl Hangman {
    pub(super) fn draw_view(&mut self, canvas: &mut Canvas) {
        let game = self.session.game();
        let tiles = word_tiles(game);
        canvas.frame("Hangman", &count(tiles.len(), "letter", "letters"), &self.keys(canvas));
        canvas.confine(120, 28);
        canvas.draw_warning(self.warning.as_deref());
        canvas.draw_below(canvas.news(&match &self.news {
            _ if self.reply.is_pending() => News::Waiting("Checking"),
            _ if self.advice.is_pending() => News::Waiting("Looking for the best letter"),
            news => news.clone(),
        }));

        let tiler = Tiler::new(canvas.theme, game.alphabet());
        self.panel.draw(canvas, tiler.word(&tiles, Size::Tight, canvas.width()).height() + 1);
        canvas.draw_centred(board(game, &tiles, tiler, canvas));
    }

    fn keys(&self, canvas: &Canvas) -> Vec<Hint> {
        let look_back = if self.setup.host == Host::Honest { "look back" } else { "see how the host dodged" };
        let mut keys = match (self.has_ended(), canvas.is_narrow()) {
            (true, _) => vec![("?", look_back), ("Enter", "play again")],
            (false, true) => vec![("a-z", "guess"), ("?", "advice")],
            (false, false) => vec![("a-z", "guess"), ("?", "advice"), ("F1", "help")],
        };
        if self.offers_details() {
            keys.extend(self.panel.hints());
        }
        keys.push(("Esc", "menu"));
        keys
    }
}

/// The hint; or after a loss the word, with the letters that were never found set apart.
fn word_tiles(game: &Game) -> Vec<Tile> {
    let tile = |letter| match letter {
        _ if game.guessed().contains(&letter) => Tile::Plain(letter, Mark::Right),
        _ if game.is_over() => Tile::Faulty(letter),
        _ => Tile::Hidden,
    };
    game.word().unwrap_or(game.hint()).chars().map(tile).collect()
}

/// The roomiest layout that fits.
fn board(game: &Game, tiles: &[Tile], tiler: Tiler, canvas: &Canvas) -> Sketch {
    let (theme, width) = (canvas.theme, canvas.width());
    let mark = |letter| if game.hint().contains(letter) { Mark::Right } else { Mark::Absent };
    let keys: Vec<_> =
        game.alphabet().map(|letter| (letter, game.guessed().contains(&letter).then(|| mark(letter)))).collect();
    let keyboard = |gap, most_rows| keyboard::draw(&keys, tiler, gap, most_rows);
    let score = |width| Sketch::stack([misses_left(game, theme), missed(game, theme, width)]);
    let ink = if game.is_over() && !game.is_won() { palette::alarm(theme) } else { Style::new() };
    let (large, small) = (gallows::large(game, ink), gallows::small(game, ink));

    let side = |gap, space, most_rows| {
        let keyboard = keyboard(gap, most_rows);
        Sketch::stack([score(keyboard.width()), Sketch::blank(space), keyboard])
    };
    let tops = [
        Sketch::row([large.clone(), side(1, 2, 7)], 7),
        Sketch::row([large.clone(), side(0, 2, 7)], 3),
        Sketch::stack([large, Sketch::blank(1), side(1, 1, 7)]),
        Sketch::row([small.clone(), side(0, 1, 3)], 2),
        Sketch::stack([small.clone(), Sketch::blank(1), side(0, 1, 5)]),
        Sketch::row([small, score(width.saturating_sub(10))], 2),
        side(0, 0, 3),
        misses_left(game, theme),
    ];
    let unbroken = |size| tiler.word(tiles, size, usize::MAX / 2);
    let words = [unbroken(Size::Large), unbroken(Size::Small), tiler.word(tiles, Size::Tight, width)];
    let layouts = tops.iter().flat_map(|top| {
        let with = move |word: &Sketch, gap| Sketch::stack([top.clone(), Sketch::blank(gap), word.clone()]);
        words.iter().map(move |word| with(word, 1)).chain(words[1..].iter().map(move |word| with(word, 0)))
    });
    first_to_fit(layouts, canvas.area)
}

fn misses_left(game: &Game, theme: Theme) -> Sketch {
    let (left, used) = (game.misses_left(), game.misses());
    let text = Span::styled(
        count(left, "miss left", "misses left"),
        if left <= 1 && !game.is_won() { palette::alarm(theme) } else { BOLD },
    );
    if left + used > MOST_PIPS {
        return Sketch::line([text]);
    }
    let pips =
        [Span::styled("●".repeat(left), palette::ink(theme, Mark::Right)), Span::styled("○".repeat(used), FAINT)];
    Sketch::row([Sketch::line(pips), Sketch::line([text])], 2)
}

fn missed(game: &Game, theme: Theme, width: usize) -> Sketch {
    let wrong = game.guessed().iter().filter(|&&letter| !game.hint().contains(letter));
    let letters: Vec<String> = wrong.map(|&letter| capital(letter).to_string()).collect();
    if letters.is_empty() {
        return Sketch::blank(1);
    }
    let label = Sketch::text("Missed:", Style::new());
    let letters = Sketch::wrapped(&letters.join(" "), palette::alarm(theme), width.saturating_sub(label.width() + 1));
    Sketch::row([label, letters], 1)
}
