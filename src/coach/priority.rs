//! Chooses the one thing in a game that is most worth changing.

use super::moment::{Happening, Moment, Pause};
use super::review::Review;
use super::verdict::{Finding, Verdict};
use crate::record::Millis;
use crate::solver::{Better, Pattern};

/// Lost time is worth a word only from a second on, and from a twentieth of the game on.
const LEAST_TIME: Millis = Millis::SECOND;
const PARTS_OF_A_GAME: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Priority<'a> {
    /// The worst mistake or, in a game that has none, the fair guess that lost it.
    Move(&'a Moment, &'a Verdict),
    SlowPattern {
        moment: &'a Moment,
        length: Millis,
        pattern: Pattern,
    },
    WastedClicks,
    Nothing,
}

impl<'a> Priority<'a> {
    /// What can lose a game goes before what only costs time.
    pub fn of(review: &'a Review) -> Self {
        let mistakes = review
            .verdicts()
            .filter(|(_, verdict)| verdict.is_mistake());
        let weight = |verdict: &Verdict| f64::from(verdict.is_fatal) + cost(verdict);
        let worst = mistakes.max_by(|one, other| weight(one.1).total_cmp(&weight(other.1)));
        match worst.or(review.loss()) {
            Some((moment, verdict)) => Self::Move(moment, verdict),
            None => Self::for_speed(review),
        }
    }

    fn for_speed(review: &'a Review) -> Self {
        let (time, clicks) = (review.figures.time, review.figures.clicks.total());
        let slow_patterns = review
            .moments
            .iter()
            .filter_map(|moment| match moment.what {
                Happening::Pause(Pause {
                    length,
                    pattern: Some(pattern),
                    ..
                }) => Some((
                    length,
                    Self::SlowPattern {
                        moment,
                        length,
                        pattern,
                    },
                )),
                _ => None,
            });
        // A wasted click takes no thought, so it is taken to cost half as much time as the others.
        let wasted = Millis((time.0 / clicks.max(1)).saturating_mul(review.wasted_clicks) / 2);
        let costs = slow_patterns.chain([(wasted, Self::WastedClicks)]);
        let least = LEAST_TIME.max(Millis(time.0 / PARTS_OF_A_GAME));
        let worst = costs
            .filter(|&(cost, _)| cost >= least)
            .max_by_key(|&(cost, _)| cost);
        worst.map_or(Self::Nothing, |(_, priority)| priority)
    }

    pub fn moment(self) -> Option<&'a Moment> {
        match self {
            Self::Move(moment, _) | Self::SlowPattern { moment, .. } => Some(moment),
            Self::WastedClicks | Self::Nothing => None,
        }
    }
}

/// The share of their games that a player throws away by such a mistake.
fn cost(verdict: &Verdict) -> f64 {
    match verdict.finding {
        Finding::PoorGuess(Better {
            chances: Some(chances),
            ..
        }) => 1.0 - chances.taken / chances.better,
        Finding::PoorGuess(better) => verdict.risk.probability() - better.risk.probability(),
        _ => verdict.risk.probability(),
    }
}
