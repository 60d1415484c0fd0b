//! Compares a guess that a player made with what they could have done instead.

use std::collections::HashSet;

use super::chain::Chain;
use super::position::ChainedPosition;
use super::{endgame, fifty_fifty, look_ahead, region};
use crate::engine::{Pos, View};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;
use crate::solver::odds::Odds;
use crate::solver::risk::Risk;

/// A guess is clearly worse if it loses five percentage points or more. The margin is a little
/// less, so that rounding cannot hide a loss of exactly five.
const MARGIN: f64 = 0.05 - 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    /// A cell was safe, and what it showed might have spared the guess.
    CouldWait,
    /// Another guess was clearly better.
    Worse(Better),
    /// Nothing could ever have settled it.
    FiftyFifty,
    /// No other guess was clearly better.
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
    let guess = Guess { odds, cell };
    let has_safe_cell = odds.safe_cells().next().is_some();

    // With a safe cell to play, only a guess in a sealed region could not wait. A quick look rules
    // that out for most guesses, which spares a new count.
    let is_worth_counting = odds.exact && (!has_safe_cell || guess.may_be_sealed());
    if is_worth_counting
        && let Ok(position) = ChainedPosition::new(view, odds, budget)
        && let Ok(comparison) = guess.compare_in(&position, has_safe_cell, budget)
    {
        return comparison;
    }

    if has_safe_cell {
        Comparison::CouldWait
    } else {
        guess.against_the_safest_cell()
    }
}

/// Whether [`compare`] would say `CouldWait`. This spares its search for a better guess.
pub fn could_wait(view: &View, odds: &Odds, cell: Pos, budget: &mut Budget) -> bool {
    if odds.safe_cells().next().is_none() {
        return false;
    }
    let guess = Guess { odds, cell };
    if odds.exact
        && guess.may_be_sealed()
        && let Ok(position) = ChainedPosition::new(view, odds, budget)
        && let Ok(region) = guess.sealed_region(&position, budget)
    {
        return region.is_none();
    }
    true
}

/// Compares a guess with the safest cell, by their risks alone.
pub fn compare_risks(odds: &Odds, cell: Pos) -> Comparison {
    Guess { odds, cell }.against_the_safest_cell()
}

/// The guess that was taken, with the odds just before it.
struct Guess<'a> {
    odds: &'a Odds,
    cell: Pos,
}

/// What exact chances are the chances of.
#[derive(Clone, Copy)]
enum Stake<'a> {
    /// Clearing the sealed region that holds the guess.
    Region,
    /// Winning the game, which also takes clearing the position's other regions.
    Game { other_regions: &'a [Chain] },
}

impl Guess<'_> {
    fn risk(&self, cell: Pos) -> Risk {
        self.odds.risks[cell].unwrap_or(Risk::SAFE)
    }

    /// Spreads from the guess over the covered cells that are not certain mines. In a sealed region,
    /// it meets no cell that is safe or that touches no number.
    fn may_be_sealed(&self) -> bool {
        let risks = &self.odds.risks;
        let mut seen = HashSet::from([self.cell]);
        let mut pending = vec![self.cell];
        while let Some(pos) = pending.pop() {
            if self.risk(pos) == Risk::SAFE || !self.odds.touches_a_number(pos) {
                return false;
            }
            for near in risks.size().neighbours(pos) {
                let may_be_opened = risks[near].is_some_and(|risk| risk < Risk::MINE);
                if may_be_opened && seen.insert(near) {
                    pending.push(near);
                }
            }
        }
        true
    }

    fn compare_in(
        &self,
        position: &ChainedPosition,
        has_safe_cell: bool,
        budget: &mut Budget,
    ) -> Result<Comparison, Exhausted> {
        if let Some(region) = self.sealed_region(position, budget)? {
            let comparison = self
                .by_exact_search(position, &region, Stake::Region, budget)
                .unwrap_or_else(|| self.against_the_safest_of(position, region.all_cells()));
            return Ok(comparison);
        }
        if has_safe_cell {
            return Ok(Comparison::CouldWait);
        }

        let regions = region::regions(position, budget)?;
        let rest = regions.rest(position);
        let stake = Stake::Game {
            other_regions: &regions.sealed,
        };
        if let Some(comparison) = self.by_exact_search(position, rest, stake, budget) {
            return Ok(comparison);
        }

        let spot = position.logic.mesh().spot(self.cell);
        if fifty_fifty::is_in_fifty_fifty(&position.logic, spot) {
            return Ok(Comparison::FiftyFifty);
        }
        if self.against_the_safest_cell() == Comparison::AsGood {
            return Ok(Comparison::AsGood);
        }
        self.against_the_look_ahead(position, rest, budget)
    }

    /// The sealed region that holds the guess, unless that has a safe cell.
    fn sealed_region(
        &self,
        position: &ChainedPosition,
        budget: &mut Budget,
    ) -> Result<Option<Chain>, Exhausted> {
        let mesh = position.logic.mesh();
        let region = region::sealed_around(position, mesh.spot(self.cell), budget)?;
        let is_safe = |&cell: &Spot| self.risk(mesh.pos(cell)) == Risk::SAFE;
        Ok(region.filter(|region| !region.all_cells().iter().any(is_safe)))
    }

    /// Compares the guess with the best move in its region. Returns `None` if the chances cannot
    /// be worked out.
    fn by_exact_search(
        &self,
        position: &ChainedPosition,
        region: &Chain,
        stake: Stake,
        budget: &mut Budget,
    ) -> Option<Comparison> {
        let mesh = position.logic.mesh();
        let best = endgame::solve(position, region, budget)?;
        let taken = endgame::solve_from(position, region, mesh.spot(self.cell), budget)?;
        let elsewhere = match stake {
            Stake::Region => 1.0,
            Stake::Game { other_regions } => {
                endgame::chance_to_clear(position, other_regions, budget)?
            }
        };
        let chances = Chances {
            taken: taken.chance() * elsewhere,
            better: best.chance() * elsewhere,
            are_regional: matches!(stake, Stake::Region),
        };

        let comparison = if chances.better - chances.taken >= MARGIN {
            let cell = mesh.pos(best.cell);
            Comparison::Worse(Better {
                cell,
                risk: self.risk(cell),
                chances: Some(chances),
            })
        } else if best.is_fifty_fifty() {
            Comparison::FiftyFifty
        } else {
            Comparison::AsGood
        };
        Some(comparison)
    }

    /// Compares the guess's risk with that of the look-ahead's choice. `rest` is the region of the
    /// cells that are in no sealed region.
    fn against_the_look_ahead(
        &self,
        position: &ChainedPosition,
        rest: &Chain,
        budget: &mut Budget,
    ) -> Result<Comparison, Exhausted> {
        let mesh = position.logic.mesh();
        let tosses = fifty_fifty::tosses(position, budget)?;
        if tosses.free_cells.contains(&mesh.spot(self.cell)) {
            return Ok(Comparison::AsGood);
        }

        // A 50/50 or a sealed region elsewhere has to be played too, so it is no alternative.
        let fifty_fifties = fifty_fifty::cells_in_fifty_fifties(position);
        let mut alternatives = rest.all_cells().to_vec();
        alternatives
            .retain(|cell| !fifty_fifties.contains(cell) && !tosses.free_cells.contains(cell));

        if let Some(advised) = look_ahead::best_cell(position, &tosses.influence, budget)?
            && alternatives.contains(&advised)
        {
            return Ok(self.by_risk(mesh.pos(advised)));
        }
        Ok(self.against_the_safest_of(position, &alternatives))
    }

    fn against_the_safest_cell(&self) -> Comparison {
        match self.odds.safest() {
            Some((safest, _)) => self.by_risk(safest),
            None => Comparison::AsGood,
        }
    }

    fn against_the_safest_of(&self, position: &ChainedPosition, cells: &[Spot]) -> Comparison {
        let mesh = position.logic.mesh();
        let risk = |cell: Pos| self.risk(cell).probability();
        let safest = cells
            .iter()
            .map(|&cell| mesh.pos(cell))
            .min_by(|&one, &other| risk(one).total_cmp(&risk(other)));
        match safest {
            Some(safest) => self.by_risk(safest),
            None => Comparison::AsGood,
        }
    }

    fn by_risk(&self, other: Pos) -> Comparison {
        let risk = self.risk(other);
        let extra_risk = self.risk(self.cell).probability() - risk.probability();
        if extra_risk >= MARGIN {
            Comparison::Worse(Better {
                cell: other,
                risk,
                chances: None,
            })
        } else {
            Comparison::AsGood
        }
    }
}
