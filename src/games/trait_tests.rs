//! Each trait against its own words, which are read here by slow and obvious arithmetic.

use super::Game;
use super::cases::Traits;
use crate::primes::Primes;
use crate::random::Random;

fn least_factor(n: u64) -> u64 {
    (2..=n.isqrt()).find(|&d| n.is_multiple_of(d)).unwrap_or(n)
}

fn is_prime(n: u64) -> bool {
    n > 1 && least_factor(n) == n
}

fn hits(n: u64) -> u64 {
    let is_move = |n| n == 1 || is_prime(n);
    if is_move(n) { 1 } else { 3 - u64::from((1..n).any(|first| is_move(first) && is_move(n - first))) }
}

/// Whether some words are true of a value. Unknown words are a fault, so a new trait needs its meaning here.
fn holds(words: &str, n: u64) -> bool {
    let power = |exponent: u64| (0..exponent).fold(1, |power, _| power * 2 % n);
    let is_composite = n > 1 && !is_prime(n);
    if let Some(rest) = words.strip_prefix("is, or is two above, ") {
        return holds(&format!("is {rest}"), n) || holds(&format!("is two above {rest}"), n);
    } else if let Some(rest) = words.strip_prefix("is two above ") {
        return n > 2 && holds(&format!("is {rest}"), n - 2);
    }
    match words {
        "is 1" => n == 1,
        "is 2" => n == 2,
        "is even" => n.is_multiple_of(2),
        "is odd" => n % 2 == 1,
        "is prime" => is_prime(n),
        "is not prime" => !is_prime(n),
        "is one below a prime" => is_prime(n + 1),
        "is even and above 2" => n.is_multiple_of(2) && n > 2,
        "is odd and composite" => n % 2 == 1 && is_composite,
        "is odd, composite and two above a prime" => n % 2 == 1 && is_composite && is_prime(n - 2),
        "takes three hits" => hits(n) == 3,
        "is odd and takes fewer than three hits" => n % 2 == 1 && hits(n) < 3,
        "is a square" => (1..=n).any(|root| root * root == n),
        "is the square of a prime" => least_factor(n).pow(2) == n && n > 1,
        "is a power of 2" => n.count_ones() == 1,
        "is a multiple of 3" => n.is_multiple_of(3),
        "is a multiple of 4" => n.is_multiple_of(4),
        "is twice an odd number" => n.is_multiple_of(2) && n / 2 % 2 == 1,
        "ends in 0" => n.to_string().ends_with('0'),
        "is a composite with no factor below 100" => is_composite && least_factor(n) >= 100,
        "is a Fermat pseudoprime to base 2" => is_composite && power(n - 1) == 1,
        "is a strong pseudoprime to base 2" if is_composite && n % 2 == 1 => {
            let twos = (n - 1).trailing_zeros();
            power((n - 1) >> twos) == 1 || (1..=twos).any(|shift| power((n - 1) >> shift) == n - 1)
        }
        "is a strong pseudoprime to base 2" => false,
        _ => panic!("no meaning is known for \"{words}\""),
    }
}

fn is_true_of(words: &str, case: &[u64]) -> bool {
    let (a, b) = (case[0], case[case.len() - 1]);
    let count = || (1..=a).filter(|&n| is_prime(n)).count() as u64;
    match words {
        "A and B take equally many hits" => hits(a) == hits(b),
        "A takes more hits than B" => hits(a) > hits(b),
        "B takes more hits than A" => hits(b) > hits(a),
        "A equals B" => a == b,
        "π(X) equals Y" => count() == b,
        "π(X) equals Y + 1" => count() == b + 1,
        "π(X) equals Y − 1" => count() == b - 1,
        "π(X) is within 2 of Y" => count().abs_diff(b) <= 2,
        "π(X) is at most Y" => count() <= b,
        "π(X) is above Y" => count() > b,
        "X is above Y" => a > b,
        "X is at most Y" => a <= b,
        _ if let Some(rest) = words.strip_prefix("A or B ") => holds(rest, a) || holds(rest, b),
        _ => holds(&words[2..], if words.starts_with(['B', 'Y']) { b } else { a }),
    }
}

#[test]
fn every_trait_counts_exactly_the_cases_that_its_words_describe() {
    let (primes, random) = (&mut Primes::new(), &mut Random::new(1));
    // Pseudoprimes and composites with large factors, some of them two below a prime.
    let rare = [341, 645, 1105, 2047, 3277, 101 * 101, 101 * 103, 101 * 107, 101 * 137];
    let values = Vec::from_iter((1..130).chain(rare.into_iter().flat_map(|n| [n, n + 2])));
    for game in Game::ALL.iter().map(|game| game.rulebook()) {
        let (mut seen, mut missed, mut all) = (0, 0, 0);
        for &value in &values {
            let other = random.within(1..=30);
            for case in [[value, other], [other, value], [value, value], [value, value / 3 + 1]] {
                let (case, mut traits) = (&case[..game.info().arity()], Traits::with_texts());
                game.describe(primes, case, &mut traits);
                for (index, words) in traits.texts.unwrap().iter().enumerate() {
                    assert_eq!(traits.holds >> index & 1 == 1, is_true_of(words, case), "{words}: {case:?}");
                    all |= 1 << index;
                }
                (seen, missed) = (seen | traits.holds, missed | !traits.holds);
            }
        }
        assert_eq!(seen & missed, all, "each trait of {} must be met both true and false", game.info().id);
    }
}
