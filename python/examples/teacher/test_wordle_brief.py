"""The Wordle brief's five functions."""

from __future__ import annotations

import random
from dataclasses import asdict
from itertools import product
from pathlib import Path

import pytest
import weasel_words as ww

from cases import all_words, real_words
from global_lists import check_global_lists
from student import Call, Mistake, Student, show

BRIEF = "Wordle"


def test_read_dictionary(student: Student, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    for text in ["the\n", "the", "The\n", "the\nend\n", "drink\nstyle\ndrink\n", "skill\nSKULL\nbanana\nfive\nend"]:
        Path("words.txt").write_text(text)
        call = student.call("read_dictionary", "words.txt", context=f"on a file that holds {text!r}")
        call.expect(ww.read_dictionary("words.txt"))


def expect_printed(call: Call, phrase: str) -> None:
    """Capitals and spacing are not held against the student."""
    if phrase.lower() not in " ".join(call.printed.lower().split()):
        raise call.mistake(f"should print {phrase!r}, but printed {call.printed!r}")


def test_enter_a_word(student: Student) -> None:
    for word_type, letters, typed in [("any", 3, "THE"), ("player", 5, "Cycle"), ("secret", 5, "fire")]:
        call = student.call("enter_a_word", word_type, letters, typed=[typed])
        call.expect(typed.lower())
        # The brief's sentence and its sample run differ in what comes before this.
        expect_printed(call, f"{letters}-letter {word_type} word")


def test_is_it_a_word(student: Student) -> None:
    for dictionary in [[], ["apple"], ["apple", "banana"]]:
        for word in ["app", "abcd", "apple", "apples", "banana"]:
            student.call("is_it_a_word", word, dictionary).expect(ww.is_it_a_word(word, dictionary))


@pytest.mark.parametrize(
    ("refused", "complaint"),
    [
        ("mochi", "You entered a 5-letter word that is not in the dictionary"),
        ("mama", "You entered a 4-letter word that is not in the dictionary"),
        ("fire", "You entered a 4-letter word that is in the dictionary"),
    ],
    ids=["unknown", "short_and_unknown", "short"],
)
def test_enter_and_check(student: Student, refused: str, complaint: str) -> None:
    dictionary = ["fire", "cycle"]
    student.call("enter_and_check", "secret", dictionary, typed=["CYCLE"]).expect("cycle")
    for typed in [[refused, "cycle"], [refused, refused, "cycle"]]:
        call = student.call("enter_and_check", "secret", dictionary, typed=typed)
        call.expect("cycle")
        expect_printed(call, complaint)


def check_game(student: Student, secret: str, guesses: list[str]) -> None:
    """Plays the guesses from fresh lists, and checks the reply and the four lists after each."""
    letters = ww.Letters()
    student.namespace.update(asdict(letters))
    for turn, guess in enumerate(guesses):
        call = student.call("compare_words", guess, secret, context=after_earlier(guesses[:turn]))
        call.returned = without_spaces(call.returned)
        call.expect(ww.compare_words(guess, secret, letters))
        for name, expected in asdict(letters).items():
            check_list(call, name, student.namespace.get(name), expected)


def after_earlier(guesses: list[str]) -> str:
    if not guesses:
        return ""
    noun = "guess" if len(guesses) == 1 else "guesses"
    return f"after the earlier {noun} {' and then '.join(map(repr, guesses))}"


def without_spaces(returned: object) -> object:
    """The brief's example is unclear about spaces between the letters of a result, so they are allowed."""
    if isinstance(returned, (tuple, list)) and len(returned) == 2 and isinstance(returned[0], str):
        return returned[0].replace(" ", ""), returned[1]
    return returned


def check_list(call: Call, name: str, theirs: object, expected: list[str]) -> None:
    """The brief does not say in what order the letters are kept."""
    if not isinstance(theirs, list):
        raise call.mistake(f"should keep {name} a list, but made it {show(theirs)}")
    for letter in theirs:
        if theirs.count(letter) > 1:
            raise call.mistake(f"left {letter!r} in {name} more than once: {theirs}")
        if letter not in expected:
            raise call.mistake(f"left {letter!r} in {name}, where it does not belong")
    for letter in expected:
        if letter not in theirs:
            raise call.mistake(f"should leave {letter!r} in {name}, but that is {theirs}")


def test_compare_words_on_the_briefs_case(student: Student) -> None:
    check_global_lists(student)
    try:
        check_game(student, "axde", ["abcd"])
    except Mistake as mistake:
        if passes_the_briefs_case_with_five_letters(student):
            raise Mistake(f"{mistake} The brief's example has four letters.") from None
        raise


def passes_the_briefs_case_with_five_letters(student: Student) -> bool:
    try:
        check_game(student, "axdey", ["abcdz"])
    except Mistake:
        return False
    return True


def generated_games(length: int) -> list[tuple[str, list[str]]]:
    """Secrets with their guesses: all the tiny games of one or two guesses, or else some real ones."""
    if length > 3:
        chance = random.Random(1)
        return [(real_words(length, 1, chance)[0], real_words(length, 1 + game // 25, chance)) for game in range(100)]
    words = all_words("abc", length)
    turns = (1, 2) if length < 3 else (1,)
    return [(secret, list(guesses)) for count in turns for guesses in product(words, repeat=count) for secret in words]


def takes_short_words(student: Student) -> bool:
    """A student may fairly count on WORD_LENGTH letters."""
    student.namespace.update(asdict(ww.Letters()))
    try:
        student.call("compare_words", "a", "a")
    except Mistake:
        return False
    return True


def test_compare_words_on_generated_cases(student: Student) -> None:
    check_global_lists(student)
    lengths = [1, 2, 3, ww.WORD_LENGTH] if takes_short_words(student) else [ww.WORD_LENGTH]
    for length in lengths:
        for secret, guesses in generated_games(length):
            check_game(student, secret, guesses)
