# Writes each wanted word, a tab, and its meaning in at most LONGEST characters.
#
# The meaning is the WordNet gloss of the word's best-scoring sense, unless chosen-senses.txt names another. WordNet
# groups senses into synsets, sets of synonyms that share a gloss. Its files are described in wndb(5) and senseidx(5).
# definitions.sh passes the inputs in the order of the rules below.

BEGIN {
  LONGEST = 110
  # WordNet's usage labels: disparagement, ethnic slur, obscenity, trade name and trademark.
  UNFIT_USAGE = ";u (06717170|06718862|07124340|06845599|06851742) n"
  # Colloquialism, slang and archaism.
  RARE_USAGE = ";u (07075172|07157273|07073447) n"
  # The numbers of WordNet's files of animals, artifacts and foods.
  CONCRETE_FILES = "^(05|06|13)$"
  # A sense key numbers its part of speech. The fifth is a kind of adjective.
  split("noun verb adj adv adj", PART_OF_SPEECH)
  # A noun is what most people think of first, and then an adjective.
  WEIGHT["noun"] = 1.5
  WEIGHT["adj"] = 1.4
  WEIGHT["verb"] = WEIGHT["adv"] = 1
}

# Comments, empty lines, and the licence at the top of WordNet's files.
/^(#| |$)/ { next }

FILENAME == "words" { wanted[$1] }

FILENAME == "unfit-senses.txt" {
  if ($1 ~ /^[a-z]+:$/) unfit_text[substr($1, 1, length($1) - 1)] = substr($0, length($1) + 2)
  else unfit_patterns = unfit_patterns (unfit_patterns ? "|" : "") $0
}

FILENAME == "chosen-senses.txt" { read_choice() }

FILENAME ~ /^data\./ { read_synset(substr(FILENAME, length("data.") + 1)) }

FILENAME == "index.sense" { read_sense() }

END {
  # awk comes here even after an exit.
  if (has_failed) exit 1
  for (word in wanted) {
    if (word in own_meaning) meaning = own_meaning[word]
    else if (word in chosen_start) meaning = chosen_meaning(word)
    else meaning = best_meaning(word)
    if (meaning != "") print word "\t" meaning
  }
}

function fail(message) {
  print "chosen-senses.txt: " message >"/dev/stderr"
  has_failed = 1
  exit 1
}

# Reading. As usual in awk, the parameters after a gap are local variables.

function read_choice(    word) {
  word = $1
  sub(/:$/, "", word)
  if (!(word in wanted)) fail(word " is not a familiar or daily word")
  if (word in own_meaning || word in chosen_start) fail(word " is listed twice")
  if ($2 == "=") own_meaning[word] = substr($0, length(word " = ") + 1)
  else chosen_start[word] = substr($0, length(word ": ") + 1)
}

# The fields are the synset's offset, its file, its type, the number of its words, each word and a digit, and the
# number of its links to other synsets. The gloss follows a bar.
function read_synset(part,    synset, gloss, word_count, position, word, links) {
  synset = part " " $1
  word_count = from_hexadecimal($4)
  for (position = word_count; position >= 1; position--) {
    word = $(3 + 2 * position)
    # An adjective may be marked with where it can stand, as in "galore(ip)".
    sub(/\(.*/, "", word)
    if (word in wanted) position_in[synset, word] = position
  }

  gloss = without_examples(substr($0, index($0, "| ") + 2))
  gloss_of[synset] = shortened(gloss)
  if ($0 ~ UNFIT_USAGE || tolower(gloss) ~ "(^|[^a-z])(" unfit_patterns ")") unfit[synset]

  # The signs of a common sense are many links, being something that one can point at, and being no slang.
  links = $(5 + 2 * word_count) + 0
  commonness[synset] = (links < 12 ? links : 12) / 8
  if ($2 ~ CONCRETE_FILES) commonness[synset] += 1
  if ($0 ~ RARE_USAGE || gloss ~ /terms? for/) commonness[synset] -= 2
}

function from_hexadecimal(two_digits,    digits) {
  digits = "123456789abcdef"
  return 16 * index(digits, substr(two_digits, 1, 1)) + index(digits, substr(two_digits, 2, 1))
}

# The fields are a key such as "smack%2:35:02::", the synset's offset, the sense's rank within its part of speech, and
# how often it is used in WordNet's tagged texts.
function read_sense(    key, word, part, synset, sense) {
  split($1, key, /[%:]/)
  word = key[1]
  if (!(word in wanted)) return
  part = PART_OF_SPEECH[key[2]]
  synset = part " " $2
  senses_as[word, part]++
  # The index is in small letters. A synset that spells the word with a capital is a name.
  if (!((synset, word) in position_in)) return

  sense = word SUBSEP (++sense_count[word])
  synset_of[sense] = synset
  part_of[sense] = part
  rank_of[sense] = $3
  uses_of[sense] = $4
}

# Choosing a sense.

function best_meaning(word,    number, sense, best_score, meaning) {
  for (number = 1; number <= sense_count[word]; number++) {
    sense = word SUBSEP number
    if (is_fit(word, synset_of[sense]) && score(word, sense) > best_score) {
      best_score = score(word, sense)
      meaning = gloss_of[synset_of[sense]]
    }
  }
  return meaning
}

function is_fit(word, synset) {
  if (synset in unfit || gloss_of[synset] == "") return 0
  return !(word in unfit_text && index(gloss_of[synset], unfit_text[word]))
}

# Senses go by their uses in the tagged texts. Those counts are small or missing, so other signs count too.
function score(word, sense,    synset, part, points) {
  synset = synset_of[sense]
  part = part_of[sense]
  # Every sense starts with two points, so that the weight has something to work on.
  points = 2 + uses_of[sense] + commonness[synset] + 1 / rank_of[sense] + senses_as[word, part] / 10
  # A synset lists its most usual word first.
  if (position_in[synset, word] == 1) points += 1
  return points * WEIGHT[part]
}

function chosen_meaning(word,    number, gloss, meaning) {
  for (number = 1; number <= sense_count[word]; number++) {
    if (!is_fit(word, synset_of[word, number])) continue
    gloss = gloss_of[synset_of[word, number]]
    if (gloss == chosen_start[word]) return gloss
    if (index(gloss, chosen_start[word]) != 1) continue
    if (meaning != "" && meaning != gloss) fail("several senses of " word " start \"" chosen_start[word] "\"")
    meaning = gloss
  }
  if (meaning == "") fail("no fit sense of " word " starts \"" chosen_start[word] "\"")
  return meaning
}

# Trimming a gloss.

# Examples are in quotation marks, and follow the definition.
function without_examples(gloss,    quote, definition) {
  # An aside may quote something before the examples start, as in: spread by scattering ("straw" is archaic).
  gsub(/ *\([^()]*"[^()]*\)/, "", gloss)
  quote = index(gloss, "\"")
  if (!quote) return gloss
  definition = substr(gloss, 1, quote - 1)
  # Straight after a letter, the mark closes an example whose opening mark is missing.
  if (definition ~ /[a-z]$/) sub(/;[^;]*$/, "", definition)
  # Words that lead into the example go with it, as in: promise of reward as in "carrot and stick".
  sub(/ (as|especially) in( the (phrase|expression)| e\.g\.)? $/, "", definition)
  return definition
}

# Drops asides, and then clauses from the end, until the gloss is short. One that cannot be cut so ends in dots.
function shortened(gloss,    start) {
  if (length(tidied(gloss)) > LONGEST) gloss = without_asides(gloss)
  gloss = tidied(gloss)
  if (length(gloss) <= LONGEST) return gloss

  start = longest_start(gloss, "; ", 15)
  if (start == "") start = longest_start(gloss, " (especially|usually|typically|such as|used|e\\.g\\.) ", 45)
  if (start == "") start = longest_start(substr(gloss, 1, LONGEST - 2), " ", 1) "..."
  return tidied(start)
}

function without_asides(gloss) {
  # Each pass takes out the innermost brackets.
  while (gloss ~ /\([^()]*\)/) gsub(/ *\([^()]*\)/, "", gloss)
  return gloss
}

# The longest start of the text that fits, is followed by the pattern, and does not break off at a word such as "the".
# It is "" if there is none of at least the shortest length.
function longest_start(text, pattern, shortest,    size, start) {
  for (size = LONGEST; size >= shortest; size--) {
    start = substr(text, 1, size)
    if (substr(text, size + 1) ~ "^" pattern && start !~ / (a|an|the|is|are|that|which)$/) return start
  }
  return ""
}

function tidied(gloss) {
  gsub(/`/, "'", gloss)
  gsub(/  +/, " ", gloss)
  gsub(/ ;/, ";", gloss)
  sub(/^[ ;:,]+/, "", gloss)
  sub(/([ ;:,]|e\.g\.| and| or)+$/, "", gloss)
  return gloss
}
