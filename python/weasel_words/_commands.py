"""The program's commands as functions. Each hands its keywords to the request of the same name, and gets a report.

The keywords go over as `locals()`, so these functions must have no other local variable.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Literal, overload

from . import _native
from ._results import (
    BoardsAdvice,
    BoardsSolution,
    HangmanAdvice,
    HangmanSolution,
    ReviewedGuess,
    ShortestWin,
    WordleAdvice,
    WordleSolution,
    from_report,
)
from ._types import Clues, Scoring, Words


def _clues_as_text(clues: Clues | None) -> list[str] | None:
    if clues is None:
        return None
    if isinstance(clues, str) or not isinstance(clues, Iterable):
        raise TypeError(f"clues must be a list of (guess, marks) pairs, not {type(clues).__name__}")
    texts = []
    for clue in clues:
        parts = clue.split("=", 1) if isinstance(clue, str) else list(clue)
        if len(parts) != 2:
            forms = '("crane", "-y--g") or "crane=-y--g"'
            raise ValueError(f"each of the clues must be like {forms}, not {clue!r}; put a single clue in a list")
        texts.append("=".join(parts))
    return texts


def _letters_as_text(letters: Iterable[str] | None) -> str | None:
    if letters is None or isinstance(letters, str):
        return letters
    letters = list(letters)
    if any(len(letter) != 1 for letter in letters):
        raise ValueError(f"each item of wrong must be one letter: {letters!r}")
    return "".join(letters)


def assist_hangman(
    *,
    length: int | None = None,
    board: str | None = None,
    wrong: Iterable[str] | None = None,
    misses: int | None = None,
    dictionary: Words | None = None,
    language: str | None = None,
    encoding: str | None = None,
    column: str | int | None = None,
) -> HangmanAdvice:
    """Chooses a letter against an honest word, as `weasel assist hangman` does.

    Give the `length`, or the `board` with -, _ or . for a blank. `misses` counts the `wrong` letters too.

    >>> assist_hangman(board="-ight", wrong="n", dictionary=["light", "night"]).guess
    'l'
    """
    wrong = _letters_as_text(wrong)
    return from_report(HangmanAdvice, json.loads(_native.assist_hangman(locals())))


@overload
def assist_wordle(
    clues: Clues | None = None,
    *,
    boards: None = None,
    length: int | None = None,
    attempts: int | None = None,
    hard: bool = False,
    scoring: Scoring = "standard",
    dictionary: Words | None = None,
    answers: Words | None = None,
    past: Words | None = None,
    language: str | None = None,
    encoding: str | None = None,
    column: str | int | None = None,
) -> WordleAdvice: ...
@overload
def assist_wordle(
    clues: Clues | None = None,
    *,
    boards: int,
    length: int | None = None,
    attempts: int | None = None,
    hard: bool = False,
    scoring: Scoring = "standard",
    dictionary: Words | None = None,
    answers: Words | None = None,
    past: Words | None = None,
    language: str | None = None,
    encoding: str | None = None,
    column: str | int | None = None,
) -> BoardsAdvice: ...
def assist_wordle(
    clues: Clues | None = None,
    *,
    boards: int | None = None,
    length: int | None = None,
    attempts: int | None = None,
    hard: bool = False,
    scoring: Scoring = "standard",
    dictionary: Words | None = None,
    answers: Words | None = None,
    past: Words | None = None,
    language: str | None = None,
    encoding: str | None = None,
    column: str | int | None = None,
) -> WordleAdvice | BoardsAdvice:
    """Advises on a Wordle that is played elsewhere, as `weasel assist wordle` does.

    `clues` are the guesses so far, as (guess, marks) pairs or "guess=marks" strings. The secret may be any accepted
    word unless `answers` names the secrets. Clues that no word fits raise ValueError, which names those that clash.
    With `boards`, marks are like "-y--g,g----", one set for each open board, and it returns a BoardsAdvice.

    >>> assist_wordle([("crane", "---y-"), ("unlit", "ggygy")]).guess
    'until'
    """
    clues = _clues_as_text(clues)
    report = json.loads(_native.assist_wordle(locals()))
    return from_report(WordleAdvice, report) if boards is None else from_report(BoardsAdvice, report)


def review(
    guesses: Iterable[str],
    *,
    secret: str | None = None,
    hard: bool = False,
    scoring: Scoring = "standard",
    dictionary: Words | None = None,
    answers: Words | None = None,
    past: Words | None = None,
    language: str | None = None,
    encoding: str | None = None,
    column: str | int | None = None,
) -> list[ReviewedGuess]:
    """Weighs each guess of a Wordle against the best one, as `weasel review` does.

    The last of the `guesses` is the secret, unless `secret` names it.

    >>> first = review(["fight", "night"], dictionary=["fight", "light", "might", "night"])[0]
    >>> first.marks, first.before, first.after
    ('-gggg', 4, 3)
    """
    reports = json.loads(_native.review(locals()))
    return [from_report(ReviewedGuess, report) for report in reports]


def solve_hangman(
    *,
    length: int | None = None,
    board: str | None = None,
    wrong: Iterable[str] | None = None,
    against: Literal["perfect", "greedy"] = "perfect",
    exact: bool = False,
    threads: int | None = None,
    dictionary: Words | None = None,
    language: str | None = None,
    encoding: str | None = None,
    column: str | int | None = None,
) -> HangmanSolution:
    """Finds the best letter, and the misses that a cheating host can force, as `weasel solve hangman` does.

    Give the `length`, or the `board` with -, _ or . for a blank, and any `wrong` letters. The host to play `against` is
    "perfect" or "greedy". The search takes about a second, or with `exact` runs to a proof.

    >>> solve_hangman(board="-ight", wrong="n", dictionary=["fight", "light", "might", "night"]).misses
    2
    """
    wrong = _letters_as_text(wrong)
    return from_report(HangmanSolution, json.loads(_native.solve_hangman(locals())))


@overload
def solve_wordle(
    clues: Clues | None = None,
    *,
    first: Iterable[str] | None = None,
    against: None = None,
    boards: None = None,
    top: int | None = None,
    minimise: Literal["total", "worst"] | None = None,
    weighted: bool = False,
    attempts: int | None = None,
    hard: bool = False,
    length: int | None = None,
    scoring: Scoring = "standard",
    exact: bool = False,
    threads: int | None = None,
    dictionary: Words | None = None,
    answers: Words | None = None,
    past: Words | None = None,
    language: str | None = None,
    encoding: str | None = None,
    column: str | int | None = None,
) -> WordleSolution: ...
@overload
def solve_wordle(
    clues: Clues | None = None,
    *,
    first: Iterable[str] | None = None,
    against: Literal["greedy"],
    attempts: int | None = None,
    hard: bool = False,
    length: int | None = None,
    scoring: Scoring = "standard",
    exact: bool = False,
    threads: int | None = None,
    dictionary: Words | None = None,
    answers: Words | None = None,
    past: Words | None = None,
    language: str | None = None,
    encoding: str | None = None,
    column: str | int | None = None,
) -> ShortestWin: ...
@overload
def solve_wordle(
    clues: Clues | None = None,
    *,
    first: Iterable[str] | None = None,
    boards: int,
    weighted: bool = False,
    length: int | None = None,
    scoring: Scoring = "standard",
    exact: bool = False,
    threads: int | None = None,
    dictionary: Words | None = None,
    answers: Words | None = None,
    past: Words | None = None,
    language: str | None = None,
    encoding: str | None = None,
    column: str | int | None = None,
) -> BoardsSolution: ...
def solve_wordle(
    clues: Clues | None = None,
    *,
    first: Iterable[str] | None = None,
    against: Literal["greedy"] | None = None,
    boards: int | None = None,
    top: int | None = None,
    minimise: Literal["total", "worst"] | None = None,
    weighted: bool = False,
    attempts: int | None = None,
    hard: bool = False,
    length: int | None = None,
    scoring: Scoring = "standard",
    exact: bool = False,
    threads: int | None = None,
    dictionary: Words | None = None,
    answers: Words | None = None,
    past: Words | None = None,
    language: str | None = None,
    encoding: str | None = None,
    column: str | int | None = None,
) -> WordleSolution | ShortestWin | BoardsSolution:
    """Finds the guess that wins soonest on average, as `weasel solve wordle` does.

    `clues` are the guesses so far, as (guess, marks) pairs or "guess=marks" strings. `first` fixes the next guess, or
    as a list the next few. The search takes about a second, or with `exact` runs to a proof. The other keywords are the
    flags of those names. With `against="greedy"` it returns the ShortestWin against that host instead. With
    `boards`, marks are like "-y--g,g----", one set for each open board, and it returns a BoardsSolution.

    >>> best = solve_wordle(dictionary=["films"], answers=["fight", "light", "might", "night", "sight"])
    >>> best.guess, best.total, best.proven
    ('films', 10, True)
    """
    clues = _clues_as_text(clues)
    first = first.split(",") if isinstance(first, str) else first
    report = json.loads(_native.solve_wordle(locals()))
    if boards is not None:
        return from_report(BoardsSolution, report)
    return from_report(WordleSolution, report) if against is None else from_report(ShortestWin, report)
