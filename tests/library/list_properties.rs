//! Lists that are written at random in the readable forms give exactly their words.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use weasel_words::words::{Reader, Remark, WordList, is_word, normalize, printable};

/// Some of these could be taken for a heading, a total, a month or a bullet.
const POOL: [&str; 14] =
    ["otter", "heron", "año", "name", "vole", "a", "march", "week", "выдра", "बिल्ली", "sum", "ix", "shrew", "newt"];

/// The ways to write a line, where `@` is the word and `%` a number.
const LINE_FORMS: [&str; 22] = [
    "@",
    "  \"@\" ",
    "@\n",
    "@ # a \"note, or two",
    "- @",
    "• **@**",
    "%. @",
    "(%) @",
    "@ %",
    "  % @",
    "@\t%",
    "2024-01-31 @",
    "1/31/24\t@",
    "@ % 01/02/24",
    "@ - sleek, quick",
    "@—it swims",
    "%. @: it swims",
    "@ = a thing",
    "@ (n.) a thing",
    "@ [wɜːd] 动物，水獭",
    "@\tit swims",
    "@ | it swims, or dives",
];

/// The ways to write a whole list: what opens it, each entry, what is between two, and what closes it.
const LIST_FORMS: [[&str; 4]; 14] = [
    ["", "@", ", ", ""],
    ["", "'@'", ";", "\n"],
    ["", "@", " ", "\n"],
    ["", "\"@\"", ",\n", ""],
    ["", "@,%", "\n", ""],
    ["River animals\n\nid;Word;home\n", "%;@;river", "\n", "\n;;\n"],
    ["clue,word\n", "\"it swims, and\ndives\",@", "\n", ""],
    ["", "@,\"the #% one, sleek\"", "\n", ""],
    ["| word | home |\n|--|--|\n", "| @ | river |", "\n", ""],
    ["[", "\"@\"", ",\n", "]"],
    ["{", "\"@\": %", ", ", "}"],
    ["", "{\"id\": %, \"word\": \"@\"}", "\n", ""],
    ["const POOL = [\n", "'@'", ", ", ",\n];\n"],
    ["#separator:tab\n", "<b>@</b>\tback", "\n", ""],
];

fn some_words() -> impl Strategy<Value = Vec<&'static str>> {
    subsequence(&POOL[..], 3..POOL.len()).prop_shuffle()
}

fn filled(form: &str, place: usize, word: &str) -> String {
    form.replace('@', word).replace('%', &(place * 7 + 200).to_string())
}

#[track_caller]
fn assert_gives(text: &str, words: &[&str]) {
    let (list, _) = Reader::new().read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    assert_eq!(BTreeSet::from_iter(&list), BTreeSet::from_iter(words.iter().copied()), "{text:?}");
}

fn list_like_bytes() -> impl Strategy<Value = Vec<u8>> {
    let pieces =
        "word~Word~año~İ~\u{303}~\n~\r~\r\n~,~;~\t~|~\"~'~[~]~{~}~(~#~/~ ~-~:~1~===~sep=~\u{feff}~\x1b~\u{a0}~\u{202e}";
    let piece = select(pieces.split('~').map(|piece| piece.as_bytes().to_vec()).collect::<Vec<_>>());
    prop::collection::vec(prop_oneof![60 => piece, 1 => any::<[u8; 1]>().prop_map(Vec::from)], 0..30)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(crate::common::seeded(3000))]

    #[test]
    fn any_mix_of_line_forms_gives_exactly_its_words(
        words in some_words(),
        forms in prop::collection::vec(select(&LINE_FORMS[..]), 1..5),
        title in select(&["", "", "# a, \"b\n", "My own words\n", "Spelling, week 3\n\n", "Animals:\n"][..]),
        line_end in select(&["\n", "\r\n", "\r"][..]),
    ) {
        // Each form comes at least twice. A first line in a form of its own could be a header.
        let forms = &forms[..forms.len().min(words.len() / 2)];
        let lines = words.iter().zip(forms.iter().cycle()).enumerate().map(|(place, (word, form))| filled(form, place, word));
        let text = title.to_owned() + &Vec::from_iter(lines).join("\n");
        assert_gives(&text.replace('\n', line_end), &words);
    }

    #[test]
    fn any_form_of_list_gives_exactly_its_words(
        words in some_words(),
        [opening, entry, between, closing] in select(&LIST_FORMS[..]),
        line_end in select(&["\n", "\r\n"][..]),
    ) {
        let entries = words.iter().enumerate().map(|(place, word)| filled(entry, place, word));
        let text = [opening, &Vec::from_iter(entries).join(between), closing].concat();
        assert_gives(&text.replace('\n', line_end), &words);
    }

    #[test]
    fn any_bytes_give_words_or_a_printable_refusal_whose_offers_work(bytes in list_like_bytes()) {
        let message = match Reader::new().read(&bytes[..]) {
            Ok((list, remarks)) => {
                prop_assert!(!list.is_empty() && list.into_iter().all(|word| is_word(word) && normalize(word) == word));
                remarks.iter().map(Remark::to_string).collect()
            }
            Err(error) => error.to_string(),
        };
        prop_assert_eq!(&printable(&message), &message);
        let offers = message.split("--column ").skip(1).filter_map(|offer| offer.split_once(" ("));
        for (column, preview) in offers.filter(|(column, _)| !column.starts_with(['"', '\''])) {
            let (list, _) = Reader::new().column(column.parse().unwrap()).read(&bytes[..]).unwrap();
            prop_assert!(list.contains(preview.split([',', ')']).next().unwrap()), "{message}");
        }
    }
}

#[test]
fn a_long_list_is_read_whole_though_its_format_is_judged_by_its_start() {
    let familiar = WordList::familiar();
    let words = Vec::from_iter(&familiar);
    for form in ["@\n", "@,%\n", "@ - a word, or so\n", "% @\n", "@, ", "@,\n", "2024-01-31\t@\n"] {
        let text: String = words.iter().enumerate().map(|(place, word)| filled(form, place, word)).collect();
        assert_gives(&(text + "\n2026-12-31 zebra\n"), &[&words[..], &["zebra"]].concat());
    }
}
