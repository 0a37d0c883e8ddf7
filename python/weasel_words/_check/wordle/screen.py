"""Reading the count, the lists and the closing lines from what a Wordle program prints.

The brief fixes no labels for the count and the lists, so each is looked for by its contents first.
"""

from __future__ import annotations

import re

from ..wording import bare_words

_SINGLE_LETTER = r"(?<!\w)(?<!\w')[a-z](?!\w)"
# What may stand between the letters of one list: the usual marks, any marks, or line breaks as well.
_SEPARATORS = (r"[ \t,'\"-]+", r"[^\w\n]+", r"[\s,'\"*-]+")
_NUMBER_WORDS = ["zero|no|none", "one", "two", "three", "four", "five"]

# The usual wordings, each under the name of its list.
_LABEL = re.compile(
    r"(?P<in_secret_word_somewhere>somewhere|some spot|misplaced|(wrong|not in the (correct|right)) (spot|place|pos))"
    r"|(?P<in_secret_word_correct_spot>(correct|right).(spot|place|pos))"
    r"|(?P<not_in_secret_word>not.in.(the )?(secret|word))"
    r"|(?P<remaining_alphabet>remaining|unused|untried)"
)


def letter_lists_in(text: str) -> list[str]:
    """Everything that could be a list of letters: "['a', 'b']", "a b", "a, b", "ab", or a letter to a line."""
    text = text.lower()
    found = re.findall(r"[a-z]+", text)
    for separator in _SEPARATORS:
        rows = re.findall(rf"{_SINGLE_LETTER}(?:{separator}{_SINGLE_LETTER})*", text)
        found += [re.sub(r"[^a-z]", "", row) for row in rows]
    return found


def letter_lists_by_label(text: str) -> dict[str, list[str]]:
    """For each kind of label that is recognised, the lists between it and the next label."""
    text = text.lower()
    labels = list(_LABEL.finditer(text))
    ends = [*(label.start() for label in labels[1:]), len(text)]
    found: dict[str, list[str]] = {}
    for label, end in zip(labels, ends):
        found.setdefault(str(label.lastgroup), []).extend(letter_lists_in(text[label.end() : end]))
    return found


def has_count(text: str, count: int) -> bool:
    return re.search(rf" ({count}|{_NUMBER_WORDS[count]}) ", bare_words(text)) is not None


def attempts_in_winning_line(text: str) -> int | None:
    line = re.search(r" congrat(?:ulation)?s you won using (\d+) attempts? ", bare_words(text))
    return int(line[1]) if line else None


def attempts_in_losing_line(text: str) -> int | None:
    line = re.search(r" you already used (\d+) attempt(?: ?s)? better luck tomorrow ", bare_words(text))
    return int(line[1]) if line else None
