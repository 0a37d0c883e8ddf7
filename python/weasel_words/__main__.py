"""The `weasel` command, which `python -m weasel_words` runs too."""

import signal
import sys

from ._native import run_program


def main() -> None:
    # Python's own handler would only note Ctrl-C for later, and the program would go on.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(run_program(sys.argv))


if __name__ == "__main__":
    main()
