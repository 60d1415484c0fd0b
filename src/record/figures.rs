//! The community's measures of a board and of a game. `docs/statistics.md` defines them.

use strum::{Display, EnumString, IntoStaticStr};

use super::{Button, Millis, Play};
use crate::engine::{Face, Grid, Minefield, Pos, Status};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Difficulty {
    /// The fewest left clicks that clear the board.
    pub bbbv: u32,
    pub openings: u32,
    pub islands: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clicks {
    pub left: u32,
    pub right: u32,
    pub chord: u32,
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
    /// Safe, but no opening reaches it.
    Lone,
    Other,
}

impl Difficulty {
    pub fn of(minefield: &Minefield) -> Self {
        survey(minefield, |_| false).0
    }
}

/// A board's difficulty, and how much of its 3BV the open cells have solved.
fn survey(minefield: &Minefield, is_open: impl Fn(Pos) -> bool) -> (Difficulty, u32) {
    let size = minefield.size();
    let is_zero = |pos| !minefield.is_mine(pos) && minefield.number(pos) == 0;
    let mut unvisited = Grid::from_fn(size, |pos| match pos {
        _ if is_zero(pos) => Terrain::Zero,
        _ if minefield.is_mine(pos) || size.neighbours(pos).any(is_zero) => Terrain::Other,
        _ => Terrain::Lone,
    });
    let (mut difficulty, mut solved, mut pending) = (Difficulty::default(), 0, Vec::new());
    for seed in size.positions() {
        let terrain = std::mem::replace(&mut unvisited[seed], Terrain::Other);
        if terrain == Terrain::Other {
            continue;
        }
        let (mut cells, mut open) = (0, 0);
        pending.push(seed);
        while let Some(pos) = pending.pop() {
            (cells, open) = (cells + 1, open + u32::from(is_open(pos)));
            for near in size.neighbours(pos) {
                if unvisited[near] == terrain {
                    unvisited[near] = Terrain::Other;
                    pending.push(near);
                }
            }
        }
        let (groups, worth, done) = match terrain {
            Terrain::Zero => (&mut difficulty.openings, 1, u32::from(open == cells)),
            _ => (&mut difficulty.islands, cells, open),
        };
        *groups += 1;
        difficulty.bbbv += worth;
        solved += done;
    }
    (difficulty, solved)
}

impl Clicks {
    pub(super) fn add(&mut self, button: Button) {
        *match button {
            Button::Left => &mut self.left,
            Button::Right => &mut self.right,
            Button::Chord => &mut self.chord,
        } += 1;
    }

    pub fn total(self) -> u64 {
        [self.left, self.right, self.chord].into_iter().map(u64::from).sum()
    }
}

impl Figures {
    /// A game that is not over counts as abandoned.
    pub fn of(play: &Play) -> Self {
        let is_open = |pos| matches!(play.game().face(pos), Face::Open(_));
        let (difficulty, solved_bbbv) = play
            .record()
            .board
            .as_ref()
            .map(|board| survey(&board.minefield, is_open))
            .unwrap_or_default();
        let outcome = match play.game().status() {
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost,
            Status::Fresh | Status::Playing => Outcome::Abandoned,
        };
        Self { difficulty, outcome, time: play.time(), solved_bbbv, clicks: play.clicks() }
    }

    /// 3BV a second. `None` at time 0, which real wins have.
    pub fn speed(&self) -> Option<f64> {
        (self.time > Millis::ZERO)
            .then(|| f64::from(self.solved_bbbv) * 1000.0 / self.time.0 as f64)
    }

    /// As a percentage.
    pub fn efficiency(&self) -> Option<u64> {
        (u64::from(self.solved_bbbv) * 100 + self.clicks.total() / 2)
            .checked_div(self.clicks.total())
    }
}
