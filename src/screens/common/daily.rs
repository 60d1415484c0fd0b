//! What several screens need of the daily board.

use jiff::civil::Date;

use super::context::Context;
use super::route::Route;
use crate::record::{Dailies, Millis, TryResult};

pub fn dailies(cx: &Context) -> &Dailies {
    &cx.game().bests().dailies
}

/// How a try at a daily board ended.
pub struct DailyResult {
    pub date: Date,
    pub result: TryResult,
    pub time: Millis,
    pub is_practice: bool,
}

impl DailyResult {
    /// The result of the live game, if it has ended and is on a daily board.
    pub fn of_live_game(cx: &Context) -> Option<Self> {
        let game = cx.game();
        let daily = game.daily()?;
        let figures = game.ending()?.figures;
        Some(Self {
            date: daily.date,
            result: TryResult::of(figures.outcome, game.play().is_assisted()),
            time: figures.time,
            is_practice: daily.is_practice,
        })
    }

    /// The result of today's first try, if it has ended.
    pub fn of_today(cx: &Context) -> Option<Self> {
        let date = cx.now.today();
        let end = dailies(cx).first_try(date)?.end?;
        Some(Self {
            date,
            result: end.result,
            time: end.time,
            is_practice: false,
        })
    }

    /// The screen that shares this result.
    pub fn share(&self, cx: &Context) -> Route {
        let words = cx.words();
        let mut result = words.try_result(self.result, self.time);
        if self.is_practice {
            result = words.daily_shared_practice(result);
        }
        let streak = dailies(cx).streak(self.date);
        Route::ShareResult {
            line: words.daily_shared(self.date, result, streak),
        }
    }
}
