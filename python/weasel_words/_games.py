"""The games' keywords. Their moves and attributes are native."""

from __future__ import annotations

import copy
import random
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._types import Scoring, Words

if TYPE_CHECKING:
    from typing_extensions import Self


def _keywords(arguments: dict[str, Any], *, needs_chance: bool) -> dict[str, Any]:
    """The arguments of a constructor, without those that Python adds.

    A missing seed comes from Python's `random`. So `random.seed` repeats a run, and forked processes differ.
    """
    keywords = {name: value for name, value in arguments.items() if name not in ("cls", "__class__")}
    if needs_chance and keywords["seed"] is None:
        keywords["seed"] = random.getrandbits(64)
    return keywords


def _native_base(cls: type[Any]) -> Any:
    return _native.Hangman if issubclass(cls, _native.Hangman) else _native.Wordle


def _start(cls: type[Any], source: object) -> Any:
    """A game of the class `cls`, from its keywords or as a copy of another game."""
    return _native_base(cls).__new__(cls, source)


def _replay(cls: type[Any], keywords: dict[str, Any], moves: list[str | None]) -> Any:
    """Makes a pickled game again. Its keywords have the seed, so the host replies as it did."""
    game = _start(cls, keywords)
    # A subclass may have changed these methods, and its own attributes are restored afterwards.
    native = _native_base(cls)
    for guess in moves:
        if guess is None:
            native.give_up(game)
        else:
            native.guess(game, guess)
    return game


class _Copyable:
    """Copying takes the game's state as it is, which is quick. Pickling takes its keywords, lists and moves."""

    def __copy__(self) -> Self:
        twin: Self = _start(type(self), self)
        vars(twin).update(vars(self))
        return twin

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin: Self = _start(type(self), self)
        memo[id(self)] = twin
        vars(twin).update(copy.deepcopy(vars(self), memo))
        return twin

    def __reduce__(self: Any) -> tuple[Any, ...]:
        return _replay, (type(self), *self._record()), vars(self)


class Hangman(_native.Hangman, _Copyable):
    """One game of Hangman: the same as `weasel hangman` plays with the same `seed`.

    Give a `length` for the brief's game, in which the host cheats by the "greedy" rule unless `cheat` is "perfect" or
    "off", and the fifth of the `misses` loses. Give a `level`, "easy", "normal" or "hard", for a game that best play is
    sure to win. Or give a `secret`, any word or phrase, as the first of two players would. With `whole_word`, a guess
    may also be the whole word.

    >>> game = Hangman(length=4, dictionary=["east", "eats", "monk"])
    >>> game.guess("e")
    'e---'
    >>> game.misses_left
    5
    """

    __module__ = "weasel_words"

    def __new__(
        cls,
        length: int | None = None,
        *,
        misses: int | None = None,
        cheat: Literal["greedy", "perfect", "off"] | None = None,
        level: Literal["easy", "normal", "hard"] | None = None,
        secret: str | None = None,
        whole_word: bool = False,
        seed: int | None = None,
        dictionary: Words | None = None,
        language: str | None = None,
        encoding: str | None = None,
        column: str | int | None = None,
    ) -> Self:
        return super().__new__(cls, _keywords(locals(), needs_chance=secret is None))


class Wordle(_native.Wordle, _Copyable):
    """One game of Wordle.

    The host keeps `secret`, which need not be in the lists. Without one it draws a secret from `answers`, as
    `weasel wordle --solo` does with the same `seed`. With `cheat`, "greedy" or "perfect", it keeps none, and dodges.
    There are six `attempts`, or no limit against a host that cheats. The other keywords are the flags of those names.

    >>> game = Wordle(secret="cycle")
    >>> game.guess("place")
    '-y-yg'
    >>> game.attempts_left
    5
    """

    __module__ = "weasel_words"

    def __new__(
        cls,
        secret: str | None = None,
        *,
        cheat: Literal["greedy", "perfect"] | None = None,
        seed: int | None = None,
        length: int | None = None,
        attempts: int | None = None,
        hard: bool = False,
        scoring: Scoring = "standard",
        dictionary: Words | None = None,
        answers: Words | None = None,
        language: str | None = None,
        encoding: str | None = None,
        column: str | int | None = None,
    ) -> Self:
        return super().__new__(cls, _keywords(locals(), needs_chance=secret is None and cheat is None))
