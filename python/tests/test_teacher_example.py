"""The teacher's checker passes right solutions, and explains typical wrong ones."""

import re
import subprocess
import sys
from pathlib import Path
from textwrap import indent

import pytest

RIGHT = (Path(__file__).parent / "solutions/right.py").read_text()

LISTS = """\
remaining_alphabet = list(string.ascii_lowercase)
in_secret_word_correct_spot = []
in_secret_word_somewhere = []
not_in_secret_word = []
"""

GLOBAL = "global remaining_alphabet, in_secret_word_correct_spot, in_secret_word_somewhere, not_in_secret_word\n"

ASK = """\
words = read_dictionary("no_such_dictionary.txt")
secret = enter_and_check("secret", words)
N = int(input("Attempts: "))
"""

PLAY = """\
for attempt in range(N):
    print(compare_words(enter_and_check("player", words), secret))
"""

UNGUARDED_GAME = """
import time
words = open("no_such_dictionary.txt").read()
time.sleep(1000)
while True:
    try:
        length = int(input("What word length? "))
        break
    except:
        print("Please enter a number.")
while True:
    pass
exit()
"""


@pytest.fixture
def check(root, tmp_path):
    def run(source, *options):
        (tmp_path / "homework.py").write_text(source)
        checker = [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", root / "python/examples/teacher"]
        command = [*checker, "--student=homework.py", *options]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def changed(old, new):
    assert RIGHT.count(old) == 1
    return RIGHT.replace(old, new)


def test_a_right_solution_passes_though_it_starts_its_game(check):
    done = check(changed("def partition(", UNGUARDED_GAME + "def partition("))
    assert (done.returncode, " 15 passed, " in done.stdout) == (0, True), done.stdout
    assert "could not play as far as a guess" in done.stdout


@pytest.mark.parametrize("choice", ["min", "max"])
def test_any_legal_tie_break_passes(check, choice):
    done = check(changed("random.choice", choice), "-k", "max_partition")
    assert done.returncode == 0, done.stdout
    assert "the brief says to select randomly" in done.stdout


def test_one_brief_is_enough(check):
    done = check(RIGHT[: RIGHT.index("def read_dictionary")])
    assert (done.returncode, " 7 passed, 8 skipped in " in done.stdout) == (0, True), done.stdout


@pytest.mark.parametrize(
    ("old", "new", "function", "report"),
    [
        (
            '(len(words), hint.count("-"))',
            "len(words)",
            "max_partition",
            "max_partition({'-': {'b'}, 'a': {'a'}}) returned 'a', but '-' has as many words and reveals fewer letters",
        ),
        ("(len(words), hint", "(-len(words), hint", "max_partition", "returned 'ab--', but 'abc-' has more words."),
        (
            "    for word in words:\n",
            "    while words:\n        word = words.pop()\n",
            "partition",
            "partition({'a'}, {'a'}) changed its argument {'a'} to set(), but should leave it alone.",
        ),
        (
            "if letter not in letters:",
            "if True:",
            "compare_words",
            "('a', 'a'), after the earlier guess 'a', left 'a' in in_secret_word_correct_spot more than once",
        ),
        (
            "if letter in remaining_alphabet:",
            "if True:",
            "compare_words",
            "('a', 'a'), after the earlier guess 'a', raised ValueError (list.remove(x): x not in list) on line",
        ),
        ('else "-" for', 'else "_" for', "mask_word", "mask_word('a', set()) returned '_', but should return '-'."),
        ("line.strip()", "line[:-1]", "read_dictionary", "holds 'the', returned ['th'], but should return ['the']."),
        ("is_known and len", "is_known or len", "enter_and_check", "returned 'mochi', but should return 'cycle'."),
        ("return word\n", "pass\n", "enter_and_check", "asks for more input than it should."),
        (
            "    return input_word in",
            "    while True:\n        input_word in",
            "is_it_a_word",
            "seems never to finish.",
        ),
        ("def mask_word", "def mask", "mask_word", "There is no function named mask_word."),
        ("def mask_word", "def", "mask_word", "homework.py is not valid Python"),
    ],
)
def test_a_wrong_solution_is_explained(check, old, new, function, report):
    done = check(changed(old, new), "-k", f"test_{function}")
    assert done.returncode == 1
    assert report in done.stdout + done.stderr
    assert "Traceback" not in done.stdout


def test_a_file_with_no_function_does_not_pass(check):
    done = check("print(1 / 0)")
    assert done.returncode == 1
    assert "none of the briefs' functions. When the file was loaded, line 1 raised ZeroDivisionError" in done.stdout


@pytest.mark.parametrize(
    ("old", "new", "report"),
    [
        ("def is_it_a_word", "def is_it_word", "There is no function named is_it_a_word."),
        ("    return input_word in", "    return word in", "raised NameError (name 'word' is not defined)"),
    ],
)
def test_an_error_that_the_checker_caused_is_not_reported(check, old, new, report):
    done = check(changed(old, new) + "N = int(input())\nprint(N)\n", "-k", "test_is_it_a_word")
    assert report in done.stdout
    assert "When the file was loaded" not in done.stdout


def test_printing_the_answer_is_explained(check):
    printing = re.sub(r"return (.*)", r"print(\1)", RIGHT)
    done = check(printing, "-k", "briefs_case or read_dictionary or a_word")
    advised = re.findall(r"^(\w+)\(.* returned None, .*\. It printed the answer; use return\.$", done.stdout, re.M)
    hangman = {"mask_word", "partition", "max_partition"}
    wordle = {"read_dictionary", "enter_a_word", "is_it_a_word", "compare_words"}
    assert set(advised) == hangman | wordle, done.stdout


def test_a_prompt_is_not_taken_for_the_answer(check):
    done = check(changed("return input(", "input("), "-k", "test_enter_a_word")
    assert "returned None, but should return 'the'.\n" in done.stdout


def test_counting_on_five_letters_is_explained(check):
    by_index = "[(player[i], secret[i]) for i in range(WORD_LENGTH)]"
    done = check(changed("zip(player, secret)", by_index), "-k", "compare_words")
    assert re.search(r"raised IndexError .* on line \d+\. The brief's example has four letters\.", done.stdout)
    assert " 1 failed, 1 passed, " in done.stdout


def test_another_fault_is_not_blamed_on_four_letters(check):
    done = check(changed("right += 1", "right += 2"), "-k", "compare_words")
    assert "returned ('a__(d)', 2), but should return ('a__(d)', 1).\n" in done.stdout


def in_main(body):
    return "def main():\n" + indent(body, "    ")


def guarded(body):
    return 'if __name__ == "__main__":\n' + indent(body, "    ")


RIGHT_GAMES = {
    "unguarded": LISTS + ASK + PLAY,
    "guarded": guarded(LISTS + ASK + PLAY),
    "global": in_main(GLOBAL + LISTS + ASK + PLAY) + guarded("main()"),
    "after_input": guarded(ASK + LISTS + PLAY),
    "placeholder": "remaining_alphabet = None\n" + in_main(GLOBAL + ASK + LISTS + PLAY) + "main()",
}


@pytest.mark.parametrize("name", RIGHT_GAMES)
def test_the_lists_may_be_made_at_any_time_before_the_first_guess(check, name):
    done = check(changed(LISTS, "") + RIGHT_GAMES[name], "-k", "compare_words")
    assert " 2 passed, 13 deselected in " in done.stdout


@pytest.mark.parametrize(
    "game",
    [in_main(GLOBAL + LISTS + ASK + PLAY), 'if input("Play? ") == "y":\n' + indent(LISTS + ASK + PLAY, "    ")],
    ids=["never_run", "behind_a_menu"],
)
def test_lists_that_were_not_seen_get_a_warning(check, game):
    done = check(changed(LISTS, "") + game, "-k", "compare_words")
    assert done.returncode == 0, done.stdout
    assert "could not play as far as a guess" in done.stdout


NO_ALPHABET = "There is no global list named remaining_alphabet."

WRONG_GAMES = {
    "local": (in_main(LISTS + ASK + PLAY) + "main()", NO_ALPHABET),
    "local_and_never_run": (in_main(LISTS + ASK + PLAY), NO_ALPHABET),
    "local_and_cut_short": (in_main("1 / 0\n" + LISTS + ASK + PLAY) + "main()", NO_ALPHABET),
    "too_late": (ASK + PLAY + LISTS, NO_ALPHABET),
    "misnamed": (
        LISTS.replace("not_in_secret_word", "not_in_secret") + ASK + PLAY,
        "There is no global list named not_in_secret_word.",
    ),
    "string": (
        guarded(ASK + LISTS.replace("list(", "str(") + PLAY),
        "remaining_alphabet should be a list, but is 'abcdefghijklmnopqrstuvwxyz'.",
    ),
    "no_letters": (LISTS.replace("string.ascii_lowercase", "") + ASK + PLAY, "'y', 'z'], but starts as []."),
    "shared": (
        LISTS.replace("somewhere = []\n", "somewhere = ") + ASK + PLAY,
        "in_secret_word_somewhere and not_in_secret_word are two names for one list, but each needs its own.",
    ),
}


@pytest.mark.parametrize("name", WRONG_GAMES)
def test_a_fault_in_the_students_own_lists_is_explained(check, name):
    game, report = WRONG_GAMES[name]
    done = check(changed(LISTS, "") + game, "-k", "compare_words")
    assert done.returncode == 1
    assert report in done.stdout
