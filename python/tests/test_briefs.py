"""The briefs' functions take and return what the briefs say."""

import io
import random

import pytest
import weasel_words as ww


def test_mask_word():
    assert ww.mask_word("zymurgy", set("rstne")) == "----r--"
    assert ww.mask_word(word="zymurgy", guessed="ym") == "-ym---y"


def test_partition_returns_sets_and_changes_nothing():
    words, guessed = {"abcd", "abce", "abdg"}, set("abc")
    assert ww.partition(words, guessed) == {"abc-": {"abcd", "abce"}, "ab--": {"abdg"}}
    assert (words, guessed) == ({"abcd", "abce", "abdg"}, set("abc"))


def test_max_partition_goes_by_size_then_letters_then_chance():
    assert ww.max_partition({"abc-": {"abcd", "abce"}, "ab--": {"abdg"}}) == "abc-"
    assert ww.max_partition({"abc-": {"abcd", "abce"}, "ab--": {"abdg", "abdf"}}) == "ab--"
    tie = {"a-": {"ab"}, "-a": {"ba"}}
    assert {ww.max_partition(tie, seed=seed) for seed in range(20)} == {"a-", "-a"}
    assert len({ww.max_partition(tie, seed=3) for _ in range(20)}) == 1


def test_pythons_seed_repeats_what_has_no_seed():
    def draws():
        random.seed(5)
        return [ww.max_partition({"a-": {"ab"}, "-a": {"ba"}}) for _ in range(30)]

    assert draws() == draws()
    assert set(draws()) == {"a-", "-a"}


def test_read_dictionary_keeps_order_and_repeats(root, tmp_path):
    words = ww.read_dictionary(root / "examples/project4_dictionary.txt")
    assert (len(words), words[:3], words.count("drink")) == (45, ["skill", "skull", "movie"], 2)

    (tmp_path / "list").write_text("zebra\nx-ray\nλόγος\nAPPLE\n", encoding="utf-8")
    assert ww.read_dictionary(str(tmp_path / "list")) == ["zebra", "x-ray", "λόγος", "apple"]


def test_is_it_a_word():
    assert ww.is_it_a_word("apple", ["apple", "banana"]) is True
    assert ww.is_it_a_word("abcd", ["apple", "banana"]) is False
    assert ww.is_it_a_word("apple", ww.WordList.familiar()) is True


def test_the_prompts_use_input_and_print(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("THE\nmochi\nfire\nCycle\n"))
    assert ww.enter_a_word("any", 3) == "the"
    assert ww.enter_and_check("secret", ["fire", "CYCLE"]) == "cycle"
    assert capsys.readouterr().out == (
        "Enter the 3-letter any word: "
        "Enter the 5-letter secret word: You entered a 5-letter word that is not in the dictionary. Please try again!\n"
        "Enter the 5-letter secret word: You entered a 4-letter word that is in the dictionary. Please try again!\n"
        "Enter the 5-letter secret word: "
    )


def test_a_typed_word_is_spelled_as_a_dictionary_is_read(monkeypatch):
    monkeypatch.setattr("builtins.input", lambda prompt: "ΛΌΓΟΣ")
    assert ww.enter_a_word("any", 5) == ww.enter_and_check("any", ["λόγος"]) == "λόγος"


@pytest.mark.parametrize("exception", [EOFError, KeyboardInterrupt, InterruptedError])
def test_a_prompt_lets_inputs_exception_through(monkeypatch, exception):
    exceptions = iter([exception])

    def fail(prompt):
        raise next(exceptions, AssertionError("asked again"))

    monkeypatch.setattr("builtins.input", fail)
    with pytest.raises(exception):
        ww.enter_and_check("secret", ["cycle"])


def test_compare_words():
    assert ww.compare_words("abcd", "axde") == ("a__(d)", 1)
    assert ww.compare_words("hello", "world") == ("__(l)l(o)", 1)
    assert ww.compare_words("hello", "world", scoring="standard") == ("___l(o)", 1)


def test_compare_words_updates_the_four_lists_in_place():
    letters = ww.Letters()
    absent = letters.not_in_secret_word
    ww.compare_words("place", "cycle", letters)
    ww.compare_words("apple", "cycle", letters)
    assert letters == ww.Letters(list("bdfghijkmnoqrstuvwxyz"), ["e", "l"], ["l", "c"], ["p", "a"])
    assert absent == ["p", "a"]
