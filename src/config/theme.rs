//! Themes: a colour for each role, at each colour depth.

use std::collections::HashMap;
use std::ops::Index;

use ratatui::style::Color;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use strum::{IntoStaticStr, VariantArray};

use super::color::{ColorDepth, Indexed, Named, Rgb};
use super::document::{Document, Table, TomlEntry};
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

/// The name and the file of each built-in theme.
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
    /// The role that colours this number on an open cell.
    pub fn digit(number: u8) -> Self {
        let steps_from_one = usize::from(number.clamp(1, 8) - 1);
        Self::VARIANTS[Self::One as usize + steps_from_one]
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Theme {
    colors: HashMap<Role, Rgb>,
    /// With fewer colours, a role gets the one nearest to its own. Where that would look wrong,
    /// these two tables override it.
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
        Self::parse_with_base(source.as_bytes(), Self::default).ok()
    }

    /// Reads a player's theme. What it leaves out comes from its `base`, or from the dark theme.
    pub fn parse(file: impl AsRef<[u8]>) -> Result<Self, Fault> {
        Self::parse_with_base(file.as_ref(), Self::dark)
    }

    fn parse_with_base(file: &[u8], usual_base: fn() -> Self) -> Result<Self, Fault> {
        let document = Document::new(file);
        let mut root = document.root()?;
        refuse_unknown(&root, &["base", "colors", "colors_256", "colors_16"])?;
        let mut theme = match root.get("base") {
            Some(entry) => Self::named_by(entry)?,
            None => usual_base(),
        };

        // The base's overrides were chosen for its own colours, so a new colour drops them.
        for (role, color) in read_colors(root.take_table("colors")?)? {
            theme.colors.insert(role, color);
            theme.colors_256.remove(&role);
            theme.colors_16.remove(&role);
        }

        let colors_256 = read_colors(root.take_table("colors_256")?)?;
        let colors_16 = read_colors(root.take_table("colors_16")?)?;
        theme.colors_256.extend(colors_256);
        theme.colors_16.extend(colors_16);
        Ok(theme)
    }

    fn named_by(entry: &TomlEntry) -> Result<Self, Fault> {
        let theme = entry.text().and_then(|name| Self::built_in(&name));
        let names = BUILT_IN.map(|(name, _)| name);
        theme.ok_or_else(|| entry.must_be(&one_of(names)))
    }

    pub fn palette(&self, depth: ColorDepth) -> Palette {
        let colors = std::array::from_fn(|index| self.color(Role::VARIANTS[index], depth));
        Palette(colors)
    }

    fn color(&self, role: Role, depth: ColorDepth) -> Color {
        if let Some(color) = self.overriding_color(role, depth) {
            return color;
        }
        match self.colors.get(&role) {
            Some(rgb) => rgb.nearest(depth),
            None => Color::Reset,
        }
    }

    fn overriding_color(&self, role: Role, depth: ColorDepth) -> Option<Color> {
        match depth {
            ColorDepth::Indexed256 => self.colors_256.get(&role).map(|&Indexed(color)| color),
            ColorDepth::Named16 => self.colors_16.get(&role).map(|&Named(color)| color),
            ColorDepth::TrueColor | ColorDepth::None => None,
        }
    }
}

fn read_colors<C: DeserializeOwned>(table: Table) -> Result<HashMap<Role, C>, Fault> {
    let roles: Vec<&str> = Role::keywords().collect();
    refuse_unknown(&table, &roles)?;
    let (colors, _) = table.read()?;
    Ok(colors)
}

fn refuse_unknown(table: &Table, known: &[&str]) -> Result<(), Fault> {
    for entry in &table.entries {
        if !known.iter().any(|name| entry.is_named(name)) {
            let nearest = entry.nearest(known);
            return Err(entry.fault(&format!("is unknown; did you mean {nearest}?")));
        }
    }
    Ok(())
}
