//! Finds drills by playing small boards.
//!
//! A board is dealt and played by one-clue logic, and each position where that stalls is tested as
//! a drill. If it does not suit, a lucky click on a safe cell lets the game go on.

use std::ops::RangeInclusive;

use super::Drill;
use super::stencil::Stencil;
use crate::engine::{Face, Grid, Minefield, Pos, Size, Spec, View};
use crate::generate::Dice;
use crate::solver::{
    self, ANALYSIS_STEPS, Budget, Counting, Hint, Known, Logic, Odds, Pattern, Reason, Step, Tier,
};

const ROWS: RangeInclusive<usize> = 4..=6;
const COLS: RangeInclusive<usize> = 5..=8;
/// The share of mines among the cells that the stencil leaves free.
const MINE_PERCENT: RangeInclusive<usize> = 18..=31;

/// With fewer undecided cells than this, a blind click would too often be right.
const FEWEST_UNDECIDED: usize = 3;
/// So few positions have fewer open cells than this that they would come again and again.
const FEWEST_OPEN: usize = 6;
/// A chain or a count of more clues than this would teach nothing more.
const MOST_CLUES: usize = 5;

/// A small board, and what one-clue logic knows of it.
pub struct TrialBoard {
    minefield: Minefield,
    logic: Logic,
}

impl TrialBoard {
    /// `None` if the dice gave a board that cannot be used.
    pub fn deal(pattern: Pattern, dice: &mut Dice) -> Option<Self> {
        let rows = roll(ROWS, dice) as u8;
        let cols = roll(COLS, dice) as u8;
        let size = Size::new(rows, cols)?;
        let stencil = Stencil::place(pattern, size, dice)?;

        let mut free: Vec<Pos> = size
            .positions()
            .filter(|&pos| !stencil.covers(pos))
            .collect();
        let extra_mines = free.len() * roll(MINE_PERCENT, dice) / 100;
        let mut mines = stencil.mines;
        mines.extend(dice.choose(&mut free, extra_mines));

        let spec = Spec::of_layout(size, mines.len())?;
        let mut board = Self {
            minefield: Minefield::with_mines(spec, mines),
            logic: Logic::new(size, spec.mines().into()),
        };
        for pos in stencil.open {
            board.reveal(pos);
        }
        Some(board)
    }

    /// The first position on the way that is a drill of the pattern.
    pub fn play_until_drill(mut self, pattern: Pattern, dice: &mut Dice) -> Option<Drill> {
        if pattern == Pattern::OneClue {
            return self.as_drill(pattern);
        }
        loop {
            self.play_by_one_clue()?;
            if self.offers_only(pattern)
                && let Some(drill) = self.as_drill(pattern)
            {
                return Some(drill);
            }

            let lucky = dice.pick(&self.lucky_cells())?;
            let has_room = self.logic.unknown_cells() > FEWEST_UNDECIDED + 1;
            if !has_room {
                return None;
            }
            self.reveal(lucky);
        }
    }

    fn known(&self, pos: Pos) -> Known {
        self.logic.known(self.logic.mesh().spot(pos))
    }

    /// Opens the cell, and the cells around each blank one, as a click does.
    fn reveal(&mut self, pos: Pos) {
        if self.known(pos) == Known::Open {
            return;
        }
        let number = self.minefield.number(pos);
        self.logic.open(self.logic.mesh().spot(pos), number);
        if number == 0 {
            for near in self.minefield.size().neighbours(pos) {
                self.reveal(near);
            }
        }
    }

    /// Opens all that single clues prove safe. `None` if the clues contradict each other.
    fn play_by_one_clue(&mut self) -> Option<()> {
        loop {
            self.logic.apply_one_clue_rule().ok()?;
            let Some(safe) = self.logic.take_safe() else {
                return Some(());
            };
            self.reveal(self.logic.mesh().pos(safe));
        }
    }

    /// The undecided cells that touch an open one, and happen to have no mine.
    fn lucky_cells(&self) -> Vec<Pos> {
        let size = self.minefield.size();
        size.positions()
            .filter(|&pos| self.known(pos) == Known::Nothing && !self.minefield.is_mine(pos))
            .filter(|&pos| self.touches_an_open_cell(pos))
            .collect()
    }

    fn touches_an_open_cell(&self, pos: Pos) -> bool {
        let mut around = self.minefield.size().neighbours(pos);
        around.any(|near| self.known(near) == Known::Open)
    }

    /// Whether no pair of clues offers a way round the pattern. This test is quicker than a proof.
    fn offers_only(&self, pattern: Pattern) -> bool {
        let mut offered = solver::two_clue_patterns(&self.logic);
        if pattern.tier() == Tier::TwoClues {
            offered.next() == Some(pattern) && offered.all(|other| other == pattern)
        } else {
            offered.next().is_none()
        }
    }

    /// The present position, if it makes a good drill of the pattern.
    fn as_drill(&self, pattern: Pattern) -> Option<Drill> {
        let size = self.minefield.size();
        let open = size
            .positions()
            .filter(|&pos| self.known(pos) == Known::Open);
        if open.count() < FEWEST_OPEN {
            return None;
        }

        let view = self.view();
        let mut budget = Budget::new(ANALYSIS_STEPS, None);
        let odds = solver::odds(&view, &mut budget).ok()?;
        if is_easy_to_guess(&odds) {
            return None;
        }

        let flags: Vec<Pos> = size
            .positions()
            .filter(|&pos| self.face(pos) == Face::Flag)
            .collect();
        let hint = solver::hint(&view, &flags, &odds, Pos::default(), &mut budget);
        let Hint::Safe(proof) = hint else {
            return None;
        };
        if proof.pattern != pattern || !is_plain(&proof.steps) {
            return None;
        }

        Some(Drill {
            faces: Grid::from_fn(size, |pos| self.face(pos)),
            minefield: self.minefield.clone(),
            odds,
            proof,
        })
    }

    /// How a drill shows the cell. Each known mine has a flag.
    fn face(&self, pos: Pos) -> Face {
        match self.known(pos) {
            Known::Open => Face::Open(self.minefield.number(pos)),
            Known::Mine => Face::Flag,
            _ => Face::Covered,
        }
    }

    fn view(&self) -> View {
        let numbers = Grid::from_fn(self.minefield.size(), |pos| match self.face(pos) {
            Face::Open(number) => Some(number),
            _ => None,
        });
        View {
            numbers,
            mines: self.minefield.spec().mines().into(),
        }
    }
}

/// A random number in the range.
fn roll(range: RangeInclusive<usize>, dice: &mut Dice) -> usize {
    range.start() + dice.below(range.end() - range.start() + 1)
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
fn is_plain(steps: &[Step]) -> bool {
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
