"""Which files get a row."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from .results import FileReport

_NOT_STUDENTS_WORK = {"__pycache__", "__MACOSX", "site-packages"}


class BadPath(Exception):
    """A path on the command line cannot be used. The message names it."""


def find_files(paths: Sequence[Path]) -> list[Path]:
    """The named files, and the Python files at any depth in the named folders, each once."""
    files: dict[str, Path] = {}
    for path in paths:
        for file in _files_at(path):
            files.setdefault(os.path.abspath(file), file)
    return list(files.values())


def _files_at(path: Path) -> list[Path]:
    if path.is_dir():
        files = list(_python_files_in(path))
        if not files:
            raise BadPath(f"{path} has no Python files (.py)")
        return files
    if not path.exists():
        raise BadPath(f"{path}: no such file or folder")
    if not path.is_file() or path.suffix.lower() in (".zip", ".ipynb", ".csv", ".pdf", ".docx"):
        raise BadPath(f"{path} is not a Python file or a folder")
    return [path]


def _python_files_in(folder: Path) -> Iterator[Path]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name.casefold()):
        if entry.name.startswith(".") or entry.name in _NOT_STUDENTS_WORK:
            continue
        if entry.is_dir():
            is_virtual_environment = (entry / "pyvenv.cfg").exists()
            if not entry.is_symlink() and not is_virtual_environment:
                yield from _python_files_in(entry)
        elif entry.suffix.lower() == ".py" and entry.is_file():
            yield entry


def set_helpers_aside(reports: Sequence[FileReport]) -> tuple[list[FileReport], list[str]]:
    """Returns the reports that get a row, and the names of the other files.

    A file that asks for no input is only a part of a program if one that does ask imports it, or is imported by it.
    """
    programs = [report for report in reports if report.asks_for_input]

    def imports(importer: FileReport, imported: FileReport) -> bool:
        return os.path.abspath(imported.file) in importer.imported_files

    def is_helper(report: FileReport) -> bool:
        is_linked = any(imports(program, report) or imports(report, program) for program in programs)
        return is_linked and not report.asks_for_input

    rows = [report for report in reports if not is_helper(report)]
    return rows, [report.file for report in reports if is_helper(report)]
