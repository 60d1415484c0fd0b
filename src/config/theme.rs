//! Themes: a colour for each role, at each colour depth.

use std::ops::Index;

use ratatui::style::Color;

use super::color::{self, Rgb};
use super::document::{Document, Field};
use super::keyword::keywords;
use super::{ColorDepth, Fault, Keyword, Warning};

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

const ROLES: usize = Role::ALL.len();

impl Role {
    pub fn digit(number: u8) -> Self {
        Self::ALL[Self::One as usize + usize::from(number.clamp(1, 8)) - 1]
    }
}

keywords! {
    pub enum Section {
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
        Self::parse(include_str!("../../assets/themes/dark.toml"))
            .map_or(Self::BLANK, |(theme, _)| theme)
    }

    fn parse(source: &str) -> Result<(Self, Vec<Warning>), Fault> {
        let document = Document::parse(source)?;
        let (mut theme, mut warnings) = (Self::BLANK, Vec::new());
        for table in document.fields()? {
            let Some(section) = table.keyword::<Section>() else {
                warnings.push(table.unknown(Section::keywords()));
                continue;
            };
            for field in table.fields()? {
                match field.keyword::<Role>() {
                    Some(role) => theme.0[role as usize].set(section, field)?,
                    None => warnings.push(field.unknown(Role::keywords())),
                }
            }
        }
        Ok((theme, warnings))
    }

    pub fn palette(&self, depth: ColorDepth) -> Palette {
        Palette(self.0.map(|shade| shade.at(depth).unwrap_or(Color::Reset)))
    }
}

impl Shade {
    fn set(&mut self, section: Section, field: Field) -> Result<(), Fault> {
        let written = field.scalar().unwrap_or_default();
        match section {
            Section::Colors => {
                self.rgb = Some(
                    Rgb::parse(&written)
                        .ok_or_else(|| field.must_be("a colour such as \"#3b82f6\""))?,
                );
            }
            Section::Colors256 => {
                let index = field.integer().and_then(|index| u8::try_from(index).ok());
                self.of_256 = Some(Color::Indexed(
                    index.ok_or_else(|| field.must_be("a number from 0 to 255"))?,
                ));
            }
            Section::Colors16 => {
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
