//! Snapshots of every screen. `INSTA_UPDATE=always cargo test` remakes them.

use super::*;

impl Player {
    /// The screen in an ordinary window, and in the smallest.
    #[track_caller]
    pub(super) fn snapshot(&mut self, name: &str) -> &mut Self {
        let screens = format!("{}\n{}", self.sees(), self.sees_at(40, 12));
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(name, screens);
        });
        self
    }

    /// Whatever the size, the title, `essential` and the last of the keys are whole.
    #[track_caller]
    pub(super) fn fits_everywhere(&mut self, essential: &[&str]) -> &mut Self {
        for columns in [40, 41, 51, 52, 71, 72, 73, 80, 132, 250] {
            for rows in [12, 13, 14, 17, 18, 19, 21, 22, 24, 30, 70] {
                let screen = self.sees_at(columns, rows);
                let bare: String = screen.chars().filter(|&shown| !shown.is_whitespace() && shown != '│').collect();
                assert!(
                    screen.starts_with('─') && essential.iter().all(|text| bare.contains(text)),
                    "{essential:?}\n{screen}"
                );
            }
        }
        self
    }
}

#[test]
fn the_menu_and_its_pages() {
    let mut player = Player::in_menu();
    player.restarts().snapshot("menu").fits_everywhere(&["▸Beattheweasel", "qquit"]);
    player
        .selects(Mode::RandomWordle)
        .presses(&[Key::Tab, Key::Down, Key::Right])
        .snapshot("settings")
        .fits_everywhere(&["Letters◂6▸", "Details", "Escback"]);
    player.presses(&[Key::Escape, Key::End]).fits_everywhere(&["▸Howtoplay"]);
    player.types("\n").snapshot("help").presses(&[Key::End]).fits_everywhere(&["Escback"]);
    player.presses(&[Key::Escape, Key::Up, Key::Enter]).shows("No finished games yet.");
}

#[test]
fn the_statistics() {
    let mut player = Player::challenge("world hello", "world", |_| {});
    player.types("hello\nworld\n").types("\n").types("hello\nworld\n");
    player.presses(&[Key::Escape, Key::End, Key::Up, Key::Enter]).snapshot("statistics");
}

#[test]
fn a_game_of_wordle() {
    let mut player = Player::challenge(WORDS, "world", |_| {});
    player.types("crane\nhello\nwor").snapshot("wordle").fits_everywhere(&["HEL[L](O)", "WOR_", "Escmenu"]);
    player.types("xx\n").snapshot("wordle_refusal").fits_everywhere(&["WORXX", "Notinthewordlist."]);
    player
        .presses(&[Key::ClearEntry])
        .types("world\n")
        .snapshot("wordle_won")
        .fits_everywhere(&["[W][O][R][L][D]", "3guesses!"]);
    player.types("r").snapshot("wordle_review");
}

#[test]
fn wordle_without_colour() {
    let mut player = Player::new(Theme { color: false, ..THEME }, Mode::Challenge, own(WORDS), |setup| {
        setup.terms.options.secret = Some("world".to_owned());
        setup.terms.options.limit = Some(2)
    });
    player.types("crane\nhello\n").snapshot("wordle_lost_without_colour");
}

#[test]
fn a_long_game_of_wordle_with_details() {
    let mut player = Player::in_mode(WORDS, WORDLE_GREEDY, |_| {});
    player
        .types("crane\n")
        .presses(&[Key::Tab])
        .snapshot("wordle_details")
        .fits_everywhere(&["Possiblewords:13", "CRANE"]);
    player.presses(&[Key::Tab]).types(&"hello\n".repeat(11)).snapshot("wordle_long").hides("│ C │").hides(" C     R ");
    player.presses(&[Key::Home]).shows(" C     R ").types("w").shows("│ W │");
}

#[test]
fn the_steps_before_a_game_of_wordle() {
    let mut player = Player::in_mode(WORDS, Mode::WordleForTwo, |_| {});
    player.types("wor").snapshot("secret").types("ld\n").snapshot("hand_over");
    Player::on_line(Mode::Challenge).types("\nABCDE\n").snapshot("code");
}

#[test]
fn a_game_of_hangman() {
    let mut player = Player::in_mode(WORDS, HANGMAN_GREEDY, |_| {});
    player.types("eia").snapshot("hangman").fits_everywhere(&["3missesleft", "Missed:EA", "[I]", "Escmenu"]);
    player.types("xyz").snapshot("hangman_lost").fits_everywhere(&["Youlose.", "again", "Escmenu"]);
    player.types("?").snapshot("hangman_hindsight");
}

#[test]
fn hangmans_clues_take_a_line_each_and_clear_their_letters_off_the_keyboard() {
    let mut player = Player::in_mode(WORDS, HANGMAN_GREEDY, |_| {});
    player.hides("·").types("!!!!");
    assert_eq!(player.sees().matches('·').count(), 6);
    player.snapshot("hangman_clues").fits_everywhere(&["Thefirstletteris", "Letter2is", "missesleft"]);
}

#[test]
fn hangman_with_details() {
    let mut player = Player::in_mode(WORDS, HANGMAN_PERFECT, |setup| setup.details = Details::AllWords);
    player.types("e").snapshot("hangman_details").fits_everywhere(&["Possiblewords:13", "missesleft"]);
}

#[test]
fn accented_and_wide_letters_line_up() {
    Player::challenge("señor cañón árbol", "cañón", |_| {}).types("SEÑOR\nár").snapshot("accents");
    Player::challenge("さくら くるま", "さくら", |_| {}).types("くるま\nさ").snapshot("wide_letters");
}

#[test]
fn the_longest_words_wrap() {
    let word = "abcdefgh".repeat(8);
    let mut player = Player::challenge(&word, &word, |_| {});
    player.types(&word).fits_everywhere(&[&word.to_uppercase()[..12], "Escmenu"]).types("\n").shows("You win");
    let mut player = Player::in_mode(&word, HANGMAN_HONEST, |_| {});
    player.types("abcdefgh").fits_everywhere(&[&word.to_uppercase(), "Youwin!"]);
}

#[test]
fn a_small_window_asks_for_room_and_takes_no_guesses() {
    let mut player = Player::in_mode(WORDS, HANGMAN_GREEDY, |_| {});
    for (columns, rows) in [(0, 0), (1, 1), (3, 50), (200, 1)] {
        assert!(!player.sees_at(columns, rows).contains("Hangman"));
    }
    assert!(player.sees_at(39, 12).contains("More room") && player.sees_at(40, 11).contains("More room"));
    player.types("z").shows("5 misses left");
}

#[test]
fn the_keyboard_is_the_languages_own_and_counts_what_it_leaves_out() {
    let mut french = Player::in_mode("forêt", Mode::RandomWordle, |setup| {
        let french = "fr".parse().unwrap();
        setup.terms.lists = GameLists::new(Some(setup.lists().secrets().clone().in_language(french)), None, french);
    });
    french.shows("A   Z   E   R   T   Y").types("FORÊT\n").shows("[E]").shows("The word was forêt.");
    Player::in_mode("выдра цапля", HANGMAN_HONEST, |_| {})
        .types("q")
        .shows("5 misses left")
        .shows("Ы   В   А   П   Р   Л   Д");
    let accented = String::from_iter(('à'..='ö').map(|letter| format!("a{letter} ")));
    let mut player = Player::in_mode(accented.trim(), HANGMAN_HONEST, |_| {});
    assert!(player.sees().contains('Ö') && player.sees_at(40, 12).contains("À +22"), "{}", player.sees_at(40, 12));
}

#[test]
fn two_players_of_hangman() {
    let mut player = Player::in_mode(WORDS, Mode::HangmanForTwo, |setup| setup.terms.options.whole_word = true);
    player.types("Pop goes the weasel!").snapshot("phrase").hides("op").types("\n").shows("player 2");
    player.types("\neozp").snapshot("hangman_phrase").fits_everywhere(&["POP", "!", "4missesleft"]);
    player.types("\npop goes the weasel\n").snapshot("hangman_won").fits_everywhere(&["WEASEL", "Youwin!"]);
}

#[test]
fn the_assistants() {
    let mut player = Player::in_mode(WORDS, Mode::WordleAssistant, |_| {});
    player.types("crane\n2233").snapshot("assist_wordle").fits_everywhere(&["Try:", "Escmenu"]);
    let mut player = Player::in_mode(WORDS, Mode::HangmanAssistant, |_| {});
    player.types("5\n2").snapshot("assist_hangman").fits_everywhere(&["Doesyourwordhave", "Mychance", "Escmenu"]);
}
