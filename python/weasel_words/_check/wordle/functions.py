"""The checks of the Wordle brief's five functions. Cases are tried smallest first."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence

from ..calls import Call, Function
from ..judging import Fault
from ..running.program import Program
from ..wording import listing, says, show
from . import rules
from .game import DICTIONARY, Game


def _function(program: Program, name: str) -> Function:
    """The function as it is at the first guess, by when the program has set its constants and made its lists."""
    Game(program, attempts=3).open_as_far_as_possible()
    return Function(program, name)


def check_read_dictionary(program: Program) -> str | None:
    read_dictionary = _function(program, "read_dictionary")

    def read(text: str) -> Call:
        # Any other name gives the brief's dictionary, which shows up a function that ignores its argument.
        program.files.put("other_words.txt", text)
        return read_dictionary("other_words.txt", context=f"on a file that holds {text!r}")

    for text in ["skill\n", "Skill\n", "the\nEND\nbanana\n", "drink\nstyle\ndrink\n"]:
        read(text).expect(text.lower().split())
    try:
        read("the\nend").expect(["the", "end"])
    except Fault:
        return "It needs a newline after the last word, which the brief says that every line has."
    return None


def _expect_prompt(call: Call, letters: int, word_type: str) -> bool:
    """Returns whether the prompt has the extra "secret" of the brief's sample runs."""
    prompt = f"Enter the {letters}-letter {word_type} word"
    follows_samples = says(call.outputs[0], f"Enter the secret {letters}-letter {word_type} word")
    if not follows_samples and not says(call.outputs[0], prompt):
        raise call.fault(f"should ask {prompt!r}, but asks {show(call.outputs[0])}")
    return follows_samples


def check_enter_a_word(program: Program) -> str | None:
    enter_a_word = _function(program, "enter_a_word")
    for word_type, letters, typed in [("any", 3, "THE"), ("secret", 5, "fire"), ("player", 5, "Banana")]:
        call = enter_a_word(word_type, letters, typed=[typed])
        call.expect(typed.lower())
        follows_samples = _expect_prompt(call, letters, word_type)
    return 'The prompt has the extra "secret" of the sample runs.' if follows_samples else None


def check_is_it_a_word(program: Program) -> None:
    is_it_a_word = _function(program, "is_it_a_word")
    for dictionary in [["apple", "banana"], ["lemon", "mango", "melon"], []]:
        for word in ["abcd", "apple", "banana", "app", "apples", "mango", "melon"]:
            is_it_a_word(word, dictionary).expect(word in dictionary)


def check_enter_and_check(program: Program) -> str | None:
    enter_and_check = _function(program, "enter_and_check")
    for word_type in ["secret", "player", "any"]:
        call = enter_and_check(word_type, ["cycle"], typed=["cycle"])
        call.expect("cycle")
        _expect_prompt(call, rules.WORD_LENGTH, word_type)
    enter_and_check("secret", ["cycle"], typed=["CYCLE"]).expect("cycle")
    # The game's dictionary lacks mango and has apple, which shows up a function that uses it and not its argument.
    enter_and_check("secret", ["mango"], typed=["mango"]).expect("mango")

    dictionary = ["fire", "banana", "cycle"]
    sample_run = ["mochi", "mama", "fire", ""]
    for refused in [["mochi"], ["mama"], ["fire"], ["banana"], ["apple"], [""], ["fire", "mochi"], sample_run]:
        call = enter_and_check("secret", dictionary, typed=[*refused, "cycle"])
        call.expect("cycle")
        for word, output in zip(refused, call.outputs[1:]):
            _expect_complaint(call, word, word in dictionary, output)
    if says(call.outputs[len(sample_run)], "that is in the dictionary"):
        return "It says that the empty word is in the dictionary, as the sample run does."
    return None


def _expect_complaint(call: Call, word: str, is_known: bool, output: str) -> None:
    known = f"You entered a {len(word)}-letter word that is in the dictionary"
    unknown = known.replace(" is in ", " is not in ")
    # The brief's sample run calls the empty word known, which its rule does not.
    allowed = [unknown, known] if word == "" else [known if is_known else unknown]
    if not (any(says(output, complaint) for complaint in allowed) and says(output, "Please try again")):
        raise call.fault(f"should answer {word!r} with '{allowed[0]}. Please try again!', but prints {show(output)}")


def _games() -> Iterator[tuple[str, list[str]]]:
    """Secrets with their guesses."""
    yield "axdey", ["abcdz"]
    yield "crate", ["crate"]
    yield "world", ["hello"]
    yield "apple", ["apple"]
    yield "crate", ["sound", "round"]
    yield "crate", ["chair", "crate"]
    yield "crate", ["crate", "chair"]
    words = [word for word in DICTIONARY if len(word) == rules.WORD_LENGTH]
    chance = random.Random(1)
    for number in range(120):
        yield chance.choice(words), chance.choices(words, k=1 + number // 40)


def check_compare_words(program: Program) -> str:
    compare_words = _function(program, "compare_words")
    notes = [note for secret, guesses in _games() for note in _compare_in_turn(compare_words, secret, guesses)]
    try:
        _compare_in_turn(compare_words, "axde", ["abcd"])
    except Fault:
        notes.append("It is right for five letters only, and not for the four of the brief's example.")
    return " ".join(dict.fromkeys(notes))


def _compare_in_turn(compare_words: Function, secret: str, guesses: Sequence[str]) -> list[str]:
    """Makes the guesses of one game, and returns notes on the readings of the brief that they needed."""
    _start_new_lists(compare_words)
    notes = []
    for turn, guess in enumerate(guesses):
        context = f"after guessing {listing(map(repr, guesses[:turn]))}" if turn else ""
        call = compare_words(guess, secret, context=context)
        if _expect_result(call, guess, secret) != rules.literal_result(guess, secret):
            notes.append("It marks a repeated letter only as often as the secret has it, as the newspaper does.")
        for name, expected in rules.lists_after(guesses[: turn + 1], secret).items():
            letters = compare_words.globals.get(name)
            if not isinstance(letters, list) or not expected.allow(list(map(str, letters))):
                raise call.fault(f"leaves {name} as {show(letters)}, but it should be {expected}, in any order")
            if not expected.optional <= set(letters):
                notes.append("A letter in its correct spot is not also listed as somewhere in the word.")
    return notes


def _start_new_lists(compare_words: Function) -> None:
    for name, letters in rules.lists_after([], secret="").items():
        existing = compare_words.globals.get(name)
        if isinstance(existing, list):
            # The program may hold the list under another name too.
            existing[:] = sorted(letters.required)
        elif isinstance(existing, (set, dict, tuple, str)):
            raise Fault(f"{name} is a {type(existing).__name__}, but should be a list.")
        else:
            compare_words.globals[name] = sorted(letters.required)


def _expect_result(call: Call, guess: str, secret: str) -> str:
    """Returns the string without spaces. The brief fixes neither those nor which of the two values comes first."""
    count = rules.right_spots(guess, secret)
    if isinstance(call.returned, (tuple, list)) and len(call.returned) == 2:
        for result, number in (call.returned, call.returned[::-1]):
            if isinstance(result, str) and number == count:
                result = result.replace(" ", "")
                if rules.is_allowed_result(result, guess, secret):
                    return result
    raise call.wrong_answer(show((rules.literal_result(guess, secret), count)))
