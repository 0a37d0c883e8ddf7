#!/usr/bin/env bash
# Rebuilds definitions.txt from Debian's WordNet packages: one short meaning for each familiar or daily word.
# shellcheck source=data/prepare.sh
source "$(dirname "$0")/prepare.sh"

# wordnet-base counts the uses of senses too, in cntlist.rev, but under the sense numbers of an older WordNet.
unpack wordnet-sense-index
cp usr/share/wordnet/{index.sense,data.{noun,verb,adj,adv}} "$data"/{unfit,chosen}-senses.txt .
cat "$data"/{familiar,daily}.txt >words

awk -f "$data/definitions.awk" words {unfit,chosen}-senses.txt data.* index.sense >meanings
# The program finds a word by binary search, so the order matters.
sort meanings >"$data/definitions.txt"
wc -l "$data/definitions.txt"
