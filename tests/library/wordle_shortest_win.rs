//! The shortest win against the greedy host, checked against the game itself.

use proptest::prelude::*;
use weasel_words::wordle::{Game, Host, Position, Rules, Scoring, ShortestWin};
use weasel_words::words::WordList;
use weasel_words::{Effort, Monitor};

/// Whether some line of at most `guesses` wins, trying every one.
fn can_win(game: &Game, words: &[&str], guesses: usize) -> bool {
    let wins_with = |word: &&str| {
        let mut next = game.clone();
        next.play(word).is_ok() && can_win(&next, words, guesses - 1)
    };
    game.is_won() || guesses > 0 && words.iter().any(wins_with)
}

fn wins(mut game: Game, win: &ShortestWin) -> bool {
    win.line().iter().all(|word| game.play(word).is_ok()) && game.is_won()
}

proptest! {
    #![proptest_config(crate::common::seeded(60))]

    #[test]
    fn no_line_is_shorter(
        accepted in prop::collection::vec("[a-f]{3}", 0..4),
        secrets in prop::collection::vec("[a-f][abe][at]", 1..14),
        (hard, is_simple, opens) in any::<(bool, bool, bool)>(),
    ) {
        let mut rules = Rules::default();
        (rules.length, rules.hard, rules.attempts) = (3, hard, None);
        rules.scoring = if is_simple { Scoring::Simple } else { Scoring::Standard };
        let (accepted, secrets) = (WordList::from_iter(accepted), WordList::from_iter(secrets));
        let all = accepted.union(&secrets);
        let words = all.of_length(3);
        let mut game = Game::new(&accepted, &secrets, rules, Host::Greedy).unwrap();
        if opens {
            game.play(words[0]).unwrap();
        }
        let win = Position::new(&accepted, &secrets, rules, game.clues()).unwrap().shortest_win(&Effort::exact());
        prop_assert!(win.is_proven() && wins(game.clone(), &win), "{win:?}");
        prop_assert!(win.line().is_empty() || !can_win(&game, &words, win.line().len() - 1), "{win:?}");
    }
}

#[test]
fn a_stopped_search_still_wins_but_proves_nothing() {
    let (words, monitor, mut rules) = (WordList::familiar(), Monitor::default(), Rules::default());
    rules.attempts = None;
    monitor.stop();
    let win = Position::new(&words, &words, rules, &[]).unwrap().shortest_win(&Effort::exact().monitor(&monitor));
    assert!(!win.is_proven() && wins(Game::new(&words, &words, rules, Host::Greedy).unwrap(), &win));
}

#[test]
fn a_large_family_of_rhymes_is_proven_with_little_work() {
    let rules = Rules::default().with_attempts(None);
    let family: WordList = "bdfghkmprtw".chars().map(|letter| format!("{letter}ills")).collect();
    let win = Position::new(&family, &family, rules, &[]).unwrap().shortest_win(&Effort::brief());
    assert_eq!((win.line().len(), win.is_proven()), (11, true));

    let every_word = WordList::accepted();
    let clues = ["bills=-gggg".parse().unwrap()];
    let win = Position::new(&every_word, &every_word, rules.with_hard_mode(true), &clues)
        .unwrap()
        .shortest_win(&Effort::brief());
    assert!(win.is_proven() && win.line().len() > 11, "{win:?}");
}
