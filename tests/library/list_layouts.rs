//! The reader's layouts: what it takes from each, and that it never guesses in silence.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use weasel_words::words::{Column, Reader, Remark, WordList, is_word, normalize, printable};

const CLEAN: &str = "heron otter vole";

fn words(list: &WordList) -> String {
    list.into_iter().collect::<BTreeSet<_>>().into_iter().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn read(reader: Reader, text: &str) -> (String, String) {
    let (list, remarks) = reader.read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    (words(&list), remarks.iter().map(Remark::to_string).collect::<Vec<_>>().join("\n"))
}

#[test]
fn a_layout_that_leaves_no_doubt_gets_no_remark() {
    let forms = [
        "otter, heron,\nvole,\n",
        "otter,\nheron,\nvole\n",
        "otter; heron, vole",
        "## Mammals\n- otter\n* vole\n## Birds\n- heron\n",
        "1. otter\n2) heron\n3.vole\n",
        "const WORDS = [\n  \"otter\", \"heron\",\n  \"vole\", \"otter\",\n];\n",
        "•\totter\n•\theron\n•\tvole\n",
        "1\totter\n2\theron\n3\tvole\n",
        "- [ ] otter\n- [x] heron\n- [ ] vole\n",
        "a) otter\nb) heron\nc) vole\n",
        "- **otter**\n- **heron**\n- **vole**\n",
        "// animals\notter\nheron\nvole\n",
        "otter，heron，vole",
        "2024-01-01\totter\n2024-01-02\theron\n2024-01-03\tvole\n",
        r#"{"title": "Animals", "words": ["otter", "heron", null, "vole"]}"#,
    ];
    for form in forms {
        assert_eq!(read(Reader::new(), form), (CLEAN.into(), String::new()), "{form:?}");
    }
}

#[test]
fn a_guess_is_right_and_is_told() {
    let forms = [
        ("otter, heron, vole\notter, heron\n", "every cell"),
        ("Spelling words, week 3\notter\theron\tvole\n", "the heading \"Spelling words"),
        ("Animals\n\notter, heron,\nvole\n", "the heading \"Animals"),
        ("thing,pos,notes\notter,noun,hard\nheron,noun\nvole,noun\n", "column 1"),
        ("otter, x-ray, heron,\nvole\n", "skipped 1 entry"),
        ("otter,river,\nheron,marsh,12\nvole,bank,2\n", "column 1"),
        ("Animal,Home,Coat\notter,river,brown\nheron,marsh\nvole,bank,dun\n", "column 1, \"Animal\""),
        ("Habitat,Words\nriver,otter\nmarsh,heron\nbank,vole\n", "column 2, \"Words\""),
        ("animal,name\notter,Otto\nheron,Hero\nvole,Val\n", "column 1, \"animal\""),
        ("clue,word\n\"the #1 swimmer, sleek\",otter\nit wades,heron\ndigger,vole\n", "column 2, \"word\""),
        ("otter,\"1,000\"\nheron,700\nvole,5\ntotal,\"1,705\"\n", "the totals \"total, 1,705\""),
        ("Animals\nWord,Count\nOtter,1\nHeron,n/a\nVole,3\n", "no weight from numbers such as \"n/a\""),
        ("swims well,otter\nwades out,heron\ndigs holes,vole\n", "column 2"),
        ("otter,\"swims\nwell\"\nheron,wades\nvole,digs\n", "as one cell"),
        ("word,count\notter,1\nheron,2\nword,count\nvole,3\n", "the heading \"word, count\""),
        ("word count\notter 5\nheron 4\nvole 3\ntotal 12\n", "totals"),
        ("red kite\nbarn owl\notter\nheron\nvole\n", "2 lines as a heading, from \"red kite\""),
        ("- otter\n- red kite\n- vole\n- heron\n", "skipped 1 entry"),
        (
            "- otter\n- vole\neagle\n- heron\n",
            "1 line without the bullet or number that the others have, such as \"eagle\"",
        ),
        ("- Otter\nBirds\n- heron\n- vole\n", "1 line without the bullet"),
        ("swims, dives;otter\nit wades (tall);heron\ndigs deep;vole\nit hides;vole\n", "column 2"),
        ("Animals:\nred kite, otter, heron, vole\n", "skipped 1 entry"),
        ("Words: otter, heron, vole", "\"otter\" from \"Words: otter\""),
        ("otter heron vole", "every word between spaces"),
        ("Words for Monday\notter heron vole\n", "the heading \"Words for Monday\""),
        ("otter|a swimmer\nheron|a wader\nvole|a digger\n", "column 1"),
        ("noun,otter\nnoun,heron\nnoun,vole\n", "column 2"),
        ("otter,swims\n-----,wades\nheron,wades\nvole,digs\n", "skipped 1 entry"),
        ("1. Animals\notter,heron,\nvole\n", "the heading \"1. Animals\""),
        ("Animals\n=======\nOtter\nHeron\nVole\n", "2 lines as a heading"),
        ("otter,english\nheron,english\nvole,english\n", "column 1"),
        ("word,meaning\notter\nheron\nvole\n", "the heading \"word, meaning\""),
        ("otter 9\nheron 5\nyes,no 4\nvole 3\n", "skipped 1 entry"),
        ("Mon 3 otter\nTue 4 heron\nMon 10 vole\n", "column 3"),
        ("#easy,otter\n#hard,heron\n#easy,vole\n", "column 2"),
        ("tag,word\nwet,otter\n#easy,stoat\ntall,heron\nshy,vole\n", "1 row that opens with #"),
        ("1 otter\n2 heron 22\n3 vole\n4 otter\n", "numbers that few lines have, such as \"22\""),
        ("lesson,word\nunit #1,otter\nreview,heron\nunit #2,vole\n", "column 2"),
        ("word,count\notter,5 # seen, twice\n#stoat,4\nheron,9\nvole,1\n", "the heading"),
        ("1\totter\n2\t\"\n3\theron\n4\tvole\n5\t5\"\n", "skipped 2 entries"),
        ("clue,word\nswims,otter\nflies,\nwades,heron\ndigs,vole\n", "empty cell for the word, such as \"flies\""),
        ("otter 5\nheron\nvole 3\nred kite 7\nand/or 3\n", "skipped 2 entries"),
        ("2026\notter\ncatch 22\nheron\n7 dwarfs\nvole\nand/or\nhello, world\n", "skipped 4 entries"),
        ("3\n\tLicence\notter/1,2\nheron po:noun\nvole/SM\t1\n", "no .aff file"),
        (r#"{"answers": ["otter", "heron", "vole"], "allowed": ["aahed"]}"#, "\"answers\""),
    ];
    for (form, told) in forms {
        let (words, remarks) = read(Reader::new(), form);
        assert!(words == CLEAN && remarks.contains(told), "{form:?}: {words}: {remarks}");
    }
}

#[test]
fn a_word_that_could_be_a_heading_or_a_total_is_kept_and_told() {
    for (form, kept) in [
        ("Animals\notter\nheron\n", "animals"),
        ("word\notter\nvole\n", "word"),
        ("word,count\n", "count"),
        ("Animals\n\nOTTER\nHERON\n", "animals"),
        ("a,3\nb,4\ntotal,8\n", "total"),
        ("1,otter\n2,heron\n3,total\n", "total"),
    ] {
        let (words, remarks) = read(Reader::new(), form);
        assert!(words.contains(kept) && remarks.contains(", not a "), "{form:?}: {words}: {remarks}");
    }
}

#[test]
fn a_row_that_opens_as_the_others_do_is_no_header() {
    for form in ["•\tanswer\n•\totter\n", "noun,answer\nnoun,otter\nnoun,otter\n"] {
        assert_eq!(read(Reader::new(), form).0, "answer otter", "{form:?}");
    }
}

#[test]
fn a_named_column_leaves_nothing_to_guess() {
    let forms = [
        ("otter,river,brown\nheron,marsh\nvole,bank,dun\n", "1"),
        ("river bank,otter\nmarsh,heron\nbank,vole\n", "2"),
        ("word;Tier\nriver;otter\nmarsh;heron\nbank;vole\n", "TIER"),
        ("Otter\n\nheron\nvole\n", "all"),
        ("otter,heron\nvole,otter\n", "all"),
        ("otter heron\nvole otter\n", "all"),
        ("nutria otter\ngarza heron\ntopillo vole\n", "2"),
        ("nutria - otter\ngarza - heron\ntopillo - vole\n", "2"),
        ("#,word,count\n1,otter,40\n2,heron,25\n3,vole,9\n", "word"),
    ];
    for (form, column) in forms {
        let column: Column = column.parse().unwrap();
        assert_eq!(read(Reader::new().column(column), form), (CLEAN.into(), String::new()), "{form:?}");
    }
}

#[test]
fn a_long_list_is_read_whole_though_judged_by_a_sample() {
    let familiar = WordList::familiar();
    for entry in ["@\n", "@,river\n", "@ - a word, or so\n", "7 @\n", "@, "] {
        let text: String = familiar.into_iter().map(|word| entry.replace('@', word)).collect();
        assert_eq!(read(Reader::new(), &text).0, words(&familiar), "{entry:?}");
    }
    let sorted_by_notes = "otter\n".repeat(3000) + &"heron\twades\n".repeat(5) + "vole\n";
    assert_eq!(read(Reader::new(), &sorted_by_notes).0, CLEAN);
}

const POOL: [&str; 16] = [
    "otter",
    "word",
    "heron",
    "total",
    "año",
    "name",
    "vole",
    "a",
    "Stoat",
    "count",
    "NEWT",
    "выдра",
    "बिल्ली",
    "sum",
    "e",
    "shrew",
];

/// A way to write each entry, where `@` is the word and `%` its number, and the text between two entries.
const ENTRIES: [(&str, &str); 26] = [
    ("@", "\n"),
    ("@", "\n\n"),
    ("  @ # a \"note, or two", "\n"),
    ("\"@\"", ",\n"),
    ("@", ", "),
    ("'@'", ";"),
    ("@", "\t"),
    ("@ %", "\n"),
    ("  % @", "\n"),
    ("%. @", "\n"),
    ("- @", "\n"),
    ("@,%", "\n"),
    ("%\t@\t", "\n"),
    (";@;%,5", "\n"),
    ("@,river", "\n"),
    ("river,@", "\n"),
    ("@,\"the #% one, sleek\"", "\n"),
    ("\"it swims,\nand dives\",@", "\n"),
    ("@/SM", "\n"),
    ("@", " "),
    ("@ - sleek, quick", "\n"),
    ("%. @: it swims", "\n"),
    ("@ a thing that swims, or dives", "\n"),
    ("| @ | river |", "\n"),
    ("2024-01-% @", "\n"),
    ("@ % 01/02/24", "\n"),
];

prop_compose! {
    /// A list in some layout, and its words.
    fn written_list()(
        words in subsequence(&POOL[..], 3..POOL.len()).prop_shuffle(),
        (entry, between) in select(&ENTRIES[..]),
        wrap in prop::option::of((2..6usize, select(&["\n", ",\n"][..]))),
        title in select(&["", "", "", "# a, \"b\n", "My words\n", "Week 3, animals\n\n", "Animals:\n", "Pets\n====\n"][..]),
        junk in prop::option::weighted(0.2, select(&["x-ray", "red kite", "it's", "4x4"][..])),
        line_break in select(&["\n", "\r\n", "\r"][..]),
    ) -> (String, Vec<&'static str>) {
        let mut text = title.to_owned();
        for (at, word) in words.iter().chain(&junk).enumerate() {
            let wraps = wrap.filter(|(width, _)| between == ", " && at % width == 0);
            text += if at == 0 { "" } else { wraps.map_or(between, |(_, ending)| ending) };
            text += &entry.replace('@', word).replace('%', &(at * 7 + 2).to_string());
        }
        (text.replace('\n', line_break), words)
    }
}

fn list_like_bytes() -> impl Strategy<Value = Vec<u8>> {
    let pieces =
        "word~Word~año~İ~\u{303}~\n~\r~\r\n~,~;~\t~|~\"~'~[~]~{~}~(~#~/~ ~-~:~1~===~sep=~\u{feff}~\x1b~\u{a0}~\u{202e}";
    let piece = select(pieces.split('~').map(|piece| piece.as_bytes().to_vec()).collect::<Vec<_>>());
    prop::collection::vec(prop_oneof![30 => piece, 1 => any::<[u8; 1]>().prop_map(Vec::from)], 0..30)
        .prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(crate::common::seeded(5000))]

    #[test]
    fn a_list_in_any_layout_comes_back_whole_or_is_remarked_on((text, written) in written_list()) {
        // A refusal is no silent misreading either.
        let Ok((list, remarks)) = Reader::new().read(text.as_bytes()) else { return Ok(()) };
        let is_guessed = remarks.iter().any(|remark| matches!(remark, Remark::GuessedLayout(_)));
        let (read, written) = (words(&list), words(&written.into_iter().collect()));
        let only_lost = || read.split(' ').all(|word| written.split(' ').any(|other| other == word));
        prop_assert!(read == written || is_guessed || !remarks.is_empty() && only_lost(), "{text:?}: {read}");
    }

    #[test]
    fn exactly_the_words_of_a_list_survive_and_the_rest_are_counted(
        entries in prop::collection::vec("[a-cA-Cñİς\u{303}न्4'&]{1,6}|[ab]{63,66}", 0..12),
    ) {
        // Enough plain words come first for the layout to be beyond doubt.
        let entries: Vec<String> = ["otter", "heron"].map(String::from).into_iter().chain(entries).collect();
        let unquoted = |entry: &'_ str| entry.strip_prefix('\'').and_then(|entry| entry.strip_suffix('\'')).is_some_and(|inside| !inside.contains('\''));
        prop_assume!(!entries.iter().any(|entry| unquoted(entry)));
        let (good, bad): (Vec<_>, Vec<_>) = entries.iter().map(|entry| normalize(entry)).partition(|word| {
            (1..=64).contains(&word.chars().count()) && !word.contains(['4', '\'', '&']) && !word.starts_with(['\u{303}', '्'])
        });
        let (read, remarks) = read(Reader::new(), &entries.join("\n"));
        prop_assert_eq!(read.split(' ').collect::<BTreeSet<_>>(), good.iter().map(|word| &**word).collect());
        let told = format!("skipped {} ", bad.len());
        prop_assert!(if bad.is_empty() { remarks.is_empty() } else { remarks.starts_with(&told) }, "{remarks}");
    }

    #[test]
    fn any_bytes_give_words_that_are_in_them_or_a_printable_refusal(bytes in list_like_bytes()) {
        let messages = match Reader::new().read(&bytes[..]) {
            Ok((list, remarks)) => {
                let runs = str::from_utf8(&bytes).map(|text| text.split(|c| !weasel_words::words::is_letter(c)).collect::<WordList>());
                prop_assert!(!list.lengths().is_empty());
                for word in &list {
                    prop_assert!(is_word(word) && normalize(word) == word);
                    // Quotes within a cell may join two runs of letters.
                    prop_assert!(bytes.contains(&b'"') || runs.as_ref().ok().is_none_or(|runs| runs.into_iter().any(|run| run == word)));
                }
                remarks.iter().map(Remark::to_string).collect()
            }
            Err(error) => error.to_string(),
        };
        prop_assert_eq!(printable(&messages), messages);
    }
}
