//! The lines of our stored files: each holds some words, and then a checksum of them.

use std::fmt::Write;
use std::str::{FromStr, SplitAsciiWhitespace};

use jiff::Timestamp;

use crate::engine::{Pos, Size};

const FNV_OFFSET_BASIS: u32 = 0x811c_9dc5;
const FNV_PRIME: u32 = 0x0100_0193;
const CHECKSUM_DIGITS: usize = 4;

/// The 32-bit FNV-1a hash, with its halves joined by XOR. Stored files depend on exactly this.
fn checksum(content: &str) -> u16 {
    let mut hash = FNV_OFFSET_BASIS;
    for byte in content.bytes() {
        hash = (hash ^ u32::from(byte)).wrapping_mul(FNV_PRIME);
    }
    ((hash >> 16) ^ hash) as u16
}

pub fn push_line(file: &mut String, content: std::fmt::Arguments) {
    let start = file.len();
    // Writing to a string cannot fail.
    let _ = file.write_fmt(content);
    let sum = checksum(&file[start..]);
    let _ = writeln!(file, " #{sum:0CHECKSUM_DIGITS$x}");
}

/// The words of one line, which are taken from left to right.
pub struct Fields<'a>(SplitAsciiWhitespace<'a>);

impl<'a> Fields<'a> {
    /// `None` if the checksum is wrong.
    pub fn of(line: &'a str) -> Option<Self> {
        let (content, sum) = line.rsplit_once(" #")?;
        if sum.len() != CHECKSUM_DIGITS || u16::from_str_radix(sum, 16) != Ok(checksum(content)) {
            return None;
        }
        Some(Self(content.split_ascii_whitespace()))
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    pub fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.word()?.parse().ok()
    }

    pub fn cell(&mut self, size: Size) -> Option<Pos> {
        let row = self.parse()?;
        let col = self.parse()?;
        size.cell(row, col)
    }

    pub fn timestamp(&mut self) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.parse()?).ok()
    }
}
