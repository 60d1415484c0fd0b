//! The player's results so far: the stored ones, and this run's own.

use jiff::Timestamp;

use crate::record::{Bests, DailyTry, GameId, Summary};

/// The stored results may come late, and may lack a game that could not be saved. So this run's
/// games are kept, and added to them each time they come.
#[derive(Debug, Default)]
pub struct Results {
    bests: Bests,
    stored: Bests,
    ended: Vec<Summary>,
    /// The daily tries that were unfinished when this run learned of them.
    begun: Vec<DailyTry>,
}

impl Results {
    pub fn bests(&self) -> &Bests {
        &self.bests
    }

    pub fn add_ended(&mut self, game: Summary, now: Timestamp) {
        self.bests.add(&game, now);
        self.ended.push(game);
    }

    pub fn add_begun(&mut self, daily_try: DailyTry) {
        if !self.begun.contains(&daily_try) {
            self.bests.dailies.add(daily_try.clone());
            self.begun.push(daily_try);
        }
    }

    pub fn forget_begun(&mut self, id: &GameId, now: Timestamp) {
        self.begun.retain(|daily_try| daily_try.id != *id);
        self.add_up(now);
    }

    pub fn set_stored(&mut self, stored: Bests, now: Timestamp) {
        self.stored = stored;
        self.add_up(now);
    }

    fn add_up(&mut self, now: Timestamp) {
        self.bests = self.stored.clone();
        for game in &self.ended {
            self.bests.add(game, now);
        }
        for daily_try in &self.begun {
            self.bests.dailies.add(daily_try.clone());
        }
    }
}
