//! The name of a game, which is also that of its file.

use std::fmt;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::Offset;

use crate::generate::Seed;

/// A game's name. It is safe as a file name, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(String);

/// What `GameId::new` makes: the date, the time and a random part.
const SHAPE: &str = "00000000-000000-000000";

fn is_plain(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}

impl GameId {
    pub fn new(begun: Timestamp, Seed(noise): Seed) -> Self {
        let digits: String = Offset::UTC
            .to_datetime(begun)
            .to_string()
            .chars()
            .filter(char::is_ascii_digit)
            .collect();
        Self(format!(
            "{}-{}-{:06x}",
            &digits[..8],
            &digits[8..14],
            noise >> 40
        ))
    }

    pub fn parse(written: &str) -> Option<Self> {
        (!written.is_empty() && written.chars().all(is_plain)).then(|| Self(written.into()))
    }

    /// The id of a file whose name has this stem. A copy's name may hold any character.
    pub fn of_file(name: &str) -> Option<Self> {
        Self::parse(name).or_else(|| Some(Self::of_any_name(name)).filter(Self::is_copy))
    }

    /// Puts a dash in place of each character that an id cannot have.
    pub fn of_any_name(name: &str) -> Self {
        Self(name.replace(|character| !is_plain(character), "-"))
    }

    /// Whether this is an id made by `new` with something added, such as the name of a computer.
    /// Sync tools name their conflict copies like that.
    pub fn is_copy(&self) -> bool {
        let fits = |(character, shape): (u8, u8)| match shape {
            b'-' => matches!(character, b'-' | b'_'),
            _ => character.is_ascii_hexdigit(),
        };
        self.0.len() > SHAPE.len() && self.0.bytes().zip(SHAPE.bytes().chain(*b"-")).all(fits)
    }

    /// The game that this is a copy of, or else itself.
    pub fn original(&self) -> Self {
        Self(
            if self.is_copy() {
                &self.0[..SHAPE.len()]
            } else {
                &self.0
            }
            .into(),
        )
    }

    /// The second of the game's first reveal, unless its file was renamed.
    pub fn begun(&self) -> Option<Timestamp> {
        let time = DateTime::strptime("%Y%m%d-%H%M%S", self.0.get(..SHAPE.rfind('-')?)?).ok()?;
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
