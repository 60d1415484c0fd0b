//! Judges the move that lost a game.

use super::situation::Situation;
use super::verdict::Verdict;
use crate::engine::Status;
use crate::record::{Act, Play};
use crate::solver::{self, ADVICE_STEPS, ANALYSIS_STEPS, Budget, Watcher};

impl Verdict {
    /// The verdict on the move that lost, with its proof. `None` if the game is not lost.
    pub fn of_loss(play: &Play, watcher: Option<Watcher>) -> Option<Self> {
        if play.game().status() != Status::Lost {
            return None;
        }
        let record = play.record();
        let entry = record.entries.last()?;
        let Act::Move(played) = entry.act else {
            return None;
        };

        let before_the_loss = play.position();
        let mut budget = Budget::new(ANALYSIS_STEPS, watcher);
        let odds = solver::odds(&before_the_loss.view(), &mut budget).ok()?;
        let situation = Situation {
            game: &before_the_loss,
            board: record.board.as_ref()?,
            kind: record.rules.kind,
            played,
        };
        let mut verdict = situation.judge(&odds, &mut Budget::new(ADVICE_STEPS, watcher))?;
        verdict.accept(entry.fate());
        verdict.prove(&before_the_loss, &odds, &mut budget);
        Some(verdict)
    }
}
