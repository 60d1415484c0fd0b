//! The game being played, and the unfinished one that it replaced.

use jiff::civil::Date;

use super::attempt::{Attempt, Ending};
use super::clock::{Clock, Now};
use super::dealing::Dealer;
use super::results::Results;
use super::tool::Tool;
use crate::config::GameOptions;
use crate::engine::{Pos, Spec};
use crate::generate::Seed;
use crate::record::{Bests, Millis, Origin, Play, UnfinishedTry};
use crate::store::{FileFault, Save, Unfinished};

/// A game that stays unfinished until the new board's first reveal abandons it.
#[derive(Debug)]
pub(super) enum Replaced {
    InMemory(Box<Attempt>),
    Stored(Unfinished),
}

/// What is known of a live game on a daily board.
#[derive(Clone, Copy, Debug)]
pub struct LiveDaily {
    pub date: Date,
    pub is_practice: bool,
}

#[derive(Debug)]
pub struct LiveGame {
    pub(super) current: Attempt,
    pub(super) replaced: Option<Replaced>,
    /// The newest unfinished game on disk that no other instance is playing.
    pub stored: Option<Unfinished>,
    pub last_played: Option<Spec>,
    /// Why games cannot be saved at present.
    pub save_fault: Option<FileFault>,
    pub(super) results: Results,
    pub(super) dealer: Dealer,
    pub(super) now: Now,
    pub(super) saves: Vec<Save>,
}

impl LiveGame {
    /// Until the first deal, an undealt Easy board stands in for the game.
    pub fn new(dealer: Dealer, last_played: Option<Spec>, now: Now) -> Self {
        Self {
            current: Attempt::undealt(dealer.rules(Spec::EASY), Origin::Random, Seed(0)),
            replaced: None,
            stored: None,
            last_played,
            save_fault: None,
            results: Results::default(),
            dealer,
            now,
            saves: Vec::new(),
        }
    }

    pub fn play(&self) -> &Play {
        &self.current.play
    }

    pub(super) fn spec(&self) -> Spec {
        self.play().game().spec()
    }

    pub fn clock(&self) -> Clock {
        self.current.clock
    }

    pub fn cursor(&self) -> Pos {
        self.current.cursor
    }

    pub fn tool(&self) -> Tool {
        self.current.tool
    }

    pub fn ending(&self) -> Option<Ending> {
        self.current.ending
    }

    pub fn is_under_way(&self) -> bool {
        self.current.is_under_way()
    }

    pub fn bests(&self) -> &Bests {
        self.results.bests()
    }

    pub fn daily(&self) -> Option<LiveDaily> {
        let attempt = &self.current;
        let date = attempt.daily_date?;
        let id = attempt.id.as_ref().or(attempt.ended_id.as_ref());
        let is_practice = attempt.play.record().origin != Origin::Daily
            || self.bests().dailies.is_practice(date, id);
        Some(LiveDaily { date, is_practice })
    }

    /// Whether this is the try that counts for its date.
    pub fn is_first_daily_try(&self) -> bool {
        self.daily().is_some_and(|daily| !daily.is_practice)
    }

    /// Another instance may have set a better time, which this one learns of only after the win.
    pub fn is_new_best(&self) -> bool {
        let Some(ending) = self.ending() else {
            return false;
        };
        let best = self.bests().time(self.play().record().rules);
        let best_has_changed = best != ending.earlier_best;
        let is_this_games_time = best == Some(self.play().time());
        best_has_changed && is_this_games_time
    }

    /// The size and the clock of the game that Continue offers.
    pub fn continuable(&self) -> Option<(Spec, Millis)> {
        match self.continuable_in_memory() {
            Some(game) => Some((game.play.game().spec(), game.clock.elapsed())),
            None => self.stored.as_ref().map(|game| (game.spec, game.clock)),
        }
    }

    /// Whether the game that Continue offers is a try at a daily board.
    pub fn continues_daily(&self) -> bool {
        match self.continuable_in_memory() {
            Some(game) => game.daily_date.is_some(),
            None => self.stored.as_ref().is_some_and(|game| game.is_daily),
        }
    }

    pub(super) fn continuable_in_memory(&self) -> Option<&Attempt> {
        if self.is_under_way() {
            return Some(&self.current);
        }
        match &self.replaced {
            Some(Replaced::InMemory(attempt)) => Some(attempt),
            Some(Replaced::Stored(_)) | None => None,
        }
    }

    pub fn take_saves(&mut self) -> Vec<Save> {
        std::mem::take(&mut self.saves)
    }

    /// Brings the clock up to now. It runs on only if the game is under way.
    pub fn run_clock(&mut self, now: Now) {
        self.stop_clock(now);
        if self.is_under_way() {
            self.current.clock.run(now.uptime);
        }
    }

    pub fn stop_clock(&mut self, now: Now) {
        self.now = now;
        self.current.clock.stop(now.uptime);
    }

    pub fn set_tool(&mut self, tool: Tool) {
        self.current.tool = tool;
    }

    pub fn set_cursor(&mut self, cursor: Pos) {
        self.current.cursor = cursor;
    }

    /// A board whose mines are not dealt yet takes the new options too.
    pub fn set_options(&mut self, options: GameOptions) {
        self.dealer.options = options;
        let rules = self.dealer.rules(self.spec());
        self.current.play.amend_rules(rules);
    }

    /// This run's own results are added to the stored bests, unless they are among them already.
    pub fn add_bests(&mut self, stored: Bests) {
        if self.last_played.is_none() {
            self.last_played = stored.latest.as_ref().map(|game| game.rules.spec);
        }
        self.results.set_stored(stored, self.now.wall);
    }

    /// The live game may be among them as practice, if the store has found an earlier try.
    pub fn add_unfinished_dailies(&mut self, tries: Vec<UnfinishedTry>) {
        for begun in tries {
            if let Some(daily_try) = begun.counted() {
                self.results.add_begun(daily_try);
            } else if self.current.id.as_ref() == Some(&begun.id) {
                self.current.play.mark_as_retry();
                self.results.forget_begun(&begun.id, self.now.wall);
            }
        }
    }
}
