//! The lines of our stored files: words, and then a checksum of those words.

use std::fmt::Write;
use std::str::{FromStr, SplitAsciiWhitespace};

use jiff::Timestamp;

use crate::engine::{Pos, Size};
use crate::generate::{BoardKind, FirstReveal};
use crate::record::{Origin, Outcome};

/// FNV-1a, folded to 16 bits.
fn checksum(content: &str) -> u16 {
    let hash = content
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    (hash >> 16 ^ hash) as u16
}

pub fn push_line(file: &mut String, content: std::fmt::Arguments) {
    let start = file.len();
    let _ = file.write_fmt(content);
    let _ = writeln!(file, " #{:04x}", checksum(&file[start..]));
}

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

    pub fn number<T: FromStr>(&mut self) -> Option<T> {
        self.word()?.parse().ok()
    }

    pub fn cell(&mut self, size: Size) -> Option<Pos> {
        size.cell(self.number()?, self.number()?)
    }

    pub fn timestamp(&mut self) -> Option<Timestamp> {
        Timestamp::from_millisecond(self.number()?).ok()
    }

    pub fn named<T: Named>(&mut self) -> Option<T> {
        let word = self.word()?;
        T::NAMES.iter().find(|named| named.1 == word).map(|named| named.0)
    }
}

/// A value with a name in stored files and in JSON. These names never change.
pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &'static [(Self, &'static str)];

    fn name(self) -> &'static str {
        Self::NAMES.iter().find(|named| named.0 == self).map_or("", |named| named.1)
    }
}

impl Named for BoardKind {
    const NAMES: &[(Self, &str)] = &[(Self::Classic, "classic"), (Self::NoGuess, "no-guess")];
}

impl Named for FirstReveal {
    const NAMES: &[(Self, &str)] = &[(Self::Opening, "opening"), (Self::Safe, "safe")];
}

impl Named for Outcome {
    const NAMES: &[(Self, &str)] =
        &[(Self::Won, "won"), (Self::Lost, "lost"), (Self::Abandoned, "abandoned")];
}

impl Named for Origin {
    const NAMES: &[(Self, &str)] = &[
        (Self::Random, "random"),
        (Self::Seeded, "seeded"),
        (Self::Daily, "daily"),
        (Self::Given, "given"),
        (Self::Retry, "retry"),
        (Self::Branch, "branch"),
    ];
}
