//! The card that shares a daily result, and how each tenth of its game went.
//!
//! The tenths are of the safe cells, in the order in which they were opened. Their pace is the time
//! for each 3BV, so a tenth that one opening cleared looks like any other quick one.

use jiff::civil::Date;
use strum::VariantArray;

use super::{Act, Figures, Millis, Play, Record, TryResult};
use crate::engine::Status;

pub const TENTHS: usize = 10;
/// A tenth is slow if it took more than this percentage of the time that the game's pace gives it.
const SLOW_PERCENT: u64 = 125;
const STUCK_PERCENT: u64 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyCard {
    pub date: Date,
    pub result: TryResult,
    pub time: Millis,
    pub is_practice: bool,
    pub streak: usize,
    /// This is `None` if the game's moves could not be read.
    pub tenths: Option<Tenths>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Tenth {
    Quick,
    Slow,
    Stuck,
    /// A hint, the odds or an undo was used in it.
    Helped,
    /// A mine was hit in it.
    Fatal,
    Unreached,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tenths {
    pub each: [Tenth; TENTHS],
    pub percent_cleared: usize,
}

/// The time taken and the 3BV solved, up to some move or in some part of a game.
#[derive(Clone, Copy, Default)]
struct Effort {
    time: Millis,
    bbbv: u32,
}

impl Tenths {
    pub fn of(record: &Record) -> Self {
        let mut play = Play::start_of(record);
        let mut ends = Vec::new();
        let mut helped = [false; TENTHS];
        for entry in &record.entries {
            if matches!(entry.act, Act::Hint | Act::Odds | Act::Undo) {
                helped[ends.len().min(TENTHS - 1)] = true;
            }
            // A record also holds clicks that changed nothing.
            let _ = play.apply(entry);
            while ends.len() < percent_cleared(&play) * TENTHS / 100 {
                ends.push(Effort::so_far(&play));
            }
        }

        let mut each = paces(&ends);
        for (tenth, is_helped) in each.iter_mut().zip(helped) {
            if is_helped {
                *tenth = Tenth::Helped;
            }
        }
        if play.game().status() == Status::Lost {
            each[ends.len().min(TENTHS - 1)] = Tenth::Fatal;
        }
        Self {
            each,
            percent_cleared: percent_cleared(&play),
        }
    }
}

fn percent_cleared(play: &Play) -> usize {
    100 * play.game().open_cells() / play.game().spec().safe_cells().max(1)
}

/// Judges the tenths that were finished, given the effort up to the end of each.
fn paces(ends: &[Effort]) -> [Tenth; TENTHS] {
    let whole = ends.last().copied().unwrap_or_default();
    let mut tenths = [Tenth::Unreached; TENTHS];
    let mut start = Effort::default();
    for (tenth, &end) in tenths.iter_mut().zip(ends) {
        *tenth = end.since(start).pace_within(whole);
        start = end;
    }
    tenths
}

impl Effort {
    fn so_far(play: &Play) -> Self {
        Self {
            time: play.time(),
            bbbv: Figures::of(play).solved_bbbv,
        }
    }

    fn since(self, start: Self) -> Self {
        Self {
            time: self.time - start.time,
            bbbv: self.bbbv.saturating_sub(start.bbbv),
        }
    }

    fn millis_for_each_bbbv(self) -> u64 {
        self.time.0 / u64::from(self.bbbv.max(1))
    }

    fn pace_within(self, whole: Self) -> Tenth {
        let usual = whole.millis_for_each_bbbv().max(1);
        let percent = self.millis_for_each_bbbv().saturating_mul(100) / usual;
        if percent > STUCK_PERCENT {
            Tenth::Stuck
        } else if percent > SLOW_PERCENT {
            Tenth::Slow
        } else {
            Tenth::Quick
        }
    }
}
