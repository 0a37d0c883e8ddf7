"""The checks of the Wordle brief."""

from __future__ import annotations

from ..judging import GAME, Check
from ..running.program import Program
from . import functions, play

FUNCTIONS = ("read_dictionary", "enter_a_word", "is_it_a_word", "enter_and_check", "compare_words")


def checks(program: Program) -> list[Check]:
    """Each check with the sentence of the brief that it tests."""
    return [
        Check(
            "read_dictionary",
            "Takes as an input a file name and returns a list of strings. [...] "
            "'\\n' will need to be removed from each string. [...] Perform conversion to lowercase letters.",
            lambda: functions.check_read_dictionary(program),
        ),
        Check(
            "enter_a_word",
            "Prompt the user to enter the word using 'Enter the xxx-letter www word' [...] "
            "convert the user input to lowercase letters and return the user input. [It] does not check the length.",
            lambda: functions.check_enter_a_word(program),
        ),
        Check(
            "is_it_a_word",
            "It returns a Boolean [...] that is true when the word is in dictionary_list and false otherwise.",
            lambda: functions.check_is_it_a_word(program),
        ),
        Check(
            "enter_and_check",
            "The function will request a word until a valid word was provide[d]. [...] "
            "The function returns in_word that is in the dictionary and has a desired number of letters.",
            lambda: functions.check_enter_and_check(program),
            relies_on=("enter_a_word", "is_it_a_word"),
        ),
        Check(
            "compare_words",
            "It will return a string final that shows all letters of the player word that are in the secret word, and "
            "an integer [...] indicating the number of letters in the correct spot. "
            "Additionally, the function will update global variables [the four lists].",
            lambda: functions.check_compare_words(program),
        ),
        Check(
            GAME,
            "One player will enter a five-letter secret word and the other player will try to guess it in N attempts. "
            "[...] The first player also inputs the value for N.",
            lambda: play.check_game(program),
            relies_on=("read_dictionary",),
        ),
        Check(
            "attempts",
            "Your program should allow the second player to try up to N times to guess the secret word.",
            lambda: play.check_attempts(program),
            needs_game=True,
        ),
        Check(
            "valid_words",
            "The word is checked until it is a valid word. [...] "
            "Count as an attempt only when a player inputs a valid word.",
            lambda: play.check_valid_words(program),
            relies_on=("enter_a_word", "is_it_a_word", "enter_and_check"),
            needs_game=True,
        ),
        Check(
            "each_turn",
            "During each attempt, the code should print letter_in_the_right_spot for the current attempt and "
            "contents of each list [...] reflecting all the attempts made so far.",
            lambda: play.check_each_turn(program),
            relies_on=("compare_words",),
            needs_game=True,
        ),
        Check(
            "closing_lines",
            "Exhausts all N attempts, please print 'You already used 3 attempts. Better luck tomorrow!' Guesses the "
            "word in fewer than or equal to N attempts, please print 'Congrats you won using 2 attempt(s)'.",
            lambda: play.check_closing_lines(program),
            relies_on=("attempts",),
            needs_game=True,
        ),
    ]
