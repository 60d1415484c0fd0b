//! The community's measures of a board and of a game. `docs/internals/statistics.md` defines them.
//!
//! An opening is a connected patch of zeros, which one click reveals along with its border. An
//! island is a connected patch of the safe cells that no opening reveals. Each opening adds one to
//! the 3BV, and so does each cell of an island.

use strum::{Display, EnumString, IntoStaticStr};

use super::{Clicks, Millis, Play};
use crate::engine::{Grid, Minefield, Pos, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    /// The board's 3BV: the fewest left clicks that clear the board.
    pub bbbv: u32,
    pub openings: u32,
    pub islands: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Won,
    Lost,
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub difficulty: Difficulty,
    pub outcome: Outcome,
    pub time: Millis,
    pub solved_bbbv: u32,
    pub clicks: Clicks,
}

impl Difficulty {
    pub fn of(minefield: &Minefield) -> Self {
        measure(minefield, |_| false).difficulty
    }
}

impl Figures {
    /// A game that is not over counts as abandoned.
    pub fn of(play: &Play) -> Self {
        let game = play.game();
        let measured = match &play.record().board {
            Some(board) => measure(&board.minefield, |pos| game.is_open(pos)),
            None => Measurement::default(),
        };
        let outcome = match game.status() {
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost,
            Status::Fresh | Status::Playing => Outcome::Abandoned,
        };
        Self {
            difficulty: measured.difficulty,
            outcome,
            time: play.time(),
            solved_bbbv: measured.solved_bbbv,
            clicks: play.clicks(),
        }
    }

    /// 3BV per second. It is `None` if no time passed, as in a win by the first reveal.
    pub fn speed(&self) -> Option<f64> {
        if self.time == Millis::ZERO {
            return None;
        }
        Some(f64::from(self.solved_bbbv) * 1000.0 / self.time.0 as f64)
    }

    /// Whether the game was lost or abandoned in its start, with under a fifth of its 3BV solved.
    pub fn is_false_start(&self) -> bool {
        let is_barely_begun = 5 * u64::from(self.solved_bbbv) < u64::from(self.difficulty.bbbv);
        self.outcome != Outcome::Won && self.time.is_in_start() && is_barely_begun
    }

    /// The time that a loss would have taken at its own pace, if it was at least half cleared.
    pub fn heading_for(&self) -> Option<Millis> {
        let solved = u64::from(self.solved_bbbv);
        let bbbv = u64::from(self.difficulty.bbbv);
        if self.outcome != Outcome::Lost || 2 * solved < bbbv {
            return None;
        }
        self.time
            .0
            .checked_mul(bbbv)?
            .checked_div(solved)
            .map(Millis)
    }

    /// The solved 3BV per click, as a percentage that is rounded to the nearest.
    pub fn efficiency(&self) -> Option<u64> {
        let clicks = self.clicks.total();
        (u64::from(self.solved_bbbv) * 100 + clicks / 2).checked_div(clicks)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Terrain {
    Opening,
    Island,
}

impl Terrain {
    /// `None` for a mine, and for a cell on the border of an opening.
    fn at(minefield: &Minefield, pos: Pos) -> Option<Self> {
        let is_zero = |pos| !minefield.is_mine(pos) && minefield.number(pos) == 0;
        if is_zero(pos) {
            Some(Self::Opening)
        } else if minefield.is_mine(pos) || minefield.size().neighbours(pos).any(is_zero) {
            None
        } else {
            Some(Self::Island)
        }
    }
}

/// A board's difficulty, and how much of its 3BV the open cells have solved.
#[derive(Default)]
struct Measurement {
    difficulty: Difficulty,
    solved_bbbv: u32,
}

impl Measurement {
    fn add_patch(&mut self, terrain: Terrain, cells: u32, open_cells: u32) {
        match terrain {
            Terrain::Opening => {
                self.difficulty.openings += 1;
                self.difficulty.bbbv += 1;
                if open_cells == cells {
                    self.solved_bbbv += 1;
                }
            }
            Terrain::Island => {
                self.difficulty.islands += 1;
                self.difficulty.bbbv += cells;
                self.solved_bbbv += open_cells;
            }
        }
    }
}

/// Finds each opening and each island by a flood fill.
fn measure(minefield: &Minefield, is_open: impl Fn(Pos) -> bool) -> Measurement {
    let size = minefield.size();
    let mut unvisited = Grid::from_fn(size, |pos| Terrain::at(minefield, pos));
    let mut measurement = Measurement::default();
    let mut pending = Vec::new();

    for first in size.positions() {
        let Some(terrain) = unvisited[first].take() else {
            continue;
        };

        let mut cells = 0;
        let mut open_cells = 0;
        pending.push(first);
        while let Some(pos) = pending.pop() {
            cells += 1;
            open_cells += u32::from(is_open(pos));
            for near in size.neighbours(pos) {
                if unvisited[near] == Some(terrain) {
                    unvisited[near] = None;
                    pending.push(near);
                }
            }
        }
        measurement.add_patch(terrain, cells, open_cells);
    }
    measurement
}
