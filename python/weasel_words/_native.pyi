# The types of the native module. Its docstrings are the doc comments in python/src, and help() shows them.

from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Final, Literal, final, overload

from typing_extensions import Self, TypeAlias

from ._results import (
    BoardsAdvice,
    BoardsSolution,
    HangmanAdvice,
    HangmanSolution,
    Letters,
    ReviewedGuess,
    ShortestWin,
    WordleAdvice,
    WordleSolution,
)

__all__ = [
    "WORD_LENGTH",
    "Hangman",
    "WordList",
    "Wordle",
    "assist_hangman",
    "assist_wordle",
    "compare_words",
    "enter_a_word",
    "enter_and_check",
    "is_it_a_word",
    "marks",
    "mask_word",
    "max_partition",
    "partition",
    "read_dictionary",
    "review",
    "solve_hangman",
    "solve_wordle",
]

_Path: TypeAlias = str | bytes | PathLike[str] | PathLike[bytes]
_Words: TypeAlias = WordList | _Path | Iterable[str] | Mapping[str, float]
# Each is a (guess, marks) pair, or a "guess=marks" string.
_Clues: TypeAlias = Iterable[Sequence[str]]
_Scoring: TypeAlias = Literal["simple", "standard"]

WORD_LENGTH: Final[int]

def mask_word(word: str, guessed: Iterable[str]) -> str: ...
def partition(words: Iterable[str], guessed: Iterable[str]) -> dict[str, set[str]]: ...
def max_partition(partitions: Mapping[str, Iterable[str]], *, seed: int | None = None) -> str: ...
def read_dictionary(file_name: _Path) -> list[str]: ...
def enter_a_word(word_type: str, num_letters: int) -> str: ...
def is_it_a_word(input_word: str, dictionary_list: Iterable[str]) -> bool: ...
def enter_and_check(word_type: str, dictionary_list: Iterable[str]) -> str: ...
def compare_words(
    player: str, secret: str, letters: Letters | None = None, *, scoring: _Scoring = "simple"
) -> tuple[str, int]: ...

@final
class WordList:
    def __new__(
        cls,
        source: _Words,
        *,
        language: str | None = None,
        encoding: str | None = None,
        column: str | int | None = None,
    ) -> Self: ...
    @staticmethod
    def accepted() -> WordList: ...
    @staticmethod
    def familiar() -> WordList: ...
    def of_length(self, length: int) -> list[str]: ...
    def lengths(self) -> list[int]: ...
    def weight(self, word: str) -> float | None: ...
    def __len__(self) -> int: ...
    def __contains__(self, word: object, /) -> bool: ...
    def __iter__(self) -> Iterator[str]: ...

@final
class Hangman:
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
        dictionary: _Words | None = None,
        language: str | None = None,
    ) -> Self: ...
    def guess(self, letter: str) -> str: ...
    def give_up(self) -> None: ...
    @property
    def hint(self) -> str: ...
    @property
    def guessed(self) -> list[str]: ...
    @property
    def wrong(self) -> list[str]: ...
    @property
    def misses_left(self) -> int: ...
    @property
    def guesses(self) -> int: ...
    @property
    def won(self) -> bool: ...
    @property
    def over(self) -> bool: ...
    @property
    def word(self) -> str | None: ...

@final
class Wordle:
    def __new__(
        cls,
        secret: str | None = None,
        *,
        cheat: Literal["greedy", "perfect"] | None = None,
        seed: int | None = None,
        length: int | None = None,
        attempts: int | None = None,
        hard: bool = False,
        scoring: _Scoring = "standard",
        dictionary: _Words | None = None,
        answers: _Words | None = None,
        language: str | None = None,
    ) -> Self: ...
    def guess(self, word: str) -> str: ...
    def give_up(self) -> None: ...
    @property
    def length(self) -> int: ...
    @property
    def clues(self) -> list[tuple[str, str]]: ...
    @property
    def result(self) -> str | None: ...
    @property
    def letters(self) -> Letters: ...
    @property
    def attempts_left(self) -> int | None: ...
    @property
    def guesses(self) -> int: ...
    @property
    def won(self) -> bool: ...
    @property
    def over(self) -> bool: ...
    @property
    def word(self) -> str | None: ...

def marks(guess: str, secret: str, *, scoring: _Scoring = "standard", language: str | None = None) -> str: ...
def assist_hangman(
    *,
    length: int | None = None,
    board: str | None = None,
    wrong: Iterable[str] | None = None,
    misses: int | None = None,
    dictionary: _Words | None = None,
    language: str | None = None,
) -> HangmanAdvice: ...
@overload
def assist_wordle(
    clues: _Clues | None = None,
    *,
    boards: None = None,
    length: int | None = None,
    attempts: int | None = None,
    hard: bool = False,
    scoring: _Scoring = "standard",
    dictionary: _Words | None = None,
    answers: _Words | None = None,
    past: _Words | None = None,
    language: str | None = None,
) -> WordleAdvice: ...
@overload
def assist_wordle(
    clues: _Clues | None = None,
    *,
    boards: int,
    length: int | None = None,
    scoring: _Scoring = "standard",
    dictionary: _Words | None = None,
    answers: _Words | None = None,
    past: _Words | None = None,
    language: str | None = None,
) -> BoardsAdvice: ...
def review(
    guesses: Iterable[str],
    *,
    secret: str | None = None,
    hard: bool = False,
    scoring: _Scoring = "standard",
    dictionary: _Words | None = None,
    answers: _Words | None = None,
    past: _Words | None = None,
    language: str | None = None,
) -> list[ReviewedGuess]: ...
def solve_hangman(
    *,
    length: int | None = None,
    board: str | None = None,
    wrong: Iterable[str] | None = None,
    against: Literal["perfect", "greedy"] = "perfect",
    exact: bool = False,
    threads: int | None = None,
    dictionary: _Words | None = None,
    language: str | None = None,
) -> HangmanSolution: ...
@overload
def solve_wordle(
    clues: _Clues | None = None,
    *,
    first: Iterable[str] | None = None,
    top: int | None = None,
    minimise: Literal["total", "worst"] | None = None,
    against: None = None,
    boards: None = None,
    weighted: bool = False,
    length: int | None = None,
    attempts: int | None = None,
    hard: bool = False,
    scoring: _Scoring = "standard",
    exact: bool = False,
    threads: int | None = None,
    dictionary: _Words | None = None,
    answers: _Words | None = None,
    past: _Words | None = None,
    language: str | None = None,
) -> WordleSolution: ...
@overload
def solve_wordle(
    clues: _Clues | None = None,
    *,
    first: Iterable[str] | None = None,
    against: Literal["greedy"],
    length: int | None = None,
    attempts: int | None = None,
    hard: bool = False,
    scoring: _Scoring = "standard",
    exact: bool = False,
    threads: int | None = None,
    dictionary: _Words | None = None,
    answers: _Words | None = None,
    past: _Words | None = None,
    language: str | None = None,
) -> ShortestWin: ...
@overload
def solve_wordle(
    clues: _Clues | None = None,
    *,
    first: Iterable[str] | None = None,
    boards: int,
    weighted: bool = False,
    length: int | None = None,
    scoring: _Scoring = "standard",
    exact: bool = False,
    threads: int | None = None,
    dictionary: _Words | None = None,
    answers: _Words | None = None,
    past: _Words | None = None,
    language: str | None = None,
) -> BoardsSolution: ...
