//! Themes: a colour for each role, at each colour depth.

use std::ops::Index;

use ratatui::style::Color;

use super::color::{self, Rgb};
use super::document::{Document, Field};
use super::keyword::{keywords, listed, same_word};
use super::{ColorDepth, Fault, Keyword};

keywords! {
    /// What a colour is for. `docs/themes.md` describes each.
    pub enum Role {
        Background = "background",
        Surface = "surface",
        Text = "text",
        Dim = "dim",
        Faint = "faint",
        Accent = "accent",
        Good = "good",
        Bad = "bad",
        Frame = "frame",
        Ruler = "ruler",
        Pressed = "pressed",
        Covered = "covered",
        CoveredAlt = "covered_alt",
        CoveredGlyph = "covered_glyph",
        Open = "open",
        OpenAlt = "open_alt",
        Cursor = "cursor",
        CursorText = "cursor_text",
        Flag = "flag",
        FlagTile = "flag_tile",
        Doubt = "doubt",
        Mine = "mine",
        MineTile = "mine_tile",
        Hit = "hit",
        HitText = "hit_text",
        Won = "won",
        WonText = "won_text",
        Clue = "clue",
        ClueText = "clue_text",
        Risky = "risky",
        Likely = "likely",
        RiskText = "risk_text",
        One = "one",
        Two = "two",
        Three = "three",
        Four = "four",
        Five = "five",
        Six = "six",
        Seven = "seven",
        Eight = "eight",
    }
}

pub const BUILT_IN: [(&str, &str); 5] = [
    ("dark", include_str!("../../assets/themes/dark.toml")),
    ("light", include_str!("../../assets/themes/light.toml")),
    ("classic", include_str!("../../assets/themes/classic.toml")),
    ("colorblind", include_str!("../../assets/themes/colorblind.toml")),
    ("mono", include_str!("../../assets/themes/mono.toml")),
];

const ROLES: usize = Role::ALL.len();

impl Role {
    pub fn digit(number: u8) -> Self {
        Self::ALL[Self::One as usize + usize::from(number.clamp(1, 8)) - 1]
    }
}

keywords! {
    pub enum Part {
        Base = "base",
        Colors = "colors",
        Colors256 = "colors_256",
        Colors16 = "colors_16",
    }
}

/// One role's colour, with stand-ins for where the nearest would not do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Shade {
    rgb: Option<Rgb>,
    of_256: Option<Color>,
    of_16: Option<Color>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme([Shade; ROLES]);

/// A theme's colours on one terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette([Color; ROLES]);

impl Index<Role> for Palette {
    type Output = Color;

    fn index(&self, role: Role) -> &Color {
        &self.0[role as usize]
    }
}

impl Palette {
    /// Without colour, emphasis has to come from reverse video and glyphs.
    pub fn is_monochrome(&self) -> bool {
        self[Role::Cursor] == Color::Reset
    }
}

impl Theme {
    /// Sets no colour at all.
    const BLANK: Self = Self([Shade { rgb: None, of_256: None, of_16: None }; ROLES]);

    pub fn dark() -> Self {
        Self::built_in("dark").unwrap_or(Self::BLANK)
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let (_, source) = BUILT_IN.into_iter().find(|(known, _)| same_word(known, name))?;
        Self::parse_over(source, || Self::BLANK).ok()
    }

    /// A player's theme. What it leaves out comes from its `base`, or from the dark theme.
    pub fn parse(source: &str) -> Result<Self, Fault> {
        Self::parse_over(source, Self::dark)
    }

    fn parse_over(source: &str, usual_base: fn() -> Self) -> Result<Self, Fault> {
        let document = Document::parse(source)?;
        let mut parts = Vec::new();
        for field in document.versioned_fields()? {
            parts.push((field.known::<Part>()?, field));
        }
        parts.sort_by_key(|&(part, _)| part as usize);
        let mut theme = usual_base();
        for (part, field) in parts {
            if part == Part::Base {
                let base = field.scalar().and_then(|name| Self::built_in(&name));
                theme = base.ok_or_else(|| {
                    field.must_be(&format!("one of {}", listed(BUILT_IN.map(|(name, _)| name))))
                })?;
                continue;
            }
            for color in field.fields()? {
                theme.0[color.known::<Role>()? as usize].set(part, color)?;
            }
        }
        Ok(theme)
    }

    pub fn palette(&self, depth: ColorDepth) -> Palette {
        Palette(self.0.map(|shade| shade.at(depth).unwrap_or(Color::Reset)))
    }
}

impl Shade {
    fn set(&mut self, part: Part, field: Field) -> Result<(), Fault> {
        let written = field.scalar().unwrap_or_default();
        match part {
            // A new colour also drops the base's stand-ins for the old one.
            Part::Base | Part::Colors => {
                *self = Self::default();
                self.rgb = Some(
                    Rgb::parse(&written)
                        .ok_or_else(|| field.must_be("a colour such as \"#3b82f6\""))?,
                );
            }
            Part::Colors256 => {
                let index = field.integer().and_then(|index| u8::try_from(index).ok());
                self.of_256 = Some(Color::Indexed(
                    index.ok_or_else(|| field.must_be("a number from 0 to 255"))?,
                ));
            }
            Part::Colors16 => {
                let allowed = "black, red, green, yellow, blue, magenta, cyan or white, or one of them after bright_";
                self.of_16 = Some(color::named(&written).ok_or_else(|| field.must_be(allowed))?);
            }
        }
        Ok(())
    }

    fn at(self, depth: ColorDepth) -> Option<Color> {
        match depth {
            ColorDepth::TrueColor => {
                self.rgb.map(|Rgb([red, green, blue])| Color::Rgb(red, green, blue))
            }
            ColorDepth::Indexed256 => self.of_256.or_else(|| self.rgb.map(Rgb::nearest_of_256)),
            ColorDepth::Named16 => self.of_16.or_else(|| self.rgb.map(Rgb::nearest_of_16)),
            ColorDepth::None => None,
        }
    }
}
