//! The close calls of a text, for a caller who makes their counts.

use super::batch::Batch;
use crate::error::Result;
use crate::primes::Primes;
use std::fmt;

/// The cases that are read, and wait for a count beyond the sieve.
///
/// Whatever takes a solver's answers makes these counts itself, and blocks meanwhile. A caller who must not block
/// reaches each count first, by [steps](Primes::step_towards) or by [chunks](crate::chunks).
///
/// ```
/// use prime_games::steps::Stream;
/// use prime_games::{Game, Player, Primes, ReadOptions};
///
/// let primes = &mut Primes::new();
/// let mut stream = Stream::new(Game::ChefDivyam, &ReadOptions::default())?;
/// stream.read(primes, "1\n1e14 3204941750802\n", true)?;
///
/// let mut close_calls = stream.close_calls();
/// while !close_calls.sort(1000) {}
/// assert_eq!(close_calls.counts(), [10u64.pow(14)]);
/// primes.remember(10u64.pow(14), 3_204_941_750_802)?; // Counted elsewhere.
/// close_calls.answer_next(primes)?;
///
/// assert!(stream.take(primes)?.winners().eq([Player::First]));
/// # Ok::<(), prime_games::Error>(())
/// ```
pub struct CloseCalls<'a>(pub(super) &'a mut Batch);

impl CloseCalls<'_> {
    /// Puts up to `most` more in order, and says whether that was all. Each takes logarithmic time.
    ///
    /// ```
    /// # use prime_games::{Game, Primes, ReadOptions, steps::Stream};
    /// # let mut stream = Stream::new(Game::ChefDivyam, &ReadOptions::default())?;
    /// stream.read(&mut Primes::new(), "1e10 455052511\n1e9 50847534\n", true)?;
    /// assert!(!stream.close_calls().sort(1));
    /// assert!(stream.close_calls().sort(1));
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn sort(&mut self, most: usize) -> bool {
        self.0.sort_close_calls(most)
    }

    /// The x whose π(x) each sorted one needs, in the order of their answering. The time is linear in them.
    ///
    /// ```
    /// # use prime_games::{Game, Primes, ReadOptions, steps::Stream};
    /// # let mut stream = Stream::new(Game::ChefDivyam, &ReadOptions::default())?;
    /// stream.read(&mut Primes::new(), "1e10 455052511\n1e9 50847534\n", true)?;
    /// stream.close_calls().sort(usize::MAX);
    /// assert_eq!(stream.close_calls().counts(), [1_000_000_000, 10_000_000_000]);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn counts(&self) -> Vec<u64> {
        self.0.counts()
    }

    /// Answers the first sorted one, if there is one. It costs that count, unless `primes` has it at hand.
    ///
    /// # Errors
    ///
    /// [Those of a count](Primes#errors). The case then still waits.
    ///
    /// ```
    /// # use prime_games::{Game, Primes, ReadOptions, steps::Stream};
    /// # let primes = &mut Primes::new();
    /// # let mut stream = Stream::new(Game::ChefDivyam, &ReadOptions::default())?;
    /// stream.read(primes, "1e10 455052511\n1e9 50847534\n", true)?;
    /// stream.close_calls().sort(usize::MAX);
    /// stream.close_calls().answer_next(primes)?;
    /// assert_eq!(stream.close_calls().counts(), [10_000_000_000]);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn answer_next(&mut self, primes: &mut Primes) -> Result<()> {
        primes.as_one_call(|primes| self.0.answer_next_close_call(primes))
    }
}

impl fmt::Debug for CloseCalls<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("CloseCalls").finish_non_exhaustive()
    }
}
