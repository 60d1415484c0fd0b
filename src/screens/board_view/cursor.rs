//! Where the keys take the cursor.

use crate::config::{Direction, Reach};
use crate::engine::{Face, Game, Pos, Size};
use crate::widgets::Way;

pub fn moved(mut cursor: Pos, size: Size, direction: Direction, reach: Reach, wrap: bool) -> Pos {
    let (place, length) = match direction {
        Direction::Up | Direction::Down => (&mut cursor.row, size.rows()),
        Direction::Left | Direction::Right => (&mut cursor.col, size.cols()),
    };
    let last = length - 1;
    let steps = match reach {
        Reach::One => 1,
        Reach::Five => 5,
        Reach::Edge => last,
    };
    let wraps = wrap && reach != Reach::Edge;
    *place = match direction {
        Direction::Up | Direction::Left if wraps && *place == 0 => last,
        Direction::Down | Direction::Right if wraps && *place == last => 0,
        Direction::Up | Direction::Left => place.saturating_sub(steps),
        Direction::Down | Direction::Right => place.saturating_add(steps).min(last),
    };
    cursor
}

/// The frontier is the covered, unflagged cells that touch a number. From one of them, this is the
/// next or the previous in reading order. From any other cell, it is the nearest.
pub fn along_frontier(cursor: Pos, game: &Game, way: Way) -> Option<Pos> {
    let size = game.size();
    let is_frontier = |&pos: &Pos| {
        matches!(game.face(pos), Face::Covered | Face::Doubt)
            && size.neighbours(pos).any(|near| game.is_open(near))
    };
    let frontier: Vec<Pos> = size.positions().filter(is_frontier).collect();
    match frontier.binary_search(&cursor) {
        Ok(index) => Some(frontier[way.around(index, frontier.len())]),
        Err(_) => {
            let squared = |one: u8, other: u8| u32::from(one.abs_diff(other)).pow(2);
            let distance = |pos: &Pos| squared(pos.row, cursor.row) + squared(pos.col, cursor.col);
            frontier.into_iter().min_by_key(distance)
        }
    }
}
