//! The causes as their definitions give them, by listing every layout.

use std::collections::BTreeSet;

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

        if self.is_in_even_fifty_fifty(cell) {
            return Cause::BadLuck;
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

    /// Whether the cell's string of links can swap its mines in every layout, with no change to the
    /// mine count or to any number that a cell outside it could show. Its two sides must also
    /// look out on the same cells.
    pub fn is_in_even_fifty_fifty(&self, cell: Pos) -> bool {
        let string = self.string_of_links(cell);
        let layouts = self.all.within(&string).layouts;
        if string.len() < 2 || layouts.len() != 2 {
            return false;
        }
        let is_even_around = |centre: Option<Pos>| {
            let mut seen = 0;
            for (bit, member) in string.iter().enumerate() {
                if centre.is_none_or(|centre| centre.distance(*member) == 1) {
                    seen |= 1 << bit;
                }
            }
            (layouts[0] & seen).count_ones() == (layouts[1] & seen).count_ones()
        };
        let could_show = |&pos: &Pos| self.game.is_open(pos) || self.risk(pos) < 1.0;
        let outside = self
            .game
            .size()
            .positions()
            .filter(|pos| !string.contains(pos));
        self.seen_from(&string, layouts[0]) == self.seen_from(&string, layouts[1])
            && is_even_around(None)
            && outside
                .filter(could_show)
                .all(|pos| is_even_around(Some(pos)))
    }

    /// The sets of undecided cells outside the string that its safe cells touch.
    fn seen_from(&self, string: &[Pos], layout: u32) -> BTreeSet<Vec<Pos>> {
        let mut sets = BTreeSet::new();
        for (bit, &member) in string.iter().enumerate() {
            let mut seen: Vec<Pos> = self.game.size().neighbours(member).collect();
            seen.retain(|pos| !string.contains(pos) && self.is_undecided(*pos));
            if layout >> bit & 1 == 0 && !seen.is_empty() {
                sets.insert(seen);
            }
        }
        sets
    }

    fn is_undecided(&self, pos: Pos) -> bool {
        !self.game.is_open(pos) && self.risk(pos).fract() != 0.0
    }

    /// A number with just two undecided neighbours has one mine between them.
    fn string_of_links(&self, cell: Pos) -> Vec<Pos> {
        let mut string = vec![cell];
        let mut next = 0;
        while let Some(&member) = string.get(next) {
            next += 1;
            for number in self.numbers_around(member) {
                let around = self.game.size().neighbours(number);
                let mut pair: Vec<Pos> = around.filter(|&pos| self.is_undecided(pos)).collect();
                if pair.len() == 2 {
                    pair.retain(|other| !string.contains(other));
                    string.extend(pair);
                }
            }
        }
        string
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
