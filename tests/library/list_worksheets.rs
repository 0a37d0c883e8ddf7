//! Lists as teachers lay them out: headed groups, numbered columns, labelled lines and class tables.

use weasel_words::words::{Reader, Remark};

/// The sorted words, and the remarks. No list here has weights.
#[track_caller]
fn read_with(reader: Reader, text: &str) -> (String, String) {
    let (list, remarks) = reader.read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    let mut words: Vec<&str> = list.into_iter().collect();
    words.sort_unstable();
    assert!(words.iter().all(|word| list.weight(word).is_none()), "{text:?}");
    (words.join(" "), remarks.iter().map(Remark::to_string).collect::<Vec<_>>().join("\n"))
}

#[track_caller]
fn check(text: &str, expected: &str, told: &str) {
    let (words, remarks) = read_with(Reader::new(), text);
    assert_eq!(words, expected, "{text:?}");
    assert!(remarks.contains(told), "{text:?}: {remarks}");
}

fn column(name: &str) -> Reader {
    Reader::new().column(name.parse().unwrap())
}

#[test]
fn the_headings_of_groups_are_left_out_and_told() {
    for text in [
        "Animals\ndog\ncat\n\nColours\nred\nblue\n",
        "Animals\n\ndog\ncat\n\n\nColours\n\nred\nblue\n",
        "ANIMALS\nDog\nCat\n\nCOLOURS\nRed\nBlue\n",
        "Animals\ndog - chien\ncat - chat\n\nColours\nred - rouge\nblue - bleu\n",
        "Animals\ndog,chien\ncat,chat\n\nColours\nred,rouge\nblue,bleu\n",
    ] {
        check(text, "blue cat dog red", "left out 2 headings of groups");
    }
    check("Farm animals\ndog\ncat\n\nColours\nred\nblue\n", "blue cat dog red", "the heading \"Colours\"");
    let every_cell = read_with(column("all"), "Animals\ndog\ncat\n\nColours\nred\nblue\n");
    assert_eq!(every_cell, ("animals blue cat colours dog red".into(), String::new()));
}

#[test]
fn a_word_that_only_opens_a_group_is_kept() {
    for text in [
        "dog\ncat\nhen\n\nred\nblue\npink\n",
        "Dog\nCat\nHen\n\nRed\nBlue\nPink\n",
        "dog\ncat\nhen\n\nRed\nblue\npink\n",
        "1. Dog\n2. cat\n3. hen\n\n1. Red\n2. blue\n3. pink\n",
    ] {
        assert_eq!(read_with(Reader::new(), text), ("blue cat dog hen pink red".into(), String::new()), "{text:?}");
    }
    check("Otter\na swimmer\nit dives\n\nHeron\na wader\nit flies\n", "heron otter", "skipped 4");
    check("Paris\ntown\ncity\n\nRome\nroad\nItaly\n", "city italy paris road rome town", "\"Rome\" for a word");
}

#[test]
fn every_item_of_numbered_columns_is_read() {
    for text in [
        "Name: ____   Date: ____\n\n1. about      4. done\n2. bring      5. eight\n3. carry\n",
        "1) about  2) bring  3) carry\n4) done  5) eight  6) ____\n",
        "1.\tabout\t4.\tdone\n2.\tbring\t5.\teight\n3.\tcarry\n",
        "1. about, 2. bring, 3. carry, 4. done, 5. eight",
        "1.about 5.eight\n2.bring\n3.carry\n4.done\n",
        "Week 1\n1. about  2. bring\nWeek 2\n1. carry  3. eight\n2. done # 4. fall\n",
        "1. about - near   4. done - over\n2. bring - fetch   5. eight - a number\n3. carry - hold\n",
    ] {
        check(text, "about bring carry done eight", "every numbered item");
    }
}

#[test]
fn a_number_in_a_meaning_starts_no_item() {
    for text in [
        "1. bank - 1. a river shore 2. lender\n2. bat - 1. club 2. mammal\n",
        "1. bank - since 1694. A money lender\n2. bat - since 1744. Club\n",
        "1. bank - shore 2. lender\n2. bat - club\n",
        "1) bank (unit 3) a money lender\n2) bat (unit 4) club\n",
    ] {
        check(text, "bank bat", "the first word of each line");
    }
}

#[test]
fn a_label_does_not_take_the_first_word_of_its_line() {
    let phases = "Phase 3 tricky words: he, she, we, me, be\nPhase 4 tricky words: said, have, like, so\n";
    check(phases, "be have he like me said she so we", "left out the labels");
    check("Animals: dog, cat, hen", "cat dog hen", "\"dog\" from \"Animals: dog\"");
    check("red kite: bird, otter: swimmer, vole: digger", "otter vole", "skipped 1");
}

#[test]
fn a_row_that_numbers_its_columns_is_a_header() {
    let class = "Pupil,Spelling 1,Spelling 2\nAmelia,because,friend\nOliver,people,could\n";
    check(class, "amelia oliver", "left out the heading \"Pupil, Spelling 1");
    check("otter,unit 1,unit 2\nheron,unit 3,unit 4\n", "heron otter", "column 1");
}

#[test]
fn a_first_row_that_alone_names_a_language_is_kept_and_told() {
    let (words, remarks) = read_with(column("1"), "animal,french\ndog,chien\ncat,chat\n");
    assert_eq!((&*words, &*remarks), ("animal cat dog", "took \"animal, french\" for an entry, not a header"));
    assert_eq!(read_with(column("1"), "france,french\nspain,spanish\n"), ("france spain".into(), String::new()));
}
