//! Themes: a colour for each role, at each colour depth.

use std::collections::HashMap;
use std::ops::Index;

use ratatui::style::Color;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use strum::{IntoStaticStr, VariantArray};

use super::color::{ColorDepth, Indexed, Named, Rgb};
use super::document::{Document, Entry, Table};
use super::fault::Fault;
use super::keyword::{Keyword, one_of, same_word};

/// What a colour is for. `docs/themes.md` describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Background,
    Surface,
    Text,
    Dim,
    Faint,
    Accent,
    Good,
    Bad,
    Frame,
    Ruler,
    Pressed,
    Covered,
    CoveredAlt,
    CoveredGlyph,
    Open,
    OpenAlt,
    Cursor,
    CursorText,
    Flag,
    FlagTile,
    Doubt,
    Mine,
    MineTile,
    Hit,
    HitText,
    Won,
    WonText,
    Clue,
    ClueText,
    Risky,
    Likely,
    RiskText,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
}

pub const BUILT_IN: [(&str, &str); 5] = [
    ("dark", include_str!("../../assets/themes/dark.toml")),
    ("light", include_str!("../../assets/themes/light.toml")),
    ("classic", include_str!("../../assets/themes/classic.toml")),
    (
        "colorblind",
        include_str!("../../assets/themes/colorblind.toml"),
    ),
    ("mono", include_str!("../../assets/themes/mono.toml")),
];

const ROLES: usize = Role::VARIANTS.len();

impl Role {
    pub fn digit(number: u8) -> Self {
        Self::VARIANTS[Self::One as usize + usize::from(number.clamp(1, 8)) - 1]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    colors: HashMap<Role, Rgb>,
    /// These two replace the nearest colour, where it would look wrong.
    colors_256: HashMap<Role, Indexed>,
    colors_16: HashMap<Role, Named>,
}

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
    pub fn dark() -> Self {
        Self::built_in("dark").unwrap_or_default()
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let (_, source) = BUILT_IN
            .into_iter()
            .find(|(known, _)| same_word(known, name))?;
        Self::parse_over(source.as_bytes(), Self::default).ok()
    }

    /// Reads a player's theme. What it leaves out comes from its `base`, or from the dark theme.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<Self, Fault> {
        Self::parse_over(file.as_ref(), Self::dark)
    }

    fn parse_over(file: &[u8], usual_base: fn() -> Self) -> Result<Self, Fault> {
        let document = Document::new(file);
        let mut root = document.root()?;
        refuse_unknown(&root, &["base", "colors", "colors_256", "colors_16"])?;
        let named_base = |entry: &Entry| {
            let base = entry.text().and_then(|name| Self::built_in(&name));
            base.ok_or_else(|| entry.must_be(&one_of(BUILT_IN.map(|(name, _)| name))))
        };
        let mut theme = root
            .get("base")
            .map_or_else(|| Ok(usual_base()), named_base)?;
        let colors = read_colors(root.take_table("colors")?)?;
        // The base's replacements were chosen for its own colours, so they go with them.
        theme
            .colors_256
            .retain(|role, _| !colors.contains_key(role));
        theme.colors_16.retain(|role, _| !colors.contains_key(role));
        theme.colors.extend(colors);
        theme
            .colors_256
            .extend(read_colors(root.take_table("colors_256")?)?);
        theme
            .colors_16
            .extend(read_colors(root.take_table("colors_16")?)?);
        Ok(theme)
    }

    pub fn palette(&self, depth: ColorDepth) -> Palette {
        Palette(std::array::from_fn(|index| {
            let role = &Role::VARIANTS[index];
            match (depth, self.colors_256.get(role), self.colors_16.get(role)) {
                (ColorDepth::Indexed256, Some(&Indexed(color)), _)
                | (ColorDepth::Named16, _, Some(&Named(color))) => color,
                _ => self
                    .colors
                    .get(role)
                    .map_or(Color::Reset, |rgb| rgb.nearest(depth)),
            }
        }))
    }
}

fn read_colors<C: DeserializeOwned>(table: Table) -> Result<HashMap<Role, C>, Fault> {
    refuse_unknown(&table, &Role::keywords().collect::<Vec<_>>())?;
    Ok(table.read()?.0)
}

fn refuse_unknown(table: &Table, known: &[&str]) -> Result<(), Fault> {
    let unknown = table
        .0
        .iter()
        .find(|entry| !known.iter().any(|key| same_word(key, &entry.name)));
    unknown.map_or(Ok(()), |entry| {
        Err(entry.fault(&format!(
            "is unknown; did you mean {}?",
            entry.nearest(known.to_vec())
        )))
    })
}
