//! Glossaries, and the formats that say what they hold: Markdown, Anki, hunspell, JSON and arrays in programs.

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

#[test]
fn a_word_with_a_note_is_that_word_and_the_reader_says_so() {
    let notes = ["sleek, quick", "a bird that wades, or stands", "digger"];
    let styles = [
        "WORD - NOTE",
        "WORD – NOTE",
        "WORD—NOTE",
        "WORD: NOTE",
        "WORD:NOTE",
        "WORD-NOTE",
        "WORD. NOTE",
        "WORD = NOTE",
        "WORD -> NOTE",
        "WORD (NOTE)",
        "WORD (n.) - NOTE",
        "WORD [wɜːd] NOTE",
        "WORD /wɜːd/ NOTE",
        "WORD n. NOTE",
        "WORD 动物，NOTE",
        "WORD      NOTE",
        "WORD NOTE",
        "- **WORD**: NOTE",
        "- **WORD:** NOTE",
        "_WORD_ - NOTE",
        "- [WORD](WORD.md) - NOTE",
        "WORD:\tNOTE",
        "7. WORD - NOTE",
        "2024-01-01 WORD - NOTE",
        "WORD (n.)\tNOTE",
    ];
    for style in styles {
        for title in ["", "Our river words\n", "Vocabulary - Unit 3\n\n"] {
            let lines =
                CLEAN.split(' ').zip(notes).map(|(word, note)| style.replace("WORD", word).replace("NOTE", note));
            let text = title.to_owned() + &Vec::from_iter(lines).join("\n");
            let (words, remarks) = read(&text, "");
            assert!(words == CLEAN && !remarks.is_empty(), "{text:?}: {words}: {remarks}");
        }
    }
}

#[test]
fn a_lexicon_gives_its_words_whether_or_not_each_is_defined() {
    let defined = "HERON tall, grey, patient [n -S]\nOTTER a swimmer [n -S]\nVOLE small, shy [n -S]\n";
    let mixed = "HERON a wader [n -S]\nOTTER\nVOLE small, shy [n -S]\n";
    for text in [defined, mixed, &defined.to_lowercase(), &mixed.to_lowercase()] {
        assert_eq!(read(text, "").0, CLEAN, "{text:?}");
        assert_eq!(read(text, "1"), (CLEAN.into(), String::new()), "{text:?}");
    }
}

#[test]
fn phrases_and_comments_on_the_list_are_never_cut_to_a_word() {
    let forms = [
        "otter\nice cream\nheron\nvole\n",
        "otter\nice cream\nred kite\nbarn owl\nheron\ngreat white shark\nvole\n",
        "otter - a swimmer\nice cream - a dessert\nheron - a wader\nvole - a digger\n",
        "otter\n  a sleek and playful swimmer\nheron\n  a tall and patient bird\nvole\n  a small and shy digger\n",
        "Topic: animals\notter\nheron (a bird)\nvole\nSource: my notes\n",
        "Animals (easy)\nOtter\nHeron\nVole\n",
        "otter\n**Birds**\nheron\ncolo(u)r\nre:invent\nvole\n",
        "word - meaning\notter - swimmer\nheron - wader\nvole - digger\n",
        "otter - swimmer\nExample: I saw one\nheron - wader\nExample: it flew\nvole - digger\nExample: it hid\n",
        "otter 9\nred kite 7\nheron 4\nvole 1\n",
        "OTTER\nNOTE: HARD ONES\nHERON\nVOLE\n",
        "otter, Unit 3 - Animals, heron, note: hard ones, vole\n",
        "word,count\notter,5\nUnit 3 - Animals,2\nheron,9\nvole,1\n",
        "otter\nco-op store\nx-ray tube\nSt. Louis\nheron\nvole\n",
        "---\ntitle: Rivers\ntags: easy\n---\n\notter\nheron\nvole\n",
        "Top 3 words\notter 9\nheron 4\nvole 1\n",
    ];
    for form in forms {
        let (words, remarks) = read(form, "");
        assert!(words == CLEAN && !remarks.is_empty(), "{form:?}: {words}: {remarks}");
    }
    assert_eq!(read("name - what you are called\notter - a swimmer\n", "").0, "name otter");
    assert!(read("otter - a swimmer\nBirds\nheron - a wader\n", "").1.contains("\"Birds\" for a word"));
    assert!(read("动物\notter 水獭\nheron 鹭\n", "").1.contains("\"动物\" for a word"));
    assert_eq!(read("Otter\nRed kite\nBarn owl\n", "").0, "otter");
    assert!(Reader::new().read(&b"x-ray\nco-op\nwell-known\n"[..]).is_err());
}

#[test]
fn the_inner_lines_of_an_outline_are_kept_and_told_of() {
    for text in [
        "otter\n  swims\nheron\n  wades\nvole\n  digs\n",
        "1. otter\n  - swims\n2. heron\n  - wades\n3. vole\n  - digs\n",
    ] {
        let (words, remarks) = read(text, "");
        assert!(words == "digs heron otter swims vole wades" && remarks.contains("indented lines"), "{remarks}");
    }
    assert_eq!(read("otter\n  heron\nvole\notter\n\tvole\n", ""), (CLEAN.into(), String::new()));
}

#[test]
fn a_markdown_table_is_found_below_any_amount_of_prose_but_not_below_a_longer_list() {
    let table = "\n| Word | Meaning |\n|---|---|\n| otter | swims |\n| heron | wades |\n| vole | digs |\n";
    assert_eq!(read(&("First, read these, and then, learn them.\n".repeat(9) + table), "").0, CLEAN);
    assert!(read(&("stoat\n".repeat(9) + table), "").0.contains("stoat"));
}

#[test]
fn markdown_tables_lose_their_headers_and_the_text_around_them() {
    let page = "# Rivers\n\nIntroduction\n\n| Spanish | **English** |\n| :-- | --: |\n| nutria | **otter** |\n\
                | garza | heron |\n\n## More\n\n| Spanish | English |\n|---|---|\n| topillo | `vole` |\n";
    assert_eq!(read(page, "").0, "garza nutria topillo");
    for column in ["english", "2"] {
        assert_eq!(
            read(page, column),
            (CLEAN.into(), "skipped 1 line outside the table, such as \"Introduction\"".into())
        );
    }
}

#[test]
fn an_anki_export_gives_the_first_field_of_each_note() {
    let deck = "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n\
                abc\tBasic\tRivers\t<b>otter</b>&nbsp;\tnutria\tmammal\n\
                \"#de\"\tCloze\tBirds\theron [sound:heron.mp3]\tgarza\tbird\n\
                fgh\tOther\tFields\tvole<br>(n.)\ttopillo\t\n";
    assert_eq!(read(deck, "").0, CLEAN);
    assert_eq!(read(deck, "5").0, "garza nutria topillo");
    assert_eq!(read(&deck.replace('\t', ","), "").0, CLEAN);
    let headed = "#separator:Semicolon\n#columns:Front;Back\nnutria;otter\ngarza;heron\ntopillo;vole\n";
    assert_eq!(read(headed, "back"), (CLEAN.into(), String::new()));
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
fn json_gives_its_words_wherever_they_are() {
    let forms = [
        r#"{"data": {"version": 2, "words": ["otter", "heron", "vole"]}}"#,
        r#"{"tags": ["easy"], "words": ["otter", "heron", "vole"]}"#,
        r#"{"about": "rivers", "words": {"otter": 9, "heron": 4, "vole": 1}}"#,
        r#"{"otter": ["a swimmer"], "heron": ["a wader"], "vole": ["a digger"]}"#,
        r#"{"otter": [[1, "1/1/24"]], "heron": [[2, "1/2/24"]], "vole": [[3, "1/3/24"]]}"#,
        r#"{"otter": {"pos": "noun"}, "heron": {"pos": "noun"}, "vole": {"pos": "noun"}}"#,
        r#"{"2024-01-01": "otter", "2024-01-02": "heron", "2024-01-03": "vole"}"#,
        r#"[{"id": 1, "animal": "otter"}, {"animal": "heron", "id": 2}, {"animal": "vole"}]"#,
        r#"[{"editor": "Ann", "answer": "otter"}, {"editor": "Bo", "answer": "heron"}, {"answer": "vole"}]"#,
        r#"[{"topic": "mammals", "words": ["otter", "vole"]}, {"topic": "birds", "words": ["heron"]}]"#,
        r#"[{"name": "mammals", "items": ["otter", "vole"]}, {"name": "birds", "items": ["heron"]}]"#,
        r#"{"tags": ["easy"], "entries": {"otter": "a swimmer", "heron": "a wader", "vole": "a digger"}}"#,
        r#"{"meta": {"language": "en"}, "data": {"otter": 9, "heron": 4, "vole": 1}}"#,
        r#"{"words": {"rivers": ["otter", "heron", "vole"], "fields": ["hare"]}, "templates": ["x ahead"]}"#,
        r#"{"columns": ["word", "count"], "data": [["otter", 9], ["heron", 4], ["vole", 1]]}"#,
        r#"{"otter": {"noun": "a swimmer"}, "heron": {"bird": "a wader"}, "vole": {"rodent": "a digger"}}"#,
        r#"[{"otter": "nutria"}, {"heron": "garza"}, {"vole": "topillo"}]"#,
        "{\"otter\": 9}\n{\"heron\": 4}\n{\"vole\": 1}\n",
        r#"[["word", "count"], ["otter", 9], ["heron", 4], ["vole", 1]]"#,
        r#"["otter", true, "her\u006fn", 7, "\ud800", "vole"]"#,
        "{\"solution\": \"otter\"}\n{\"solution\": \"heron\"}\n\n{\"solution\": \"vole\"}\n",
    ];
    for form in forms {
        assert_eq!(read(form, "").0, CLEAN, "{form}");
    }
}

#[test]
fn in_json_a_column_is_a_key() {
    let groups = r#"{"birds": ["heron"], "mammals": ["otter", "vole"], "more": {"7": ["dunnock"]}}"#;
    assert_eq!(read(groups, ""), ("heron".into(), "took the array \"birds\" from among \"birds, mammals\"".into()));
    let verbs = r#"{"verbs": [{"present": "swim", "past": "swam"}, {"present": "dig", "past": "dug"}]}"#;
    let records = r#"{"birds": [{"word": "heron", "pos": "noun"}], "mammals": [{"word": "otter"}, {"word": "vole"}]}"#;
    let cases = [
        (groups, "Mammals", "otter vole"),
        (groups, "2", "otter vole"),
        (groups, "7", "dunnock"),
        (groups, "all", "dunnock heron otter vole"),
        (verbs, "past", "dug swam"),
        (verbs, "2", "dug swam"),
        (records, "mammals", "otter vole"),
    ];
    for (text, column, words) in cases {
        assert_eq!(read(text, column), (words.into(), String::new()), "{column}");
    }
    assert_eq!(read(records, "all").0, CLEAN);
    let maps = r#"{"birds": {"heron": "tall", "crane": "taller"}, "mammals": {"otter": "wet", "vole": "shy"}}"#;
    let (words, remarks) = read(maps, "");
    assert!(words == "crane heron" && remarks.contains("the object \"birds\" from among"), "{words}: {remarks}");
    assert_eq!(read(maps, "mammals").0, "otter vole");
    assert_eq!(read(maps, "all").0, "crane heron otter vole");
    for (text, offered) in [(groups, "birds, mammals"), (verbs, "present, past")] {
        let error = Reader::new().column("fish".parse().unwrap()).read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains("no such column") && error.contains(offered), "{error}");
    }
}

#[test]
fn an_array_in_a_program_is_read_as_json_is() {
    let forms = [
        "[\"otter\", \"heron\", \"vole\",]",
        "[otter, heron, vole]",
        "WORDS = ('otter', 'heron',  # a bird, 'tall'\n    'vole', None)\n",
        "words = {'otter', 'heron', 'vole'}",
        "export const WORDS: string[] = [\n  'otter', /* 'stoat', */ 'heron',\n  // 'newt',\n  `vole`,\n] as const;",
        "export default new Set(['otter', 'heron', 'vole']);",
        "module.exports = [{ word: 'otter', rare: false }, { word: 'heron' }, { word: 'vole' }];",
        "String[] words = new String[] {\"otter\", \"heron\", \"vole\"};",
        "var words = []string{\"otter\", \"heron\", \"vole\"}",
        "const WORDS: [&str; 3] = [\"otter\", \"heron\", \"vole\"];",
    ];
    for form in forms {
        assert_eq!(read(form, ""), (CLEAN.into(), String::new()), "{form}");
    }
    let program =
        "import random\nname = input('Name?')\nANSWERS = ['otter', 'heron', 'vole']\nOTHERS = ['aahed', 'zoeal']\n";
    let (words, remarks) = read(program, "");
    assert!(
        words == CLEAN && remarks.contains("\"ANSWERS, OTHERS\"") && remarks.contains("import random"),
        "{remarks}"
    );
    assert_eq!(read(program, "others").0, "aahed zoeal");
    assert_eq!(read("var a=['otter','heron'],b=['vole','otter'];", "all").0, CLEAN);
    assert_eq!(read("heron = ['herən] a bird\notter = ['ɒtə] a swimmer\nvole = [vəʊl] a digger\n", "").0, CLEAN);
}

#[test]
fn json_that_is_cut_short_or_spoilt_is_refused() {
    let deep = "[".repeat(100_000);
    for text in ["[\"otter\", \"her", "[\"otter\"] and heron", "{\"word\": \"otter\"}\n{\"word\": \"her\n", &deep] {
        assert!(Reader::new().read(text.as_bytes()).unwrap_err().to_string().contains("JSON"), "{text:.40}");
    }
}
