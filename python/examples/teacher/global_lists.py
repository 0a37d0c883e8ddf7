"""Checks the four global lists that a Wordle program makes for itself.

The checks of `compare_words` supply fresh lists for each game, which would hide a fault in the student's own. A program
may make its lists at any time before its first guess, so it is run as a script up to that point.
"""

from __future__ import annotations

import ast
import symtable
import warnings
from dataclasses import asdict
from enum import Enum, auto
from itertools import combinations, cycle
from typing import Any, NoReturn

import weasel_words as ww

from student import Mistake, Stopped, Student, show, working_in

WORDS = ["cycle", "skill"]

# The words come from a stand-in, so the only thing left to type is the number of attempts. The spare lines get past
# other prompts, such as one for the player's name.
TYPED = ["3"] * 10


class FirstGuess(Stopped):
    """The program has called `compare_words`."""


class Ending(Enum):
    AT_FIRST_GUESS = auto()
    WITHOUT_A_GUESS = auto()
    CUT_SHORT = auto()


def check_global_lists(student: Student) -> None:
    """There must be four separate lists, which hold what a new game starts with."""
    namespace, ending = run_to_first_guess(student)
    starting_lists = asdict(ww.Letters())

    unchecked = sorted(names_that_may_be_set_later(student, namespace, ending) & starting_lists.keys())
    checked = [name for name in starting_lists if name not in unchecked]
    for name in checked:
        if name not in namespace:
            raise Mistake(f"There is no global list named {name}.")
        theirs, expected = namespace[name], starting_lists[name]
        if not isinstance(theirs, list):
            raise Mistake(f"{name} should be a list, but is {show(theirs)}.")
        if sorted(theirs, key=str) != sorted(expected):
            raise Mistake(f"{name} should start as {expected}, but starts as {theirs}.")
    for first, second in combinations(checked, 2):
        if namespace[first] is namespace[second]:
            raise Mistake(f"{first} and {second} are two names for one list, but each needs its own.")
    if unchecked:
        names = ", ".join(unchecked)
        message = f"The checker could not play as far as a guess, so it did not see how these lists start: {names}."
        warnings.warn(message, stacklevel=1)


def run_to_first_guess(student: Student) -> tuple[dict[str, Any], Ending]:
    """Runs the file afresh as a script, and returns its globals with the way that the run ended."""
    words = cycle(WORDS)

    def stop_at_guess(*arguments: object, **keywords: object) -> NoReturn:
        raise FirstGuess

    # With these, the run needs no dictionary file, and a fault in one of these functions does not end it early.
    stand_ins = {
        "read_dictionary": lambda *arguments, **keywords: list(WORDS),
        "enter_and_check": lambda *arguments, **keywords: next(words),
        "compare_words": stop_at_guess,
    }
    namespace: dict[str, Any] = {"__name__": "__main__", "__file__": str(student.path)}
    try:
        with working_in(student.path.parent):
            for statement in student.statements:
                student.execute(statement, namespace, TYPED)
                # The statement may have been a `def` of one of the stand-ins' names.
                namespace.update(stand_ins)
    except FirstGuess:
        return namespace, Ending.AT_FIRST_GUESS
    except (Stopped, SystemExit, Exception):
        return namespace, Ending.CUT_SHORT
    return namespace, Ending.WITHOUT_A_GUESS


def names_that_may_be_set_later(student: Student, namespace: dict[str, Any], ending: Ending) -> set[str]:
    """The globals that cannot be judged, because code that assigns them may not have run."""
    if ending is Ending.AT_FIRST_GUESS:
        return set()
    module = symtable.symtable(ast.unparse(ast.Module(student.statements, type_ignores=[])), student.path.name, "exec")
    names = {symbol.get_name() for symbol in module.get_symbols() if symbol.is_assigned()}
    if ending is Ending.WITHOUT_A_GUESS:
        # The top level ran to its end, so only what it skipped, such as a choice in a menu, is still in doubt.
        names -= namespace.keys()
    scopes = module.get_children()
    while scopes:
        scope = scopes.pop()
        # `compare_words` assigns to the lists only to update them.
        if scope.get_name() != "compare_words":
            assigned = [symbol for symbol in scope.get_symbols() if symbol.is_assigned()]
            names |= {symbol.get_name() for symbol in assigned if symbol.is_declared_global()}
            scopes += scope.get_children()
    return names
