"""Getting a game of Wordle going with a student's program."""

from __future__ import annotations

from collections.abc import Sequence

from ..dialogue import Dialogue
from ..judging import CannotTell
from ..questions import Question
from ..running.program import Program
from ..wording import says

# The brief's own dictionary.
DICTIONARY = (
    *("skill", "skull", "movie", "apple", "world", "audio", "their", "banana", "five", "word", "sock", "shoe", "table"),
    *("orange", "handle", "chalk", "quick", "attempt", "three", "drink", "style", "drink", "sound", "round", "green"),
    *("chair", "quiet", "shine", "mirror", "place", "demon", "fire", "hydrant", "exact", "match", "balloon", "bicycle"),
    *("cycle", "hello", "plant", "stamp", "crate", "nothing", "the", "end"),
)
SECRET = "crate"
# These are added to it. They come close to the secret in each way that a program could mistake for a win.
NEAR_MISSES = ("crane", "grate", "trace")


class Game(Dialogue):
    """A game of `attempts` attempts. Each of `bad_secrets` is typed before the secret, and must be refused."""

    def __init__(self, program: Program, attempts: int, secret: str = SECRET, bad_secrets: Sequence[str] = ()) -> None:
        super().__init__(program, "".join(f"{word}\n" for word in DICTIONARY + NEAR_MISSES))
        self._attempts = attempts
        self._secrets_to_type = [*bad_secrets, secret]
        self._has_typed_a_secret = False
        self._has_given_attempts = False

    def asks_for_a_guess(self, question: Question) -> bool:
        return question.asks_for_a_word()

    def answer_in_opening(self, question: Question) -> str | None:
        has_secret = not self._secrets_to_type
        # The question for N often speaks of the word too, so when it is due only the brief's own prompt overrules it.
        is_n_due = has_secret and not self._has_given_attempts
        if question.is_the_briefs_word_prompt() or (question.asks_for_a_word() and not is_n_due):
            return self._answer_with_a_word(question)
        if not (question.asks_for_a_number_of_tries() or question.has("attempts|tries|guesses")):
            answer = self.answer_aside(question)
            if answer is not None:
                return answer
            if has_secret and self._has_given_attempts:
                self.assume(question, "a guess")
                return None
            self.assume(question, "N")
        if self._has_given_attempts:
            raise CannotTell(f"The checker has given N, and does not understand the question {question.text!r}.")
        if self._has_typed_a_secret and self._secrets_to_type:
            raise self.fault("the program asks for N, though it has had no valid secret")
        self._has_given_attempts = True
        return str(self._attempts)

    def _answer_with_a_word(self, question: Question) -> str | None:
        if self._secrets_to_type:
            self._has_typed_a_secret = True
            return self._secrets_to_type.pop(0)
        if says(question.output, "in the dictionary. Please try again"):
            self.expect_dictionary_was_read()
            raise self.fault("the program refuses the secret, which is a valid word in its dictionary file")
        if self._has_given_attempts:
            return None
        if question.has("player word|guess"):
            raise self.fault("the program wants a guess, but has not asked for the number of attempts")
        raise CannotTell(f"The checker expects to be asked for N, and not {question.text!r}.")


def start(program: Program, attempts: int, secret: str = SECRET, bad_secrets: Sequence[str] = ()) -> Game:
    game = Game(program, attempts, secret, bad_secrets)
    game.open()
    return game
