//! Has some stored games read, and then has the coach study them on the worker.

use super::context::Context;
use super::effect::Effect;
use super::job::{Job, JobResult};
use super::screen::Input;
use crate::coach::{Mistake, Study};
use crate::record::{GameId, Summary};
use crate::store::Loaded;
use crate::widgets::{Notice, Tone};

pub struct Studying {
    ids: Vec<GameId>,
    /// This is `None` until the work is done.
    pub study: Option<Box<Study>>,
}

impl Studying {
    pub fn start(games: &[Summary], cx: &mut Context) -> Self {
        let ids: Vec<GameId> = games.iter().map(|game| game.id.clone()).collect();
        cx.cancel_job();
        cx.request(Effect::ReadGames(ids.clone()));
        Self { ids, study: None }
    }

    pub fn update(&mut self, input: Input, cx: &mut Context) {
        match input {
            Input::Loaded(Loaded::Games { asked, records }) if asked == self.ids => {
                cx.start_job(Job::Study(records));
            }
            Input::Job(JobResult::Studied(study)) => self.study = study,
            // The answer went to the screen that lay on top.
            Input::Uncovered if self.study.is_none() => {
                cx.request(Effect::ReadGames(self.ids.clone()));
            }
            _ => {}
        }
    }

    /// The progress of the work, or else how many games could not be read.
    pub fn notice(&self, cx: &Context) -> Option<Notice> {
        let words = cx.words();
        let Some(study) = &self.study else {
            let reading = Notice::new(Tone::Quiet, words.reading_history());
            return Some(cx.job_progress().unwrap_or(reading));
        };
        match self.ids.len() - study.tally.games {
            0 => None,
            skipped => Some(Notice::new(Tone::Warning, words.games_skipped(skipped))),
        }
    }

    /// The mistakes that have not been solved at the first try.
    pub fn unsolved(&self, cx: &Context) -> Vec<&Mistake> {
        match &self.study {
            Some(study) => cx.learning.progress.unsolved(&study.mistakes).collect(),
            None => Vec::new(),
        }
    }
}
