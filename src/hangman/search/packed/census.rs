//! Counting the words that have each letter, for all letters at once.

use super::word::{Letters, MAX_LETTERS, Word};

/// How many words of a set have each letter. Plane `n` holds bit `n` of every count.
#[derive(Clone)]
pub(super) struct Census {
    planes: [Letters; 65 - MAX_LETTERS],
    height: usize,
}

impl Census {
    pub fn of(set: &[Word]) -> Self {
        let mut census = Self { planes: [0; _], height: (usize::BITS - set.len().leading_zeros()) as usize };
        // Carry-save adders count all the letters at once, in about five instructions a word.
        let add = |sum: &mut Letters, one: Letters, other: Letters| {
            let odd = one ^ other;
            let carry = one & other | *sum & odd;
            *sum ^= odd;
            carry
        };
        let (mut ones, mut twos, mut fours) = (0, 0, 0);
        let (blocks, rest) = set.as_chunks::<8>();
        let last = std::array::from_fn(|at| rest.get(at).copied().unwrap_or_default());
        for block in blocks.iter().chain([&last]) {
            let [a, b, c, d, e, f, g, h] = block.map(Word::letters);
            let low = add(&mut twos, add(&mut ones, a, b), add(&mut ones, c, d));
            let high = add(&mut twos, add(&mut ones, e, f), add(&mut ones, g, h));
            let mut carry = add(&mut fours, low, high);
            for plane in &mut census.planes[3..census.height.max(3)] {
                (*plane, carry) = (*plane ^ carry, *plane & carry);
            }
        }
        census.planes[..3].copy_from_slice(&[ones, twos, fours]);
        census
    }

    /// The letters that some word has.
    pub fn present(&self) -> Letters {
        self.planes[..self.height].iter().fold(0, |letters, plane| letters | plane)
    }

    /// The most common of some letters, and its count.
    pub fn commonest(&self, mut among: Letters) -> (usize, usize) {
        let mut count = 0;
        for plane in self.planes[..self.height].iter().rev() {
            let leaders = among & plane;
            count = 2 * count + usize::from(leaders != 0);
            among = if leaders == 0 { among } else { leaders };
        }
        (among.trailing_zeros() as usize, count)
    }

    /// Some letters and their counts, the most common first.
    pub fn ranked(&self, mut among: Letters) -> impl Iterator<Item = (usize, usize)> {
        std::iter::from_fn(move || {
            let (letter, count) = (among != 0).then(|| self.commonest(among))?;
            among ^= 1 << letter;
            Some((letter, count))
        })
    }

    /// Whether the counts of the `take` most common of some letters add up to `total`.
    pub fn reaches(&self, among: Letters, take: usize, total: usize) -> bool {
        let mut sum = 0;
        self.ranked(among).take(take).any(|(_, count)| {
            sum += count;
            sum >= total
        })
    }
}
