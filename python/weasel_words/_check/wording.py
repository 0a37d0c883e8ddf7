"""Putting values into messages, and comparing a program's sentences with a brief's."""

from __future__ import annotations

import re
from collections.abc import Iterable

_LONGEST_VALUE = 200


def show(value: object) -> str:
    """Like `repr`, but short, and with sets in order."""
    if isinstance(value, (set, frozenset)) and value:
        text = "{" + ", ".join(sorted(map(show, value))) + "}"
    elif isinstance(value, dict):
        text = "{" + ", ".join(f"{show(key)}: {show(item)}" for key, item in value.items()) + "}"
    else:
        text = repr(value)
    return text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "..."


def listing(items: Iterable[str]) -> str:
    """Joins the items as "a, b and c"."""
    *others, last = items
    return f"{', '.join(others)} and {last}" if others else last


def counted(number: int, singular: str, plural: str = "") -> str:
    return f"{number} {singular if number == 1 else plural or singular + 's'}"


def bare_words(text: str) -> str:
    """The words and numbers of a text, with one space around each. Capitals and punctuation are never a fault."""
    return f" {' '.join(re.findall(r'[a-z]+|[0-9]+', text.lower()))} "


def says(text: str, sentence: str) -> bool:
    return bare_words(sentence) in bare_words(text)
