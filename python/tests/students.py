"""Students' programs for the tests of `weasel-check`: the right ones in `programs`, and changed copies of them."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from weasel_words._check.isolation import check_files
from weasel_words._check.results import FileReport, Result


def program(name: str, *changes: str) -> str:
    """The text of a right program. `changes` are pairs of a text that occurs once in it, and its replacement."""
    text = (Path(__file__).parent / "programs" / f"{name}.py").read_text(encoding="utf-8")
    for old, new in zip(changes[::2], changes[1::2]):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text


def check_all(programs: Mapping[str, str], folder: Path) -> dict[str, FileReport]:
    """Checks the programs as one class, which is quicker than one by one."""
    paths = [folder / f"{name}.py" for name in programs]
    for path, text in zip(paths, programs.values()):
        path.write_text(text, encoding="utf-8")
    return dict(zip(programs, check_files(paths, lambda done: None)))


def findings(report: FileReport) -> list[Result]:
    """The faults and doubts that a student is told about."""
    return [check for check in report.checks if check.verdict != "pass" and not check.follows]


def notes(report: FileReport) -> str:
    return " ".join(check.message for check in report.checks if check.verdict == "pass")
