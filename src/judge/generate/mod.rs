//! Writes judge input.

mod edge;
mod options;

pub use options::{GenerateOptions, InputKind};

use crate::error::Result;
use crate::games::{Game, Rulebook};
use crate::limits::MOST_CASES;
use crate::parameter::Parameter;
use crate::primes::Primes;
use crate::random::Random;
use crate::text::chunks::CHUNK_BYTES;
use edge::{Case, Edges};
use std::fmt::Write as _;
use std::io::Write;

const DEFAULT_RANDOM_CASES: u64 = 100;

impl Game {
    /// Writes a valid judge input, in which no case needs a long count.
    ///
    /// Within one version of the crate, the same options give the same text. The time is linear in it, and the
    /// memory flat. Edge cases are first gathered, which takes a sieve and up to a second. It writes in large pieces, so `output` needs no buffer.
    ///
    /// # Errors
    ///
    /// [`InvalidValue`](crate::ErrorKind::InvalidValue) for an option outside its range, and
    /// [`Io`](crate::ErrorKind::Io) if `output` fails.
    ///
    /// ```
    /// use prime_games::{Game, GenerateOptions, Primes};
    ///
    /// let mut input = Vec::new();
    /// Game::Dota.generate(&mut Primes::new(), &mut input, &GenerateOptions::default().cases(2).max_value(1))?;
    /// assert_eq!(input, b"2\n1 1\n1 1\n");
    /// # Ok::<(), prime_games::Error>(())
    /// ```
    pub fn generate(
        self,
        primes: &mut Primes,
        mut output: impl Write,
        options: &GenerateOptions,
    ) -> Result<()> {
        generate(self.rulebook(), primes, &mut output, options)
    }
}

fn generate(
    game: &dyn Rulebook,
    primes: &mut Primes,
    output: &mut dyn Write,
    options: &GenerateOptions,
) -> Result<()> {
    let info = game.info();
    let judge_limit = info.fields.iter().fold(u64::MAX, |top, field| top.min(field.judge_limit));
    let top =
        Parameter::new("The largest value", 1..=u64::MAX).check(options.max_value.unwrap_or(judge_limit))?;
    if let Some(cases) = options.cases {
        Parameter::new("The number of cases", 0..=MOST_CASES).check(cases)?;
    }
    let random = &mut Random::new(options.seed);
    match options.kind {
        InputKind::Random => {
            let cases = options.cases.unwrap_or(DEFAULT_RANDOM_CASES);
            write_input(output, info.arity(), cases, &mut |_| random_case(game, primes, random, top))
        }
        InputKind::Edge => {
            let mut edges = Edges::new(game, primes, random, top, options.cases);
            write_input(output, info.arity(), edges.length, &mut |_| edges.next(game, primes))
        }
        InputKind::Max => {
            let cases = options.cases.unwrap_or(info.judge_cases);
            let mut case_at =
                |index| if index == 0 { [top; 2] } else { large_case(game, primes, random, top) };
            write_input(output, info.arity(), cases, &mut case_at)
        }
    }
}

fn random_case(game: &dyn Rulebook, primes: &mut Primes, random: &mut Random, top: u64) -> Case {
    let mut case = Case::default();
    let values = &mut case[..game.info().arity()];
    values.fill_with(|| if random.one_in(4) { random.within(1..=top) } else { random.any_magnitude(top) });
    game.balance(primes, random, 1..=top, values);
    case
}

fn large_case(game: &dyn Rulebook, primes: &mut Primes, random: &mut Random, top: u64) -> Case {
    let top_tenth = top - top / 10..=top;
    let mut case = Case::default();
    let values = &mut case[..game.info().arity()];
    values.fill_with(|| random.within(top_tenth.clone()));
    game.balance(primes, random, top_tenth, values);
    case
}

fn write_input(
    output: &mut dyn Write,
    arity: usize,
    cases: u64,
    case_at: &mut dyn FnMut(u64) -> Case,
) -> Result<()> {
    let mut text = format!("{cases}\n");
    for index in 0..cases {
        for (field, value) in case_at(index)[..arity].iter().enumerate() {
            let end = if field + 1 < arity { ' ' } else { '\n' };
            write!(text, "{value}{end}").expect("a string takes any text");
        }
        if text.len() >= CHUNK_BYTES {
            output.write_all(text.as_bytes())?;
            text.clear();
        }
    }
    output.write_all(text.as_bytes())?;
    Ok(output.flush()?)
}
