//! Why a grid was refused, and where it may have been misread. `i18n` has the words.

/// A cell as it stands in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenCell {
    pub line: usize,
    pub column: u16,
    pub sign: char,
}

/// A row with too many or too few cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RowLength {
    pub line: usize,
    pub found: usize,
    pub expected: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridFault {
    /// The text is not meant as a grid.
    NoGrid,
    TooLarge {
        line: usize,
    },
    Ragged(RowLength),
    /// Spaces or empty fields may stand for cells, and the text does not show how many.
    UnclearSpaces {
        line: usize,
    },
    /// The grid under this line is sound, but the line may be its first row with a typo.
    RowOrTitle {
        line: usize,
    },

    HeaderOutOfRange {
        line: usize,
    },
    UnknownSide {
        line: usize,
    },
    /// The header gives the rows first.
    SwappedHeader {
        line: usize,
    },
    WrongWidth(RowLength),
    /// A row is too short, and has spaces that do not make up for it.
    UnclearRow {
        line: usize,
    },
    TooFewRows {
        found: usize,
        expected: u8,
    },

    /// Spaces part some cells of a position's row, and can be no cells themselves.
    StraySpace {
        line: usize,
    },
    /// Each of two blanks fits as the open zero of a position.
    TwoBlanks(char, char),
    NoNumber,
    NothingCovered,

    /// A layout has a sign other than `*`, `.` and `o`.
    BadCell(WrittenCell),
    SecondStart(WrittenCell),
    NoSafeCell,
    NoMineSign,
    SecondMineSign(WrittenCell),
    WrongNumber {
        cell: WrittenCell,
        mines_around: u8,
    },
    /// A board was wanted, but the grid has a covered cell.
    Covered(WrittenCell),
    /// A board was wanted, but the position does not give away its mines.
    NotABoard,
}

/// A text has two readings, and this one was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridWarning {
    ReadAsZero(char),
    ReadAsCovered(char),
    /// A second sign of no known meaning was read as a covered cell.
    StraySign(char),
    /// The first row or column counts up, but was read as numbers.
    LabelsAsNumbers,
    /// A line of dashes stands where a rule would, but was read as a row.
    RuleAsRow {
        line: usize,
    },
    /// A gap above this line may part two grids, which were read as one.
    Parted {
        line: usize,
    },
    /// A line that looks like a row was taken for other text.
    LeftOut {
        line: usize,
    },
    /// A row follows as many as the header gives.
    ExtraRow {
        line: usize,
    },
    AnotherPosition {
        line: usize,
    },
}
