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
            Move::Chord(number) => self.game.size().neighbours(number).collect(),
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
        if self.trusts_a_safe_flag(played) {
            return Cause::WrongFlag;
        }
        if self.risk(cell) == 1.0 {
            return Cause::MissedMine;
        }

        let mut maybe_safe = self.all.cells.clone();
        maybe_safe.retain(|&cell| self.risk(cell) < 1.0);
        let mut region = self.component(cell, &maybe_safe);
        if !self.is_sealed(&region, &maybe_safe) {
            region = maybe_safe;
        }
        if region.iter().any(|&cell| self.risk(cell) == 0.0) {
            return Cause::NeedlessGuess;
        }

        let mut layouts = self.all.within(&region);
        let given_up = layouts.chance() - layouts.chance_after(cell);
        if given_up > 0.05 - 1e-9 {
            Cause::PoorGuess
        } else {
            Cause::BadLuck
        }
    }

    fn trusts_a_safe_flag(&self, played: Move) -> bool {
        let Move::Chord(number) = played else {
            return false;
        };
        let mut around = self.game.size().neighbours(number);
        around.any(|pos| self.game.face(pos) == Face::Flag && self.risk(pos) == 0.0)
    }

    fn numbers_around(&self, cell: Pos) -> impl Iterator<Item = Pos> {
        let around = self.game.size().neighbours(cell);
        around.filter(|&pos| matches!(self.game.face(pos), Face::Open(_)))
    }

    /// The cell, and then all of `maybe_safe` that shared numbers link to it.
    fn component(&self, cell: Pos, maybe_safe: &[Pos]) -> Vec<Pos> {
        let size = self.game.size();
        let mut component = vec![cell];
        let mut next = 0;
        while let Some(&member) = component.get(next) {
            next += 1;
            let linked = self
                .numbers_around(member)
                .flat_map(|number| size.neighbours(number));
            for other in linked {
                if maybe_safe.contains(&other) && !component.contains(&other) {
                    component.push(other);
                }
            }
        }
        component
    }

    /// Whether a component touches a number but no other undecided cell, and has fixed mines.
    fn is_sealed(&self, component: &[Pos], maybe_safe: &[Pos]) -> bool {
        if self.numbers_around(component[0]).next().is_none() {
            return false;
        }
        let size = self.game.size();
        let is_enclosed = component
            .iter()
            .flat_map(|&member| size.neighbours(member))
            .all(|near| component.contains(&near) || !maybe_safe.contains(&near));

        let layouts = self.all.within(component).layouts;
        let has_fixed_mines = layouts
            .iter()
            .all(|layout| layout.count_ones() == layouts[0].count_ones());
        is_enclosed && has_fixed_mines
    }
}
