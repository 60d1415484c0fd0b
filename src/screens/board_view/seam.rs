//! Decides which cell a click on a seam is meant for.
//!
//! A terminal reports the line that was clicked, but not which half of it. A guess could open a
//! mine, so a click on a seam counts only where neither reading can lose the game.

use crate::engine::{Face, Game, Pos, Status};
use crate::live_game::Tool;
use crate::widgets::Target;

/// The cell that a click with this tool acts on, if it is on the grid and that is clear.
pub fn aimed_cell(target: Target, tool: Tool, game: &Game) -> Option<Pos> {
    let Some(cells) = seam_cells(target) else {
        return target.cell();
    };
    let is_covered = |pos| game.can_open(pos);
    let is_meant = |(pos, other): (Pos, Pos)| match (tool, game.face(other)) {
        // By the player's own flags, a cell beside a number that has them all is safe.
        (Tool::Reveal, _) => is_covered(pos) && has_its_flags(other, game),
        (_, Face::Open(_)) => !game.is_open(pos),
        _ => false,
    };
    let [above, below] = cells;
    let meant = [(above, below), (below, above)]
        .into_iter()
        .find(|&pair| is_meant(pair));
    match meant {
        Some((pos, _)) => Some(pos),
        None if game.status() == Status::Fresh && !game.is_dealt() => Some(above),
        None if cells.into_iter().any(is_covered) => None,
        // On an open cell, a click opens only what the player's own flags make safe.
        None => number_at_seam(target, game).or_else(|| {
            let is_number = |&pos: &Pos| matches!(game.face(pos), Face::Open(1..));
            cells
                .into_iter()
                .find(is_number)
                .filter(|_| tool == Tool::Reveal)
        }),
    }
}

/// One of the seam's two cells that is a number with all its flags and something left to open.
pub fn number_at_seam(target: Target, game: &Game) -> Option<Pos> {
    let mut cells = seam_cells(target)?.into_iter();
    cells.find(|&pos| {
        has_its_flags(pos, game) && game.size().neighbours(pos).any(|near| game.can_open(near))
    })
}

fn seam_cells(target: Target) -> Option<[Pos; 2]> {
    let Target::Seam { above } = target else {
        return None;
    };
    Some([
        above,
        Pos {
            row: above.row + 1,
            ..above
        },
    ])
}

fn has_its_flags(pos: Pos, game: &Game) -> bool {
    let flags = game
        .size()
        .neighbours(pos)
        .filter(|&near| game.face(near) == Face::Flag)
        .count();
    game.face(pos) == Face::Open(flags as u8)
}
