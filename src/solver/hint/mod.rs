//! The simplest proof that some cell is safe, as typed steps for others to put into words.
//!
//! In order of preference: one clue, two clues, the smallest set of clues, the mine count.

mod count;
mod pattern;
mod proof;
mod reasoner;
mod subset;

pub use pattern::Pattern;
pub use proof::{Clue, Overlap, Proof, Reason, Step};

use super::{Budget, Odds, Risk};
use crate::engine::{Pos, View};
use reasoner::{Goal, Reasoner};

#[derive(Clone, Debug, PartialEq)]
pub enum Hint {
    Safe(Proof),
    /// No cell is known to be safe, and this is the safest.
    Guess(Pos, Risk),
    OnlyMinesLeft,
}

/// Of equally simple proofs it takes the one nearest to `near`.
pub fn hint(view: &View, odds: &Odds, near: Pos, budget: &mut Budget) -> Hint {
    let mut targets: Vec<Pos> = odds.safe_cells().collect();
    targets.sort_by_key(|&pos| pos.distance(near));
    let Some(&nearest) = targets.first() else {
        return odds.safest().map_or(Hint::OnlyMinesLeft, |(pos, risk)| Hint::Guess(pos, risk));
    };
    let mut reasoner = Reasoner::new(view);
    let clues = reasoner.clues();
    let proof =
        budget.part(300_000_000, |budget| reasoner.search(&clues, Goal::SafeCell { near }, budget));
    let proof = proof.and_then(|last| {
        Some(reasoner.proof(*last.safe.iter().min_by_key(|pos| pos.distance(near))?, last))
    });
    let proof = proof.or_else(|| subset::prove(&reasoner, &targets, budget));
    Hint::Safe(proof.or_else(|| count::prove(&reasoner, &targets, budget)).unwrap_or_else(|| {
        // The odds have proved it, by every clue and the count; only a shorter proof is missing.
        let steps = vec![Step { clues, safe: vec![nearest], ..Step::new(Reason::WholeBoard) }];
        Proof { cell: nearest, steps }
    }))
}
