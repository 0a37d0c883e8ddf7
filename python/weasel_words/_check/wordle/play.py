"""The checks that play whole games of Wordle."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from ..dialogue import check_first_guess
from ..judging import CannotTell
from ..running.program import Program
from ..wording import counted
from . import rules, screen
from .game import NEAR_MISSES, SECRET, Game, start

# Valid words that are not the secret. None repeats a letter, so every reading of the brief scores them alike.
_WRONG_WORDS = ("place", "sound", "chair", "world", "movie", "plant", "quick", "drink", "stamp", "shine")
_INVALID_WORDS = ("mochi", "fire", "banana", "")


def check_game(program: Program) -> None:
    check_first_guess(Game(program, attempts=3), _WRONG_WORDS[0])


def _guess_until_over(game: Game, attempts: int, first: Sequence[str] = ()) -> int | None:
    """Types the `first` lines, and then wrong words. Returns how many of those it took to end the game."""
    for line in first:
        if not game.is_over:
            game.guess(line, is_valid=line.lower() in _WRONG_WORDS)
    guesses = 0
    while not game.is_over and guesses < attempts + 2:
        game.guess(_WRONG_WORDS[guesses], may_end=guesses + len(first) + 1 >= attempts)
        guesses += 1
    return guesses if game.is_over else None


def check_attempts(program: Program) -> str | None:
    for attempts in (1, 2, 3, 7):
        game = start(program, attempts)
        guesses = _guess_until_over(game, attempts)
        if guesses is None:
            raise game.fault(f"the game still goes on, though N is {attempts}")
        if guesses != attempts:
            raise game.fault(f"the player has had {counted(guesses, 'attempt')}, though N is {attempts}")

    game = start(program, attempts=3)
    game.guess(SECRET, may_end=True)
    if not game.is_over:
        raise game.fault("the secret has been guessed, but the game goes on")

    game = start(program, attempts=len(NEAR_MISSES) + 1)
    for word in NEAR_MISSES:
        game.guess(word)
        if game.is_over:
            raise game.fault(f"the game ends with attempts left, though {word!r} is not the secret")

    game = start(program, attempts=2)
    game.guess(_WRONG_WORDS[0])
    game.guess(_WRONG_WORDS[0], may_end=True)
    return None if game.is_over else "A repeated guess does not use an attempt, which the brief leaves open."


def check_valid_words(program: Program) -> None:
    """An invalid word is free if the game lasts as long with it as without it, even if that is not N attempts."""
    attempts = 2
    usual_guesses = _guess_until_over(start(program, attempts), attempts)
    if usual_guesses is None:
        raise CannotTell("The game is never lost, so the cost of an invalid word cannot be seen.")
    for word in _INVALID_WORDS:
        game = start(program, attempts)
        if _guess_until_over(game, attempts, first=[word]) != usual_guesses:
            raise game.fault(f"the invalid word {word!r} has changed the number of attempts")

        game = start(program, attempts, bad_secrets=[word])
        game.guess(SECRET, may_end=True)
        if not game.is_over and _is_won_at_once(start(program, attempts), SECRET):
            raise game.fault(f"the game is not won, though {word!r} is no valid secret and {SECRET!r} came next")

    for secret, guess in [(SECRET.upper(), SECRET), (SECRET, SECRET.upper())]:
        game = start(program, attempts, secret)
        if not _is_won_at_once(game, guess) and _is_won_at_once(start(program, attempts), SECRET):
            raise game.fault("the game is not won, though capitals should make no difference")


def _is_won_at_once(game: Game, guess: str) -> bool:
    game.guess(guess, may_end=True)
    return game.is_over


def check_each_turn(program: Program) -> str | None:
    """Across these games, each count differs somewhere from the number of the attempt and from the attempts left."""
    games = [(6, ["plant"]), (6, ["sound", "place", "world", "chair"]), (6, ["place", "match"]), (1, ["chair"])]
    for attempts, guesses in games:
        game = start(program, attempts)
        for turn, guess in enumerate(guesses, start=1):
            if game.is_over:
                raise CannotTell("The game ends too soon for its turns to be seen.")
            reply = game.guess(guess, may_end=turn == attempts)
            count = rules.right_spots(guess, SECRET)
            if not screen.has_count(reply, count):
                raise game.fault(f"the program does not print {count}, the number of letters in the right spot")
            _expect_lists(game, reply, guesses[:turn])

    winning_reply = start(program, attempts=3).guess(SECRET, may_end=True)
    if "remaining_alphabet" in _missing_lists(winning_reply, [SECRET]):
        return "The winning guess does not print the lists, which the brief leaves open."
    return None


def _missing_lists(reply: str, guesses: Sequence[str]) -> dict[str, rules.Letters]:
    """An empty list leaves nothing to find."""
    printed = screen.letter_lists_in(reply)
    lists = rules.lists_after(guesses, SECRET)
    return {
        name: letters for name, letters in lists.items() if letters.required and not any(map(letters.allow, printed))
    }


def _expect_lists(game: Game, reply: str, guesses: Sequence[str]) -> None:
    missing = _missing_lists(reply, guesses)
    if not missing:
        _expect_true_labels(game, reply, guesses)
        return
    name, letters = next(iter(missing.items()))
    # Ordinary sentences never have the whole alphabet, so if it is there, it is in a form that was not recognised.
    has_long_list = any(len(set(row)) > 15 for row in screen.letter_lists_in(reply))
    if name == "remaining_alphabet" and letters.required <= set(reply.lower()) and not has_long_list:
        raise CannotTell("The checker cannot read the lists in the form that the program prints them.")
    raise game.fault(f"the program does not print {name} as {letters}, in any order")


def _expect_true_labels(game: Game, reply: str, guesses: Sequence[str]) -> None:
    """Labels are free text, so they count against a program only when two lists have plainly changed places."""
    lists = rules.lists_after(guesses, SECRET)
    printed = screen.letter_lists_by_label(reply)

    def is_under(label: str, name: str) -> bool:
        return bool(lists[name].required) and any(map(lists[name].allow, printed.get(label, [])))

    for first, second in combinations(lists, 2):
        are_swapped = is_under(first, second) and is_under(second, first)
        if are_swapped and not is_under(first, first) and not is_under(second, second):
            raise game.fault(f"{first} and {second} are printed under each other's labels")


def check_closing_lines(program: Program) -> None:
    for attempts, wrong_guesses in [(2, 0), (1, 0), (2, 1), (4, 2)]:
        game = start(program, attempts)
        reply = _last_reply(game, [*_WRONG_WORDS[:wrong_guesses], SECRET])
        used = wrong_guesses + 1
        if screen.attempts_in_winning_line(reply) != used:
            raise game.fault(f"the program should print 'Congrats you won using {used} attempt(s)'")
        if screen.attempts_in_losing_line(game.screen) is not None:
            raise game.fault("the player has won, but the program prints the line for a loss too")

    for attempts in (2, 3):
        game = start(program, attempts)
        reply = _last_reply(game, _WRONG_WORDS[:attempts])
        if screen.attempts_in_losing_line(reply) != attempts:
            raise game.fault(f"the program should print 'You already used {attempts} attempts. Better luck tomorrow!'")
        if screen.attempts_in_winning_line(game.screen) is not None:
            raise game.fault("the player has lost, but the program prints the line for a win too")


def _last_reply(game: Game, guesses: Sequence[str]) -> str:
    for guess in guesses[:-1]:
        game.guess(guess)
        if game.is_over:
            raise game.fault("the game ends too soon")
    return game.guess(guesses[-1], may_end=True)
