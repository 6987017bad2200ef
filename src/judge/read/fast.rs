//! Takes lines in bulk, as long as the phase would have nothing to say about them.

use super::context::Context;
use super::csv::State;
use super::data::Data;
use super::rows::{loose_row, table_row};
use super::scan::Scanner;
use crate::error::Result;
use crate::text::lines::{line_count, line_end};

/// Rows that are read one by one before the scanner, which is faster, gets another try.
const ROWS_AT_ONCE: usize = 128;

#[derive(Default)]
pub struct FastPaths {
    scanner: Option<Box<Scanner>>,
    /// Lets tests compare with the phase alone.
    pub is_off: bool,
}

impl FastPaths {
    /// Takes whole lines from the start of `window`. Returns their length and their number.
    pub fn take_lines(
        &mut self,
        data: &mut Data,
        window: &[u8],
        line: u64,
        context: &mut Context,
    ) -> Result<(usize, u64)> {
        if self.is_off || room(data, context) == 0 {
            return Ok((0, 0));
        } else if let Some((_, state)) = data.table.as_ref().and_then(|table| table.rest) {
            // In a quoted cell, the lines before the next quote change nothing.
            let quiet =
                window.split(|&byte| byte == b'"' || state != State::Quoted).next().unwrap_or_default();
            let length = quiet.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
            return Ok((length, line_count(&window[..length])));
        }
        if let Some(scanner) = self.scanner_for(data) {
            scanner.scan(window, line, data.delimiter);
            let plain = &window[..first_remarkable(data, scanner, context)];
            if let Some(last) = plain.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')) {
                let (numbers, lines) = scanner.counts_before(last + 1);
                take_scanned(data, scanner, numbers, context)?;
                return Ok((last + 1, lines));
            }
            if plain.len() == window.len() {
                return Ok((0, 0));
            }
        }
        take_rows(data, window, line, context)
    }

    /// Takes a piece of a long line whole, if it can.
    pub fn take_piece(
        &mut self,
        data: &mut Data,
        piece: &[u8],
        line: u64,
        context: &mut Context,
    ) -> Result<bool> {
        let is_free = !self.is_off && data.count.is_some() && room(data, context) > 0;
        let Some(scanner) = self.scanner_for(data).filter(|_| is_free) else { return Ok(false) };
        scanner.scan(piece, line, None);
        let is_plain = first_remarkable(data, scanner, context) == piece.len();
        if is_plain {
            take_scanned(data, scanner, scanner.values().len(), context)?;
        }
        Ok(is_plain)
    }

    /// The scanner hands over every number that it meets, in the order written.
    fn scanner_for(&mut self, data: &Data) -> Option<&mut Scanner> {
        let suits = !data.cases.is_reversed && !data.table.as_ref().is_some_and(|table| table.header.is_wide);
        suits.then(|| &mut **self.scanner.get_or_insert_with(Scanner::new))
    }
}

/// How many more cases may be taken without a look from the phase.
fn room(data: &Data, context: &Context) -> u64 {
    match &data.count {
        Some(count) if count.rival_width.is_some() => 0,
        Some(count) => count.cases - data.cases.done,
        None => context.most_cases - data.cases.done,
    }
}

/// The first scanned byte that calls for a note, an error or a record of a ragged line.
fn first_remarkable(data: &Data, scanner: &Scanner, context: &Context) -> usize {
    let (values, arity) = (scanner.values(), context.info.arity());
    let room = room(data, context).saturating_mul(arity as u64) - u64::from(data.cases.held.is_some());
    let mut kept = (values.len() as u64).min(room) as usize;
    let limits = data.cases.quiet_limits(context.info);
    if scanner.least == 0 || scanner.most > limits[0].min(limits[1]) {
        kept = (0..kept).find(|&i| values[i] == 0 || values[i] > limits[i % 2]).unwrap_or(kept);
    }
    let first = if kept < values.len() { scanner.end_of(kept) } else { scanner.clean_bytes };
    let in_pairs = arity == 2 && data.count.as_ref().is_none_or(|count| count.suspect.is_none());
    let one_a_line = data.count.is_none();
    let misfit = if in_pairs || one_a_line { scanner.first_misfit(in_pairs, one_a_line) } else { None };
    first.min(misfit.unwrap_or(first))
}

/// The first `numbers` scanned values, of which the first and the last may be parts of other cases.
fn take_scanned(data: &mut Data, scanner: &Scanner, numbers: usize, context: &mut Context) -> Result<()> {
    let (cases, values, arity) = (&mut data.cases, scanner.values(), context.info.arity());
    let head = usize::from(cases.held.is_some()).min(numbers);
    let tail = numbers - (numbers - head) % arity;
    (0..head).try_for_each(|i| cases.take_value(values[i], scanner.line_of(i), context))?;
    if head < tail {
        cases.take_cases(&values[head..tail], &|case| scanner.line_of(head + case * arity), context)?;
        cases.last_line = scanner.line_of(tail - 1);
    }
    (tail..numbers).try_for_each(|i| cases.take_value(values[i], scanner.line_of(i), context))
}

/// Takes lines that hold one case each, among quotes, commas and other columns.
#[inline(never)]
fn take_rows(data: &mut Data, window: &[u8], first_line: u64, context: &mut Context) -> Result<(usize, u64)> {
    let (arity, limits) = (context.info.arity(), data.cases.quiet_limits(context.info));
    let most =
        if data.cases.held.is_some() { 0 } else { room(data, context).min(ROWS_AT_ONCE as u64) as usize };
    let (mut values, mut lines) = ([0; 2 * ROWS_AT_ONCE], [0; ROWS_AT_ONCE]);
    let (mut rest, mut line, mut taken) = (window, first_line, 0);
    while taken < most {
        let row = data.table.as_ref().map_or_else(|| loose_row(rest, arity), |table| table_row(rest, table));
        let row = row.filter(|(row, _)| (0..arity).all(|i| (1..=limits[i]).contains(&row[i])));
        let after = row.map_or(rest, |(_, after)| after);
        let Some(end) = line_end(after) else { break };
        if let Some(([a, b], _)) = row {
            values[taken * arity..][..2].copy_from_slice(&if data.cases.is_reversed {
                [b, a]
            } else {
                [a, b]
            });
            lines[taken] = line;
            taken += 1;
        }
        (rest, line) = (&after[end..], line + 1);
    }
    if taken > 0 {
        data.cases.take_cases(&values[..taken * arity], &|case| lines[case], context)?;
        data.cases.last_line = lines[taken - 1];
    }
    Ok((window.len() - rest.len(), line - first_line))
}
