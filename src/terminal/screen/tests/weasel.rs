//! The weasel on stage: its moods, its meter, and the story afterwards.

use super::*;

/// The host gets all of so few words.
const FEW: &str = "bat cat hat dog dig pig hen";

#[test]
fn the_weasel_reacts_to_what_really_happened() {
    let mut player = Player::in_mode(FEW, EASY, |_| {});
    player.shows("Try me.").shows("7 words left").hides("┃");
    Player::in_mode(FEW, EASY, |_| {}).types("z").shows("None of its 7 words had a z.").shows("Try me.");
    player.types("e").shows("1 of its 7 words had an e. It kept the other 6.").shows("Heh heh.").snapshot("weasel");
    player.fits_everywhere(&["6wordsleft", "missesleft", "Escmenu"]);
    player.types("ag").shows("All of its 3 words had a g there.").shows("Uh-oh.");
    player.types("od").shows("Cornered!").shows("1 word left").hides("pig").snapshot("weasel_cornered");
    player.types("pi").shows("Got me.").shows("You win!").snapshot("weasel_caught");
    player
        .types("?")
        .shows("slipped from hen to")
        .shows("was cornered on pig")
        .shows("sealed it")
        .snapshot("weasel_story");
}

#[test]
fn the_weasel_reads_the_same_without_colour() {
    let play = |theme| Player::new(theme, EASY, own(FEW), |_| {}).types("ez").sees();
    assert_eq!(play(THEME), play(Theme { color: false, ..THEME }));
}

#[test]
fn keys_are_played_while_the_meter_is_still_falling() {
    let mut player = Player::in_mode(FEW, EASY, |_| {});
    player.rush("ea").shows("Missed: E A").settle().shows("3 words left");
}

#[test]
fn the_dodging_host_has_a_meter_too() {
    let mut player = Player::in_mode(WORDS, WORDLE_GREEDY, |_| {});
    player.shows("13 words left").types("crane\n").shows("It kept 6 of its 13 words").fits_everywhere(&["6wordsleft"]);
}

#[test]
fn the_other_games_keep_a_straight_face_and_may_build_a_snowman() {
    let mut player = Player::in_mode(WORDS, HANGMAN_GREEDY, |setup| setup.terms.options.limit = Some(3));
    player.types("e").hides("words left").hides("weasel").presses(&[Key::Escape]).selects(HANGMAN_HONEST);
    player.presses(&[Key::Tab, Key::End, Key::Up, Key::Right]).shows("snowman").types("\nyzqxj").snapshot("snowman");
}
