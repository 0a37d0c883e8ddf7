"""The checks of how a game of Hangman runs and ends, and of its details."""

from __future__ import annotations

from collections.abc import Sequence

from ..judging import CannotTell
from ..wording import counted
from . import rules, screen
from .game import MISSES, WORDS, Game, Host


def check_word_length(host: Host) -> None:
    """Words of another length are in the majority, so a host that keeps them will choose them."""
    word = "banjo" + host.padding
    longer = host.padded("cobweb", "goblet", "violet")
    shorter = [other[2:] for other in longer]
    for others in (longer, shorter):
        game = host.start([word, *others])
        hint = rules.mask_word(word, "a")
        if hint not in screen.hints_in(game.guess("a"), game.length, "a"):
            raise game.fault(f"the hint should be {hint!r}, since only {word} has {game.length} letters")


def _miss_until_over(
    host: Host, first: Sequence[str], words: Sequence[str] = ("banjo",), sign: int = 1
) -> tuple[Game, int | None]:
    """Types the `first` lines, and then the rest of `MISSES`. Returns the game, and how many of those ended it.

    A cheating host can make each of those letters a miss, so nothing needs to be read from the screen.
    """
    game = host.start(words, sign)
    for line in first:
        is_valid = len(line) == 1 and line.isalpha() and line not in game.typed
        game.guess(line, is_valid=is_valid)
        if game.is_over:
            break
    misses = len(set(first) & set(MISSES))
    while not game.is_over and misses < len(MISSES):
        misses += 1
        game.guess(MISSES[misses - 1], may_end=misses >= rules.MISSES_TO_LOSE)
    return game, misses if game.is_over else None


def check_losing(host: Host) -> None:
    # The second word's length is not five, which tells the two limits apart.
    for word, first in [("banjo", ""), ("goblet", ""), ("banjo", "a"), ("banjo", "anb"), ("banjo", MISSES[:4] + "a")]:
        game, misses = _miss_until_over(host, first, [word])
        if misses is None:
            raise game.fault(f"the game goes on after {len(MISSES)} misses")
        if misses != rules.MISSES_TO_LOSE:
            advice = ". A right letter is no miss" if first else ""
            raise game.fault(f"the game ends after {counted(misses, 'miss', 'misses')}, and not after 5{advice}")
        if screen.claims_a_win(game.reply):
            raise game.fault("the program says that the player has won")
    host.counts_misses_rightly = True


def check_winning(host: Host) -> None:
    for word, misses in [("llama", 0), ("banjo", rules.MISSES_TO_LOSE - 1)]:
        game = host.start([word])
        letters = [*MISSES[:misses], *dict.fromkeys(word)]
        for letter in letters:
            if game.is_over:
                raise game.fault("the game ends, though the word is not complete and there were not 5 misses")
            reply = game.guess(letter, may_end=letter == letters[-1])
        if not game.is_over:
            raise game.fault("the word is complete, but the game goes on")
        if screen.claims_a_win(reply) is False:
            raise game.fault("the word is complete, but the program says that the player has lost")


def check_bad_guesses(host: Host) -> None:
    """A bad guess is free if the game lasts as long with it as without it, even if that is not five misses."""
    cases: list[tuple[list[str], str, str]] = [
        ([], "xz", "a guess of two letters"),
        ([], "1", "a guess that is no letter"),
        ([], "", "an empty guess"),
        ([], "ab", "a guess of two letters"),
        ([MISSES[0]], MISSES[0], "a repeated miss"),
        (["a"], "a", "a repeated hit"),
    ]
    for earlier, bad_guess, description in cases:
        _, usual_misses = _miss_until_over(host, earlier)
        if usual_misses is None:
            raise CannotTell("The game is never lost, so the cost of a bad guess cannot be seen.")
        game, misses = _miss_until_over(host, [*earlier, bad_guess])
        if misses != usual_misses:
            outcome = "does not end" if misses is None else f"ends after {counted(misses, 'miss', 'misses')}"
            raise game.fault(f"the game {outcome}, but {description} ({bad_guess!r}) should change nothing")


def check_details(host: Host) -> str | None:
    """Plays one game with each sign. Any of the words, the rejected hints or the number of words counts as details."""
    # Guessing b and then m leaves 18 and then 12 of these, which are numbers that a game has no other cause to print.
    words = host.padded(*[word for word in WORDS if word not in ("combo", "lilac")])
    plain_game, plain_replies, leaked = _play_for_details(host, words, sign=1)
    if leaked:
        raise plain_game.fault(f"the length is positive, but the program shows {leaked[0]}")

    game, replies, shown = _play_for_details(host, words, sign=-1)
    if game.is_over:
        raise game.fault("the game ends too soon")
    if replies == plain_replies:
        raise game.fault("the length is negative, but no details are shown as the game is played")
    if not shown:
        raise CannotTell("A negative length changes what is printed, but the checker finds no details in it.")

    _expect_the_usual_game_with_details(host)
    return None if len(shown) > 1 else f'It takes "full details" to mean only {shown[0]}.'


def _expect_the_usual_game_with_details(host: Host) -> None:
    """Hints cannot be told from details, so this counts guesses. The f is a miss only if the host still cheats."""
    words = ["flank", "mango", "tango"]
    for first in ["", "a"]:
        _, usual_misses = _miss_until_over(host, first, words)
        game, misses = _miss_until_over(host, first, words, sign=-1)
        if usual_misses == rules.MISSES_TO_LOSE and misses != usual_misses:
            raise game.fault("the game does not end on the same guess as it does with a positive length")


def _play_for_details(host: Host, words: Sequence[str], sign: int) -> tuple[Game, list[str], list[str]]:
    """Makes two guesses. Returns the game, its replies, and the kinds of detail that it showed."""
    game = host.start(words, sign)
    # What comes before the length may be the program's own tests, with words of their own.
    after_length = game.reply
    replies = [game.guess(letter) for letter in "bm" if not game.is_over]
    shown = []
    if screen.words_in("\n".join([after_length, *replies]), words) and not game.is_over:
        shown.append("the words that it holds")
    if len(screen.hints_in(replies[0], game.length, "b") - {rules.BLANK * game.length}) > 1:
        shown.append("the partitions")
    counts = [sum(not set(word) & set(guessed) for word in words) for guessed in ("b", "bm")]
    if all(screen.has_number(" ".join(replies), count) for count in counts):
        shown.append("the number of words that it holds")
    return game, replies, shown
