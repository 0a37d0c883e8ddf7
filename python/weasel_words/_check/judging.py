"""What a check is, and how a list of checks becomes results."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from .results import Result

# The check that a game can be played at all. The other checks of a game wait on it.
GAME = "game"


class Fault(Exception):
    """The program breaks its brief. The message is for the student."""

    def __init__(self, message: str, *, screen: str = "", crash: str = "", size: tuple[int, ...] = ()) -> None:
        super().__init__(message)
        self.screen = screen
        # The error and its line, by which one crash is recognised in several checks.
        self.crash = crash
        # Of several games that show a fault, the one of the lowest size is reported.
        self.size = size


class CannotTell(Exception):
    """The checker cannot follow the program, which may be right or wrong. The message says why."""


@dataclass(frozen=True)
class Check:
    """One point of a brief."""

    name: str
    rule: str
    # Raises `Fault` or `CannotTell`, or passes. It may return a note on the reading of the brief that it accepted.
    run: Callable[[], str | None]
    # Earlier checks whose faults would make this one fail too.
    relies_on: tuple[str, ...] = ()
    needs_game: bool = False


def judge(checks: Iterable[Check]) -> Iterator[Result]:
    """Runs the checks in order, and links each result to an earlier one that explains it."""
    results: dict[str, Result] = {}
    first_check_by_symptom: dict[str, str] = {}
    for check in checks:
        if check.needs_game and results[GAME].verdict != "pass":
            result = Result(check.name, "not_judged", "The game could not be played.", follows=GAME)
        else:
            result, symptom = _run(check)
            if symptom in first_check_by_symptom:
                result.follows = first_check_by_symptom[symptom]
            elif result.verdict != "pass":
                failed = [results[name] for name in check.relies_on if results[name].verdict == "fail"]
                result.follows = (failed[0].follows or failed[0].name) if failed else ""
                first_check_by_symptom[symptom] = result.follows or check.name
        results[check.name] = result
        yield result


def _run(check: Check) -> tuple[Result, str]:
    """Returns the result, and a text that is the same for any check that meets the same trouble."""
    try:
        return Result(check.name, "pass", check.run() or ""), ""
    except Fault as fault:
        return Result(check.name, "fail", str(fault), check.rule, fault.screen), fault.crash or str(fault)
    except CannotTell as doubt:
        reason = str(doubt)
    except Exception as error:
        # The student's code shares this process, so it can use up the memory or return an object that misbehaves.
        reason = f"The checker could not go on: {error!r}."
    return Result(check.name, "not_judged", reason), reason
