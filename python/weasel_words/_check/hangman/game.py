"""Getting a game of Hangman going with a student's program."""

from __future__ import annotations

import contextlib
import json
from collections.abc import Callable, Sequence

from ..calls import Function
from ..dialogue import Dialogue, check_first_guess
from ..judging import CannotTell, Fault
from ..questions import Question
from ..running.program import Program
from ..wording import listing
from . import rules, screen

# No program's messages have these words, so one on the screen has come from the dictionary.
WORDS = (
    *("banjo", "bongo", "cocoa", "combo", "gecko", "igloo", "kayak", "koala", "lemon", "llama", "mambo", "mango"),
    *("melon", "olive", "panda", "salad", "salsa", "tango", "tempo", "camel", "canal", "cello", "bagel", "lilac"),
)
# These letters are in none of them.
MISSES = "fhqruwxz"

# The brief does not describe the dictionary, so a program may expect any of these. Each has the note that it earns.
_LAYOUTS: dict[str, Callable[[Sequence[str]], str]] = {
    "": lambda words: "".join(f"{word}\n" for word in words),
    "It needs a dictionary in capitals.": lambda words: "".join(f"{word.upper()}\n" for word in words),
    "It needs a dictionary on one line, with commas.": ",".join,
    "It needs a dictionary on one line, with spaces.": " ".join,
    "It needs a dictionary in JSON.": json.dumps,
}


class Game(Dialogue):
    """A game whose length is that of the first word. A negative `sign` asks for the details."""

    def __init__(self, host: Host, words: Sequence[str], sign: int = 1, seed: int = 0) -> None:
        super().__init__(host.program, host.layout(words), seed)
        self.words = words
        self.length = len(words[0])
        self._sign = sign
        self._length_question: Question | None = None

    def describe(self) -> str:
        if not self.typed:
            return super().describe()
        words = listing(self.words) if len(self.words) <= 8 else f"{len(self.words)} words"
        return f"With {words} as the dictionary and the input {', '.join(map(repr, self.typed))}"

    def asks_for_a_guess(self, question: Question) -> bool:
        return question.asks_for_a_letter() and not question.asks_for_a_length()

    def answer_in_opening(self, question: Question) -> str | None:
        if self._length_question is None:
            return self._answer_before_length(question)
        if question.callers == self._length_question.callers:
            if self._sign < 0:
                raise self.fault("the program refuses the negative length")
            raise CannotTell(f"The program asks {question.text!r} again, after the answer {self.typed[-1]!r}.")
        if question.asks_for_a_letter():
            return None
        if question.asks_for_a_number_of_tries():
            return str(rules.MISSES_TO_LOSE)
        answer = self.answer_aside(question)
        if answer is None:
            self.assume(question, "a letter")
        return answer

    def _answer_before_length(self, question: Question) -> str:
        if not question.asks_for_a_length():
            if question.asks_for_a_number_of_tries():
                return str(rules.MISSES_TO_LOSE)
            answer = self.answer_aside(question)
            if answer is not None:
                return answer
            self.assume(question, "the length")
        self._length_question = question
        return str(self._sign * self.length)


class Host:
    """The student's program, with what has been learnt about how to play against it."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.layout = _LAYOUTS[""]
        # Letters added to every word, so that a hint is not as long as any line in the program's drawings.
        self.padding = ""
        # If so, a game that ends without a last hint or a win must have ended on a miss.
        self.counts_misses_rightly = False

    def function(self, name: str) -> Function:
        Game(self, WORDS).open_as_far_as_possible()
        return Function(self.program, name)

    def padded(self, *words: str) -> list[str]:
        return [word + self.padding for word in words]

    def start(self, words: Sequence[str], sign: int = 1, seed: int = 0) -> Game:
        game = Game(self, words, sign, seed)
        try:
            game.open()
        except Fault as fault:
            if fault.crash or sign < 0:
                raise
            # Another game has started, so the program is particular about its lengths or its number of words.
            raise CannotTell(str(fault)) from None
        return game

    def learn_to_play(self) -> str:
        """Finds a layout of the dictionary with which a first guess works, and returns its note."""
        first_trouble: Exception | None = None
        for note, layout in _LAYOUTS.items():
            self.layout = layout
            try:
                self._try_one_guess()
            except (Fault, CannotTell) as trouble:
                first_trouble = first_trouble or trouble
            else:
                self._avoid_drawings()
                return note
            if not self.program.files.names_given_the_dictionary:
                break
        raise first_trouble or CannotTell("The game could not be played.")

    def _try_one_guess(self) -> None:
        game = self._guess_a_letter_of_every_word(["banjo", "mango", "tango"])
        if "-a---" in screen.hints_in(game.reply, game.length, "a"):
            return
        # A row of blanks that grows with the word is a hint, and not a drawing.
        longer = self._guess_a_letter_of_every_word(["banjos", "mangos", "tangos"])
        blanks = screen.has_row_of_blanks
        if blanks(game.reply, 5) and blanks(longer.reply, 6) and not blanks(longer.reply, 5):
            raise game.fault("the hint is still '-----', though every word has that letter")
        raise CannotTell(f"{game.describe()}, the checker expects the hint '-a---' and cannot find it.")

    def _guess_a_letter_of_every_word(self, words: Sequence[str]) -> Game:
        game = Game(self, words)
        check_first_guess(game, "a")
        return game

    def _avoid_drawings(self) -> None:
        """Wins and loses with four letters. Any longer row of blanks on those screens is a drawing."""
        seen = ""
        for letters in ("yeti", MISSES[: rules.MISSES_TO_LOSE]):
            with contextlib.suppress(Fault, CannotTell):
                game = self.start(["yeti"])
                seen += game.screen
                for letter in letters:
                    if not game.is_over:
                        seen += "\n" + game.guess(letter, may_end=letter == letters[-1])
        while screen.has_row_of_blanks(seen, len(WORDS[0] + self.padding)):
            self.padding += "s"
