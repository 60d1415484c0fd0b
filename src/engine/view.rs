//! What the player can know.

use super::geometry::{Grid, Size};

/// The open numbers and the mine count. Flags may be wrong, so they are left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// `None` for a covered cell.
    pub numbers: Grid<Option<u8>>,
    pub mines: usize,
}

impl View {
    pub fn size(&self) -> Size {
        self.numbers.size()
    }
}
