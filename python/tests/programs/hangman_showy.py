"""A right Hangman with a menu, a drawing, colours, pauses, a table of scores, and hints in spaced capitals."""

import os
import random
import sys
import time
from pathlib import Path

GALLOWS = ["  _____", " |     |", " |     {}", " |", "------"]
HERE = Path(__file__).parent


def mask_word(word, guessed):
    return "".join(letter if letter in guessed else "-" for letter in word)


def partition(words, guessed):
    hints = {mask_word(word, guessed) for word in words}
    return {hint: [word for word in words if mask_word(word, guessed) == hint] for hint in hints}


def max_partition(partitions):
    hints = list(partitions)
    random.shuffle(hints)
    return max(hints, key=lambda hint: (len(partitions[hint][:]), -len(set(hint) - {"-"})))


class Game:
    def __init__(self, size):
        self.verbose = size < 0
        self.words = [word for word in (HERE / "data" / "list.txt").read_text().split() if len(word) == abs(size)]
        self.hint, self.tried, self.lives = "-" * abs(size), set(), 5

    def draw(self):
        os.system("clear")
        print("\n".join(GALLOWS).format("O" if self.lives < 5 else ""))
        print(f"\033[1m{' '.join(self.hint.upper().replace('-', '_'))}\033[0m")
        print("Tried:", " ".join(sorted(self.tried)), "  Lives:", "*" * self.lives)

    def ask(self):
        letter = input("> ").strip().lower()
        while len(letter) != 1 or not letter.isalpha() or letter in self.tried:
            letter = input("No good. Try again: ").strip().lower()
        return letter

    def play(self):
        while self.lives and "-" in self.hint:
            self.draw()
            print("Your guess?")
            self.tried.add(self.ask())
            groups = partition(self.words, self.tried)
            hint = max_partition(groups)
            if self.verbose:
                for mask, group in groups.items():
                    print(f"[debug] {mask} {len(group)}", file=sys.stderr)
            self.lives -= hint == self.hint
            self.hint, self.words = hint, groups[hint]
            time.sleep(1)
        print("\n".join(GALLOWS).format("X"))
        print("Congratulations!" if self.lives else "Hanged!", self.words[0].upper())
        input("Press Enter to continue...")


sys.stdout.reconfigure(encoding="utf-8")
wins = int((HERE / "scores.txt").read_text()) if os.path.exists(HERE / "scores.txt") else 0
name = input("What is your name? ")
while input("1) Rules\n2) Play a game\n3) Quit\nChoice: ") == "2":
    while True:
        try:
            size = int(input(f"How many letters, {name}? "))
            break
        except:  # noqa: E722
            print("A number, please.")
    Game(size).play()
    (HERE / "scores.txt").write_text(str(wins + 1))
