//! What a chunk gives, and how chunks combine.

use crate::primes::memory::{OutOfMemory, with_room};
use std::num::Wrapping;

/// Some terms pass 2^63 on their way, so all are added modulo 2^64.
pub type Sum = Wrapping<u64>;

/// A weighted sum of counts, each of the numbers that survive a sieve up to some point in a stretch.
/// They are counted from the stretch's own start, so it needs to know nothing of those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stretch {
    pub sum: Sum,
    /// The sum of the weights, which is how often earlier survivors are missing from `sum`.
    pub weight: Sum,
    pub survivors: Sum,
}

impl Stretch {
    pub fn append(&mut self, next: Self) {
        self.sum += next.sum + next.weight * self.survivors;
        self.weight += next.weight;
        self.survivors += next.survivors;
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    /// The chunks that these are the terms of, when the parts are laid end to end.
    pub start: u64,
    pub end: u64,
    pub a: Stretch,
    pub b: Stretch,
    pub c: Stretch,
    /// One for each prime that has hard leaves here or later.
    pub d: Vec<Stretch>,
    pub phi0: Stretch,
    pub sigma: Stretch,
}

impl Terms {
    /// Adds terms that start where these end. Without the memory for them, it changes nothing.
    pub fn append(&mut self, next: &Self) -> Result<(), OutOfMemory> {
        let primes = self.d.len().max(next.d.len());
        self.d.try_reserve_exact(primes - self.d.len())?;
        self.d.resize(primes, Stretch::default());
        self.end = next.end;
        self.a.append(next.a);
        self.b.append(next.b);
        self.c.append(next.c);
        self.phi0.append(next.phi0);
        self.sigma.append(next.sigma);
        self.d.iter_mut().zip(&next.d).for_each(|(own, &next)| own.append(next));
        Ok(())
    }

    /// The terms as plain numbers, to pass between threads.
    pub fn words(&self) -> impl Iterator<Item = u64> {
        let words = |Stretch { sum, weight, survivors }| [sum.0, weight.0, survivors.0];
        let stretches =
            [self.a, self.b, self.c, self.phi0, self.sigma].into_iter().chain(self.d.iter().copied());
        [self.start, self.end].into_iter().chain(stretches.flat_map(words))
    }

    /// The reverse of [`Self::words`], or `None` for a wrong number of them.
    pub fn from_words(words: &[u64]) -> Result<Option<Self>, OutOfMemory> {
        let Some((&[start, end], rest)) = words.split_first_chunk() else { return Ok(None) };
        let ([a, b, c, phi0, sigma, by_prime @ ..], []) = rest.as_chunks() else { return Ok(None) };
        let stretch = |words: &[u64; 3]| {
            let [sum, weight, survivors] = words.map(Wrapping);
            Stretch { sum, weight, survivors }
        };
        let [a, b, c, phi0, sigma] = [a, b, c, phi0, sigma].map(stretch);
        let mut d = with_room(by_prime.len())?;
        d.extend(by_prime.iter().map(stretch));
        Ok(Some(Self { start, end, a, b, c, d, phi0, sigma }))
    }
}
