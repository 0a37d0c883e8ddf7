"""The checks of the Hangman brief's three functions. Cases are tried smallest first."""

from __future__ import annotations

import contextlib
import random
from collections.abc import Callable, Collection, Iterator, Mapping
from itertools import permutations

from ..calls import Function
from ..judging import CannotTell, Fault
from ..wording import show
from . import rules
from .game import WORDS, Host

# A fair choice among three hints leaves one out of so many calls less than once in a billion times.
_CALLS_TO_SEE_CHANCE = 100


def check_mask_word(host: Host) -> None:
    mask_word = host.function("mask_word")
    cases = [("a", ""), ("a", "a"), ("ab", "b"), ("aba", "a"), ("abc", "z"), ("abc", "cab")]
    for word, guessed in [*cases, ("zymurgy", "rstne"), ("zymurgy", "ym"), ("mississippi", "sip")]:
        mask_word(word, set(guessed)).expect(rules.mask_word(word, guessed))


def _positions() -> Iterator[tuple[set[str], set[str]]]:
    """Words with guessed letters, as a game would meet them: the words fit all the guesses but the last."""
    yield {"abcd", "abce", "abdg"}, set("abc")
    yield {"ab", "ba"}, {"a"}
    yield {"ab", "cd"}, set()
    yield {"ab", "cd"}, {"z"}
    yield {"aab", "abb", "abc"}, {"a"}
    chance = random.Random(1)
    for size in range(3, len(WORDS)):
        *earlier, last = chance.sample("aolnbme", 1 + size % 3)
        fitting = max(rules.partition(chance.sample(WORDS, size), earlier).values(), key=len)
        yield fitting, {*earlier, last}


def check_partition(host: Host) -> str | None:
    partition = host.function("partition")
    for words, guessed in _positions():
        call = partition(words, guessed)
        expected = rules.partition(words, guessed)
        if _sorted_groups(call.returned) != _sorted_groups(expected):
            raise call.wrong_answer(show(expected))
    return None if _kind_of_group(host) is set else "The partitions are not sets, which the brief leaves open."


def _sorted_groups(partitions: object) -> dict[object, list[object]] | None:
    """Partitions in a form that can be compared, whatever holds their words."""
    if not isinstance(partitions, Mapping):
        return None
    if not all(isinstance(group, (set, frozenset, list, tuple)) for group in partitions.values()):
        return None
    return {hint: sorted(group, key=str) for hint, group in partitions.items() if group}


def _kind_of_group(host: Host) -> Callable[[list[str]], Collection[str]]:
    """`max_partition` takes "partitions from partition function", so it gets the collection that the student uses."""
    with contextlib.suppress(Fault, CannotTell):
        returned = host.function("partition")({"ab"}, {"a"}).returned
        for kind in (list, tuple, frozenset):
            if isinstance(returned, Mapping) and isinstance(returned.get("a-"), kind):
                return kind
    return set


def _choices() -> Iterator[dict[str, set[str]]]:
    yield {"ab": {"ab"}}
    yield {"abc-": {"abcd", "abce"}, "ab--": {"abdg"}}
    yield {"abc-": {"abcd", "abce"}, "ab--": {"abdg", "abdf"}}
    yield {"a-": {"ab"}, "-a": {"ba"}}
    yield {"ab": {"ab"}, "a-": {"ac"}}
    yield {"ab": {"ab"}, "ba": {"ba"}}
    yield {"aa-": {"aab"}, "--a": {"bca"}}
    # In these two, a smaller partition reveals less than those that tie.
    yield {"a--": {"abc", "abd"}, "-a-": {"bac", "bad"}, "---": {"bcd"}}
    yield {"a--": {"abc", "abd"}, "-a-": {"bac", "bad"}, "aa-": {"aab", "aac"}, "---": {"bcd"}}
    yield {"a--": {"acd"}, "-b-": {"cbd"}, "ab-": {"abc"}}
    yield from (rules.partition(words, guessed) for words, guessed in _positions())


def check_max_partition(host: Host) -> str | None:
    kind_of_group = _kind_of_group(host)
    max_partition = host.function("max_partition")
    counts_positions = True
    for choice in _choices():
        groups = [(hint, kind_of_group(sorted(words))) for hint, words in choice.items()]
        # Taking the first or the last of the largest is right in one order, and wrong in another.
        for order in permutations(groups) if len(groups) <= 3 else [groups, groups[::-1]]:
            for hint in _hints_chosen(max_partition, dict(order), calls=4):
                counts_positions &= hint in rules.best_hints(choice, rules.positions_revealed)

    tie = {"a--": kind_of_group(["abc"]), "-a-": kind_of_group(["bac"]), "--a": kind_of_group(["bca"])}
    never_chosen = tie.keys() - _hints_chosen(max_partition, tie, _CALLS_TO_SEE_CHANCE)
    if never_chosen:
        raise Fault(
            f"max_partition({show(tie)}) is a full tie, "
            f"but {min(never_chosen)!r} is never chosen in {_CALLS_TO_SEE_CHANCE} calls."
        )
    return None if counts_positions else 'It takes "the fewest letters" to mean different letters, not positions.'


def _hints_chosen(max_partition: Function, partitions: Mapping[str, Collection[str]], calls: int) -> set[str]:
    """What several calls return. Raises `Fault` for a hint that is not among the best."""
    allowed = rules.allowed_hints(partitions)
    best = rules.best_hints(partitions, rules.positions_revealed)[0]
    chosen = set()
    for _ in range(calls):
        call = max_partition(partitions)
        if not isinstance(call.returned, str) or call.returned not in partitions:
            raise call.wrong_answer(f"a hint, such as {best!r}")
        if call.returned not in allowed:
            raise call.fault(f"returns {call.returned!r}, but {rules.why_better(best, call.returned, partitions)}")
        chosen.add(call.returned)
    return chosen
