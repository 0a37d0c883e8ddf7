#!/usr/bin/env bash
# Rebuilds accepted.txt, likelihood.txt, familiar.txt and their notices from Debian's scowl and wordnet-base.
# daily.txt is frozen, and is left alone on purpose.
# shellcheck source=data/prepare.sh
source "$(dirname "$0")/prepare.sh"

unpack scowl
scowl=usr/share/dict/scowl

plain_words() { grep --no-filename --line-regexp '[a-z]\+' "$@" | sort --unique; }
listed_words() { sed 's/#.*//' "$1" | tr ' ' '\n' | plain_words; }
# The program finds one length by binary search, so the order matters.
by_length() { awk '{ print length($0), $0 }' | sort -k1,1n -k2,2 | cut -d' ' -f2; }

# Drops a word that is another word plus -s or -ed.
without_inflections() {
  awk '
    function from(ending, replacement,    stem) {
      stem = $0
      return sub(ending "$", replacement, stem) && length(stem) > 1 && stem in known
    }
    NR == FNR { known[$0]; next }
    /ss$/ || length($0) < 4 || /^.eed$/ { print; next }
    from("s", "") || from("es", "") || from("ies", "y") { next }
    from("ed", "e") || from("ed", "") || from("ied", "y") || from("[bdglmnprt]ed", "") && /(bb|dd|gg|ll|mm|nn|pp|rr|tt)ed$/ { next }
    { print }
  ' "$1" -
}

# Lines of "word size" for the spellings that match the pattern, without accents.
sized_words() {
  for size in 10 20 35 40 50 55 60 70 80; do
    find "$scowl" -regextype posix-extended -regex ".*/($1)-words\.$size" -exec cat {} + |
      LC_ALL=C.UTF-8 iconv --from-code UTF-8 --to-code ASCII//TRANSLIT | plain_words | sed "s/$/ $size/"
  done
  awk '/^[0-9]/ { for (at = 2; at <= NF; at++) print $at, $1 }' "$data/extra.txt"
}

sized_words '[^/]*' >sizes
sized_words 'english|american' >american
cut -d' ' -f1 sizes | plain_words | by_length >"$data/accepted.txt"

plain_words "$scowl"/{english,american}-words.{10,20,35} >common
cut -d' ' -f1 usr/share/wordnet/index.{noun,verb,adj,adv} | plain_words >lemmas
listed_words "$data/deny.txt" >denied
comm -12 common lemmas | grep '..' | without_inflections common | comm -23 - denied | by_length >"$data/familiar.txt"

{
  sed '/^# Oddities/,$d' "$data/deny.txt" | listed_words -
  listed_words "$data/unadvised.txt"
  # The senses whose usage is disparagement, ethnic slur or obscenity.
  grep --no-filename -E ';u (06717170|06718862|07124340) n' usr/share/wordnet/data.* | cut -d'|' -f1 | listed_words -
} >offensive
grep --no-filename '^[a-z]' usr/share/wordnet/index.{noun,verb,adj,adv} | cut -d' ' -f1,3 >senses
# Every word of WordNet's definitions and examples, which is the only running text at hand.
cut -s -d'|' -f2 usr/share/wordnet/data.* | tr -cs 'A-Za-z' '\n' >uses
awk -f "$data/likelihood.awk" sizes american senses uses offensive "$data/accepted.txt" >"$data/likelihood.txt"

# The title and the section on copyright of SCOWL's own README. Debian's copyright file quotes an older release.
gzip --decompress --stdout usr/share/doc/scowl/README.gz |
  sed -n '1,/^$/p; /^COPYRIGHT, SOURCES, and CREDITS:/,/^FUTURE PLANS:/{/^FUTURE PLANS:/!p}' >"$data/NOTICE-SCOWL"
# The rest of WordNet's file covers Debian's packaging, which is not used.
sed '/^Files: debian/,$d' usr/share/doc/wordnet-base/copyright >"$data/NOTICE-WORDNET"
wc -l "$data/accepted.txt" "$data/familiar.txt"
