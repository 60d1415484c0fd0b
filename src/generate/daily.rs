//! The board of the day. Every release must agree on it.

use jiff::civil::Date;

use super::dice::{Dice, Seed};
use super::kind::Promise;
use super::search::{DEALING_STEPS, deal_promised};
use crate::engine::{Board, Minefield, Spec};
use crate::solver::Budget;

/// The first classic Normal board that logic can clear from the centre, seeded with `YYYYMMDD`.
pub fn daily(date: Date) -> Option<Board> {
    let start = Spec::NORMAL.size().centre();
    let mut dice = Dice::new(seed_of(date));
    let mut budget = Budget::new(DEALING_STEPS, None);
    let dealt = deal_promised(
        Promise::NoGuess,
        Spec::NORMAL,
        start,
        &mut dice,
        &mut budget,
    );
    Some(Board {
        minefield: dealt.ok()?,
        start: Some(start),
    })
}

fn seed_of(date: Date) -> Seed {
    let year = i64::from(date.year());
    let month = i64::from(date.month());
    let day = i64::from(date.day());
    Seed((year * 10_000 + month * 100 + day) as u64)
}

/// The date whose board has these mines, if it is one of `dates`. Each date costs a deal.
pub fn date_of_daily(minefield: &Minefield, dates: impl IntoIterator<Item = Date>) -> Option<Date> {
    if minefield.spec() != Spec::NORMAL {
        return None;
    }
    dates
        .into_iter()
        .find(|&date| daily(date).is_some_and(|board| board.minefield == *minefield))
}
