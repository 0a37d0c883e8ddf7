//! Any `.aff` file only takes words out of the dictionary beside it. A NUL parts the two files in the input.
#![no_main]

use std::fs;
use std::sync::LazyLock;

use tempfile::TempDir;
use weasel_words::words::Reader;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| tempfile::tempdir().unwrap());

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Some((affixes, entries)) = input.split_once('\0') else { return };
    let dictionary = FOLDER.path().join("list.dic");
    fs::write(&dictionary, format!("1\n{entries}")).unwrap();
    let read_beside = |affixes: &str| {
        fs::write(dictionary.with_extension("aff"), affixes).unwrap();
        Reader::new().open(&dictionary)
    };
    // These two change how the words are spelt.
    let keeps_spellings = !affixes.contains("SET") && !affixes.contains("OCONV");
    if let Ok((some_words, _)) = read_beside(affixes)
        && keeps_spellings
    {
        let (all_words, _) = read_beside("").unwrap();
        assert!(some_words.into_iter().all(|word| all_words.contains(word)));
    }
});
