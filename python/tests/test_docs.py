"""The docstrings, the manual's page and the bot example are true."""

import doctest
import importlib.metadata
import inspect
import re
import subprocess
import sys
from pathlib import Path

import pytest
import weasel_words as ww

DOCUMENTED = [name for name in ww.__all__ if name != "WORD_LENGTH"]


def run_examples(text, name):
    test = doctest.DocTestParser().get_doctest(text, dict(vars(ww)), name, None, None)
    return doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)


@pytest.mark.parametrize("name", DOCUMENTED)
def test_everything_has_a_true_docstring(name):
    item = getattr(ww, name)
    assert item.__doc__
    assert run_examples(item.__doc__, name).failed == 0
    if item in (ww.Hangman, ww.Wordle, ww.WordList):
        assert all(member.__doc__ for key, member in inspect.getmembers(item) if not key.startswith("_"))


def test_the_manuals_examples(root):
    blocks = re.findall(r"```pycon\n(.*?)```", (root / "docs/python.md").read_text(encoding="utf-8"), re.DOTALL)
    results = run_examples("\n".join(blocks), "python.md")
    assert (results.failed, results.attempted > 10) == (0, True)


def test_the_wheel_has_the_programs_version_and_the_lists_notices(root):
    assert importlib.metadata.version("weasel-words") == ww.__version__
    assert f'\nversion = "{ww.__version__}"' in (root / "Cargo.toml").read_text()
    shipped = {file.name for file in importlib.metadata.files("weasel-words")}
    assert {"NOTICE-SCOWL", "NOTICE-WORDNET", "py.typed", "_native.pyi"} <= shipped


@pytest.mark.usefixtures("files")
def test_the_bot_example(root):
    Path("answers").write_text("eight\nfight\nlight\nmight\nnight\nright\nsight\n")
    Path("guesses").write_text("elfin\nmorse\n")
    command = [sys.executable, root / "python/examples/bot.py", "--dictionary=guesses", "--answers=answers"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "Won 6 of 7 games.\n  in 1: 1\n" in printed
    assert "Lost: sight\n" in printed
    # Best play takes 17 guesses in all. After eight it takes 22, which is 5/7 more for each word.
    assert "eight after the start costs 0.714 in 7 games; best is elfin\n" in printed
