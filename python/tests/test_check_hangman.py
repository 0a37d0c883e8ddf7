"""`weasel-check` passes right Hangman programs, finds each single fault once, and says when it cannot tell."""

from __future__ import annotations

from functools import partial

import pytest
from students import check_all, findings, notes, program
from weasel_words._check.results import FileReport

plain = partial(program, "hangman_plain")

# Each with a part of the notes that it should get.
RIGHT = {
    "plain": (plain(), ""),
    "showy": (program("hangman_showy"), "different letters, not positions"),
    "terse": (program("hangman_terse"), "dictionary in capitals"),
    "offers_another_word": (plain("    main()\n", '    main()\n    input("Guess another one? ")\n'), ""),
    "logs_details": (
        plain(
            "if length < 0:\n            print(partitions)",
            "import logging; logging.basicConfig(level=10 if length < 0 else 20); logging.debug(partitions)",
        ),
        "",
    ),
    "thinks_aloud": (
        plain(
            "        guessed.add", """        print(f"Let's see if {guess} is in the word...")\n        guessed.add"""
        ),
        "",
    ),
    "roundabout_miss": (plain("Sorry, '{guess}' is not in", "No {guess} is in"), ""),
    "underlined": (plain('print(f"Current hint: {hint}")', 'print(hint, "-" * len(hint), sep="\\n")'), ""),
}

# Each with the check that should fail, and a part of its message.
WRONG = {
    "underscores": (plain('else "-" for', 'else "_" for'), "mask_word", "returns '_', but should return '-'"),
    "nothing_guessed": (
        plain("    partitions = {}\n", "    partitions = {}\n    max(guessed)\n"),
        "partition",
        "set()",
    ),
    "most_letters": (plain('hint.count("-"))', '-hint.count("-"))'), "max_partition", "reveals fewer letters"),
    "never_random": (plain("random.choice([hint", "min([hint"), "max_partition", "never chosen"),
    "misnamed": (plain().replace("max_partition", "biggest"), "max_partition", "no function named"),
    "no_game": (plain("    main()\n", "    pass\n"), "game", "There is no game"),
    "longer_words": (plain("len(word) == abs", "len(word) >= abs"), "word_length", "only banjo has 5 letters"),
    "six_misses": (plain("misses < 5", "misses < 6"), "losing", "ends after 6 misses"),
    "a_miss_a_letter": (plain("misses < 5", "misses < abs(length)"), "losing", "goblet"),
    "hint_stays": (plain("        hint = next_hint\n", ""), "game", "still '-----'"),
    "hit_costs": (plain("            misses += 1", "        misses += 1"), "losing", "A right letter is no miss"),
    "no_win": (plain('misses < 5 and "-" in hint', "misses < 5"), "winning", "the game goes on"),
    "always_lost": (plain('else "You win!"', 'else "You lose!"'), "winning", "says that the player has lost"),
    "digit": (plain(" or not guess.isalpha()", ""), "bad_guesses", "no letter"),
    "repeat": (plain("if guess in guessed:", "if False:"), "bad_guesses", "a repeated miss"),
    "empty_guess": (plain('letter: ").lower()', 'letter: ").split()[0]'), "bad_guesses", "IndexError"),
    "no_details": (plain("if length < 0:", "if False:"), "details", "no details are shown"),
    "always_details": (plain("if length < 0:", "if True:"), "details", "the length is positive"),
    "stale_words": (
        plain("words = partitions[next_hint]", "words = words if next_hint == hint else partitions[next_hint]"),
        "honesty",
        "was a miss",
    ),
    "any_last_word": (
        plain("        words = {word", "        first = words = {word", "sorted(words)", "sorted(first)"),
        "honesty",
        "the word is said to be",
    ),
    "denies_a_hit": (
        plain("        hint = next_hint\n", '        hint = next_hint\n        print(guess, "is not in the word")\n'),
        "honesty",
        "says that 'a' is not in the word",
    ),
    "says_there_is_none": (
        plain(
            "        hint = next_hint\n", '        hint = next_hint\n        print(f"Sorry, there is no {guess}.")\n'
        ),
        "honesty",
        "says that 'a' is not in the word",
    ),
    "takes_the_last_miss": (
        plain(
            "= max_partition(partitions)", "= hint if misses == 4 and hint in partitions else max_partition(partitions)"
        ),
        "largest_partition",
        "words",
    ),
    "never_cheats": (
        plain("next_hint = max_partition(partitions)", "next_hint = mask_word(min(words), guessed)"),
        "largest_partition",
        "has as many words",
    ),
    "showy_stale_words": (
        program("hangman_showy", "hint, groups[hint]", "hint, self.words if hint == self.hint else groups[hint]"),
        "honesty",
        "was a miss",
    ),
    "terse_four_misses": (program("hangman_terse", "fehler < 5", "fehler < 4"), "losing", "ends after 4 misses"),
}

# Each with a part of the reason.
UNCLEAR = {
    "own_words": (plain('open("dictionary.txt")', '__import__("io").StringIO("otter")'), "opens no dictionary"),
    "needs_two_words": (plain("    guessed, m", "    if len(words) < 2: return\n    guessed, m"), "without asking"),
    "odd_blanks": (plain("hint: {hint}", "hint: {hint.replace('-', '#')}"), "cannot find it"),
    "missing_module": (plain("import random\n", "import random\nimport absent_colours\n"), "absent_colours"),
    "arguments": (plain('"dictionary.txt"', '__import__("sys").argv[1]'), "command-line arguments"),
    "odd_question": (plain("        guessed.add", '        input("Sure? ")\n        guessed.add'), "'Sure?'"),
}


@pytest.fixture(scope="module")
def reports(tmp_path_factory: pytest.TempPathFactory) -> dict[str, FileReport]:
    programs = {name: case[0] for name, case in [*RIGHT.items(), *WRONG.items(), *UNCLEAR.items()]}
    return check_all(programs, tmp_path_factory.mktemp("class"))


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_passes(reports: dict[str, FileReport], name: str) -> None:
    report = reports[name]
    assert (findings(report), report.brief, report.verdict) == ([], "hangman", "pass")
    assert RIGHT[name][1] in notes(report)


@pytest.mark.parametrize("name", WRONG)
def test_a_single_fault_is_told_once(reports: dict[str, FileReport], name: str) -> None:
    _, check, message = WRONG[name]
    faults = [finding for finding in findings(reports[name]) if finding.verdict == "fail"]
    assert [fault.name for fault in faults] == [check]
    assert message in faults[0].message
    assert faults[0].rule


@pytest.mark.parametrize("name", UNCLEAR)
def test_a_program_that_cannot_be_followed_is_not_judged(reports: dict[str, FileReport], name: str) -> None:
    assert reports[name].verdict == "not_judged"
    assert UNCLEAR[name][1] in findings(reports[name])[0].message


def test_the_shortest_game_is_shown(reports: dict[str, FileReport]) -> None:
    [fault] = findings(reports["never_cheats"])
    assert fault.message.startswith("With banjo and lemon as the dictionary and the input '5', 'a', the hint is")
    assert "Enter a letter: a\n" in fault.screen
