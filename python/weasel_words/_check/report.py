"""The reports as text, JSON and CSV. A student's text stays text in each of them."""

from __future__ import annotations

import csv
import json
import textwrap
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import TextIO

from .results import FileReport, Result
from .wording import counted

_SCREEN_LINES_SHOWN = 12
_LABELS = {"fail": "FAIL", "not_judged": "NOT JUDGED", "pass": "NOTE"}


def printable(text: str) -> str:
    """Spells out whatever a terminal would obey rather than show, line breaks included."""
    return "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)


def as_json(report: FileReport) -> str:
    checks = [asdict(check) for check in report.checks]
    return json.dumps({"file": report.file, "brief": report.brief, "verdict": report.verdict, "checks": checks})


def write_csv(reports: Sequence[FileReport], file: TextIO) -> None:
    writer = csv.writer(file, quoting=csv.QUOTE_ALL)
    writer.writerow(["file", "brief", "verdict", "failed", "not_judged", "messages"])
    for report in reports:
        cells = [
            report.file,
            report.brief or "",
            report.verdict,
            " ".join(check.name for check in report.checks if check.verdict == "fail"),
            " ".join(check.name for check in report.checks if check.verdict == "not_judged"),
            " | ".join(f"{check.name}: {check.message}" for check in _worth_telling(report)),
        ]
        writer.writerow(map(_never_a_formula, cells))


def _never_a_formula(cell: str) -> str:
    cell = printable(cell)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def as_text(reports: Sequence[FileReport], helpers: Sequence[str], width: int) -> Iterator[str]:
    """The table, what was found in each file, and the totals, line by line."""
    yield from _table(reports)
    for report in reports:
        checks = _worth_telling(report)
        if checks:
            yield from ["", printable(report.file)]
        for check in checks:
            # A class's report would be too long to read with every game's screen in it.
            yield from _explanation(check, report, width, with_screen=len(reports) == 1)
    yield ""
    if helpers:
        yield from _wrapped(f"No row, being part of another file's program: {', '.join(helpers)}", width, indent=0)
    totals = Counter(report.verdict for report in reports)
    outcome = f"{totals['pass']} passed, {totals['fail']} failed, {totals['not_judged']} not judged"
    yield f"{counted(len(reports), 'file')}: {outcome}."
    if len(reports) > 1 and any(check.screen for report in reports for check in report.checks):
        yield "Check one file alone to see the screen of each game that went wrong."


def _worth_telling(report: FileReport) -> list[Result]:
    """Faults, then doubts, then notes, without those that only follow from another."""
    checks = [check for check in report.checks if check.message and not check.follows]
    return sorted(checks, key=lambda check: list(_LABELS).index(check.verdict))


def _table(reports: Sequence[FileReport]) -> Iterator[str]:
    rows = [("File", "Brief", "Verdict", "Because of")]
    for report in reports:
        causes = [check.name for check in _worth_telling(report) if check.verdict == report.verdict != "pass"]
        rows.append((printable(report.file), report.brief or "-", report.verdict, ", ".join(causes)))
    widest = max(_columns(name) for name, *_ in rows)
    for name, brief, verdict, because_of in rows:
        padding = " " * (widest - _columns(name))
        yield f"{name}{padding}  {brief:7}  {verdict:10}  {because_of}".rstrip()


def _columns(text: str) -> int:
    spacing = [character for character in text if not unicodedata.combining(character)]
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in spacing)


def _explanation(check: Result, report: FileReport, width: int, with_screen: bool) -> Iterator[str]:
    yield f"  {_LABELS[check.verdict]} {check.name}"
    yield from _wrapped(check.message, width)
    if check.rule:
        yield from _wrapped(f'The brief: "{check.rule}"', width)
    if with_screen:
        lines = [line.expandtabs() for line in check.screen.splitlines() if line.strip()]
        if len(lines) > _SCREEN_LINES_SHOWN:
            lines = ["...", *lines[-_SCREEN_LINES_SHOWN:]]
        for line in lines:
            shown = f"      | {printable(line)}"
            yield shown if len(shown) <= width else shown[: width - 3] + "..."
    also_failed = [other.name for other in report.checks if other.follows == check.name and other.verdict == "fail"]
    if also_failed:
        yield from _wrapped(f"Also failed, perhaps for the same reason: {', '.join(also_failed)}.", width)


def _wrapped(text: str, width: int, indent: int = 4) -> list[str]:
    margin = " " * indent
    # A hint must not be broken at its hyphens.
    return textwrap.wrap(
        printable(text), width, initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False
    )
