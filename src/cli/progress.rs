//! Progress, on a terminal only.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::output::note;
use crate::plan::Plan;

/// Work that ends sooner shows no bar.
const DELAY: Duration = Duration::from_millis(250);
/// A fair search takes this many times its expected length once in 10^13.
const SUSPICIOUS: f64 = 30.0;

/// Shows a spinner during work whose length is unknown.
pub fn spin<R>(label: &'static str, work: impl FnOnce() -> R) -> R {
    thread::scope(|scope| {
        let (_working, ended) = mpsc::channel::<()>();
        let show = move || {
            let style = ProgressStyle::with_template("{spinner} {msg} {elapsed}").expect("a valid template");
            let spinner = ProgressBar::new_spinner().with_style(style).with_message(label);
            while ended.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout) {
                spinner.tick();
            }
        };
        // The work can do without a spinner.
        thread::Builder::new().spawn_scoped(scope, show).ok();
        work()
    })
}

/// A bar over the draws that a plan is expected to take.
pub struct Progress {
    bar: ProgressBar,
    began: Instant,
    /// The expected draws of the trials that have ended.
    done: f64,
    warned: bool,
}

fn expected_boards(size: usize) -> f64 {
    Plan::expected_count(size).unwrap_or(1.0)
}

fn expected_draws(size: usize) -> f64 {
    expected_boards(size) * size as f64
}

impl Progress {
    pub fn new(plan: &Plan) -> Self {
        let total = plan.sizes.clone().map(expected_draws).sum::<f64>() * plan.trials as f64;
        let style =
            ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% ~{eta} left").expect("a valid template");
        let bar = ProgressBar::new(total as u64).with_style(style).with_finish(ProgressFinish::AndClear);
        Self { bar, began: Instant::now(), done: 0.0, warned: false }
    }

    pub fn searching(&mut self, size: usize, tried: u64) {
        let share = tried as f64 / expected_boards(size);
        // A search has no memory, so its share of the bar never quite fills.
        self.show(size, self.done + expected_draws(size) * (1.0 - (-share).exp()));
        if share > SUSPICIOUS && tried > 1 << 28 && !std::mem::replace(&mut self.warned, true) {
            let warning = format!("note: this reading solves size {size} far more rarely than a fair shuffle");
            self.suspend(|| note(warning + ", and may take very long"));
        }
    }

    pub fn solved(&mut self, size: usize, trials: usize) {
        self.done += expected_draws(size) * trials as f64;
        self.show(size, self.done);
    }

    fn show(&self, size: usize, position: f64) {
        if self.began.elapsed() > DELAY {
            self.bar.set_position(position as u64);
            self.bar.set_message(format!("size {size}"));
        }
    }

    /// Takes the bar off the screen while `write` writes.
    pub fn suspend<R>(&self, write: impl FnOnce() -> R) -> R {
        if self.bar.position() == 0 { write() } else { self.bar.suspend(write) }
    }
}
