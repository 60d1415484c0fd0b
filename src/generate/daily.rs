//! The board of the day. Every release must agree on it.

use jiff::civil::Date;

use super::dice::{Dice, Seed};
use super::no_guess::{DEALING_STEPS, deal_no_guess};
use crate::engine::{Board, Spec};
use crate::solver::Budget;

/// The first classic Normal board that logic can clear from the centre, seeded with `YYYYMMDD`.
pub fn daily(date: Date) -> Option<Board> {
    let seed =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let (start, mut dice) = (Spec::NORMAL.size().centre(), Dice::new(Seed(seed as u64)));
    let minefield =
        deal_no_guess(Spec::NORMAL, start, &mut dice, &mut Budget::new(DEALING_STEPS, None))
            .ok()?;
    Some(Board { minefield, start: Some(start) })
}
