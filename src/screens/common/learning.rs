//! What the screens of Learn share.

use super::context::Context;
use super::effect::Effect;
use crate::coach::{Learned, Progress};
use crate::generate::Dice;
use crate::solver::Pattern;
use crate::store::ProgressFault;

pub struct Learning {
    /// The stored progress is read when a screen that needs it opens.
    pub progress: Progress,
    /// Why the progress cannot be read or saved at present.
    pub fault: Option<ProgressFault>,
    /// The pattern that cost the most time in the games that were studied last.
    pub costliest: Option<Pattern>,
    /// The dice for drills. The live game has its own.
    pub dice: Dice,
}

impl Learning {
    pub fn new(dice: Dice) -> Self {
        Self {
            progress: Progress::default(),
            fault: None,
            costliest: None,
            dice,
        }
    }

    /// Takes the store's answer. After a fault, the progress in memory stays as it is.
    pub fn receive(&mut self, stored: Result<Progress, ProgressFault>) {
        match stored {
            Ok(progress) => {
                self.progress = progress;
                self.fault = None;
            }
            Err(fault) => self.fault = Some(fault),
        }
    }
}

/// Adds to the player's progress, and has it saved.
pub fn note_learned(learned: Learned, cx: &mut Context) {
    cx.learning.progress.add(learned);
    cx.request(Effect::UpdateProgress(Some(learned)));
}
