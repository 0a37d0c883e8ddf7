//! Which numbers in a list are its words' weights, and how they are read.

use proptest::prelude::*;
use weasel_words::words::{Reader, Remark, WordList};

/// The weights of `otter` and `heron`, and the remarks.
#[track_caller]
fn weigh(text: &str) -> ([Option<f64>; 2], String) {
    let (list, remarks) = Reader::new().read(text.as_bytes()).unwrap();
    assert!(list.contains("otter") && list.contains("heron"), "{text:?}");
    ([list.weight("otter"), list.weight("heron")], remarks.iter().map(Remark::to_string).collect())
}

#[test]
fn the_number_beside_a_word_is_its_weight() {
    let forms = [
        ("otter 1200\nheron 2.5\n", Some(1200.0), Some(2.5)),
        ("   1200 otter\n      2 heron\n", Some(1200.0), Some(2.0)),
        ("otter: 1,200\nheron: 2\n", Some(1200.0), Some(2.0)),
        ("otter;1e3\nheron;0,250\n", Some(1000.0), Some(0.25)),
        ("word,length,rank,frequency\notter,5,1,70\nheron,5,2,0\n", Some(70.0), Some(0.0)),
        (r#"{"otter": 7, "heron": 0.5}"#, Some(7.0), Some(0.5)),
        (r#"[["otter", 7], ["heron"]]"#, Some(7.0), None),
        ("otter 7\nOtter 2\notter 7\nheron -1\n", Some(9.0), None),
        ("1,otter\n2,heron\n", None, None),
        ("1. otter\n2. heron\n", None, None),
        ("otter,2026-01-01\nheron,2026-01-02\n", None, None),
    ];
    for (form, otter, heron) in forms {
        let list = Reader::new().read(form.as_bytes()).unwrap().0.union(&WordList::from_iter(["stoat"]));
        assert_eq!(["otter", "heron", "stoat"].map(|word| list.weight(word)), [otter, heron, None], "{form:?}");
    }
}

#[test]
fn numbers_need_no_heading_to_be_weights() {
    let forms = [
        "otter 70\nheron 2\n",
        "2 heron\n70 otter\n",
        "otter=70\nheron=2\n",
        "otter (70)\nheron (2)\n",
        "\"otter\": 70,\n\"heron\": 2,\n",
        "1\totter\t70\n2\theron\t2\n",
        "word,score\notter,70\nheron,2\n",
        r#"{"otter": 70, "heron": 2}"#,
    ];
    for form in forms {
        assert_eq!(weigh(form).0, [Some(70.0), Some(2.0)], "{form:?}");
    }
}

#[test]
fn the_numbers_of_rows_and_puzzles_are_not_weights() {
    let forms = [
        "otter 1\nheron 2\nstoat 3\n",
        "otter,3\nheron,2\nstoat,1\n",
        "OTTER 12 01/03/24\nHERON 11b 01/02/24\nSTOAT 11a 01/02/24\nBADGE 10 01/01/24\n",
        "2024-01-09,9,otter\n2024-01-04,4,heron\n2024-01-01,1,stoat\n",
        "heron,2,2024-01-02\notter,3,2024-01-03\nstoat,1,2024-01-01\n",
        "Jan 30 2024 7 OTTER\nJan 31 2024 80 HERON\n",
        "June 19, 2021 - OTTER\nJune 20, 2021 - HERON\n",
        "#7 otter 2024-01-01\n#8 heron 2024-01-02\n#9 stoat 2024-01-03\n",
        "otter,20240131\nheron,20240201\n",
        "Word,Word Length\notter,5\nheron,50\n",
        "#1001 otter\n#998 heron\n",
        "word,day\notter,70\nheron,2\n",
        r#"{"otter": 0, "heron": 1, "stoat": 2}"#,
        r#"[{"word": "otter", "rank": 70}, {"word": "heron", "rank": 2}]"#,
    ];
    for form in forms {
        assert_eq!(weigh(form).0, [None, None], "{form:?}");
    }
    assert_eq!(weigh("word,count\notter,3\nheron,2\nstoat,1\n").0, [Some(3.0), Some(2.0)]);
}

#[test]
fn puzzle_numbers_are_known_in_a_long_history_that_is_sorted_by_word() {
    let familiar = WordList::familiar();
    let words = familiar.of_length(7);
    let history = |number: fn(usize) -> usize| {
        let lines = ["otter", "heron"].iter().chain(&words[..2399]).enumerate();
        lines.map(|(row, word)| format!("{word},{}\n", number(row))).collect::<String>()
    };
    assert_eq!(weigh(&history(|row| row * 100 % 2401)).0, [None, None]);
    assert_eq!(weigh(&history(|row| row * 100 % 2401 * 3)).0, [Some(0.0), Some(300.0)]);
}

#[test]
fn a_number_that_can_be_read_two_ways_follows_its_column_or_is_told_of() {
    let forms = [
        ("otter;1.200\nheron;7\n", 1200.0, true),
        ("otter;1,200\nheron;7\n", 1200.0, true),
        ("otter\t1.200\nheron\t7\n", 1.2, true),
        ("otter;1.200\nheron;7,5\n", 1200.0, false),
        ("otter;1,200\nheron;7,5\n", 1.2, false),
        ("otter;1.200\nheron;7.5\n", 1.2, false),
        ("otter\t1.200\nheron\t7.000.000\n", 1200.0, false),
        ("otter;1.200,5\nheron;7\n", 1200.5, false),
        ("otter;1\u{a0}200\nheron;7\n", 1200.0, false),
        ("otter;１２００\nheron;７\n", 1200.0, false),
        ("otter;12,5 %\nheron;7 %\n", 12.5, false),
        (r#"{"otter": 1.200, "heron": 7.5}"#, 1.2, false),
    ];
    for (form, otter, is_told) in forms {
        let (weights, remarks) = weigh(form);
        assert_eq!((weights[0], remarks.contains("read numbers such as")), (Some(otter), is_told), "{form:?}");
    }
}

/// What sets off thousands, and what sets off decimals.
const MARKS: [[&str; 2]; 5] = [[",", "."], [".", ","], [" ", ","], ["'", "."], ["", "."]];

proptest! {
    #![proptest_config(crate::common::seeded(500))]

    #[test]
    fn a_number_comes_back_as_it_was_written(
        millions in 1..999u32,
        rest in 0..1_000_000u32,
        cents in 0..100u32,
        marks in prop::sample::select(&MARKS[..]),
    ) {
        let [thousands, decimal] = marks;
        let written = format!("{millions}{thousands}{:03}{thousands}{:03}{decimal}{cents:02}", rest / 1000, rest % 1000);
        let value: f64 = format!("{millions}{rest:06}.{cents:02}").parse().unwrap();
        prop_assert_eq!(weigh(&format!("otter\t{written}\nheron\t7\n")).0, [Some(value), Some(7.0)]);
    }
}
