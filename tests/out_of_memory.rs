//! A count whose allocations are refused, one after another. An allocator is global, so this is its own program.

use prime_games::{ErrorKind, Primes, chunks, prime_count};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

/// Smaller allocations, such as a message's, are always granted.
const LEAST_REFUSED: usize = 512;

thread_local! {
    /// How many more allocations this thread is granted.
    static GRANTED: Cell<usize> = const { Cell::new(usize::MAX) };
    static BYTES_ASKED: Cell<usize> = const { Cell::new(0) };
}

struct Rationed;

#[global_allocator]
static ALLOCATOR: Rationed = Rationed;

#[expect(unsafe_code, reason = "an allocator cannot be written without it")]
// SAFETY: each call goes to the system's allocator as it came, or is refused with a null pointer.
unsafe impl GlobalAlloc for Rationed {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() >= LEAST_REFUSED {
            let Some(left) = GRANTED.get().checked_sub(1) else { return std::ptr::null_mut() };
            GRANTED.set(left);
            BYTES_ASKED.set(BYTES_ASKED.get() + layout.size());
        }
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[test]
fn a_count_without_memory_is_an_error_and_can_be_made_again() {
    // In the sieve, by a full count, and by a walk from that.
    let counts = [(3_000_000, 216_816), (1_000_000_000, 50_847_534), (1_000_000_007, 50_847_535)];
    for granted in 0.. {
        let primes = &mut Primes::new();
        GRANTED.set(granted);
        let results = counts.map(|(x, _)| prime_count(primes, x));
        GRANTED.set(usize::MAX);
        for (result, (x, count)) in results.iter().zip(counts) {
            match result {
                Ok(found) => assert_eq!(*found, count),
                Err(error) => assert_eq!(error.kind(), ErrorKind::OutOfMemory),
            }
            assert_eq!(prime_count(primes, x), Ok(count));
        }
        if results.iter().all(Result::is_ok) {
            assert!(granted > 10);
            return;
        }
    }
}

#[test]
fn a_plan_knows_its_memory() {
    for x in [1 << 23, 10u64.pow(13), 10u64.pow(16), 11 * 10u64.pow(16)] {
        BYTES_ASKED.set(0);
        let tables = chunks::Tables::new(chunks::Plan::new(x).unwrap()).unwrap();
        tables.evaluate(0).unwrap();
        assert!(BYTES_ASKED.get() <= tables.plan().memory(), "{x}");
    }
}
