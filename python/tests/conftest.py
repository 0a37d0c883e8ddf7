"""What the tests share. They run against the installed module."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def pytest_configure(config: pytest.Config) -> None:
    # A warning that no test asked for is a fault.
    config.addinivalue_line("filterwarnings", "error")


@pytest.fixture
def root() -> Path:
    return ROOT


@pytest.fixture
def weasel(tmp_path: Path):
    """Runs the program with `--json`, and returns its objects."""

    def run(*arguments: object, typed: Sequence[str] = (), **flags: object) -> list[dict]:
        command = [sys.executable, "-m", "weasel_words", *map(str, arguments), "--json"]
        for name, value in flags.items():
            flag = "--" + name.replace("_", "-")
            command.append(flag if value is True else f"{flag}={value}")
        environment = {**os.environ, "WEASEL_HOME": str(tmp_path / "home"), "WEASEL_PAST": ""}
        lines = "".join(line + "\n" for line in typed)
        done = subprocess.run(command, input=lines, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


@pytest.fixture
def files(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    """Moves to a folder with a few small lists."""
    monkeypatch.chdir(tmp_path)
    for name, text in {
        "guesses": "films\nflown\ncrane\n",
        "answers": "fight\nlight\nmight\nnight\nsight\ntight\n",
        "weights": "word,count\nfight,900\nlight,20\nmight,7\nnight,31\nsight,2\ntight,5\n",
        "past": "light\n",
        "french": "élève\nétude\nécole\nfrère\ncœur\n",
    }.items():
        Path(name).write_text(text, encoding="utf-8")
