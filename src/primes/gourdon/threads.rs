//! One count on several threads. They share the tables, and each has its own scratch space.

use super::chunks::{Chunk, cost};
use super::tables::{Context, Scratch};
use super::terms::Terms;
use super::{Progress, Stopped, evaluate};
use crate::primes::memory::{OutOfMemory, with_room};
use std::hint::black_box;
use std::num::NonZeroUsize;
use std::slice;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope};

/// Each thread must have this much work to earn its start and its scratch space.
const LEAST_COST_PER_THREAD: f64 = 4e6;

/// The standard library ends the process if a new thread cannot have its own small allocations. So one is
/// started only while this much is to spare, which is more than an allocator keeps when it is given back.
const SPARE_BYTES: usize = 40 << 20;

const STACK_BYTES: usize = 1 << 20;

fn has_spare_memory() -> bool {
    black_box(with_room::<u8>(SPARE_BYTES)).is_ok()
}

/// How many threads to count with. More than there are cores would only take turns.
pub fn worth_starting(x: u64, most: Option<NonZeroUsize>) -> usize {
    let useful = (cost(x) / LEAST_COST_PER_THREAD) as usize;
    let wanted = most.map_or(useful, |most| useful.min(most.get()));
    if wanted <= 1 || !has_spare_memory() {
        return 1;
    }
    wanted.min(thread::available_parallelism().map_or(1, NonZeroUsize::get))
}

struct Work<'a> {
    waiting: slice::Iter<'a, Chunk>,
    /// In order. Neighbours are joined, so only a chunk that is under way stands between two of these.
    done: Vec<Terms>,
    cost_done: f64,
    is_out_of_memory: bool,
}

impl Work<'_> {
    fn add(&mut self, terms: Terms) -> Result<(), OutOfMemory> {
        let place = self.done.partition_point(|earlier| earlier.start < terms.start);
        self.done.try_reserve(1)?;
        self.done.insert(place, terms);
        for later in [place + 1, place] {
            if (1..self.done.len()).contains(&later) && self.done[later - 1].end == self.done[later].start {
                let next = self.done.remove(later);
                self.done[later - 1].append(&next)?;
            }
        }
        Ok(())
    }

    fn stop(&mut self) {
        self.waiting = [].iter();
    }
}

struct Shared<'a> {
    context: &'a Context<'a>,
    work: Mutex<Work<'a>>,
}

impl<'a> Shared<'a> {
    /// A thread's panic is passed on when the scope ends, so nothing uses what it left.
    fn work(&self) -> MutexGuard<'_, Work<'a>> {
        self.work.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Evaluates the next chunk, if there is one, and returns the cost of all that are done.
    fn take_turn(&self, scratch: &mut Scratch) -> Option<f64> {
        let chunk = self.work().waiting.next()?;
        let terms = evaluate(chunk, self.context, scratch);
        let mut work = self.work();
        if terms.and_then(|terms| work.add(terms)).is_err() {
            work.is_out_of_memory = true;
            work.stop();
            return None;
        }
        work.cost_done += chunk.cost;
        Some(work.cost_done)
    }

    fn start_helper<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) -> Option<()> {
        let mut scratch = Scratch::new(self.context).ok().filter(|_| has_spare_memory())?;
        let help = move || while self.take_turn(&mut scratch).is_some() {};
        thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, help).ok().map(drop)
    }
}

/// Lets the helpers go however the calling thread leaves, even by a panic in the caller's `progress`.
struct StopOnDrop<'a, 'b>(&'a Shared<'b>);

impl Drop for StopOnDrop<'_, '_> {
    fn drop(&mut self) {
        self.0.work().stop();
    }
}

/// The terms of all the chunks. The calling thread is one of the `threads`, and reports after each of its chunks.
pub fn evaluate_all(
    chunks: &[Chunk],
    context: &Context,
    threads: usize,
    progress: &mut Progress,
) -> Result<Terms, Stopped> {
    let mut scratch = Scratch::new(context)?;
    let work = Work { waiting: chunks.iter(), done: Vec::new(), cost_done: 0.0, is_out_of_memory: false };
    let shared = Shared { context, work: Mutex::new(work) };
    thread::scope(|scope| {
        let _stop = StopOnDrop(&shared);
        (1..threads).try_for_each(|_| shared.start_helper(scope));
        while let Some(cost_done) = shared.take_turn(&mut scratch) {
            progress.report(cost_done)?;
        }
        Ok::<(), Stopped>(())
    })?;
    let mut work = shared.work();
    if work.is_out_of_memory { Err(Stopped::OutOfMemory) } else { Ok(work.done.remove(0)) }
}
