//! What the statistics keep of an ended game.

use jiff::Timestamp;
use jiff::civil::Date;

use super::daily::{DailyGame, DailyTry, Merit, TryEnd, TryResult};
use super::{Figures, GameId, Outcome, Play, Rules, utc_date};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub ended: Timestamp,
    pub rules: Rules,
    pub ranked: bool,
    pub figures: Figures,
    pub daily: Option<DailyGame>,
}

impl Summary {
    pub fn of(id: GameId, play: &Play, ended: Timestamp) -> Self {
        Self {
            daily: DailyGame::of(play, id.begun(), ended),
            id,
            // A summary must equal the one that is read back, and files hold milliseconds.
            ended: Timestamp::from_millisecond(ended.as_millisecond()).unwrap_or(ended),
            rules: play.record().rules,
            ranked: play.is_ranked(),
            figures: Figures::of(play),
        }
    }

    /// The UTC day on which the game began. If its id does not say, that on which it ended.
    pub fn date(&self) -> Date {
        utc_date(self.id.begun().unwrap_or(self.ended))
    }

    pub fn daily_try(&self) -> Option<DailyTry> {
        let DailyGame { date, merit } = self.daily?;
        if merit == Merit::NoTry {
            return None;
        }

        let end = TryEnd {
            at: self.ended,
            result: TryResult::of(self.figures.outcome, merit == Merit::Helped),
            time: self.figures.time,
        };
        Some(DailyTry {
            date,
            id: self.id.clone(),
            end: Some(end),
        })
    }

    pub(super) fn is_ranked_win(&self) -> bool {
        self.ranked && self.figures.outcome == Outcome::Won
    }
}
