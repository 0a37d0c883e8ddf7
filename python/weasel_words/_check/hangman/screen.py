"""Reading hints, words and claims from what a Hangman program prints."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable

from .rules import BLANK

_OTHER_BLANKS = str.maketrans(dict.fromkeys("_*•–—□", BLANK))
# Single letters or blanks, set apart as in "- a - -" or "['-', 'a', '-', '-']".
_SPREAD_OUT = re.compile(r"(?<![\w-])(?<!\w')[a-z-](?:(?: {1,3}|['\"]?, ?['\"]?| ?\| ?|\] ?\[)[a-z-](?![\w-]))+")
_CLOSE_TOGETHER = re.compile(r"[a-z-]+")

# A claim counts only as a whole clause, so "Did you think you won?" and "Correct guesses: 2" are none.
_CLAUSE = r"(?:^|[.,:!])\W*(?:{})(?: (?:the|this) (?:game|round|time))? *(?:[.,!]|$)"
_FLAGS = re.IGNORECASE | re.MULTILINE
_WON = re.compile(_CLAUSE.format(r"(?:congrat\w+ )?you(?:'ve| have)? (?:win|won)|congrat\w+"), _FLAGS)
_LOST = re.compile(_CLAUSE.format(r"(?:sorry )?you(?:'ve| have)? (?:lose|lost)"), _FLAGS)
_HIT = re.compile(_CLAUSE.format(r"correct(?: guess)?|good guess"), _FLAGS)
_MISS = re.compile(_CLAUSE.format(r"(?:incorrect|wrong)(?: guess| letter)?"), _FLAGS)
# What may lead into a claim about a letter without any punctuation.
_LEAD_IN = r"(?:(?:i'm sorry|i am sorry|sorry|but|yes|nope|unfortunately|correct) \W*)*"
_THE_WORD = r"(?:the|my) (?:secret )?word"


def _rows_of_cells(text: str) -> list[str]:
    """Every row of letters and blanks, closed up and in small letters, with hyphens for its blanks."""
    text = text.lower().translate(_OTHER_BLANKS)
    spread_out = [re.sub(r"[^a-z-]", "", row) for row in _SPREAD_OUT.findall(text)]
    return [*_CLOSE_TOGETHER.findall(text), *spread_out]


def hints_in(text: str, length: int, guessed: Collection[str]) -> set[str]:
    """The rows that could be a hint with a blank in it. Drawings can add one that is all blanks."""
    rows = _rows_of_cells(text)
    return {row for row in rows if len(row) == length and BLANK in row and set(row) <= {BLANK, *guessed}}


def has_row_of_blanks(text: str, length: int) -> bool:
    return BLANK * length in _rows_of_cells(text)


def word_named_as_answer(text: str) -> str | None:
    named = re.search(r"\bword was\W+([a-z]+)[^\w-]*$", text.lower(), re.MULTILINE)
    return named[1] if named else None


def words_in(text: str, words: Iterable[str]) -> list[str]:
    rows = {row.strip(BLANK) for row in _rows_of_cells(text)}
    return sorted(word for word in words if word in rows)


def has_number(text: str, number: int) -> bool:
    return str(number) in re.findall(r"\d+", text)


def claims_a_hit(text: str, letter: str) -> bool | None:
    """Whether the text says that the letter is in the word, or that it is not. `None` if it says neither."""
    it = rf"(?:(?:the )?letter |an? )?\W?{letter}\b\W?"
    has = rf"{it} (?:is|was) in {_THE_WORD}|{_THE_WORD} (?:has|contains) {it}|there is {it} in {_THE_WORD}"
    lacks = (
        rf"{it} (?:is|was)(?: not|n't) in {_THE_WORD}|{_THE_WORD} does(?: not|n't) (?:have|contain) {it}"
        rf"|there is no {it}(?: in {_THE_WORD})?"
    )
    says_has, says_lacks = (re.compile(_CLAUSE.format(f"{_LEAD_IN}(?:{claim})"), _FLAGS) for claim in (has, lacks))
    about_the_letter = _which_is_said(text, says_has, says_lacks)
    return _which_is_said(text, _HIT, _MISS) if about_the_letter is None else about_the_letter


def claims_a_win(text: str) -> bool | None:
    """Whether the text says that the player has won, or lost. `None` if it says neither, or both."""
    return _which_is_said(text, _WON, _LOST)


def _which_is_said(text: str, yes: re.Pattern[str], no: re.Pattern[str]) -> bool | None:
    says_yes, says_no = bool(yes.search(text)), bool(no.search(text))
    return None if says_yes == says_no else says_yes
