"""Times a trivial bot on every answer, to show what the module itself costs.

    python python/benches/games.py GUESSES ANSWERS

The bot knows nothing. It plays six words that are spread evenly through the guesses, so nearly every game takes all its
attempts. Each run includes reading both lists.
"""

from __future__ import annotations

import argparse
import statistics
import time

import weasel_words as ww

RUNS = 9
ATTEMPTS = 6


def play_every_answer(guesses_file: str, answers_file: str) -> tuple[int, int]:
    """Returns how many games were played, and how many guesses."""
    dictionary, answers = ww.WordList(guesses_file), ww.WordList(answers_file)
    words = list(dictionary)
    script = [words[len(words) * (2 * turn + 1) // (2 * ATTEMPTS)] for turn in range(ATTEMPTS)]
    guesses = 0
    for secret in answers:
        game = ww.Wordle(secret, attempts=ATTEMPTS, dictionary=dictionary, answers=answers)
        while not game.over:
            game.guess(script[game.guesses])
        guesses += game.guesses
    return len(answers), guesses


def main() -> None:
    parser = argparse.ArgumentParser(description="Times a trivial bot on every answer.")
    parser.add_argument("guesses", help="the accepted guesses")
    parser.add_argument("answers", help="the secrets")
    files = parser.parse_args()

    wall_times, cpu_times = [], []
    for _ in range(RUNS):
        wall_start, cpu_start = time.perf_counter(), time.process_time()
        games, guesses = play_every_answer(files.guesses, files.answers)
        wall_times.append(time.perf_counter() - wall_start)
        cpu_times.append(time.process_time() - cpu_start)
    print(f"{games} games, {guesses} guesses, {RUNS} runs")
    for name, times in [("wall", wall_times), ("CPU", cpu_times)]:
        print(f"{name}: median {statistics.median(times):.3f} s, from {min(times):.3f} to {max(times):.3f}")


if __name__ == "__main__":
    main()
