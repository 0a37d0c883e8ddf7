//! Each form of list gives its words, or a refusal whose offers work.

use std::collections::BTreeSet;

use crate::common::Sandbox;
use weasel_words::words::{Reader, Remark, WordList};

const CLEAN: &str = "heron otter vole";

fn sorted(list: &WordList) -> String {
    Vec::from_iter(BTreeSet::from_iter(list)).join(" ")
}

/// The words and the remarks. An empty `column` names none.
#[track_caller]
fn read(text: &str, column: &str) -> (String, String) {
    let reader = if column.is_empty() { Reader::new() } else { Reader::new().column(column.parse().unwrap()) };
    let (list, remarks) = reader.read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    (sorted(&list), remarks.iter().map(Remark::to_string).collect())
}

#[track_caller]
fn refusal(text: &str) -> String {
    match Reader::new().read(text.as_bytes()) {
        Ok((list, _)) => panic!("{text:?} gave {}", sorted(&list)),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_list_that_loses_nothing_gets_no_remark() {
    let forms = [
        "otter, heron,\nvole,\n",
        "otter,\nheron,\nvole\n",
        "otter; heron, vole",
        "otter heron vole",
        "otter - heron - vole",
        "Otter: sleek, quick\nHeron: tall, grey\nVole: small, shy\n",
        "Otter - sleek, quick, wet\nHeron - tall, grey, still\nVole - small, shy, quick\n",
        "Otter: it swims\nHeron: it wades\nVole: small, shy, quick\n",
        "Otter: it swims\n\nVole: small, shy, quick\n\nHeron: it wades\n",
        "1. Otter - sleek, quick\n2. Heron - it wades\n3. Vole - small, shy, quick\n",
        "otter\theron\tvole",
        "otter，heron，vole",
        "Words: otter, heron, vole",
        "otter\u{2028}heron\x0bvole",
        "## Mammals\n- otter\n* vole\n## Birds\n- heron\n",
        "-otter\n-heron\n-vole\n",
        "•\totter\n•\theron\n•\tvole\n",
        "- [ ] otter\n- [x] heron\n- [ ] vole\n",
        "● otter\n➢heron\no\tvole\n",
        "1. otter ______\n2. heron ______\n3. vole ______\n",
        "otter, heron, vole.",
        "#1001: OTTER\n#1002: HERON\n#1003: VOLE\n",
        "Monday, January 1, 2024: otter\nJAN 2 - heron\n1/3/24 4:05 PM vole\n",
        "a) otter\nb) heron\nc) vole\n",
        "- **otter**\n- **heron**: a wader\n- vole\n",
        "// animals\notter\nheron # a bird\nvole\n",
        "---\ntitle: Rivers\n---\n\notter\nheron\nvole\n",
        "Otter\n\nheron\n\nvole\n",
        "otter\n\nHeron\nvole\n",
        "#7 otter\n#8 heron\n#9 vole\n",
        "#7,otter\n#8,heron\n#9,vole\n",
        "#7;otter\n#8;heron\n#9;vole\n",
        "#7\totter\n#8\theron\n#9\tvole\n",
        "#7|otter\n#8|heron\n#9|vole\n",
        "June 19, 2021 - OTTER\nJune 20, 2021 - HERON\nMon 21st Jun vole\n",
        "2024-01-01\totter\n2024-01-02\theron\n2024-01-03 vole\n",
        "2024-01-01,otter\n2024-01-02,heron\nvole\n",
        "HERON tall, grey, patient [n -S]\nOTTER\nVOLE small, shy [n -S]\n",
        "otter|a swimmer\nheron|a wader\nvole|digger\n",
        "swims well, otter\nwades out, heron\ndigs holes, vole\n",
        "swims, dives;otter\nit wades (tall);heron\ndigs deep;vole\n",
        "otter,\"it swims, and\ndives\"\nheron,it wades\nvole,it digs\n",
    ];
    for form in forms {
        assert_eq!(read(form, ""), (CLEAN.into(), String::new()), "{form:?}");
    }
}

#[test]
fn titles_headings_headers_and_totals_are_left_out_and_named() {
    let forms = [
        ("Words for week 3\notter\nheron\nvole\n", "Words for week 3"),
        ("Animals\n\notter\nheron\nvole\n", "Animals"),
        ("Animals\n=======\nOtter\nHeron\nVole\n", "Animals"),
        ("Animals:\nOtter\nHeron\nVole\n", "Animals:"),
        ("Mammals\notter\nvole\n\nBirds\nheron\n", "Mammals"),
        ("MAMMALS\n\nOtter\nVole\n\nBIRDS\n\nHeron\n", "MAMMALS"),
        ("Mammals\n1. Otter\n2. Vole\nBirds\n1. Heron\n", "Mammals"),
        ("Week 1\nOtter\nHeron\nWeek 2\nVole\n", "Week 1"),
        ("Topic: animals\notter\nheron (a bird)\nvole\nSource: my notes\n", "Topic: animals"),
        ("Teacher: Mrs Patel\nClass: 3B\n\notter\nheron\n\nBonus\nvole\n", "Teacher"),
        ("Animals\notter, heron,\nvole\n", "Animals"),
        ("Name: Sam\nWords: otter, heron, vole\n", "Name: Sam"),
        ("Vocabulary\notter, heron,\nvole\n", "Vocabulary"),
        ("Spellings\nWeek 1: otter, heron, vole\n", "Spellings"),
        ("Mammals\nOtter: sleek, quick\nVole: small, shy\n\nBirds\n\nHeron: tall, grey\n", "Mammals"),
        ("KS words\notter\nheron\nvole\n", "KS words"),
        ("1. Otter\n2. Heron\nBonus\n3. Vole\n", "Bonus"),
        ("otter\nheron\nvole\nPage 2\n", "Page 2"),
        (
            "1. otter\n  Definition: it swims\n  Example: I saw one.\n2. heron\n  Synonym: wader\n3. vole\n",
            "Definition",
        ),
        ("word - meaning\notter - swimmer\nheron - wader\nvole - digger\n", "word - meaning"),
        ("Spelling, week 3\n\nword,home\notter,river\nheron,marsh\nvole,bank\n", "Spelling, week 3"),
        ("Spelling, week 3\n\nword,count\nOtter,9\nHeron,5\nVole,3\n", "Spelling, week 3"),
        ("Vocab,What it does\nOtter,It swims\nHeron,It wades\nVole,It digs\n", "Vocab"),
        ("Tricky - otter, heron,\nvole, otter, heron\n", "Tricky"),
        ("word,count\notter,about 9\nheron,5\nvole,3\n", "word, count"),
        ("date,answer\n5 Jan 2024,otter\n6 Jan 2024,heron\n7 Jan 2024,vole\n", "date, answer"),
        ("tier;anzahl\notter;9\nheron;5\nvole;3\n", "tier, anzahl"),
        ("animal,meaning\notter,it swims\nheron,it wades\nvole,it digs\n", "animal, meaning"),
        ("#,word\n1,otter\n2,heron\n#,word\n3,vole\n", "#, word"),
        (
            "Read these.\n\n| Animal | Does |\n|---|---|\n| otter | it swims |\n| heron | it wades |\n| vole | |\n",
            "Read",
        ),
        ("otter,\"1,000\"\nheron,700\nvole,5\ntotal,\"1,705\"\n", "total"),
    ];
    for (form, named) in forms {
        let (words, remarks) = read(form, "");
        assert!(
            words == CLEAN && remarks.starts_with("left out") && remarks.contains(named),
            "{form:?}: {words}: {remarks}"
        );
    }
}

#[test]
fn a_word_that_only_looks_like_a_heading_or_a_total_is_kept() {
    for (form, kept) in [
        ("word,7\nward,8\n", "word"),
        ("otter,9\n\nword,5\nheron,3\nvole,2\n", "otter"),
        (r#"{"word": "otter", "weight": null}"#, "otter"),
        ("name - what you are called\notter - a swimmer\n", "name"),
        ("Note: a short letter\nOtter: a swimmer\n", "note"),
        ("apple,3\nberry,4\ntotal,2\n", "total"),
        ("apple,3\nberry,4\ntotal,7\nzebra,1\n", "total"),
        ("Mar 5 2024 march\nMar 6 2024 otter\n", "march"),
    ] {
        assert!(read(form, "").0.split(' ').any(|word| word == kept), "{form:?}");
    }
}

#[test]
fn what_is_no_word_is_skipped_whole() {
    for junk in
        ["ice cream", "x-ray", "it's", "4x4", "colo(u)r", "St. Louis", "ICE CREAM", "1st place", "-ing", "https://a.b"]
    {
        for form in [format!("otter\n{junk}\nheron\nvole\n"), format!("otter, {junk}, heron,\nvole\n")] {
            let (words, remarks) = read(&form, "");
            assert!(
                words == CLEAN && remarks.contains("skipped 1 entry") && remarks.contains(junk),
                "{form:?}: {words}"
            );
        }
    }
}

#[test]
fn a_phrase_with_its_meaning_is_skipped_among_other_meanings() {
    for last_line in ["red kite: swift, keen, bold", "red kite - swift, keen", "red kite - swift, keen, bold"] {
        let form = format!("otter: it swims\nheron - it wades\nvole = it digs\n{last_line}\n");
        let (words, remarks) = read(&form, "");
        assert!(words == CLEAN && remarks.contains("red kite"), "{form:?}: {words}: {remarks}");
    }
}

#[test]
fn a_list_with_two_readings_is_refused_with_the_flag_for_the_right_one() {
    let forms = [
        ("otter,river\nheron,marsh\nvole,bank\n", "1"),
        ("home,animal\nriver,otter\nmarsh,heron\nbank,vole\n", "animal"),
        ("animal,does\notter,it swims\nheron,it wades\nvole,it digs\n", "animal"),
        ("mammal otter\nbird heron\nmammal vole\n", "2"),
        ("otter a swimmer\nheron a wader\nvole a digger\n", "1"),
        ("otter heron\nvole otter\nheron\n", "all"),
        ("otter\nheron, vole\notter\nvole\n", "all"),
        ("1. otter   3. vole\n2. heron\n", "all"),
        ("1. otter\t4. vole\n2. heron\n3. otter\n", "all"),
        ("Week 1: otter, heron, vole\nWeek 2: vole, otter, heron\n", "all"),
        ("Week 1 - otter, heron\nWeek 2 - vole, otter\n", "all"),
        ("Monday – otter, heron, vole\nTuesday – vole, otter, heron\n", "all"),
        ("otter\notter\nTricky: heron, vole\notter\n", "all"),
        ("otter\nheron\nVole: small, shy, quick\n", "1"),
        ("Tricky: otter, heron, vole\n\notter\nheron\n", "all"),
        ("otter\nTricky: otter, heron, vole\n", "all"),
        ("Topic: rivers, lakes\n\notter\nheron\nvole\n", "1"),
        ("Otter, heron, vole\n\notter\nheron\n", "all"),
        ("Vocabulary\nOtter\nHeron\nVole\n", "Vocabulary"),
        ("Wet: otter, heron, vole\nShy: vole, otter, heron\n", "all"),
        ("Animals\notter\nheron\nvole\n", "Animals"),
        ("Otter\nheron\nvole\n", "1"),
        ("Monday: otter\nTuesday: heron\nFriday: vole\n", "2"),
        ("word,word\ndog,otter\ncat,heron\nhen,vole\n", "2"),
        ("word\notter\nheron\nvole\n", "word"),
        (r#"{"fish": ["pike"], "others": ["otter", "heron", "vole"]}"#, "others"),
        (r#"{"birds": ["heron"], "mammals": ["otter", "vole"]}"#, "all"),
        (r#"{"otter": ["swimmer"], "heron": ["a wader"], "vole": ["a digger"]}"#, "keys"),
        (r#"{"nutria": "otter", "garza": "heron", "topillo": "vole"}"#, "values"),
        (r#"[{"es": "nutria", "en": "otter"}, {"en": "heron", "es": "garza"}, {"en": "vole"}]"#, "en"),
        ("ANSWERS = ['otter', 'heron', 'vole']\nOTHERS = ['aahed', 'zoeal']\n", "ANSWERS"),
    ];
    for (form, column) in forms {
        let refusal = refusal(form);
        assert!(refusal.contains(&format!("--column {column} (")), "{form:?}: {refusal}");
        assert_eq!(read(form, column).0, CLEAN, "{form:?}");
    }
}

#[test]
fn a_refusal_shows_what_each_reading_gives() {
    assert_eq!(
        refusal("animal,home\notter,river\n"),
        "several columns or lists here have words. Read it with --column 1 (animal, otter), --column 2 (home, river) or \
         --column all (animal, home, otter, ...). If the top line is a header, use --column animal (otter) or --column home (river)"
    );
}

#[test]
fn a_column_can_be_chosen_where_there_is_no_doubt() {
    let forms = [
        ("word;Tier\nriver;otter\nmarsh;heron\nbank;vole\n", "TIER"),
        ("Home,Animal\nriver,otter\nmarsh,heron\nbank,vole\n", "2"),
        ("nutria - otter\ngarza - heron\ntopillo - vole\n", "2"),
        ("Otter\n\nheron\nvole\n", "all"),
        ("otter - heron, vole\nvole - heron, vole\n", "all"),
        ("otter: heron, vole\nvole: heron, otter\n", "all"),
        (r#"{"4": ["newt"], "5": ["otter", "heron", "vole"]}"#, "5"),
        (r#"{"fish": {"pike": 1}, "others": {"otter": 9, "heron": 4, "vole": 1}}"#, "others"),
    ];
    for (form, column) in forms {
        assert_eq!(read(form, column).0, CLEAN, "{form:?}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let forms = [
        ("1\totter\n2\t\"\n3\theron\n4\t5\"\n", "quote"),
        ("otter,\"unclosed\nheron,4\nvole,5,6\nnewt,1,2\n", "quote"),
        ("<?xml version=\"1.0\"?>\n<words>\notter\n</words>\n", "XML"),
        ("{\\rtf1 otter\\\nheron}", "RTF"),
        ("const pool = `otter\nheron\nvole`;\n", "program"),
        ("WORDS = ['otter', 'heron', more()]\n", "not plain data"),
        ("#separator:tab\nThe {{c1::otter}} swims\t\n", "cloze"),
        ("word,count\n", "empty"),
        ("Animals\n=otter\n=heron\n", "no words"),
        ("words = 'otter heron'.split()\ncolours = ['red', 'blue']\n", "splits a string"),
        ("[\"otter\", \"her", "JSON"),
        ("[\"otter\"] and heron", "JSON"),
        ("{\"word\": \"otter\"}\n{\"word\": \"her\n", "JSON"),
        (&"[".repeat(100_000), "JSON"),
    ];
    for (form, cause) in forms {
        assert!(refusal(form).contains(cause), "{form:.40}: {}", refusal(form));
    }
}

#[test]
fn an_anki_export_gives_the_first_field_of_each_note() {
    let deck = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n\
                abc\tBasic\tRivers\t<b>otter</b>&nbsp;\tnutria\tmammal\n\
                \"#de\"\tCloze\tBirds\t[sound:heron.mp3]her&#111;n\tgarza\tbird\n\
                fgh\tOther\tFields\tvole<br>(n.)\ttopillo\t\n";
    assert_eq!(read(deck, "").0, CLEAN);
    assert_eq!(read(deck, "5").0, "garza nutria topillo");
    let headed = "#separator:Semicolon\n#columns:Front;Back\nnutria;otter\ngarza;heron\ntopillo;vole\n";
    assert_eq!(read(headed, "back"), (CLEAN.into(), String::new()));
}

#[test]
fn a_hunspell_dictionary_has_the_encoding_and_spelling_that_its_affix_file_names() {
    let dictionaries: [(&str, &[u8], &str); 3] = [
        ("SET ISO8859-2\n", b"1\n\xbf\xf3\xb3w/A\n", "żółw"),
        ("# cyrillic\nSET microsoft-cp1251\n", b"1\n\xea\xee\xf2\n", "кот"),
        ("SET UTF-8\nOCONV 1\nOCONV ĳ ij\n", "1\nprĳs\n".as_bytes(), "prijs"),
    ];
    for (affixes, entries, word) in dictionaries {
        let sandbox = Sandbox::new();
        sandbox.write("list.aff", affixes);
        assert_eq!(sorted(&Reader::new().open(sandbox.write("list.dic", entries)).unwrap().0), word);
    }
}

#[test]
fn hunspell_entries_that_are_no_words_by_themselves_are_left_out() {
    let dictionaries = [
        (
            "FORBIDDENWORD F\nNEEDAFFIX N\nONLYINCOMPOUND C\n",
            "otter/S\nheron st:heron\nvole/S\t7\nherron/SF\nbadg/N\nsto/C\n",
        ),
        ("FLAG long\nFORBIDDENWORD Fw\n", "otter/aFwb\nheron/S. al:herons\nvole\nherron/S.Fw\n"),
        ("FLAG num\nNEEDAFFIX 8\n", "otter/18,80\nheron\nvole/1\nbadg/1,8\n"),
        ("FORBIDDENWORD F\nAF 2\nAF S\nAF SF\n", "otter/1\nheron\nvole/1\nherron/2\n"),
        // An empty suffix makes a word of a stem, unless the result is only for compounds.
        (
            "NEEDAFFIX N\nONLYINCOMPOUND C\nSFX S Y 1\nSFX S 0 0 .\nSFX T Y 1\nSFX T 0 0/C .\n",
            "otter/SN\nheron\nvole\nbadg/TN\n",
        ),
    ];
    for (affixes, entries) in dictionaries {
        let sandbox = Sandbox::new();
        sandbox.write("river.aff", affixes);
        let (list, remarks) = Reader::new().open(sandbox.write("river.dic", format!("4\n{entries}"))).unwrap();
        assert_eq!(sorted(&list), CLEAN, "{entries:?}");
        assert!(matches!(&remarks[..], [only] if only.to_string().contains(".aff file marks")), "{remarks:?}");
    }
}

#[test]
fn json_and_programs_give_their_one_list_of_words() {
    let forms = [
        r#"{"data": {"version": 2, "words": ["otter", "heron", "vole"]}}"#,
        r#"{"meta": {"name": "rivers", "language": "en"}, "list": ["otter", "heron", "vole"], "sizes": [4, 5]}"#,
        r#"{"about": "rivers", "words": {"otter": 9, "heron": 4, "vole": 1}}"#,
        r#"{"otter": ["a swimmer"], "heron": ["a wader"], "vole": ["a digger"]}"#,
        r#"{"otter": [[1, "1/1/24"]], "heron": [[2, "1/2/24"]], "vole": [[3, "1/3/24"]]}"#,
        r#"{"otter": {"hint": "it swims"}, "heron": {"hint": "it wades"}, "vole": {"hint": "it digs"}}"#,
        r#"{"2024-01-01": "otter", "2024-01-02": "heron", "2024-01-03": "vole"}"#,
        r#"[{"id": 1, "animal": "otter"}, {"animal": "heron", "id": 2}, {"animal": "vole"}]"#,
        r#"[{"word": "otter", "tags": ["wet"]}, {"word": "heron", "pos": "noun"}, {"word": "vole"}]"#,
        r#"[["word", "count"], ["otter", 9], ["heron", 4], ["vole", 1]]"#,
        r#"["Otter", null, "her\u006fn", 7, "\ud800", "vole"]"#,
        "{\"solution\": \"otter\"}\n{\"solution\": \"heron\"}\n\n{\"solution\": \"vole\"}\n",
        "dict_keys(['otter', 'heron', 'vole'])",
        "// mine\n['otter', \"heron\", \"vole\",]",
        "```json\n[\"otter\", \"heron\", \"vole\"]\n```\n",
        "import random\nname = input('Name?')\nWORDS = ('otter', 'heron',  # a bird, 'tall'\n    'vole', None)\n",
        "words = {'otter', 'heron', 'vole'}\nfile = open('scores', 'r')",
        "export const WORDS: string[] = [\n  'otter', /* 'stoat', */ 'heron',\n  // 'newt',\n  `vole`,\n] as const;",
        "export default new Set(['otter', 'heron', 'vole']);",
        "module.exports = [{ word: 'otter', rare: false }, { word: 'heron' }, { word: 'vole' }];",
        "String[] words = new String[] {\"otter\", \"heron\", \"vole\"};",
        "var words = List.of(\"otter\", \"heron\", \"vole\");",
        "const WORDS: [&str; 3] = [\"otter\", \"heron\", \"vole\"];",
    ];
    for form in forms {
        assert_eq!(read(form, "").0, CLEAN, "{form}");
    }
}

#[test]
fn a_large_dictionary_in_json_is_not_taken_for_its_entry_word() {
    let familiar = WordList::familiar();
    let words = familiar.of_length(4);
    let members: Vec<String> = words.iter().map(|word| format!(r#""{word}": ["otter", "heron"]"#)).collect();
    let thesaurus = format!("{{{}}}", members.join(","));
    assert!(words.contains(&"word") && refusal(&thesaurus).contains("--column keys ("));
    assert_eq!(read(&thesaurus, "keys").0, words.join(" "));
}

#[test]
fn an_entry_below_the_header_may_be_made_of_usual_headings() {
    assert_eq!(read("word,meaning\nanswer,solution\notter,animal\n", "").0, "answer otter");
}

#[test]
fn a_label_or_a_note_in_a_cell_does_not_shift_the_columns() {
    for text in ["Day 1: otter,river\nDay 2: heron,marsh\n", "otter (n.),river\nheron (n.),marsh\n"] {
        assert_eq!([read(text, "1").0, read(text, "2").0], ["heron otter", "marsh river"]);
        assert!(refusal(text).contains("--column 2 (river, marsh)"), "{text}");
    }
}
