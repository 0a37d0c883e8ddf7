//! Whatever the saved files hold, they can be read, and a game that is added is found.
#![no_main]

#[expect(dead_code, unused_imports, reason = "only reading and adding games are under test")]
#[path = "../../src/terminal/store/mod.rs"]
mod store;
#[expect(dead_code, reason = "the records need only the names of the scorings")]
#[path = "../../src/request/values.rs"]
mod values;

// The included modules find the library under `crate`.
use weasel_words::{hangman, wordle, words};
mod request {
    pub(crate) use crate::values;
}

const GAME: &str = r#"{"game":"hangman","mode":"off","won":true,"length":5,"score":1,"limit":5,"hard":false,"advised":false,"ended":7}"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("daily")).unwrap();
    for name in ["games.jsonl", "daily/2026-12-01.jsonl"] {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let store = store::Store::at(Some(folder.path().into()));
    let slot = store::Slot::Daily("2026-12-01".to_owned());
    if let Some(game) = store.saved_game(&slot) {
        assert!(store.save_game(&slot, &game));
        assert_eq!(store.saved_game(&slot), Some(game));
    }

    let game: store::Record = serde_json::from_str(GAME).unwrap();
    let mut expected = saved_games(&store);
    assert!(store.add_game(&store::Record { format: 2, ..game.clone() }));
    expected.push(game);
    assert_eq!(saved_games(&store), expected);
});

fn saved_games(store: &store::Store) -> Vec<store::Record> {
    let mut games = Vec::new();
    store.games(|game| games.push(game)).unwrap();
    games
}
