"""The types of the keywords that several functions have."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Literal, Union

from ._native import WordList

Words = Union[WordList, str, bytes, PathLike[str], PathLike[bytes], Iterable[str], Mapping[str, float]]
# Each is a (guess, marks) pair, or a "guess=marks" string.
Clues = Iterable[Sequence[str]]
Scoring = Literal["simple", "standard"]
