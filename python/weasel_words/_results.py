"""What the functions return. The fields are named after the `weasel` program's JSON keys."""

from __future__ import annotations

from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Any, Callable, TypeVar


@dataclass
class Letters:
    """The Wordle brief's four global lists, which `compare_words` updates.

    The three lists of tried letters only grow, in the order first seen, and hold no letter twice.
    """

    remaining_alphabet: list[str] = field(default_factory=lambda: list(ascii_lowercase))
    in_secret_word_correct_spot: list[str] = field(default_factory=list)
    in_secret_word_somewhere: list[str] = field(default_factory=list)
    not_in_secret_word: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Candidate:
    """A word that may be the secret, and its chance from 0 to 1."""

    word: str
    chance: float


@dataclass(frozen=True)
class WordleAdvice:
    """What `assist_wordle` advises.

    Attributes:
        guess: A good everyday word to play next. None once the game is won.
        candidates: How many words fit the clues.
        likely: The likeliest few of them.
        obscure: A rare word that would be a clearly better guess, if there is one.
        chance_of_losing: The chance of running out of attempts, with best play. None if that is not known.
        slips: If only obscure words fit, up to three clues with one mark corrected, likeliest first.
        words: Every word that fits, likeliest first. Slurs and obscenities are left out while another word fits.
    """

    guess: str | None
    candidates: int
    likely: list[Candidate]
    obscure: str | None
    slips: list[tuple[str, str]]
    words: list[Candidate] = field(repr=False)
    chance_of_losing: float | None = None


@dataclass(frozen=True)
class OpenBoard:
    """A board that is not yet won, numbered from 1, and the likeliest few of the words that fit it."""

    board: int
    likely: list[Candidate]


@dataclass(frozen=True)
class BoardsAdvice:
    """What `assist_wordle` advises on several boards.

    Attributes:
        guess: A good everyday word to play next. None once every board is won.
        boards: How many words fit each open board.
        open: The open boards.
        slips: If only obscure words fit a board, up to three corrections, each a board's number and one of its clues.
    """

    guess: str | None
    boards: list[int]
    open: list[OpenBoard]
    slips: list[tuple[int, tuple[str, str]]]


@dataclass(frozen=True)
class HangmanAdvice:
    """What `assist_hangman` advises.

    Attributes:
        guess: The letter to try. None once the game is over, or the alphabet is used up.
        candidates: How many listed words fit.
        chance: The chance of winning, from 0 to 1. None where it is not known, as when no listed word fits.
    """

    guess: str | None
    candidates: int
    chance: float | None


@dataclass(frozen=True)
class ReviewedGuess:
    """One guess of a `review`.

    Attributes:
        guess: What was played.
        marks: Its reply.
        before: How many words fitted before it.
        after: How many words its reply left.
        best: The best guess, or the one played if that was as good. None if a very long game left no time to look.
        cost: The extra guesses that the choice takes on average. None if there were too many words to search.
        skill: 99 * (1 - cost), rounded, and never below 0. None where `cost` is.
        luck: From 0 to 1. A half is ordinary.
        proven: Whether `best` and `cost` are proven.
        groups: How many different replies the guess could get.
        best_groups: The same for the best guess.
        likely: Up to ten of the words that were left, likeliest first.
        why: One sentence, for people.
        own_game: The guesses that the assistant makes for the secret. Like the next two, None but on the last guess.
        game_skill: The whole game's skill.
        game_luck: The whole game's luck.
        chance_of_losing: The chance of running out of attempts after the guess, with best play. None where `cost` is.
        typo: If the guess is in no list, a sentence that says so and names the nearest word.
    """

    guess: str
    marks: str
    before: int
    after: int
    best: str | None
    cost: float | None
    skill: int | None
    luck: float
    proven: bool
    groups: int
    best_groups: int
    likely: list[Candidate]
    why: str
    own_game: list[str] | None = None
    game_skill: int | None = None
    game_luck: float | None = None
    chance_of_losing: float | None = None
    typo: str | None = None


@dataclass(frozen=True)
class RunnerUp:
    """A guess that is no better than a solution's own, with the `total` and `expected` that it would give.

    `proven` says whether it is proven to hold its place.
    """

    guess: str
    total: int
    expected: float
    proven: bool


@dataclass(frozen=True)
class WordleSolution:
    """The best strategy that `solve_wordle` found.

    Attributes:
        candidates: How many secrets fit.
        guess: The best next guess. None when the game is over.
        total: The further guesses, summed over all candidates. This and the next three are None when no strategy is
            sure to win within the attempts, or none was found in the time.
        worst: The most further guesses that the strategy takes.
        expected: Their mean, which is weighted if the search was.
        distribution: For each number of further guesses, how many candidates are won with it.
        proven: True only for a proof.
        runners_up: Up to three other guesses, or the rest of `top`.
        in_time: False only where a weighted search found no sure win, so that its strategy can run out of attempts.
        best: With `first`, and without `exact`, the best first guess that was found. Otherwise None.
        behind: How many more guesses `first` takes than `best`, on average.
        tree: For each candidate, the further guesses that end in it. Empty without a strategy.
    """

    candidates: int
    guess: str | None
    total: int | None
    worst: int | None
    expected: float | None
    distribution: dict[int, int] | None
    proven: bool
    runners_up: list[RunnerUp]
    in_time: bool = True
    best: str | None = None
    behind: float | None = None
    tree: list[list[str]] = field(repr=False, default_factory=list)


@dataclass(frozen=True)
class BoardsSolution:
    """What `solve_wordle` found for several boards.

    Attributes:
        boards: How many words fit each open board.
        guess: The best next guess. None when every board is won.
        expected: The mean of the further guesses under a known strategy. None if none was found in the time.
        proven: True only for a proof.
    """

    boards: list[int]
    guess: str | None
    expected: float | None
    proven: bool


@dataclass(frozen=True)
class ShortestWin:
    """The shortest win that `solve_wordle` found against the greedy host.

    Attributes:
        candidates: How many secrets fit.
        line: The guesses to make. None if they are more than the attempts allow.
        proven: Whether no line is shorter.
    """

    candidates: int
    line: list[str] | None
    proven: bool


@dataclass(frozen=True)
class HangmanSolution:
    """What `solve_hangman` found.

    Attributes:
        length: The number of letters in the word.
        candidates: How many words fit.
        letter: The best letter. None when nothing is left to guess.
        misses: How many more misses the host can force on best play. Unproven, it is a lower bound.
        proven: True only for a proof.
        against: The host, "perfect" or "greedy".
    """

    length: int
    candidates: int
    letter: str | None
    misses: int
    proven: bool
    against: str


Result = TypeVar("Result")


def from_report(kind: Callable[..., Result], report: dict[str, Any]) -> Result:
    """Makes a result of a report's keys. A key that the report leaves out has its field's default."""
    return kind(**{key: _field(key, value) for key, value in report.items()})


def _field(key: str, value: Any) -> Any:
    """A key's value as its field holds it."""
    item_kinds = {"likely": Candidate, "words": Candidate, "open": OpenBoard, "runners_up": RunnerUp}
    if key in item_kinds:
        return [from_report(item_kinds[key], item) for item in value]
    if key == "slips":
        return [_slip(**slip) for slip in value]
    if key == "distribution" and value is not None:
        return {int(guesses): words for guesses, words in value.items()}
    return value


def _slip(guess: str, marks: str, board: int | None = None) -> tuple[str, str] | tuple[int, tuple[str, str]]:
    return (guess, marks) if board is None else (board, (guess, marks))
