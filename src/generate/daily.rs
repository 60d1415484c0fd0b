//! The board of the day. Every release must agree on it.

use jiff::civil::Date;

use super::dice::{Dice, Seed};
use super::no_guess::{DEALING_STEPS, deal_no_guess};
use crate::engine::{Board, Minefield, Spec};
use crate::solver::Budget;

/// The first classic Normal board that logic can clear from the centre, seeded with `YYYYMMDD`.
pub fn daily(date: Date) -> Option<Board> {
    let seed =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let (start, mut dice) = (Spec::NORMAL.size().centre(), Dice::new(Seed(seed as u64)));
    let minefield = deal_no_guess(
        Spec::NORMAL,
        start,
        &mut dice,
        &mut Budget::new(DEALING_STEPS, None),
    )
    .ok()?;
    Some(Board {
        minefield,
        start: Some(start),
    })
}

/// The date whose board has these mines, if it is one of `dates`. Each date costs a deal.
pub fn date_of_daily(minefield: &Minefield, dates: impl IntoIterator<Item = Date>) -> Option<Date> {
    let mut dates = dates
        .into_iter()
        .take_while(|_| minefield.spec() == Spec::NORMAL);
    dates.find(|&date| daily(date).is_some_and(|board| board.minefield == *minefield))
}
