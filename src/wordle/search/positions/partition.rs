//! The groups into which a guess splits the candidates of a position.

use std::cmp::Reverse;

use super::{GuessIndex, LANES, Node, ReplyCode, Total, WordId};
use crate::search::set_bits;
use crate::wordle::search::cost;

/// The candidates that are still unsolved after one guess, or after a fixed run of guesses, grouped by their replies.
///
/// A candidate that is alone in its group is a singleton: the next guess wins it. Singletons need no search, so they
/// are kept apart, and "group" here means a group of two or more.
pub struct Partition {
    /// The groups' candidates, one group after another, and then the singletons.
    candidates: Vec<GuessIndex>,
    /// Largest first.
    groups: Vec<Span>,
    singletons_start: usize,
    tested_features: Vec<u64>,
    /// How many guesses were made.
    pub guesses_made: u32,
    /// What those guesses add to the total.
    total_so_far: Total,
}

/// Where a group lies in [`Partition::candidates`].
#[derive(Clone, Copy)]
struct Span {
    start: u32,
    size: u32,
}

impl Partition {
    /// Splits by a guess of the node's subproblem.
    pub fn by_guess<R: ReplyCode>(node: Node<R>, guess: GuessIndex) -> Self {
        let word = node.subproblem.word(guess);
        let lane = guess as usize % LANES;
        match node.subproblem.reply_rows(guess as usize / LANES) {
            Some(rows) => Self::by_replies(node, word, |candidate| rows[candidate as usize].0[lane]),
            None => Self::by_word(node, word),
        }
    }

    /// Splits by `words`, which are played in turn whatever the replies. There is at least one.
    pub fn by_words<R: ReplyCode>(node: Node<R>, words: &[WordId]) -> Self {
        let mut partition = Self::by_word(node, words[0]);
        for &word in &words[1..] {
            partition = partition.refined_by(node, word);
        }
        partition
    }

    fn by_word<R: ReplyCode>(node: Node<R>, guess: WordId) -> Self {
        let lexicon = &node.context().lexicon;
        node.context().meter.count(node.size() * cost::computing_a_reply(lexicon.word_length()));
        Self::by_replies(node, guess, |candidate| lexicon.reply(guess, node.subproblem.word(candidate)))
    }

    /// The partition of `node` after one more guess.
    fn refined_by<R: ReplyCode>(&self, node: Node<R>, guess: WordId) -> Self {
        let mut singletons = self.singletons().to_vec();
        singletons.retain(|&candidate| node.subproblem.word(candidate) != guess);
        let mut new_groups = Vec::new();
        for group in 0..self.group_count() {
            let inner = Self::by_word(self.child(node, group), guess);
            new_groups.extend((0..inner.group_count()).map(|group| inner.group(group).to_vec()));
            singletons.extend(inner.singletons());
        }
        new_groups.sort_by_key(|group| Reverse(group.len()));

        let mut candidates = Vec::new();
        let mut groups = Vec::new();
        for group in new_groups {
            groups.push(Span { start: candidates.len() as u32, size: group.len() as u32 });
            candidates.extend(group);
        }
        let singletons_start = candidates.len();
        candidates.extend(singletons);
        Self {
            candidates,
            groups,
            singletons_start,
            tested_features: Node { tested_features: &self.tested_features, ..node }.tested_features_after(guess),
            guesses_made: self.guesses_made + 1,
            total_so_far: self.total_so_far + node.subproblem.weight_of_all(&self.candidates),
        }
    }

    /// A counting sort of the candidates by their replies.
    ///
    /// It makes several simple passes where two would do. That way the passes over the candidates have no unpredictable
    /// branches, and none has to wait for one store before it can work out the address of the next.
    #[inline]
    fn by_replies<R: ReplyCode>(node: Node<R>, guess: WordId, reply_of: impl Fn(GuessIndex) -> R) -> Self {
        node.context().meter.count(cost::partitioning(node.size()));
        let size = node.size();
        // One allocation holds the result and the working space.
        let mut buffer = vec![0; 3 * size];
        let (sorted, working_space) = buffer.split_at_mut(size);
        let (buckets, places) = working_space.split_at_mut(size);

        // 1. Find each candidate's bucket. A reply of one byte is its own bucket, and wider ones are numbered.
        let mut byte_counts = [0u32; 256];
        let mut wide_counts = Vec::new();
        let replies = node.candidates.iter().map(|&candidate| reply_of(candidate));
        let counts = if size_of::<R>() == 1 {
            for (bucket, reply) in buckets.iter_mut().zip(replies) {
                *bucket = reply.to_u32();
            }
            &mut byte_counts[..]
        } else {
            number_replies(replies, buckets);
            wide_counts.resize(size, 0);
            &mut wide_counts[..]
        };

        // 2. Count each bucket, and give each candidate its place within its bucket.
        for_each_read_ahead(buckets, |offset, bucket| {
            places[offset] = counts[bucket as usize];
            counts[bucket as usize] += 1;
        });

        // 3. Lay the groups out, largest first. A group is a bucket that has a second candidate.
        let mut sort_keys = Vec::with_capacity(size / 2);
        for (places, buckets) in places.chunks(64).zip(buckets.chunks(64)) {
            let is_second = places.iter().rev().fold(0, |bits, &place| (bits << 1) | u64::from(place == 1));
            let group_buckets = set_bits(is_second).map(|offset| buckets[offset]);
            sort_keys.extend(group_buckets.map(|bucket| largest_first(counts[bucket as usize], bucket)));
        }
        sort_keys.sort_unstable();
        let mut groups = Vec::with_capacity(sort_keys.len());
        let mut next_start = 0;
        // From here on a group's count is its start, plus `START_OFFSET`. A singleton's count stays below that.
        const START_OFFSET: u32 = 2;
        for bucket in sort_keys.into_iter().map(bucket_of_key) {
            let span = Span { start: next_start, size: counts[bucket] };
            groups.push(span);
            counts[bucket] = span.start + START_OFFSET;
            next_start += span.size;
        }
        let singletons_start = next_start;

        // 4. Work out each candidate's place in the whole, and put it there.
        let mut next_singleton = singletons_start;
        for (place, &bucket) in places.iter_mut().zip(&*buckets) {
            let is_singleton = counts[bucket as usize] < START_OFFSET;
            let place_in_group = (counts[bucket as usize] + *place).wrapping_sub(START_OFFSET);
            *place = std::hint::select_unpredictable(is_singleton, next_singleton, place_in_group);
            next_singleton += u32::from(is_singleton);
        }
        for_each_read_ahead(places, |offset, place| sorted[place as usize] = node.candidates[offset]);

        // 5. Leave out the candidate that the guess has won, if any. It is always a singleton.
        let mut candidates = buffer;
        candidates.truncate(size);
        let singletons_start = singletons_start as usize;
        let singletons = &candidates[singletons_start..];
        if let Some(offset) = singletons.iter().position(|&candidate| node.subproblem.word(candidate) == guess) {
            candidates.swap_remove(singletons_start + offset);
        }
        Self {
            candidates,
            groups,
            singletons_start,
            tested_features: node.tested_features_after(guess),
            guesses_made: 1,
            total_so_far: node.weight,
        }
    }

    /// How many groups have two or more candidates.
    pub fn group_count(&self) -> usize {
        self.groups.len()
    }

    /// Whether the guesses made have won every candidate.
    pub fn is_all_won(&self) -> bool {
        self.candidates.is_empty()
    }

    /// The weight of the candidates that they have not won.
    pub fn unsolved_weight<R: ReplyCode>(&self, parent: Node<R>) -> Total {
        parent.subproblem.weight_of_all(&self.candidates)
    }

    pub fn singletons(&self) -> &[GuessIndex] {
        &self.candidates[self.singletons_start..]
    }

    /// The candidates of a group, in ascending order. Group 0 is the largest.
    #[inline]
    pub fn group(&self, group: usize) -> &[GuessIndex] {
        let Span { start, size } = self.groups[group];
        &self.candidates[start as usize..][..size as usize]
    }

    /// The position that a group leads to.
    #[inline]
    pub fn child<'a, R: ReplyCode>(&'a self, parent: Node<'a, R>, group: usize) -> Node<'a, R> {
        let after_the_guesses = Node {
            tested_features: &self.tested_features,
            attempts: parent.attempts - self.guesses_made,
            depth: parent.depth + self.guesses_made,
            ..parent
        };
        after_the_guesses.with_candidates(self.group(group))
    }

    /// The total, with the guesses made included, if every group takes only its [ideal](Node::ideal_total). That is two
    /// more guesses for each candidate, but one for a singleton or for the heaviest of a group.
    pub fn ideal_total<R: ReplyCode>(&self, parent: Node<R>) -> Total {
        let subproblem = parent.subproblem;
        let heaviest_weight = |span: &Span| subproblem.weight(self.candidates[span.start as usize]);
        let won_next =
            self.groups.iter().map(heaviest_weight).sum::<Total>() + subproblem.weight_of_all(self.singletons());
        self.total_so_far + 2 * subproblem.weight_of_all(&self.candidates) - won_next
    }
}

/// Calls `visit` with each index and its number. The numbers are read eight at a time: a processor may hold a load back
/// until it knows the address of every earlier store, and `visit` stores at an address that depends on the number.
#[inline(always)]
fn for_each_read_ahead(numbers: &[u32], mut visit: impl FnMut(usize, u32)) {
    const BATCH: usize = 8;
    let (batches, leftovers) = numbers.as_chunks::<BATCH>();
    for (first, &batch) in (0..).step_by(BATCH).zip(batches) {
        for (offset, number) in batch.into_iter().enumerate() {
            visit(first + offset, number);
        }
    }
    for (index, &number) in (batches.len() * BATCH..).zip(leftovers) {
        visit(index, number);
    }
}

/// A sort key that puts larger groups first, and then lower buckets. One integer sorts faster than a pair.
#[inline(always)]
fn largest_first(size: u32, bucket: u32) -> u64 {
    (u64::from(u32::MAX - size) << 32) | u64::from(bucket)
}

/// The bucket from which [`largest_first`] made `key`.
#[inline(always)]
fn bucket_of_key(key: u64) -> usize {
    key as u32 as usize
}

/// Gives equal replies the same number: the place of the first of them. It uses a hash table with linear probing.
fn number_replies<R: ReplyCode>(replies: impl Iterator<Item = R>, numbers: &mut [u32]) {
    const FIBONACCI_HASH: u64 = 0x9e37_79b9_7f4a_7c15;
    let slot_mask = (4 * numbers.len()).next_power_of_two() - 1;
    let mut first_places: Vec<Option<(R, u32)>> = vec![None; slot_mask + 1];
    for ((place, reply), number) in (0..).zip(replies).zip(numbers) {
        let hash = u64::from(reply.to_u32()).wrapping_mul(FIBONACCI_HASH) >> 32;
        let mut slot = hash as usize & slot_mask;
        while first_places[slot].is_some_and(|(other, _)| other != reply) {
            slot = (slot + 1) & slot_mask;
        }
        let (_, first_place) = *first_places[slot].get_or_insert((reply, place));
        *number = first_place;
    }
}
