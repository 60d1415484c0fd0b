//! Positions, sizes and grids.

use std::ops::{Index, IndexMut};

/// A cell, counted from 0. People count from 1: see [`Pos::numbered`] and [`Size::cell`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pos {
    pub row: u8,
    pub col: u8,
}

impl Pos {
    pub const fn new(row: u8, col: u8) -> Self {
        Self { row, col }
    }

    /// The row and column as people count them.
    pub fn numbered(self) -> [u16; 2] {
        [u16::from(self.row) + 1, u16::from(self.col) + 1]
    }

    /// The number of steps to `other`, where a diagonal step counts as one.
    pub fn distance(self, other: Self) -> u8 {
        let rows = self.row.abs_diff(other.row);
        let cols = self.col.abs_diff(other.col);
        rows.max(cols)
    }

    /// A step back from 0 wraps to 255, which no board contains.
    fn wrapping_step(self, down: i8, right: i8) -> Self {
        Self {
            row: self.row.wrapping_add_signed(down),
            col: self.col.wrapping_add_signed(right),
        }
    }
}

/// The rows and columns of a board, from 1x1 to 255x255.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u8,
    cols: u8,
}

impl Size {
    pub const MAX_SIDE: u8 = u8::MAX;

    pub const fn new(rows: u8, cols: u8) -> Option<Self> {
        if rows == 0 || cols == 0 {
            return None;
        }
        Some(Self { rows, cols })
    }

    pub const fn rows(self) -> u8 {
        self.rows
    }

    pub const fn cols(self) -> u8 {
        self.cols
    }

    pub const fn cells(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    pub fn centre(self) -> Pos {
        Pos::new((self.rows - 1) / 2, (self.cols - 1) / 2)
    }

    pub fn contains(self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// The cell at a row and column counted from 1, if it is on the board.
    pub fn cell(self, row: i64, col: i64) -> Option<Pos> {
        let row = u8::try_from(row).ok()?.checked_sub(1)?;
        let col = u8::try_from(col).ok()?.checked_sub(1)?;
        let pos = Pos::new(row, col);
        self.contains(pos).then_some(pos)
    }

    pub fn index(self, pos: Pos) -> usize {
        usize::from(pos.row) * usize::from(self.cols) + usize::from(pos.col)
    }

    pub fn pos(self, index: usize) -> Pos {
        let cols = usize::from(self.cols);
        Pos::new((index / cols) as u8, (index % cols) as u8)
    }

    /// Every cell, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> + Clone {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Pos::new(row, col)))
    }

    /// The up to eight cells around `pos`, in reading order.
    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = Pos> + Clone {
        #[rustfmt::skip]
        const STEPS: [(i8, i8); 8] =
            [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
        STEPS
            .iter()
            .map(move |&(down, right)| pos.wrapping_step(down, right))
            .filter(move |&near| self.contains(near))
    }
}

/// A value for each cell of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        let cells = vec![value; size.cells()];
        Self { size, cells }
    }

    pub fn from_fn(size: Size, value: impl FnMut(Pos) -> T) -> Self {
        Self {
            size,
            cells: size.positions().map(value).collect(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    fn index(&self, pos: Pos) -> &T {
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        &mut self.cells[self.size.index(pos)]
    }
}
