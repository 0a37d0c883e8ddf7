"""Hangman that cheats but never lies, Wordle, and exact solvers for both.

The Hangman brief's functions are `mask_word`, `partition` and `max_partition`. The Wordle brief's are
`read_dictionary`, `enter_a_word`, `is_it_a_word`, `enter_and_check` and `compare_words`.

`Hangman` and `Wordle` are whole games, and `marks` scores one guess.

`assist_hangman`, `assist_wordle`, `review`, `solve_hangman` and `solve_wordle` are the `weasel` program's commands.
Their keywords are named after its flags, and their results after its JSON keys.

A word list is a path, an iterable of words, a dict from words to weights, or a `WordList` that was read once.
"""

from ._commands import assist_hangman, assist_wordle, review, solve_hangman, solve_wordle
from ._errors import ListWarning, Refused
from ._games import Hangman, Wordle
from ._native import (
    VERSION,
    WORD_LENGTH,
    WordList,
    compare_words,
    enter_a_word,
    enter_and_check,
    is_it_a_word,
    marks,
    mask_word,
    max_partition,
    partition,
    read_dictionary,
)
from ._results import (
    BoardsAdvice,
    BoardsSolution,
    Candidate,
    HangmanAdvice,
    HangmanSolution,
    Letters,
    OpenBoard,
    ReviewedGuess,
    RunnerUp,
    ShortestWin,
    WordleAdvice,
    WordleSolution,
)

__version__ = VERSION

__all__ = [
    "WORD_LENGTH",
    "BoardsAdvice",
    "BoardsSolution",
    "Candidate",
    "Hangman",
    "HangmanAdvice",
    "HangmanSolution",
    "Letters",
    "ListWarning",
    "OpenBoard",
    "Refused",
    "ReviewedGuess",
    "RunnerUp",
    "ShortestWin",
    "WordList",
    "Wordle",
    "WordleAdvice",
    "WordleSolution",
    "assist_hangman",
    "assist_wordle",
    "compare_words",
    "enter_a_word",
    "enter_and_check",
    "is_it_a_word",
    "marks",
    "mask_word",
    "max_partition",
    "partition",
    "read_dictionary",
    "review",
    "solve_hangman",
    "solve_wordle",
]
