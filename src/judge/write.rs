//! Writes verdicts, one a line.
//!
//! Winners are gathered first and written afterwards, so that the output is allocated once, at its
//! exact size, and only for an input that was read to its end.

use crate::games::solve::Info;
use crate::text::chunks::CHUNK_BYTES;

pub fn output_length(info: &Info, first_wins: &[bool]) -> usize {
    // Eight at a time, since the engine has not yet optimised a loop that runs once.
    let (eights, rest) = first_wins.as_chunks();
    let in_eight = |eight: &[bool; 8]| u64::from_le_bytes(eight.map(u8::from)).count_ones() as usize;
    let wins = eights.iter().map(in_eight).sum::<usize>() + rest.iter().filter(|&&wins| wins).count();
    wins * info.verdict(true).len() + (first_wins.len() - wins) * info.verdict(false).len() + first_wins.len()
}

/// Passes on the output in order, a chunk at a time.
pub fn write_verdicts(info: &Info, first_wins: &[bool], emit: &mut dyn FnMut(&[u8])) {
    let (fours, rest) = first_wins.as_chunks();
    if !fours.is_empty() {
        let quartets = Quartets::new(info);
        let mut text = vec![0; CHUNK_BYTES.min(fours.len() * quartets.stride)];
        for cases in fours.chunks(text.len() / quartets.stride) {
            let length = quartets.write(cases, &mut text);
            emit(&text[..length]);
        }
    }
    emit(&lines(info, rest));
}

fn lines(info: &Info, first_wins: &[bool]) -> Vec<u8> {
    first_wins.iter().flat_map(|&wins| info.verdict(wins).bytes().chain(*b"\n")).collect()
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

impl Quartets {
    fn new(info: &Info) -> Self {
        let stride =
            (4 * (info.verdict(true).len().max(info.verdict(false).len()) + 1)).next_multiple_of(LANE);
        let mut quartets = Self { texts: vec![0; 16 * stride], stride, lengths: [0; 16] };
        for way in 0..16 {
            let text = lines(info, &[0, 1, 2, 3].map(|case| way >> case & 1 == 1));
            quartets.texts[way * stride..][..text.len()].copy_from_slice(&text);
            quartets.lengths[way] = text.len();
        }
        quartets
    }

    /// Returns the length written. Each copy overruns, and the next one overwrites the excess.
    #[inline(never)]
    fn write(&self, cases: &[[bool; 4]], text: &mut [u8]) -> usize {
        let mut end = 0;
        for four in cases {
            // The multiplication gathers the four low bits into the top byte.
            let way = (u32::from_le_bytes(four.map(u8::from)).wrapping_mul(0x0102_0408) >> 24) as usize % 16;
            let source = self.texts[way * self.stride..][..self.stride].as_chunks::<LANE>().0;
            for (to, from) in text[end..][..self.stride].as_chunks_mut::<LANE>().0.iter_mut().zip(source) {
                *to = *from;
            }
            end += self.lengths[way];
        }
        end
    }
}
