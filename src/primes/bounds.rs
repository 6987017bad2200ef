//! Proven bounds on π(x). The series for li(x) dominates the cost, at up to 130 terms.

use std::f64::consts::PI;
use std::ops::RangeInclusive;

/// What is proved of a count of primes: low ≤ π(x) ≤ high.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    /// The least that π(x) can be.
    pub low: u64,
    /// The most that π(x) can be.
    pub high: u64,
}

/// The relative floating-point margin. Rounding x costs 2^-53; an ulp of ln x, which is below 45,
/// moves li(x) by 2^-47; and each term of the series, all positive, adds three roundings. The sum
/// is below 10^-13.
const MARGIN: f64 = 1e-12;

const EULER_GAMMA: f64 = 0.577_215_664_901_532_9;
const BUTHE_LIMIT: u64 = 10u64.pow(19);

impl Bounds {
    pub(crate) fn exactly(count: u64) -> Self {
        Self { low: count, high: count }
    }

    fn widened(low: f64, high: f64) -> Self {
        let margin = high * MARGIN;
        Self { low: (low - margin) as u64, high: (high + margin).ceil() as u64 }
    }

    /// Whether π(x) ≤ y, if these bounds say.
    pub(crate) fn at_most(self, y: u64) -> Option<bool> {
        // One comparison, so that nothing branches on the answer, which cannot be predicted.
        (y.wrapping_sub(self.low) >= self.high - self.low).then_some(y >= self.high)
    }

    /// Whether [`Self::at_most`] has an answer for every y in the range.
    pub(crate) fn settles(self, ys: &RangeInclusive<u64>) -> bool {
        *ys.start() >= self.high || *ys.end() < self.low
    }

    /// The rough bounds if they settle `ys`, and otherwise the tight ones.
    pub(crate) fn against(x: u64, ys: &RangeInclusive<u64>) -> Self {
        let rough = Self::rough(x);
        if rough.settles(ys) { rough } else { Self::tight(x) }
    }

    /// One logarithm. Rosser and Schoenfeld (1962): x / ln x < π(x) < 1.25506 x / ln x from 17 on.
    pub(crate) fn rough(x: u64) -> Self {
        if x < 17 {
            return Self { low: 0, high: x.div_ceil(2) };
        }
        let estimate = x as f64 / (x as f64).ln();
        Self::widened(estimate, 1.25506 * estimate)
    }

    /// Around li(x): Büthe's bound up to 10^19, and Schoenfeld's above.
    #[inline(never)]
    pub(crate) fn tight(x: u64) -> Self {
        if x < 2 {
            return Self::exactly(0);
        }
        let (root, log) = ((x as f64).sqrt(), (x as f64).ln());
        let li = logarithmic_integral(log);
        if x <= BUTHE_LIMIT {
            Self::widened(li - root / log * (1.95 + 3.9 / log + 19.5 / (log * log)), li)
        } else {
            let radius = root * log / (8.0 * PI);
            Self::widened(li - radius, li + radius)
        }
    }
}

/// li(x) = γ + ln L + Σ L^k / (k · k!), where L = ln x.
fn logarithmic_integral(log: f64) -> f64 {
    let (mut sum, mut power, mut k) = (0.0, 1.0, 1.0);
    loop {
        power *= log / k;
        let next = sum + power / k;
        if next == sum {
            return EULER_GAMMA + log.ln() + sum;
        }
        (sum, k) = (next, k + 1.0);
    }
}
