//! Has some stored games read, and then has the coach make a [`Digest`] of them on the worker.

use std::collections::BTreeMap;

use super::context::Context;
use super::effect::Effect;
use super::job::{Job, JobResult};
use super::screen::Input;
use crate::coach::{Cause, Digest, Mistake};
use crate::record::{GameId, Summary};
use crate::store::Loaded;
use crate::widgets::{Notice, Tone};

pub struct Digesting {
    ids: Vec<GameId>,
    /// This is `None` until the work is done.
    pub digest: Option<Box<Digest>>,
    /// The number of unsolved mistakes of each cause. There are too many to count for each frame.
    unsolved_counts: BTreeMap<Cause, usize>,
}

impl Digesting {
    /// Takes the newest game first.
    pub fn start<'a>(games: impl Iterator<Item = &'a Summary>, cx: &mut Context) -> Self {
        let mut ids: Vec<GameId> = games.map(|game| game.id.clone()).collect();
        ids.reverse();
        cx.cancel_job();
        cx.request(Effect::ReadGames(ids.clone()));
        Self {
            ids,
            digest: None,
            unsolved_counts: BTreeMap::new(),
        }
    }

    pub fn update(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Loaded(Loaded::Games { asked, records }) if asked == self.ids => {
                cx.start_job(Job::Digest(records));
            }
            Input::Job(JobResult::Digested(digest)) => self.take_digest(digest, cx),
            // The answer went to the screen that lay on top.
            Input::Uncovered if self.digest.is_none() => {
                cx.request(Effect::ReadGames(self.ids.clone()));
            }
            Input::Uncovered | Input::ProgressRead => self.count_unsolved(cx),
            _ => {}
        }
    }

    fn take_digest(&mut self, digest: Option<Box<Digest>>, cx: &mut Context) {
        self.digest = digest;
        self.count_unsolved(cx);
        if let Some(digest) = &self.digest
            && let Some(costs) = &digest.costs
        {
            cx.learning.costliest = costs.costliest().map(|costliest| costliest.pattern);
        }
    }

    fn count_unsolved(&mut self, cx: &Context) {
        self.unsolved_counts.clear();
        let Some(digest) = &self.digest else {
            return;
        };
        for mistake in cx.learning.progress.unsolved(&digest.mistakes) {
            let cause = mistake.verdict.cause();
            *self.unsolved_counts.entry(cause).or_default() += 1;
        }
    }

    pub fn unsolved_count(&self) -> usize {
        self.unsolved_counts.values().sum()
    }

    pub fn unsolved_by(&self, cause: Cause) -> usize {
        self.unsolved_counts.get(&cause).copied().unwrap_or(0)
    }

    /// The progress of the work, or else how many games could not be read.
    pub fn notice(&self, cx: &Context) -> Option<Notice> {
        let words = cx.words();
        let Some(digest) = &self.digest else {
            let reading = Notice::new(Tone::Quiet, words.reading_history());
            return Some(cx.job_progress().unwrap_or(reading));
        };
        match self.ids.len() - digest.tally.games {
            0 => None,
            skipped => Some(Notice::new(Tone::Warning, words.games_skipped(skipped))),
        }
    }

    /// The mistakes that have not been solved at the first try.
    pub fn unsolved(&self, cx: &Context) -> Vec<Mistake> {
        let Some(digest) = &self.digest else {
            return Vec::new();
        };
        let unsolved = cx.learning.progress.unsolved(&digest.mistakes);
        unsolved.cloned().collect()
    }
}
