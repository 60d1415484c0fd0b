//! The name of a game, which is also that of its file.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

use crate::generate::Seed;

/// A game's name. It is safe as a file name, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(String);

/// The shape of what `GameId::new` makes: the date, the time and a random part.
const SHAPE: &str = "00000000-000000-000000";
const DATE_DIGITS: usize = 8;
const TIME_DIGITS: usize = 6;
/// The random part is six hexadecimal digits.
const RANDOM_BITS: u32 = 24;

fn is_plain(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}

/// Whether a byte of an id may stand where `SHAPE` has the byte `expected`.
fn fits_shape(byte: u8, expected: u8) -> bool {
    if expected == b'-' {
        matches!(byte, b'-' | b'_')
    } else {
        byte.is_ascii_hexdigit()
    }
}

impl GameId {
    pub fn new(begun: Timestamp, Seed(noise): Seed) -> Self {
        let written = Offset::UTC.to_datetime(begun).to_string();
        let digits: String = written.chars().filter(char::is_ascii_digit).collect();
        let date = &digits[..DATE_DIGITS];
        let time = &digits[DATE_DIGITS..DATE_DIGITS + TIME_DIGITS];
        let random = noise >> (u64::BITS - RANDOM_BITS);
        Self(format!("{date}-{time}-{random:06x}"))
    }

    pub fn parse(written: &str) -> Option<Self> {
        let is_valid = !written.is_empty() && written.chars().all(is_plain);
        is_valid.then(|| Self(written.into()))
    }

    /// The id of a file whose name has this stem. A copy's name may hold any character.
    pub fn of_file(name: &str) -> Option<Self> {
        if let Some(id) = Self::parse(name) {
            return Some(id);
        }
        let id = Self::of_any_name(name);
        id.is_copy().then_some(id)
    }

    /// Puts a dash in place of each character that an id cannot have.
    pub fn of_any_name(name: &str) -> Self {
        Self(name.replace(|character| !is_plain(character), "-"))
    }

    /// Whether this is an id made by `new` with something added, such as the name of a computer.
    /// Sync tools name their conflict copies like that.
    pub fn is_copy(&self) -> bool {
        if self.0.len() <= SHAPE.len() {
            return false;
        }
        let shape_and_dash = SHAPE.bytes().chain([b'-']);
        self.0
            .bytes()
            .zip(shape_and_dash)
            .all(|(byte, expected)| fits_shape(byte, expected))
    }

    /// The game that this is a copy of, or else itself.
    pub fn original(&self) -> Self {
        if self.is_copy() {
            Self(self.0[..SHAPE.len()].into())
        } else {
            self.clone()
        }
    }

    /// The time of the game's first reveal, to the second. A renamed file may not give one.
    pub fn begun(&self) -> Option<Timestamp> {
        let date_and_time = self.0.get(..DATE_DIGITS + "-".len() + TIME_DIGITS)?;
        let time = DateTime::strptime("%Y%m%d-%H%M%S", date_and_time).ok()?;
        Offset::UTC.to_timestamp(time).ok()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
