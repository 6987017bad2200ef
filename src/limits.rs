//! The limits on what one call takes.

/// The largest number that the sieve covers, 2^28. Up to here primes are counted whatever the count limit is.
pub const SIEVE_CAP: u64 = crate::primes::CAP as u64;

/// The largest x whose primes are counted, unless [the caller sets another](crate::Primes::with_count_limit).
pub const DEFAULT_COUNT_LIMIT: u64 = 10u64.pow(15);

/// The most cases that are held at once. [`Game::solve`](crate::Game::solve) holds few, and takes any number.
pub const MOST_CASES: u64 = 20_000_000;

/// The most cells in an [outcome table](crate::Game::outcome_table).
pub const MOST_CELLS: u64 = 1 << 24;

/// The most blocks in a table of [shares](crate::Game::win_shares).
pub const MOST_BLOCKS: u64 = 1 << 22;

/// The most moves that [a match lists](crate::Match::moves), which is enough for the divisors of any 64-bit number.
pub const MOST_MOVES: u64 = 200_000;
