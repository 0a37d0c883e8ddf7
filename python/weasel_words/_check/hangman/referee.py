"""Following a game of Hangman hint by hint, and keeping the words that an honest host could still hold."""

from __future__ import annotations

from ..judging import CannotTell, Fault
from ..wording import listing
from . import rules, screen
from .game import Game


class Referee:
    """Makes guesses, and raises `Fault` when the program says something that no word of the dictionary makes true."""

    def __init__(self, game: Game, counts_misses_rightly: bool) -> None:
        self.game = game
        # Whether the check `losing` has passed. If so, a game that ends after four misses and no win had a fifth.
        self._counts_misses_rightly = counts_misses_rightly
        self.fitting = set(game.words)
        self.guessed: list[str] = []
        self.hint = rules.BLANK * game.length
        self.misses = 0
        # The replies that were true, but not the best for the host.
        self.poor_choices: list[Fault] = []
        # The replies that were open to the host at the latest guess.
        self.partitions: dict[str, set[str]] = {}

    def can_go_on(self) -> bool:
        """A game that ends too soon or too late is for other checks to report."""
        return not self.game.is_over and self.misses < rules.MISSES_TO_LOSE and rules.BLANK in self.hint

    def guess(self, letter: str) -> None:
        self.guessed.append(letter)
        self.partitions = rules.partition(self.fitting, self.guessed)
        could_win = any(rules.BLANK not in hint for hint in self.partitions)
        could_lose = self.misses == rules.MISSES_TO_LOSE - 1
        reply = self.game.guess(letter, may_end=could_win or could_lose)
        if not self.game.is_over and len(screen.words_in(reply, self.game.words)) > 1:
            raise CannotTell("The program shows its words as it plays, so its hint cannot be told from the details.")

        hint = self._read_hint(reply)
        if hint is None:
            self._judge_ending_without_hint(reply)
            return
        is_hit = hint != self.hint
        claim_of_a_hit = screen.claims_a_hit(reply, letter)
        if claim_of_a_hit is not None and claim_of_a_hit != is_hit:
            claim = "is not" if is_hit else "is"
            raise self.game.fault(f"the program says that {letter!r} {claim} in the word, but the hint is {hint!r}")
        self._judge_choice(hint)
        self.misses += not is_hit
        self.hint, self.fitting = hint, self.partitions[hint]
        if self.game.is_over:
            self._judge_last_words(reply, self.fitting)

    def _read_hint(self, reply: str) -> str | None:
        """The host's reply, which is a key of `partitions`. `None` if the game ended without showing it."""
        shown = self._hints_shown(reply)
        if not shown and self.game.is_over:
            return None
        # A program may show the old hint before the new one, and need show none after a miss.
        changed = shown - {self.hint}
        hint = next(iter(changed), self.hint)
        is_possible = hint in self.partitions
        if len(changed) > 1 or (len(shown) > 1 and not is_possible):
            raise CannotTell("The program shows several hints at once, so its own cannot be told.")
        if is_possible:
            return hint
        if not shown:
            raise CannotTell(f"{self.game.describe()}, the checker expects a new hint and cannot find one.")
        raise self.game.fault(f"the hint is {hint!r}, but {self._why_impossible(hint)}")

    def _hints_shown(self, reply: str) -> set[str]:
        complete = {word for word in screen.words_in(reply, self.game.words) if set(word) <= set(self.guessed)}
        shown = screen.hints_in(reply, self.game.length, self.guessed) | complete
        # A row of blanks beside a true hint, or under the closing message, is only a ruled line.
        lettered = shown - {rules.BLANK * self.game.length}
        return lettered if self.game.is_over or lettered & self.partitions.keys() else shown

    def _why_impossible(self, hint: str) -> str:
        for letter in self.guessed[:-1]:
            if letter in hint and letter not in self.hint:
                return f"{letter!r} was a miss"
        if hint.replace(self.guessed[-1], rules.BLANK) != self.hint:
            return f"that contradicts the earlier hint {self.hint!r}"
        return f"the earlier hints left only {listing(sorted(self.fitting))}"

    def _judge_choice(self, hint: str) -> None:
        if hint not in rules.allowed_hints(self.partitions):
            best = rules.best_hints(self.partitions, rules.positions_revealed)[0]
            reason = rules.why_better(best, hint, self.partitions)
            self.poor_choices.append(self.game.fault(f"the hint is {hint!r}, but {reason}"))

    def _judge_ending_without_hint(self, reply: str) -> None:
        """A game that ends short of a win has ended on a miss, unless the program counts wrongly."""
        letter = self.guessed[-1]
        is_lost = self._counts_misses_rightly and self.misses == rules.MISSES_TO_LOSE - 1
        was_miss = is_lost or screen.claims_a_hit(reply, letter) is False
        could_have_won = any(rules.BLANK not in hint for hint in self.partitions)
        if was_miss and not could_have_won:
            if self.hint not in self.partitions:
                raise self.game.fault(f"{letter!r} loses the game, but {self._why_impossible(self.hint)}")
            self._judge_choice(self.hint)
        self._judge_last_words(reply, {word for word in self.fitting if not (was_miss and letter in word)})

    def _judge_last_words(self, reply: str, fitting: set[str]) -> None:
        words = screen.words_in(reply, self.game.words)
        named = screen.word_named_as_answer(reply)
        if named and not words:
            raise CannotTell(f"{self.game.describe()}, the word seems to be {named!r}, which is not in the dictionary.")
        for word in words:
            if word not in fitting:
                denied = [letter for letter in self.guessed if letter in word and letter not in self.hint]
                reason = f"{denied[0]!r} was a miss" if denied else f"the hint was {self.hint!r}"
                raise self.game.fault(f"the word is said to be {word!r}, but {reason}")
