"""`weasel-check` passes right Wordle programs, finds each single fault once, and says when it cannot tell."""

from __future__ import annotations

from functools import partial

import pytest
from students import check_all, findings, notes, program
from weasel_words._check.results import FileReport

plain = partial(program, "wordle_plain")
other = partial(program, "wordle_other_readings")

RIGHT = {
    "plain": plain(),
    "other_readings": other(),
    "offers_another_word": plain() + 'input("Guess another? ")',
    "bare_prompt_for_n": plain('"Input allowed number of attempts: "', ""),
    "a_letter_to_a_line": plain(
        'print(f"Not yet tried:\\n{remaining_alphabet}")', 'print("Left:", *remaining_alphabet, sep="\\n")'
    ),
}

PLAYER_WORD = 'player_word = enter_and_check("player", words_list)'

# Each with the check that should fail, and a part of its message.
WRONG = {
    "keeps_capitals": (plain("line.strip().lower()", "line.strip()"), "read_dictionary", "['Skill']"),
    "fixed_file": (plain("open(file_name)", 'open("project4_dictionary.txt")'), "read_dictionary", "should return"),
    "fixed_prompt": (plain("{num_letters}-letter", "5-letter"), "enter_a_word", "3-letter any word"),
    "part_of_a_word": (plain("word in dictionary_list", 'word in " ".join(dictionary_list)'), "is_it_a_word", "'app'"),
    "empty_line": (plain('word: ").lower()', 'word: ").lower().split()[0]'), "enter_and_check", "IndexError"),
    "global_words": (plain("(in_word, dictionary_list)", "(in_word, words_list)"), "enter_and_check", "mango"),
    "banana": (plain("len(in_word) == WORD", "len(in_word) >= WORD"), "enter_and_check", "returns 'banana'"),
    "word_type": (plain("(word_type, WORD_LENGTH)", "(word_type, len(word_type) - 1)"), "enter_and_check", "'any'"),
    "wrong_complaint": (plain('"is" if known else "is not"', '"is not"'), "enter_and_check", "should answer 'fire'"),
    "first_copy": (plain("letter == secret[spot]", "secret.find(letter) == spot"), "compare_words", "'apple'"),
    "listed_twice": (plain("if letter not in letters:", "if True:"), "compare_words", "'p', 'p'"),
    "one_list": (
        plain("not_in_secret_word = []", "not_in_secret_word = in_secret_word_somewhere"),
        "compare_words",
        "leaves",
    ),
    "fixed_n": (plain('int(input("Input allowed number of attempts: "))', "6"), "game", "has not asked"),
    "extra_attempt": (plain("N + 1", "N + 2"), "attempts", "has had 2 attempts, though N is 1"),
    "plays_on": (plain("        break\n", ""), "attempts", "the game goes on"),
    "any_guess": (plain(PLAYER_WORD, 'player_word = enter_a_word("player", 5)'), "valid_words", "'mochi'"),
    "any_secret": (
        plain('enter_and_check("secret", words_list)', 'enter_a_word("secret", 5)'),
        "valid_words",
        "no valid secret",
    ),
    "no_count": (plain("spot: {count}", "spot:"), "each_turn", "the number of letters in the right spot"),
    "list_missing": (plain("{in_secret_word_somewhere}", ""), "each_turn", "in_secret_word_somewhere"),
    "swapped": (plain("words(player_word, secret_word)", "words(secret_word, player_word)"), "each_turn", "not print"),
    "lists_forget": (plain(PLAYER_WORD, PLAYER_WORD + "; not_in_secret_word = []"), "each_turn", "not_in_secret_word"),
    "near_miss_wins": (plain("player_word == secret_word", '"_" not in final'), "attempts", "is not the secret"),
    "labels": (plain("In the correct spot", "Misplaced", "In some spot", "Right spot"), "each_turn", "other's labels"),
    "wrong_total": (plain("using {attempts}", "using {N}"), "closing_lines", "won using 1 attempt(s)"),
    "always_three": (plain("used {N}", "used 3"), "closing_lines", "used 2 attempts"),
    "both_lines": (
        plain('else:\n    print(f"You', 'if attempts == N:\n    print(f"You'),
        "closing_lines",
        "a loss too",
    ),
    "other_short": (other("< allowed:", "< max(allowed - 1, 1):"), "attempts", "has had 1 attempt, though N is 2"),
}

# Each with a part of the reason.
UNCLEAR = {
    "own_words": (plain('read_dictionary("project4_dictionary.txt")', '["otter"]'), "opens no dictionary"),
    "odd_lists": (plain("{remaining_alphabet}", "{'0'.join(remaining_alphabet)}"), "cannot read the lists"),
    "odd_question": (plain("N = int", 'assert input("Colour? ") == "red"\nN = int'), "'Colour?'"),
}


@pytest.fixture(scope="module")
def reports(tmp_path_factory: pytest.TempPathFactory) -> dict[str, FileReport]:
    others = {name: case[0] for name, case in [*WRONG.items(), *UNCLEAR.items()]}
    return check_all({**RIGHT, **others}, tmp_path_factory.mktemp("class"))


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_passes(reports: dict[str, FileReport], name: str) -> None:
    report = reports[name]
    assert (findings(report), report.brief, report.verdict) == ([], "wordle", "pass")


@pytest.mark.parametrize(
    "point",
    [
        "newline",
        'extra "secret"',
        "empty word",
        "repeated letter",
        "not also listed",
        "five letters only",
        "repeated guess",
        "winning guess",
    ],
)
def test_only_the_other_reading_of_an_open_point_gets_a_note(reports: dict[str, FileReport], point: str) -> None:
    assert point in notes(reports["other_readings"])
    assert point not in notes(reports["plain"])


@pytest.mark.parametrize("name", WRONG)
def test_a_single_fault_is_told_once(reports: dict[str, FileReport], name: str) -> None:
    _, check, message = WRONG[name]
    faults = findings(reports[name])
    assert [(fault.name, fault.verdict) for fault in faults] == [(check, "fail")]
    assert message in faults[0].message
    assert faults[0].rule


@pytest.mark.parametrize("name", UNCLEAR)
def test_a_program_that_cannot_be_followed_is_not_judged(reports: dict[str, FileReport], name: str) -> None:
    assert reports[name].verdict == "not_judged"
    assert UNCLEAR[name][1] in findings(reports[name])[0].message
