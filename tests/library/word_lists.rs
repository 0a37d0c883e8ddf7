//! The built-in lists, and users' files as the program meets them. `list_formats.rs` has the other forms.

use crate::common::Sandbox;
use weasel_words::wordle::read_dictionary;
use weasel_words::words::WordList;

const CLEAN: [&str; 3] = ["año", "word", "zebra"];

fn read(name: &str, contents: impl AsRef<[u8]>) -> (Vec<String>, Option<String>) {
    let sandbox = Sandbox::new();
    let path = sandbox.write(name, contents);
    let (list, skipped) =
        WordList::read(&path).unwrap_or_else(|error| panic!("{:?}: {error}", std::fs::read_to_string(&path)));
    let words = std::collections::BTreeSet::from_iter(list.into_iter().map(String::from));
    (Vec::from_iter(words), skipped.map(|skipped| skipped.to_string()))
}

#[test]
fn read_dictionary_is_the_briefs_function_and_no_more() {
    let sandbox = Sandbox::new();
    let read = |text: &str| read_dictionary(sandbox.write("list", text)).unwrap();
    assert_eq!(
        read("\u{feff}WORDS\r\n\n apple \nx-ray\n# a, b\nApple"),
        ["words", "apple", "x-ray", "# a, b", "apple"]
    );
    assert!(read("").is_empty());
    assert!(weasel_words::wordle::is_it_a_word("λόγοσ", read("ΛΌΓΟΣ")));
}

#[test]
fn every_layout_reads_as_the_clean_list() {
    let forms = [
        "año\nword\nzebra",
        "\u{feff}año\r\nword\r\nzebra\r\n",
        "año\rword\rzebra\r",
        "AN\u{303}O\nWord\nZEBRA\n",
        "  año \n\n\tword\u{a0}\n\n zebra\t\n\n",
        "# \"words\naño # a year\n  # more\nword\nzebra\n",
        "My word list\naño\nword\nzebra\n",
        "Words, for a game\naño\nword\nzebra\n",
        "Animals\n\naño\nword\nzebra\n",
        "Animals\n=======\naño\nword\nzebra\n",
        "[Animals]:\naño\nword\nzebra\n",
        "Word\naño\nword\nzebra\n",
        "año,3\nword,4\nzebra,5\n",
        "word,count\naño,3\nword,4\nzebra,5\n",
        "Begriff;Anzahl\naño;3,5\nword;4,5\nzebra;5,5\n",
        "term\tmeaning\naño\tyear, in Spanish\nword\t\nzebra\tan animal\n",
        "\"word\",\"note\"\n\"año\",\"a\nyear\"\n\"word\",\"a, b\"\n\"zebra\",\"\"\n",
        "sep=;\nList of 2026;;\n;;\nword;n;\naño;1;\nword;2;\nzebra;3;\n",
        "\"año\"\n\"word\"\n\"zebra\"\n",
        "rank,word\n1,año\n2,word\n3,zebra\n",
        "Group,Figures\nword,count\naño,3\nword,4\nzebra,5\n",
        "```csv\nword,count\naño,3\nword,4\nzebra,5\n```\n",
        "```json\n[\"año\", \"word\", \"zebra\"]\n```\n",
        "Word,Note\naño\nword,short\nzebra\n",
        "thing,total\naño,\nword,2\nzebra,3\n",
        "word,count\naño,3\nword,4\nzebra,5\nTotal,12\n",
        "año;1;0,1\nword;2;0,2\nzebra;3;\n;;\nsum;;0,3\n",
        "THINGS\n\nAño\nWord\nZebra\n",
        "año, word,\nzebra\n",
        "año, word, zebra\n",
        "My words\naño,word,zebra,\n",
        "['año', 'word', 'zebra']\n",
        "[\"a\\u00f1o\", \"Word\", \"zebra\"]",
        "[\n  \"año\",\n  \"word\",\n  \"zebra\"\n]\n",
    ];
    for form in forms {
        assert_eq!(read("list.txt", form), (CLEAN.map(String::from).to_vec(), None), "{form:?}");
    }
}

#[test]
fn only_a_byte_order_mark_changes_the_encoding() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(read("list.txt", utf16("\u{feff}año\r\nword\r\nzebra", order)).0, CLEAN);
    }
    let sandbox = Sandbox::new();
    sandbox.write("western", b"word\r\na\xf1o\r\n");
    sandbox.run("words western", "").assert_fails(1, &["western", "line 2", "--encoding windows-1252"]);
    sandbox.write("unmarked", utf16("año\n", u16::to_le_bytes));
    sandbox.run("words unmarked", "").assert_fails(1, &["--encoding utf-16le"]);
    sandbox.run("words unmarked --encoding utf-16le", "").assert_shows("año");
}

#[test]
fn a_spreadsheets_only_column_may_be_headed_word() {
    assert_eq!(read("list.csv", "word\nward\nwork\n").0, ["ward", "work"]);
}

#[test]
fn unusable_entries_are_counted_with_an_example() {
    let (longest, too_long) = ("a".repeat(64), "a".repeat(65));
    let (words, skipped) = read("list.txt", format!("it's\nx-ray\n4x4\nc#\n{too_long}\n{longest}\n"));
    assert_eq!(words, [longest]);
    assert!(skipped.as_ref().is_some_and(|note| note.contains("skipped 5 ") && note.contains("it's")), "{skipped:?}");
}

#[test]
fn unusable_files_are_refused_by_name_and_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("empty", " \n# nothing\n");
    sandbox.write("binary", b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0\x03\0>\0\x01\0\0\0word\n");
    sandbox.write("numbers", "1\n2\n");
    sandbox.write("cut", "[\"word\", \"wo");
    sandbox.write("folder/list", "word\n");
    std::fs::File::create(sandbox.path().join("huge")).unwrap().set_len((128 << 20) + 1).unwrap();
    let cases = [
        ("missing", "cannot read"),
        ("empty", "is empty"),
        ("binary", "binary file"),
        ("numbers", "no usable words"),
        ("cut", "JSON"),
        ("folder", "a folder"),
        ("huge", "128 MiB"),
    ];
    for (name, cause) in cases {
        for command in ["hangman", "wordle", "solve hangman", "solve wordle"] {
            sandbox.run(&format!("{command} --dictionary {name}"), "").assert_fails(1, &[name, cause]);
        }
    }
    #[cfg(unix)]
    sandbox.run("hangman --dictionary /dev/zero", "").assert_fails(1, &["/dev/zero", "128 MiB"]);
}

#[test]
fn the_built_in_lists_are_found_by_length_as_a_plain_reading_finds_them() {
    for (list, file) in [(WordList::accepted(), "data/accepted.txt"), (WordList::familiar(), "data/familiar.txt")] {
        let plain: WordList = std::fs::read_to_string(file).unwrap().lines().collect();
        assert!((0..=65).all(|length| list.of_length(length) == plain.of_length(length)), "{file}");
    }
}

#[test]
fn the_computer_chooses_only_accepted_words_that_are_not_denied() {
    let (accepted, familiar) = (WordList::accepted(), WordList::familiar());
    let accepted: std::collections::HashSet<&str> = accepted.into_iter().collect();
    let denied: std::collections::HashSet<&str> = include_str!("../../data/deny.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .flat_map(str::split_whitespace)
        .collect();
    assert!(denied.len() > 200);
    for word in familiar.into_iter().chain(include_str!("../../data/daily.txt").lines()) {
        assert!(accepted.contains(word) && !denied.contains(word), "{word}");
    }
}

#[test]
fn the_list_flags_settle_a_refusal() {
    let sandbox = Sandbox::new();
    sandbox.write("plain", "otter\nheron\n");
    sandbox.write("table", "Home,Animal\nriver,otter\nmarsh,heron\n");
    sandbox.write("russian", b"\xe2\xfb\xe4\xf0\xe0\n");
    let solve = |flags: &str| sandbox.run(&format!("solve wordle --json --dictionary {flags}"), "");
    let cases: [(_, _, &[&str]); 6] = [
        ("plain", "heron", &[]),
        ("table --column animal", "heron", &[]),
        ("table --column 2", "heron", &["left out the line \"Home, Animal\""]),
        ("table --column animal --answers plain", "heron", &["plain: there is no such column", "without --column"]),
        ("russian --encoding windows-1251", "выдра", &[]),
        ("russian --encoding CP1251 --language ru", "выдра", &[]),
    ];
    for (flags, guess, says) in cases {
        let run = solve(flags);
        run.assert_shows(&format!(r#""guess":"{guess}""#));
        assert!(
            run.err.lines().count() == says.len().min(1) && says.iter().all(|part| run.err.contains(part)),
            "{run:#?}"
        );
    }
    solve("table --column 3").assert_fails(1, &["table", "no such column", "--column Animal (otter, heron)"]);
    solve("table").assert_fails(1, &["--column Home (river, marsh)"]);
    solve("table --column bird").assert_fails(1, &["no such column"]);
    solve("russian --encoding utf-8").assert_fails(1, &["russian", "not in the encoding UTF-8"]);
    solve("table --column 0").assert_fails(2, &["a number from 1"]);
    solve("table --encoding klingon").assert_fails(2, &["windows-1251"]);
    sandbox.run("wordle --column 2", "").assert_fails(2, &["--dictionary"]);
}

#[test]
fn past_answers_may_be_none_and_may_be_added_in_any_form() {
    let sandbox = Sandbox::new();
    sandbox.write("five", "otter\nheron\nstoat\n");
    for (past, candidates) in
        [("", 3), ("# none yet\n", 3), ("date,answer\n", 3), ("[]", 3), ("otter\n2026-12-30 heron\n", 1)]
    {
        sandbox.write("past", past);
        sandbox
            .run("solve wordle --json --dictionary five --past past", "")
            .assert_shows(&format!(r#""candidates":{candidates}"#));
    }
}
