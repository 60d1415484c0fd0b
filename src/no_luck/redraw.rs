//! Deals the covered cells of a game anew.

use crate::engine::{Game, Minefield, Pos};
use crate::generate::Dice;
use crate::solver::{self, Budget, Exhausted, Known};

/// Every layout that fits the open numbers, the mine count and the `given` cells is equally likely.
/// Returns `None` if there is none.
pub fn redraw(
    game: &Game,
    given: &[(Pos, Known)],
    dice: &mut Dice,
    budget: &mut Budget,
) -> Result<Option<Minefield>, Exhausted> {
    let drawn = solver::draw_portions(&game.view(), given, &mut || dice.fraction(), budget)?;
    let Some(portions) = drawn else {
        return Ok(None);
    };

    let mut mines = Vec::new();
    for mut portion in portions {
        mines.extend(dice.choose(&mut portion.cells, portion.mines));
    }
    Ok(Some(Minefield::with_mines(game.spec(), mines)))
}
