//! A game in progress outlives the app.

use std::fs;

use super::*;
use crate::request::{ListRequest, ListSource};

impl Player {
    /// All that is saved of the games that wait.
    fn waiting_text(&self) -> String {
        let files = fs::read_dir(self.home.path().join("waiting")).into_iter().flatten();
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect()
    }

    /// The screen without its message, which is about the last key.
    fn sees_board(&mut self) -> Vec<String> {
        self.sees().lines().take(17).map(String::from).collect()
    }
}

#[test]
fn every_kind_of_game_comes_back_as_it_was_left() {
    let games = [
        (EASY, "ea"),
        (HANGMAN_HONEST, "ez"),
        (HANGMAN_PERFECT, "e"),
        (Mode::HangmanForTwo, "Pop goes it!\n\nop"),
        (Mode::RandomWordle, "fjord\nxxxxx\n"),
        (WORDLE_GREEDY, "crane\nmoist\n"),
        (Mode::WordleForTwo, "world\n\nhello\n"),
    ];
    for (mode, keys) in games {
        let mut player = Player::in_menu();
        let board = player.restarts_in(mode, |_| {}).types(keys).presses(&[Key::ClearEntry]).sees_board();
        player.restarts().shows("▸ Back to the game").types("\n");
        assert_eq!(player.sees_board(), board, "{mode:?}");
        player.presses(&[Key::GiveUp, Key::GiveUp]).restarts().hides("Back to the game");
        assert_eq!(player.waiting_text(), "");
    }
}

#[test]
fn an_assistant_comes_back_with_what_it_was_told() {
    let mut player = Player::in_menu();
    let board = player.restarts().opens(Mode::WordleAssistant).types("crane-y--g\n").sees_board();
    assert_eq!(player.restarts().types("\n").sees_board(), board);
    let mut player = Player::in_menu();
    let board = player.restarts().opens(Mode::HangmanAssistant).types("5\n\n2\n").sees_board();
    assert_eq!(player.restarts().types("\n").sees_board(), board);
}

#[test]
fn clues_and_advice_come_back_too() {
    let mut player = Player::in_menu();
    player
        .restarts()
        .opens(Mode::DailyWordle)
        .types("!")
        .restarts()
        .opens(Mode::DailyWordle)
        .shows("The word has the letter");
    player.restarts().opens(Mode::RandomWordle).types("fjord\n?").restarts().types("\n");
    player.presses(&[Key::GiveUp, Key::GiveUp]).shows("(with advice)");
}

#[test]
fn a_secret_is_kept_from_the_hand_over_and_not_in_the_clear() {
    let mut player = Player::in_menu();
    player.restarts().opens(Mode::WordleForTwo).types("world\n").shows("player 2");
    let saved = player.waiting_text().to_lowercase();
    assert!(saved.contains("secret") && !saved.contains("world"), "{saved}");
    player.restarts().types("\nworld\n").shows("You win in 1");
}

#[test]
fn a_game_whose_list_has_changed_or_gone_says_so_and_is_kept() {
    let mut player = Player::in_menu();
    let path = player.home.path().join("week3.txt");
    fs::write(&path, "cat\ndog\n").unwrap();
    let request = ListRequest { dictionary: Some(ListSource::File(path.clone())), ..ListRequest::default() };
    player.restarts_in(HANGMAN_GREEDY, |setup| {
        (setup.terms.lists, setup.list_request) = (request.read(&|_| {}).unwrap(), request)
    });
    player.types("z");
    fs::write(&path, "cat\ndog\nhen\n").unwrap();
    player.restarts().types("\n").shows("week3.txt has changed");
    fs::remove_file(&path).unwrap();
    player.types("\n").shows("week3.txt has gone");
    fs::write(&path, "dog\r\nCAT\r\n").unwrap();
    player.types("\n").shows("Missed: Z");
}

#[test]
fn an_assistant_comes_back_even_if_its_past_answers_have_gone() {
    let mut player = Player::in_menu();
    let path = player.home.path().join("past.csv");
    fs::write(&path, "day,word\n1,horse\n").unwrap();
    let past = Some(ListSource::File(path.clone()));
    let request = ListRequest { past, column: "2".parse().ok(), ..ListRequest::default() };
    player.restarts_in(Mode::WordleAssistant, |setup| {
        (setup.terms.lists, setup.list_request) = (request.read(&|_| {}).unwrap(), request)
    });
    player.types("crane-y--g\n").restarts().types("\n").shows("1 past");
    fs::remove_file(&path).unwrap();
    player.restarts().types("\n").shows("Solve my Wordle").shows("Try: ").hides("1 past");
}

#[test]
fn a_game_in_progress_is_dropped_only_on_a_yes() {
    let mut player = Player::in_mode(WORDS, HANGMAN_GREEDY, |_| {});
    player.types("z").presses(&[Key::Escape]).opens(Mode::RandomWordle).snapshot("drop_prompt");
    player.types("\n").shows("Drop the game").types("n").presses(&[Key::Home, Key::Enter]).shows("Missed: Z");
    player
        .restarts()
        .opens(Mode::RandomWordle)
        .shows("Drop your waiting game, Hangman")
        .types("y")
        .shows("guess 1 of 6");
    // Nothing has been played in this one.
    player.presses(&[Key::Escape]).hides("Back to the game").opens(WORDLE_GREEDY).hides("Drop the game");
}

#[test]
fn a_daily_game_takes_no_games_place() {
    let mut player = Player::in_menu();
    player.restarts().types("\nz").presses(&[Key::Escape]).opens(Mode::DailyWordle).types("xylyl\n");
    player.presses(&[Key::Escape, Key::Down]).shows("▸ Your other game").types("\n").shows("Missed: Z");
}

#[test]
fn a_game_that_is_not_being_saved_is_asked_about() {
    let mut player = Player::in_menu();
    player.restarts_in(Mode::DailyWordle, |setup| setup.store = None).types("xylyl\n");
    player.presses(&[Key::Escape]).opens(Mode::DailyHangman).shows("Drop the game");
}

/// A second app with the same data folder, which has gone back to the waiting game.
fn second_app(first: &Player) -> Player {
    let mut second = Player::in_menu();
    second.app = App::new(Settings::saved_in(first.store()), None, THEME);
    second.types("\n");
    second
}

#[test]
fn a_move_is_not_spent_on_a_board_that_the_player_has_not_seen() {
    let mut first = Player::in_menu();
    first.restarts().opens(Mode::RandomWordle).types("xylyl\n");
    second_app(&first).types("aahed\n");
    first.types("immix\n").shows("Make your move again").shows("guess 3 of 6");
}

#[test]
fn a_game_that_is_open_in_two_apps_counts_once() {
    let mut first = Player::in_menu();
    first.restarts().opens(Mode::RandomWordle).types("xylyl\n");
    second_app(&first).presses(&[Key::GiveUp, Key::GiveUp]);
    first.presses(&[Key::GiveUp, Key::GiveUp]).shows("here it does not count");
    let mut games = 0;
    first.store().games(|_| games += 1).unwrap();
    assert_eq!(games, 1);
}

/// The fixture was written for format 4, and is never edited.
#[test]
fn a_waiting_game_of_format_4_opens_whole() {
    let mut player = Player::in_menu();
    fs::create_dir(player.home.path().join("waiting")).unwrap();
    fs::copy("tests/data/saved-format-4/waiting/1.jsonl", player.home.path().join("waiting/1.jsonl")).unwrap();
    player
        .restarts()
        .types("\n")
        .shows("Missed: Z")
        .types("gp")
        .shows("You win! The word was go, pogo!")
        .hides("warning");
}
