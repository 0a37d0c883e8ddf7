"""The `weasel-check` command, which checks students' programs against the two briefs.

The teacher's process finds the files (`roster`), starts a process for each (`isolation`) and prints (`report`).
That process (`worker`) reads the file (`source`) and judges it (`judging`) by the checks in `hangman` or `wordle`.
Those checks play whole games (`dialogue`) and call functions (`calls`), through `running`.
"""
