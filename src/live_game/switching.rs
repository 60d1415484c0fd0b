//! The ways to start another game, or to go back to one.

use super::attempt::Attempt;
use super::dealing::Dealer;
use super::game::{LiveGame, Replaced};
use crate::engine::{Board, Spec};
use crate::formats::game_file::{Bookmark, SavedGame};
use crate::generate;
use crate::record::{GameId, Origin, Play};

impl LiveGame {
    pub fn deal(&mut self, spec: Spec) {
        let attempt = self.dealer.random(spec);
        self.switch_to(attempt);
    }

    /// Deals a board whose first reveal also abandons the stored game that Continue offers, unless
    /// that is a daily one.
    pub fn deal_over_stored_game(&mut self, spec: Spec) {
        if let Some(stored) = self.stored.take_if(|game| !game.is_daily) {
            self.replaced = Some(Replaced::Stored(stored));
        }
        self.deal(spec);
    }

    /// Deals the same size again. The daily board is no level, so after it `default` is dealt.
    pub fn deal_again(&mut self, default: Spec) {
        if self.current.daily_date.is_some() {
            self.deal(default);
        } else {
            self.deal(self.spec().dealable());
        }
    }

    pub fn start_board(&mut self, board: Board) {
        self.switch_to(self.dealer.given(board));
    }

    /// Goes on with a try at today's board. Returns false if none is under way in memory.
    pub fn resume_daily(&mut self) -> bool {
        let Some(attempt) = self.continuable_in_memory() else {
            return false;
        };
        if !attempt.is_daily_try() || attempt.daily_date != Some(self.now.today()) {
            return false;
        }
        if self.is_under_way() {
            return true;
        }
        self.resume_replaced()
    }

    pub fn deal_daily(&mut self) {
        let today = self.now.today();
        if let Some(board) = generate::daily(today) {
            self.switch_to(Dealer::daily(today, board));
        }
    }

    pub fn retry(&mut self) {
        let record = self.play().record();
        let mut attempt = match (record.board.clone(), self.current.daily_date) {
            (Some(board), Some(date)) => Dealer::daily(date, board),
            (Some(board), None) => Attempt::dealt(record.rules, Origin::Retry, board),
            (None, _) => Attempt::undealt(record.rules, record.origin, self.current.seed),
        };
        attempt.play.set_seed(record.seed);
        self.switch_to(attempt);
    }

    /// Plays on from a position of another game, as an unranked branch.
    pub fn start_branch(&mut self, branch: Play, bookmark: Bookmark) {
        self.switch_to(Attempt::resumed(None, branch, bookmark, self.now));
        self.begin_saving();
    }

    pub fn resume(&mut self, id: GameId, saved: SavedGame) {
        self.switch_to(Attempt::resumed(
            Some(id),
            saved.play,
            saved.bookmark,
            self.now,
        ));
        if let Some(Replaced::InMemory(old)) = self.replaced.take() {
            self.release(&old);
        }
    }

    /// Goes back to the game that this board replaced. Returns false if none is in memory.
    pub fn resume_replaced(&mut self) -> bool {
        let Some(Replaced::InMemory(attempt)) = self.replaced.take() else {
            return false;
        };
        self.switch_to(*attempt);
        true
    }

    fn switch_to(&mut self, attempt: Attempt) {
        self.save_bookmark();
        self.current.clock.stop(self.now.uptime);
        if attempt.daily_date.is_none() {
            self.last_played = Some(attempt.play.game().spec());
        }
        let old = std::mem::replace(&mut self.current, attempt);
        if old.is_under_way() {
            self.replaced = Some(Replaced::InMemory(Box::new(old)));
        }
    }
}
