//! Compares a guess that a player made with what they could have done instead.

use std::collections::HashSet;

use super::chain::Chain;
use super::position::Position;
use super::{endgame, links, look_ahead, region, toss};
use crate::engine::{Pos, View};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;
use crate::solver::odds::Odds;
use crate::solver::risk::Risk;

/// A guess that is worse by less than five points is as good. Rounding must not hide the fifth.
const MARGIN: f64 = 0.05 - 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// A cell was safe, and what it showed might have spared the guess.
    CouldWait,
    Worse(Better),
    /// Nothing could ever have settled it.
    FiftyFifty,
    AsGood,
}

/// A cell that was clearly the better guess.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Better {
    pub cell: Pos,
    pub risk: Risk,
    /// Where these are not known, the cell is better by its risk.
    pub chances: Option<Chances>,
}

/// The exact chances of best play, after the guess that was taken and after the better one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub taken: f64,
    pub better: f64,
    /// Whether they are the chances to clear a sealed region, not to win the game.
    pub are_regional: bool,
}

/// `odds` are those of `view`, and leave open whether `cell` is a mine.
pub fn compare(view: &View, odds: &Odds, cell: Pos, budget: &mut Budget) -> Comparison {
    let (guess, has_safe) = (Guess { odds, cell }, odds.safe_cells().next().is_some());
    // Most needless guesses are found out by this quick look, which spares a new count.
    let is_worth_counting = odds.exact && (!has_safe || guess.may_be_sealed());
    let position = is_worth_counting
        .then(|| Position::new(view, odds, budget).ok())
        .flatten();
    match position.map(|position| guess.compare_in(&position, has_safe, budget)) {
        Some(Ok(comparison)) => comparison,
        _ if has_safe => Comparison::CouldWait,
        _ => guess.by_risk(odds.safest().map(|(safest, _)| safest)),
    }
}

struct Guess<'a> {
    odds: &'a Odds,
    cell: Pos,
}

impl Guess<'_> {
    fn risk(&self, cell: Pos) -> Risk {
        self.odds.risks[cell].unwrap_or(Risk::SAFE)
    }

    /// A sealed guess leads, over covered cells, to no cell that is safe or touches no number.
    fn may_be_sealed(&self) -> bool {
        let (mut seen, mut pending) = (HashSet::from([self.cell]), vec![self.cell]);
        while let Some(pos) = pending.pop() {
            if self.risk(pos) == Risk::SAFE || !self.odds.touches_a_number(pos) {
                return false;
            }
            let may_open = |&near: &Pos| self.odds.risks[near].is_some_and(|it| it < Risk::MINE);
            let around = self.odds.risks.size().neighbours(pos).filter(may_open);
            pending.extend(around.filter(|&near| seen.insert(near)));
        }
        true
    }

    fn compare_in(
        &self,
        position: &Position,
        has_safe: bool,
        budget: &mut Budget,
    ) -> Result<Comparison, Exhausted> {
        let mesh = position.logic.mesh();
        let (spot, risk) = (mesh.spot(self.cell), |spot: &Spot| {
            self.risk(mesh.pos(*spot))
        });
        let safest_of = |cells: &[Spot]| {
            cells.iter().copied().reduce(|best, next| {
                if risk(&next) < risk(&best) {
                    next
                } else {
                    best
                }
            })
        };
        let is_all_unsure =
            |region: &Chain| region.all_cells().iter().all(|it| risk(it) > Risk::SAFE);
        if let Some(region) = region::sealed_around(position, spot, budget)?.filter(is_all_unsure) {
            let by_risk = || self.by_risk(safest_of(region.all_cells()).map(|it| mesh.pos(it)));
            return Ok(self
                .by_chances(position, &region, None, budget)
                .unwrap_or_else(by_risk));
        }
        if has_safe {
            return Ok(Comparison::CouldWait);
        }

        let regions = region::regions(position, budget)?;
        let rest = regions.rest.as_ref().unwrap_or(&position.chain);
        if let Some(comparison) = self.by_chances(position, rest, Some(&regions.sealed), budget) {
            return Ok(comparison);
        }
        let fifty_fifties = links::fifty_fifties(position);
        if fifty_fifties.contains(&spot) {
            return Ok(Comparison::FiftyFifty);
        }
        if self.by_risk(self.odds.safest().map(|(safest, _)| safest)) == Comparison::AsGood {
            return Ok(Comparison::AsGood);
        }
        let tosses = toss::tosses(position, budget)?;
        if tosses.free_cells.contains(&spot) {
            return Ok(Comparison::AsGood);
        }
        // A 50/50 or a sealed region elsewhere has to be played too, so it is no alternative.
        let mut others = rest.all_cells().to_vec();
        others.retain(|it| !fifty_fifties.contains(it) && !tosses.free_cells.contains(it));
        let advised = look_ahead::best_cell(position, &tosses.influence, budget)?;
        let advised = advised
            .filter(|it| others.contains(it))
            .or_else(|| safest_of(&others));
        Ok(self.by_risk(advised.map(|advised| mesh.pos(advised))))
    }

    /// `None` if the chances cannot be worked out. Given the `others`, which are the position's
    /// other regions, they are the chances to win the game.
    fn by_chances(
        &self,
        position: &Position,
        region: &Chain,
        others: Option<&[Chain]>,
        budget: &mut Budget,
    ) -> Option<Comparison> {
        let mesh = position.logic.mesh();
        let best = endgame::solve(position, region, budget)?;
        let taken = endgame::solve_from(position, region, mesh.spot(self.cell), budget)?;
        let solved = others
            .into_iter()
            .flatten()
            .map(|it| endgame::solve(position, it, budget));
        let elsewhere: f64 = solved
            .map(|it| Some(it?.chance()))
            .product::<Option<f64>>()?;
        let [taken, better] = [taken, best].map(|solution| solution.chance() * elsewhere);
        let (cell, are_regional) = (mesh.pos(best.cell), others.is_none());
        let chances = Some(Chances {
            taken,
            better,
            are_regional,
        });
        Some(match better - taken {
            MARGIN.. => Comparison::Worse(Better {
                cell,
                risk: self.risk(cell),
                chances,
            }),
            _ if best.is_fifty_fifty() => Comparison::FiftyFifty,
            _ => Comparison::AsGood,
        })
    }

    fn by_risk(&self, other: Option<Pos>) -> Comparison {
        let better = other.map(|cell| Better {
            cell,
            risk: self.risk(cell),
            chances: None,
        });
        let is_clear =
            |it: &Better| self.risk(self.cell).probability() - it.risk.probability() >= MARGIN;
        better
            .filter(is_clear)
            .map_or(Comparison::AsGood, Comparison::Worse)
    }
}
