//! Reads every example in the tables of `docs/word-lists.md`, and compares its words with those that the page gives.

use weasel_words::words::Reader;

/// The text of an example such as `` `otter`<br>`heron` ``.
fn list_in(example: &str) -> String {
    let lines: Vec<&str> = example.split("<br>").map(|line| line.trim_matches('`')).collect();
    lines.join("\n").replace('⇥', "\t").replace("\\|", "|")
}

#[track_caller]
fn check(example: &str, result: &str) {
    let (reader, expected) = match result.strip_prefix("With `--column ").and_then(|rest| rest.split_once("`: ")) {
        Some((column, expected)) => {
            assert!(Reader::new().read(list_in(example).as_bytes()).is_err(), "{example}");
            (Reader::new().column(column.parse().unwrap()), expected)
        }
        None => (Reader::new(), result),
    };
    let (list, _) = reader.read(list_in(example).as_bytes()).unwrap_or_else(|error| panic!("{example}: {error}"));
    let as_on_the_page = |word: &str| match list.weight(word) {
        Some(weight) => format!("{word} {weight}"),
        _ => word.to_owned(),
    };
    let mut actual: Vec<String> = list.into_iter().map(as_on_the_page).collect();
    let mut expected: Vec<&str> = expected.split(", ").collect();
    actual.sort_unstable();
    actual.dedup();
    expected.sort_unstable();
    assert_eq!(actual, expected, "{example}");
}

#[test]
fn every_example_gives_the_words_that_the_page_says() {
    let page = std::fs::read_to_string("docs/word-lists.md").unwrap().replace("\r\n", "\n");
    let mut checked = 0;
    for paragraph in page.split("\n\n") {
        let header = paragraph.lines().next().unwrap_or_default();
        if !header.contains("| Example | Gives") {
            continue;
        }
        for row in paragraph.lines().skip(2) {
            let cells: Vec<&str> = row.trim_end_matches(" |").split(" | ").collect();
            let [_rule, example, result] = cells[..] else { panic!("not three cells: {row}") };
            check(example, result);
            checked += 1;
        }
    }
    assert!(checked >= 13, "{checked}");
}
