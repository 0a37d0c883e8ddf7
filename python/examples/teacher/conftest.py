"""Checks a student's functions against the two briefs.

    pytest python/examples/teacher --student=hangman.py

This runs the student's code with your rights. It is no sandbox.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import pytest

from student import Mistake, Student

FUNCTIONS_BY_BRIEF = {
    "Hangman": ["mask_word", "partition", "max_partition"],
    "Wordle": ["read_dictionary", "enter_a_word", "is_it_a_word", "enter_and_check", "compare_words"],
}


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--student", type=Path, metavar="FILE", help="the student's Python file")


def pytest_configure(config: pytest.Config) -> None:
    path = config.getoption("student")
    if path is None or not path.is_file():
        raise pytest.UsageError("name the student's file with --student=FILE" if path is None else f"no file {path}")


@pytest.fixture(scope="session")
def student(request: pytest.FixtureRequest) -> Student:
    """The student's file, loaded once. If it cannot be checked at all, the run ends with the reason."""
    try:
        loaded = Student(request.config.getoption("student"))
    except Mistake as mistake:
        pytest.exit(str(mistake), pytest.ExitCode.TESTS_FAILED)
    if not any(has_attempted(loaded, brief) for brief in FUNCTIONS_BY_BRIEF):
        reason = f"{loaded.path.name} has none of the briefs' functions.{loaded.loading_note()}"
        pytest.exit(reason, pytest.ExitCode.TESTS_FAILED)
    return loaded


def has_attempted(student: Student, brief: str) -> bool:
    return any(name in student.namespace for name in FUNCTIONS_BY_BRIEF[brief])


@pytest.fixture(autouse=True)
def skip_the_other_brief(student: Student, request: pytest.FixtureRequest) -> None:
    """A file need answer only one brief, but must then have all its functions.

    Each test module names its brief in a constant, `BRIEF`, which is a key of `FUNCTIONS_BY_BRIEF`.
    """
    brief = request.module.BRIEF
    if not has_attempted(student, brief):
        pytest.skip(f"the file does not attempt the {brief} brief")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call() -> Iterator[None]:
    """Reports a mistake as its sentence alone, with no traceback through the checker."""
    try:
        return (yield)
    except Mistake as mistake:
        raise pytest.fail.Exception(str(mistake), pytrace=False) from None
