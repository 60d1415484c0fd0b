//! Chooses the move: the first of the methods that applies decides.

use super::advice::{Advice, Motive};
use super::position::Position;
use super::{endgame, links, look_ahead, region, score, toss};
use crate::engine::View;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::mesh::Spot;
use crate::solver::odds::Odds;
use crate::solver::risk::Risk;

/// The budget for one move. Every caller gives this much, so all get the same advice.
pub const ADVICE_STEPS: u64 = 1_000_000_000;
/// Risks that differ by a smaller share than this are the same but for rounding.
const ROUNDING: f64 = 1e-9;

/// `odds` are those of `view`. `None` if only mines are left.
pub fn best_move(view: &View, odds: &Odds, budget: &mut Budget) -> Option<Advice> {
    let mut advice = choose(view, odds, budget)?;
    let may_be_small = matches!(
        advice.motive,
        Motive::Safe | Motive::FiftyFifty | Motive::Sealed { .. }
    );
    if may_be_small && odds.exact && advice.win_chance.is_none() {
        let position = Position::new(view, odds, budget).ok();
        advice.win_chance = position.and_then(|position| endgame::win_chance(&position, budget));
    }
    Some(advice)
}

/// Like `best_move`, but it gives the chance to win only where the choice has found it anyway.
pub fn choose(view: &View, odds: &Odds, budget: &mut Budget) -> Option<Advice> {
    let (cell, risk) = odds.safest()?;
    let safest = |motive| Advice {
        cell,
        risk,
        motive,
        win_chance: None,
    };
    if risk == Risk::SAFE {
        return Some(safest(Motive::Safe));
    }
    let position = odds
        .exact
        .then(|| Position::new(view, odds, budget).ok())
        .flatten();
    let advice = position.and_then(|it| guess(&it, odds, safest(Motive::Safest), budget).ok());
    Some(advice.unwrap_or(safest(Motive::OutOfBudget)))
}

fn guess(
    position: &Position,
    odds: &Odds,
    safest: Advice,
    budget: &mut Budget,
) -> Result<Advice, Exhausted> {
    let mesh = position.logic.mesh();
    let risk_of = |spot: Spot| odds.risks[mesh.pos(spot)].unwrap_or(Risk::MINE);
    let advise = |spot: Spot, motive| Advice {
        cell: mesh.pos(spot),
        risk: risk_of(spot),
        motive,
        win_chance: None,
    };

    let regions = region::regions(position, budget)?;
    if let Some(solution) = endgame::solve_any(position, &regions.sealed, budget) {
        let motive = match solution.is_fifty_fifty() {
            true => Motive::FiftyFifty,
            false => Motive::Sealed {
                clear_chance: solution.chance(),
            },
        };
        return Ok(advise(solution.cell, motive));
    }
    if regions.sealed.is_empty()
        && let Some(solution) = endgame::solve(position, &position.chain, budget)
    {
        let win_chance = solution.chance();
        let motive = match solution.is_fifty_fifty() {
            true => Motive::FiftyFifty,
            false => Motive::Exact,
        };
        return Ok(Advice {
            win_chance: Some(win_chance),
            ..advise(solution.cell, motive)
        });
    }
    if let Some(&cell) = links::fifty_fifties(position).first() {
        return Ok(advise(cell, Motive::FiftyFifty));
    }
    let tosses = toss::tosses(position, budget)?;
    if let Some(&cell) = tosses.free_cells.first() {
        let is_even = risk_of(cell).probability() > 0.5 - ROUNDING;
        return Ok(advise(
            cell,
            if is_even {
                Motive::FiftyFifty
            } else {
                Motive::SafeOrFiftyFifty
            },
        ));
    }

    let Some(cell) = look_ahead::best_cell(position, &tosses.influence, budget)? else {
        return Ok(safest);
    };
    let motive = if risk_of(cell).probability() <= safest.risk.probability() * (1.0 + ROUNDING) {
        Motive::Safest
    } else if score::frees_more_often(position, cell, mesh.spot(safest.cell), budget)? {
        Motive::OpensAWay
    } else {
        Motive::LooksBetter
    };
    Ok(advise(cell, motive))
}
