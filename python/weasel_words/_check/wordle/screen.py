"""Reading the count, the lists and the closing lines from what a Wordle program prints.

The brief fixes no labels for the count and the lists, so each is looked for by its contents.
"""

from __future__ import annotations

import re

from ..wording import bare_words

_SINGLE_LETTER = r"(?<![\w(])(?<!\w')[a-z](?![\w)])"
_NUMBER_WORDS = ["zero|no|none", "one", "two", "three", "four", "five"]


def letter_lists_in(text: str) -> list[str]:
    """Everything that could be a list of letters: "['a', 'b']", "a b", "a, b", "ab", or a letter to a line."""
    text = text.lower()
    found = re.findall(r"[a-z]+", text)
    for separator in (r"[ \t,'\"|;/-]+", r"[\s,'\"|;/*-]+"):
        rows = re.findall(rf"{_SINGLE_LETTER}(?:{separator}{_SINGLE_LETTER})*", text)
        found += [re.sub(r"[^a-z]", "", row) for row in rows]
    return found


def has_count(text: str, count: int) -> bool:
    return re.search(rf" ({count}|{_NUMBER_WORDS[count]}) ", bare_words(text)) is not None


def attempts_in_winning_line(text: str) -> int | None:
    line = re.search(r" congrat(?:ulation)?s you won using (\d+) attempts? ", bare_words(text))
    return int(line[1]) if line else None


def attempts_in_losing_line(text: str) -> int | None:
    line = re.search(r" you already used (\d+) attempt(?: ?s)? better luck tomorrow ", bare_words(text))
    return int(line[1]) if line else None
