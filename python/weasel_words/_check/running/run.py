"""One run of a student's code, which takes turns with the checker.

The code runs in a thread, and only while the checker waits for it. When it wants input it hands control back.
To stop it, the checker never hands control over again, so a bare `except` has nothing to catch.
"""

from __future__ import annotations

import contextlib
import io
import re
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any, ClassVar

# Between two inputs, code that runs more of its own lines than this is taken to be in an endless loop.
# Unlike a clock, a count gives the same verdict on a busy machine.
MAX_LINES_RUN = 2_000_000
MAX_BYTES_PRINTED = 200_000

_TERMINAL_ESCAPE = re.compile(r"\x1b(\[[0-?]*[ -/]*[@-~]|c)")


class Run:
    """Starts `task`, and returns once it waits for input, ends, or is stopped. The student's files are in `folder`."""

    current: ClassVar[Run]

    def __init__(self, task: Callable[[], object], folder: Path) -> None:
        self.is_waiting = False
        self.returned: Any = None
        self.error: BaseException | None = None
        # How the run went wrong, as words that follow "it". Empty if it did not.
        self.trouble = ""
        # What was printed since the last input, without colours.
        self.output = ""
        # The student's functions and lines that led to the pending input, innermost first.
        self.callers: tuple[tuple[str, int], ...] = ()

        self._folder = str(folder)
        self._printed = bytearray()
        self._typed = b""
        self._lines_run = 0
        self._students_turn = threading.Semaphore(0)
        self._checkers_turn = threading.Semaphore(0)

        sys.stdin = io.TextIOWrapper(_Terminal(), encoding="utf-8")
        sys.stdout = io.TextIOWrapper(_Terminal(), encoding="utf-8", errors="replace", write_through=True)
        sys.stderr = io.TextIOWrapper(_Terminal(), encoding="utf-8", errors="replace", write_through=True)
        threading.Thread(target=self._perform, args=[task], daemon=True).start()
        self._let_it_run()

    def type(self, line: str) -> None:
        """Answers the pending input, and returns once the code waits again, ends, or is stopped."""
        self._typed = f"{line}\n".encode()
        self._let_it_run()

    def _let_it_run(self) -> None:
        Run.current = self
        self.is_waiting = False
        self._lines_run = 0
        self._printed.clear()
        self._students_turn.release()
        self._checkers_turn.acquire()
        self.output = _TERMINAL_ESCAPE.sub("", self._printed.decode(errors="replace"))

    # The methods below run in the student's thread.

    def _perform(self, task: Callable[[], object]) -> None:
        self._students_turn.acquire()
        sys.settrace(self._count_line)
        try:
            self.returned = task()
        except SystemExit as request:
            if isinstance(request.code, str):
                self._printed += request.code.encode(errors="replace")
        except BaseException as error:
            self.error = error
            self.trouble = f"crashes with {_describe(error)}{self._place_of(error)}"
        finally:
            # The student may have closed the stream, or put a buffered one in its place.
            with contextlib.suppress(Exception):
                sys.stdout.flush()
            self._checkers_turn.release()

    def _place_of(self, error: BaseException) -> str:
        places = [(frame, line) for frame, line in traceback.walk_tb(error.__traceback__) if self._is_students(frame)]
        if not places:
            return ""
        frame, line = places[-1]
        return f" on line {line} of {Path(frame.f_code.co_filename).name}"

    def _is_students(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename.startswith(self._folder)

    def _count_line(self, frame: FrameType, event: str, _argument: object) -> Any:
        if event == "call" and not self._is_students(frame):
            return None
        self._lines_run += 1
        if self._lines_run > MAX_LINES_RUN:
            self._stop("seems to be in an endless loop")
        return self._count_line

    def _stop(self, trouble: str) -> None:
        self.trouble = trouble
        self._checkers_turn.release()
        threading.Event().wait()

    def write(self, data: bytes) -> None:
        self._printed += data[:MAX_BYTES_PRINTED]
        if len(self._printed) >= MAX_BYTES_PRINTED:
            self._stop("prints without end")

    def read_line(self) -> bytes:
        stack = traceback.walk_stack(sys._getframe())
        self.callers = tuple((frame.f_code.co_name, line) for frame, line in stack if self._is_students(frame))
        self.is_waiting = True
        self._checkers_turn.release()
        self._students_turn.acquire()
        return self._typed


def _describe(error: BaseException) -> str:
    detail = str(error)[:200]
    return f"{type(error).__name__} ({detail})" if detail else type(error).__name__


class _Terminal(io.RawIOBase):
    """The bytes under a standard stream. It serves the current run, since a library may keep a stream for good."""

    name = "<terminal>"

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        line = Run.current.read_line()[: len(buffer)]
        buffer[: len(line)] = line
        return len(line)

    def write(self, data: Any) -> int:
        Run.current.write(bytes(data))
        return len(data)
