//! Work too slow for the reducer. The runtime runs it on the worker, one job at a time.

use super::{App, Effect, Notice, Tone};
use crate::coach::PlayedGuess;
use crate::engine::{Minefield, Pos, Spec, View};
use crate::generate::{self, DEALING_STEPS, Dice, NoBoard, Seed};
use crate::record::{Millis, Record};
use crate::solver::{self, ANALYSIS_STEPS, Budget, Hint, Odds, Watcher};

/// A job that ends sooner than this never shows its progress.
const QUIET_FOR: Millis = Millis(120);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JobId(u64);

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    DealNoGuess {
        spec: Spec,
        start: Pos,
        seed: Seed,
    },
    /// Finds and judges each guess of a game.
    Judge(Box<Record>),
    /// Finds the odds, and a hint if it is told where to look first.
    Analyse {
        view: View,
        hint_near: Option<Pos>,
    },
}

#[derive(Debug)]
pub enum JobResult {
    Dealt {
        start: Pos,
        minefield: Result<Minefield, NoBoard>,
    },
    /// `None` for an impossible position, which no real game has.
    Analysed(Option<Analysis>),
    Judged(Vec<PlayedGuess>),
}

#[derive(Clone, Debug)]
pub struct Analysis {
    pub odds: Odds,
    pub hint: Option<Hint>,
}

impl Job {
    pub fn run(self, watcher: Option<Watcher>) -> JobResult {
        match self {
            Self::DealNoGuess { spec, start, seed } => {
                let budget = &mut Budget::new(DEALING_STEPS, watcher);
                JobResult::Dealt {
                    start,
                    minefield: generate::deal_no_guess(spec, start, &mut Dice::new(seed), budget),
                }
            }
            Self::Judge(record) => JobResult::Judged(crate::coach::guesses(&record, watcher)),
            Self::Analyse { view, hint_near } => {
                let budget = &mut Budget::new(ANALYSIS_STEPS, watcher);
                let odds = solver::odds(&view, budget).ok();
                let with_hint = |odds| Analysis {
                    hint: hint_near.map(|near| solver::hint(&view, &odds, near, budget)),
                    odds,
                };
                JobResult::Analysed(odds.map(with_hint))
            }
        }
    }
}

#[derive(Debug, Default)]
pub struct Jobs {
    /// Of the latest job. A result with any other id is stale.
    id: JobId,
    running: Option<Running>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Dealing,
    Analysing,
    Judging,
}

#[derive(Debug)]
struct Running {
    work: Work,
    since: Millis,
    percent: u8,
}

impl Jobs {
    pub fn work(&self) -> Option<Work> {
        self.running.as_ref().map(|running| running.work)
    }

    /// When the running job begins to show its progress.
    pub fn shows_at(&self) -> Option<Millis> {
        self.running.as_ref().map(|running| running.since + QUIET_FOR)
    }
}

impl App {
    pub(super) fn start_job(&mut self, job: Job) {
        let work = match job {
            Job::DealNoGuess { .. } => Work::Dealing,
            Job::Analyse { .. } => Work::Analysing,
            Job::Judge(_) => Work::Judging,
        };
        self.jobs = Jobs {
            id: JobId(self.jobs.id.0 + 1),
            running: Some(Running { work, since: self.now.uptime, percent: 0 }),
        };
        self.effects.push(Effect::StartJob(self.jobs.id, job));
    }

    pub(super) fn cancel_job(&mut self) {
        if self.jobs.running.take().is_some() {
            self.effects.push(Effect::CancelJob);
        }
    }

    pub(super) fn on_job_progress(&mut self, id: JobId, percent: u8) {
        if let Some(running) = self.jobs.running.as_mut().filter(|_| id == self.jobs.id) {
            running.percent = percent;
        }
    }

    pub(super) fn on_job_done(&mut self, id: JobId, result: JobResult) {
        if id != self.jobs.id || self.jobs.running.take().is_none() {
            return;
        }
        match result {
            JobResult::Dealt { start, minefield } => self.on_dealt(start, minefield),
            JobResult::Judged(guesses) => {
                self.with_playback(|playback| playback.guesses = Some(guesses))
            }
            JobResult::Analysed(analysis) => self.on_analysed(analysis),
        }
    }

    pub(super) fn job_notice(&self) -> Option<Notice> {
        let running =
            self.jobs.running.as_ref().filter(|_| self.jobs.shows_at() <= Some(self.now.uptime))?;
        let words = &self.look.words;
        let text = match running.work {
            Work::Dealing => words.dealing(running.percent),
            Work::Analysing => words.thinking(running.percent),
            Work::Judging => words.judging(running.percent),
        };
        Some(Notice::new(Tone::Plain, text))
    }
}
