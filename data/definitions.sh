#!/usr/bin/env bash
# Rebuilds definitions.txt from Debian's wordnet-base: one short meaning for each familiar or daily word.
# shellcheck source=data/prepare.sh
source "$(dirname "$0")/prepare.sh"

cp usr/share/wordnet/{cntlist.rev,{data,index}.{noun,verb,adj,adv}} .
cat "$data"/{familiar,daily}.txt >words
sed 's/#.*//' "$data/unfit-senses.txt" | grep . >unfit

# The program finds a word by binary search, so the order matters.
awk -f "$data/definitions.awk" words unfit cntlist.rev data.* index.{noun,verb,adj,adv} | sort >"$data/definitions.txt"
wc -l "$data/definitions.txt"
