//! Judging a long list by some of its lines, so that guessing costs the same at any size.

/// A sample has this many lines from the start, and about as many again from the rest.
pub const LINES_PER_HALF: usize = 1000;
const MAX_LINE_BYTES: usize = 8 << 10;

/// The first lines of `text` that are not empty, and others spread evenly over the rest. Very long lines are cut.
pub fn lines_of(text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text;
    // After the first half, at least this many bytes lie between the starts of two sampled lines.
    let mut stride = 0;
    while !rest.is_empty() {
        let (line, below) = rest.split_once('\n').unwrap_or((rest, ""));
        if line.is_empty() {
            rest = below;
            continue;
        }
        lines.push(start_of(line, MAX_LINE_BYTES));
        if lines.len() == LINES_PER_HALF {
            stride = below.len() / LINES_PER_HALF;
        }
        rest = if stride > line.len() { from_line_after(rest, stride) } else { below };
    }
    lines
}

/// The first half of a sample, in which each line follows the one before.
pub fn first_lines_of(text: &str) -> Vec<&str> {
    text.lines()
        .filter(|line| !line.is_empty())
        .take(LINES_PER_HALF)
        .map(|line| start_of(line, MAX_LINE_BYTES))
        .collect()
}

/// `text` from the first line that starts after its first `bytes`.
fn from_line_after(text: &str, bytes: usize) -> &str {
    let passed = start_of(text, bytes);
    text[passed.len()..].split_once('\n').map_or("", |(_, below)| below)
}

/// As much of `text` as fits in `bytes`.
pub fn start_of(text: &str, bytes: usize) -> &str {
    let mut end = bytes.min(text.len());
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}

/// How many of `items` pass `test`.
pub fn count<T: Copy>(items: &[T], test: impl Fn(T) -> bool) -> usize {
    items.iter().filter(|&&item| test(item)).count()
}

/// Whether more than half of `items` pass `test`.
pub fn most<T: Copy>(items: &[T], test: impl Fn(T) -> bool) -> bool {
    2 * count(items, test) > items.len()
}

/// Whether `part` is at least nine tenths of `whole`.
pub fn is_nearly_all(part: usize, whole: usize) -> bool {
    10 * part >= 9 * whole
}

/// Whether nine texts in ten follow the one before in alphabetical order. A list may start again at each length.
pub fn is_alphabetical(texts: &[&str]) -> bool {
    let in_order = texts.windows(2).filter(|pair| pair[0] <= pair[1]).count();
    is_nearly_all(in_order, texts.len().saturating_sub(1))
}

/// How many different values there are.
pub fn count_different<T: Ord>(values: impl IntoIterator<Item = T>) -> usize {
    let mut values: Vec<T> = values.into_iter().collect();
    values.sort_unstable();
    values.dedup();
    values.len()
}

/// The value that comes most often, or the least of several that do. It is 0 if there are no values.
pub fn commonest(values: impl IntoIterator<Item = usize>) -> usize {
    let mut values: Vec<usize> = values.into_iter().collect();
    values.sort_unstable();
    let longest_run = values.chunk_by(|a, b| a == b).rev().max_by_key(|run| run.len());
    longest_run.map_or(0, |run| run[0])
}
