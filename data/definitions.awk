# Writes each word, a tab, and the gloss of its commonest fit sense. The formats are those of wndb(5) and cntlist(5).

BEGIN {
  LONGEST = 110
  # WordNet's usage labels: disparagement, ethnic slur, obscenity, trade name and trademark.
  UNFIT_USAGE = ";u (06717170|06718862|07124340|06845599|06851742) n"
  # Colloquialism, slang and archaism.
  RARE_USAGE = ";u (07075172|07157273|07073447) n"
  split("noun verb adj adv adj", part_numbered)
}

/^ / { next }
FILENAME == "words" { wanted[$1]; next }
FILENAME == "unfit" && /^[a-z]+:/ { split($0, pair, ": "); unfit_text[pair[1]] = pair[2]; next }
FILENAME == "unfit" { unfit = unfit (unfit ? "|" : "") $0; next }
FILENAME == "cntlist.rev" { split($1, key, /[%:]/); uses[key[1], part_numbered[key[2]], $2] = $3; next }

{ part = substr(FILENAME, index(FILENAME, ".") + 1) }

FILENAME ~ /^data/ {
  gloss = substr($0, index($0, "| ") + 2)
  sub(/[;:,]? *".*/, "", gloss)
  if ($0 ~ UNFIT_USAGE || tolower(gloss) ~ "(^|[^a-z])(" unfit ")") next
  glosses[part, $1] = shortened(gloss)
  # A sense that spells the word with a capital is a name.
  for (at = 5; $at !~ /^[0-9][0-9][0-9]$/ || $(at + 1) ~ /^[0-9a-f]$/; at += 2) {
    sub(/\(.*/, "", $at)
    if (!((part, $1, $at) in signs)) signs[part, $1, $at] = at == 5
  }
  # Other signs of a common sense: many links to others, being a food, an animal or a thing, and being no slang.
  shared_signs[part, $1] = ($at < 12 ? $at : 12) / 8 + ($2 ~ /05|06|13/) - 2 * ($0 ~ RARE_USAGE || gloss ~ /terms? for/)
  next
}

# Senses go by their uses in WordNet's tagged texts. Those counts are small or missing, so other signs count too, as
# does leading its synonyms. A noun gets a start, being what most people think of first.
$1 in wanted {
  for (sense = 1; sense <= $3; sense++) {
    synset = $(NF - $3 + sense)
    if (!((part, synset, $1) in signs) || glosses[part, synset] == "" || is_listed($1, glosses[part, synset])) continue
    score = uses[$1, part, sense] + signs[part, synset, $1] + shared_signs[part, synset] + 2 + 1 / sense + $3 / 10
    score *= part == "noun" ? 1.5 : part == "adj" ? 1.4 : 1
    if (score > best[$1]) { best[$1] = score; meaning[$1] = glosses[part, synset] }
  }
}

END { for (word in meaning) print word "\t" meaning[word] }

function is_listed(word, gloss) {
  return word in unfit_text && index(gloss, unfit_text[word])
}

# Drops asides, and then clauses from the end, until the gloss is short. One that cannot be cut ends in dots.
function shortened(gloss) {
  if (length(gloss) > LONGEST) while (gsub(/ *\([^()]*\)/, "", gloss));
  gloss = tidied(gloss)
  if (length(gloss) <= LONGEST) return gloss
  return tidied(cut(gloss, "; ", 15) ? head : cut(gloss, " (especially|usually|typically|such as|used|e\\.g\\.) ", 45) ? head \
    : cut(substr(gloss, 1, LONGEST - 2), " ", 1) ? head "..." : "")
}

# Sets head to the longest start of the text that fits, has at least so many characters, and ends before the mark.
function cut(text, mark, least,    end) {
  for (end = LONGEST; end >= least; end--) {
    if (substr(text, end + 1) ~ "^" mark) { head = substr(text, 1, end); return 1 }
  }
  return 0
}

function tidied(gloss) {
  gsub(/`/, "'", gloss)
  gsub(/  +/, " ", gloss)
  gsub(/ ;/, ";", gloss)
  sub(/^[ ;:,]+/, "", gloss)
  sub(/([ ;:,]|e\.g\.| and| or)+$/, "", gloss)
  return gloss
}
