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

/// The eight terminal colours in their standard order, each as its name, its dark form and its
/// bright form.
const NAMED: [(&str, Color, Color); 8] = [
    ("black", Color::Black, Color::DarkGray),
    ("red", Color::Red, Color::LightRed),
    ("green", Color::Green, Color::LightGreen),
    ("yellow", Color::Yellow, Color::LightYellow),
    ("blue", Color::Blue, Color::LightBlue),
    ("magenta", Color::Magenta, Color::LightMagenta),
    ("cyan", Color::Cyan, Color::LightCyan),
    ("white", Color::Gray, Color::White),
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
    parse_hex(written.trim()).ok_or_else(|| Error::custom("a colour such as \"#3b82f6\""))
}

fn parse_hex(written: &str) -> Option<RgbColor> {
    let digits = written.strip_prefix('#')?;
    if digits.len() != 6 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return None;
    }
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(RgbColor(red, green, blue))
}

fn indexed<'de, D: Deserializer<'de>>(value: D) -> Result<Color, D::Error> {
    let written = word(value)?;
    match integer(&written).map(u8::try_from) {
        Some(Ok(index)) => Ok(Color::Indexed(index)),
        _ => Err(Error::custom("a number from 0 to 255")),
    }
}

fn named<'de, D: Deserializer<'de>>(value: D) -> Result<Color, D::Error> {
    let written = word(value)?;
    for (name, dark, bright) in NAMED {
        if same_word(name, &written) {
            return Ok(dark);
        }
        if same_word(&format!("bright_{name}"), &written) {
            return Ok(bright);
        }
    }
    Err(Error::custom(
        "black, red, green, yellow, blue, magenta, cyan or white, or one of them after bright_",
    ))
}

impl Rgb {
    pub fn nearest(self, depth: ColorDepth) -> Color {
        match depth {
            ColorDepth::TrueColor => Color::Rgb(self.0.r(), self.0.g(), self.0.b()),
            ColorDepth::Indexed256 => Color::Indexed(rgb_to_xterm(self.0).index()),
            ColorDepth::Named16 => self.nearest_named(),
            ColorDepth::None => Color::Reset,
        }
    }

    fn nearest_named(self) -> Color {
        let nearest = rgb_to_ansi(self.0, palette::VGA);
        // The dark forms are numbered 0 to 7, and the bright ones 8 to 15.
        let index = usize::from(Ansi256Color::from_ansi(nearest).index());
        let (_, dark, bright) = NAMED[index % NAMED.len()];
        if index < NAMED.len() { dark } else { bright }
    }
}
