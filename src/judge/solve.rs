//! Answers cases a block at a time, and writes the verdicts.
//!
//! Winners are gathered first and written afterwards, so that the output is allocated once, at its
//! exact size, and only for an input that was read to its end.

use super::read::{Block, Reader};
use super::{CHUNK_BYTES, Note, Text};
use crate::error::{Place, Result};
use crate::games::{Game, Info};
use crate::lanes::{Lanes, grow};
use crate::primes::Primes;

/// About the length of a value and its separator.
const BYTES_PER_VALUE: usize = 8;

/// Whether the first player wins each case that `text` completes, and the notes on it.
pub fn winners(
    game: &dyn Game,
    primes: &mut Primes,
    reader: &mut Reader,
    text: &dyn Text,
    is_end: bool,
) -> Result<(Vec<bool>, Vec<Note>)> {
    // The text's length is a fact, where its count line is only a claim.
    primes.expect_values((text.length() / BYTES_PER_VALUE) as u64);
    let mut first_wins = Vec::new();
    let notes =
        reader.read(game.info(), text, is_end, &mut |block| answer(game, primes, block, &mut first_wins))?;
    Ok((first_wins, notes))
}

#[inline(never)]
fn answer(game: &dyn Game, primes: &mut Primes, block: &Block, first_wins: &mut Vec<bool>) -> Result<()> {
    let before = first_wins.len();
    grow(first_wins, before + block.len());
    let first_wins = &mut first_wins[before..];
    if !game.answer_block(primes, block.values, first_wins) {
        for (index, wins) in first_wins.iter_mut().enumerate() {
            *wins = game
                .first_wins(primes, block.case(index))
                .map_err(|error| error.at(Place { line: block.line(index), column: 1 }))?;
        }
    }
    Ok(())
}

/// A byte for each case, which compiles to one load.
#[inline(always)]
fn packed(&[a, b, c, d]: &[bool; 4]) -> u32 {
    u32::from_le_bytes([a.into(), b.into(), c.into(), d.into()])
}

#[inline(never)]
pub fn output_length(info: &Info, first_wins: &[bool]) -> usize {
    let (fours, rest) = first_wins.as_chunks();
    let wins = fours.iter().map(|four| packed(four).count_ones() as usize).sum::<usize>()
        + rest.iter().filter(|&&wins| wins).count();
    wins * info.verdict(true).len() + (first_wins.len() - wins) * info.verdict(false).len() + first_wins.len()
}

/// Verdicts are copied four at a time, this many bytes a move.
const LANE: usize = 16;

/// The text of each of the 16 ways in which four cases can go.
struct Quartets {
    /// Each text is padded to `stride`, a multiple of [`LANE`].
    texts: Vec<u8>,
    stride: usize,
    lengths: [usize; 16],
}

fn append_verdict(text: &mut Vec<u8>, info: &Info, first_wins: bool) {
    text.extend_from_slice(info.verdict(first_wins).as_bytes());
    text.push(b'\n');
}

impl Quartets {
    fn new(info: &Info) -> Self {
        let stride =
            (4 * (info.verdict(true).len().max(info.verdict(false).len()) + 1)).next_multiple_of(LANE);
        let mut quartets = Self { texts: Vec::new(), stride, lengths: [0; 16] };
        for way in 0..16 {
            (0..4).for_each(|case| append_verdict(&mut quartets.texts, info, way >> case & 1 == 1));
            quartets.lengths[way] = quartets.texts.len() - way * stride;
            quartets.texts.resize((way + 1) * stride, 0);
        }
        quartets
    }

    /// Returns the length written. Each copy overruns, and the next one overwrites the excess.
    #[inline(never)]
    fn write(&self, cases: &[[bool; 4]], text: &mut [u8]) -> usize {
        let mut end = 0;
        for four in cases {
            // The multiplication gathers the four low bits into the top byte.
            let way = (packed(four).wrapping_mul(0x0102_0408) >> 24) as usize % 16;
            let source = self.texts[way * self.stride..][..self.stride].as_chunks::<LANE>().0;
            for (to, from) in text[end..][..self.stride].as_chunks_mut::<LANE>().0.iter_mut().zip(source) {
                Lanes::load(from).store(to);
            }
            end += self.lengths[way];
        }
        end
    }
}

/// Passes on the output in order, a chunk at a time.
pub fn write_verdicts(info: &Info, first_wins: &[bool], emit: &mut dyn FnMut(&[u8])) {
    let (fours, rest) = first_wins.as_chunks();
    let mut text = Vec::new();
    if !fours.is_empty() {
        let quartets = Quartets::new(info);
        grow(&mut text, CHUNK_BYTES.min(fours.len() * quartets.stride));
        for cases in fours.chunks(text.len() / quartets.stride) {
            let length = quartets.write(cases, &mut text);
            emit(&text[..length]);
        }
    }
    text.clear();
    rest.iter().for_each(|&wins| append_verdict(&mut text, info, wins));
    emit(&text);
}
