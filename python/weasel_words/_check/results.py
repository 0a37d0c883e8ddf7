"""What the checker concludes about a file."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

Verdict = Literal["pass", "fail", "not_judged"]


@dataclass
class Result:
    """The outcome of one check."""

    name: str
    verdict: Verdict
    # The fault, the reason for not judging, or the open point of the brief that a pass relies on.
    message: str = ""
    # The sentence of the brief that a fault breaks.
    rule: str = ""
    # What the player saw in the game that shows a fault.
    screen: str = ""
    # The earlier check whose outcome probably explains this one, so that a fault is told only once.
    follows: str = ""


@dataclass
class FileReport:
    """The outcome of every check on one file."""

    file: str
    brief: str | None = None
    checks: list[Result] = field(default_factory=list)
    # False until the last check has been made.
    is_complete: bool = False
    # These two tell a program from its helpers and its tests.
    imported_files: list[str] = field(default_factory=list)
    asks_for_input: bool = False

    @property
    def verdict(self) -> Verdict:
        verdicts = {check.verdict for check in self.checks}
        if "fail" in verdicts:
            return "fail"
        return "pass" if verdicts == {"pass"} else "not_judged"
