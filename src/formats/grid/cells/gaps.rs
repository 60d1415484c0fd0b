//! Finds the gaps that are wide enough to be cells, since some people leave a cell empty.
//!
//! Dropping such a cell often leaves a grid that looks sound, so no later step could notice it.

use super::{Gap, TextRow};

/// Stands for a cell that was left empty.
pub const SPACE: char = ' ';

/// The gap with which a grid parts its cells. A wider one has room for empty cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Parting(Gap);

impl Parting {
    pub const NONE: Self = Self(Gap::NONE);

    pub fn of<'a>(rows: impl IntoIterator<Item = &'a TextRow>) -> Self {
        let narrowest = rows.into_iter().flat_map(TextRow::inner_gaps).min();
        Self(narrowest.copied().unwrap_or_default())
    }

    /// Whether it is more than spaces.
    pub fn has_dividers(self) -> bool {
        self.0.dividers > 0 || self.0.tabs > 0
    }

    /// The cells of a row, with a [`SPACE`] wherever there is room for another.
    pub fn spread(self, row: &TextRow) -> Vec<char> {
        if row.is_empty() {
            return vec![SPACE; self.room_in_empty_line(row.gaps[0])];
        }
        let mut cells = vec![SPACE; self.room_before(row)];
        cells.push(row.cells[0]);
        for (&gap, &cell) in row.inner_gaps().iter().zip(&row.cells[1..]) {
            cells.resize(cells.len() + self.room_between(gap), SPACE);
            cells.push(cell);
        }
        cells.resize(cells.len() + self.room_after(row), SPACE);
        cells
    }

    fn room_before(self, row: &TextRow) -> usize {
        self.room_in_margin(row.gaps[0])
    }

    pub fn room_after(self, row: &TextRow) -> usize {
        self.room_in_margin(row.gaps[row.width()])
    }

    /// The room that every row has before it, which may be mere indentation.
    pub fn indent(self, rows: &[&TextRow]) -> usize {
        let rooms = rows.iter().map(|row| self.room_before(row));
        rooms.min().unwrap_or_default()
    }

    /// The first row that has room between its cells, or is set in further than another.
    pub fn uneven_row<'a>(self, rows: &[&'a TextRow]) -> Option<&'a TextRow> {
        let indent = self.indent(rows);
        let is_uneven =
            |row: &&TextRow| self.room_before(row) > indent || self.has_room_inside(row);
        rows.iter().copied().find(is_uneven)
    }

    /// A row whose gaps are all alike is only parted in its own way.
    fn has_room_inside(self, row: &TextRow) -> bool {
        let gaps = row.inner_gaps();
        let are_alike = gaps.iter().all(|gap| *gap == gaps[0]);
        !are_alike && gaps.iter().any(|&gap| self.room_between(gap) > 0)
    }

    /// One parting of the gap belongs to the cell beside it.
    fn room_between(self, gap: Gap) -> usize {
        self.width_of(gap).saturating_sub(self.width_of(self.0)) / self.pitch()
    }

    /// The last cell of a line has no parting after it.
    fn room_in_empty_line(self, gap: Gap) -> usize {
        match self.width_of(gap) {
            0 => 0,
            width => (width + self.width_of(self.0)) / self.pitch(),
        }
    }

    fn room_in_margin(self, gap: Gap) -> usize {
        self.width_of(gap) / self.pitch()
    }

    /// Only what parts the cells is counted. Beside commas, tabs and spaces are mere padding.
    fn width_of(self, gap: Gap) -> usize {
        if self.0.dividers > 0 {
            gap.dividers
        } else if self.0.tabs > 0 {
            gap.tabs
        } else {
            gap.spaces
        }
    }

    /// Each empty cell takes a parting, and among spaces also a space of its own.
    fn pitch(self) -> usize {
        self.width_of(self.0) + usize::from(!self.has_dividers())
    }
}

/// Whether spaces part some cells of the row but not all, as they would two grids side by side.
pub fn is_partly_parted(row: &TextRow) -> bool {
    let gaps = row.inner_gaps();
    gaps.contains(&Gap::NONE) && gaps.iter().any(|gap| gap.spaces > 0)
}
