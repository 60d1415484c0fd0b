//! Finds and judges every move of a game that was not sure to be safe.

use std::ops::ControlFlow;

use super::moment::{Happening, Moment};
use super::verdict::{Situation, Verdict};
use crate::engine::Status;
use crate::record::{Act, Play, Record};
use crate::solver::{Budget, Follower, Watcher};

/// The budgets of a whole game, and what each of its entries adds. Real games use a small part.
const COUNTING_STEPS: u64 = 80_000_000;
const COMPARING_STEPS: u64 = 3_000_000_000;
const ENTRY_STEPS: u64 = 25_000;

/// The guesses in order. Only one that lost the game has its proof, and a first reveal counts only
/// if it lost. `None` if the watcher cancelled the work.
pub fn guesses(record: &Record, watcher: Option<Watcher>) -> Option<Vec<Moment>> {
    let (mut play, mut found) = (Play::start_of(record), Vec::new());
    let Some(board) = &record.board else {
        return Some(found);
    };
    let budget = |steps| Budget::new(steps + ENTRY_STEPS * record.entries.len() as u64, None);
    let (counting, comparing) = (&mut budget(COUNTING_STEPS), &mut budget(COMPARING_STEPS));
    // An undo takes knowledge away, so the follower is then made afresh when it is next needed.
    let mut follower: Option<Follower> = None;
    let mut reported = None;
    for (index, &entry) in record.entries.iter().enumerate() {
        let percent = (index * 100 / record.entries.len()) as u8;
        if reported.replace(percent) != Some(percent)
            && watcher.is_some_and(|watch| watch(percent).is_break())
        {
            return None;
        }
        let is_last = index + 1 == record.entries.len();
        let mut verdict = None;
        if let (Act::Move(played), true) = (entry.act, play.is_begun()) {
            let situation = Situation {
                game: play.game(),
                board,
                played,
            };
            let cells = situation.cells();
            // The loss at the end gets the full budget below, as it does on the result's screen.
            if let Some(&cell) = cells
                .first()
                .filter(|&&it| !(is_last && board.minefield.is_mine(it)))
            {
                let follower = follower.get_or_insert_with(|| Follower::new(play.game()));
                if !follower.proves_safe(&cells, counting) {
                    verdict = follower
                        .odds(cell, counting)
                        .and_then(|odds| situation.judge(&odds, comparing));
                }
            }
        }
        let open_before = play.game().open_cells();
        let _ = play.apply(entry);
        match &mut follower {
            Some(follower) if play.game().open_cells() > open_before => {
                follower.see(play.game(), play.last_changed())
            }
            _ if play.game().open_cells() < open_before => follower = None,
            _ => {}
        }
        if is_last && play.game().status() == Status::Lost {
            verdict = Verdict::of_loss(&play, Some(&nearly_done(watcher)));
        }
        found.extend(verdict.map(|it| Moment {
            entry: index,
            at: entry.at,
            what: Happening::Guess(it),
        }));
    }
    Some(found)
}

/// A watcher for the last part of a review. It can cancel that, but keeps the progress where it is.
pub fn nearly_done(watcher: Option<Watcher>) -> impl Fn(u8) -> ControlFlow<()> {
    move |_| watcher.map_or(ControlFlow::Continue(()), |watch| watch(99))
}
