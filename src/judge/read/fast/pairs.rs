//! Takes the commonest rows of all, such as "2,4": two values of up to eight digits, and nothing else.
//!
//! It finds all the bytes that are no digits, checks the rows between them, and converts their values four
//! at a time. In separate passes, no row has to wait for the length of the one before it.

use super::Taken;
use crate::judge::append::{Entry, Slot};
use crate::judge::read::cases::Cases;
use crate::judge::read::layout::columns::Columns;
use crate::judge::read::line::Position;
use crate::text::lines::LONGEST_PIECE;
use crate::vector::{Lanes, convert_trailing_digits};

const ROWS_AT_ONCE: usize = 384;

/// As many bytes as a mask has bits.
const BLOCK: usize = 64;

/// Leaves the first row and the last, as [`take_plain_rows`](super::rows::take_plain_rows) does. The
/// window has at most [`LONGEST_PIECE`] bytes.
#[inline(never)]
pub fn take_pairs(window: &[u8], start: Position, columns: Columns, cases: &mut Cases) -> Taken {
    let Columns { delimiter, fields: [0, 1] | [1, 0], width: 2, .. } = columns else {
        return Taken::default();
    };
    let delimiter = delimiter.unwrap_or(b' ');
    let Some(line_end) = line_end_of_pair(window, delimiter).filter(|_| cases.done > 0) else {
        return Taken::default();
    };
    let mut stops = [0; LONGEST_PIECE];
    let found = find_stops(window, &mut stops);
    let mut pairs = [[0; 2]; ROWS_AT_ONCE];
    let most = cases.room().min(ROWS_AT_ONCE as u64) as usize;
    let rows = gather(window, &stops[..found], delimiter, line_end, &mut pairs[..most]);
    // Values are converted four at a time.
    let pairs = &mut pairs[..rows - rows % 2];
    let (bounds, _) = convert_trailing_digits(pairs.as_flattened_mut().as_chunks_mut().0);
    if columns.is_reversed() {
        pairs.iter_mut().for_each(|pair| pair.reverse());
    }
    let kept = quiet_pairs(pairs, bounds, cases.quiet_limits).saturating_sub(1);
    if kept == 0 {
        return Taken::default();
    }
    let end_of = |row: usize| usize::from(stops[row * (1 + line_end.len()) + 1]);
    let first_line = start.place.line;
    cases.push_rows(pairs[..kept].as_flattened(), first_line..first_line + kept as u64);
    if let Some(table) = cases.own_table() {
        for row in 0..kept {
            table.add(Slot { offset: start.offset + end_of(row), padding: 0, entry: Entry::Verdict });
        }
    }
    Taken { bytes: end_of(kept - 1) + line_end.len(), lines: kept as u64 }
}

/// How many pairs come before the first that needs a note or an error. All are within the bounds.
fn quiet_pairs(pairs: &[[u64; 2]], [least, most]: [u32; 2], limits: [u64; 2]) -> usize {
    if least > 0 && u64::from(most) <= limits[0].min(limits[1]) {
        return pairs.len();
    }
    let is_quiet =
        |pair: &&[u64; 2]| (1..=limits[0]).contains(&pair[0]) && (1..=limits[1]).contains(&pair[1]);
    pairs.iter().take_while(is_quiet).count()
}

/// The line end of the first row, if that has the shape of a pair.
fn line_end_of_pair(window: &[u8], delimiter: u8) -> Option<&'static [u8]> {
    let mut stops = (0..window.len()).filter(|&at| !window[at].is_ascii_digit());
    stops.next().filter(|&middle| window[middle] == delimiter)?;
    let rest = &window[stops.next()?..];
    [&b"\r\n"[..], b"\n", b"\r"].into_iter().find(|line_end| rest.starts_with(line_end))
}

/// Lists where the bytes that are no digits stand in the window's whole blocks, and returns how many.
#[inline(never)]
fn find_stops(window: &[u8], stops: &mut [u16; LONGEST_PIECE]) -> usize {
    let mut found = 0;
    for (index, block) in window.as_chunks::<BLOCK>().0.iter().enumerate() {
        let lanes = block.as_chunks().0.iter();
        let digits =
            lanes.rfold(0, |bits, bytes| bits << 16 | u64::from(Lanes::load(bytes).digits().top_bits()));
        let mut others = !digits;
        while others != 0 {
            stops[found % LONGEST_PIECE] = (index * BLOCK) as u16 + others.trailing_zeros() as u16;
            found += 1;
            others &= others - 1;
        }
    }
    found
}

/// Gives each value of the leading pairs as a word that ends in its digits, and returns how many pairs.
#[inline(never)]
fn gather(window: &[u8], stops: &[u16], delimiter: u8, line_end: &[u8], pairs: &mut [[u64; 2]]) -> usize {
    let word = |from: usize, to: usize| {
        let digits = to.wrapping_sub(from);
        let bytes = window.get(from..)?.first_chunk().filter(|_| (1..=8).contains(&digits))?;
        Some(u64::from_le_bytes(*bytes) << (64 - 8 * digits))
    };
    let mut start = 0;
    let mut rows = 0;
    for (row, pair) in stops.chunks_exact(1 + line_end.len()).zip(pairs) {
        let middle = usize::from(row[0]);
        let end = usize::from(row[1]);
        let has_line_end =
            window[end] == line_end[0] && (line_end.len() == 1 || window.get(end + 1) == Some(&b'\n'));
        if window[middle] != delimiter || !has_line_end {
            break;
        }
        let Some(left) = word(start, middle) else { break };
        let Some(right) = word(middle + 1, end) else { break };
        *pair = [left, right];
        start = end + line_end.len();
        rows += 1;
    }
    rows
}
