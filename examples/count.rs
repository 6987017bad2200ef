//! Counts the primes up to any x, with a progress bar. Ctrl-C stops it.
//!
//! ```sh
//! cargo run --release --example count -- 10000000000000000      # on every core
//! cargo run --release --example count -- 10000000000000000 1    # on one thread
//! ```

use prime_games::{ErrorKind, Primes, prime_count};
use signal_hook::consts::SIGINT;
use std::io::{IsTerminal, stderr};
use std::ops::ControlFlow;
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

const BAR_WIDTH: usize = 40;

/// What a shell gives a program that Ctrl-C ends.
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    let Some((x, threads)) = arguments() else {
        eprintln!(
            "Usage: count X [THREADS]\nBoth are whole numbers in digits, and X is at most {}.",
            u64::MAX
        );
        return ExitCode::from(2);
    };

    let is_interrupted = Arc::new(AtomicBool::new(false));
    signal_hook::flag::register(SIGINT, Arc::clone(&is_interrupted)).expect("Ctrl-C can be caught");
    let mut primes = Primes::with_count_limit(x).threads(threads).on_progress(move |share| {
        let bar = "#".repeat((share * BAR_WIDTH as f64) as usize);
        redraw(&format!("[{bar:BAR_WIDTH$}] {:5.1}%", 100.0 * share));
        if is_interrupted.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });

    let result = prime_count(&mut primes, x);
    redraw("");
    match result {
        Ok(count) => {
            println!("{count}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            if error.kind() == ErrorKind::Cancelled { ExitCode::from(INTERRUPTED) } else { ExitCode::FAILURE }
        }
    }
}

/// X, and the number of threads, where 0 means every core.
fn arguments() -> Option<(u64, usize)> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let (x, threads) = match &arguments[..] {
        [x] => (x.to_str()?, "0"),
        [x, threads] => (x.to_str()?, threads.to_str()?),
        _ => return None,
    };
    Some((x.parse().ok()?, threads.parse().ok()?))
}

/// Replaces the terminal's last line. A file or a pipe gets nothing.
fn redraw(line: &str) {
    if stderr().is_terminal() {
        eprint!("\r{line}\x1b[K");
    }
}
