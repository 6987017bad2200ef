//! Takes the judge's format in bulk from the scanner.

use super::Taken;
use super::scan::Scanner;
use crate::error::Result;
use crate::judge::read::cases::{Cases, Sink};

/// What the text that is scanned ends with.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    /// Anything, so only its whole lines are taken.
    Any,
    /// A separator within a long line, so all of it may be taken.
    Separator,
}

pub fn take_scanned(
    scanner: &mut Scanner,
    window: &[u8],
    ending: Ending,
    line: u64,
    cases: &mut Cases,
    sink: Sink,
) -> Result<Taken> {
    scanner.scan(window, line);
    let plain = &window[..first_remarkable(scanner, cases)];
    let bytes = if ending == Ending::Separator && plain.len() == window.len() {
        plain.len()
    } else {
        plain.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')).map_or(0, |last| last + 1)
    };
    let (numbers, lines) = scanner.counts_before(bytes);
    let values = scanner.values();
    let arity = cases.info.arity();
    // The first and the last value may be parts of other cases.
    let head = cases.next_field().min(numbers);
    let tail = numbers - (numbers - head) % arity;
    (0..head).for_each(|i| cases.push(values[i], scanner.line_of(i)));
    if head < tail {
        cases.flush(sink)?;
        cases.hand_on(&values[head..tail], &|case| scanner.line_of(head + case * arity), sink)?;
        cases.last_line = scanner.line_of(tail - 1);
    }
    (tail..numbers).for_each(|i| cases.push(values[i], scanner.line_of(i)));
    Ok(Taken { bytes, lines })
}

/// The first scanned byte that calls for a note, an error or a record of a ragged line.
fn first_remarkable(scanner: &Scanner, cases: &Cases) -> usize {
    let values = scanner.values();
    let arity = cases.info.arity();
    let field = cases.next_field();
    let room = cases.room().saturating_mul(arity as u64) - field as u64;
    let mut kept = (values.len() as u64).min(room) as usize;
    let limits = cases.quiet_limits;
    if scanner.least == 0 || scanner.most > limits[0].min(limits[1]) {
        kept = (0..kept).find(|&i| values[i] == 0 || values[i] > limits[(field + i) % 2]).unwrap_or(kept);
    }
    let first = if kept < values.len() { scanner.end_of(kept) } else { scanner.clean_bytes };
    let seeks_ragged = arity == 2 && cases.count.as_ref().is_some_and(|count| count.suspect.is_none());
    if seeks_ragged { first.min(scanner.first_split_pair().unwrap_or(first)) } else { first }
}
