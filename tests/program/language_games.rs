//! Both games in other languages, through the real program.

use crate::common::Sandbox;

#[test]
fn hangman_counts_letters_as_the_language_does_and_ends_on_the_true_spelling() {
    let games = [
        ("éméchés", "--language fr", "E m c h s", "e-e--e-"),
        ("ΝΟΜΟΣ", "", "Σ ν ο μ", "----σ"),
        ("νόμος", "--language el", "ο ς ν μ", "-ο-ο-"),
        ("ışık", "--language tr", "I ş k", "ı-ı-"),
        ("kâğıt", "--language tr", "x A k ğ I t", "-a---"),
        ("\u{6a9}م\u{200c}رو", "--language fa", "\u{643} م ر و", "\u{6a9}---"),
        ("ёлка", "--language ru", "q е л к а", "е---"),
        ("नमस्ते", "", "\u{94d} न म स त \u{947}", "---\u{94d}--"),
    ];
    for (word, flags, letters, first_hint) in games {
        let typed = format!("{} {letters}", first_hint.chars().count()).replace(' ', "\n");
        let run = Sandbox::with_words(word).run(&format!("hangman --dictionary words --misses 1 {flags}"), typed);
        assert_eq!(run.after("Hint: ")[1], first_hint);
        run.assert_shows(&format!("You win! The word was {}.", word.to_lowercase()));
    }
}

#[test]
fn wordle_folds_the_secret_the_guesses_and_a_friends_code() {
    let sandbox = Sandbox::with_words("cañón árbol señor");
    let run = sandbox.run("wordle --dictionary words --language es --attempts 2", "CAÑON\ncanon\nárbol\ncañón\n");
    assert_eq!(run.after("Result: "), ["(a)__o_", "cañon"]);
    run.assert_shows("The word was cañón.\nCongrats you won using 2 attempt(s)");

    let code = Sandbox::with_words("cañón")
        .run("wordle --solo --dictionary words", "cañón\n")
        .after("weasel wordle --challenge ")
        .concat();
    let run = sandbox.run(&format!("wordle --challenge {code} --dictionary words --language es --json"), "cañon\n");
    run.assert_shows(r#""word":"cañón""#);
}

#[test]
fn a_code_from_another_alphabet_asks_for_its_list_and_shows_none_of_its_letters() {
    let sandbox = Sandbox::with_words("слово");
    let code = sandbox.run("wordle --solo --dictionary words", "слово\n").after("weasel wordle --challenge ").concat();
    let run = sandbox.run(&format!("wordle --challenge {code}"), "crane\nслово\n");
    run.assert_shows("your friend's list as --dictionary");
    assert_eq!(run.after("Remaining alphabet: ")[0], "b d f g h i j k l m o p q s t u v w x y z");
    run.assert_shows("Congrats you won using 2 attempt(s)");
}

#[test]
fn turkish_tiles_keep_their_dots() {
    let run = Sandbox::with_words("KIRIK İKİLİ")
        .run("wordle --dictionary words --language tr --attempts 2", "KIRIK\nİKİLİ\nKIRIK\n");
    run.assert_shows("   İ  (K)  İ   L   İ \n");
    run.assert_shows("  [K] [I] [R] [I] [K]\nResult: kırık");
}

#[test]
fn every_word_is_printed_in_the_lists_own_spelling() {
    let sandbox = Sandbox::with_words("καλός κακός νόμος δρόμος λόγος");
    let runs = [
        ("solve wordle --length 5 --top 3 --tree -", ""),
        ("solve wordle --length 5 --json", ""),
        ("solve wordle --length 5 --first καλός,κακός", ""),
        ("solve wordle --length 5 --against greedy", ""),
        ("solve hangman --length 5", ""),
        ("assist wordle --length 5 --review", "/list\n/top\nκαλός gg-gg\n/undo\nκαλός gg-gg\nκακός ggggg\n"),
        ("assist wordle --length 5 --review --json", "/list\n/top\nκαλός gg-gg\nκακός ggggg\n"),
        ("review καλός νόμος κακός", ""),
        ("wordle --cheat greedy --length 5 --review --json", "?\nκαλός\n/give up\n"),
        ("hangman --length 5 --details --seed 1", "ο\n/give up\n"),
        ("hangman --length 5 --details --seed 1 --json", "ο\n/give up\n"),
        ("hangman --length 5 --reveal --whole-word --seed 1", "καλός\nο\n/give up\n"),
        ("hangman --length 5 --reveal --whole-word --seed 1 --json", "καλός\nο\n/give up\n"),
    ];
    for language in ["", "--language el"] {
        for (command, typed) in runs {
            let run = sandbox.run(&format!("{command} --dictionary words {language}"), typed);
            let folded = ["καλόσ", "κακόσ", "νόμοσ", "λόγοσ", "καλοσ", "κακοσ", "νομοσ", "λογοσ"];
            assert!(run.code == Some(0) && run.out.contains('ς'), "{command}: {run:#?}");
            assert!(!folded.iter().any(|word| run.out.contains(word)), "{command}: {run:#?}");
        }
    }
    let tree = sandbox.run("solve wordle --length 5 --dictionary words --language el --tree tree", "");
    let checked = sandbox.run("solve wordle --length 5 --dictionary words --language el --check tree", "");
    checked.assert_shows(&format!("starting with {}.", tree.after("Best guess: ")[0]));
}
