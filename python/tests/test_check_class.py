"""`weasel-check` as a teacher runs it: folders, limits, and what it prints and writes."""

from __future__ import annotations

import csv
import importlib.metadata
import json
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pytest
from students import check_all, findings, program
from weasel_words._check.isolation import check_files
from weasel_words._check.results import FileReport

WORDLE = program("wordle_plain")


def weasel_check(folder: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-X", "utf8", "-m", "weasel_words._check", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def hand_in(folder: Path, files: Mapping[str, str | bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def objects_by_file(done: subprocess.CompletedProcess[str]) -> dict[str, Any]:
    return {Path(each["file"]).as_posix(): each for each in map(json.loads, done.stdout.splitlines())}


def verdicts(folder: Path) -> dict[str, str]:
    return {name: each["verdict"] for name, each in objects_by_file(weasel_check(folder, ".", "--json")).items()}


def test_the_command_is_installed() -> None:
    scripts = importlib.metadata.distribution("weasel-words").entry_points
    assert [callable(script.load()) for script in scripts if script.name == "weasel-check"] == [True]


def test_a_student_alone_sees_the_fault_the_rule_and_the_screen(tmp_path: Path) -> None:
    hand_in(tmp_path, {"mine.py": program("wordle_plain", "N + 1", "N + 2")})
    done = weasel_check(tmp_path, "mine.py")
    assert (done.returncode, done.stderr, done.stdout.count("FAIL")) == (1, "", 1)
    assert "mine.py  wordle   fail        attempts\n" in done.stdout
    assert 'The brief: "Your program should allow' in done.stdout
    assert "| Enter the 5-letter player word: sound\n" in done.stdout


def test_files_as_people_save_them_pass(tmp_path: Path) -> None:
    files = {
        "bom and crlf.PY": b"\xef\xbb\xbf" + WORDLE.replace("\n", "\r\n").encode(),
        "Zoë's work/latin.v2.py": f"# coding: latin-1\nprint('é')\n{WORDLE}".encode("latin-1"),
    }
    hand_in(tmp_path, {**files, "__MACOSX/junk.py": "(", ".hidden.py": "(", "env/pyvenv.cfg": "", "env/tool.py": "("})
    done = weasel_check(tmp_path, ".", "--json", "bom and crlf.PY")
    assert (done.returncode, len(done.stdout.splitlines())) == (0, 2)
    assert objects_by_file(done).keys() == files.keys()


# Each with its verdict, and a part of the first message.
TROUBLE = {
    "empty": ("", "fail", "no code"),
    "not_python": ("def mask_word(:", "fail", "not valid Python"),
    "unrelated": ("raise SystemExit", "not_judged", "none of the functions"),
    "endless": (WORDLE.replace("N = int", "while True:\n    pass\nN = int"), "fail", "endless loop"),
    "flood": (WORDLE.replace("N = int", "while True: print('-' * 99)\nN = int"), "fail", "prints without end"),
    "recursion": (WORDLE.replace("N = int", "def dig(): dig()\ndig()\nN = int"), "fail", "RecursionError"),
    "aborts": (f"import os\nos.abort()\n{WORDLE}", "not_judged", "ended early"),
}
if sys.platform == "linux":
    TROUBLE["greedy"] = (WORDLE.replace("N = int", "bytearray(2**31)\nN = int"), "fail", "MemoryError")


@pytest.fixture(scope="module")
def troubled_class(tmp_path_factory: pytest.TempPathFactory) -> dict[str, FileReport]:
    programs = {name: text for name, (text, _, _) in TROUBLE.items()}
    return check_all({**programs, "right": WORDLE}, tmp_path_factory.mktemp("class"))


@pytest.mark.parametrize("name", TROUBLE)
def test_trouble_costs_only_its_own_row(troubled_class: dict[str, FileReport], name: str) -> None:
    _, verdict, message = TROUBLE[name]
    assert (troubled_class[name].verdict, troubled_class["right"].verdict) == (verdict, "pass")
    assert message in findings(troubled_class[name])[0].message


def test_a_program_that_waits_for_ever_is_stopped(tmp_path: Path) -> None:
    hand_in(tmp_path, {"waits.py": f"import threading\nthreading.Event().wait()\n{WORDLE}"})
    [report] = check_files([tmp_path / "waits.py"], lambda done: None, seconds_limit=0.5)
    assert (report.verdict, findings(report)[0].message) == ("not_judged", "The checks were stopped after 0.5 seconds.")


def test_a_program_in_several_files_gets_one_row(tmp_path: Path) -> None:
    functions, game = program("hangman_plain").split("def main():")
    asks_as_it_is_imported = "while True:\n try: LENGTH = int(input('Length? ')); break\n except: pass\n"
    game = game.replace('int(input("What word length? "))', "asking.LENGTH")
    files = {
        "a/logic.py": functions,
        "a/asking.py": asks_as_it_is_imported,
        "a/main.py": f"import asking\nfrom logic import *\ndef main():{game}",
        "b/game.py": WORDLE.replace("words_list = read", "if __name__ != '__main__': exit()\nwords_list = read"),
        "b/test_game.py": "import game",
        "b/random.py": "print('Not the standard module')",
    }
    hand_in(tmp_path, files)
    assert verdicts(tmp_path) == {"a/main.py": "pass", "b/game.py": "pass", "b/random.py": "not_judged"}


def test_the_students_folder_is_read_but_left_as_it_was(tmp_path: Path) -> None:
    untidy = f"""
import os, helper
assert open("welcome.txt").read() == "Good luck to you!"
for path in ["log.txt", {str(tmp_path / "log.txt")!r}, os.path.join(os.path.dirname(__file__), "log.txt")]:
    open(path, "a").write("played")
open("project4_dictionary.txt", "r+").write("SKILL")
os.makedirs("saves", exist_ok=True)
"""
    files = {"helper.py": "pass", "welcome.txt": "Good luck to you!", "project4_dictionary.txt": "otter\n"}
    files["game.py"] = untidy + WORDLE
    hand_in(tmp_path, files)
    assert verdicts(tmp_path) == {"game.py": "pass"}
    assert {path.name: path.read_bytes().decode() for path in tmp_path.iterdir()} == files


def test_a_students_text_stays_text(tmp_path: Path) -> None:
    shouts = WORDLE.replace("N = int", "print('\\x1b]0;title\\x07')\nraise ValueError('\\x1b[2J\\r\\n=1')\nN = int")
    hand_in(tmp_path, {"=1+1.py": shouts})
    done = weasel_check(tmp_path, ".", "--csv", "table.csv")
    assert "\\x1b[2J" in done.stdout
    assert done.stdout.replace("\n", "").isprintable()
    with (tmp_path / "table.csv").open(encoding="utf-8-sig", newline="") as file:
        [row] = csv.DictReader(file)
    assert (row["file"], row["verdict"], row["failed"]) == ("'=1+1.py", "fail", "game")
    assert row["messages"].isprintable()


@pytest.mark.parametrize(
    ("arguments", "exit_code", "message"),
    [
        ([], 2, "FILE_OR_FOLDER"),
        (["absent.py"], 1, "absent.py: no such file or folder"),
        (["notes"], 1, "notes has no Python files"),
        (["class.zip"], 1, "class.zip is not a Python file or a folder"),
        (["a.py", "--csv", "absent/table.csv"], 1, "table.csv: No such file"),
        (["--csv", "a.py", "."], 2, "would overwrite a.py"),
    ],
)
def test_a_mistake_on_the_command_line_is_named(
    tmp_path: Path, arguments: list[str], exit_code: int, message: str
) -> None:
    hand_in(tmp_path, {"a.py": WORDLE, "notes/readme.txt": "", "class.zip": ""})
    done = weasel_check(tmp_path, *arguments)
    assert (done.returncode, done.stdout) == (exit_code, "")
    assert message in done.stderr.splitlines()[-1]
    assert (tmp_path / "a.py").read_bytes().decode() == WORDLE
