//! The names that players have for two-clue arguments.

use super::Overlap;
use crate::engine::{Pos, View};

/// Its name, such as `1-2-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern(pub &'static str);

impl Pattern {
    /// Named only where the numbers on the board are the pattern's own, side by side.
    pub(super) fn of(overlap: Overlap, view: &View) -> Option<Self> {
        let Overlap { giver, taker, .. } = overlap;
        let [down, right] = [(giver.pos.row, taker.pos.row), (giver.pos.col, taker.pos.col)]
            .map(|(to, from)| i16::from(to) - i16::from(from));
        if down.abs() + right.abs() != 1 || taker.number != 1 {
            return None;
        }
        let beyond = |steps: i16| {
            let along = |start: u8, step: i16| u8::try_from(i16::from(start) + steps * step).ok();
            let pos = Pos::new(along(giver.pos.row, down)?, along(giver.pos.col, right)?);
            view.size().contains(pos).then(|| view.numbers[pos])?
        };
        match (giver.number, beyond(1), beyond(2)) {
            (1, ..) => Some(Self("1-1")),
            (2, Some(1), _) => Some(Self("1-2-1")),
            (2, Some(2), Some(1)) => Some(Self("1-2-2-1")),
            (2, ..) => Some(Self("1-2")),
            _ => None,
        }
    }
}
