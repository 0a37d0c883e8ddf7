//! The coach, through the real program: reviews, past answers, the assistant's commands, and slips.

use crate::common::{Run, Sandbox, finish};
use serde_json::{Value, json};

const RHYMES: &str = "fight light might night sight films";

fn named<'a>(events: &'a [Value], name: &str) -> Vec<&'a Value> {
    events.iter().filter(|event| event["event"] == name).collect()
}

fn words_of(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|entry| entry["word"].as_str().unwrap()).collect()
}

#[test]
fn a_review_has_the_coaching_keys_and_the_assistants_own_game() {
    let sandbox = Sandbox::with_words(RHYMES);
    let reviews = sandbox.run("review fight light night --dictionary words --json", "").events();
    for review in &reviews {
        let cost = review["cost"].as_f64().unwrap();
        assert_eq!(review["skill"].as_f64(), Some((99.0 * (1.0 - cost)).round().max(0.0)));
    }
    assert_eq!(["groups", "best_groups", "best"].map(|key| &reviews[0][key]), [&json!(3), &json!(6), &json!("films")]);
    assert_eq!(words_of(&reviews[0]["likely"]), ["light", "might", "night", "sight"]);
    assert_eq!(reviews[0]["why"], "It cannot tell light, might and 2 more like them apart; films can.");
    assert_eq!((&reviews[0]["own_game"], &reviews[2]["own_game"]), (&Value::Null, &json!(["films", "night"])));
}

#[test]
fn each_reason_is_given_where_it_is_true() {
    let sandbox = Sandbox::with_words(RHYMES);
    let last_why = |game: &str| {
        let reviews = sandbox.run(&format!("review {game} --secret night --dictionary words --json"), "").events();
        reviews.last().unwrap()["why"].as_str().unwrap().to_owned()
    };
    assert_eq!(last_why("fight fight"), "It had been played before, so it could tell nothing new.");
    assert_eq!(last_why("films light"), "It ignored a clue (there is no l): night was the only word left.");
    assert_eq!(last_why("films night"), "It was the only word left.");
    assert_eq!(
        last_why("zzzzz zzzzz zzzzz fight light"),
        "With everyday words after it, it loses 50% of games; films never does."
    );
}

#[test]
fn the_last_attempt_is_for_winning_however_many_words_are_left() {
    let advice = &Sandbox::new().run("assist wordle fuzzy=----- --attempts 2 --json", "").events()[1];
    assert!(advice["candidates"].as_u64() > Some(2000));
    assert_eq!(advice["guess"], advice["likely"][0]["word"]);
}

#[test]
fn a_position_has_one_best_guess_and_it_is_the_advice() {
    let sandbox = Sandbox::new();
    let best_after = |guess: &str| {
        sandbox.run(&format!("review crane {guess} --secret moist --json"), "").events()[1]["best"].clone()
    };
    let advised = sandbox.run("assist wordle crane=----- --json", "").events()[1]["guess"].clone();
    assert_eq!([best_after("fuzzy"), best_after("doubt")], [advised.clone(), advised]);
}

#[test]
fn a_review_fits_the_screen_sets_junk_apart_and_is_shared_without_letters() {
    let sandbox = Sandbox::new();
    let guesses = ["crane", "shout", "spank", "swank", "stank", "snafu"];
    let review = sandbox.run(&format!("review {}", guesses.join(" ")), "");
    assert!(
        review.out.lines().count() <= 23 && review.out.lines().all(|line| line.chars().count() <= 80),
        "{review:#?}"
    );
    assert!(review.after("1. ")[0].contains("14 left (+22 rare)"), "{review:#?}");

    let shared = sandbox.run(&format!("review {} --share", guesses.join(" ")), "");
    assert_eq!(shared.out.lines().count(), 1 + guesses.len());
    let words_used: Vec<&str> =
        shared.out.split(|c: char| !c.is_ascii_alphabetic()).filter(|w| !w.is_empty()).collect();
    let own_words = ["weasel", "review", "skill", "luck", "left", "likely", "solved"];
    assert!(words_used.iter().all(|word| own_words.contains(word)), "{shared:#?}");
}

#[test]
fn an_assisted_game_is_reviewed_when_it_ends_or_is_left() {
    let sandbox = Sandbox::with_words(RHYMES);
    for (typed, guesses) in [("fight -gggg\nnight ggggg\n", 2), ("fight -gggg\n/quit\n", 1), ("fight -gggg\n", 1)] {
        let events = sandbox.run("assist wordle --dictionary words --review --json", typed).events();
        assert_eq!(named(&events, "review")[0]["guesses"].as_array().unwrap().len(), guesses);
    }
}

fn with_past_in_the_environment(sandbox: &Sandbox, arguments: &str, file: &str) -> Run {
    finish(sandbox.command(arguments).env("WEASEL_PAST", file), "")
}

#[test]
fn a_past_answer_weighs_a_tenth() {
    let sandbox = Sandbox::with_words("fight light");
    sandbox.write("past", "2025-01-01\tFIGHT\n2025-01-02\tCRANE\n");
    let command = "assist wordle --dictionary words --json";
    for run in
        [sandbox.run(&format!("{command} --past past"), ""), with_past_in_the_environment(&sandbox, command, "past")]
    {
        assert!(run.err.contains("past: 2 past answers, of 5 letters"), "{run:#?}");
        let likely = &run.events()[0]["likely"];
        assert_eq!(words_of(likely), ["light", "fight"]);
        assert!((likely[1]["chance"].as_f64().unwrap() - 1.0 / 11.0).abs() < 1e-9);
    }
    with_past_in_the_environment(&sandbox, command, "missing").assert_shows(r#""chance":0.5"#);
    sandbox.run(&format!("{command} --past missing"), "").assert_fails(1, &["missing"]);
}

#[test]
fn a_reviewed_games_own_secret_is_not_past() {
    let sandbox = Sandbox::with_words("fight light");
    sandbox.write("past", "fight\n");
    let skill = |game| {
        sandbox.run(&format!("review {game} --dictionary words --past past --json"), "").events()[0]["skill"].clone()
    };
    assert_eq!((skill("fight"), skill("fight light")), (json!(99), json!(18)));
}

#[test]
fn the_solver_leaves_past_answers_out_unless_it_weighs_them() {
    let sandbox = Sandbox::with_words("fight light might");
    sandbox.write("past", "fight\nlight\n");
    let solve = |flags: &str| sandbox.run(&format!("solve wordle --dictionary words --json {flags}"), "");
    let facts = |run: Run| ["candidates", "guess"].map(|key| run.events()[0][key].clone());
    assert_eq!(facts(solve("--past past")), [json!(1), json!("might")]);
    assert_eq!(facts(solve("--past past --weighted")), [json!(3), json!("might")]);
    let ignoring = with_past_in_the_environment(&sandbox, "solve wordle --dictionary words --json", "past");
    assert_eq!(facts(ignoring)[0], 3);

    let emptied = solve("--past past might=-gggg");
    assert!(emptied.code == Some(1) && emptied.err.contains("every word that fits is a past answer"), "{emptied:#?}");
    solve("--past past --tree past").assert_fails(2, &["--past"]);
}

#[test]
fn the_assistant_lists_ranks_helps_and_quits() {
    let sandbox = Sandbox::with_words(RHYMES);
    let events =
        sandbox.run("assist wordle fight=-gggg --dictionary words --json", "/list\n/top zzzzz\n/top abc\n").events();
    assert_eq!(words_of(&named(&events, "words")[0]["words"]), ["light", "might", "night", "sight"]);
    let ranking = named(&events, "ranking")[0]["guesses"].as_array().unwrap();
    assert_eq!(ranking[0], json!({"guess": "films", "cost": 0.0, "chance_of_losing": 0.0}));
    assert_eq!(ranking.last(), Some(&json!({"guess": "zzzzz", "cost": 1.0, "chance_of_losing": 0.0})));
    assert_eq!(named(&events, "refused")[0]["reason"], "Each word after /top needs 5 letters.");

    for assistant in ["wordle", "hangman --length 5"] {
        for help in ["help", "/help"] {
            let run = sandbox.run(&format!("assist {assistant} --dictionary words"), format!("{help}\n/quit\n/help\n"));
            assert_eq!((run.code, run.after("  /quit").len()), (Some(0), 1), "{run:#?}");
        }
    }
}

#[test]
fn a_reply_that_only_obscure_words_fit_is_doubted_and_can_be_fixed() {
    let events = Sandbox::new().run("assist wordle adieu=y---y --json", "story -y-yy\n/fix 9\n/fix\n").events();
    assert_eq!(named(&events, "doubt")[0]["slips"][0], json!({"guess": "story", "marks": "-y-y-"}));
    assert_eq!(named(&events, "refused").len(), 1);
    assert_eq!(named(&events, "marks").last().unwrap()["marks"], "-y-y-");
}

#[test]
fn a_reply_that_no_word_fits_can_be_fixed_in_an_earlier_clue() {
    let sandbox = Sandbox::with_words("crane moist plumb");
    let events =
        sandbox.run("assist wordle crane=----- --dictionary words --json", "/fix\nmoist ggggy\n/fix\n").events();
    assert_eq!(named(&events, "refused").len(), 2);
    let slips = named(&events, "doubt")[0]["slips"].as_array().unwrap();
    assert_eq!(slips[..], [json!({"guess": "moist", "marks": "ggggg"})]);
    assert_eq!(events.last().unwrap()["word"], "moist");

    let sandbox = Sandbox::with_words("abcde abfgh xbfgy");
    let run = sandbox.run("assist wordle azzzz=----- --dictionary words --json", "zzzzh ----g\n/fix 1\n/fix 2\n");
    let events = run.events();
    let fixed: Vec<_> = named(&events, "advice").iter().map(|advice| advice["guess"].as_str().unwrap()).collect();
    assert_eq!(fixed, ["xbfgy", "xbfgy", "abfgh"]);
}

#[test]
fn chat_shortcodes_and_the_briefs_results_are_marks() {
    let sandbox = Sandbox::new();
    let shortcodes = ":black_large_square::large_yellow_square::white_large_square::yellow_square::large_green_square:";
    for marks in [shortcodes, "_(l)_(c)e"] {
        let events = sandbox.run(&format!("assist wordle place={marks} --json"), "").events();
        assert_eq!(
            events[0],
            json!({"event": "marks", "guess": "place", "marks": "-y-yg", "result": "_(l)_(c)e", "attempts_left": 5})
        );
    }
    sandbox.run("assist wordle place=_(x)_(c)e", "").assert_fails(2, &["shows x as letter 2"]);
    let ambiguous = sandbox.run("assist wordle story=____y --dictionary words", "");
    assert!(ambiguous.err.contains("If you meant story=----g"), "{ambiguous:#?}");
}

#[test]
fn no_slur_or_obscenity_is_named_while_another_word_fits() {
    let offensive: Vec<&str> = include_str!("../../data/offensive.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
        .collect();
    let sandbox = Sandbox::new();
    for (command, typed) in [
        ("assist wordle metro=-g-gg", "/list\n/top\n"),
        ("assist wordle chore=-gggg --json", "/list\n/top\n"),
        ("assist hangman --board -hore", ""),
        ("review crane chore shore --json", ""),
        ("solve wordle valor=-g--- green=--y--", ""),
        ("solve wordle valor=-g--- green=--y-- --json", ""),
        ("solve wordle valor=-g--- green=--y-- --top 30", ""),
        ("solve wordle chank=gg-gg", ""),
        ("solve wordle chore=-gggg --weighted", ""),
    ] {
        let run = sandbox.run(command, typed);
        let named_word = run.out.split(|c: char| !c.is_alphabetic()).find(|word| offensive.contains(word));
        assert_eq!((run.code, named_word), (Some(0), None), "{command}");
    }
    let counted = sandbox.run("assist wordle chore=-gggg --json", "").events();
    assert_eq!((&counted[1]["candidates"], words_of(&counted[1]["likely"])), (&json!(2), vec!["shore"]));
}

#[test]
fn an_offensive_guess_that_has_no_equal_is_masked_for_people() {
    let sandbox = Sandbox::with_words("bitch");
    sandbox.write("answers", "batty\nhatty\ncatty\nfatty\n");
    let solve = |flags: &str| sandbox.run(&format!("solve wordle --dictionary words --answers answers {flags}"), "");
    sandbox.write("words", "bitch\nabout\nabove\nabuse\n");
    solve("").assert_shows("Best guess: b****");
    assert_eq!(solve("--json").events()[0]["guess"], "bitch");
    solve("--first bitch").assert_shows("Next guess: bitch");
}

#[test]
fn a_host_that_cheats_shows_no_slur_from_a_users_list() {
    let sandbox = Sandbox::with_words("bitch ditch hitch pitch");
    for seed in 0..8 {
        let hangman = sandbox.run(
            &format!("hangman --length 5 --dictionary words --details --reveal --seed {seed}"),
            "z\np\n/give up\n",
        );
        let wordle = sandbox.run("wordle --cheat greedy --dictionary words --details", "pitch\n/give up\n");
        for run in [hangman, wordle] {
            assert!(run.out.contains("ditch") && !run.out.contains("bitch"), "{run:#?}");
        }
    }
}

#[test]
fn a_review_names_a_typing_slip_and_its_pool() {
    let run = Sandbox::with_words("crane shout prove probe").run("review crane shout porve --dictionary words", "");
    let slip = "porve is in no word list. Did you mean prove?";
    assert!(run.out.contains(slip) && run.err.contains(slip), "{run:#?}");
    run.assert_shows("Judged on the 5 words of words");
}

#[test]
fn spaces_may_stand_between_the_boards_marks() {
    let sandbox = Sandbox::new();
    let marks_after = |reply: &str| {
        let events = sandbox.run("assist wordle --boards 2 --json", reply).events();
        Vec::from_iter(named(&events, "marks").iter().map(|marks| marks["marks"].as_str().unwrap().to_owned()))
    };
    for reply in ["crane -y--g g----", "crane=-y--g  g----", "crane - y - - g, g - - - -"] {
        assert_eq!(marks_after(reply), ["-y--g", "g----"], "{reply}");
    }
    for one_set_too_few_or_many in ["crane -y--g", "ggggg -y--g g----"] {
        assert_eq!(marks_after(one_set_too_few_or_many), [""; 0]);
    }
    assert!(sandbox.run("assist wordle --boards 8", "/list\n").out.lines().count() < 100);
}
