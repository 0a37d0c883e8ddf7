"""The module's own exception and warning."""


class Refused(ValueError):
    """A guess that a game did not take. Nothing has changed, and no attempt was used.

    Attributes:
        reason: Why, in words meant for people.
        code: Why, for programs: "length", "unknown_word", "hard_mode", "repeat", "not_a_letter" or "other".
    """

    __module__ = "weasel_words"

    def __init__(self, reason: str, code: str) -> None:
        # Both go into `args`, so that the exception survives pickling on its way out of a worker process.
        super().__init__(reason, code)
        self.reason = reason
        self.code = code

    def __str__(self) -> str:
        return self.reason


class ListWarning(UserWarning):
    """Something that was guessed or skipped in a word list."""

    __module__ = "weasel_words"
