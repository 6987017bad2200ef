//! Any table that a real CSV writer saves is read, whatever its other columns hold or are called.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use prime_games::{Primes, dota_winner, solve};

/// What notes and the names of their columns are made of, with "~" between.
const PIECES: &str =
    "word~ ~,~;~\t~|~\"~\"\"~'~\\~\n~\r\n~\r~7~2024~1,500~é~名，~“~#N/A~---~```~&nbsp;~\x1b~Round 1";

/// A seeded source of whole numbers below a bound.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0 * 48_271 % 2_147_483_647;
        self.0 as usize % bound
    }

    fn text(&mut self, most_repeats: usize) -> String {
        let pieces = Vec::from_iter(PIECES.split('~'));
        let text = String::from_iter((0..self.below(5)).map(|_| pieces[self.below(pieces.len())]));
        text.repeat(if self.below(20) == 0 { most_repeats } else { 1 })
    }
}

#[test]
fn written_tables_are_read_and_a_slip_is_blamed_on_its_own_line() {
    let (random, primes) = (&mut Random(1), &mut Primes::new());
    for _ in 0..1500 {
        let mut names = Vec::from_iter((0..random.below(4)).map(|_| random.text(300)));
        for field in ["A", "B"] {
            names.insert(random.below(names.len() + 1), field.into());
        }
        let mut writer = WriterBuilder::new()
            .delimiter(b",;\t"[random.below(3)])
            .terminator([Terminator::CRLF, Terminator::Any(b'\n')][random.below(2)])
            .quote_style([QuoteStyle::Necessary, QuoteStyle::NonNumeric, QuoteStyle::Always][random.below(3)])
            .from_writer(Vec::new());
        writer.write_record(&names).unwrap();
        let mut expected = String::new();
        for _ in 0..=random.below(4) {
            let (a, b) = (1 + random.below(9999) as u64, 1 + random.below(9999) as u64);
            let cell = |name: &String| match &**name {
                "A" => a.to_string(),
                "B" => b.to_string(),
                _ => random.text(3000) + ["", "\u{2028}so"][usize::from(random.below(20) == 0)],
            };
            writer.write_record(names.iter().map(cell)).unwrap();
            expected += &format!("{}\n", dota_winner(a, b).unwrap());
        }
        writer.flush().unwrap();
        let text = String::from_utf8(writer.get_ref().clone()).unwrap();
        assert_eq!(solve(primes, "dota", text.as_bytes()), Ok(expected), "{text:?}");

        writer.write_record(names.iter().map(|_| "0")).unwrap();
        let error = solve(primes, "dota", &writer.into_inner().unwrap()).unwrap_err();
        let lines = text.replace("\r\n", "\n").matches(['\n', '\r', '\u{2028}']).count() as u64;
        assert_eq!(error.line_and_column().unwrap().0, lines + 1, "{text:?}");
    }
}
