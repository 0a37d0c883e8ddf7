//! Whatever the saved files hold, they can be read, and a game that is added is found.
#![no_main]

#[path = "../../src/bin/weasel/scoring.rs"]
mod scoring;
#[expect(dead_code, reason = "only reading and adding games are under test")]
#[path = "../../src/bin/weasel/store/mod.rs"]
mod store;

const GAME: &str = r#"{"game":"hangman","mode":"off","won":true,"length":5,"score":1,"limit":5,"hard":false,"advised":false,"ended":7}"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("daily")).unwrap();
    for name in ["games.jsonl", "daily/2026-12-01.jsonl"] {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let (store, day) = (store::Store::at(Some(folder.path().into())), jiff::civil::date(2026, 12, 1));
    assert!(store.progress(day).is_none_or(|progress| progress.day == day));

    let (mut before, mut after) = (Vec::new(), Vec::new());
    let game: store::Record = serde_json::from_str(GAME).unwrap();
    store.games(|game| before.push(game)).unwrap();
    assert!(store.add_game(&store::Record { format: 2, ..game.clone() }));
    store.games(|game| after.push(game)).unwrap();
    assert_eq!(after.split_last(), Some((&game, &before[..])));
});
