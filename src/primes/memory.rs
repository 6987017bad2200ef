//! Allocations that fail with an error, where the usual ones end the process.

use std::collections::TryReserveError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory;

impl From<TryReserveError> for OutOfMemory {
    fn from(_: TryReserveError) -> Self {
        Self
    }
}

/// An empty vector that takes `capacity` items without allocating again.
#[inline(never)]
pub fn with_room<T>(capacity: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = Vec::new();
    items.try_reserve_exact(capacity)?;
    Ok(items)
}

pub fn filled<T: Clone>(item: T, length: usize) -> Result<Vec<T>, OutOfMemory> {
    let mut items = with_room(length)?;
    items.resize(length, item);
    Ok(items)
}

/// An array that is made on the heap, since the stack is small.
pub fn zeroed<T: Clone + Default, const N: usize>() -> Result<Box<[T; N]>, OutOfMemory> {
    Ok(filled(T::default(), N)?.try_into().unwrap_or_else(|_| unreachable!()))
}
