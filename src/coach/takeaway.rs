//! Chooses the one thing in a game that is most worth changing.

use super::moment::{Happening, Moment};
use super::review::Review;
use super::verdict::{Finding, Verdict};
use crate::record::Millis;
use crate::solver::{Chances, Pattern};

/// Lost time is mentioned only if it is at least this long.
const LEAST_TIME: Millis = Millis::SECOND;
/// It must also be at least one part in this many of the game's time.
const PARTS_OF_A_GAME: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Takeaway<'a> {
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

impl<'a> Takeaway<'a> {
    /// What can lose a game goes before what only costs time.
    pub fn of(review: &'a Review) -> Self {
        let worst = review
            .verdicts()
            .filter(|(_, verdict)| verdict.is_mistake())
            .max_by(|(_, one), (_, other)| severity(one).total_cmp(&severity(other)));
        match worst.or(review.loss()) {
            Some((moment, verdict)) => Self::Move(moment, verdict),
            None => Self::for_speed(review),
        }
    }

    /// What cost the most time, if that is enough to mention. A tie goes to the later candidate.
    fn for_speed(review: &'a Review) -> Self {
        let mut takeaway = Self::Nothing;
        let mut time_to_match = LEAST_TIME.max(Millis(review.figures.time.0 / PARTS_OF_A_GAME));

        for moment in &review.moments {
            if let Happening::Pause(pause) = moment.what
                && let Some(pattern) = pause.pattern
                && pause.length >= time_to_match
            {
                time_to_match = pause.length;
                takeaway = Self::SlowPattern {
                    moment,
                    length: pause.length,
                    pattern,
                };
            }
        }

        if time_of_wasted_clicks(review) >= time_to_match {
            takeaway = Self::WastedClicks;
        }
        takeaway
    }

    pub fn moment(self) -> Option<&'a Moment> {
        match self {
            Self::Move(moment, _) | Self::SlowPattern { moment, .. } => Some(moment),
            Self::WastedClicks | Self::Nothing => None,
        }
    }
}

/// A wasted click takes no thought, so it is taken to cost half the time of an average click.
fn time_of_wasted_clicks(review: &Review) -> Millis {
    let clicks = review.figures.clicks.total().max(1);
    let average_click = review.figures.time.0 / clicks;
    Millis(average_click.saturating_mul(review.wasted_clicks) / 2)
}

/// Ranks mistakes. A cost is at most 1, so the mistake that lost the game ranks above the others.
fn severity(verdict: &Verdict) -> f64 {
    f64::from(verdict.is_fatal) + cost(verdict)
}

/// The share of their games that a player throws away by such a mistake.
fn cost(verdict: &Verdict) -> f64 {
    let Finding::PoorGuess(better) = verdict.finding else {
        return verdict.risk.probability();
    };
    match better.chances {
        Some(Chances { taken, better, .. }) => 1.0 - taken / better,
        None => verdict.risk.probability() - better.risk.probability(),
    }
}
