"""The same keywords and flags give the same games and the same answers."""

import json
from dataclasses import asdict

import pytest
import weasel_words as ww

pytestmark = pytest.mark.usefixtures("files")

OWN = {"dictionary": "guesses", "answers": "answers"}
FRENCH = {"dictionary": "french", "language": "fr"}


def events(objects, name):
    return [found for found in objects if found["event"] == name]


def play(game, typed):
    """Returns the replies, and the refusals. A game that is still open is then given up."""
    replies, refusals = [], []
    for guess in typed:
        if game.over:
            break
        try:
            replies.append(game.guess(guess))
        except ww.Refused as refusal:
            refusals.append((refusal.code, refusal.reason))
    game.give_up()
    return replies, refusals


def assert_same_end(game, refusals, objects):
    [end] = events(objects, "end")
    assert (game.won, game.word, game.guesses) == (end["won"], end["word"], end["guesses"])
    assert refusals == [(refusal["code"], refusal["reason"]) for refusal in events(objects, "refused")]


def assert_has_every_key(result, printed):
    """Going through JSON makes the keys of `distribution` strings, as they are there."""
    fields = json.loads(json.dumps(asdict(result)))
    printed = {key: value for key, value in printed.items() if key != "event"}
    assert {key: fields[key] for key in printed} == printed


@pytest.mark.parametrize("seed", [0, 1, 2, 2**64 - 1])
@pytest.mark.parametrize(
    "keywords",
    [
        {"length": 6},
        {"length": 4, "misses": 20},
        {"length": 7, "cheat": "off"},
        {"length": 12, "cheat": "perfect", "misses": 3},
        {"level": "easy"},
        {"level": "hard", "length": 11},
        {"length": 5, "whole_word": True, **FRENCH},
    ],
    ids=str,
)
def test_hangman(weasel, keywords, seed):
    typed = ["E", "e", "4", "élève", *"aiostrnlcdupmg"]
    objects = weasel("hangman", typed=[*typed, "/give up"], seed=seed, **keywords)
    game = ww.Hangman(seed=seed, **keywords)
    first_hint = game.hint
    hints, refusals = play(game, typed)
    assert [first_hint, *hints] == [hint["hint"] for hint in events(objects, "hint")]
    assert game.misses_left == events(objects, "hint")[-1]["misses_left"]
    assert_same_end(game, refusals, objects)


def test_hangman_on_a_phrase(weasel):
    typed = list("eacrm")
    objects = weasel("hangman", typed=["Café-Crème", *typed, "/give up"], two_player=True, language="fr")
    game = ww.Hangman(secret="Café-Crème", language="fr")
    hints, refusals = play(game, typed)
    assert hints == [hint["hint"] for hint in events(objects, "hint")[1:]]
    assert_same_end(game, refusals, objects)


@pytest.mark.parametrize("seed", [0, 1, 7])
@pytest.mark.parametrize(
    "keywords",
    [
        {},
        {"length": 7},
        {"hard": True, "attempts": 3},
        {"scoring": "simple"},
        {"cheat": "greedy"},
        {"cheat": "perfect", **OWN},
        {"answers": "answers"},
        FRENCH,
    ],
    ids=str,
)
def test_wordle(weasel, keywords, seed):
    typed = ["zzzzz", "fire", "Crane", "eerie", "films", "Élève", "night", "toast", "pudgy", "jumbo", "waltz"]
    mode = {} if "cheat" in keywords else {"solo": True}
    objects = weasel("wordle", typed=[*typed, "/give up"], seed=seed, **mode, **keywords)
    game = ww.Wordle(seed=seed, **keywords)
    _, refusals = play(game, typed)
    assert game.clues == [(marks["guess"], marks["marks"]) for marks in events(objects, "marks")]
    last = events(objects, "marks")[-1] if game.clues else {"result": None, "attempts_left": game.attempts_left}
    assert (game.result, game.attempts_left) == (last["result"], last["attempts_left"])
    assert_same_end(game, refusals, objects)


@pytest.mark.parametrize(
    ("clues", "keywords"),
    [
        (["crane=-y--g"], {}),
        (["crane=-y--g"], {"hard": True, "attempts": 3}),
        (["adieu=y---y", "story=-y-yy"], {}),
        ([], {**OWN, "past": "past"}),
        (["école=g---g"], FRENCH),
    ],
    ids=str,
)
def test_assist_wordle(weasel, clues, keywords):
    objects = weasel("assist", "wordle", *clues, typed=["/list"], **keywords)
    advice = ww.assist_wordle(clues, **keywords)
    assert_has_every_key(advice, events(objects, "advice")[0])
    assert_has_every_key(advice, events(objects, "words")[0])
    slips = [(slip["guess"], slip["marks"]) for doubt in events(objects, "doubt") for slip in doubt["slips"]]
    assert advice.slips == slips


def test_assist_on_several_boards(weasel):
    clue = "fight=-gggg,ggggg,-gggg"
    objects = weasel("assist", "wordle", clue, typed=["/quit"], boards=3, **OWN)
    assert_has_every_key(ww.assist_wordle([clue], boards=3, **OWN), events(objects, "advice")[0])


@pytest.mark.parametrize("keywords", [{"length": 12}, {"board": "-a--ing", "wrong": "est", "misses": 6}], ids=str)
def test_assist_hangman(weasel, keywords):
    objects = weasel("assist", "hangman", typed=["/quit"], **keywords)
    assert_has_every_key(ww.assist_hangman(**keywords), events(objects, "advice")[0])


@pytest.mark.parametrize(
    ("guesses", "keywords"),
    [
        (["characteristics", "congratulations"], {}),
        (["fight", "might"], {"secret": "night", "past": "past", "hard": True, "scoring": "simple", **OWN}),
        (["école", "élève"], FRENCH),
    ],
    ids=str,
)
def test_review(weasel, guesses, keywords):
    objects = weasel("review", *guesses, **keywords)
    reviewed = ww.review(guesses, **keywords)
    assert len(reviewed) == len(objects) == len(guesses)
    for guess, printed in zip(reviewed, objects):
        assert_has_every_key(guess, printed)


@pytest.mark.parametrize(
    ("clues", "keywords"),
    [
        (["crane=-y--g"], {}),
        (["mould=-gggg"], {"weighted": True}),
        ([], {**OWN, "exact": True}),
        ([], {**OWN, "first": "fight,films"}),
        ([], {**OWN, "top": 6, "past": "past"}),
        ([], {**OWN, "top": 2, "first": "fight"}),
        (["fight=-gggg,-gggg"], {**OWN, "boards": 2}),
        (["fight=-gggg,ggggg"], {**OWN, "boards": 2, "first": "films"}),
        ([], {**OWN, "attempts": 2}),
        ([], {**OWN, "first": "fight", "hard": True, "attempts": 5}),
        ([], {"dictionary": "guesses", "answers": "weights", "weighted": True, "minimise": "worst"}),
        (["fight=ggggg"], OWN),
        (["fight=-gggg"], {**OWN, "attempts": 1}),
        ([], {**OWN, "against": "greedy", "first": "flown"}),
        ([], {**OWN, "against": "greedy", "attempts": 2}),
        (["élève=g---g"], FRENCH),
    ],
    ids=str,
)
@pytest.mark.filterwarnings("ignore:weights. left out the line")
def test_solve_wordle(weasel, clues, keywords):
    [printed] = weasel("solve", "wordle", *clues, threads=1, **keywords)
    assert_has_every_key(ww.solve_wordle(clues, threads=1, **keywords), printed)


def test_the_tree_passes_the_programs_check(weasel, tmp_path):
    solution = ww.solve_wordle(**OWN)
    (tmp_path / "tree").write_text("\n".join(map(",".join, solution.tree)))
    assert_has_every_key(solution, *weasel("solve", "wordle", check="tree", **OWN))


@pytest.mark.parametrize(
    "keywords",
    [
        {"length": 9, "exact": True},
        {"board": "-a--ing", "wrong": "est", "against": "greedy"},
        {"board": "é-è-e", **FRENCH},
        {"board": "night", "dictionary": "answers"},
    ],
    ids=str,
)
def test_solve_hangman(weasel, keywords):
    [printed] = weasel("solve", "hangman", threads=1, **keywords)
    assert_has_every_key(ww.solve_hangman(threads=1, **keywords), printed)
