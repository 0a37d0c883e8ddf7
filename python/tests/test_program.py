"""The `weasel` command that comes with the module."""

import signal
import subprocess
import sysconfig
from pathlib import Path

import weasel_words as ww

WEASEL = Path(sysconfig.get_path("scripts")) / "weasel"


def run(*arguments, typed=""):
    return subprocess.run([WEASEL, *arguments], input=typed, capture_output=True, text=True)


def test_it_plays_and_has_the_programs_exit_codes():
    assert run("--version").stdout == f"weasel {ww.__version__}\n"
    game = run("wordle", "--no-save", typed="cycle\n3\ncycle\n")
    assert (game.returncode, game.stdout.splitlines()[-1]) == (0, "Congrats you won using 1 attempt(s)")
    assert run("wordle", "--no-save").returncode == 1
    assert run("wordle", "--no-such-flag").returncode == 2


def test_ctrl_c_ends_it_at_a_prompt():
    with subprocess.Popen(
        [WEASEL, "hangman", "--no-save", "--json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # A process that was started in the background ignores the signal.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        game.stdout.readline()
        game.send_signal(signal.SIGINT)
        assert game.wait() == -signal.SIGINT
