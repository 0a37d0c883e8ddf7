//! The sizes at which the search changes its method. None of them changes a proven answer, so tests shrink them to
//! take small games down every path.

#[derive(Debug, Clone, Copy)]
pub(in crate::wordle) struct Thresholds {
    /// Up to this many candidates, comparing every two rows is quicker than counting each guess's replies.
    pub most_to_compare: usize,
    /// The floor of a larger position is too far below its total to be worth a scan of its own.
    pub most_to_scan: usize,
    /// From this many candidates, a position is slow to scan in another's frame. Half as many if that stores nothing.
    pub worth_a_frame: usize,
    /// A sieve needs this many candidates, and so many replies to refute for each guess of the frame.
    pub worth_a_sieve: (usize, usize),
    /// So many guesses are tried before a sieve, so that it has a low ceiling. They include the runners-up.
    pub favourites: usize,
    /// Smaller groups are settled quickly without a census. At least four.
    pub worth_a_slot: usize,
    /// Above this many candidates, runners-up come from the narrow passes unless a ranking was asked for.
    pub most_to_rank: usize,
    /// Half of a smaller position is rarely hard enough to refute it.
    pub worth_halving: usize,
    /// Above this many candidates without stored replies, a narrow pass measures only a shortlist of guesses.
    pub worth_a_shortlist: usize,
    /// Threads share the groups of a position from this many candidates.
    pub worth_threads: usize,
    /// The most that a frame usually stores.
    pub frame_bytes: usize,
    /// Where many first guesses are compared, their small groups all scan the first frame, so it may store more.
    pub first_frame_bytes: usize,
}

impl Thresholds {
    pub const TUNED: Self = Self {
        most_to_compare: 250,
        most_to_scan: 80,
        worth_a_frame: 32,
        worth_a_sieve: (60, 20),
        favourites: 8,
        worth_a_slot: 10,
        most_to_rank: 500,
        worth_halving: 128,
        worth_a_shortlist: 500,
        worth_threads: 500,
        frame_bytes: 24 << 20,
        first_frame_bytes: 64 << 20,
    };
}
