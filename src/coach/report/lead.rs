//! Chooses what a report says first: the cause of a loss, or else where the time went.

use super::Reader;
use super::listing::shortest_pause;
use crate::coach::moment::{Happening, Moment, Pause};
use crate::coach::moves::MoveLogic;
use crate::coach::pace::{Pace, SlowPattern};
use crate::coach::review::Review;
use crate::record::Millis;

/// A pause that is at least this long, and this share of the game, leads by itself.
const GREAT_PAUSE: Millis = Millis(2000);
const SHARE_OF_A_GREAT_PAUSE: f64 = 0.04;
/// The clicks that did not help lead if they are at least so many, and this share of all.
const FEWEST_IDLE_CLICKS: u64 = 5;
const SHARE_OF_IDLE_CLICKS: f64 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub enum Lead {
    /// The move that lost the game.
    Loss(Moment),
    SlowPattern(SlowPattern),
    LongestPause(Moment),
    /// The spare and the wasted clicks, with the time of as many average ones.
    IdleClicks {
        count: u64,
        time: Millis,
    },
    Pauses {
        count: usize,
        /// The least time that counts as a pause in this game.
        shortest: Millis,
        time: Millis,
    },
    /// No move stood out as slow.
    EvenPace,
    /// There are too few moves to speak of a pace.
    FewMoves,
}

impl Lead {
    pub(super) fn of(review: &Review, pace: &Pace, listed: &[Moment], reader: Reader) -> Self {
        if let Some((moment, _)) = review.loss() {
            return Self::Loss(moment.clone());
        }
        let pause = longest_pause(listed, |_| true);
        if reader == Reader::Practised {
            let longest = pause.and_then(Moment::length).unwrap_or(Millis::ZERO);
            if let Some(lead) = Self::on_a_habit(review, pace, longest) {
                return lead;
            }
        }
        match pause {
            Some(moment) => Self::LongestPause(moment.clone()),
            None if pace.has_few_moves() => Self::FewMoves,
            None => Self::EvenPace,
        }
    }

    /// What cost time all through the game, unless the longest pause says more.
    fn on_a_habit(review: &Review, pace: &Pace, longest_pause: Millis) -> Option<Self> {
        if let Some(slow) = pace.slow_pattern
            && slow.cost >= longest_pause
        {
            return Some(Self::SlowPattern(slow));
        }
        let share = longest_pause.0 as f64 / review.figures.time.0.max(1) as f64;
        if longest_pause >= GREAT_PAUSE && share >= SHARE_OF_A_GREAT_PAUSE {
            return None;
        }
        Self::on_idle_clicks(review).or_else(|| Self::on_all_pauses(review, pace))
    }

    fn on_idle_clicks(review: &Review) -> Option<Self> {
        let count = review.spare_clicks + review.wasted_clicks;
        let share = count as f64 / review.figures.clicks.total().max(1) as f64;
        if count < FEWEST_IDLE_CLICKS || share < SHARE_OF_IDLE_CLICKS {
            return None;
        }
        let time = Millis((review.figures.time.0 as f64 * share) as u64);
        Some(Self::IdleClicks { count, time })
    }

    fn on_all_pauses(review: &Review, pace: &Pace) -> Option<Self> {
        let shortest = shortest_pause(pace, Reader::Practised);
        let mut count = 0;
        let mut time = Millis::ZERO;
        for timed in review.moves.iter().skip(1) {
            if timed.took >= shortest {
                count += 1;
                time += timed.took;
            }
        }
        (count > 1).then_some(Self::Pauses {
            count,
            shortest,
            time,
        })
    }

    /// The moment that shows best what the lead speaks of.
    pub(super) fn moment<'a>(&'a self, listed: &'a [Moment]) -> Option<&'a Moment> {
        match self {
            Self::Loss(moment) | Self::LongestPause(moment) => Some(moment),
            Self::SlowPattern(slow) => longest_pause(listed, |pause| {
                pause.logic == MoveLogic::Pattern(slow.pattern)
            }),
            _ => longest_pause(listed, |_| true),
        }
    }
}

fn longest_pause(moments: &[Moment], is_wanted: impl Fn(&Pause) -> bool) -> Option<&Moment> {
    moments
        .iter()
        .filter(|moment| matches!(&moment.what, Happening::Pause(pause) if is_wanted(pause)))
        .max_by_key(|moment| moment.length())
}
