//! The causes as their definitions give them, by listing every layout.

use crate::coach::Cause;
use crate::engine::{Face, Game, Minefield, Move, Pos};
use crate::solver::guess_tests::BruteForce;

pub struct Reference<'a> {
    game: &'a Game,
    all: BruteForce,
}

impl<'a> Reference<'a> {
    pub fn new(game: &'a Game) -> Self {
        Self {
            game,
            all: BruteForce::new(&game.view()),
        }
    }

    pub fn risk(&self, cell: Pos) -> f64 {
        let bit = self.all.cells.binary_search(&cell).unwrap();
        let mined = self
            .all
            .layouts
            .iter()
            .filter(|&layout| layout >> bit & 1 == 1);
        mined.count() as f64 / self.all.layouts.len() as f64
    }

    /// The risk of a move, and the cells that share it.
    pub fn riskiest(&self, played: Move, minefield: &Minefield) -> (f64, Vec<Pos>) {
        let mut cells = match played {
            Move::Chord(number) => Vec::from_iter(self.game.size().neighbours(number)),
            _ => vec![played.pos()],
        };
        cells.retain(|&cell| self.game.face(cell) == Face::Covered);
        if cells.iter().any(|&cell| minefield.is_mine(cell)) {
            cells.retain(|&cell| minefield.is_mine(cell));
        }
        let risk = cells
            .iter()
            .map(|&cell| self.risk(cell))
            .fold(0.0, f64::max);
        cells.retain(|&cell| self.risk(cell) == risk);
        (risk, cells)
    }

    pub fn cause(&self, played: Move, cell: Pos) -> Cause {
        let is_wrong_flag = |pos| self.game.face(pos) == Face::Flag && self.risk(pos) == 0.0;
        if matches!(played, Move::Chord(number) if self.game.size().neighbours(number).any(is_wrong_flag))
        {
            return Cause::WrongFlag;
        }
        if self.risk(cell) == 1.0 {
            return Cause::MissedMine;
        }
        let live = Vec::from_iter(
            self.all
                .cells
                .iter()
                .copied()
                .filter(|&it| self.risk(it) < 1.0),
        );
        let has_safe = |cells: &[Pos]| cells.iter().any(|&it| self.risk(it) == 0.0);
        let region = self.sealed_region(cell, &live).unwrap_or(live);
        if has_safe(&region) {
            return Cause::NeedlessGuess;
        }
        let mut region = self.all.within(&region);
        let given_up = region.chance() - region.chance_after(cell);
        if given_up > 0.05 - 1e-9 {
            Cause::PoorGuess
        } else {
            Cause::BadLuck
        }
    }

    fn sealed_region(&self, cell: Pos, live: &[Pos]) -> Option<Vec<Pos>> {
        let size = self.game.size();
        let is_number = |&pos: &Pos| matches!(self.game.face(pos), Face::Open(_));
        size.neighbours(cell).find(is_number)?;
        let (mut region, mut next) = (vec![cell], 0);
        while let Some(&member) = region.get(next) {
            next += 1;
            for other in size
                .neighbours(member)
                .filter(is_number)
                .flat_map(|it| size.neighbours(it))
            {
                if live.contains(&other) && !region.contains(&other) {
                    region.push(other);
                }
            }
        }
        let mut around = region.iter().flat_map(|&member| size.neighbours(member));
        let is_enclosed = around.all(|near| region.contains(&near) || !live.contains(&near));
        let mut counts = self
            .all
            .within(&region)
            .layouts
            .into_iter()
            .map(u32::count_ones);
        let first = counts.next();
        (is_enclosed && counts.all(|count| Some(count) == first)).then_some(region)
    }
}
