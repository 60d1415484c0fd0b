//! Looks for a drill of one pattern among the positions of a [`TrialBoard`].

use std::ops::RangeInclusive;

use super::Drill;
use super::stencil::{Stencil, shapes};
use super::trial::{FEWEST_UNDECIDED, MINE_PERCENT, TrialBoard};
use crate::engine::{Pos, Size};
use crate::generate::Dice;
use crate::solver::{
    self, ANALYSIS_STEPS, Budget, Counting, Hint, Odds, Pattern, Reason, Step, Tier,
};

const ROWS: RangeInclusive<usize> = 4..=6;
const COLS: RangeInclusive<usize> = 5..=8;

/// So few positions have fewer open cells than this that they would come again and again.
const FEWEST_OPEN: usize = 6;
/// A chain or a count of more clues than this would teach nothing more.
const MOST_CLUES: usize = 5;

/// Deals one board, and gives the first position on its way that is a drill of the pattern.
pub fn try_a_board(pattern: Pattern, dice: &mut Dice) -> Option<Drill> {
    let rows = dice.within(ROWS) as u8;
    let cols = dice.within(COLS) as u8;
    let size = Size::new(rows, cols)?;
    let stencil = Stencil::place(shapes(pattern), size, dice)?;
    let mut board = TrialBoard::around(stencil, size, MINE_PERCENT, dice)?;

    if pattern == Pattern::OneClue {
        return as_drill(&board, pattern);
    }
    loop {
        board.play_by_one_clue()?;
        if offers_only(&board, pattern)
            && let Some(drill) = as_drill(&board, pattern)
        {
            return Some(drill);
        }
        board.click_luckily(dice)?;
    }
}

/// Whether no pair of clues offers a way round the pattern. This test is quicker than a proof.
fn offers_only(board: &TrialBoard, pattern: Pattern) -> bool {
    let mut offered = solver::two_clue_patterns(board.logic());
    if pattern.tier() == Tier::TwoClues {
        offered.next() == Some(pattern) && offered.all(|other| other == pattern)
    } else {
        offered.next().is_none()
    }
}

/// The present position, if it makes a good drill of the pattern.
fn as_drill(board: &TrialBoard, pattern: Pattern) -> Option<Drill> {
    if board.open_cells() < FEWEST_OPEN {
        return None;
    }

    let view = board.view();
    let mut budget = Budget::new(ANALYSIS_STEPS, None);
    let odds = solver::odds(&view, &mut budget).ok()?;
    if is_easy_to_guess(&odds) {
        return None;
    }

    let hint = solver::hint(&view, &board.flags(), &odds, Pos::default(), &mut budget);
    let Hint::Safe(proof) = hint else {
        return None;
    };
    if proof.pattern != pattern || !is_plain(&proof.steps) {
        return None;
    }

    Some(Drill {
        faces: board.faces(),
        minefield: board.minefield().clone(),
        odds,
        proof,
    })
}

/// Whether a blind click would too often be right.
fn is_easy_to_guess(odds: &Odds) -> bool {
    let undecided = odds
        .risks
        .size()
        .positions()
        .filter(|&pos| odds.risks[pos].is_some_and(|risk| !risk.is_certain()))
        .count();
    undecided < FEWEST_UNDECIDED || undecided < odds.safe_cells().count()
}

/// Whether a proof is one forward step, and then at most one that takes a single clue.
pub fn is_plain(steps: &[Step]) -> bool {
    let first = match steps {
        [first] => first,
        [first, second] if second.pattern == Pattern::OneClue => first,
        _ => return false,
    };
    argues_forward(&first.reason) && first.clues.len() <= MOST_CLUES
}

/// Whether a step goes straight from its clues to its cells, without supposing or trying anything.
fn argues_forward(reason: &Reason) -> bool {
    match reason {
        Reason::Count {
            counting: Counting::Sets(sets),
            ..
        } => !sets.is_empty(),
        Reason::NoOtherRoom(_) | Reason::Satisfied(..) | Reason::NeedsTheRest(..) | Reason::Row => {
            true
        }
        _ => false,
    }
}
