"""Generated inputs. Each check tries them smallest first, so the first failure that it reports is the smallest."""

from __future__ import annotations

import random
from collections.abc import Sequence
from itertools import combinations, product

import weasel_words as ww


def all_words(letters: str, length: int) -> list[str]:
    """Every string of `length` of these letters."""
    return ["".join(word) for word in product(letters, repeat=length)]


def subsets(items: Sequence[str], smallest: int, largest: int) -> list[set[str]]:
    return [set(subset) for size in range(smallest, largest + 1) for subset in combinations(items, size)]


def real_words(length: int, count: int, chance: random.Random) -> list[str]:
    return chance.sample(ww.WordList.familiar().of_length(length), count)
