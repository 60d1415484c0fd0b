//! Chooses the move. The methods are tried in turn, and the first that applies decides.

use super::advice::{Advice, Motive};
use super::position::ChainedPosition;
use super::{endgame, fifty_fifty, look_ahead, region, score};
use crate::engine::{Pos, View};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;
use crate::solver::odds::Odds;
use crate::solver::risk::Risk;

/// The budget for one move. Every caller gives this much, so all get the same advice.
pub const ADVICE_STEPS: u64 = 1_000_000_000;
/// Risks that differ by a smaller share than this are the same but for rounding.
const ROUNDING: f64 = 1e-9;

/// `odds` are those of `view`. Returns `None` if only mines are left.
pub fn best_move(view: &View, odds: &Odds, budget: &mut Budget) -> Option<Advice> {
    let mut advice = choose(view, odds, budget)?;

    // These moves can be chosen before any search of the whole position, which may yet succeed.
    let may_be_solvable = matches!(
        advice.motive,
        Motive::Safe | Motive::FiftyFifty | Motive::Sealed { .. }
    );
    if may_be_solvable
        && odds.exact
        && advice.win_chance.is_none()
        && let Ok(position) = ChainedPosition::new(view, odds, budget)
    {
        advice.win_chance = endgame::win_chance(&position, budget);
    }
    Some(advice)
}

/// The chance to win by opening the covered `cell` and then playing best. It is exact, or else `None`.
pub fn win_chance_from(view: &View, odds: &Odds, cell: Pos, budget: &mut Budget) -> Option<f64> {
    if odds.risks[cell] == Some(Risk::MINE) {
        return Some(0.0);
    }
    if !odds.exact {
        return None;
    }
    let position = ChainedPosition::new(view, odds, budget).ok()?;
    endgame::win_chance_from(&position, position.logic.mesh().spot(cell), budget)
}

/// Like `best_move`, but it gives the chance to win only where the choice has found it anyway.
pub fn choose(view: &View, odds: &Odds, budget: &mut Budget) -> Option<Advice> {
    let (cell, risk) = odds.safest()?;
    let safest = Advice {
        cell,
        risk,
        motive: Motive::Safest,
        win_chance: None,
    };
    if risk == Risk::SAFE {
        return Some(Advice {
            motive: Motive::Safe,
            ..safest
        });
    }

    if odds.exact
        && let Ok(position) = ChainedPosition::new(view, odds, budget)
    {
        let adviser = Adviser {
            position: &position,
            odds,
            safest,
        };
        if let Ok(advice) = adviser.best_guess(budget) {
            return Some(advice);
        }
    }
    Some(Advice {
        motive: Motive::OutOfBudget,
        ..safest
    })
}

/// Advises on a position that has exact odds and no safe cell.
struct Adviser<'a> {
    position: &'a ChainedPosition,
    odds: &'a Odds,
    /// The advice to give if no method finds a move.
    safest: Advice,
}

impl Adviser<'_> {
    fn best_guess(&self, budget: &mut Budget) -> Result<Advice, Exhausted> {
        if let Some(advice) = self.by_exact_search(budget)? {
            return Ok(advice);
        }

        if let Some(&cell) = fifty_fifty::cells_in_fifty_fifties(self.position).first() {
            return Ok(self.advise(cell, Motive::FiftyFifty));
        }

        let tosses = fifty_fifty::tosses(self.position, budget)?;
        if let Some(&cell) = tosses.free_cells.first() {
            let is_even = self.risk(cell).probability() > 0.5 - ROUNDING;
            let motive = if is_even {
                Motive::FiftyFifty
            } else {
                Motive::SafeOrFiftyFifty
            };
            return Ok(self.advise(cell, motive));
        }

        self.by_looking_ahead(&tosses.influence, budget)
    }

    /// Searches a sealed region or, if there is none, the whole position. Returns `None` if no
    /// such search succeeds.
    fn by_exact_search(&self, budget: &mut Budget) -> Result<Option<Advice>, Exhausted> {
        let position = self.position;
        let sealed = region::regions(position, budget)?.sealed;
        let is_whole_position = sealed.is_empty();
        let solution = if is_whole_position {
            endgame::solve(position, &position.chain, budget)
        } else {
            endgame::solve_any(position, &sealed, budget)
        };
        let Some(solution) = solution else {
            return Ok(None);
        };

        let motive = if solution.is_fifty_fifty() {
            Motive::FiftyFifty
        } else if is_whole_position {
            Motive::Exact
        } else {
            Motive::Sealed {
                clear_chance: solution.chance(),
            }
        };
        let mut advice = self.advise(solution.cell, motive);
        if is_whole_position {
            advice.win_chance = Some(solution.chance());
        }
        Ok(Some(advice))
    }

    fn by_looking_ahead(
        &self,
        influence: &[f32],
        budget: &mut Budget,
    ) -> Result<Advice, Exhausted> {
        let Some(cell) = look_ahead::best_cell(self.position, influence, budget)? else {
            return Ok(self.safest);
        };

        let safest_cell = self.position.logic.mesh().spot(self.safest.cell);
        let lowest_risk = self.safest.risk.probability();
        let motive = if self.risk(cell).probability() <= lowest_risk * (1.0 + ROUNDING) {
            Motive::Safest
        } else if score::frees_more_often(self.position, cell, safest_cell, budget)? {
            Motive::OpensAWay
        } else {
            Motive::LooksBetter
        };
        Ok(self.advise(cell, motive))
    }

    fn advise(&self, cell: Spot, motive: Motive) -> Advice {
        Advice {
            cell: self.position.logic.mesh().pos(cell),
            risk: self.risk(cell),
            motive,
            win_chance: None,
        }
    }

    fn risk(&self, cell: Spot) -> Risk {
        let pos = self.position.logic.mesh().pos(cell);
        self.odds.risks[pos].unwrap_or(Risk::MINE)
    }
}
