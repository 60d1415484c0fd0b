//! Adds up the risk of some of a game's guesses.

use crate::coach::moment::Moment;
use crate::coach::review::Review;
use crate::coach::verdict::{Finding, Verdict};
use crate::record::Fate;
use crate::solver::Risk;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Luck {
    pub guesses: usize,
    /// The chance to survive them all.
    pub chance: f64,
    /// The guesses that were taken while some cell was sure to be safe, and could have waited.
    pub needless: usize,
    /// The chance to survive the others.
    pub chance_without_needless: f64,
    pub poor: usize,
    pub fifty_fifties: usize,
    pub is_exact: bool,
    /// The moves that hit a mine, and were undone.
    pub undone: usize,
    /// The guesses that a no-luck game made safe, and those that it left to chance. A guess that it
    /// ruled on has no chance to survive, and is not among `guesses`.
    pub forced: usize,
    pub unjudged: usize,
}

impl Luck {
    pub fn of(review: &Review, is_wanted: impl Fn(&Moment) -> bool) -> Self {
        let mut luck = Self {
            guesses: 0,
            chance: 1.0,
            needless: 0,
            chance_without_needless: 1.0,
            poor: 0,
            fifty_fifties: 0,
            is_exact: true,
            undone: 0,
            forced: 0,
            unjudged: 0,
        };
        let final_loss = review.loss().map(|(moment, _)| moment.entry);
        for (moment, verdict) in review.verdicts() {
            if !is_wanted(moment) {
                continue;
            }
            if verdict.is_fatal && final_loss != Some(moment.entry) {
                luck.undone += 1;
            }
            match verdict.fate {
                Some(Fate::Forced) => luck.forced += 1,
                Some(Fate::Unjudged) => luck.unjudged += 1,
                // To open a sure mine is no guess.
                None if verdict.risk < Risk::MINE => luck.add_guess(verdict),
                None | Some(Fate::Needless) => {}
            }
        }
        luck
    }

    fn add_guess(&mut self, verdict: &Verdict) {
        let survival = 1.0 - verdict.risk.probability();
        self.guesses += 1;
        self.chance *= survival;
        self.is_exact &= verdict.is_exact;
        match verdict.finding {
            Finding::NeedlessGuess(_) => {
                self.needless += 1;
                return;
            }
            Finding::PoorGuess(_) => self.poor += 1,
            Finding::BadLuck {
                is_fifty_fifty: true,
            } => self.fifty_fifties += 1,
            _ => {}
        }
        self.chance_without_needless *= survival;
    }
}
