//! Levels, two players, whole words, hints and giving up, through the real program.

use crate::common::Sandbox;

#[test]
fn a_level_asks_nothing_and_deals_a_new_game_that_a_seed_replays() {
    let sandbox = Sandbox::new();
    let play = |seed| sandbox.run(&format!("hangman --level easy --seed {seed}"), "e\na\n/give up\n");
    let words = std::collections::BTreeSet::from_iter((0..6).map(|seed| play(seed).after("You lose. ").concat()));
    assert!(words.len() >= 5 && play(1) == play(1) && !play(1).out.contains("length"), "{words:?}");
    assert_eq!(sandbox.run("hangman --level hard --length 11", "/give up\n").after("Hint: "), ["-".repeat(11)]);
    for other in ["--misses 9", "--cheat off", "--two-player"] {
        let names = ["--level", other.split(' ').next().unwrap()];
        sandbox.run(&format!("hangman --level easy {other}"), "").assert_fails(2, &names);
    }
}

#[test]
fn two_players_hide_any_phrase() {
    let typed = "1234\nX-ray, Año!\na\nq\n/xray ano\nx ray ano\nr\nxray año\n";
    let run = Sandbox::new().run("hangman --two-player --whole-word", typed);
    run.assert_shows("Enter the secret word or phrase: \nThe secret needs at least one letter.");
    assert_eq!(
        run.after("Hint: "),
        ["- ---, ---!", "- -a-, a--!", "- -a-, a--!", "- -a-, a--!", "- ra-, a--!", "x ray, año!"]
    );
    assert_eq!(run.after("Incorrect guesses left: "), ["5", "5", "4", "3", "3", "3"]);
    assert!(run.out.contains(r"\O/") && run.out.ends_with("You win! The word was x-ray, año!\n"), "{}", run.out);
    run.assert_shows("Accents count here");
    run.assert_shows("The commands are");
    let french = Sandbox::new().run("hangman --two-player --language fr", "Été\ne\nt\n");
    french.assert_shows("You win! The word was été.");
}

#[test]
fn a_cheating_host_denies_a_whole_word_while_it_has_another() {
    let sandbox = Sandbox::new();
    sandbox.write("words", "bat\ncat\n");
    let run = sandbox.run("hangman --dictionary words --length 3 --whole-word", "cat\ncat\nbath\nbat\n");
    assert_eq!(run.after("Incorrect guesses left: "), ["5", "4", "4"]);
    run.assert_shows("No, it is not cat.");
    run.assert_shows("You win! The word was bat.");
    sandbox.run("hangman --dictionary words --length 3", "bat\n/give up\n").assert_shows("single letter");
}

#[test]
fn a_hint_counts_as_advice_and_giving_up_is_a_loss_with_the_usual_lines() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("wordle --cheat greedy", "crane\n/hint\n/HINT\n/undo\n/Give Up\n");
    let (clues, word) = (run.after("Clue: The word has the letter "), run.after("The word was ").concat());
    assert!(clues.len() == 2 && clues[0] != clues[1] && clues.iter().all(|clue| word.contains(&clue[..1])), "{run:#?}");
    run.assert_shows("You already used 1 attempts. Better luck tomorrow!\n\nweasel greedy X/∞ (with advice)");
    let run = sandbox.run("hangman --length 8 --reveal", "/hint\n/give up\n");
    run.assert_shows("You gave up with 5 misses left.");
    assert_eq!(
        (run.after("Clue: ").len(), run.after("Hint: ").len(), run.after("You lose. The word was ").len()),
        (1, 1, 1)
    );
    for row in sandbox.run("stats --json", "").events() {
        assert_eq!([&row["played"], &row["won"], &row["advised"]], [1, 0, 1]);
    }
}

#[test]
fn the_meaning_of_a_kept_english_word_is_wordles_last_hint_and_hangmans_first() {
    let run = Sandbox::new().run("wordle --challenge H45TH-4PR33", "/hint\n".repeat(30) + "crane\n");
    let clues = run.after("Clue: ");
    let (last, earlier) = clues.split_last().unwrap();
    assert!(last.starts_with("It can mean") && !last.contains("crane"), "{clues:?}");
    assert!(earlier.len() > 3 && earlier.iter().all(|clue| !clue.contains("mean")), "{clues:?}");
    Sandbox::new().run("hangman --two-player", "crane\n/hint\n/give up\n").assert_shows("Clue: It can mean");
    let sandbox = Sandbox::new();
    sandbox.write("mots", "chair\n");
    assert!(!sandbox.run("wordle --solo --dictionary mots", "/hint\n".repeat(30) + "chair\n").out.contains("mean"));
}

#[cfg(unix)]
#[test]
fn only_a_terminal_gives_guidance() {
    let sandbox = Sandbox::new();
    for (game, guidance) in [("hangman", "a fair game needs 7 letters or more"), ("wordle", "weasel wordle --solo")] {
        crate::common::pty::Terminal::start(&sandbox, game, 80, 24).wait_for(guidance);
        assert_eq!(sandbox.run(game, "").out.lines().count(), 1);
    }
}

#[test]
fn giving_up_before_the_first_guess_counts_no_attempts_then_or_later() {
    let sandbox = Sandbox::new();
    for typed in ["/give up\n", ""] {
        let run = sandbox.run("wordle --daily 2026-12-25", typed);
        run.assert_shows("The word was weigh.\nYou gave up before the first guess. Better luck tomorrow!\n");
    }
}

#[test]
fn a_phrase_that_ends_a_sentence_gets_no_second_full_stop() {
    let play = |typed: &str| Sandbox::new().run("hangman --two-player --whole-word", typed);
    let run = play("oh no!\nah no!\nah no\noh no!\n");
    for line in ["No, it is not ah no!\n", "You already guessed ah no.\n", "You win! The word was oh no!\n"] {
        run.assert_shows(line);
    }
    for (phrase, ending) in [("why?", "why?"), ("etc.", "etc."), ("say \"hi!\"", "say \"hi!\""), ("dogs'", "dogs'.")] {
        play(&format!("{phrase}\n/give up\n")).assert_shows(&format!("You lose. The word was {ending}\n"));
    }
}
