"""Searches let other threads run, and stop on Ctrl-C. No test here is timed, but a fault would make one hang."""

import random
import signal
import threading
import time
from contextlib import contextmanager
from string import ascii_lowercase

import pytest
import weasel_words as ww

EVERY_WORD = ww.WordList.accepted()


@contextmanager
def interrupted():
    """Presses Ctrl-C once the body is at work. Only a thread that gets the GIL during a search can do that."""
    started = time.process_time()
    has_ended = threading.Event()

    def press_ctrl_c():
        while not has_ended.wait(0.005):
            if time.process_time() > started + 0.1:
                signal.raise_signal(signal.SIGINT)
                return

    # A process that was started in the background ignores the signal.
    earlier_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    presser = threading.Thread(target=press_ctrl_c)
    presser.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            yield
    finally:
        has_ended.set()
        presser.join()
        signal.signal(signal.SIGINT, earlier_handler)


def falls_idle():
    """Whether the search really ends, and is not only left behind. The limit is only so that a fault fails at last."""
    for _ in range(300):
        before = time.process_time()
        time.sleep(0.5)
        if time.process_time() - before < 0.005:
            return True
    return False


@pytest.mark.parametrize("against", [None, "greedy"])
def test_ctrl_c_stops_the_wordle_solver(against):
    with interrupted():
        ww.solve_wordle(answers=EVERY_WORD, against=against, exact=True)
    assert falls_idle()


def test_ctrl_c_stops_the_hangman_solver():
    # Real words are solved too quickly.
    chance = random.Random(1)
    words = ww.WordList("".join(chance.choices(ascii_lowercase, k=6)) for _ in range(30_000))
    with interrupted():
        ww.solve_hangman(length=6, dictionary=words, exact=True)
    assert falls_idle()


def test_ctrl_c_leaves_a_game_as_it_was():
    game = ww.Wordle(cheat="perfect")
    with interrupted():
        game.guess("fuzzy")
    assert falls_idle()
    assert game.clues == []
