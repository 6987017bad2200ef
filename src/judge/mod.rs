//! Judge text in, verdicts out. Names no game.

mod answers;
pub mod check;
mod decode;
pub mod generate;
pub mod read;
pub mod solve;

/// The most cases in an input that is held whole. A stream has no limit.
pub const MOST_CASES: u64 = 20_000_000;

/// Text is read in chunks that stay in the cache, and that keep memory flat.
pub const CHUNK_BYTES: usize = 64 * 1024;

/// Something that a person should know about a line, which is not an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub line: u64,
    pub message: String,
}

/// Bytes that can be copied out a chunk at a time, wherever they are held.
pub trait Text {
    fn length(&self) -> usize;

    fn copy_out(&self, from: usize, into: &mut [u8]);
}

impl Text for &[u8] {
    fn length(&self) -> usize {
        self.len()
    }

    fn copy_out(&self, from: usize, into: &mut [u8]) {
        into.copy_from_slice(&self[from..from + into.len()]);
    }
}

/// Passes on each chunk of a text, and whether it is the last. An empty text is one empty chunk.
fn for_each_chunk(
    text: &dyn Text,
    each: &mut dyn FnMut(&[u8], bool) -> crate::error::Result<()>,
) -> crate::error::Result<()> {
    let length = text.length();
    let mut buffer = vec![0; length.min(CHUNK_BYTES)];
    for from in (0..length.max(1)).step_by(CHUNK_BYTES) {
        let chunk = &mut buffer[..(length - from).min(CHUNK_BYTES)];
        text.copy_out(from, chunk);
        each(chunk, from + chunk.len() == length)?;
    }
    Ok(())
}
