//! Work that is too slow for the reducer. The runtime runs one job at a time, on another thread.

use std::sync::Arc;

use super::diagram_job::{DiagramJob, DiagramResult};
use crate::coach::{Digest, Grade, Mistake, Review, Verdict};
use crate::engine::{Minefield, Move, Pos, View};
use crate::generate::NoBoard;
use crate::i18n::Words;
use crate::live_game::PromisedDeal;
use crate::no_luck::Gamble;
use crate::record::{Millis, Play, Record, Ruling};
use crate::solver::{self, ADVICE_STEPS, ANALYSIS_STEPS, Advice, Budget, Hint, Odds, Watcher};

/// A job that ends sooner than this never shows its progress.
const QUIET_FOR: Millis = Millis(120);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JobId(u64);

#[derive(Clone, Debug, PartialEq, strum::EnumDiscriminants)]
#[strum_discriminants(name(JobKind))]
pub enum Job {
    Deal(PromisedDeal),
    /// Decides the fate of a move in a no-luck game.
    Rule(Box<Gamble>),
    /// Judges the move that lost a game.
    Judge(Box<Record>),
    Review(Arc<Record>),
    Digest(Vec<Arc<Record>>),
    /// Grades a move in the drill of a mistake. The record leads to the board as it is.
    Grade {
        mistake: Box<Mistake>,
        board: Box<Record>,
        played: Move,
    },
    /// Finds the odds. Given a cell, it also finds a hint near it, or else the best guess.
    Analyse {
        view: View,
        flags: Vec<Pos>,
        hint_near: Option<Pos>,
    },
    Diagram(Box<DiagramJob>),
}

#[derive(Debug)]
pub enum JobResult {
    Dealt {
        start: Pos,
        minefield: Result<Minefield, NoBoard>,
    },
    /// `None` if the move was no guess.
    Ruled(Option<Ruling>),
    Judged(Option<Box<Verdict>>),
    /// `None` if the job was cancelled.
    Reviewed(Option<Box<Review>>),
    /// `None` if the job was cancelled.
    Digested(Option<Box<Digest>>),
    Graded(Move, Option<Grade>),
    /// An impossible position has no analysis. No real game reaches one.
    Analysed(Option<Box<Analysis>>),
    Diagram(Box<DiagramResult>),
}

#[derive(Clone, Debug)]
pub struct Analysis {
    pub odds: Odds,
    pub hint: Option<Hint>,
    /// The best guess, where the hint has no safe cell.
    pub advice: Option<Advice>,
}

impl Analysis {
    fn new(
        view: &View,
        flags: &[Pos],
        hint_near: Option<Pos>,
        watcher: Option<Watcher>,
    ) -> Option<Self> {
        let mut budget = Budget::new(ANALYSIS_STEPS, watcher);
        let odds = solver::odds(view, &mut budget).ok()?;
        let hint = hint_near.map(|near| solver::hint(view, flags, &odds, near, &mut budget));
        let advice = match hint {
            Some(Hint::Guess(..)) => {
                solver::best_move(view, &odds, &mut Budget::new(ADVICE_STEPS, watcher))
            }
            _ => None,
        };
        Some(Self { odds, hint, advice })
    }
}

impl Job {
    pub fn run(self, watcher: Option<Watcher>) -> JobResult {
        match self {
            Self::Deal(deal) => JobResult::Dealt {
                start: deal.start,
                minefield: deal.run(watcher),
            },
            Self::Rule(gamble) => JobResult::Ruled(gamble.rule(watcher)),
            Self::Judge(record) => {
                let lost = Play::after(&record, record.entries.len());
                let verdict = Verdict::of_loss(&lost, watcher);
                JobResult::Judged(verdict.map(Box::new))
            }
            Self::Review(record) => JobResult::Reviewed(Review::of(&record, watcher).map(Box::new)),
            Self::Digest(games) => JobResult::Digested(Digest::of(&games, watcher).map(Box::new)),
            Self::Grade {
                mistake,
                board,
                played,
            } => {
                let play = Play::after(&board, board.entries.len());
                JobResult::Graded(played, mistake.grade(&play, played, watcher))
            }
            Self::Analyse {
                view,
                flags,
                hint_near,
            } => {
                let analysis = Analysis::new(&view, &flags, hint_near, watcher);
                JobResult::Analysed(analysis.map(Box::new))
            }
            Self::Diagram(job) => JobResult::Diagram(Box::new(job.run(watcher))),
        }
    }
}

/// Keeps track of the one job that is running. Results of any earlier job are dropped.
#[derive(Debug, Default)]
pub struct Jobs {
    latest: JobId,
    running: Option<Running>,
}

#[derive(Debug)]
struct Running {
    kind: JobKind,
    since: Millis,
    percent: u8,
}

impl Jobs {
    pub(super) fn start(&mut self, kind: JobKind, uptime: Millis) -> JobId {
        self.latest = JobId(self.latest.0 + 1);
        self.running = Some(Running {
            kind,
            since: uptime,
            percent: 0,
        });
        self.latest
    }

    /// Returns whether a job was running.
    pub(super) fn stop(&mut self) -> bool {
        self.running.take().is_some()
    }

    /// Returns whether this is the job that was running.
    pub fn finish(&mut self, id: JobId) -> bool {
        if id != self.latest {
            return false;
        }
        self.stop()
    }

    pub fn set_progress(&mut self, id: JobId, percent: u8) {
        if id == self.latest
            && let Some(running) = &mut self.running
        {
            running.percent = percent;
        }
    }

    pub fn running(&self) -> Option<JobKind> {
        self.running.as_ref().map(|running| running.kind)
    }

    /// How long from now until the running job begins to show its progress.
    pub fn until_shown(&self, uptime: Millis) -> Option<Millis> {
        let shown_at = self.running.as_ref()?.since + QUIET_FOR;
        if uptime < shown_at {
            Some(shown_at - uptime)
        } else {
            None
        }
    }

    pub fn progress(&self, uptime: Millis, words: Words) -> Option<String> {
        if self.until_shown(uptime).is_some() {
            return None;
        }
        let running = self.running.as_ref()?;
        Some(match running.kind {
            JobKind::Deal => words.dealing(running.percent),
            JobKind::Analyse | JobKind::Diagram | JobKind::Judge | JobKind::Grade => {
                words.thinking(running.percent)
            }
            JobKind::Review => words.judging(running.percent),
            JobKind::Rule => words.ruling(running.percent),
            JobKind::Digest => words.judging_games(running.percent),
        })
    }
}
