"""The process that checks one file: `python -m weasel_words._check.worker FILE`, in an empty scratch folder.

It saves its report after every check, so that what it found survives if the student's code kills or hangs it.
"""

from __future__ import annotations

import contextlib
import json
import os
import sys
import threading
import warnings
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from . import hangman, wordle
from .isolation import MEGABYTE, MEMORY_LIMIT, REPORTS_FILE, SECONDS_LIMIT, WRITTEN_FILE_LIMIT
from .judging import CannotTell, Fault, judge
from .results import FileReport, Result
from .running.program import Program
from .source import Source

_BRIEFS = {"hangman": (hangman.FUNCTIONS, hangman.checks), "wordle": (wordle.FUNCTIONS, wordle.checks)}


def main() -> None:
    # `Program` replaces this function, among others.
    exit_at_once = os._exit
    _limit_this_process()
    warnings.simplefilter("ignore")
    with open(REPORTS_FILE, "w", encoding="ascii") as reports:
        for report in _growing_report(Path(sys.argv[1]), Path.cwd()):
            reports.write(json.dumps(asdict(report)) + "\n")
            reports.flush()
    # A normal exit would wait for the student's threads, and run the student's `atexit` functions.
    exit_at_once(0)


def _limit_this_process() -> None:
    # Each abandoned run keeps its thread. This is room enough for Python's limit on recursion.
    threading.stack_size(2 * MEGABYTE)
    if sys.platform != "win32":
        import resource

        limits = {
            resource.RLIMIT_DATA: MEMORY_LIMIT,
            resource.RLIMIT_FSIZE: WRITTEN_FILE_LIMIT,
            resource.RLIMIT_CORE: 0,
            # The teacher's process keeps the time, but may itself be killed.
            resource.RLIMIT_CPU: 2 * SECONDS_LIMIT,
        }
        for kind, limit in limits.items():
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(kind, (limit, limit))


def _growing_report(path: Path, scratch: Path) -> Iterator[FileReport]:
    report = FileReport(str(path))
    try:
        source = Source(path)
        report.imported_files = [str(file) for file in source.imported_files]
        report.brief = _brief_of(source)
    except Fault as fault:
        report.checks.append(Result("file", "fail", str(fault)))
    except CannotTell as doubt:
        report.checks.append(Result("file", "not_judged", str(doubt)))
    report.is_complete = report.brief is None
    yield report
    if report.brief is None:
        return

    program = Program(source, scratch)
    _, checks_of = _BRIEFS[report.brief]
    for result in judge(checks_of(program)):
        report.checks.append(result)
        report.asks_for_input = program.has_asked_for_input
        yield report
    report.is_complete = True
    yield report


def _brief_of(source: Source) -> str:
    defined = source.defined_names()
    shares = {brief: len(defined.intersection(names)) / len(names) for brief, (names, _) in _BRIEFS.items()}
    if not any(shares.values()):
        raise CannotTell("It has none of the functions that either brief names, so it was not run.")
    return max(shares, key=lambda brief: shares[brief])


if __name__ == "__main__":
    main()
