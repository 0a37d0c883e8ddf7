"""Bad input raises an exception that names the cause, and never panics."""

import contextlib
import inspect
import warnings
from pathlib import Path

import pytest
import weasel_words as ww

pytestmark = pytest.mark.usefixtures("files")

WORDS = ["fight", "light", "might"]


@pytest.mark.parametrize(
    ("call", "exception", "message"),
    [
        (lambda: ww.mask_word("abc", {"ab"}), ValueError, 'guessed must be one letter, not "ab"'),
        (lambda: ww.mask_word("abc", None), TypeError, "guessed must be a collection of str, not NoneType"),
        (lambda: ww.partition("abc", set()), TypeError, "words must be a collection of str, not str"),
        (lambda: ww.partition({1}, set()), TypeError, "each item of words must be a str, not int"),
        (lambda: ww.max_partition({}), ValueError, "partitions is empty"),
        (lambda: ww.max_partition([("a", {"a"})]), TypeError, "partitions must be a dict, not list"),
        (lambda: ww.is_it_a_word("a", "banana"), TypeError, "dictionary_list must be a collection"),
        (lambda: ww.enter_and_check("secret", ["fire"]), ValueError, "no word of 5 letters"),
        (lambda: ww.compare_words("abc", "abcd"), ValueError, "player has 3 letters, but secret has 4"),
        (lambda: ww.compare_words("a", "a", []), TypeError, "letters must be a Letters, not list"),
        (lambda: ww.read_dictionary("missing.txt"), FileNotFoundError, "missing.txt"),
        (lambda: ww.WordList("."), OSError, "'.'"),
        (lambda: ww.WordList([]), ValueError, "the word list is empty"),
        (lambda: ww.WordList(["4x4"]), ValueError, "no usable words.*4x4"),
        (lambda: ww.WordList({"otter": -1}), ValueError, 'weight of "otter"'),
        (lambda: ww.WordList(WORDS, language="xx"), ValueError, "the known ones are"),
        (lambda: ww.WordList(WORDS, column=1), ValueError, "only for a list that is read from a file"),
        (lambda: ww.WordList("answers", column=-1), ValueError, "a number from 1"),
        (lambda: ww.WordList("answers", encoding="ebcdic"), ValueError, 'encoding "ebcdic"'),
        (lambda: ww.Wordle(dictionary=5), TypeError, "dictionary must be a path, a collection of words or a WordList"),
        (lambda: ww.Wordle("x-ray"), ValueError, "secret must be 1 to 64 letters"),
        (lambda: ww.Wordle("cycle", length=6), ValueError, "length=6 contradicts the secret, which has 5"),
        (lambda: ww.Wordle("cycle", cheat="greedy"), ValueError, "cheat cannot be used with secret"),
        (lambda: ww.Wordle(length=3), ValueError, "the built-in secrets have 4 to 11 letters"),
        (lambda: ww.Wordle(attempts=0), ValueError, "attempts: must be from 1"),
        (lambda: ww.Wordle(scoring="fair"), ValueError, "scoring: .*fair.*simple.*standard"),
        (lambda: ww.Wordle(seed=-1), ValueError, "seed: must be from 0"),
        (lambda: ww.Wordle(hard="yes"), TypeError, "hard: .*expected a boolean"),
        (lambda: ww.review("crane"), TypeError, "guesses: .*expected a sequence"),
        (lambda: ww.solve_hangman(), ValueError, "give either length or board"),
        (lambda: ww.Hangman(), ValueError, "give a length, a level or a secret"),
        (lambda: ww.Hangman(-6), ValueError, "length must be positive, not -6"),
        (lambda: ww.Hangman(40), ValueError, "the lengths on offer are"),
        (lambda: ww.Hangman(level="easy", misses=3), ValueError, "level cannot be used with misses"),
        (lambda: ww.Hangman(secret="123"), ValueError, "at least one letter"),
        (lambda: ww.assist_wordle(("crane", "-y--g")), ValueError, "each of the clues must be like"),
        (lambda: ww.assist_wordle([("crane", "-y-")]), ValueError, "crane has 5 letters, but there are 3 marks"),
        (lambda: ww.assist_wordle(["crane=ggggy"]), ValueError, "no word fits.*crane=ggggy"),
        (lambda: ww.assist_hangman(length=5, board="-----"), ValueError, "length cannot be used with board"),
        (lambda: ww.review([]), ValueError, "no guesses"),
        (lambda: ww.review(["crane", "ox"]), ValueError, "crane has 5 letters, but the secret ox has 2"),
        (lambda: ww.solve_hangman(board="-a-", wrong="a"), ValueError, "both on the board and among the wrong"),
        (lambda: ww.solve_wordle(["crane=ggggg"], dictionary=WORDS), ValueError, "no word fits the clue crane"),
        (lambda: ww.solve_wordle(["fight=-gggg", "ox=--"]), ValueError, "ox=-- has 2 letters, but the clue fight"),
        (lambda: ww.solve_wordle(first="zzzzz"), ValueError, 'first="zzzzz": .* not an accepted guess'),
        (lambda: ww.solve_wordle(first="zzzzz", against="greedy"), ValueError, 'first="zzzzz": .* not an accepted'),
        (lambda: ww.solve_wordle(["crane=-----,-----"]), ValueError, "which needs boards"),
        (lambda: ww.assist_wordle(["crane=-----"], boards=2), ValueError, "boards 1 and 2 are open"),
        (lambda: ww.solve_wordle(against="greedy", top=3), ValueError, "against cannot be used with top"),
        (lambda: ww.solve_wordle(dictionary=WORDS, past=WORDS), ValueError, "every word that fits is a past answer"),
        (lambda: ww.solve_wordle(threads=0), ValueError, "threads: must be from 1 to 256"),
    ],
)
def test_the_error_names_the_cause(call, exception, message):
    with pytest.raises(exception, match=message):
        call()


@pytest.mark.parametrize(
    "function",
    [ww.Hangman, ww.Wordle, ww.assist_hangman, ww.assist_wordle, ww.review, ww.solve_hangman, ww.solve_wordle],
)
def test_every_keyword_reaches_its_request(function):
    """A request passes over a key that it does not know. So one that refuses a bad value knows the key."""
    for name in inspect.signature(function).parameters:
        bad_value = 1.5 if name in ("dictionary", "answers", "past", "column") else ["x"]
        bad_value = True if name in ("clues", "guesses", "first", "wrong") else bad_value
        required = {"guesses": ["fight"]} if function is ww.review else {}
        with pytest.raises(TypeError):
            function(**{**required, name: bad_value})


def test_a_file_that_is_no_list():
    Path("picture").write_bytes(bytes(range(256)))
    with pytest.raises(ValueError, match="picture: this is a binary file"):
        ww.WordList("picture")


def test_lists_in_two_languages():
    with pytest.raises(ValueError, match="in fr and es"):
        ww.Wordle(dictionary=ww.WordList(WORDS, language="fr"), answers=ww.WordList(WORDS, language="es"))


ODD_VALUES = [
    *[None, True, 0, -1, 1, 65, 2**32 - 1, 2**200, 1.5, object()],
    *["", " ", "-", "a", "\0", "\ud800", "\u0301", "é" * 70, b"\xff"],
    *[[], [""], [None], ["a"], ["\u0301"], [("", "")], [("a", "g")], ["fight=ggggg"] * 7, {"a": float("nan")}],
]


@pytest.mark.parametrize(
    ("function", "sound_keywords"),
    [
        (ww.mask_word, {"word": "a", "guessed": "a"}),
        (ww.partition, {"words": WORDS, "guessed": "a"}),
        (ww.max_partition, {"partitions": {"a": ["a"]}}),
        (ww.read_dictionary, {"file_name": "answers"}),
        (ww.is_it_a_word, {"input_word": "a", "dictionary_list": WORDS}),
        (ww.compare_words, {"player": "a", "secret": "a"}),
        (ww.marks, {"guess": "a", "secret": "a"}),
        (ww.WordList, {"source": "answers"}),
        (ww.Wordle, {"dictionary": WORDS}),
        (ww.Hangman, {"length": 5, "dictionary": WORDS}),
        (ww.Hangman, {"level": "hard", "dictionary": WORDS}),
        (ww.assist_wordle, {"dictionary": WORDS, "answers": WORDS}),
        (ww.assist_hangman, {"board": "-ight", "dictionary": WORDS}),
        (ww.review, {"guesses": ["fight"], "dictionary": WORDS, "answers": WORDS}),
        (ww.solve_wordle, {"dictionary": WORDS, "answers": WORDS}),
        (ww.solve_wordle, {"against": "greedy", "dictionary": WORDS, "answers": WORDS}),
        (ww.solve_hangman, {"board": "-ight", "dictionary": WORDS}),
    ],
)
def test_no_argument_causes_a_panic(function, sound_keywords, capfd):
    function(**sound_keywords)
    warnings.simplefilter("ignore")
    # Python 3.9 does not know the signature of a native class, so there only the sound keywords are varied.
    has_signature = function is not ww.WordList or function.__text_signature__
    names = inspect.signature(function).parameters if has_signature else sound_keywords
    for name in names:
        for value in ODD_VALUES:
            with contextlib.suppress(TypeError, ValueError, OverflowError, OSError):
                result = function(**{**sound_keywords, name: value})
                if isinstance(result, (ww.Wordle, ww.Hangman)):
                    result.guess(value if isinstance(value, str) else "a")
    # A panic prints its message, on whichever thread it happens.
    assert capfd.readouterr().err == ""
