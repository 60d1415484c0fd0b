//! Decides whether a position makes a good question, and what the answer is.

use super::deck::Twist;
use super::pairs::{self, Pairs};
use super::stall::Stall;
use crate::coach::drill::{TrialBoard, is_plain};
use crate::coach::verdict::Finding;
use crate::engine::Pos;
use crate::solver::{self, Pattern, Proof};

/// A smaller position would be read at a glance, and would come again and again.
const FEWEST_OPEN: usize = 10;
const FEWEST_NEAR: usize = 8;
const FEWEST_FAR: usize = 8;
/// A blind click beside a number is right at most once in this many tries.
const NEAR_CELLS_PER_SAFE_CELL: usize = 4;
const NEAR_CELLS_PER_SAFER_CELL: usize = 3;

/// Every guess is within the first of these of the lowest risk, or at least the second above it. No
/// one could tell by eye on which side of the coach's line a cell between them falls.
const AS_SAFE: f64 = 0.04;
const CLEARLY_RISKIER: f64 = 0.08;
/// With fewer layouts, the coach may judge a guess by searching the rest of the game. That is slow,
/// and the odds alone would not explain it.
const FEWEST_LAYOUTS: f64 = 1001.0;
/// The safest cell is no riskier than this, so that it is a guess worth taking.
const RISKIEST_BEST_GUESS: f64 = 0.3;

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    /// It has the easiest proof of a safe cell, if there is one.
    IsItAGuess(Option<Proof>),
    /// The coach would call every other covered cell a poor guess.
    SaferCell {
        fair: Vec<Pos>,
    },
    FiftyFifty(Pairs),
}

/// A quick look, which spares counting the odds of most positions.
pub fn is_worth_counting(board: &TrialBoard, twist: Twist) -> bool {
    let covered = board.logic().unknown_cells();
    if board.open_cells() < FEWEST_OPEN {
        return false;
    }
    let far = board.far_cells().len();
    if twist == Twist::FarIsSafer && (far < FEWEST_FAR || 2 * far > covered) {
        return false;
    }
    twist == Twist::SafeCell || solver::two_clue_patterns(board.logic()).next().is_none()
}

impl Question {
    /// `None` if the position does not have the twist, or would not teach it well.
    pub(super) fn about(stall: &Stall, twist: Twist) -> Option<Self> {
        match twist {
            Twist::SafeCell | Twist::NoSafeCell => is_it_a_guess(stall, twist),
            Twist::NearIsSafer | Twist::FarIsSafer => safer_cell(stall, twist),
            Twist::LeftPair | Twist::RightPair => fifty_fifty(stall, twist),
        }
    }
}

fn is_it_a_guess(stall: &Stall, twist: Twist) -> Option<Question> {
    let near = stall.near_cells().len();
    let safe: Vec<Pos> = stall.odds().safe_cells().collect();
    if near < FEWEST_NEAR || near < safe.len() * NEAR_CELLS_PER_SAFE_CELL {
        return None;
    }
    if twist == Twist::NoSafeCell {
        return safe.is_empty().then_some(Question::IsItAGuess(None));
    }

    let proofs = safe.iter().filter_map(|&cell| stall.prove(cell));
    let easiest = proofs.min_by_key(|proof| (proof.pattern.tier(), proof.steps.len()))?;
    let can_be_seen = is_plain(&easiest.steps) && easiest.pattern <= Pattern::ThreeClues;
    can_be_seen.then_some(Question::IsItAGuess(Some(easiest)))
}

fn safer_cell(stall: &Stall, twist: Twist) -> Option<Question> {
    let far = stall.far_cells();
    if far.len() < FEWEST_FAR
        || stall.near_cells().len() < FEWEST_NEAR
        || !needs_a_usual_guess(stall)
    {
        return None;
    }

    let covered = stall.covered_cells();
    let safer = clearly_safer_cells(stall)?;
    let is_far_safer = safer.contains(&far[0]);
    if is_far_safer != (twist == Twist::FarIsSafer) || 2 * safer.len() > covered.len() {
        return None;
    }
    if !is_far_safer && is_easy_to_hit(stall, &safer) {
        return None;
    }
    if stall.layout_count() < FEWEST_LAYOUTS {
        return None;
    }

    // The coach has the last word. Where it sees more than the odds show, the position is dropped.
    let mut fair = Vec::new();
    for cell in covered {
        let is_poor = matches!(stall.finding(cell), Some(Finding::PoorGuess(_)));
        if is_poor == safer.contains(&cell) {
            return None;
        }
        if !is_poor {
            fair.push(cell);
        }
    }
    Some(Question::SaferCell { fair })
}

/// Whether a click on any near cell, or in a corner, would too often find one of the safer cells.
fn is_easy_to_hit(stall: &Stall, safer: &[Pos]) -> bool {
    let is_corner = |&cell: &Pos| stall.size().neighbours(cell).count() == 3;
    stall.near_cells().len() < safer.len() * NEAR_CELLS_PER_SAFER_CELL
        || safer.iter().any(is_corner)
}

/// The cells of about the lowest risk. `None` unless all the others are clearly riskier.
fn clearly_safer_cells(stall: &Stall) -> Option<Vec<Pos>> {
    let lowest = stall.lowest_risk();
    let mut safer = Vec::new();
    for cell in stall.covered_cells() {
        let extra_risk = stall.risk(cell).probability() - lowest.probability();
        if extra_risk < AS_SAFE {
            safer.push(cell);
        } else if extra_risk < CLEARLY_RISKIER {
            return None;
        }
    }
    Some(safer)
}

fn fifty_fifty(stall: &Stall, twist: Twist) -> Option<Question> {
    if !needs_a_usual_guess(stall) {
        return None;
    }
    let [left, right] = pairs::two_even_pairs(stall)?;
    let (hopeless, waiting) = if twist == Twist::LeftPair {
        (left, right)
    } else {
        (right, left)
    };
    if !stall.is_in_true_fifty_fifty(hopeless.cells[0])
        || stall.is_in_true_fifty_fifty(waiting.cells[0])
    {
        return None;
    }

    let (safest, _) = stall.odds().safest()?;
    Some(Question::FiftyFifty(Pairs {
        hopeless,
        waiting,
        safest,
    }))
}

/// Whether logic has nothing left to find, not even a mine, and the best guess is a fair risk.
fn needs_a_usual_guess(stall: &Stall) -> bool {
    let covered = stall.covered_cells();
    let is_stuck = covered.iter().all(|&cell| !stall.risk(cell).is_certain());
    is_stuck && stall.lowest_risk().probability() <= RISKIEST_BEST_GUESS
}
