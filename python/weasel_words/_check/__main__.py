"""Runs `weasel-check` as `python -m weasel_words._check`."""

from .command import main

main()
