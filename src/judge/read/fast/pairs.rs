//! Takes the commonest rows of all, such as "2,4": two values of up to eight digits, and nothing else.
//!
//! One mask of a row's digits gives the ends of both values. They are converted afterwards, four at a time.

use super::Taken;
use crate::judge::append::{Entry, Slot};
use crate::judge::read::cases::Cases;
use crate::judge::read::layout::columns::Columns;
use crate::judge::read::line::Position;
use crate::vector::{Lanes, convert_trailing_digits};

const ROWS_AT_ONCE: usize = 384;

/// What is looked at for one row.
type Span = [u8; 32];

/// Leaves the first row and the last, as [`take_plain_rows`](super::rows::take_plain_rows) does.
#[inline(never)]
pub fn take_pairs(window: &[u8], start: Position, columns: Columns, cases: &mut Cases) -> Taken {
    let Columns { delimiter, fields: [0, 1] | [1, 0], width: 2, .. } = columns else {
        return Taken::default();
    };
    let delimiter = delimiter.unwrap_or(b' ');
    if cases.done == 0 || window.first_chunk().and_then(|span| pair_in(span, delimiter)).is_none() {
        return Taken::default();
    }
    let mut pairs = [[0; 2]; ROWS_AT_ONCE];
    let mut ends = [0; ROWS_AT_ONCE];
    let most = cases.room().min(ROWS_AT_ONCE as u64) as usize;
    let rows = gather(window, delimiter, &mut pairs[..most], &mut ends);
    convert_trailing_digits(pairs[..rows.next_multiple_of(2)].as_flattened_mut().as_chunks_mut().0);
    if columns.is_reversed() {
        pairs[..rows].iter_mut().for_each(|pair| pair.reverse());
    }
    let [first_limit, second_limit] = cases.quiet_limits;
    // A value of 0 wraps to the top.
    let is_quiet = |[first, second]: &&[u64; 2]| {
        first.wrapping_sub(1) < first_limit && second.wrapping_sub(1) < second_limit
    };
    let kept = pairs[..rows].iter().take_while(is_quiet).count().saturating_sub(1);
    let Some(&last_end) = ends[..kept].last() else { return Taken::default() };
    let first_line = start.place.line;
    cases.push_rows(pairs[..kept].as_flattened(), first_line..first_line + kept as u64);
    if let Some(table) = cases.own_table() {
        for end in &ends[..kept] {
            table.add(Slot { offset: start.offset + end, padding: 0, entry: Entry::Verdict });
        }
    }
    Taken { bytes: last_end + line_end_length(&window[last_end..]), lines: kept as u64 }
}

/// Notes each row's digits and where its line ends, and returns how many rows there are.
#[inline(never)]
fn gather(window: &[u8], delimiter: u8, pairs: &mut [[u64; 2]], ends: &mut [usize]) -> usize {
    let mut start = 0;
    let mut rows = 0;
    for (pair, end) in pairs.iter_mut().zip(ends) {
        let Some(span) = window.get(start..).and_then(<[u8]>::first_chunk) else { break };
        let Some((words, length)) = pair_in(span, delimiter) else { break };
        *pair = words;
        *end = start + length;
        start += length + line_end_length(&span[length..]);
        rows += 1;
    }
    rows
}

/// For each value, a word that ends in its digits. And the length of the row, up to its line end.
#[inline(always)]
fn pair_in(span: &Span, delimiter: u8) -> Option<([u64; 2], usize)> {
    let digits_of = |half: &[u8; 16]| u32::from(Lanes::load(half).digits().top_bits());
    let others = !(digits_of(span.first_chunk()?) | digits_of(span.last_chunk()?) << 16);
    let left_length = others.trailing_zeros() as usize;
    let right_length = (others >> left_length.min(8) >> 1).trailing_zeros() as usize;
    if !(1..=8).contains(&left_length) || !(1..=8).contains(&right_length) {
        return None;
    }
    let length = left_length + 1 + right_length;
    if span[left_length] != delimiter || !matches!(span[length], b'\n' | b'\r') {
        return None;
    }
    let word =
        |at: usize, digits: usize| Some(u64::from_le_bytes(*span[at..].first_chunk()?) << (64 - 8 * digits));
    Some(([word(0, left_length)?, word(left_length + 1, right_length)?], length))
}

#[inline(always)]
fn line_end_length(text: &[u8]) -> usize {
    if text.starts_with(b"\r\n") { 2 } else { 1 }
}
