//! What a chunk gives, and how chunks combine.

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
    pub survivors: u64,
}

impl Stretch {
    pub fn append(&mut self, next: Self) {
        self.sum += next.sum + next.weight * Wrapping(self.survivors);
        self.weight += next.weight;
        self.survivors += next.survivors;
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms {
    pub a: Stretch,
    pub b: Stretch,
    pub c: Stretch,
    /// One for each prime that has hard leaves here or later.
    pub d: Vec<Stretch>,
    pub phi0: Stretch,
    pub sigma: Stretch,
}

impl Terms {
    pub fn append(&mut self, next: &Self) {
        self.d.resize(self.d.len().max(next.d.len()), Stretch::default());
        let Self { a, b, c, d, phi0, sigma } = self;
        let own = [a, b, c, phi0, sigma].into_iter().chain(d);
        own.zip(next.stretches()).for_each(|(own, next)| own.append(next));
    }

    /// The terms as plain numbers, to pass between threads.
    pub fn to_words(&self) -> Vec<u64> {
        self.stretches().flat_map(|stretch| [stretch.sum.0, stretch.weight.0, stretch.survivors]).collect()
    }

    pub fn from_words(words: &[u64]) -> Self {
        let stretch = |&[sum, weight, survivors]: &[u64; 3]| Stretch {
            sum: Wrapping(sum),
            weight: Wrapping(weight),
            survivors,
        };
        let mut d: Vec<Stretch> = words.as_chunks().0.iter().map(stretch).collect();
        let [a, b, c, phi0, sigma] = *d.first_chunk().expect("the words are those of terms");
        d.drain(..5);
        Self { a, b, c, d, phi0, sigma }
    }

    fn stretches(&self) -> impl Iterator<Item = Stretch> {
        [self.a, self.b, self.c, self.phi0, self.sigma].into_iter().chain(self.d.iter().copied())
    }
}
