//! Finds and judges every move of a game that was not sure to be safe.
//!
//! To solve each position afresh would be slow. A [`Follower`] keeps what is known from move to
//! move, and the odds are counted only for a move that it cannot prove safe.

use std::ops::ControlFlow;

use super::moment::{Happening, Moment};
use super::situation::Situation;
use super::verdict::Verdict;
use crate::engine::{Board, Status};
use crate::record::{Act, Entry, Play, Record};
use crate::solver::{Budget, Follower, Watcher};

/// A whole game's budget for counting odds. Real games use a small part of each budget.
const COUNTING_STEPS: u64 = 80_000_000;
/// A whole game's budget for comparing its guesses with the best ones.
const COMPARING_STEPS: u64 = 3_000_000_000;
/// What each entry of the record adds to both budgets.
const ENTRY_STEPS: u64 = 25_000;

/// The guesses in order. Only one that lost the game has its proof, and a first reveal counts only
/// if it lost. `None` if the watcher cancelled the work.
pub fn guesses(record: &Record, watcher: Option<Watcher>) -> Option<Vec<Moment>> {
    let Some(board) = &record.board else {
        return Some(Vec::new());
    };
    let mut judge = GameJudge::new(record, board);
    let mut found = Vec::new();
    let mut reported_percent = None;

    for (index, &entry) in record.entries.iter().enumerate() {
        let percent = (index * 100 / record.entries.len()) as u8;
        if reported_percent != Some(percent) {
            reported_percent = Some(percent);
            if report_progress(watcher, percent).is_break() {
                return None;
            }
        }

        let is_last = index + 1 == record.entries.len();
        let mut verdict = judge.verdict_on(entry, is_last);
        judge.advance(entry);
        // The final loss gets a position's full budget, as it does on the result's screen.
        if is_last && judge.play.game().status() == Status::Lost {
            verdict = Verdict::of_loss(&judge.play, Some(&nearly_done(watcher)));
        }

        if let Some(verdict) = verdict {
            found.push(Moment {
                entry: index,
                at: entry.at,
                what: Happening::Guess(verdict),
            });
        }
    }
    Some(found)
}

/// Replays a game, and judges each move before it is made.
struct GameJudge<'a> {
    board: &'a Board,
    play: Play,
    /// It is made when it is first needed, and again after an undo has taken knowledge away.
    follower: Option<Follower>,
    counting: Budget<'static>,
    comparing: Budget<'static>,
}

impl<'a> GameJudge<'a> {
    fn new(record: &Record, board: &'a Board) -> Self {
        let extra_steps = ENTRY_STEPS * record.entries.len() as u64;
        Self {
            board,
            play: Play::start_of(record),
            follower: None,
            counting: Budget::new(COUNTING_STEPS + extra_steps, None),
            comparing: Budget::new(COMPARING_STEPS + extra_steps, None),
        }
    }

    /// `None` if the entry is no guess. A last entry that hits a mine is left to the caller.
    fn verdict_on(&mut self, entry: Entry, is_last: bool) -> Option<Verdict> {
        let Act::Move(played) = entry.act else {
            return None;
        };
        if !self.play.is_begun() {
            return None;
        }

        let game = self.play.game();
        let situation = Situation {
            game,
            board: self.board,
            played,
        };
        let cells = situation.judged_cells();
        let first = *cells.first()?;
        if is_last && self.board.minefield.is_mine(first) {
            return None;
        }

        let follower = self.follower.get_or_insert_with(|| Follower::new(game));
        if follower.proves_safe(&cells, &mut self.counting) {
            return None;
        }
        let odds = follower.odds(first, &mut self.counting)?;
        situation.judge(&odds, &mut self.comparing)
    }

    fn advance(&mut self, entry: Entry) {
        let open_before = self.play.game().open_cells();
        // A record also holds clicks that changed nothing.
        let _ = self.play.apply(entry);
        let open_now = self.play.game().open_cells();

        if open_now < open_before {
            self.follower = None;
        } else if open_now > open_before
            && let Some(follower) = &mut self.follower
        {
            follower.see(self.play.game(), self.play.last_changed());
        }
    }
}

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
