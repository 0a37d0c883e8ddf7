#!/usr/bin/env bash
# The start of every script that rebuilds a data file; they source it. It names this folder `data`, and moves to a
# scratch folder in which WordNet is unpacked.
set -euo pipefail
export LC_ALL=C

# shellcheck disable=SC2034 # The scripts that source this one use it.
data=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Puts a Debian package's files under the scratch folder, without installing it.
unpack() {
  apt-get download "$1"
  dpkg-deb --extract "$1"_*.deb .
}

unpack wordnet-base
