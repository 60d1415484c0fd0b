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
        let fitting = u16::try_from(mines).ok().filter(|&mines| mines > 0);
        let spec = fitting.and_then(|mines| Self::of_layout(size, mines.into()));
        spec.ok_or(SpecError::OutOfRange {
            dimension: Dimension::Mines,
            max: Self::max_mines(size),
        })
    }

    /// A size with room for a mine and a safe cell.
    pub fn playable_size(rows: i64, cols: i64) -> Result<Size, SpecError> {
        let side = |length, dimension| {
            let max = Size::MAX_SIDE.into();
            let fitting = u8::try_from(length).ok().filter(|&length| length > 0);
            fitting.ok_or(SpecError::OutOfRange { dimension, max })
        };
        let size = Size::new(side(rows, Dimension::Rows)?, side(cols, Dimension::Cols)?);
        let roomy = size.filter(|size| size.cells() > 1);
        roomy.ok_or(SpecError::SingleCell)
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
        let (old_cells, new_cells) = (self.size.cells() as i64, size.cells() as i64);
        let scaled = (i64::from(self.mines) * new_cells + old_cells / 2) / old_cells;
        Self::new(rows, cols, mines.unwrap_or(scaled.clamp(1, new_cells - 1)))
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
        (100 * usize::from(self.mines) + self.size.cells() / 2) / self.size.cells()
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
