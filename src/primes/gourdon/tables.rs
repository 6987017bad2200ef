//! A count's parameters, and the tables to y that all its chunks read.

use super::b::{self, Block};
use super::divide::NARROW;
use super::easy::Counts;
use super::factors::{Factors, Search};
use super::segment::Segment;
use super::small::SmallPrimes;
use crate::primes::memory::{OutOfMemory, with_room};
use crate::primes::sieve::{Multiples, Sieve};
use crate::primes::table::Table;
use crate::primes::wheel::WORD_SPAN;
use crate::vector::kernel;
use std::ops::Range;

/// The least x that the method takes. From here y is above every prime that has a pattern, and √y is
/// above 13, so that C has no prime which is out from the start.
pub const LEAST: u64 = 1 << 23;

/// How far past √x the search for primes may go, to end on a whole word.
const OVERSHOOT: u64 = WORD_SPAN as u64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameters {
    pub x: u64,
    /// Above ∛x and below √x. A larger y shortens the sieve to x / y, and adds leaves.
    pub y: u64,
    /// Gourdon's x*: primes up to it have their leaves in C and D, and larger ones in A and Σ.
    pub x_star: u64,
}

impl Parameters {
    /// With the α = y / ∛x that was measured to be quickest. Half or twice it costs about a tenth more.
    pub fn new(x: u64) -> Self {
        let bits = u64::from(x.ilog2());
        Self::with_y(x, cube_root(x) * bits.pow(3) * 180 / 1_000_000)
    }

    pub fn with_y(x: u64, y: u64) -> Self {
        assert!(x >= LEAST);
        let y = y.clamp(cube_root(x) + 1, x.isqrt() - 1);
        let parameters = Self { x, y, x_star: x.isqrt().isqrt().max(x.div_ceil(y * y)).min((x / y).isqrt()) };
        assert!(parameters.largest_easy_numerator() < NARROW);
        parameters
    }

    /// An easy leaf divides x / p, for a p above √y or x*.
    fn largest_easy_numerator(self) -> u64 {
        self.x / self.y.isqrt().min(self.x_star)
    }

    fn largest_easy_divisor(self) -> u64 {
        self.y.min(self.largest_easy_numerator().isqrt())
    }

    /// The most bytes that the count takes on one thread.
    pub fn memory(self) -> usize {
        const SCRATCH: usize = 5 << 20;
        let factors_and_primes = self.y / 6 * 5;
        let reciprocals = self.largest_easy_divisor() / 5 * 3;
        (factors_and_primes + reciprocals) as usize + Table::memory_through(self.y as u32) + SCRATCH
    }
}

#[inline(never)]
pub fn cube_root(x: u64) -> u64 {
    (0..22).rev().fold(0, |root, bit| {
        let larger: u64 = root | 1 << bit;
        if larger * larger <= x / larger { larger } else { root }
    })
}

pub struct Tables {
    parameters: Parameters,
    primes: Vec<u32>,
    reciprocals: Vec<f64>,
    factors: Factors,
    small: SmallPrimes,
}

/// Buffers, which carry nothing from one chunk to the next that could change its terms. They are made
/// at their full size, so a thread that has them needs no more than its terms.
pub struct Scratch {
    pub sieve: Sieve,
    pub counts: Counts,
    pub segment: Segment,
    pub search: Search,
    pub block: Block,
    pub multiples: Vec<Multiples>,
}

/// What the terms read.
pub struct Context<'a> {
    pub x: u64,
    pub y: u64,
    pub x_star: u64,
    /// Counted as far as y.
    pub table: &'a Table,
    /// Up to y. `primes[b]` has b primes before it.
    pub primes: &'a [u32],
    /// Of the primes, as far as easy leaves divide by them.
    pub reciprocals: &'a [f64],
    pub factors: &'a Factors,
    pub small: &'a SmallPrimes,
}

impl Tables {
    pub fn new(parameters: Parameters, table: &mut Table) -> Result<Self, OutOfMemory> {
        let y = parameters.y as u32;
        table.try_count_through(y)?;
        let primes = table.primes_through(y)?;
        let largest = parameters.largest_easy_divisor() as u32;
        let easy = &primes[..primes.partition_point(|&prime| prime <= largest)];
        let mut reciprocals = with_room(easy.len())?;
        reciprocals.extend(easy.iter().map(|&prime| 1.0 / f64::from(prime)));
        Ok(Self {
            parameters,
            reciprocals,
            factors: Factors::new(y, &primes)?,
            small: SmallPrimes::new(&primes)?,
            primes,
        })
    }

    /// `table` is the one that these were made with.
    pub fn with<'a>(&'a self, table: &'a Table) -> Context<'a> {
        let Self { parameters, primes, reciprocals, factors, small } = self;
        let Parameters { x, y, x_star } = *parameters;
        Context { x, y, x_star, table, primes, reciprocals, factors, small }
    }
}

impl Scratch {
    pub fn new(context: &Context) -> Result<Self, OutOfMemory> {
        Ok(Self {
            sieve: Sieve::new(context.pi((context.x.isqrt() + OVERSHOOT).isqrt().min(context.y)) as usize)?,
            counts: Counts::new()?,
            segment: Segment::new()?,
            search: Search::new()?,
            block: Block::new()?,
            multiples: with_room(b::crossed(context))?,
        })
    }
}

impl Context<'_> {
    /// π(n), for n up to y.
    pub fn pi(&self, n: u64) -> u64 {
        let table = self.table;
        kernel!(table.count(n as u32).into())
    }

    /// The primes above `low` and up to `high`, which is at most y.
    pub fn primes_between(&self, low: u64, high: u64) -> &[u32] {
        &self.primes[self.indices_between(low, high)]
    }

    /// Where [`Self::primes_between`] are among the primes.
    pub fn indices_between(&self, low: u64, high: u64) -> Range<usize> {
        if low >= high {
            return 0..0;
        }
        self.pi(low) as usize..self.pi(high) as usize
    }

    /// Leaves the bits of the primes from `low`, a multiple of 30, to at most [`OVERSHOOT`] past √x.
    pub fn fill_with_primes(&self, sieve: &mut Sieve, bytes: &mut [u8], low: u64) {
        let known = self.table.bytes().get((low / 30) as usize..).unwrap_or_default();
        let (copied, sieved) = bytes.split_at_mut(known.len().min(bytes.len()));
        copied.copy_from_slice(&known[..copied.len()]);
        sieve.sieve(sieved, low / 30 + copied.len() as u64, self.primes);
    }
}
