//! Help with a game of Wordle played elsewhere, through the library.

use weasel_words::wordle::{Assistant, Clash, Clue, Game, Host, Rules, Scoring, Tip};
use weasel_words::words::WordList;
use weasel_words::{Effort, Monitor};

fn list(words: &str) -> WordList {
    words.split(' ').collect()
}

fn built_in(rules: Rules, clues: &str) -> Assistant {
    let mut assistant = Assistant::new(&WordList::accepted(), None, rules).unwrap();
    clues.split_whitespace().for_each(|clue| assistant.add(clue.parse().unwrap()).unwrap());
    assistant
}

fn tip(assistant: &Assistant) -> Tip {
    assistant.advise(&Monitor::default()).unwrap()
}

#[test]
fn common_words_are_likelier_than_rare_ones_and_plurals() {
    let assistant = built_in(Rules::default(), "");
    let likely = assistant.likeliest(usize::MAX);
    let chance = |word| likely.iter().find(|likely| likely.word == word).unwrap().chance;
    assert_eq!(assistant.candidates().len(), WordList::accepted().of_length(5).len());
    // The offensive words are not named, and weigh next to nothing.
    assert!((0.999..1.0).contains(&likely.iter().map(|likely| likely.chance).sum::<f64>()));
    for words in [["until", "egret", "soare"], ["would", "walks", "byrls"], ["chaos", "asked", "boats"]] {
        assert!(words.map(chance).is_sorted_by(|a, b| a > b), "{words:?}");
    }
    assert!(["melee", "saute", "voila", "roate", "tarse"].map(chance).iter().all(|&chance| chance > 0.0));
}

#[test]
fn a_clash_names_the_fewest_clues_and_a_slip_and_changes_nothing() {
    let mut assistant = Assistant::new(&list("fight light might crane"), None, Rules::default()).unwrap();
    assistant.add("zzzzz=-----".parse().unwrap()).unwrap();
    assistant.add("tough=y--yy".parse().unwrap()).unwrap();
    assistant.add("mmmmm=-----".parse().unwrap()).unwrap();
    for (clue, reason) in [
        ("crank=gggg-", "no word fits tough=y--yy and crank=gggg-"),
        ("films=gg--y", "no word fits films=gg--y; was it films=gg---, with letter 5 (s) absent?"),
        ("zebra=ggggg", "no word fits zzzzz=----- and zebra=ggggg"),
        ("ox=--", "the clue ox=-- is not 5 letters long"),
    ] {
        let clash: Clash = assistant.add(clue.parse().unwrap()).unwrap_err();
        assert_eq!(clash.to_string(), reason);
        assert_eq!((assistant.clues().len(), assistant.candidates().len()), (3, 2));
    }
}

#[test]
fn undo_restores_the_words_and_an_unlisted_win_is_taken() {
    let mut assistant = Assistant::new(&list("films"), Some(&list("fight light")), Rules::default()).unwrap();
    assistant.add("wight=ggggg".parse().unwrap()).unwrap();
    assert!(assistant.is_won() && assistant.advise(&Monitor::default()).is_none());
    assert!(assistant.add("fight=-gggg".parse().unwrap()).is_err());
    assert_eq!(assistant.undo().unwrap().guess(), "wight");
    assert_eq!(assistant.undo(), None);
    let chances = Vec::from_iter(assistant.likeliest(5).into_iter().map(|likely| (likely.word, likely.chance)));
    assert_eq!(chances, [("fight".to_owned(), 0.5), ("light".to_owned(), 0.5)]);
    assistant.admit("wight");
    assert_eq!(assistant.candidates().collect::<Vec<_>>(), ["fight", "light", "wight"]);
}

#[test]
fn following_the_advice_wins_a_real_game_in_both_modes() {
    for (secret, hard) in [("until", false), ("pixel", true), ("media", false), ("would", true)] {
        let mut rules = Rules::default();
        rules.hard = hard;
        let mut assistant = built_in(rules, "");
        let mut game = Game::new(&WordList::accepted(), &list(secret), rules, Host::Greedy).unwrap();
        let mut guess = "crane".to_owned();
        while game.play(&guess).is_ok() && !game.is_over() {
            assistant.add(Clue::new(&guess, secret, assistant.rules().scoring)).unwrap();
            guess = tip(&assistant).guess().to_owned();
        }
        assert!(game.is_won(), "{secret}: {:?}", game.clues());
    }
}

#[test]
fn advice_goes_on_past_the_last_attempt() {
    let mut rules = Rules::default();
    rules.attempts = Some(1);
    let tip = tip(&built_in(rules, "crane=---y- unlit=ggygy"));
    assert_eq!((tip.guess(), tip.obscure(), tip.expected_guesses()), ("until", None, Some(1.0)));
}

#[test]
fn a_review_counts_every_word_and_costs_the_opener() {
    let mut assistant = built_in(Rules::default(), "");
    for guess in ["fuzzy", "shout", "prove"] {
        assistant.add(Clue::new(guess, "prove", Scoring::Standard)).unwrap();
    }
    let review = assistant.review_game(None, &Monitor::default());
    let reviews = review.guesses();
    assert_eq!(reviews[0].words_before(), WordList::accepted().of_length(5).len());
    assert_eq!((reviews[0].words_after(), reviews[2].words_after()), (reviews[1].words_before(), 1));
    assert!((0.4..1.0).contains(&reviews[0].cost().unwrap()), "{reviews:?}");
    assert!(reviews[2].luck() > 0.9);
}

#[test]
fn a_game_offers_an_everyday_word_beside_an_obscure_one() {
    let advice_after_crane = |secret: &str| {
        let host = Host::Honest(secret.to_owned());
        let mut game = Game::new(&WordList::accepted(), &WordList::familiar(), Rules::default(), host).unwrap();
        game.play("crane").unwrap();
        game.advise(&Effort::brief()).unwrap().unwrap()
    };
    let everyday = advice_after_crane("prove");
    assert!(WordList::familiar().contains(everyday.guess()) && everyday.everyday().is_none(), "{everyday:?}");
    // Only an obscure word tells these four apart.
    let secrets = list("cinch finch pinch winch");
    let game = Game::new(&WordList::accepted(), &secrets, Rules::default(), Host::Greedy).unwrap();
    let obscure = game.advise(&Effort::brief()).unwrap().unwrap();
    assert!(!WordList::familiar().contains(obscure.guess()), "{obscure:?}");
    assert!(WordList::familiar().contains(obscure.everyday().unwrap()), "{obscure:?}");
}

#[test]
fn an_obscure_word_is_only_mentioned_and_an_offensive_one_waits_until_it_is_likeliest() {
    let advise = |secrets| tip(&Assistant::new(&WordList::accepted(), Some(&list(secrets)), Rules::default()).unwrap());
    // No everyday word tells these four apart.
    let tip = advise("cinch finch pinch winch");
    assert!(
        WordList::familiar().of_length(5).contains(&tip.guess()) && tip.expected_guesses() == Some(2.25),
        "{tip:?}"
    );
    let marks =
        ["cinch", "finch", "pinch", "winch"].map(|secret| Scoring::Standard.marks(tip.obscure().unwrap(), secret));
    assert_eq!(std::collections::BTreeSet::from(marks).len(), 4);
    assert_eq!(advise("bitch ditch").guess(), "ditch");
    assert_eq!(advise("bitch").guess(), "bitch");
}

#[test]
fn a_clash_gives_its_clues_and_slips_as_values() {
    let words: WordList = ["fight", "light", "crane"].into_iter().collect();
    let mut assistant = Assistant::new(&words, None, Rules::default()).unwrap();
    assistant.add("crane=-----".parse().unwrap()).unwrap();
    let clash = assistant.add("might=-ggg-".parse().unwrap()).unwrap_err();
    assert_eq!(clash.clues(), ["might=-ggg-".parse().unwrap()]);
    let [slip] = clash.slips() else { panic!("{clash:?}") };
    assert_eq!((slip.turn(), slip.spot(), slip.corrected().to_string().as_str()), (1, 4, "might=-gggg"));
}
