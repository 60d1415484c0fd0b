//! Proofs about a diagram. They may use cells beyond a cut, so their cells are those of its frame.

use super::answers::Answers;
use crate::engine::Pos;
use crate::solver::{self, Budget, Hint, Proof, Reason, Risk, Tier};

/// With no count, a hint is chosen among the proofs of this many safe cells.
const MOST_CELLS_TRIED: usize = 60;

impl Answers {
    /// A safe cell of the diagram with its proof, or else the safest. Its cells are the frame's.
    pub fn hint(&self, budget: &mut Budget) -> Hint {
        if self.diagram.count().is_some() {
            let flags = self.frame_flags();
            let top_left = Pos::default();
            return solver::hint(&self.view, &flags, &self.frame_odds, top_left, budget);
        }
        if let Some(proof) = self.plainest_proof(budget) {
            return Hint::Safe(proof);
        }
        match self.safest() {
            Some((cell, risk)) => Hint::Guess(self.frame.outer(cell), risk),
            None => Hint::OnlyMinesLeft,
        }
    }

    /// Why a cell of the diagram is safe, or why it is a mine. `None` if it is not proved.
    pub(super) fn prove(&self, cell: Pos, budget: &mut Budget) -> Option<Proof> {
        if self.takes_on_trust(cell) {
            return None;
        }
        let flags = self.frame_flags();
        let cell = self.frame.outer(cell);
        if self.diagram.count().is_some() {
            solver::prove(&self.view, &flags, &self.frame_odds, cell, budget)
        } else {
            solver::prove_by_numbers(&self.view, &flags, &self.frame_odds, cell, budget)
        }
    }

    /// The solver's own hint might stop at a safe cell beyond a cut, so each cell is proved in turn.
    fn plainest_proof(&self, budget: &mut Budget) -> Option<Proof> {
        let cells = self.odds.safe_cells().take(MOST_CELLS_TRIED);
        let proofs = cells.filter_map(|cell| self.prove(cell, budget));
        let mut proof = proofs.min_by_key(ProofRank::of)?;
        proof.wrong_flags = self.frame_flags();
        proof
            .wrong_flags
            .retain(|&flag| self.frame_odds.risks[flag] == Some(Risk::SAFE));
        Some(proof)
    }

    fn frame_flags(&self) -> Vec<Pos> {
        let flags = self.diagram.flags().into_iter();
        flags.map(|flag| self.frame.outer(flag)).collect()
    }
}

/// The lowest in this order is the plainest. The fields are compared from first to last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ProofRank {
    is_unexplained: bool,
    tier: Tier,
    clues: usize,
}

impl ProofRank {
    fn of(proof: &Proof) -> Self {
        let steps = &proof.steps;
        Self {
            is_unexplained: steps.iter().any(|step| step.reason == Reason::Arrangements),
            tier: proof.pattern.tier(),
            clues: steps.iter().map(|step| step.clues.len()).sum(),
        }
    }
}
