//! The groups into which guesses split a position.

use std::cmp::Reverse;

use super::Search;
use super::cell::{Cell, LANES};
use super::cost;
use super::lexicon::Word;
use super::memo::Total;
use super::node::Node;

/// The groups that one guess, or a fixed run of them, leaves unsolved.
pub(super) struct Split {
    members: Vec<u32>,
    /// The size and start of each group of two or more, largest first.
    groups: Vec<(u32, u32)>,
    /// Where the candidates that are alone in their group start.
    singles: usize,
    asked: Vec<u64>,
    /// How many guesses were made, and what they add to the total.
    pub guesses: u32,
    spent: Total,
}

impl Split {
    /// How many groups have two or more candidates.
    pub fn len(&self) -> usize {
        self.groups.len()
    }

    pub fn leaves_nothing(&self) -> bool {
        self.members.is_empty()
    }

    pub fn singles(&self) -> &[u32] {
        &self.members[self.singles..]
    }

    pub fn group(&self, group: usize) -> &[u32] {
        let (size, start) = self.groups[group];
        &self.members[start as usize..][..size as usize]
    }

    /// The position that one group of two or more leads to.
    pub fn child<'a, C: Cell>(&'a self, parent: Node<'a, C>, group: usize) -> Node<'a, C> {
        let (attempts, depth) = (parent.attempts - self.guesses, parent.depth + self.guesses);
        Node { asked: &self.asked, attempts, depth, ..parent }.with(self.group(group))
    }

    /// The total if every group takes its [ideal](Node::ideal), the guesses made included.
    pub fn ideal<C: Cell>(&self, parent: Node<C>) -> Total {
        let frame = parent.frame;
        let heaviest: Total = self.groups.iter().map(|&(_, start)| frame.weight(self.members[start as usize])).sum();
        self.spent + 2 * frame.weight_of_all(&self.members) - heaviest - frame.weight_of_all(self.singles())
    }
}

impl<C: Cell> Search<'_, C> {
    /// Splits by a guess of the node's frame.
    pub(super) fn split(&self, node: Node<C>, guess: u32) -> Split {
        let (word, lane) = (node.frame.word(guess), guess as usize % LANES);
        match node.frame.rows(guess as usize / LANES) {
            Some(rows) => self.split_by(node, word, |member| rows[member as usize].0[lane]),
            None => self.split_by_word(node, word),
        }
    }

    /// Splits by words that are played in turn, whatever the replies. There is at least one.
    pub(super) fn split_by_words(&self, node: Node<C>, words: &[Word]) -> Split {
        words[1..].iter().fold(self.split_by_word(node, words[0]), |before, &word| {
            let (mut groups, mut singles) = (Vec::new(), before.singles().to_vec());
            singles.retain(|&single| node.frame.word(single) != word);
            for group in 0..before.len() {
                let split = self.split_by_word(before.child(node, group), word);
                groups.extend((0..split.len()).map(|group| split.group(group).to_vec()));
                singles.extend(split.singles());
            }
            groups.sort_by_key(|group| Reverse(group.len()));
            let mut members = Vec::new();
            let place = |group: Vec<u32>| {
                members.extend(&group);
                (group.len() as u32, (members.len() - group.len()) as u32)
            };
            Split {
                groups: groups.into_iter().map(place).collect(),
                singles: members.len(),
                members: [members, singles].concat(),
                asked: self.asking(&before.asked, word),
                guesses: before.guesses + 1,
                spent: before.spent + node.frame.weight_of_all(&before.members),
            }
        })
    }

    fn split_by_word(&self, node: Node<C>, guess: Word) -> Split {
        self.meter.count(node.size() * cost::reply(self.lexicon.length()));
        self.split_by(node, guess, |member| self.lexicon.reply(guess, node.frame.word(member)))
    }

    #[inline]
    fn split_by(&self, node: Node<C>, guess: Word, reply: impl Fn(u32) -> C) -> Split {
        self.meter.count(cost::split(node.size()));
        let size = node.size();
        let mut buffer = vec![0; 2 * size];
        let (members, slots) = buffer.split_at_mut(size);

        // 1. Give each reply a slot. A byte is its own.
        let (mut byte_counts, mut wide_counts) = ([0u32; 256], Vec::new());
        let counts = if size_of::<C>() == 1 {
            slots.iter_mut().zip(node.members).for_each(|(slot, &member)| *slot = reply(member).fold());
            &mut byte_counts[..]
        } else {
            number_replies(node.members.iter().map(|&member| reply(member)), slots);
            wide_counts.resize(size, 0);
            &mut wide_counts[..]
        };

        // 2. Count the slots, and list those that are shared. Here and below, a branch would be unpredictable.
        let mut shared = 0;
        for &slot in &*slots {
            counts[slot as usize] += 1;
            members[shared] = slot;
            shared += usize::from(counts[slot as usize] == 2);
        }

        // 3. Lay the groups out largest first, and turn each one's count into its next free place.
        let mut groups: Vec<(u32, u32)> = members[..shared].iter().map(|&slot| (counts[slot as usize], slot)).collect();
        groups.sort_unstable_by_key(|&(size, slot)| u64::from(!size) << 32 | u64::from(slot));
        let mut end = 0;
        for (size, slot) in &mut groups {
            counts[*slot as usize] = end + PLACED;
            *slot = end;
            end += *size;
        }
        let singles = end as usize;
        for (&slot, &member) in slots.iter().zip(node.members) {
            let next = &mut counts[slot as usize];
            let is_single = *next < PLACED;
            members[std::hint::select_unpredictable(is_single, end, next.wrapping_sub(PLACED)) as usize] = member;
            end += u32::from(is_single);
            *next += 1;
        }

        // 4. Leave out the guess itself, which is alone if it is there at all.
        buffer.truncate(size);
        if let Some(at) = buffer[singles..].iter().position(|&single| node.frame.word(single) == guess) {
            buffer.swap_remove(singles + at);
        }
        Split {
            members: buffer,
            groups,
            singles,
            asked: self.asking(node.asked, guess),
            guesses: 1,
            spent: node.weight,
        }
    }
}

/// Added to a place, to tell it from the count of a group of one.
const PLACED: u32 = 2;

/// Gives each reply the place of the first that equals it.
fn number_replies<C: Cell>(replies: impl Iterator<Item = C>, numbers: &mut [u32]) {
    let mask = (4 * numbers.len()).next_power_of_two() - 1;
    let mut table: Vec<Option<(C, u32)>> = vec![None; mask + 1];
    for ((place, reply), number) in (0..).zip(replies).zip(numbers) {
        let mut at = (u64::from(reply.fold()).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize & mask;
        while table[at].is_some_and(|(other, _)| other != reply) {
            at = (at + 1) & mask;
        }
        *number = table[at].get_or_insert((reply, place)).1;
    }
}
