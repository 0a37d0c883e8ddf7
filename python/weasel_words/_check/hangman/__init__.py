"""The checks of the Hangman brief."""

from __future__ import annotations

from ..judging import GAME, Check
from ..running.program import Program
from . import functions, play
from .game import Host
from .replies import Replies

FUNCTIONS = ("mask_word", "partition", "max_partition")

_FLOW = "Prompt the user for a guess. Partition the word list [...]. Prompt the user for another guess and repeat."
_LARGEST = (
    "The maximum sized partite set is then selected to be the new set of words. "
    "In the event of a tie, the hint that reveals the fewest letters should be preferred."
)


def checks(program: Program) -> list[Check]:
    """Each check with the sentence of the brief that it tests."""
    host = Host(program)
    replies = Replies(host)
    return [
        Check(
            "mask_word",
            "Returns word with all letters not in guessed replaced with hyphens.",
            lambda: functions.check_mask_word(host),
        ),
        Check(
            "partition",
            "The words are partitioned based upon what hint they would reveal if it were the solution.",
            lambda: functions.check_partition(host),
            relies_on=("mask_word",),
        ),
        Check(
            "max_partition",
            f"{_LARGEST} If there is still a tie, select randomly.",
            lambda: functions.check_max_partition(host),
        ),
        Check(GAME, _FLOW, host.learn_to_play, relies_on=("mask_word",)),
        Check(
            "word_length",
            "Read in the dictionary file and filter for a specific word length.",
            lambda: play.check_word_length(host),
            needs_game=True,
        ),
        Check(
            "losing",
            "When the number of incorrect guesses is at least 5, the player loses.",
            lambda: play.check_losing(host),
            needs_game=True,
        ),
        Check(
            "winning",
            "When the player has guessed all of the letters in the word [...] the player wins.",
            lambda: play.check_winning(host),
            relies_on=("mask_word", "losing"),
            needs_game=True,
        ),
        Check(
            "bad_guesses",
            "A player may only guess a single letter at a time, and can not repeat a guess.",
            lambda: play.check_bad_guesses(host),
            needs_game=True,
        ),
        Check(
            "details",
            "The details are only shown if the user inputs a negative word length.",
            lambda: play.check_details(host),
            needs_game=True,
        ),
        Check(
            "honesty",
            "We want to make it cheat as much as possible, while still presenting only correct information.",
            replies.check_honesty,
            relies_on=("mask_word", "partition"),
            needs_game=True,
        ),
        Check(
            "largest_partition",
            _LARGEST,
            replies.check_largest_partition,
            relies_on=("mask_word", "partition", "max_partition", "honesty"),
            needs_game=True,
        ),
    ]
