//! Reads the fields of binary files. Reading past the end is an error, never a panic.

use thiserror::Error;

use crate::engine::{Grid, Minefield, Size};

/// What is wrong with a file of another program.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum ReadError {
    #[error("it is cut short; get the whole file")]
    Truncated,
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
    #[error("version {0} of this format is not supported; convert it to RAWVF")]
    Version(u16),
    #[error("mode {0} chords or flags by itself, or is unknown, and cannot be replayed")]
    Mode(u16),
    #[error("this format is scrambled, and not supported; convert it to RAWVF")]
    Scrambled,
}

impl ReadError {
    pub const UNKNOWN_EVENT: Self = Self::Damaged("an event is unknown");
    pub const WRONG_MINE_COUNT: Self = Self::Damaged("its mines do not match their count");
}

/// The two ways in which a file lists a mine in two bytes.
#[derive(Clone, Copy)]
pub enum MineNotation {
    RowColFromOne,
    ColRowFromZero,
}

/// The bytes that are not read yet. Integers are big-endian.
#[derive(Clone, Copy)]
pub struct ByteReader<'a>(pub &'a [u8]);

impl<'a> ByteReader<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], ReadError> {
        self.0.split_off(..count).ok_or(ReadError::Truncated)
    }

    pub fn skip(&mut self, count: usize) -> Result<(), ReadError> {
        self.take(count)?;
        Ok(())
    }

    /// Takes the next `length` bytes, to be read on their own.
    pub fn section(&mut self, length: usize) -> Result<Self, ReadError> {
        self.take(length).map(Self)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], ReadError> {
        self.take(N)?.try_into().map_err(|_| ReadError::Truncated)
    }

    pub fn u8(&mut self) -> Result<u8, ReadError> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, ReadError> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, ReadError> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, ReadError> {
        let [high, middle, low] = self.array()?;
        Ok(u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn u32(&mut self) -> Result<u32, ReadError> {
        self.array().map(u32::from_be_bytes)
    }

    /// Moves on to the first place where the next `N` bytes are as wanted.
    pub fn seek<const N: usize>(
        &mut self,
        is_wanted: impl Fn([u8; N]) -> bool,
    ) -> Result<(), ReadError> {
        let distance = self
            .0
            .windows(N)
            .position(|window| window.try_into().is_ok_and(&is_wanted))
            .ok_or(ReadError::Truncated)?;
        self.skip(distance)
    }

    /// The bytes before the next `end`, which is skipped too.
    pub fn take_until(&mut self, end: u8) -> Result<&'a [u8], ReadError> {
        let rest = self.0;
        self.seek(|[byte]| byte == end)?;
        let taken = &rest[..rest.len() - self.0.len()];
        self.skip(1)?;
        Ok(taken)
    }

    /// Skips strings that each end in a 0 byte.
    pub fn skip_strings(&mut self, count: usize) -> Result<(), ReadError> {
        for _ in 0..count {
            self.take_until(0)?;
        }
        Ok(())
    }

    /// Reads a list of `count` mines.
    pub fn mines(
        &mut self,
        size: Size,
        count: u16,
        notation: MineNotation,
    ) -> Result<Minefield, ReadError> {
        let mut mined = Grid::filled(size, false);
        for _ in 0..count {
            let [first, second] = self.array()?.map(i64::from);
            let cell = match notation {
                MineNotation::RowColFromOne => size.cell(first, second),
                MineNotation::ColRowFromZero => size.cell(second + 1, first + 1),
            };
            let pos = cell.ok_or(ReadError::Damaged("a mine lies off the board"))?;
            if mined[pos] {
                return Err(ReadError::Damaged("a mine is listed twice"));
            }
            mined[pos] = true;
        }
        Minefield::new(mined).ok_or(ReadError::Damaged("every cell is a mine"))
    }
}

pub fn checked_size(rows: u8, cols: u8) -> Result<Size, ReadError> {
    Size::new(rows, cols).ok_or(ReadError::Damaged("a side is not from 1 to 255"))
}
