//! Where the keys take the cursor.

use crate::config::{Direction, Reach};
use crate::engine::{Face, Game, Pos, Size};
use crate::widgets::Way;

pub fn moved(mut cursor: Pos, size: Size, direction: Direction, reach: Reach, wrap: bool) -> Pos {
    match direction {
        Direction::Up => {
            cursor.row = along_line(cursor.row, size.rows(), Way::Backward, reach, wrap);
        }
        Direction::Down => {
            cursor.row = along_line(cursor.row, size.rows(), Way::Forward, reach, wrap);
        }
        Direction::Left => {
            cursor.col = along_line(cursor.col, size.cols(), Way::Backward, reach, wrap);
        }
        Direction::Right => {
            cursor.col = along_line(cursor.col, size.cols(), Way::Forward, reach, wrap);
        }
    }
    cursor
}

/// Moves along one row or column. With `wrap`, a step from one end leads to the other.
fn along_line(place: u8, length: u8, way: Way, reach: Reach, wrap: bool) -> u8 {
    let last = length - 1;
    let steps = match reach {
        Reach::One => 1,
        Reach::Five => 5,
        Reach::Edge => last,
    };
    let wraps = wrap && reach != Reach::Edge;
    match way {
        Way::Backward if wraps && place == 0 => last,
        Way::Forward if wraps && place == last => 0,
        Way::Backward => place.saturating_sub(steps),
        Way::Forward => place.saturating_add(steps).min(last),
    }
}

/// The frontier is the covered, unflagged cells that touch a number. From one of them, this is the
/// next or the previous in reading order. From any other cell, it is the nearest.
pub fn along_frontier(cursor: Pos, game: &Game, way: Way) -> Option<Pos> {
    let cells = game.size().positions();
    let frontier: Vec<Pos> = cells.filter(|&pos| is_on_frontier(pos, game)).collect();
    match frontier.binary_search(&cursor) {
        Ok(index) => Some(frontier[way.around(index, frontier.len())]),
        Err(_) => frontier
            .into_iter()
            .min_by_key(|&pos| squared_distance(pos, cursor)),
    }
}

fn is_on_frontier(pos: Pos, game: &Game) -> bool {
    matches!(game.face(pos), Face::Covered | Face::Doubt)
        && game.size().neighbours(pos).any(|near| game.is_open(near))
}

fn squared_distance(one: Pos, other: Pos) -> u32 {
    let rows = u32::from(one.row.abs_diff(other.row));
    let cols = u32::from(one.col.abs_diff(other.col));
    rows * rows + cols * cols
}
