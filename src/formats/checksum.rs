//! The lines of our stored files: each holds some words, and then a checksum of them.

use std::fmt::Write;
use std::str::{FromStr, SplitAsciiWhitespace};

use jiff::Timestamp;

use crate::engine::{Pos, Size};

/// The 32-bit FNV-1a hash, with its halves joined by XOR. Stored files depend on exactly this.
fn checksum(content: &str) -> u16 {
    let hash = content.bytes().fold(0x811c_9dc5_u32, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    (hash >> 16 ^ hash) as u16
}

pub fn push_line(file: &mut String, content: std::fmt::Arguments) {
    let start = file.len();
    let _ = file.write_fmt(content);
    let _ = writeln!(file, " #{:04x}", checksum(&file[start..]));
}

/// The words of one line, which are taken from left to right.
pub struct Fields<'a>(SplitAsciiWhitespace<'a>);

impl<'a> Fields<'a> {
    /// `None` if the checksum is wrong.
    pub fn of(line: &'a str) -> Option<Self> {
        let (content, sum) = line.rsplit_once(" #")?;
        (sum.len() == 4 && u16::from_str_radix(sum, 16) == Ok(checksum(content)))
            .then(|| Self(content.split_ascii_whitespace()))
    }

    pub fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    pub fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.word()?.parse().ok()
    }

    pub fn cell(&mut self, size: Size) -> Option<Pos> {
        size.cell(self.parse()?, self.parse()?)
    }

    pub fn timestamp(&mut self) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.parse()?).ok()
    }
}
