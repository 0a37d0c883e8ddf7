"""Loading a student's file, and calling its functions so that every fault becomes a plain sentence."""

from __future__ import annotations

import ast
import copy
import io
import os
import sys
import traceback
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any
from unittest import mock

# Code that runs more lines than this is taken to be in an endless loop. It is enough to read a large dictionary.
MAX_LINES_RUN = 2_000_000


class Mistake(Exception):
    """Something that is wrong in the student's file. The message is for the student."""


class Stopped(BaseException):
    """Ends the student's code. It is no `Exception`, so that a loop which retries on errors does not catch it."""


class OutOfInput(Stopped):
    def __str__(self) -> str:
        return "asks for more input than it should"


class EndlessLoop(Stopped):
    def __str__(self) -> str:
        return "seems never to finish"


@dataclass
class Call:
    """One call of a student's function."""

    text: str
    returned: Any
    printed: str
    printed_after_input: str

    def mistake(self, what_is_wrong: str) -> Mistake:
        return Mistake(f"{self.text} {what_is_wrong}.")

    def expect(self, expected: object) -> None:
        if self.returned != expected:
            raise self.wrong_answer(show(expected), right_answers=[expected])

    def wrong_answer(self, wanted: str, right_answers: Iterable[object]) -> Mistake:
        """The mistake of not returning what `wanted` describes, with advice if a right answer was printed instead."""
        what_is_wrong = f"returned {show(self.returned)}, but should return {wanted}"
        if self.returned is None and any(appears_in(self.printed_after_input, answer) for answer in right_answers):
            what_is_wrong += ". It printed the answer; use return"
        return self.mistake(what_is_wrong)


class Student:
    """A student's file, with its functions defined and its game not played."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.loading_errors: list[str] = []
        self._was_cut_short = False
        self.statements = self._parse().body
        # Not "__main__", so that a guarded game does not start. Dataclasses look their module up by its name.
        module = sys.modules["students_file"] = ModuleType("students_file")
        module.__file__ = str(self.path)
        self.namespace = vars(module)
        # An unguarded game stops at its first `input`. Running one statement at a time still defines what follows it.
        with working_in(self.path.parent):
            for statement in self.statements:
                self._load_statement(statement)

    def _parse(self) -> ast.Module:
        try:
            tree = ast.parse(self.path.read_bytes(), self.path.name)
        except (SyntaxError, ValueError) as error:
            raise Mistake(f"{self.path.name} is not valid Python: {error}.") from None
        for node in ast.walk(tree):
            # A bare `except:` is rewritten as `except Exception:`, and so is `except BaseException:`. Otherwise it
            # would catch `Stopped`, and a loop round it would never end.
            if isinstance(node, ast.ExceptHandler) and catches_everything(node):
                node.type = ast.Name("Exception", ast.Load())
        return ast.fix_missing_locations(tree)

    def execute(self, statement: ast.stmt, namespace: dict[str, Any], typed: Sequence[str] = ()) -> None:
        """Runs one top-level statement of the file, with `namespace` as its globals."""
        code = compile(ast.Module([statement], type_ignores=[]), self.path, "exec")
        with supervised(self.path, typed):
            exec(code, namespace)

    def _load_statement(self, statement: ast.stmt) -> None:
        try:
            self.execute(statement, self.namespace)
        except (Stopped, SystemExit):
            self._was_cut_short = True
        except Exception as error:
            # Once `N = int(input())` has been abandoned, a NameError on `N` is the checker's doing, not the student's.
            if not self._was_cut_short:
                self.loading_errors.append(f"line {statement.lineno} raised {describe(error)}")

    def loading_note(self) -> str:
        """What went wrong first while the file was loaded, which may be why a name is missing."""
        return f" When the file was loaded, {self.loading_errors[0]}." if self.loading_errors else ""

    def call(self, name: str, *arguments: object, typed: Sequence[str] = (), context: str = "") -> Call:
        """Calls a function, which must return and leave its arguments alone.

        A user types the `typed` lines meanwhile. `context` is a phrase that a report adds after the call, such as
        "on an empty file". It is ignored when `typed` is given, because the report then says what was typed.
        """
        function = self.namespace.get(name)
        if not callable(function):
            raise Mistake(f"There is no function named {name}.{self.loading_note()}")
        text = f"{name}({', '.join(map(show, arguments))})"
        if typed:
            context = f"when the user types {' and then '.join(map(repr, typed))}"
        if context:
            text += f", {context},"

        passed = copy.deepcopy(arguments)
        try:
            with supervised(self.path, typed) as screen:
                returned = function(*passed)
        except Stopped as reason:
            raise Mistake(f"{text} {reason}.") from None
        except (Exception, SystemExit) as error:
            note = self.loading_note() if isinstance(error, NameError) else ""
            raise Mistake(f"{text} raised {describe(error)}{self._place_of(error)}.{note}") from None

        call = Call(text, returned, screen.getvalue(), screen.text_after_input())
        for before, after in zip(arguments, passed):
            if after != before:
                raise call.mistake(f"changed its argument {show(before)} to {show(after)}, but should leave it alone")
        return call

    def _place_of(self, error: BaseException) -> str:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(self.path)
        ]
        return f" on line {lines[-1]}" if lines else ""


class Screen(io.StringIO):
    """Standard output, which knows where the last prompt ended, so that a prompt is not taken for an answer."""

    end_of_last_prompt = 0

    def text_after_input(self) -> str:
        return self.getvalue()[self.end_of_last_prompt :]


class Keyboard(io.StringIO):
    """Standard input, which stops the student's code when its lines run out."""

    def __init__(self, typed: Sequence[str], screen: Screen) -> None:
        super().__init__("".join(line + "\n" for line in typed))
        self.screen = screen

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        self.screen.end_of_last_prompt = self.screen.tell()
        line = super().readline(size)
        if not line:
            raise OutOfInput
        return line


@contextmanager
def supervised(path: Path, typed: Sequence[str]) -> Iterator[Screen]:
    """Gives the code of `path` a scripted keyboard, a screen of its own, no pauses, and a limit on lines run."""
    lines_run = 0

    def count_line(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines_run
        lines_run += 1
        if lines_run > MAX_LINES_RUN:
            raise EndlessLoop
        return count_line

    def trace_call(frame: FrameType, event: str, argument: object) -> Any:
        return count_line if frame.f_code.co_filename == str(path) else None

    screen = Screen()
    keyboard = Keyboard(typed, screen)
    earlier_tracer = sys.gettrace()
    with (
        mock.patch("sys.stdin", keyboard),
        mock.patch("time.sleep", no_pause),
        redirect_stdout(screen),
    ):
        sys.settrace(trace_call)
        try:
            yield screen
        finally:
            sys.settrace(earlier_tracer)


def no_pause(seconds: float) -> None:
    pass


@contextmanager
def working_in(folder: Path) -> Iterator[None]:
    """Lets the student's file find the dictionary and the modules that lie beside it."""
    earlier_folder = Path.cwd()
    os.chdir(folder)
    try:
        with mock.patch("sys.path", [str(folder), *sys.path]):
            yield
    finally:
        os.chdir(earlier_folder)


def catches_everything(handler: ast.ExceptHandler) -> bool:
    return handler.type is None or (isinstance(handler.type, ast.Name) and handler.type.id == "BaseException")


def appears_in(printed: str, answer: object) -> bool:
    """Whether every part of `answer` was printed, in any order and with any spacing."""
    if isinstance(answer, dict):
        return appears_in(printed, list(answer.items()))
    if isinstance(answer, (list, set, tuple)):
        return all(appears_in(printed, part) for part in answer)
    return str(answer) in printed.replace(" ", "")


def describe(error: BaseException) -> str:
    return f"{type(error).__name__} ({error})"


def show(value: object) -> str:
    """Like `repr`, but with sets in order, so that a report reads the same on every run."""
    if isinstance(value, set) and value:
        return "{" + ", ".join(sorted(map(show, value))) + "}"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{show(key)}: {show(item)}" for key, item in value.items()) + "}"
    return repr(value)
