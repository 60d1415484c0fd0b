//! A size and a mine count that fit together.

use super::geometry::Size;

/// At least one cell is safe. Only an imported board can have no mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spec {
    size: Size,
    mines: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Dimension {
    Rows,
    Cols,
    Mines,
}

impl Dimension {
    pub const ALL: [Self; 3] = [Self::Rows, Self::Cols, Self::Mines];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpecError {
    /// The dimension must be from 1 to `max`.
    OutOfRange { dimension: Dimension, max: u16 },
    /// A 1x1 board has no room for both a mine and a safe cell.
    SingleCell,
}

impl Spec {
    pub const EASY: Self = Self::standard(9, 9, 10);
    pub const NORMAL: Self = Self::standard(16, 16, 40);
    pub const HARD: Self = Self::standard(16, 40, 99);
    pub const EXPERT: Self = Self::standard(16, 30, 99);
    /// The board that the custom form shows at first.
    pub const CUSTOM: Self = Self::standard(20, 20, 60);

    const fn standard(rows: u8, cols: u8, mines: u16) -> Self {
        let size = Size::new(rows, cols).expect("checked while compiling");
        Self { size, mines }
    }

    /// A board that a player may ask for.
    pub fn new(rows: i64, cols: i64, mines: i64) -> Result<Self, SpecError> {
        let size = Self::playable_size(rows, cols)?;
        let mines = in_range(mines, Dimension::Mines, Self::max_mines(size))?;
        Ok(Self { size, mines })
    }

    /// A size with room for a mine and a safe cell.
    pub fn playable_size(rows: i64, cols: i64) -> Result<Size, SpecError> {
        let rows = in_range(rows, Dimension::Rows, Size::MAX_SIDE.into())?;
        let cols = in_range(cols, Dimension::Cols, Size::MAX_SIDE.into())?;
        match Size::new(rows as u8, cols as u8) {
            Some(size) if size.cells() > 1 => Ok(size),
            _ => Err(SpecError::SingleCell),
        }
    }

    /// Like [`Spec::new`], but allows the mineless boards that other programs write.
    pub fn of_layout(size: Size, mines: usize) -> Option<Self> {
        let mines = u16::try_from(mines).ok()?;
        (mines <= Self::max_mines(size)).then_some(Self { size, mines })
    }

    pub fn max_mines(size: Size) -> u16 {
        (size.cells() - 1) as u16
    }

    /// This board with some dimensions replaced. If `mines` is `None`, the density stays the same.
    pub fn resized(
        self,
        rows: Option<i64>,
        cols: Option<i64>,
        mines: Option<i64>,
    ) -> Result<Self, SpecError> {
        let rows = rows.unwrap_or(self.size.rows().into());
        let cols = cols.unwrap_or(self.size.cols().into());
        let size = Self::playable_size(rows, cols)?;
        let mines = mines.unwrap_or(self.mines_scaled_to(size));
        Self::new(rows, cols, mines)
    }

    /// The mine count that comes nearest to this density on a board of a playable `size`.
    fn mines_scaled_to(self, size: Size) -> i64 {
        let old_cells = self.size.cells() as i64;
        let new_cells = size.cells() as i64;
        let rounded = (i64::from(self.mines) * new_cells + old_cells / 2) / old_cells;
        rounded.clamp(1, new_cells - 1)
    }

    /// The nearest spec that can be dealt. An imported board may have no mines, or only one cell.
    pub fn dealable(self) -> Self {
        self.resized(None, None, None).unwrap_or(Self::EASY)
    }

    pub fn size(self) -> Size {
        self.size
    }

    pub fn mines(self) -> u16 {
        self.mines
    }

    /// The share of the cells that are mines, in whole percent.
    pub fn density(self) -> usize {
        let cells = self.size.cells();
        (100 * usize::from(self.mines) + cells / 2) / cells
    }

    pub fn safe_cells(self) -> usize {
        self.size.cells() - usize::from(self.mines)
    }

    pub fn get(self, dimension: Dimension) -> u16 {
        match dimension {
            Dimension::Rows => self.size.rows().into(),
            Dimension::Cols => self.size.cols().into(),
            Dimension::Mines => self.mines,
        }
    }
}

/// Checks that `value` is from 1 to `max`.
fn in_range(value: i64, dimension: Dimension, max: u16) -> Result<u16, SpecError> {
    match u16::try_from(value) {
        Ok(value) if (1..=max).contains(&value) => Ok(value),
        _ => Err(SpecError::OutOfRange { dimension, max }),
    }
}
