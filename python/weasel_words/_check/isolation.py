"""Checking each file in a process and a scratch folder of its own, so that a bad one costs only its own row."""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from .results import FileReport, Result

MEGABYTE = 1024 * 1024
SECONDS_LIMIT = 20
MEMORY_LIMIT = 1024 * MEGABYTE
WRITTEN_FILE_LIMIT = 16 * MEGABYTE
# In the scratch folder. Each line is the whole report so far.
REPORTS_FILE = "reports.jsonl"

# More than one even on a single core, so that a file that only waits does not hold up the others.
_WORKERS_AT_ONCE = min(max(os.cpu_count() or 1, 3), 8)
_SECONDS_BETWEEN_LOOKS = 0.01


def check_files(
    paths: Sequence[Path], on_progress: Callable[[int], None], seconds_limit: float = SECONDS_LIMIT
) -> list[FileReport]:
    """Returns the reports in the order of `paths`. `on_progress` is told how many are done."""
    waiting = list(paths)
    running: list[_Worker] = []
    reports: dict[Path, FileReport] = {}
    try:
        on_progress(0)
        while waiting or running:
            while waiting and len(running) < _WORKERS_AT_ONCE:
                running.append(_Worker(waiting.pop(0), seconds_limit))
            time.sleep(_SECONDS_BETWEEN_LOOKS)
            for worker in [worker for worker in running if worker.is_due()]:
                reports[worker.path] = worker.finish()
                running.remove(worker)
                on_progress(len(reports))
    finally:
        for worker in running:
            worker.finish()
    return [reports[path] for path in paths]


class _Worker:
    def __init__(self, path: Path, seconds_limit: float) -> None:
        self.path = path
        self._seconds_limit = seconds_limit
        self._deadline = time.monotonic() + seconds_limit
        self._scratch = Path(tempfile.mkdtemp(prefix="weasel-check-"))
        self._process = subprocess.Popen(
            [sys.executable, "-m", f"{__package__}.worker", os.path.abspath(path)],
            cwd=self._scratch,
            # With sets in a fixed order, a file gets the same report every time.
            env={**os.environ, "PYTHONHASHSEED": "0"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    def is_due(self) -> bool:
        return self._process.poll() is not None or time.monotonic() > self._deadline

    def finish(self) -> FileReport:
        """Ends the process if it still runs, and removes its folder."""
        exit_code = self._process.poll()
        self._kill()
        report = self._last_report()
        shutil.rmtree(self._scratch, ignore_errors=True)
        if not report.is_complete:
            if exit_code is None:
                reason = f"The checks were stopped after {self._seconds_limit:g} seconds."
            else:
                reason = f"The process that ran it ended early, with exit code {exit_code}."
            report.checks.append(Result("limits", "not_judged", reason))
        return report

    def _kill(self) -> None:
        if sys.platform != "win32":
            # The group includes any process that the student's code started.
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()

    def _last_report(self) -> FileReport:
        report = FileReport(str(self.path))
        # The file may be missing, or end in half a line.
        with contextlib.suppress(OSError, ValueError):
            for line in (self._scratch / REPORTS_FILE).read_text(encoding="ascii").splitlines():
                fields = json.loads(line)
                checks = [Result(**check) for check in fields["checks"]]
                report = FileReport(**{**fields, "file": str(self.path), "checks": checks})
        return report
