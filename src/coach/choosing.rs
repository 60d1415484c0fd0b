//! Chooses the moments that a review keeps, and finds their proofs.

use std::cmp::Reverse;

use super::moment::{Happening, Moment, Pause};
use super::moves::{MoveLogic, TimedMove};
use super::pace::Pace;
use super::verdict::Verdict;
use super::watching::nearly_done;
use crate::record::{Play, Record};
use crate::solver::{self, ANALYSIS_STEPS, Budget, Proof, Watcher};

/// A proof takes time in proportion to the board, so only the riskiest mistakes get one.
const MOST_PROOFS: usize = 20;
/// No report lists more pauses than this.
const MOST_PAUSES: usize = 3;

/// Every guess and wrong flag, with the longest pauses, in the order of play.
pub fn choose_moments(
    record: &Record,
    moves: &[TimedMove],
    wrong_flags: Vec<Moment>,
    guesses: Vec<Moment>,
    watcher: Option<Watcher>,
) -> Vec<Moment> {
    let mut moments = longest_pauses(moves);
    moments.extend(wrong_flags);
    moments.extend(guesses);
    moments.sort_by_key(|moment| moment.entry);
    add_proofs(&mut moments, record, watcher);
    moments
}

/// The longest pauses, and the longest before a move of the game's slow pattern.
fn longest_pauses(moves: &[TimedMove]) -> Vec<Moment> {
    let mut pairs: Vec<(&TimedMove, &TimedMove)> = moves.iter().zip(moves.iter().skip(1)).collect();
    pairs.sort_by_key(|(earlier, later)| Reverse(later.at - earlier.at));
    let slow_pattern = Pace::of(moves).slow_pattern;
    let slow_logic = slow_pattern.map(|slow| MoveLogic::Pattern(slow.pattern));
    let slow_rank = pairs
        .iter()
        .position(|(_, later)| Some(later.logic) == slow_logic);

    let mut pauses = Vec::new();
    for (rank, (earlier, later)) in pairs.into_iter().enumerate() {
        if rank < MOST_PAUSES || Some(rank) == slow_rank {
            pauses.push(pause_between(earlier, later));
        }
    }
    pauses
}

fn pause_between(earlier: &TimedMove, later: &TimedMove) -> Moment {
    let pause = Pause {
        length: later.at - earlier.at,
        played: later.played,
        logic: later.logic,
        proof: None,
    };
    Moment {
        entry: later.entry,
        at: earlier.at,
        what: Happening::Pause(pause),
    }
}

/// Replays the game to prove the move after each pause, and the riskiest mistakes.
fn add_proofs(moments: &mut [Moment], record: &Record, watcher: Option<Watcher>) {
    let watch = nearly_done(watcher);
    let mut finder = ProofFinder {
        budget: Budget::new(ANALYSIS_STEPS, Some(&watch)),
        least_risk: least_risk_to_prove(moments),
        proofs_left: MOST_PROOFS,
    };

    let mut play = Play::start_of(record);
    let mut pending = moments.iter_mut().peekable();
    for (index, entry) in record.entries.iter().enumerate() {
        while let Some(moment) = pending.next_if(|moment| moment.entry == index) {
            match &mut moment.what {
                Happening::Guess(verdict) => finder.add_proof(verdict, &play),
                Happening::Pause(pause) => pause.proof = finder.proof_after(pause, &play),
                Happening::WrongFlag(_) => {}
            }
        }
        // A record also holds clicks that changed nothing.
        let _ = play.apply(entry);
    }
}

fn lacks_proof(verdict: &Verdict) -> bool {
    verdict.provable_cell().is_some() && verdict.proof.is_none()
}

/// The risk that a mistake must have to be among the [`MOST_PROOFS`] riskiest that lack a proof.
fn least_risk_to_prove(moments: &[Moment]) -> f64 {
    let mut risks: Vec<f64> = moments
        .iter()
        .filter_map(Moment::verdict)
        .filter(|verdict| lacks_proof(verdict))
        .map(|verdict| verdict.risk.probability())
        .collect();
    risks.sort_by(|one, other| other.total_cmp(one));
    risks.get(MOST_PROOFS - 1).copied().unwrap_or(0.0)
}

/// Asks the solver about the moments of one game. Each method is given the game just before one.
struct ProofFinder<'a> {
    budget: Budget<'a>,
    least_risk: f64,
    /// More than [`MOST_PROOFS`] mistakes may reach `least_risk`, because risks can be equal.
    proofs_left: usize,
}

impl ProofFinder<'_> {
    fn add_proof(&mut self, verdict: &mut Verdict, play: &Play) {
        let deserves_proof = lacks_proof(verdict) && verdict.risk.probability() >= self.least_risk;
        if !deserves_proof || self.proofs_left == 0 {
            return;
        }
        self.proofs_left -= 1;
        if let Ok(odds) = solver::odds(&play.view(), &mut self.budget) {
            verdict.prove(play.game(), &odds, &mut self.budget);
        }
    }

    fn proof_after(&mut self, pause: &Pause, play: &Play) -> Option<Proof> {
        let game = play.game();
        let cell = pause.played.pos();
        if pause.logic == MoveLogic::Guess || !game.can_open(cell) {
            return None;
        }
        let view = game.view();
        let odds = solver::odds(&view, &mut self.budget).ok()?;
        solver::prove(&view, &game.flags(), &odds, cell, &mut self.budget)
    }
}
