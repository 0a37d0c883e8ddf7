"""The Hangman brief's three functions."""

from __future__ import annotations

import random
import warnings
from itertools import permutations
from string import ascii_lowercase

import weasel_words as ww

from cases import all_words, real_words, subsets
from student import Student

BRIEF = "Hangman"

Partitions = dict[str, set[str]]


def generated_positions() -> list[tuple[set[str], set[str]]]:
    """Sets of words with the letters guessed: all the tiny ones, then some real ones."""
    positions = [
        (words, guessed)
        for length, most_words in [(1, 2), (2, 4), (3, 3)]
        for words in subsets(all_words("ab", length), 1, most_words)
        for guessed in subsets("abc", 1, 2)
    ]
    chance = random.Random(1)
    for count in range(2, 40):
        words = set(real_words(chance.randint(3, 8), count, chance))
        positions.append((words, set(chance.sample(ascii_lowercase, chance.randint(1, 8)))))
    return sorted(positions, key=lambda position: (len("".join(position[0])), len(position[1])))


def test_mask_word_on_the_briefs_cases(student: Student) -> None:
    student.call("mask_word", "zymurgy", set("rstne")).expect("----r--")
    student.call("mask_word", "zymurgy", set("ym")).expect("-ym---y")


def test_mask_word_on_generated_cases(student: Student) -> None:
    tiny = [
        (word, guessed) for size in (1, 2, 3) for word in all_words("abc", size) for guessed in subsets("abc", 0, 3)
    ]
    larger = [(min(words), guessed) for words, guessed in generated_positions()]
    for word, guessed in sorted(tiny + larger, key=lambda case: (len(case[0]), len(case[1]))):
        student.call("mask_word", word, guessed).expect(ww.mask_word(word, guessed))


def check_partition(student: Student, words: set[str], guessed: set[str]) -> None:
    call = student.call("partition", words, guessed)
    expected = ww.partition(words, guessed)
    # The brief says only "dict", so a partition may also be a list that has each of its words once.
    if isinstance(call.returned, dict):
        for hint, group in call.returned.items():
            if isinstance(group, (list, tuple)) and sorted(group, key=str) == sorted(expected.get(hint, [])):
                call.returned[hint] = set(group)
    call.expect(expected)


def test_partition_on_the_briefs_case(student: Student) -> None:
    check_partition(student, {"abcd", "abce", "abdg"}, set("abc"))


def test_partition_on_generated_cases(student: Student) -> None:
    for words, guessed in generated_positions():
        check_partition(student, words, guessed)


def revealed(hint: str) -> int:
    return len(hint) - hint.count("-")


def check_max_partition(student: Student, partitions: Partitions) -> None:
    """Accepts any hint that ties with ours. Several calls are made, since the answer may be left to chance."""
    ours = ww.max_partition(partitions, seed=0)
    for _ in range(5):
        call = student.call("max_partition", partitions)
        theirs = call.returned
        if not isinstance(theirs, str) or theirs not in partitions:
            raise call.wrong_answer(f"one of the hints, such as {ours!r}", right_answers=[ours])
        if len(partitions[theirs]) < len(partitions[ours]):
            raise call.mistake(f"returned {theirs!r}, but {ours!r} has more words")
        if revealed(theirs) > revealed(ours):
            raise call.mistake(f"returned {theirs!r}, but {ours!r} has as many words and reveals fewer letters")


def test_max_partition_on_the_briefs_cases(student: Student) -> None:
    check_max_partition(student, {"abc-": {"abcd", "abce"}, "ab--": {"abdg"}})
    check_max_partition(student, {"abc-": {"abcd", "abce"}, "ab--": {"abdg", "abdf"}})


def test_max_partition_on_generated_cases(student: Student) -> None:
    random.seed(1)
    for words, guessed in generated_positions():
        groups = list(ww.partition(words, guessed).items())
        # Taking the first or the last of the largest is right in one order, and wrong in another.
        for order in permutations(groups) if len(groups) <= 3 else [groups, groups[::-1]]:
            check_max_partition(student, dict(order))


def test_max_partition_leaves_a_full_tie_to_chance(student: Student) -> None:
    """Either hint is a legal answer, so always giving the same one is only a warning."""
    tie = {"a-": {"ab"}, "-a": {"ba"}}
    check_max_partition(student, tie)
    calls = [student.call("max_partition", tie) for _ in range(50)]
    if all(call.returned == calls[0].returned for call in calls):
        message = f"{calls[0].text} always returns {calls[0].returned!r}, but the brief says to select randomly."
        warnings.warn(message, stacklevel=1)
