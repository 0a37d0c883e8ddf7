"""Running a student's code with a keyboard, a screen and files that the checker controls.

This replaces parts of `sys`, `os` and the built-ins for good, so only the worker's process may use it.
"""
