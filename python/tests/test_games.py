"""The two games as Python objects."""

import pickle

import pytest
import weasel_words as ww


def test_a_game_of_wordle():
    game = ww.Wordle(secret="Cycle", attempts=3)
    assert (game.result, game.word, game.over) == (None, None, False)
    assert game.guess(" PLACE ") == "-y-yg"
    assert (game.result, game.attempts_left, game.letters.not_in_secret_word) == ("_(l)_(c)e", 2, ["p", "a"])
    assert game.guess("cycle") == "ggggg"
    assert (game.won, game.over, game.word, game.guesses) == (True, True, "cycle", 2)
    assert repr(game) == "<Wordle of length 5, with clues [place=-y-yg, cycle=ggggg]>"


def test_wordles_defaults():
    assert ww.Wordle("world").guess("hello") == ww.marks("HELLO", "world") == "---gy"
    assert ww.marks("hello", "world", scoring="simple") == "--ygy"
    assert ww.marks("étude", "ELEVE", language="fr") == "g---g"
    assert (ww.Wordle().attempts_left, ww.Wordle(cheat="greedy").attempts_left) == (6, None)
    assert ww.Wordle("zzz").length == ww.Wordle(answers=["cat", "dog"]).length == 3


def test_a_game_of_hangman():
    game = ww.Hangman(secret="otter", whole_word=True)
    assert [game.guess(guess) for guess in ["t", "z", "utter"]] == ["-tt--"] * 3
    assert (game.guessed, game.wrong, game.misses_left, game.word) == (["t", "z"], ["z"], 3, None)
    assert game.guess("otter") == "otter"
    assert (game.won, game.over, game.word, game.guesses) == (True, True, "otter", 4)


def test_the_helpers_take_a_games_state():
    hangman = ww.Hangman(level="easy", length=12, seed=1)
    while not hangman.over:
        hangman.guess(ww.solve_hangman(board=hangman.hint, wrong=hangman.wrong, exact=True).letter)
    assert hangman.won

    wordle = ww.Wordle("prove")
    wordle.guess("crane")
    while not wordle.over:
        wordle.guess(ww.assist_wordle(wordle.clues).guess)
    assert wordle.won
    assert ww.assist_wordle(wordle.clues).guess is None


@pytest.mark.parametrize(
    ("new_game", "earlier", "guess", "code"),
    [
        (lambda: ww.Wordle("cycle"), "place", "fire", "length"),
        (lambda: ww.Wordle("cycle"), "place", "zzzzz", "unknown_word"),
        (lambda: ww.Wordle("cycle", hard=True), "place", "shout", "hard_mode"),
        (lambda: ww.Wordle("cycle"), "cycle", "place", "other"),
        (lambda: ww.Hangman(6), "e", "E", "repeat"),
        (lambda: ww.Hangman(6), "e", "4", "not_a_letter"),
        (lambda: ww.Hangman(12, cheat="perfect"), "e", "ab", "length"),
    ],
)
def test_a_refusal_has_a_code_and_changes_nothing(new_game, earlier, guess, code):
    game = new_game()
    game.guess(earlier)
    before = repr(game)
    with pytest.raises(ww.Refused) as caught:
        game.guess(guess)
    refusal = pickle.loads(pickle.dumps(caught.value))
    assert (refusal.code, str(refusal)) == (code, caught.value.reason)
    assert (repr(game), game.guesses) == (before, 1)
