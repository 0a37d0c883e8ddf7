"""Calling a student's function, so that whatever goes wrong becomes a plain sentence."""

from __future__ import annotations

import copy
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .judging import CannotTell, Fault
from .running.program import Program
from .wording import listing, show


@dataclass
class Call:
    """A call that returned."""

    description: str
    returned: Any
    # What it printed before the first typed line, and then after each one.
    outputs: list[str]

    def fault(self, what_is_wrong: str) -> Fault:
        return Fault(f"{self.description} {what_is_wrong}.")

    def wrong_answer(self, wanted: str) -> Fault:
        advice = ". It prints instead; use return" if self.returned is None and self.outputs[-1].strip() else ""
        return self.fault(f"returns {show(self.returned)}, but should return {wanted}{advice}")

    def expect(self, expected: object) -> None:
        if self.returned != expected:
            raise self.wrong_answer(show(expected))


class Function:
    """One of the brief's functions, as the program's latest start left it."""

    def __init__(self, program: Program, name: str) -> None:
        found = program.find_function(name)
        if found is None and name in program.source.defined_names():
            raise CannotTell(f"{name} is not at the top level of a file, or the program never gets as far as it.")
        if found is None:
            raise Fault(f"There is no function named {name}.")
        self._program = program
        self._name = name
        self._function: Callable[..., Any] = found

    @property
    def globals(self) -> dict[str, Any]:
        names: dict[str, Any] = getattr(self._function, "__wrapped__", self._function).__globals__
        return names

    def __call__(self, *arguments: object, typed: Sequence[str] = (), context: str = "") -> Call:
        """Calls it while a user types the `typed` lines. `context` is a phrase such as "on an empty file"."""
        description = f"{self._name}({', '.join(map(show, arguments))})"
        if typed:
            context = f"when the user types {listing(map(repr, typed))}"
        if context:
            description += f", {context},"

        # The briefs do not forbid changing an argument.
        copies = copy.deepcopy(arguments)
        run = self._program.run(lambda: self._function(*copies))
        outputs = [run.output]
        for line in typed:
            if run.is_waiting:
                run.type(line)
                outputs.append(run.output)

        if isinstance(run.error, ImportError) or self._may_be_set_later(run.error):
            raise CannotTell(f"{description} {run.trouble}, which may not be its own fault.")
        if run.trouble:
            raise Fault(f"{description} {run.trouble}.", crash=run.trouble)
        if run.is_waiting:
            raise Fault(f"{description} asks for more input, but should return.")
        return Call(description, run.returned, outputs)

    def _may_be_set_later(self, error: BaseException | None) -> bool:
        """A global may be missing only because the checker could not take the program as far as its first guess."""
        return type(error) is NameError and self._program.was_cut_short
