# Writes one letter for each accepted word, in their order, and a line for each length.
# The letter counts steps of rarity from a: each step makes a word 0.7 times as likely to be a puzzle's secret.
# A capital marks an everyday word, which may be given as advice.
#
# A word's score is the log-odds that a puzzle's editor would take it. docs/wordle-advice.md explains the terms.

BEGIN {
  split(" 10  20  35  40   50   55   60   70   80", sizes)
  split("1.6 1.6 0.9 0.3 -1.0 -1.6 -2.4 -3.5 -4.8", scores)
  for (at in sizes) score_for_size[sizes[at]] = scores[at]
}

FILENAME == "sizes" { if (!($1 in size) || $2 < size[$1]) size[$1] = $2; next }
FILENAME == "american" { if (!($1 in american) || $2 < american[$1]) american[$1] = $2; next }
FILENAME == "senses" { senses[$1] += $2; next }
FILENAME == "uses" { uses[$1]++; next }
FILENAME == "offensive" { offensive[$1]; next }

function least(a, b) { return a < b ? a : b }
function doublings(count) { return log(count) / log(2) }

# Whether the word is another with this ending. A far rarer stem is a coincidence.
function from(ending, replacement,    stem) {
  stem = $0
  if (!sub(ending "$", replacement, stem) || length(stem) < 2 || !(stem in size)) return 0
  if (size[stem] > 60 && size[stem] > size[$0] + 10) return 0
  if (stem in offensive) is_offensive = 1
  return 1
}

# The same, where the stem may have lost an e or doubled its last letter.
function formed_with(ending) {
  return from(ending, "e") + from(ending, "") + ($0 ~ "(bb|dd|gg|ll|mm|nn|pp|rr|tt)" ending "$" && from("." ending, ""))
}

function score_for_form() {
  if (!/ss$/ && from("s", "") + from("es", "") + from("ies", "y")) return -8
  if (from("ied", "y")) return 0
  if (!/^..?eed$/ && formed_with("ed")) return -4.3
  if (/[^su]s$/) return -3
  if (formed_with("er") + from("ier", "y") + formed_with("ing")) return -0.6
  return $0 in senses ? 0 : -0.7
}

{
  is_offensive = $0 in offensive
  score = score_for_size[size[$0]] + score_for_form() + ($0 in american ? 0 : -2.2)
  if ($0 in uses) score += 0.45 * doublings(1 + least(uses[$0], 15))
  if ($0 in senses) score += 0.45 * doublings(least(senses[$0], 8))
  rarity = least(int(log(1 + exp(-score)) / -log(0.7) + 0.5), 25)
  is_everyday = $0 in american && american[$0] <= ($0 in senses ? 50 : 35) && !is_offensive
  for (; letters < length($0); letters++) if (letters) print ""
  printf "%c", (is_everyday ? 65 : 97) + rarity
}

END { print "" }
