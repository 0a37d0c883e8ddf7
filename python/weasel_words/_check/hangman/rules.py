"""The Hangman brief's rules, written as plainly as possible."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping

BLANK = "-"
MISSES_TO_LOSE = 5


def mask_word(word: str, guessed: Collection[str]) -> str:
    return "".join(letter if letter in guessed else BLANK for letter in word)


def partition(words: Iterable[str], guessed: Collection[str]) -> dict[str, set[str]]:
    partitions: dict[str, set[str]] = {}
    for word in sorted(words):
        partitions.setdefault(mask_word(word, guessed), set()).add(word)
    return partitions


def positions_revealed(hint: str) -> int:
    return len(hint.replace(BLANK, ""))


def different_letters_revealed(hint: str) -> int:
    """The other reading of "the fewest letters", by which `ee-` ties with `--e`."""
    return len(set(hint) - {BLANK})


def best_hints(partitions: Mapping[str, Collection[str]], revealed: Callable[[str], int]) -> list[str]:
    """The hints among which the host must choose at random."""
    rank = {hint: (len(words), -revealed(hint)) for hint, words in partitions.items()}
    return [hint for hint in rank if rank[hint] == max(rank.values())]


def allowed_hints(partitions: Mapping[str, Collection[str]]) -> list[str]:
    """The best hints by either reading."""
    return sorted({*best_hints(partitions, positions_revealed), *best_hints(partitions, different_letters_revealed)})


def why_better(best: str, chosen: str, partitions: Mapping[str, Collection[str]]) -> str:
    if len(partitions[best]) > len(partitions[chosen]):
        return f"{best!r} has more words ({len(partitions[best])} against {len(partitions[chosen])})"
    return f"{best!r} has as many words and reveals fewer letters"
