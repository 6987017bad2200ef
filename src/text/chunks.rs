//! Text that is read a chunk at a time, wherever it is held.

use crate::error::Result;

/// A chunk stays in the cache, and keeps memory flat.
pub const CHUNK_BYTES: usize = 64 * 1024;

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
pub fn for_each_chunk(text: &dyn Text, mut each: impl FnMut(&[u8], bool) -> Result<()>) -> Result<()> {
    let length = text.length();
    let mut buffer = vec![0; length.min(CHUNK_BYTES)];
    for from in (0..length.max(1)).step_by(CHUNK_BYTES) {
        let chunk = &mut buffer[..(length - from).min(CHUNK_BYTES)];
        text.copy_out(from, chunk);
        each(chunk, from + chunk.len() == length)?;
    }
    Ok(())
}
