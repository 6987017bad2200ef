//! How π(x) would be reached, and the short steps that reach it, for a caller who must not block.

use super::memory::OutOfMemory;
use super::out_of_memory;
use super::recent::walking_cost;
use super::{Bounds, Primes, block, gourdon};
use crate::Error;
use crate::error::refusal;
use crate::limits::SIEVE_CAP;

/// The sieve grows by this much in a step.
const SIEVE_STEP: u64 = 1 << 25;

/// The cost of sieving and counting one number.
const SIEVE_COST: f64 = 0.25;

/// How π(x) would be reached. A cost is an estimate, in about nanoseconds of one processor core.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Route {
    /// It is at hand.
    Known,
    /// By sieving on from a known count, which [`Primes::step_towards`] does a little at a time.
    Walk {
        /// That of all the steps.
        cost: f64,
    },
    /// By a full count, since no known count is near enough.
    Count {
        /// That of the whole count, however many threads share it.
        cost: f64,
    },
}

impl Route {
    /// About how many nanoseconds of one processor core the route takes. Constant time.
    ///
    /// ```
    /// use prime_games::{Primes, steps::Route};
    ///
    /// assert_eq!(Route::Known.cost(), 0.0);
    /// assert!(Primes::new().route_to(u64::MAX).cost() > 1e10);
    /// ```
    pub fn cost(self) -> f64 {
        match self {
            Self::Known => 0.0,
            Self::Walk { cost } | Self::Count { cost } => cost,
        }
    }
}

/// A number with its count of primes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KnownCount {
    /// The number that was counted to.
    pub x: u64,
    /// π(x).
    pub count: u64,
}

/// What came of one short step towards π(x).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// π(x) is at hand.
    Known {
        /// π(x).
        count: u64,
    },
    /// It came nearer.
    Sieved {
        /// What this step took, as in a [`Route`].
        cost: f64,
        /// Where the next step starts.
        reached: KnownCount,
    },
    /// Nothing was done, since π(x) takes a full count.
    TooFar,
}

impl Primes {
    /// How π(x) would be reached from what these tables hold, whatever their count limit.
    ///
    /// It takes any `x` and about a microsecond, and counts nothing.
    ///
    /// ```
    /// use prime_games::{Primes, steps::Route, prime_count};
    ///
    /// let primes = &mut Primes::new();
    /// let x = 10u64.pow(12);
    /// assert!(matches!(primes.route_to(x), Route::Count { .. }));
    /// prime_count(primes, x)?;
    /// assert_eq!(primes.route_to(x), Route::Known);
    /// assert!(matches!(primes.route_to(x + 1000), Route::Walk { .. }));
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn route_to(&self, x: u64) -> Route {
        if x <= SIEVE_CAP {
            return route_in_sieve(self.table.counted().into(), x);
        }
        if self.recent.has(x) {
            return Route::Known;
        }
        match self.recent.nearest(x).and_then(|known| walking_cost(known.x, x)) {
            Some(cost) => Route::Walk { cost: block::cost(x) + cost },
            None => Route::Count { cost: gourdon::cost(x) },
        }
    }

    /// The route to each of `xs`, if they are reached one after another.
    ///
    /// Each may start from the one before it, so rising order is the cheapest. It takes any values, and
    /// about a microsecond for each.
    ///
    /// ```
    /// use prime_games::{Primes, steps::Route};
    ///
    /// let x = 10u64.pow(12);
    /// let routes: Vec<Route> = Primes::new().plan(&[x, x + 1000, 2 * x]).collect();
    /// assert!(matches!(routes[..], [Route::Count { .. }, Route::Walk { .. }, Route::Count { .. }]));
    /// ```
    pub fn plan(&self, xs: &[u64]) -> impl Iterator<Item = Route> {
        let mut last = None;
        xs.iter().map(move |&x| {
            let route = match last.and_then(|(last_x, last_route)| route_after(last_x, last_route, x)) {
                Some(Route::Known) => Route::Known,
                Some(onward) => cheaper(onward, self.route_to(x)),
                None => self.route_to(x),
            };
            if last.is_none_or(|(last_x, _)| last_x != x) {
                last = Some((x, route));
            }
            route
        })
    }

    /// Does a few hundredths of a second's work, at most, towards π(x) for any `x`.
    ///
    /// `from` is what the last step towards x `reached`. With it, a walk loses no ground when the tables
    /// serve other calls between its steps.
    ///
    /// # Errors
    ///
    /// As [`Self::remember`], if `from` cannot be right, and for lack of memory.
    ///
    /// ```
    /// use prime_games::{Primes, steps::Step};
    ///
    /// let primes = &mut Primes::new();
    /// assert_eq!(primes.step_towards(10u64.pow(12), None)?, Step::TooFar);
    ///
    /// let mut from = None;
    /// while let Step::Sieved { reached, .. } = primes.step_towards(100_000_000, from)? {
    ///     from = Some(reached);
    /// }
    /// assert_eq!(primes.step_towards(100_000_000, None)?, Step::Known { count: 5_761_455 });
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn step_towards(&mut self, x: u64, from: Option<KnownCount>) -> Result<Step, Error> {
        if x <= SIEVE_CAP {
            return self.step_in_sieve(x).map_err(|_| out_of_memory(x));
        }
        let distance = |known: KnownCount| known.x.abs_diff(x);
        if let Some(from) = from
            && self.recent.nearest(x).is_none_or(|nearest| distance(from) < distance(nearest))
        {
            self.remember(from.x, from.count)?;
        }
        self.recent.step(x, &mut self.table).map_err(|_| out_of_memory(x))
    }

    fn step_in_sieve(&mut self, x: u64) -> Result<Step, OutOfMemory> {
        let start = u64::from(self.table.counted());
        let goal = x.min(start + SIEVE_STEP);
        self.table.try_count_through(goal as u32)?;
        let count = self.table.count(goal as u32).into();
        if goal == x {
            return Ok(Step::Known { count });
        }
        Ok(Step::Sieved { cost: route_in_sieve(start, goal).cost(), reached: KnownCount { x: goal, count } })
    }

    /// The counts above 2^28 that are remembered, in rising order. They are the 4096 largest at most.
    /// Constant time.
    ///
    /// ```
    /// use prime_games::{Primes, steps::Route, prime_count};
    ///
    /// let first = &mut Primes::new();
    /// prime_count(first, 10u64.pow(12))?;
    ///
    /// let second = &mut Primes::new();
    /// for known in first.known_counts() {
    ///     second.remember(known.x, known.count)?;
    /// }
    /// assert_eq!(second.route_to(10u64.pow(12)), Route::Known);
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn known_counts(&self) -> &[KnownCount] {
        self.recent.counts()
    }

    /// Takes it as known that π(x) is `count`, which saves a full count at x and near it.
    ///
    /// It takes about a microsecond. A count that is wrong, but within the proved bounds, gives wrong
    /// answers near x. One up to 2^28 is not kept, since the sieve has those.
    ///
    /// # Errors
    ///
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue) if `count` is outside the proved bounds on π(x), or differs
    /// from a count of x that is at hand.
    ///
    /// ```
    /// use prime_games::{Primes, prime_count};
    ///
    /// let primes = &mut Primes::new();
    /// let x = 10u64.pow(14);
    /// primes.remember(x, 3_204_941_750_802)?;
    /// assert_eq!(prime_count(primes, x + 31)?, 3_204_941_750_803);
    /// assert!(primes.remember(x, 5).is_err());
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn remember(&mut self, x: u64, count: u64) -> Result<(), Error> {
        let is_at_hand = self.route_to(x) == Route::Known;
        let bounds = match is_at_hand.then(|| self.step_towards(x, None)).transpose()? {
            Some(Step::Known { count }) => Bounds::exactly(count),
            _ => Bounds::tight(x),
        };
        let Bounds { low, high } = bounds;
        if !(low..=high).contains(&count) {
            let error = refusal!(
                InvalidValue,
                "There cannot be {count} primes up to {x}: there are from {low} to {high}."
            );
            return Err(error.within(bounds));
        }
        if x > SIEVE_CAP {
            self.recent.remember(x, count);
        }
        Ok(())
    }
}

/// For an x within the sieve's cap, when the numbers below `counted` are counted.
fn route_in_sieve(counted: u64, x: u64) -> Route {
    if x < counted { Route::Known } else { Route::Walk { cost: SIEVE_COST * (x + 1 - counted) as f64 } }
}

/// The way on to x once `last` has been reached by `last_route`, if x is near enough.
fn route_after(last: u64, last_route: Route, x: u64) -> Option<Route> {
    if last == x {
        return Some(Route::Known);
    }
    if last <= SIEVE_CAP || x <= SIEVE_CAP {
        return (last <= SIEVE_CAP && x <= SIEVE_CAP).then(|| route_in_sieve(last + 1, x));
    }
    let cost = walking_cost(last, x)?;
    Some(match last_route {
        // A full count leaves no block sieved.
        Route::Count { .. } => Route::Walk { cost: block::cost(x) + cost },
        _ if block::start_of(last) == block::start_of(x) => Route::Known,
        _ => Route::Walk { cost },
    })
}

/// A walk is always taken where there is one, since its blocks serve other values too.
fn cheaper(walk: Route, other: Route) -> Route {
    if matches!(other, Route::Count { .. }) || walk.cost() <= other.cost() { walk } else { other }
}

#[cfg(test)]
mod tests {
    use super::*;

    const X: u64 = 10u64.pow(12);
    const COUNT: u64 = 37_607_912_018;

    fn walk_to(primes: &mut Primes, x: u64, between_steps: impl Fn(&mut Primes)) -> Option<u64> {
        let mut from = None;
        loop {
            match primes.step_towards(x, from).unwrap() {
                Step::Known { count } => return Some(count),
                Step::Sieved { reached, .. } => from = Some(reached),
                Step::TooFar => return None,
            }
            between_steps(primes);
        }
    }

    #[test]
    fn steps_arrive_exactly_where_the_plan_has_no_count() {
        let xs = [0, 1000, 1000, 50_000_000, X, X, X + 1, X + 2, X + 4_000_000, X + 10u64.pow(10), 2 * X];
        let primes = &mut Primes::new();
        let routes: Vec<Route> = primes.plan(&xs).collect();
        for (x, route) in xs.into_iter().zip(routes) {
            let is_count = matches!(route, Route::Count { .. });
            assert_eq!(matches!(primes.route_to(x), Route::Count { .. }), is_count, "at {x}");
            assert_eq!(walk_to(primes, x, |_| {}).is_none(), is_count, "at {x}");
            primes.count(x).unwrap();
            assert_eq!(primes.route_to(x), Route::Known);
        }
    }

    #[test]
    fn a_walk_keeps_its_ground_when_the_tables_forget() {
        let primes = &mut Primes::new();
        primes.remember(X, COUNT).unwrap();
        let x = X + 8_000_000;
        let walked = walk_to(primes, x, |primes| *primes = Primes::new());
        assert_eq!(walked, Primes::new().count(x).ok());
    }

    #[test]
    fn no_value_panics_and_no_impossible_count_is_remembered() {
        let xs = [u64::MAX, 0, SIEVE_CAP + 1, SIEVE_CAP, 1, u64::MAX - 1, u64::MAX, 2];
        let primes = &mut Primes::new();
        assert!(primes.plan(&xs).all(|route| route.cost() >= 0.0));
        for x in xs {
            assert!(primes.remember(x, u64::MAX).is_err());
            let from = KnownCount { x, count: Bounds::tight(x).low };
            assert!(Primes::new().step_towards(x, Some(from)).is_ok());
        }
        assert!(primes.step_towards(X, Some(KnownCount { x: X, count: 0 })).is_err());
        assert_eq!(primes.known_counts(), []);
    }

    #[test]
    fn a_count_that_contradicts_a_known_one_is_refused() {
        let primes = &mut Primes::new();
        assert_eq!(
            [COUNT, COUNT, COUNT + 1].map(|count| primes.remember(X, count).is_ok()),
            [true, true, false]
        );
    }
}
