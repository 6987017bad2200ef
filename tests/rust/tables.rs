//! Any table that a real CSV writer saves is read, whatever its other columns hold or are called.
//! With a slip in it, it is refused at that row.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use prime_games::{Game, Primes, ReadOptions, dota_winner, solve};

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
    let random = &mut Random(1);
    let primes = &mut Primes::new();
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
            let a = 1 + random.below(9999) as u64;
            let b = 1 + random.below(9999) as u64;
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

/// How a locale writes a table: its delimiter, its thousands mark and its decimal mark.
const LOCALES: [(u8, &str, &str); 6] = [
    (b',', ",", "."),
    (b';', ".", ","),
    (b';', "\u{202f}", ","),
    (b';', "'", "."),
    (b'\t', ",", "."),
    (b'\t', "\u{a0}", ","),
];

#[test]
fn a_table_with_one_cell_emptied_or_one_value_cut_off_is_refused_at_that_row() {
    let random = &mut Random(2);
    let primes = &mut Primes::new();
    for _ in 0..3000 {
        let (delimiter, thousands, point) = LOCALES[random.below(LOCALES.len())];
        let (game, fields) = [("dota", &["A", "B"][..]), ("shakti", &["N"])][random.below(2)];
        let mut names =
            Vec::from_iter(["id", "note", "score"].into_iter().take(random.below(4).max(2 - fields.len())));
        fields.iter().for_each(|field| names.insert(random.below(names.len() + 1), field));
        // A small first value can pass for a count, and one with a thousands mark for two values.
        let cell = |random: &mut Random, name: &str| match (name, random.below(4)) {
            ("note", _) => format!("x{}", random.text(1).replace(['\r', '\n'], "")),
            (_, 0) => format!("{}{thousands}{:03}{thousands}500", 1 + random.below(9), random.below(1000)),
            (_, 1) if delimiter != b'\t' => format!("{}{point}00", 100 + random.below(900)),
            _ => (1 + random.below(4)).to_string(),
        };
        let mut rows: Vec<Vec<String>> =
            (0..1 + random.below(5)).map(|_| names.iter().map(|name| cell(random, name)).collect()).collect();
        let damaged = random.below(rows.len());
        // A row may stop after its last value, and no sooner.
        let last_value = names.iter().rposition(|name| fields.contains(name)).unwrap();
        if random.below(2) == 0 || last_value == 0 {
            let field = fields[random.below(fields.len())];
            rows[damaged][names.iter().position(|name| *name == field).unwrap()].clear();
        } else {
            rows[damaged].truncate(1 + random.below(last_value));
        }
        let mut writer = WriterBuilder::new()
            .delimiter(delimiter)
            .flexible(true)
            .quote_style([QuoteStyle::Necessary, QuoteStyle::NonNumeric, QuoteStyle::Always][random.below(3)])
            .from_writer(Vec::new());
        writer.write_record(&names).unwrap();
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let place = solve(primes, game, text.as_bytes()).err().and_then(|error| error.line_and_column());
        assert_eq!(place.map(|(line, _)| line), Some(damaged as u64 + 2), "{text:?}");
    }
}

#[test]
fn a_long_table_comes_back_with_its_one_byte_order_mark() {
    let table = format!("\u{feff}A,B\n{}", "4,4\n".repeat(100_000));
    let mut output = Vec::new();
    Game::Dota.append(&mut Primes::new(), table, &mut output, &ReadOptions::default()).unwrap();
    assert!(output == format!("\u{feff}A,B,Winner\n{}", "4,4,God Li\n".repeat(100_000)).as_bytes());
}
