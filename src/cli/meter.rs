//! A progress bar for long work. It draws itself only if standard error is a terminal.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Shorter work gets no bar.
const QUIET_FOR: Duration = Duration::from_millis(500);

/// The bar is cleared when this is dropped.
pub struct Meter {
    bar: ProgressBar,
    done: AtomicU64,
}

impl Meter {
    pub fn new(steps: u64) -> Self {
        let style = ProgressStyle::with_template("[{wide_bar}] {pos}/{len} {eta}")
            .unwrap_or(ProgressStyle::default_bar())
            .progress_chars("=> ");
        let bar = ProgressBar::new(steps)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        Self {
            bar,
            done: AtomicU64::new(0),
        }
    }

    pub fn step(&self) {
        let done_before = self.done.fetch_add(1, Ordering::Relaxed);
        self.show(done_before + 1);
    }

    pub fn show(&self, done: u64) {
        if self.bar.elapsed() > QUIET_FOR {
            self.bar.set_position(done);
        }
    }
}
