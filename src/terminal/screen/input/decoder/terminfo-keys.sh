#!/usr/bin/env bash
# Rebuilds terminfo-keys.txt. It needs Debian's ncurses-term, kitty-terminfo and foot-terminfo, either installed or
# unpacked into a folder that TERMINFO_DIRS names.
set -euo pipefail
export LC_ALL=C

terminals=(
  xterm xterm-256color konsole vte gnome linux rxvt rxvt-unicode screen tmux putty kitty xterm-kitty alacritty
  iTerm2.app Apple_Terminal ms-terminal vt100 vt220 st foot
)

{
  echo "# What the keys of the common terminals send: a terminfo capability, and its string in terminfo's notation."
  echo "# terminfo-keys.sh makes this file, and lists the terminals."
  # kmous is only the start of a mouse report, and no key.
  for terminal in "${terminals[@]}"; do infocmp -1 -x "$terminal"; done |
    sed -nE 's/^\t(k[[:alnum:]]+)=(.+),$/\1 \2/p' | grep -v '^kmous ' | sort --unique
} >"$(dirname "$0")/terminfo-keys.txt"
