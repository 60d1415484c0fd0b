//! Colours as a theme spells them, and their nearest on a terminal that has fewer.

use anstyle::{Ansi256Color, RgbColor};
use anstyle_lossy::{palette, rgb_to_ansi, rgb_to_xterm};
use ratatui::style::Color;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::document::integer;
use super::keyword::{same_word, word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorDepth {
    TrueColor,
    Indexed256,
    Named16,
    None,
}

/// The sixteen terminal colours in their standard order: each of the eight, then its bright form.
const NAMED: [(&str, [Color; 2]); 8] = [
    ("black", [Color::Black, Color::DarkGray]),
    ("red", [Color::Red, Color::LightRed]),
    ("green", [Color::Green, Color::LightGreen]),
    ("yellow", [Color::Yellow, Color::LightYellow]),
    ("blue", [Color::Blue, Color::LightBlue]),
    ("magenta", [Color::Magenta, Color::LightMagenta]),
    ("cyan", [Color::Cyan, Color::LightCyan]),
    ("white", [Color::Gray, Color::White]),
];

/// A colour of `[colors]`, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Rgb(#[serde(deserialize_with = "rgb")] RgbColor);

/// A colour of `[colors_256]`, written as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Indexed(#[serde(deserialize_with = "indexed")] pub Color);

/// A colour of `[colors_16]`, written as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Named(#[serde(deserialize_with = "named")] pub Color);

fn rgb<'de, D: Deserializer<'de>>(value: D) -> Result<RgbColor, D::Error> {
    let written = word(value)?;
    let is_hex = |digits: &&str| digits.len() == 6 && !digits.starts_with('+');
    let digits = written
        .trim()
        .strip_prefix('#')
        .filter(is_hex)
        .unwrap_or_default();
    match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
        Ok([_, red, green, blue]) => Ok(RgbColor(red, green, blue)),
        _ => Err(Error::custom("a colour such as \"#3b82f6\"")),
    }
}

fn indexed<'de, D: Deserializer<'de>>(value: D) -> Result<Color, D::Error> {
    let index = integer(&word(value)?).and_then(|index| index.try_into().ok());
    index
        .map(Color::Indexed)
        .ok_or_else(|| Error::custom("a number from 0 to 255"))
}

fn named<'de, D: Deserializer<'de>>(value: D) -> Result<Color, D::Error> {
    let written = word(value)?;
    let found = NAMED.into_iter().find_map(|(name, [dark, bright])| {
        let as_bright = same_word(&format!("bright_{name}"), &written).then_some(bright);
        same_word(name, &written).then_some(dark).or(as_bright)
    });
    found.ok_or_else(|| {
        Error::custom(
            "black, red, green, yellow, blue, magenta, cyan or white, or one of them after bright_",
        )
    })
}

impl Rgb {
    pub fn nearest(self, depth: ColorDepth) -> Color {
        match depth {
            ColorDepth::TrueColor => Color::Rgb(self.0.r(), self.0.g(), self.0.b()),
            ColorDepth::Indexed256 => Color::Indexed(rgb_to_xterm(self.0).index()),
            ColorDepth::Named16 => {
                let index = Ansi256Color::from_ansi(rgb_to_ansi(self.0, palette::VGA)).index();
                NAMED[usize::from(index % 8)].1[usize::from(index / 8)]
            }
            ColorDepth::None => Color::Reset,
        }
    }
}
