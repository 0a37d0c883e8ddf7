"""One game with a student's program, as a series of questions and answers. Each brief adds its own opening."""

from __future__ import annotations

from abc import ABC, abstractmethod

from .judging import CannotTell, Fault
from .questions import Question
from .running.program import Program

# A program that asks more than this before the first guess is probably refusing the checker's answers.
_MOST_OPENING_QUESTIONS = 12
_MOST_PAUSES_IN_A_ROW = 5


class Dialogue(ABC):
    """Call `open`, and then `guess` until `is_over`. Both raise `Fault` if the program crashes."""

    def __init__(self, program: Program, dictionary: str, seed: int = 0) -> None:
        self.program = program
        self.is_over = False
        self.typed: list[str] = []
        # Everything that the player has seen, with what was typed.
        self.screen = ""
        # What was printed after the latest input.
        self.reply = ""
        # What the checker took the latest opening question to mean, if it had to guess.
        self.assumption = ""
        self._opening_questions: list[Question] = []
        self._guess_prompts: list[Question] = []
        self._dictionary_size = len(dictionary)
        self._run = program.start(dictionary, seed)

    @abstractmethod
    def answer_in_opening(self, question: Question) -> str | None:
        """What to type, or `None` if this is the request for the first guess."""

    @abstractmethod
    def asks_for_a_guess(self, question: Question) -> bool:
        """Whether a question that has not been seen before is a request for a guess."""

    def describe(self) -> str:
        """The circumstances of this game, as the start of a sentence."""
        return f"After the input {', '.join(map(repr, self.typed))}" if self.typed else "At the start"

    def assume(self, question: Question, meaning: str) -> None:
        self.assumption = f"The checker took {question.text!r} to ask for {meaning}, and may be wrong."

    def answer_aside(self, question: Question) -> str | None:
        """The answer to a question that the brief does not mention, if it is of a known kind."""
        answer = question.answer_that_starts_a_game()
        if answer is not None:
            self.assume(question, f"an answer such as {answer!r}")
        return answer

    def fault(self, what_is_wrong: str, crash: str = "") -> Fault:
        message = f"{self.describe()}, {what_is_wrong}."
        return Fault(message, screen=self.screen, crash=crash, size=(len(self.typed), self._dictionary_size))

    def expect_dictionary_was_read(self) -> None:
        if not self.program.files.names_given_the_dictionary:
            raise CannotTell("The program opens no dictionary file, so the checker cannot know its words.")

    def open(self) -> None:
        """Answers questions until the program wants the first guess."""
        self._read_reply()
        while self._run.is_waiting:
            question = Question.pending_in(self._run)
            self.assumption = ""
            answer = self.answer_in_opening(question)
            if answer is None:
                self._guess_prompts.append(question)
                return
            if len(self._opening_questions) == _MOST_OPENING_QUESTIONS:
                raise CannotTell(f"The checker found no answer that it accepts to {question.text!r}.")
            self._opening_questions.append(question)
            self._type(answer)
        if not self.typed:
            raise Fault("There is no game: the program ends without asking anything.", screen=self.screen)
        raise self.fault("the program ends without asking for a guess")

    def open_as_far_as_possible(self) -> None:
        """Lets the program set its globals, which its functions may need. Other checks report what goes wrong."""
        try:
            self.open()
            self.program.was_cut_short = False
        except (Fault, CannotTell):
            self.program.was_cut_short = self._run.is_waiting or bool(self._run.trouble)

    def guess(self, line: str, *, is_valid: bool = True, may_end: bool = False) -> str:
        """Types a guess, and returns all that is printed in reply. `may_end` says that the rules could end it here."""
        reply = self._type(line)
        question = Question.pending_in(self._run)
        goes_on = self._is_known_to_go_on(question) if self._run.is_waiting else False
        if goes_on is None:
            # A new question gets the meaning that does the program no harm, as far as its words allow.
            goes_on = not may_end
            if goes_on and is_valid and not self.asks_for_a_guess(question):
                raise CannotTell(f"The checker does not understand the question {question.text!r}.")
        if goes_on:
            self._guess_prompts.append(question)
        self.is_over = not goes_on
        return reply

    def _is_known_to_go_on(self, question: Question) -> bool | None:
        """Whether the question is for another guess in the same game, by the surest sign. `None` if it is new."""
        if any(question.callers == earlier.callers for earlier in self._guess_prompts):
            return True
        if any(question.callers == earlier.callers for earlier in self._opening_questions):
            return False
        if question.offers_another_game():
            return False
        if any(map(question.reads_like, self._guess_prompts)):
            return True
        if any(map(question.reads_like, self._opening_questions)):
            return False
        return None

    def _type(self, line: str) -> str:
        self.typed.append(line)
        self.screen += line + "\n"
        self._run.type(line)
        return self._read_reply()

    def _read_reply(self) -> str:
        """What is printed up to the next real question, past any "Press Enter to continue"."""
        reply = self._run.output
        for _ in range(_MOST_PAUSES_IN_A_ROW):
            if not (self._run.is_waiting and Question.pending_in(self._run).is_a_pause()):
                break
            self._run.type("")
            reply += "\n" + self._run.output
        self.reply = reply
        self.screen += reply
        if isinstance(self._run.error, (ImportError, OSError)):
            raise CannotTell(f"The program needs something that is not here: it {self._run.trouble}.")
        if self._run.trouble:
            raise self.fault(f"the program {self._run.trouble}", crash=self._run.trouble)
        return reply


def check_first_guess(game: Dialogue, guess: str) -> None:
    """Opens the game and makes a valid guess. This early, a fault counts only if the checker cannot have caused it."""
    try:
        game.open()
        game.guess(guess)
        game.expect_dictionary_was_read()
        if game.is_over:
            raise game.fault("the game ends after one guess")
    except Fault as fault:
        doubt = game.assumption or _doubt_about_surroundings(game.program)
        if doubt:
            raise CannotTell(f"{fault} {doubt}") from None
        raise


def _doubt_about_surroundings(program: Program) -> str:
    if program.source.mentions("argv", "ArgumentParser"):
        return "It may need command-line arguments, which the checker does not give."
    if program.source.mentions("mainloop", "pygame", "curses"):
        return "It may need a window, which the checker does not have."
    if program.source.mentions("listdir", "glob", "iterdir"):
        return "It searches a folder, where the checker cannot put a dictionary."
    if len(program.files.names_given_the_dictionary) > 1:
        return "It reads several files, and the checker gave it a dictionary for each."
    return ""
