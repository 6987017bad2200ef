//! Runs a hot loop with the best instructions that the processor has.
//!
//! A library cannot ask its users for compiler flags, and baseline x86-64 has neither wide vectors nor a
//! bit count. So there a loop is compiled twice. Other targets' baselines have what they need.

/// Evaluates an expression in a function of its own, which takes its variables by value. V8 needs that too: it
/// swaps in optimised code only at a call.
///
/// Only inlined code gets the better instructions, so mark what the expression calls `#[inline(always)]`.
macro_rules! kernel {
    ($work:expr) => {
        $crate::vector::dispatch(
            #[inline(always)]
            move || $work,
        )
    };
}
pub(crate) use kernel;

#[inline(always)]
pub fn dispatch<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(test)]
    if IS_HELD_TO_BASELINE.get() {
        return work();
    }
    with_best_instructions(work)
}

#[cfg_attr(
    target_arch = "x86_64",
    multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"), attrs(inline(never)))
)]
#[cfg_attr(not(target_arch = "x86_64"), inline(never))]
fn with_best_instructions<T>(work: impl FnOnce() -> T) -> T {
    work()
}

#[cfg(test)]
thread_local! {
    static IS_HELD_TO_BASELINE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Runs `test` with this thread's kernels on the baseline, and then on the best that the processor has.
#[cfg(test)]
pub fn for_each_instruction_set(mut test: impl FnMut()) {
    for is_baseline in [true, false] {
        IS_HELD_TO_BASELINE.set(is_baseline);
        test();
    }
}
