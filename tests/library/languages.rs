//! What counts as a letter, with and without a language.

use crate::common::Sandbox;
use proptest::prelude::*;
use weasel_words::words::{Language, Reader, WordList, is_letter, is_word};

const TAGS: [&str; 13] = ["de", "el", "en", "es", "fa", "fr", "he", "it", "nl", "pt", "ru", "tr", "uk"];

fn language(tag: &str) -> Language {
    if tag.is_empty() { Language::default() } else { tag.parse().unwrap() }
}

fn list(words: &str, tag: &str) -> WordList {
    Reader::new().language(language(tag)).read(words.replace(' ', "\n").as_bytes()).unwrap().0
}

#[test]
fn each_language_folds_as_its_players_expect() {
    let cases = [
        ("", "Éméchés ΝΌΜΟΣ νόμος IŞIK", "éméchés νόμοσ νόμοσ işik"),
        ("fr", "Éméchés ÇA cœur Noe\u{308}l", "emeches ca coeur noel"),
        ("es", "CAÑÓN pingüino an\u{303}o", "cañon pinguino año"),
        ("pt-BR", "Coração", "coracao"),
        ("it", "città perché", "citta perche"),
        ("EN", "naïve piñata नमस्ते 한글", "naive pinata नमस्ते 한글"),
        ("de_AT.UTF-8", "GRÖẞE Straße", "größe straße"),
        ("el", "ΝΟΜΟΣ νόμος προϊόν", "νομοσ νομοσ προιον"),
        ("tr", "IŞIK KEDİ KEDI\u{307} çöp", "ışık kedi kedi çöp"),
        ("tr", "KÂĞIT MİLLÎ hu\u{302}n", "kağıt milli hun"),
        ("fa", "\u{643}تاب ا\u{64a}ران آب\u{200c}پاش", "\u{6a9}تاب ا\u{6cc}ران آبپاش"),
        ("he", "שָׁלוֹם מלך", "שלומ מלכ"),
        ("ru", "ЁЖИК йод вода\u{301}", "ежик йод вода"),
    ];
    for (tag, typed, folded) in cases {
        assert_eq!(language(tag).fold(typed), folded, "{tag}");
    }
    assert_eq!(['i', 'ı', 'ß', 'σ'].map(|letter| language("tr").capital(letter)), ['İ', 'I', 'ß', 'Σ']);
    assert_eq!(language("").capital('i'), 'I');
}

#[test]
fn words_that_become_equal_are_one_word_with_one_spelling() {
    for words in ["côté côte élève", "élève côte côté"] {
        let list = list(words, "fr");
        assert_eq!((list.of_length(4), list.spelling("cote"), list.spelling("other")), (vec!["cote"], "côte", "other"));
    }
    assert_eq!(list("côté cote", "fr").spelling("cote"), "cote");
    let counted = list("cote,1 côté,5", "").in_language(language("fr"));
    assert_eq!((counted.spelling("cote"), counted.weight("cote")), ("côté", Some(6.0)));
    assert_eq!(list("ΝΟΜΟΣ", "").spelling("νομοσ"), "νομος");
}

#[test]
fn marks_belong_to_words_and_a_to_z_only_to_latin_lists() {
    assert_eq!(list("नमस्ते น้ำ வணக்கம்", "").lengths(), [3, 6, 7]);
    assert!(is_letter('्') && !is_word("्न") && !is_letter('-'));
    assert_eq!(list("ёж", "").alphabet().collect::<String>(), "жё");
    assert_eq!(list("ёж a", "ru").alphabet().count(), 28);
}

#[test]
fn turkish_has_no_q_w_or_x_unless_the_list_does() {
    let foreign_letters = |list: WordList| list.alphabet().filter(|&letter| "qwx".contains(letter)).collect::<String>();
    assert_eq!(foreign_letters(list("kedi ışık", "tr")), "");
    assert_eq!(foreign_letters(list("kedi web", "tr")), "w");
    assert_eq!(foreign_letters(list("kedi", "").in_language(language("tr"))), "");
    assert_eq!(foreign_letters(list("kedi", "tr").in_language(language("de"))), "qwx");
    assert_eq!(foreign_letters(WordList::familiar().in_language(language("tr"))), "qwx");
}

#[test]
fn a_persian_word_is_played_without_its_non_joiner_and_shown_with_it() {
    let persian = list("آب\u{200c}پاش", "fa");
    assert_eq!(persian.of_length(5), ["آبپاش"]);
    assert_eq!(persian.spelling("آبپاش"), "آب\u{200c}پاش");
}

#[test]
fn a_built_in_list_takes_a_language_and_keeps_its_likelihoods() {
    let accepted = WordList::accepted().in_language(language("fr"));
    assert_eq!(accepted.language().to_string(), "fr");
    assert_eq!(accepted.likelihoods(5), WordList::accepted().likelihoods(5));
    assert_ne!(accepted.likelihoods(5), accepted.union(&list("zzz", "")).likelihoods(5));
}

#[test]
fn the_flag_is_suggested_once_and_only_where_it_would_matter() {
    let cases = [
        ("été élève", "fr"),
        ("cañón árbol", "es"),
        ("coração pão", "pt"),
        ("città così però", "it"),
        ("νόμος θέμα", "el"),
        ("kapı ışık", "tr"),
        ("kâğıt hâlâ millî", "tr"),
        ("پ\u{64a}ر \u{643}تاب", "fa"),
        ("ب\u{64a}ت \u{643}تاب", ""),
        ("ёжик ёлка", "ru"),
        ("שלום מלך", "he"),
        ("año niño", ""),
        ("größe tür müde", ""),
        ("café otter", ""),
        ("kůň žába léto", ""),
        ("выдра цапля", ""),
    ];
    for (words, tag) in cases {
        assert_eq!(list(words, "").suggested_language().unwrap_or_default(), language(tag), "{words}");
    }
    let sandbox = Sandbox::new();
    sandbox.write("all", "élève\nécole\n");
    sandbox.write("some", "élève\n");
    let solve = |flags: &str| sandbox.run(&format!("solve wordle --dictionary all --answers some {flags}"), "");
    assert_eq!((solve("").err.matches("--language fr").count(), solve("--language fr").err), (1, String::new()));
    solve("--language xx").assert_fails(2, &[&TAGS.join(", ")]);
}

proptest! {
    #![proptest_config(crate::common::seeded(5000))]

    #[test]
    fn folding_twice_changes_nothing_more(tag in prop::sample::select(&TAGS[..]), text in "[ IİıaæǼnñΣςΐᾳёйםוֹ한âÎ\u{64a}\u{654}\u{200c}\u{300}-\u{308}\u{345}]{0,6}|\\PC{0,4}") {
        let once = language(tag).fold(&text);
        prop_assert_eq!(language(tag).fold(&once), &*once);
    }
}

#[test]
fn ukrainian_apostrophes_are_one_letter_and_dutch_accents_are_ignored() {
    let sandbox = Sandbox::new();
    sandbox.write("uk", "м'ясо\nмʼясо\nit's\n");
    let run = sandbox.run("hangman --dictionary uk --language uk --length 5", "м\n'\nя\nс\nо\n");
    run.assert_shows("Hint: мʼ---");
    run.assert_shows("You win!");
    sandbox.run("wordle --solo --dictionary uk --language uk", "М’ЯСО\n").assert_shows("Congrats");
    sandbox.write("nl", "ideeën\n");
    sandbox.run("wordle --solo --dictionary nl --language nl", "ideeen\n").assert_shows("Congrats");
}
