//! A limit on work, counted in steps of about a nanosecond.

use std::ops::ControlFlow;

/// A callback that gets the percentage of the budget that is spent. Returning `Break` cancels the work.
pub type Watcher<'a> = &'a dyn Fn(u8) -> ControlFlow<()>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

pub struct Budget<'a> {
    total: u64,
    spent: u64,
    /// The value that `spent` may not pass. It is below `total` while a `part` runs.
    limit: u64,
    /// The watcher is next called when `spent` passes this.
    next_report: u64,
    watcher: Option<Watcher<'a>>,
}

impl<'a> Budget<'a> {
    pub fn new(steps: u64, watcher: Option<Watcher<'a>>) -> Self {
        Self {
            total: steps,
            spent: 0,
            limit: steps,
            next_report: steps / 100,
            watcher,
        }
    }

    /// Call this before doing the work. If the steps do not fit, none are spent, so that smaller
    /// work may still be done.
    pub fn spend(&mut self, steps: usize) -> Result<(), Exhausted> {
        let spent = self.spent.saturating_add(steps as u64);
        if spent > self.limit {
            return Err(Exhausted);
        }
        self.spent = spent;
        if spent > self.next_report {
            self.report_progress();
        }
        Ok(())
    }

    /// If the watcher cancels, the rest of the budget is used up, so that all further work fails.
    fn report_progress(&mut self) {
        self.next_report = self.spent + self.total / 100;
        let Some(watcher) = self.watcher else {
            return;
        };
        let percent = (self.spent * 100 / self.total) as u8;
        if watcher(percent).is_break() {
            self.spent = self.total;
        }
    }

    /// Runs `work` on at most `steps` of this budget.
    pub fn part<T>(&mut self, steps: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.limit;
        self.limit = outer.min(self.spent.saturating_add(steps));
        let result = work(self);
        self.limit = outer;
        result
    }
}
