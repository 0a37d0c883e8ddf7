//! Whole games through the real program, in a pipe.

use crate::common::Sandbox;

const BRIEF: &str = "wordle --dictionary project4_dictionary.txt";

#[test]
fn the_specs_game_of_wordle() {
    let run = Sandbox::new().run(BRIEF, "fire\nmochi\ncycle\n3\nplace\nzzzzz\ncycle\n");
    let expected = [
        "Enter the 5-letter secret word: ",
        "You entered a 4-letter word that is in the dictionary. Please try again!",
        "Enter the 5-letter secret word: ",
        "You entered a 5-letter word that is not in the dictionary. Please try again!",
        "Enter the 5-letter secret word: ",
        "Enter the number of attempts: ",
        "Enter the 5-letter player word: ",
        "   P  (L)  A  (C) [E]",
        "Result: _(l)_(c)e",
        "Letters in the right spot: 1",
        "In the correct spot: e",
        "Somewhere in the word: l c",
        "Not in the word: p a",
        "Remaining alphabet: b d f g h i j k m n o q r s t u v w x y z",
        "Enter the 5-letter player word: ",
        "You entered a 5-letter word that is not in the dictionary. Please try again!",
        "Enter the 5-letter player word: ",
        "  [C] [Y] [C] [L] [E]",
        "Result: cycle",
        "Letters in the right spot: 5",
        "In the correct spot: e c y l",
        "Somewhere in the word: l c",
        "Not in the word: p a",
        "Remaining alphabet: b d f g h i j k m n o q r s t u v w x z",
        "Congrats you won using 2 attempt(s)",
    ];
    assert_eq!(run.out.lines().collect::<Vec<_>>(), expected);
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
}

#[test]
fn a_repeated_word_uses_an_attempt_and_a_loss_reveals_the_secret() {
    let run = Sandbox::new().run(BRIEF, "world\n0\n-1\nmany\n3\nhello\nhello\n HELLO \r\n");
    assert_eq!(run.after("Please enter a whole number").len(), 3);
    assert_eq!(run.after("Result: "), ["__(l)l(o)"; 3]);
    run.assert_shows("The word was world.\nYou already used 3 attempts. Better luck tomorrow!\n");
}

#[test]
fn flags_answer_their_prompts() {
    let sandbox = Sandbox::new();
    let run = sandbox.run(&format!("{BRIEF} --attempts 1 --scoring standard"), "world\nhello\n");
    assert!(run.after("Result: ") == ["___l(o)"] && !run.out.contains("number of attempts"));
    sandbox.run(&format!("{BRIEF} --attempts 1 --length 4"), "fire\nfive\n").assert_shows("Result: fi_e");
}

#[test]
fn two_players_with_answers_must_hide_one_of_them() {
    let sandbox = Sandbox::new();
    sandbox.write("answers", "mochi\n");
    let run = sandbox.run(&format!("{BRIEF} --answers answers"), "cycle\nmochi\n1\nmochi\n");
    run.assert_shows("not in the list of answers");
    run.assert_shows("Congrats you won using 1 attempt(s)");
}

#[test]
fn a_game_of_hangman_with_mistakes() {
    let sandbox = Sandbox::new();
    sandbox.write("words", "wavy\nwave\nsame\nnavy\nstone\n");
    let run = sandbox.run("hangman --dictionary words", "0\nfour\n9\n4\ne\n\nab\n4\né\nE\nn\nw\na\nv\ny\n");
    assert_eq!(run.out.matches("The lengths on offer are 4, 5.").count(), 3);
    assert_eq!(run.after("Hint: "), ["----", "----", "----", "w---", "wa--", "wav-", "wavy"]);
    assert_eq!(run.after("Incorrect guesses left: "), ["5", "4", "3", "3", "3", "3", "3"]);
    assert_eq!(run.after("Guessed:")[..3], ["", " e", " e n"]);
    run.assert_shows("You already guessed e.");
    assert!(run.out.ends_with("You win! The word was wavy.\n") && !run.out.contains("Possible"));
}

#[test]
fn the_fifth_miss_loses_and_a_seed_replays_the_game() {
    let sandbox = Sandbox::new();
    sandbox.write("words", "bat\ncat\nhat\nmat\npat\nrat\nsat\n");
    let word = |seed, cheat| {
        let run = sandbox
            .run(&format!("hangman --dictionary words --length 3 --seed {seed} --cheat {cheat}"), "e\ni\no\nu\ny\n");
        assert_eq!(run.after("Hint: ").len(), 6);
        run.after("You lose. The word was ").concat()
    };
    // Pinned, since a seed means the same on every platform and in every release.
    assert_eq!([word(1, "greedy"), word(2, "greedy"), word(3, "off")], ["bat.", "cat.", "hat."]);
}

#[test]
fn a_negative_length_shows_the_details() {
    let sandbox = Sandbox::new();
    sandbox.write("words", "bat\ncat\nhat\nmat\npat\nrat\nbet\n");
    let details =
        "Possible words: 7\n  ---  6  bat cat hat mat pat ...\n  -e-  1  bet\nChosen: --- (the largest partition)\n";
    for (flags, input) in [("", "-3\ne\n"), ("--length -3", "e\n"), ("--details", "3\ne\n")] {
        sandbox.run(&format!("hangman --dictionary words --misses 1 {flags}"), input).assert_shows(details);
    }
    sandbox.run("hangman --dictionary words --misses 1 --details all", "-3\ne\n").assert_shows("mat pat rat\n");
}

#[test]
fn advice_costs_nothing_and_the_reveal_names_the_last_chance() {
    let sandbox = Sandbox::new();
    sandbox.write("words", "east\neats\nmonk\n");
    let run =
        sandbox.run("hangman --dictionary words --length 4 --misses 2 --cheat perfect --details --reveal", "?\nz\ne\n");
    assert_eq!((run.after("Try: ").len(), run.after("Hint: ").len()), (1, 3));
    run.assert_shows("  ----  1  forces 1 miss  monk\nChosen: ---- (forces the most misses)");
    run.assert_shows("  1. z  ----  3 left: sat tight\n     Here you lost a sure win: ");
    run.assert_shows("  2. e  ----  1 left: lost eats, and was cornered on monk\nYou last had a sure win at guess 1");
}

#[test]
fn accented_letters_are_their_own() {
    let sandbox = Sandbox::new();
    sandbox.write("words", "año\nano\n");
    let run = sandbox.run("wordle --dictionary words --attempts 2", "an\u{303}o\nano\nAÑO\n");
    assert_eq!(run.after("Result: "), ["a_o", "año"]);
    assert!(run.after("Remaining alphabet: ")[0].ends_with("z ñ"));
}

#[test]
fn solo_plays_at_every_built_in_length() {
    let (sandbox, words) = (Sandbox::new(), weasel_words::words::WordList::familiar());
    for length in 4..=11 {
        let guesses = words.of_length(length)[..6].join("\n");
        sandbox.run(&format!("wordle --solo --length {length} --seed 1"), guesses).assert_shows("weasel solo X/6\n");
    }
}

#[test]
fn a_challenge_code_plays_the_same_word() {
    let sandbox = Sandbox::new();
    let first = sandbox.run("wordle --solo --attempts 1", "fjord\n");
    let (word, code) =
        (first.after("The word was ").concat().replace('.', ""), first.after("weasel wordle --challenge ").concat());
    assert!(code.ends_with(" --attempts 1"));
    let second = sandbox.run(&format!("wordle --challenge {code} --hard --high-contrast"), word);
    second.assert_shows("weasel challenge 1/1*\n🟧🟧🟧🟧🟧\n");
    sandbox.run(&format!("wordle --challenge {}", &code[1..]), "").assert_fails(2, &["--challenge", "mistyped"]);
}

#[test]
fn a_cheating_game_has_no_limit_and_can_be_reviewed() {
    let run = Sandbox::new().run(
        &format!("{BRIEF} --cheat greedy --details --attempts 8 --review"),
        "?\n".to_owned() + &"place\n".repeat(8),
    );
    assert_eq!((run.after("Try: ").len(), run.after("Chosen: ").len()), (1, 8));
    run.assert_shows("weasel greedy X/8 (with advice)\n");
    assert_eq!(run.after("8. ").len(), 1, "{run:#?}");
    let endless = Sandbox::new().run(&format!("{BRIEF} --cheat greedy"), "place\n".repeat(9));
    assert_eq!((endless.code, endless.after("Result: ").len()), (Some(1), 9));
}

#[test]
fn a_list_too_large_to_search_still_plays_and_names_the_limit() {
    let sandbox = Sandbox::new();
    let word = |number: u32| format!("{number:064b}\n").replace('0', "a").replace('1', "b");
    sandbox.write("words", (0..63_000).map(word).collect::<String>());
    let run = sandbox.run("wordle --dictionary words --solo --attempts 1 --review", format!("?\n{}", word(0)));
    run.assert_shows("No advice: the lists are too large to solve: the limit is 62500 words");
    run.assert_shows("No review: ");
}

#[test]
fn hard_mode_names_the_letter() {
    let run = Sandbox::new().run(&format!("{BRIEF} --hard --attempts 2"), "cycle\nplace\nskill\ntable\ncycle\n");
    assert_eq!(run.after("Hard mode: "), ["letter 5 must be e.", "the guess must contain c."]);
    run.assert_shows("Congrats you won using 2 attempt(s)");
}

#[test]
fn input_that_ends_early_or_runs_on_is_refused() {
    let sandbox = Sandbox::new();
    for (command, input) in [("hangman", ""), ("hangman", "5\ne\n"), ("wordle", "crane\n"), ("wordle --solo", "")] {
        sandbox.run(command, input).assert_fails(1, &["input ended"]);
    }
    sandbox.run("hangman", "a".repeat(4097)).assert_fails(1, &["4 KiB"]);
    sandbox
        .run("hangman --misses 1", [b"\xff\xfe\n", "a".repeat(4096).as_bytes(), b"\r\n5\nq\n"].concat())
        .assert_shows("You lose.");
}
