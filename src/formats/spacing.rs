//! Tells whether the spaces of a solved grid part its cells, or stand for empty cells.
//!
//! Dropping a space that is a cell often leaves a grid whose digits still agree with its mines. So
//! the digits alone cannot show the mistake.

use super::text_grid::{
    Sign, TextGrid, characters, is_comma, is_spacing, parts_cells, with_plain_mines,
};
use crate::engine::{Minefield, Pos};

/// The untrimmed lines of a grid with their numbers, and the blank ones among and around them.
pub struct Spacing<'a> {
    lines: &'a [(usize, &'a str)],
    rows: Vec<RowSpacing>,
    /// Whoever writes `0` or `.` for one empty cell does not write a space for another.
    has_zeros: bool,
}

/// The indexes of a row's two margins.
const LEFT: usize = 0;
const RIGHT: usize = 1;

/// What surrounds the cells of a row.
struct RowSpacing {
    line: usize,
    width: usize,
    margins: [String; 2],
    gaps: Vec<String>,
}

impl RowSpacing {
    fn of(line: usize, written: &str) -> Option<Self> {
        let row: String = characters(&with_plain_mines(written)).collect();
        let mut gaps: Vec<String> = row
            .split(|sign| !parts_cells(sign))
            .map(String::from)
            .collect();
        let right = gaps.pop()?;
        let left = (!gaps.is_empty()).then(|| gaps.remove(0))?;
        Some(Self {
            line,
            width: width(&row),
            margins: [left, right],
            gaps,
        })
    }
}

impl<'a> Spacing<'a> {
    pub fn of(lines: &'a [(usize, &'a str)]) -> Self {
        let rows = lines
            .iter()
            .filter_map(|&(line, written)| RowSpacing::of(line, written))
            .collect();
        let is_zero = |cell| cell != ' ' && matches!(Sign::of(cell), Sign::Number(0) | Sign::Blank);
        let has_zeros = lines
            .iter()
            .any(|line| characters(&with_plain_mines(line.1)).any(is_zero));
        Self {
            lines,
            rows,
            has_zeros,
        }
    }

    /// The grid with each space as a cell, and whether its size is beyond doubt.
    pub fn grid_with_spaces(&self) -> Option<(TextGrid, bool)> {
        let (top, bottom) = (self.rows.first()?, self.rows.last()?);
        let is_among_rows = |line| (top.line..=bottom.line).contains(&line);
        let lines = self
            .lines
            .iter()
            .filter(|row| is_among_rows(row.0) || width(row.1) == top.width);
        let grid =
            TextGrid::of_cells(lines.map(|row| (row.0, characters(row.1).collect()))).ok()?;
        // Spaces on one side of every row may be mere padding, unless a whole row of them is as wide.
        let has_empty_row = usize::from(grid.size().rows()) > self.rows.len();
        let is_padded = |side: usize| self.rows.iter().all(|row| !row.margins[side].is_empty());
        let is_certain = has_empty_row || !is_padded(LEFT) && !is_padded(RIGHT);
        (!self.has_zeros).then_some((grid, is_certain))
    }

    /// The first line whose cells are not parted evenly, so that a gap may hide a cell.
    pub fn uneven_line(&self) -> Option<usize> {
        let usual = self.usual_gap();
        let dividers = |gap: &str| gap.matches(['\t', '|', ',', ';']).count();
        // One space more may only line the columns up.
        let hides_cell = |gap: &String| {
            dividers(gap) > dividers(usual) || dividers(gap) == 0 && width(gap) > 2 * width(usual)
        };
        let is_uneven = |row: &&RowSpacing| {
            let parts_only_some = row.gaps.iter().any(String::is_empty)
                && row
                    .gaps
                    .iter()
                    .any(|gap| !self.has_zeros && !gap.is_empty() || gap.contains(' '));
            parts_only_some || !self.has_zeros && row.gaps.iter().any(hides_cell)
        };
        self.rows.iter().find(is_uneven).map(|row| row.line)
    }

    /// The first line that is set in further than another, as if it began with empty cells.
    pub fn indented_line(&self) -> Option<usize> {
        let least = self
            .rows
            .iter()
            .map(|row| width(&row.margins[LEFT]))
            .min()?;
        let usual = width(self.usual_gap());
        let is_indented = |row: &&RowSpacing| width(&row.margins[LEFT]) > least + usual;
        self.rows
            .iter()
            .find(is_indented)
            .filter(|_| !self.has_zeros)
            .map(|row| row.line)
    }

    /// The first line that may end in an empty cell, which would explain rows of unequal length.
    pub fn padded_line(&self) -> Option<usize> {
        let usual = self.usual_gap();
        let padded = self
            .rows
            .iter()
            .find(|row| holds_cell(&row.margins[RIGHT], usual));
        padded.filter(|_| !self.has_zeros).map(|row| row.line)
    }

    /// The first line with a field that is empty, in a grid that is not parted by spaces alone.
    pub fn line_with_empty_field(&self) -> Option<usize> {
        let has_empty_field = |written: &str| {
            let mut fields = written
                .trim_end()
                .trim_end_matches(is_comma)
                .split(is_comma);
            let is_empty = |field: &str| field.chars().all(is_spacing);
            !written.trim().is_empty() && fields.any(is_empty)
        };
        let found = self.lines.iter().find(|line| has_empty_field(line.1));
        found.filter(|_| !self.has_zeros).map(|line| line.0)
    }

    /// The first line with spaces that would fit as zeros around `minefield`, which was read
    /// without them.
    pub fn line_with_room(&self, minefield: &Minefield) -> Option<usize> {
        let (size, usual) = (minefield.size(), self.usual_gap());
        let top = self.rows.first().filter(|_| !self.has_zeros)?;
        let fits_column = |(side, col): (usize, u8)| {
            self.rows
                .iter()
                .all(|row| holds_cell(&row.margins[side], usual))
                && !(0..size.rows()).any(|row| minefield.is_mine(Pos::new(row, col)))
        };
        if [(LEFT, 0), (RIGHT, size.cols() - 1)]
            .into_iter()
            .any(fits_column)
        {
            return Some(top.line);
        }
        let least_width = if usual.contains('\t') {
            top.gaps.len()
        } else {
            top.width - width(&top.margins[RIGHT])
        };
        let mut is_mined = vec![false; usize::from(size.rows()) + 2];
        for pos in size.positions() {
            is_mined[usize::from(pos.row) + 1] |= minefield.is_mine(pos);
        }
        let fits_row = |&&(line, written): &&(usize, &str)| {
            let above = self.rows.partition_point(|row| row.line < line);
            written.trim().is_empty()
                && width(written) >= least_width
                && is_mined.get(above..above + 2) == Some(&[false, false])
        };
        self.lines.iter().find(fits_row).map(|row| row.0)
    }

    /// The shortest gap of the rows in which every cell is parted from the next.
    fn usual_gap(&self) -> &str {
        let parted = self
            .rows
            .iter()
            .filter(|row| !row.gaps.iter().any(String::is_empty));
        parted
            .flat_map(|row| &row.gaps)
            .min_by_key(|gap| gap.len())
            .map_or("", String::as_str)
    }
}

/// Whether there is room for an empty cell beside a row whose cells are parted by `gap`.
fn holds_cell(margin: &str, gap: &str) -> bool {
    match gap.chars().find(|sign| "\t,;".contains(*sign)) {
        Some(divider) => margin.contains(divider),
        None => width(&margin.replace('\t', "")) > width(gap),
    }
}

fn width(written: &str) -> usize {
    characters(written).count()
}
