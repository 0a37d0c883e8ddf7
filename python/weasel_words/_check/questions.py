"""Recognising a program's questions. The briefs fix almost none of their words, so all such guesswork is kept here."""

from __future__ import annotations

import re
from dataclasses import dataclass

from .running.run import Run

_YES_OR_NO = r"\by(es)?\W{0,3}(/|or|,|\|)\W{0,3}no?\b"
# The key that starts a game, as in "1. Play" or "Press p to play".
_MENU_LINE = re.compile(
    r"(?<![\w'])(\w)\W{0,2}(?:[-.):=\]]|\bto\b|\bfor\b)\W*(?:to )?(?:play|start|run|new game)", re.I
)


@dataclass(frozen=True)
class Question:
    """A request for input."""

    # The last line that has any words, since a prompt may be only "> ".
    text: str
    # All that was printed since the last input.
    output: str
    # The functions and lines that asked. They identify a question whose text changes from turn to turn.
    callers: tuple[tuple[str, int], ...]

    @classmethod
    def pending_in(cls, run: Run) -> Question:
        worded = [line.strip() for line in run.output.splitlines() if any(map(str.isalpha, line))]
        return cls(worded[-1][-200:] if worded else "", run.output, run.callers)

    def has(self, pattern: str) -> bool:
        return re.search(pattern, self.text, re.IGNORECASE) is not None

    def reads_like(self, other: Question) -> bool:
        return bool(self.text) and re.sub(r"\d+", "", self.text) == re.sub(r"\d+", "", other.text)

    def is_yes_or_no(self) -> bool:
        return self.has(_YES_OR_NO)

    def is_a_pause(self) -> bool:
        wants_something_typed = self.has(r"letter|length|number|\btype\b|\bor (press|hit)\b|guess.*(press|hit)\b|file")
        return self.has(r"\b(press|hit)\b.{1,7}(enter|return|any key)") and not wants_something_typed

    def offers_another_game(self) -> bool:
        return self.has(
            r"play again|again\s*\?|replay|another (game|round|word|go)|new (game|round)|keep playing|one more\W*\?"
        ) or (self.is_yes_or_no() and self.has("again"))

    def asks_for_a_length(self) -> bool:
        """Some prompts only mention that a negative length shows the details."""
        return (
            self.has(r"length|\blong\b|\bsize\b|(many|number of) (letters|char)|negative") and not self.is_yes_or_no()
        )

    def asks_for_a_number_of_tries(self) -> bool:
        tries = r"(attempts|tries|guesses|turns|lives|misses|chances|rounds)"
        if self.has(r"\b(left|remaining)\b|\b(a|your|next) (letter|guess)\b"):
            return False
        return self.has(rf"(how many|number of|max|allowed)\D*{tries}|^\W*{tries}( allowed)?\W*$|(?<!/)\bN\b(?!/)")

    def asks_for_a_letter(self) -> bool:
        is_something_else = self.is_yes_or_no() or self.asks_for_a_number_of_tries()
        return self.has("letter|guess|character") and not is_something_else

    def is_the_briefs_word_prompt(self) -> bool:
        is_in_the_briefs_function = any(name in ("enter_a_word", "enter_and_check") for name, _ in self.callers)
        return is_in_the_briefs_function or self.has(r"enter the (secret )?\d\W?letter")

    def asks_for_a_word(self) -> bool:
        is_something_else = self.is_yes_or_no() or self.has(r"attempts|tries|guesses|number|many|file")
        return self.is_the_briefs_word_prompt() or (self.has(r"\bword\b|\bguess\b|secret") and not is_something_else)

    def answer_that_starts_a_game(self) -> str | None:
        """The answer to a question that a brief does not mention, if it is of a known kind."""
        if self.is_yes_or_no() or self.has(r"^\W*(do|would|are) you\b"):
            wants_yes = self.has("play|start|ready|begin|continue") and not self.has("show|see|display")
            answer = "yes" if wants_yes else "no"
            return answer if self.has(rf"\b{answer}\b") else answer[0]
        if self.has(r"file|\bpath\b|dictionary( name)?\W*$"):
            return "words.txt"
        if self.has(r"your name|\bname\W*$"):
            return "Player"
        menu_line = _MENU_LINE.search(self.output)
        return menu_line[1] if menu_line else None
