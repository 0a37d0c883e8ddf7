"""Every form of a word list, and the warnings."""

import os
from pathlib import Path

import pytest
import weasel_words as ww

pytestmark = pytest.mark.usefixtures("files")

ANSWERS = ["fight", "light", "might", "night", "sight", "tight"]


def test_every_form_gives_the_same_list():
    lines = (word.upper() + "\n" for word in [*ANSWERS, ""])
    for source in ["answers", b"answers", Path("answers"), ANSWERS, set(ANSWERS), lines, ww.WordList(ANSWERS)]:
        assert list(ww.WordList(source)) == ANSWERS


def test_a_list_is_a_collection():
    words = ww.WordList(["monk", "east", "ox", "East"])
    assert (len(words), list(words)) == (3, ["ox", "east", "monk"])
    assert (words.lengths(), words.of_length(4), words.of_length(-1)) == ([2, 4], ["east", "monk"], [])
    assert ["MONK" in words, "west" in words, 4 in words] == [True, False, False]


def test_a_word_list_does_not_read_its_file_again():
    answers = ww.WordList("answers")
    os.remove("answers")
    assert ww.solve_wordle(dictionary=answers).candidates == 6


def test_one_generator_can_be_both_lists():
    words = iter(ANSWERS)
    assert ww.solve_wordle(dictionary=words, answers=words).candidates == 6


def test_no_past_answers_may_be_an_empty_list():
    assert ww.solve_wordle(dictionary=ANSWERS, past=[]).candidates == 6


def test_a_mapping_gives_weights():
    weights = {"fight": 900, "light": 20, "might": 7, "night": 31, "sight": 2, "tight": 5}
    assert ww.WordList(weights).weight("Night") == 31
    assert ww.assist_wordle(answers=weights) == ww.assist_wordle(answers=ww.WordList("weights", column="word"))


def test_words_come_out_in_the_lists_spelling():
    words = ww.WordList(["Élève", "cœur"], language="fr")
    assert list(words) == list(ww.WordList(words)) == ["cœur", "élève"]
    # The game takes its language from the list.
    game = ww.Wordle("eleve", dictionary=words)
    game.guess("COEUR")
    game.guess("élevé")
    assert (game.clues, game.word) == ([("cœur", "--g--"), ("élève", "ggggg")], "élève")
    assert game.result == "élève"


def test_encoding_and_column_override_the_reader():
    Path("table.csv").write_bytes("english,russian\ncat,кот\nhouse,дом\n".encode("windows-1251"))
    words = ww.WordList("table.csv", encoding="windows-1251", column="russian", language="ru")
    assert list(words) == ["дом", "кот"]


def test_a_refusal_gives_keywords_that_work():
    Path("pets.csv").write_text("dog,chien\ncat,chat\n")
    with pytest.raises(ValueError, match=r'column=2 \(chien, chat\).* column="dog" \(cat\)'):
        ww.WordList("pets.csv")
    assert list(ww.WordList("pets.csv", column=2)) == ["chat", "chien"]
    assert ww.solve_hangman(length=3, dictionary="pets.csv", column="dog").candidates == 1


def test_a_files_remarks_are_warnings_at_the_callers_line():
    Path("messy").write_text("otter\nit's\nstoat\nmink\n")
    with pytest.warns(ww.ListWarning, match='messy: skipped 1 entry, such as "it\'s"') as warnings:
        ww.Hangman(5, dictionary="messy")
    assert [warning.filename for warning in warnings] == [__file__]


@pytest.mark.parametrize(
    ("call", "category", "message"),
    [
        (lambda: ww.Wordle(answers=["otter", "x-ray"]), ww.ListWarning, 'answers: skipped .*1 in all.* "x-ray"'),
        (lambda: ww.WordList("french"), ww.ListWarning, 'language="fr"'),
        (lambda: ww.solve_wordle(answers=ANSWERS, weighted=True), ww.ListWarning, "no numbers"),
        (lambda: ww.solve_wordle(["yurts=gggg-"]), UserWarning, "among all accepted words"),
        (lambda: ww.solve_wordle([("story", "____y")], dictionary=["yield"]), UserWarning, "If you meant story=----g"),
        (lambda: ww.review(["fight", "crane", "night"], answers=ANSWERS, hard=True), UserWarning, "crane breaks"),
    ],
)
def test_other_warnings(call, category, message):
    with pytest.warns(category, match=message):
        call()
