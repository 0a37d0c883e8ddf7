"""The checks of what a Hangman host answers, over many small games, of which the shortest faulty one is told."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product

from ..judging import CannotTell, Fault
from .game import MISSES, WORDS, Host
from .referee import Referee

_RANDOM_GAMES = 40
# A host may choose at random, so one game can miss a fault that the same game shows another time.
_REPEATS_OF_A_CHOSEN_GAME = 4

# Dictionaries, each with the letters to guess.
_CHOSEN_GAMES = [
    # The largest partition reveals a letter.
    (("banjo", "mango", "lemon"), "a"),
    # A tie, which a miss wins.
    (("banjo", "lemon"), "a"),
    (("lemon", "banjo"), "a"),
    # A host that keeps the words that a miss rules out will use them later.
    (("banjo", "lemon"), "aj"),
    (("banjo", "mango", "lemon", "igloo"), "an"),
    # The same on the last miss, when only the last word can show it.
    (("banjo", "lemon"), MISSES[:4] + "a"),
    (("lemon", "banjo"), MISSES[:4] + "e"),
    # The largest partition reveals a letter, though a miss would end the game.
    (("banjo", "mango", "lemon"), MISSES[:4] + "a"),
    # A full tie, after which the host must keep the words of the hint that it showed.
    (("mango", "koala"), "aokm"),
]


@dataclass
class _Findings:
    untruths: list[Fault] = field(default_factory=list)
    poor_choices: list[Fault] = field(default_factory=list)
    doubts: list[CannotTell] = field(default_factory=list)


class Replies:
    """Two checks that share their games."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def check_honesty(self) -> None:
        self._conclude(self._findings.untruths)

    def check_largest_partition(self) -> None:
        self._conclude(self._findings.poor_choices)
        if self._findings.untruths:
            raise CannotTell("Some games could not be followed to their end.")

    def _conclude(self, faults: list[Fault]) -> None:
        if faults:
            raise min(faults, key=lambda fault: fault.size)
        if self._findings.doubts:
            raise self._findings.doubts[0]

    @cached_property
    def _findings(self) -> _Findings:
        findings = _Findings()
        for words, letters, seed in self._deals():
            referee = Referee(self._host.start(words, seed=seed), self._host.counts_misses_rightly)
            try:
                # The misses at the end bring out the last word.
                for letter in dict.fromkeys(letters + MISSES):
                    if referee.can_go_on():
                        referee.guess(letter)
            except CannotTell as doubt:
                findings.doubts.append(doubt)
            except Fault as fault:
                findings.untruths.append(fault)
                # An endless loop takes long to detect, so it is not sought again.
                if fault.crash:
                    break
            findings.poor_choices += referee.poor_choices
        return findings

    def _deals(self) -> Iterator[tuple[list[str], str, int]]:
        """Dictionaries, each with the letters to guess and a seed for the program's own randomness."""
        for (words, letters), seed in product(_CHOSEN_GAMES, range(_REPEATS_OF_A_CHOSEN_GAME)):
            yield self._host.padded(*words), letters, seed
        chance = random.Random(1)
        for seed in range(_RANDOM_GAMES):
            sample = self._host.padded(*chance.sample(WORDS, 3 + seed % 6))
            in_words = sorted(set("".join(sample)))
            yield sample, "".join(chance.sample(in_words, len(in_words))), seed
