//! Several boards: the game, the assistant, and the menu's setting.

use super::*;

fn playing(boards: usize, theme: Theme) -> Player {
    Player::new(theme, Mode::RandomWordle, own(WORDS), |setup| setup.terms.options.boards = Some(boards))
}

#[test]
fn four_boards_and_their_keyboards_fit_with_or_without_colour() {
    let mut player = playing(4, THEME);
    player.types("crane\nmoist\nli").snapshot("four_boards").fits_everywhere(&["Escmenu"]);
    let mut plain = playing(4, Theme { color: false, ..THEME });
    assert_eq!(plain.types("crane\nmoist\nli").sees(), player.sees());
    player.presses(&[Key::GiveUp, Key::GiveUp]).shows("You lose. The words were").snapshot("four_boards_lost");
    // A seed would give a friend other words, without this list.
    assert!(player.app.share_grid_lines()[0].starts_with("weasel 4 boards "));
    assert!(!player.app.share_grid_lines().concat().contains("--seed"));
}

#[test]
fn eight_boards_are_on_two_pages() {
    let mut player = playing(8, THEME);
    player.types("crane\n").shows("boards 1-4 of 8").snapshot("eight_boards");
    player.sees();
    player.presses(&[Key::Right]).shows("boards 5-8 of 8").presses(&[Key::Right]).shows("boards 1-4 of 8");
    player.presses(&[Key::Left]).shows("boards 5-8 of 8");
    assert!(!player.sees_at(160, 30).contains(" of 8"));
    let large = player.sees_at(150, 52);
    assert!(large.contains("#8") && large.contains("┌───┐") && !large.contains(" of 8"), "{large}");
}

#[test]
fn the_menu_offers_boards_with_the_random_word_and_then_hides_hard_mode() {
    let mut player = Player::on_line(Mode::RandomWordle);
    player.presses(&[Key::Tab]).shows("Hard mode");
    player.presses(&[Key::Right]).hides("Hard mode").shows("Guesses          7");
    player.presses(&[Key::Enter]).shows("Wordle · 2 boards").shows("guess 1 of 7");
    player.presses(&[Key::Escape, Key::Up, Key::Enter]).shows("guess 1 of 6");
}

#[test]
fn the_assistant_colours_each_open_board_in_turn() {
    let mut player = Player::in_mode(WORDS, Mode::WordleAssistant, |setup| setup.terms.options.boards = Some(2));
    player.settle().types("crane-----,ggggg\n").shows("solved").snapshot("assist_boards");
    player.presses(&[Key::Backspace]).shows("Took back crane").hides("solved").types("\n");
    player.types("moistggggg\n").shows("Solved in 2 guesses: moist, crane.");
}
