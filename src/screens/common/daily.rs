//! What several screens need of the daily board.

use jiff::civil::Date;

use super::context::Context;
use super::route::Route;
use crate::record::{Dailies, DailyCard, Millis, Record, Tenths, TimeLeft, TryResult};
use crate::widgets::menu::Row;

/// A sleep does not count the time for which the computer is suspended, so none is longer than this.
const LONGEST_SLEEP: Millis = Millis(15 * 60_000);
/// In a narrower window the countdown would push the result out of the row, so only the note has it.
const WIDTH_FOR_COUNTDOWN: u16 = 64;

pub fn dailies(cx: &Context) -> &Dailies {
    &cx.game().bests().dailies
}

/// The main menu's row for the daily board.
pub fn daily_row<C>(choice: C, cx: &Context) -> Row<C> {
    let words = cx.words();
    let today = cx.now.today();
    let has_ended = dailies(cx).result_on(today).is_some();
    let label = if has_ended && cx.area.width >= WIDTH_FOR_COUNTDOWN {
        words.daily_next_in(words.time_left(TimeLeft::at(cx.now.wall)))
    } else {
        words.in_utc(words.menu_daily())
    };
    Row::new(label, choice)
        .detail(words.daily_state(dailies(cx), today))
        .about(words.daily_about(dailies(cx), cx.now.wall))
}

/// How long until the row or its note may change: at the next minute if they count down, and
/// otherwise at midnight.
pub fn until_daily_changes(cx: &Context) -> Millis {
    let today = cx.now.today();
    let time_left = TimeLeft::at(cx.now.wall);
    if dailies(cx).result_on(today).is_some() || dailies(cx).streak(today) > 0 {
        time_left.until_next_minute()
    } else {
        time_left.exact.min(LONGEST_SLEEP)
    }
}

/// How a try at a daily board ended.
pub struct DailyResult {
    date: Date,
    result: TryResult,
    time: Millis,
    is_practice: bool,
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

    /// The screen that shares this result of the live game.
    pub fn share(&self, cx: &Context) -> Route {
        self.share_game(Some(cx.game().play().record()), cx)
    }

    /// The screen that shares this result. `record` is `None` if its game could not be read.
    pub fn share_game(&self, record: Option<&Record>, cx: &Context) -> Route {
        Route::ShareResult(DailyCard {
            date: self.date,
            result: self.result,
            time: self.time,
            is_practice: self.is_practice,
            streak: dailies(cx).streak(self.date),
            tenths: record.map(Tenths::of),
        })
    }
}
