# Writes one letter for each accepted word, in their order, and a line for each length.
# The letter counts steps of rarity from a: each step makes a word 0.7 times as likely to be a puzzle's secret.
# A capital marks an everyday word, which may be given as advice.

BEGIN {
  split("10 20 35 40 50 55 60 70 80", sizes)
  split(" 0  0  0  1  2  5  6 10 15", steps)
  for (at in sizes) steps_for_size[sizes[at]] = steps[at]
}

FILENAME == "sizes" { if (!($1 in size) || $2 < size[$1]) size[$1] = $2; next }
FILENAME == "american" { if (!($1 in american) || $2 < american[$1]) american[$1] = $2; next }
FILENAME == "lemmas" { lemma[$1]; next }
FILENAME == "offensive" { offensive[$1]; next }

# Whether the word is another with this ending. A far rarer stem is a coincidence, as "chao" is for "chaos".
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

function steps_for_form() {
  if (!/ss$/ && from("s", "") + from("es", "") + from("ies", "y")) return 13
  if (from("ied", "y")) return 1
  if (!/^..?eed$/ && formed_with("ed")) return 7
  if (formed_with("er") + from("ier", "y") + formed_with("ing")) return 1
  # WordNet has no little words such as "until", and those are all of the smallest sizes.
  return size[$0] > 20 && !($0 in lemma) ? 2 : 0
}

{
  is_offensive = $0 in offensive
  rarity = steps_for_size[size[$0]] + steps_for_form() + ($0 in american ? 0 : 3)
  is_everyday = $0 in american && american[$0] <= ($0 in lemma ? 50 : 35) && !is_offensive
  for (; letters < length($0); letters++) if (letters) print ""
  printf "%c", (is_everyday ? 65 : 97) + (rarity < 25 ? rarity : 25)
}

END { print "" }
