"""Plays a Wordle bot on every answer, and measures it against best play. Put your own bot in `choose_guess`.

python python/examples/bot.py [--dictionary FILE] [--answers FILE]
"""

from __future__ import annotations

import argparse
from collections import Counter, defaultdict
from functools import cache

import weasel_words as ww

Clues = tuple[tuple[str, str], ...]

# Costs are for a game that is played to its end, so that a move which risks a loss has one too.
NO_LIMIT = 99
COSTLIEST_SHOWN = 5


def choose_guess(candidates: list[str], clues: Clues) -> str:
    """The bot. This one plays the word, of those that still fit, whose letters are the commonest among them."""
    words_with = Counter(letter for word in candidates for letter in set(word))
    return max(candidates, key=lambda word: sum(words_with[letter] for letter in set(word)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Plays a bot on every answer.")
    parser.add_argument("--dictionary", help="the accepted guesses (default: the built-in ones)")
    parser.add_argument("--answers", help="the secrets (default: the dictionary, or the familiar built-in words)")
    flags = parser.parse_args()
    # The lists are read once, and shared by every game and search.
    dictionary = ww.WordList(flags.dictionary) if flags.dictionary else ww.WordList.accepted()
    answers_file = flags.answers or flags.dictionary
    answers = ww.WordList(answers_file) if answers_file else ww.WordList.familiar()

    games = play_every_answer(dictionary, answers)
    print_results(games)
    print_costs(games, dictionary, answers)


def play_every_answer(dictionary: ww.WordList, answers: ww.WordList) -> list[ww.Wordle]:
    secrets = answers.of_length(ww.WORD_LENGTH)

    @cache
    def candidates_after(clues: Clues) -> list[str]:
        if not clues:
            return secrets
        guess, marks = clues[-1]
        return [word for word in candidates_after(clues[:-1]) if ww.marks(guess, word) == marks]

    @cache
    def guess_after(clues: Clues) -> str:
        return choose_guess(candidates_after(clues), clues)

    games = [ww.Wordle(secret, dictionary=dictionary, answers=answers) for secret in secrets]
    for game in games:
        while not game.over:
            game.guess(guess_after(tuple(game.clues)))
    return games


def print_results(games: list[ww.Wordle]) -> None:
    wins = Counter(game.guesses for game in games if game.won)
    print(f"Won {sum(wins.values())} of {len(games)} games.")
    for guesses, count in sorted(wins.items()):
        print(f"  in {guesses}: {count}")
    print("Lost:", ", ".join(str(game.word) for game in games if not game.won) or "none")


def print_costs(games: list[ww.Wordle], dictionary: ww.WordList, answers: ww.WordList) -> None:
    """A move's cost is how many more guesses it takes on average than the best one, with best play after both."""

    def solve(clues: Clues, first: str | None = None) -> ww.WordleSolution:
        return ww.solve_wordle(clues, first=first, attempts=NO_LIMIT, dictionary=dictionary, answers=answers)

    # A move is the clues before it and its guess. Games that share one need only one search.
    games_by_move = Counter(
        (tuple(game.clues[:turn]), game.clues[turn][0]) for game in games for turn in range(game.guesses)
    )
    costs_by_turn: dict[int, list[float]] = defaultdict(list)
    costly_moves = []
    for (clues, guess), count in games_by_move.items():
        best, played = solve(clues), solve(clues, first=guess)
        if best.expected is None or played.expected is None:
            print(f"No cost for {guess} after {len(clues)} clues: there are too many words to search in a second.")
            continue
        cost = max(played.expected - best.expected, 0)
        costs_by_turn[len(clues) + 1] += [cost] * count
        if cost > 0:
            position = " ".join("=".join(clue) for clue in clues) or "the start"
            doubt = "" if best.proven and played.proven else " (not proven)"
            line = f"{guess} after {position} costs {cost:.3f} in {count} games; best is {best.guess}{doubt}"
            costly_moves.append((cost * count, line))

    print("Mean cost of each move against best play, in guesses:")
    for turn, costs in sorted(costs_by_turn.items()):
        print(f"  move {turn}: {sum(costs) / len(costs):.3f}")
    print("Costliest moves, over all games:")
    for _, line in sorted(costly_moves, reverse=True)[:COSTLIEST_SHOWN]:
        print(f"  {line}")


if __name__ == "__main__":
    main()
