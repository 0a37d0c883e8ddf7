"""A student's program, copied to a scratch folder, from where it can be started any number of times."""

from __future__ import annotations

import ast
import contextlib
import getpass
import importlib
import os
import random
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any

from ..source import Source
from .files import Files
from .run import Run


class Program:
    """Make only one in a process, since it takes over the working folder, the files and the standard streams."""

    def __init__(self, source: Source, scratch: Path) -> None:
        self.source = source
        self.has_asked_for_input = False
        # Whether the latest start stopped short of the first guess, with more of the file still to run.
        self.was_cut_short = False
        self._folder = scratch / "program"
        self._path = self._folder / source.path.name
        self._code = compile(source.tree, self._path, "exec", dont_inherit=True)
        self._main = ModuleType("__main__")

        for file in [source.path, *source.imported_files]:
            copy = self._folder / file.relative_to(source.path.parent)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        (scratch / "files").mkdir()
        os.chdir(self._folder)
        # `python -m` put the scratch folder first on the path, and `Files` would take it for one of Python's own.
        sys.path[:] = [folder for folder in sys.path if Path(folder) != scratch]
        self.files = Files(source.path.parent, scratch / "files")
        self.files.install()
        sys.path.insert(0, str(self._folder))
        _replace_what_needs_a_person()

    def start(self, dictionary: str, seed: int = 0) -> Run:
        """Runs the file from its first line, as `python file.py` would."""
        self._forget_imports()
        self.files.start_afresh(dictionary)
        random.seed(seed)
        sys.argv = [str(self._path)]
        self._main = sys.modules["__main__"] = ModuleType("__main__")
        self._main.__file__ = str(self._path)
        run = self.run(lambda: exec(self._code, vars(self._main)))
        self.has_asked_for_input |= run.is_waiting
        return run

    def run(self, task: Callable[[], object]) -> Run:
        return Run(task, self._folder)

    def find_function(self, name: str) -> Callable[..., Any] | None:
        """The function as the latest start left it, with the globals that were set on the way."""
        if not self._functions_named(name):
            self._run_remaining_definitions()
        return next(iter(self._functions_named(name)), None)

    def _functions_named(self, name: str) -> list[Callable[..., Any]]:
        found: list[Any] = [vars(module).get(name) for module in [self._main, *self._imported_modules()]]
        return [function for function in found if callable(function)]

    def _run_remaining_definitions(self) -> None:
        """A game may start, or crash, above the definition of a function."""
        for statement in self.source.tree.body:
            if isinstance(statement, (ast.FunctionDef, ast.Import, ast.ImportFrom)):
                self._run_statement(statement)

    def _run_statement(self, statement: ast.stmt) -> None:
        code = compile(ast.Module([statement], type_ignores=[]), self._path, "exec", dont_inherit=True)
        self._release_import_locks()
        self.run(lambda: exec(code, vars(self._main)))

    def _imported_modules(self) -> list[ModuleType]:
        files = {name: getattr(module, "__dict__", {}).get("__file__") for name, module in sys.modules.items()}
        own = [name for name, file in files.items() if str(file).startswith(str(self._folder)) and name != "__main__"]
        return [sys.modules[name] for name in own]

    def _forget_imports(self) -> None:
        for module in self._imported_modules():
            sys.modules.pop(module.__name__, None)
        # `logging` remembers how it was set up, and would ignore the next run's choice of what to print.
        for name in [name for name in sys.modules if name.partition(".")[0] == "logging"]:
            del sys.modules[name]
        self._release_import_locks()

    def _release_import_locks(self) -> None:
        """A run that was left waiting inside an import still holds that module's lock. No public call frees it."""
        with contextlib.suppress(AttributeError):
            vars(importlib)["_bootstrap"]._module_locks.clear()


def _replace_what_needs_a_person() -> None:
    """Pauses, clearing the screen and hidden typing are for a player at a real terminal."""
    vars(time)["sleep"] = lambda seconds: None
    vars(os)["system"] = lambda command: 0
    vars(os)["get_terminal_size"] = lambda descriptor=1: os.terminal_size((80, 24))
    vars(getpass)["getpass"] = lambda prompt="Password: ", stream=None: input(prompt)
    # This one would end the checks along with the game.
    vars(os)["_exit"] = sys.exit
