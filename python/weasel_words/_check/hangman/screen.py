"""Reading hints, words and claims from what a Hangman program prints."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable

from .rules import BLANK

_OTHER_BLANKS = str.maketrans(dict.fromkeys("_*•–—□", BLANK))
# Single letters or blanks, set apart as in "- a - -" or "['-', 'a', '-', '-']".
_SPREAD_OUT = re.compile(r"(?<![\w-])(?<!\w')[a-z-](?:(?: {1,2}|['\"]?, ?['\"]?| ?\| ?|\] ?\[)[a-z-](?![\w-]))+")
_CLOSE_TOGETHER = re.compile(r"[a-z-]+")

_WON = re.compile(r"\byou(?:'ve| have)? (?:win|won)\b(?!')|\bcongrat", re.IGNORECASE)
_LOST = re.compile(r"\byou(?:'ve| have)? (?:lose|lost)\b", re.IGNORECASE)


def _rows_of_cells(text: str) -> list[str]:
    """Every row of letters and blanks, closed up and in small letters, with hyphens for its blanks."""
    text = text.lower().translate(_OTHER_BLANKS)
    spread_out = [re.sub(r"[^a-z-]", "", row) for row in _SPREAD_OUT.findall(text)]
    return [*_CLOSE_TOGETHER.findall(text), *spread_out]


def hints_in(text: str, length: int, guessed: Collection[str]) -> set[str]:
    """The rows that could be a hint with a blank in it. Drawings can add one that is all blanks."""
    rows = _rows_of_cells(text)
    return {row for row in rows if len(row) == length and BLANK in row and set(row) <= {BLANK, *guessed}}


def words_in(text: str, words: Iterable[str]) -> list[str]:
    rows = {row.strip(BLANK) for row in _rows_of_cells(text)}
    return sorted(word for word in words if word in rows)


def has_number(text: str, number: int) -> bool:
    return str(number) in re.findall(r"\d+", text)


def claims_a_hit(text: str, letter: str) -> bool | None:
    """Whether the text says that the letter is in the word, or that it is not. `None` if it says neither."""
    claim = re.search(rf"\b{letter}\W{{0,2}} (?:is|was)( not|n't)? in (?:the|my) (?:secret )?word", text, re.IGNORECASE)
    return None if claim is None else claim[1] is None


def claims_a_win(text: str) -> bool | None:
    """Whether the text says that the player has won, or lost. `None` if it says neither, or both."""
    won, lost = bool(_WON.search(text)), bool(_LOST.search(text))
    return None if won == lost else won
