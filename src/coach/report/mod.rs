//! Chooses what a report says of a [`Review`]. `docs/internals/report.md` has the rules.

mod lead;
mod listing;
mod luck;

use super::moment::Moment;
use super::moves::TimedMove;
use super::pace::Pace;
use super::review::Review;
use crate::record::{Figures, Outcome};
pub use lead::Lead;
pub use luck::Luck;

/// Below this 3BV/s, the player of any board is taken for a newcomer.
const SLOW_ON_ANY_BOARD: f64 = 0.5;
/// First games are played on small boards, where a newcomer may be as fast as this.
const SLOW_ON_A_SMALL_BOARD: f64 = 1.0;
const MOST_MINES_OF_A_SMALL_BOARD: u16 = 40;

/// Whom the report is written for. It is judged from the game alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    /// Gets no jargon, and hears only of long pauses.
    Newcomer,
    Practised,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub figures: Figures,
    pub reader: Reader,
    pub lead: Lead,
    /// The move that lost is no part of it.
    pub pace: Pace,
    pub zini: u32,
    pub spare_clicks: u64,
    pub wasted_clicks: u64,
    /// The guesses after the start.
    pub luck: Luck,
    pub luck_in_start: Luck,
    /// The few that would change how someone plays, in the order of play.
    pub moments: Vec<Moment>,
}

impl Reader {
    fn of(review: &Review) -> Self {
        let least_speed = if review.spec.mines() <= MOST_MINES_OF_A_SMALL_BOARD {
            SLOW_ON_A_SMALL_BOARD
        } else {
            SLOW_ON_ANY_BOARD
        };
        match review.figures.speed() {
            Some(speed) if speed >= least_speed => Self::Practised,
            _ => Self::Newcomer,
        }
    }
}

impl Report {
    pub fn of(review: &Review) -> Self {
        let reader = Reader::of(review);
        let pace = Pace::of(moves_before_the_loss(review));
        let moments = listing::choose(review, &pace, reader);
        Self {
            figures: review.figures,
            reader,
            lead: Lead::of(review, &pace, &moments, reader),
            pace,
            zini: review.zini,
            spare_clicks: review.spare_clicks,
            wasted_clicks: review.wasted_clicks,
            luck: Luck::of(review, |moment| !moment.is_opening_gamble()),
            luck_in_start: Luck::of(review, Moment::is_opening_gamble),
            moments,
        }
    }

    pub fn is_won(&self) -> bool {
        self.figures.outcome == Outcome::Won
    }

    /// The moment to show first.
    pub fn key_moment(&self) -> Option<&Moment> {
        self.lead.moment(&self.moments).or(self.moments.first())
    }
}

fn moves_before_the_loss(review: &Review) -> &[TimedMove] {
    match review.moves.split_last() {
        Some((_, earlier)) if review.figures.outcome == Outcome::Lost => earlier,
        _ => &review.moves,
    }
}
