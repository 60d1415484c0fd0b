//! Reports how far the coach's work has come.

use std::ops::ControlFlow;

use crate::solver::Watcher;

/// Tells the watcher, if there is one. `Break` means that it cancels the work.
pub fn report_progress(watcher: Option<Watcher>, percent: u8) -> ControlFlow<()> {
    match watcher {
        Some(watch) => watch(percent),
        None => ControlFlow::Continue(()),
    }
}

/// A watcher for the last part of a review. It can still cancel, but the progress stays at 99%.
pub fn nearly_done(watcher: Option<Watcher>) -> impl Fn(u8) -> ControlFlow<()> {
    move |_| report_progress(watcher, 99)
}
