//! What the keys do.

use proptest::prelude::*;

use super::*;
use crate::request::game::challenge;
use crate::request::values::ScoringName;

#[test]
fn typing_goes_on_during_the_reveal() {
    let mut player = Player::challenge(WORDS, "world", |_| {});
    player.rush("hello\nwo").shows("│ W │ │ O │").hides("[L]").settle().shows("[L]");
}

#[test]
fn a_refused_word_is_kept_and_costs_nothing() {
    let mut player = Player::challenge(WORDS, "world", |setup| setup.terms.options.hard = true);
    player.types("hellp\n").shows("Not in the word list.").presses(&[Key::Backspace]).hides("word list");
    player.types("os\n").shows("The word needs 5 letters.").shows("guess 1 of 6");
    player.types("\ncrane\n").shows("Hard mode: ").shows("guess 2 of 6");
}

#[test]
fn an_accent_typed_after_its_letter_joins_it() {
    let mut player = Player::challenge("café cafe", "café", |_| {});
    player.rush("cafe").presses(&[Key::Char('\u{301}'), Key::Enter]).shows("You win in 1");
}

#[test]
fn keys_typed_while_a_perfect_host_thinks_are_played_in_order() {
    let mut player = Player::in_mode("world hello", WORDLE_PERFECT, |_| {});
    player.rush("hello\nworld\n\n").shows("thinking").settle().shows("You win in 2");
    let mut player = Player::in_mode("ab", HANGMAN_PERFECT, |_| {});
    player.types("zbay").shows("You win!").shows("4 misses left");
}

#[test]
fn neither_a_double_enter_nor_the_rest_of_a_paste_leaves_the_result() {
    Player::challenge(WORDS, "world", |_| {}).types("world\n\n").shows("You win");
    let mut player = Player::in_mode("ab", HANGMAN_GREEDY, |_| {});
    player.app.paste("a\nb\n");
    player.settle().app.paste("\n?");
    player.shows("You win!").shows("play again");
}

#[test]
fn the_secret_never_shows_until_the_game_is_lost() {
    let mut player = Player::in_mode(WORDS, Mode::WordleForTwo, |setup| setup.terms.options.limit = Some(1));
    player.types("worlds\n").shows("The word needs 5 letters.").types("world").hides("│ W │").hides("world");
    player.types("\n").shows("player 2").types("\nhello\n").shows("(L)   [L]").shows("The word was world.");
}

#[test]
fn two_players_are_told_of_simple_scoring_while_it_is_in_use() {
    let mut player = Player::in_mode(WORDS, Mode::WordleForTwo, |_| {});
    player.types("world\n").shows("Simple scoring").types("\nhello\n").shows("Simple scoring");
    let mut player =
        Player::in_mode(WORDS, Mode::WordleForTwo, |setup| setup.terms.options.scoring = Some(ScoringName::Standard));
    player.types("world\n").hides("Simple scoring").types("\nhello\n").hides("Simple scoring");
}

#[test]
fn a_whole_shared_grid_can_be_pasted_for_its_code() {
    let mut player = Player::on_line(Mode::Challenge);
    player.types("\n");
    let shared = format!("weasel solo 1/6\n🟩🟩🟩🟩\nweasel wordle --challenge {} --hard\n", challenge::encode("wavy"));
    player.app.paste(&shared);
    player.types("wavy\n").shows("You win");
}

#[test]
fn a_pasted_grid_brings_its_rules_and_they_outlive_quitting() {
    let mut player = Player::on_line(Mode::Challenge);
    let flags = "--hard --attempts 3 --scoring simple --language en";
    player.types("\n").app.paste(&format!("weasel wordle --challenge {} {flags}\n", challenge::encode("wórld")));
    player.types("hello\n").restarts().types("\n").shows("guess 2 of 3").shows("(L)");
    player.types("crane\n").shows("Hard mode: ").presses(&[Key::ClearEntry]).types("world\n").shows("You win");
}

#[test]
fn a_pasted_grid_that_gives_no_game_says_why() {
    let mut player = Player::on_line(Mode::Challenge);
    player.types("\n").app.paste("weasel 2 boards 3,4/7\nweasel wordle --boards 2 --seed 1\n");
    player.shows("has no code").app.paste("weasel wordle --challenge H45TH-4PR33 --attempts\n");
    player.shows("flags after the code");
}

#[test]
fn a_game_waits_behind_the_menu() {
    let mut player = Player::in_mode(WORDS, HANGMAN_GREEDY, |_| {});
    player.types("z").presses(&[Key::Escape]).shows("▸ Back to the game").types("\n").shows("Missed: Z");
}

#[test]
fn settings_changed_in_the_menu_reach_the_game() {
    let mut player = Player::on_line(Mode::RandomWordle);
    player.presses(&[
        Key::Tab,
        Key::Down,
        Key::Left,
        Key::Left,
        Key::Down,
        Key::Right,
        Key::Down,
        Key::Right,
        Key::Enter,
    ]);
    player.shows("Type a 4-letter word").shows("hard · guess 1 of 7");
    player.presses(&[Key::Escape, Key::Up, Key::Enter]).shows("Type a 5-letter word").shows("── guess 1 of 6");
}

#[test]
fn playing_again_with_a_seed_gives_a_new_game_that_can_be_repeated() {
    let endings = || {
        let mut player = Player::in_mode(WORDS, Mode::RandomWordle, |setup| setup.terms.options.limit = Some(1));
        [(); 4].map(|()| (player.types("crane\n").app.share_grid_lines(), player.types("\n")).0)
    };
    let first = endings();
    assert!(first.iter().any(|ending| *ending != first[0]));
    assert_eq!(first, endings());
}

#[test]
fn advice_comes_on_a_key_and_is_owned_up_to() {
    let mut player = Player::challenge("world", "world", |_| {});
    player.types("?").shows("Try: world").types("world\n").shows("(with advice)");
    Player::in_mode("aa", HANGMAN_GREEDY, |_| {}).types("?").shows("Try: a");
}

#[test]
fn review_and_reveal_open_by_themselves_when_asked_for() {
    Player::challenge(WORDS, "world", |setup| setup.review_after_game = true).types("world\n").shows("Best: moist");
    Player::in_mode("ab ac", HANGMAN_GREEDY, |setup| setup.review_after_game = true)
        .types("abc")
        .shows("How the host dodged");
}

#[test]
fn ordinary_hangman_looks_the_same_whatever_the_host() {
    let screens = [HANGMAN_HONEST, HANGMAN_GREEDY, HANGMAN_PERFECT]
        .map(|host| Player::in_mode("abc abd", host, |_| {}).types("az").presses(&[Key::Tab]).sees());
    assert!(screens.iter().all(|screen| *screen == screens[0]), "{screens:#?}");
}

#[test]
fn a_failure_to_save_is_shown() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let store = Some(Store::at(Some(file.path().to_owned())));
    let mut player = Player::in_mode("a", HANGMAN_GREEDY, |setup| setup.store = store);
    player.types("a").shows("You win!").shows("not being saved");
}

fn any_key() -> impl Strategy<Value = Key> {
    use Key::*;
    let commands = vec![
        Enter, Enter, Backspace, ClearEntry, Tab, Escape, Help, GiveUp, Up, Down, Left, Right, PageUp, PageDown, Home,
        End,
    ];
    let letters: Vec<char> = "aabbcr_ñ日İß\u{301}\u{93f}- 71!/🟩".chars().collect();
    prop_oneof![prop::sample::select(commands), prop::sample::select(letters).prop_map(Char)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 42, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn any_keys_at_any_size_leave_a_titled_screen(
        steps in prop::collection::vec((any_key(), 40..130u16, 12..40u16), 150),
        game in 0..7usize,
    ) {
        let mut player = match game {
            0 => Player::in_mode("a b ñ 日", HANGMAN_PERFECT, |setup| setup.details = Details::AllWords),
            1 => Player::in_mode("a b", Mode::HangmanForTwo, |setup| setup.terms.options.whole_word = true),
            2 => Player::in_mode("ab ñ日", Mode::HangmanAssistant, |setup| setup.terms.options.game_so_far.board = Some("--".to_owned())),
            3 => Player::in_mode("ab ñ日", Mode::WordleAssistant, |_| {}),
            4 => Player::in_mode("ab ba aa cr ñ日", Mode::WordleAssistant, |setup| setup.terms.options.boards = Some(3)),
            5 => Player::in_mode("a b c r ñ 日 ß i", Mode::RandomWordle, |setup| setup.terms.options.boards = Some(8)),
            _ => Player::in_mode("a b ñ 日 \u{93f}", WORDLE_GREEDY, |_| {}),
        };
        for (key, columns, rows) in steps {
            player.app.press(key);
            player.app.tick();
            prop_assert!(player.sees_at(columns, rows).starts_with('─'));
        }
    }
}

#[test]
fn a_hint_stays_up_and_giving_up_shows_the_word() {
    let mut player = Player::challenge(WORDS, "world", |_| {});
    player.types("!").shows("The word has the letter").types("hello\n").shows("The word has the letter");
    player
        .presses(&[Key::GiveUp, Key::Backspace, Key::GiveUp])
        .shows("Ctrl-G again")
        .presses(&[Key::GiveUp])
        .shows("You lose. The word was world.")
        .hides("has the letter")
        .shows("X/6 (with advice)");
    Player::in_mode("abc", HANGMAN_HONEST, |_| {})
        .types("/give up\n")
        .shows("You lose. The word was abc.")
        .shows("5 misses left");
}

#[test]
fn a_whole_word_is_typed_after_enter() {
    let mut player = Player::in_mode("bat cat", HANGMAN_GREEDY, |setup| setup.terms.options.whole_word = true);
    player.types("\nca").shows("The whole word: ca_").presses(&[Key::Escape]).shows("5 misses left").shows("a-z guess");
    player
        .types("\nca\n")
        .shows("The whole word: ca_")
        .types("t\n")
        .shows("Missed: cat")
        .types("\nbat\n")
        .shows("You win!");
}

#[test]
fn the_daily_game_ends_on_the_streak_and_the_meaning() {
    let word = crate::request::game::daily::word(crate::request::game::daily::today());
    Player::on_line(Mode::DailyWordle)
        .types(&format!("\n{word}\n"))
        .shows("Streak: 1 day (best 1).")
        .shows(&format!("{word}: "));
}

#[test]
fn a_line_of_the_menu_remembers_its_level() {
    let mut player = Player::on_line(EASY);
    player.shows("easy").presses(&[Key::Tab, Key::Right, Key::Enter]).shows("normal · ");
    player.presses(&[Key::Escape, Key::Up, Key::Down]).shows("normal");
}

#[test]
fn the_wordle_assistant_takes_colours_by_key_or_by_paste_and_undoes_a_slip() {
    let mut player = Player::in_mode("fight light might night", Mode::WordleAssistant, |_| {});
    player.settle().shows("4 words fit").types("might").types("22334455\n").shows("3 words fit");
    player
        .types("might\n")
        .shows("Now colour its tiles")
        .types("\n")
        .shows("no word fits")
        .presses(&[Key::ClearEntry, Key::Backspace])
        .shows("4 words fit");
    player.shows("Took back might").shows("[I]").presses(&[Key::ClearEntry]);
    player.app.paste("⬛🟩🟩🟩🟩\nnight ggggg\n");
    player.settle().shows("Solved in 2 guesses: night.");
}

#[test]
fn marks_alone_colour_the_suggested_guess() {
    let mut player = Player::in_mode("fight light", Mode::WordleAssistant, |_| {});
    player.settle().shows("Try: fight").types("bgg").types("gg\n").shows("Try: light");
    player.types("gy-").shows("[L]").shows("(I)").presses(&[Key::Left; 3]).types("ggggg\n");
    player.shows("Solved in 2 guesses: light.");
}

#[test]
fn a_pasted_row_with_too_few_or_too_many_squares_is_refused() {
    let mut player = Player::in_mode("fight light", Mode::WordleAssistant, |_| {});
    player.settle().types("⬛\n").shows("That row has 1 square, and needs 5.");
    player.types("⬛🟩🟩🟩🟩🟩\n").shows("That row has 6 squares").types("⬛🟩🟩🟩🟩\n").shows("Try: light");
}

#[test]
fn the_menu_reviews_a_game_that_was_played_elsewhere() {
    let mut player = Player::in_menu();
    player.presses(&[Key::End, Key::Up, Key::Up, Key::Enter]).shows("Type your guesses");
    player.types("crane\nshou\n\n").shows("crane has 5 letters").presses(&[Key::Backspace]);
    player.types("t, porve\n\n").shows("Enter alone if it was porve").types("prove\n");
    player.shows("porve is in no word list. Did you mean prove?").shows("accepted words").shows("skill");
}

#[test]
fn the_hangman_assistant_is_shown_where_its_letter_is() {
    let mut player = Player::in_mode("aba", Mode::HangmanAssistant, |_| {});
    player.types("3\n").shows("Does your word have A?").types("\n").shows("spelling habits");
    player.presses(&[Key::Backspace]).types("13\n").shows("have B?").types(" \n").shows("your word is aba.");
}

#[test]
fn a_guess_is_edited_with_the_arrows_and_sketched_with_blanks() {
    let mut player = Player::challenge(WORDS, "slate", |_| {});
    player.types("s_a.e\n").shows("Fill in the blanks").shows("│ S │ │ _ │ │ A │ │ _ │ │ E │").types("lx");
    player.presses(&[Key::Left, Key::Left]).shows("▸ X ◂").presses(&[Key::Backspace]).hides(" X ◂");
    player.types("t\n").shows("You win in 1");
}

#[test]
fn the_menus_keys_work_in_their_places_on_other_layouts() {
    for (calendar, quit) in [("с", "й"), ("Ψ", ";"), ("ב", "/")] {
        let mut player = Player::in_menu();
        player.types(calendar).shows("Past days").presses(&[Key::Escape]).types(quit);
        assert!(player.app.has_quit(), "{quit}");
    }
}

#[test]
fn playing_again_goes_through_a_list_before_it_repeats() {
    let words = "cat dog hen cow fox pig";
    for mode in [EASY, HANGMAN_HONEST, HANGMAN_GREEDY, Mode::RandomWordle, WORDLE_GREEDY] {
        let mut player = Player::in_mode(words, mode, |setup| setup.terms.options.seed = None);
        let mut play = || {
            let screen = player.presses(&[Key::GiveUp, Key::GiveUp]).sees();
            player.types("\n");
            screen.split("The word was ").nth(1).unwrap()[..3].to_owned()
        };
        let played: Vec<String> = (0..12).map(|_| play()).collect();
        let is_every_word = |round: &[String]| words.split(' ').all(|word| round.iter().any(|played| played == word));
        assert!(played.chunks(6).all(is_every_word) && played[5] != played[6], "{mode:?}: {played:?}");
    }
}
