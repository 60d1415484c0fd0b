//! The community's measures of a board and of a game. `docs/statistics.md` defines them.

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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Terrain {
    Zero,
    /// A safe cell that no opening reveals.
    Island,
    Other,
}

impl Difficulty {
    pub fn of(minefield: &Minefield) -> Self {
        measure(minefield, |_| false).0
    }
}

/// A board's difficulty, and how much of its 3BV the open cells have solved.
fn measure(minefield: &Minefield, is_open: impl Fn(Pos) -> bool) -> (Difficulty, u32) {
    let size = minefield.size();
    let is_zero = |pos| !minefield.is_mine(pos) && minefield.number(pos) == 0;
    let mut unvisited = Grid::from_fn(size, |pos| match pos {
        _ if is_zero(pos) => Terrain::Zero,
        _ if minefield.is_mine(pos) || size.neighbours(pos).any(is_zero) => Terrain::Other,
        _ => Terrain::Island,
    });
    let (mut difficulty, mut solved, mut pending) = (Difficulty::default(), 0, Vec::new());
    for first in size.positions() {
        let terrain = std::mem::replace(&mut unvisited[first], Terrain::Other);
        if terrain == Terrain::Other {
            continue;
        }
        let (mut cells, mut open) = (0, 0);
        pending.push(first);
        while let Some(pos) = pending.pop() {
            (cells, open) = (cells + 1, open + u32::from(is_open(pos)));
            for near in size.neighbours(pos) {
                if unvisited[near] == terrain {
                    unvisited[near] = Terrain::Other;
                    pending.push(near);
                }
            }
        }
        let (groups, bbbv, done) = match terrain {
            Terrain::Zero => (&mut difficulty.openings, 1, u32::from(open == cells)),
            _ => (&mut difficulty.islands, cells, open),
        };
        *groups += 1;
        difficulty.bbbv += bbbv;
        solved += done;
    }
    (difficulty, solved)
}

impl Figures {
    /// A game that is not over counts as abandoned.
    pub fn of(play: &Play) -> Self {
        let is_open = |pos| play.game().is_open(pos);
        let (difficulty, solved_bbbv) = play
            .record()
            .board
            .as_ref()
            .map(|board| measure(&board.minefield, is_open))
            .unwrap_or_default();
        let outcome = match play.game().status() {
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost,
            Status::Fresh | Status::Playing => Outcome::Abandoned,
        };
        Self {
            difficulty,
            outcome,
            time: play.time(),
            solved_bbbv,
            clicks: play.clicks(),
        }
    }

    /// 3BV per second. It is `None` if no time passed, as in a win by the first reveal.
    pub fn speed(&self) -> Option<f64> {
        (self.time > Millis::ZERO)
            .then(|| f64::from(self.solved_bbbv) * 1000.0 / self.time.0 as f64)
    }

    /// The solved 3BV per click, as a percentage.
    pub fn efficiency(&self) -> Option<u64> {
        (u64::from(self.solved_bbbv) * 100 + self.clicks.total() / 2)
            .checked_div(self.clicks.total())
    }
}
