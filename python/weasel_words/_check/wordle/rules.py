"""The Wordle brief's rules, with room for each reading of the points that it leaves open."""

from __future__ import annotations

import re
import string
from collections.abc import Sequence
from dataclasses import dataclass

WORD_LENGTH = 5


def right_spots(guess: str, secret: str) -> int:
    return sum(guessed == wanted for guessed, wanted in zip(guess, secret))


def _cells(guess: str, secret: str) -> list[str]:
    return [
        guessed if guessed == wanted else f"({guessed})" if guessed in secret else "_"
        for guessed, wanted in zip(guess, secret)
    ]


def literal_result(guess: str, secret: str) -> str:
    """The brief's string `final`, with brackets round every misplaced letter that occurs in the secret."""
    return "".join(_cells(guess, secret))


def is_allowed_result(result: str, guess: str, secret: str) -> bool:
    """The brief says nothing of repeated letters, so a copy beyond those in the secret may be shown as `_`."""
    cells = re.findall(r"\(.\)|.", result)
    literal = _cells(guess, secret)
    if len(cells) != len(literal):
        return False
    if any(cell != usual and not (cell == "_" and usual.startswith("(")) for cell, usual in zip(cells, literal)):
        return False
    return all(result.count(letter) >= min(guess.count(letter), secret.count(letter)) for letter in guess)


@dataclass(frozen=True)
class Letters:
    """What one of the four lists must hold, and what else it may."""

    required: frozenset[str]
    optional: frozenset[str] = frozenset()

    def allow(self, letters: Sequence[str]) -> bool:
        has_no_repeats = len(set(letters)) == len(letters)
        return has_no_repeats and self.required <= set(letters) <= self.required | self.optional

    def __str__(self) -> str:
        return str(sorted(self.required | self.optional))


def lists_after(guesses: Sequence[str], secret: str) -> dict[str, Letters]:
    """The four lists, by their names. A letter that has been in its spot may be listed as misplaced too, or not."""
    tried = frozenset("".join(guesses))
    pairs = [pair for guess in guesses for pair in zip(guess, secret)]
    correct = frozenset(guessed for guessed, wanted in pairs if guessed == wanted)
    misplaced = frozenset(guessed for guessed, wanted in pairs if guessed != wanted and guessed in secret)
    return {
        "remaining_alphabet": Letters(frozenset(string.ascii_lowercase) - tried),
        "in_secret_word_correct_spot": Letters(correct),
        "in_secret_word_somewhere": Letters(misplaced - correct, optional=misplaced & correct),
        "not_in_secret_word": Letters(tried - frozenset(secret)),
    }
