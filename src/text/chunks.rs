//! Text that is read a chunk at a time, wherever it is held.

use crate::error::Result;

/// A chunk stays in the cache, and keeps memory flat.
pub const CHUNK_BYTES: usize = 64 * 1024;

/// Bytes that are read a piece at a time, and perhaps more than once. They must not change meanwhile.
///
/// Strings, slices and vectors of bytes all are. Implement it for bytes that should not be copied whole, such as
/// those outside a WebAssembly module's memory.
pub trait Text {
    /// How many bytes there are. It should take constant time.
    ///
    /// ```
    /// assert_eq!(prime_games::Text::length(&"π"), 2);
    /// ```
    fn length(&self) -> usize;

    /// Fills `into` with the bytes that follow the first `from`, as far as there are any, in linear time.
    ///
    /// ```
    /// let mut piece = [0; 2];
    /// prime_games::Text::copy_out(&"2 41", 2, &mut piece);
    /// assert_eq!(&piece, b"41");
    /// ```
    fn copy_out(&self, from: usize, into: &mut [u8]);
}

impl<Bytes: AsRef<[u8]>> Text for Bytes {
    fn length(&self) -> usize {
        self.as_ref().len()
    }

    fn copy_out(&self, from: usize, into: &mut [u8]) {
        let rest = self.as_ref().get(from..).unwrap_or_default();
        let length = rest.len().min(into.len());
        into[..length].copy_from_slice(&rest[..length]);
    }
}

/// A stretch of a text.
pub struct Slice<'a> {
    pub text: &'a dyn Text,
    pub from: usize,
    pub length: usize,
}

impl Text for Slice<'_> {
    fn length(&self) -> usize {
        self.length
    }

    fn copy_out(&self, from: usize, into: &mut [u8]) {
        self.text.copy_out(self.from + from, into);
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
