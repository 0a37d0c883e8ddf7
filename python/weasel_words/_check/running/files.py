"""The files that a student's program sees.

The briefs fix no place for the dictionary, so whatever the program opens to read is the checker's dictionary, unless it
is plainly something else. Whatever it opens to write goes to the scratch folder.
"""

from __future__ import annotations

import builtins
import io
import itertools
import os
import re
import sys
from pathlib import Path, PureWindowsPath
from typing import IO, Any

_real_open = io.open

# A program copes with such a file being absent, but not with its being full of words.
_SAVED_STATE = re.compile(r"score|stats|statistic|save|config|setting|history|leader|record|result|\blogs?\b", re.I)


class Files:
    """Takes the place of `open`, and of the usual ways to ask whether a file exists."""

    def __init__(self, students_folder: Path, scratch: Path) -> None:
        self._students_folder = students_folder
        self._scratch = scratch
        self._system_folders = tuple(os.path.join(folder, "") for folder in [*sys.path, "/dev", "/proc"] if folder)
        self._dictionary = ""
        self._file_numbers = itertools.count()
        self._written: dict[str, Path] = {}
        self.names_given_the_dictionary: set[str] = set()

    def install(self) -> None:
        replacements: list[tuple[object, str, object]] = [
            (builtins, "open", self._open),
            (io, "open", self._open),
            (Path, "open", lambda path, *arguments, **keywords: self._open(path, *arguments, **keywords)),
            (os.path, "exists", lambda path: os.access(path, os.F_OK) or self._is_supplied(path)),
            (os.path, "isfile", lambda path: os.path.exists(path) and not os.path.isdir(path)),
            (Path, "exists", lambda path, **_: os.path.exists(path)),
            (Path, "is_file", lambda path, **_: os.path.isfile(path)),
        ]
        for owner, name, replacement in replacements:
            setattr(owner, name, replacement)

    def start_afresh(self, dictionary: str) -> None:
        """Forgets what earlier runs wrote, and sets the text of the dictionary."""
        self._dictionary = dictionary
        self._written.clear()
        self.names_given_the_dictionary.clear()

    def put(self, name: str, text: str) -> Path:
        """Makes a file that the program finds under this name, in any folder."""
        path = self._new_path(name)
        with _real_open(path, "w", encoding="utf-8") as file:
            file.write(text)
        return path

    def _new_path(self, name: str) -> Path:
        """No path is used twice, since an abandoned run may still have its file open."""
        self._written[name] = self._scratch / str(next(self._file_numbers))
        return self._written[name]

    def _open(self, file: Any, mode: str = "r", *arguments: Any, **keywords: Any) -> IO[Any]:
        # Descriptor 0 is the keyboard, which some programs open as a file.
        if file == 0:
            return sys.stdin
        if not isinstance(file, int) and not self._belongs_to_python(file):
            file = self._stand_in_for(file, mode)
        return _real_open(file, mode, *arguments, **keywords)

    def _stand_in_for(self, path: Any, mode: str) -> Path:
        name = _name_of(path)
        if name in self._written:
            return self._written[name]
        if "r" not in mode:
            return self._new_path(name)
        if self._is_dictionary(path):
            self.names_given_the_dictionary.add(name)
            return self.put(name, self._dictionary)
        # A copy, since the mode may allow writing as well.
        with _real_open(self._original(path), encoding="utf-8", errors="replace") as original:
            return self.put(name, original.read())

    def _belongs_to_python(self, path: Any) -> bool:
        text = os.fsdecode(path)
        return text.startswith(self._system_folders) and os.access(text, os.F_OK)

    def _original(self, path: Any) -> Path:
        """Where the file would be if the program ran in the student's own folder."""
        asked = Path(os.path.abspath(os.fsdecode(path)))
        return self._students_folder / asked.relative_to(Path.cwd()) if asked.is_relative_to(Path.cwd()) else asked

    def _is_supplied(self, path: Any) -> bool:
        if os.fsdecode(path).startswith(self._system_folders):
            return False
        return _name_of(path) in self._written or self._is_dictionary(path) or os.access(self._original(path), os.R_OK)

    def _is_dictionary(self, path: Any) -> bool:
        """A file that the student handed in is known by its contents, and a missing one by its name."""
        name = _name_of(path)
        if _SAVED_STATE.search(name) and not re.search("words|dict", name, re.I):
            return False
        try:
            with _real_open(self._original(path), encoding="utf-8-sig", errors="replace") as original:
                lines = [line.strip() for line in original.read(10_000).splitlines() if line.strip()]
        except OSError:
            return True
        entries = [entry.strip(" \"'[]") for line in lines for entry in line.split(",") if entry.strip(" []")]
        return 2 * sum(entry.isalpha() for entry in entries) >= len(entries)


def _name_of(path: Any) -> str:
    """The last part of a path that was written for any system."""
    return PureWindowsPath(os.fsdecode(path)).name or "unnamed"
