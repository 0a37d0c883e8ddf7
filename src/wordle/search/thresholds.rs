//! The sizes at which the search changes its method. None of them changes a proven best total, so tests shrink them
//! to take small games down every path. A position's size is its number of candidates.

#[derive(Debug, Clone, Copy)]
pub struct Thresholds {
    /// Up to this size, comparing every two rows is quicker than a histogram for each guess.
    pub max_rows_to_compare: usize,
    /// The one-ply bound of a larger position is too far below its total to be worth a scan.
    pub max_size_to_scan: usize,
    /// From this size, a position is slow to scan in a larger one's subproblem.
    pub min_size_for_subproblem: usize,
    /// The sieve needs a position of this size.
    pub min_size_for_sieve: usize,
    /// It also needs enough to do: the guesses to refute, times the size, must reach this times the undominated guesses.
    pub min_sieved_replies_per_guess: usize,
    /// The sieve leaves smaller groups alone, since they are quick to solve. It is at least four, because a group of
    /// three is solved without the transposition table.
    pub min_group_size_in_sieve: usize,
    /// So many guesses are tried before the first sieve, so that it has a low cutoff.
    pub first_batch: usize,
    /// Above this size, runners-up come from the narrow passes, unless a ranking was asked for.
    pub max_size_to_prove_runners_up: usize,
    /// When so many guesses have lost in one position, the search for a win starts again in a smaller subproblem.
    pub failures_before_subproblem: usize,
    /// Half of a smaller position is rarely hard enough to refute it.
    pub min_size_to_halve: usize,
    /// Above this size, a narrow pass without stored replies scans only a shortlist of guesses.
    pub max_size_without_shortlist: usize,
    /// From this size, threads share the groups of a guess.
    pub min_size_for_threads: usize,
    /// From this size, a proof spreads the slack of a guess over its groups before it solves any.
    pub min_size_to_spread_slack: usize,
    /// A group is asked for at least this much of the slack, since a smaller rise would not repay the start of a search.
    pub min_share_of_slack: u64,
    /// The largest reply table that a subproblem usually stores.
    pub max_table_bytes: usize,
    /// Where many first guesses are compared, their small groups all scan the first subproblem, so it may store more.
    pub max_first_table_bytes: usize,
    /// How many positions the transposition table holds.
    pub transposition_capacity: usize,
}

impl Thresholds {
    pub const TUNED: Self = Self {
        max_rows_to_compare: 250,
        max_size_to_scan: 80,
        min_size_for_subproblem: 32,
        min_size_for_sieve: 60,
        min_sieved_replies_per_guess: 40,
        min_group_size_in_sieve: 10,
        first_batch: 8,
        max_size_to_prove_runners_up: 500,
        failures_before_subproblem: 32,
        min_size_to_halve: 128,
        max_size_without_shortlist: 500,
        min_size_for_threads: 500,
        min_size_to_spread_slack: 500,
        min_share_of_slack: 5,
        max_table_bytes: 24 << 20,
        max_first_table_bytes: 64 << 20,
        // This just fills 64 hash tables of 32,768 slots, which take 98 MiB.
        transposition_capacity: 64 * 28_000,
    };

    /// A search without a budget may run for hours, so its tables may grow four times as large.
    pub fn for_an_exact_search(self) -> Self {
        const GROWTH: usize = 4;
        Self {
            max_table_bytes: self.max_table_bytes.saturating_mul(GROWTH),
            max_first_table_bytes: self.max_first_table_bytes.saturating_mul(GROWTH),
            transposition_capacity: self.transposition_capacity.saturating_mul(GROWTH),
            ..self
        }
    }
}
