//! Tells the moves that need a ruling from those that plainly do not.

use std::fmt;

use super::gamble::Gamble;
use crate::engine::Move;
use crate::record::{Act, Play};
use crate::solver::Follower;

/// It belongs to one game, and must `see` each act of it that changes the board.
#[derive(Default)]
pub struct Referee {
    /// It is made when it is first needed, and again after an undo has taken knowledge away.
    follower: Option<Follower>,
}

impl Referee {
    /// `None` if the move can be made as it is. That is so in every game of another kind.
    pub fn gamble(&mut self, play: &Play, played: Move) -> Option<Gamble> {
        let game = play.game();
        let is_no_luck = play.record().rules.kind.is_no_luck();
        let is_under_way = play.is_begun() && !game.status().is_over();
        if !is_no_luck || !is_under_way {
            return None;
        }

        let targets = game.targets(played);
        let follower = self.follower.get_or_insert_with(|| Follower::new(game));
        if follower.knows_safe(&targets) {
            return None;
        }
        Gamble::new(play, played)
    }

    /// `play` has just carried out `act`.
    pub fn see(&mut self, play: &Play, act: Act) {
        match (act, &mut self.follower) {
            (Act::Move(_), Some(follower)) => follower.see(play.game(), play.last_changed()),
            (Act::Undo, _) => self.follower = None,
            _ => {}
        }
    }
}

impl fmt::Debug for Referee {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Referee").finish_non_exhaustive()
    }
}
