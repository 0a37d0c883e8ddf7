//! The size of the largest group that a guess makes, which is all that the greedy host looks at but for ties.

use std::collections::HashMap;

use crate::wordle::Scoring;

/// Words as numbered traits: each letter in its spot, and each copy of a letter. Two secrets get the same reply
/// exactly when they share the same traits with the guess.
pub(super) struct Traits {
    of_word: Vec<Vec<usize>>,
    count: usize,
}

impl Traits {
    pub fn new(words: &[&str], scoring: Scoring) -> Self {
        let mut numbers: HashMap<(char, isize), usize> = HashMap::new();
        let describe = |word: &&str| {
            let spots = word.chars().zip(0..);
            let copies = word.char_indices().map(|(at, letter)| (letter, word[..at].matches(letter).count() as isize));
            let counted = copies.filter(|&(_, copy)| copy == 0 || scoring == Scoring::Standard);
            let number = |key| {
                let next = numbers.len();
                *numbers.entry(key).or_insert(next)
            };
            spots.chain(counted.map(|(letter, copy)| (letter, -1 - copy))).map(number).collect()
        };
        Self { of_word: words.iter().map(describe).collect(), count: numbers.len() }
    }

    /// A function from a guess to the size of its largest group among `secrets`, and the number of its groups.
    pub fn measure(&self, secrets: &[usize]) -> impl FnMut(usize) -> (usize, usize) {
        let mut holders: Vec<Vec<u32>> = vec![Vec::new(); self.count];
        for (place, &secret) in (0..).zip(secrets) {
            self.of_word[secret].iter().for_each(|&number| holders[number].push(place));
        }
        let mut group_of = vec![0u32; secrets.len()];
        let (mut sizes, mut split_off): (Vec<u32>, Vec<u32>) = Default::default();
        move |guess| {
            // All start in group 0. Each trait moves its holders out of their groups, into new ones.
            group_of.fill(0);
            sizes.clear();
            sizes.push(group_of.len() as u32);
            for &number in &self.of_word[guess] {
                split_off.clear();
                split_off.resize(sizes.len(), 0);
                for &place in &holders[number] {
                    let old = group_of[place as usize] as usize;
                    if split_off[old] == 0 {
                        split_off[old] = sizes.len() as u32;
                        sizes.push(0);
                    }
                    group_of[place as usize] = split_off[old];
                    sizes[old] -= 1;
                    sizes[split_off[old] as usize] += 1;
                }
            }
            (sizes.iter().max().map_or(0, |&size| size as usize), sizes.iter().filter(|&&size| size > 0).count())
        }
    }
}
