"""The command line of `weasel-check`."""

from __future__ import annotations

import argparse
import io
import os
import shutil
import signal
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from .. import __version__
from . import report
from .isolation import check_files
from .results import FileReport
from .roster import BadPath, find_files, set_helpers_aside

_EXIT_INTERRUPTED = 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="weasel-check",
        description="Checks students' Python programs against the Hangman and Wordle briefs: calls their functions, "
        "and plays their games. Exits with 0 if every file passes, and otherwise with 1.",
        epilog="This is no sandbox: the programs run with your rights.",
    )
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="FILE_OR_FOLDER", help="a program, or a folder to search at any depth"
    )
    parser.add_argument("--csv", type=Path, metavar="FILE", help="also write the table to this file, for a spreadsheet")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each file, and no text")
    parser.add_argument("--version", action="version", version=f"weasel-check {__version__}")
    return parser


def main() -> NoReturn:
    parser = _parser()
    # Paths may come on both sides of a flag.
    options = parser.parse_intermixed_args()
    if options.csv and options.csv.suffix.lower() == ".py":
        parser.error(f"--csv would overwrite {options.csv}; give it a name such as results.csv")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # Leaving by an exception ends the workers and removes their folders.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        all_passed = _check(options.paths, options.csv, options.json)
        sys.exit(0 if all_passed else 1)
    except KeyboardInterrupt:
        sys.exit(_EXIT_INTERRUPTED)
    except BrokenPipeError:
        # Otherwise Python tries the pipe again as it exits, and complains.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except BadPath as error:
        sys.exit(report.printable(f"weasel-check: {error}"))
    except OSError as error:
        sys.exit(report.printable(f"weasel-check: {error.filename or 'cannot write'}: {error.strerror}"))


def _check(paths: Sequence[Path], csv_path: Path | None, as_json: bool) -> bool:
    files = find_files(paths)
    if csv_path:
        # This finds a bad path before the wait, without emptying an earlier table.
        csv_path.open("a").close()
    reports, helpers = set_helpers_aside(_check_with_progress(files))
    if csv_path:
        # Without the byte-order mark, Excel misreads names with accents.
        with csv_path.open("w", encoding="utf-8-sig", newline="") as file:
            report.write_csv(reports, file)

    width = min(max(shutil.get_terminal_size().columns, 40), 120)
    for line in map(report.as_json, reports) if as_json else report.as_text(reports, helpers, width):
        print(line)
    sys.stdout.flush()
    return all(each.verdict == "pass" for each in reports)


def _check_with_progress(files: Sequence[Path]) -> list[FileReport]:
    if not sys.stderr.isatty():
        return check_files(files, lambda done: None)
    show = partial(print, end="\r", file=sys.stderr, flush=True)
    try:
        return check_files(files, lambda done: show(f"Checked {done} of {len(files)}"))
    finally:
        # The line is overwritten with spaces, since an old Windows console takes no escapes.
        show("\r" + " " * 30)
