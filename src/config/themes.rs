//! The themes to choose from: the built-in ones and the player's own.

use super::keyword::same_word;
use super::theme::{BUILT_IN, Theme};
use crate::formats::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnTheme {
    /// The file's name without `.toml`, and without control characters.
    pub name: String,
    /// The fault of a broken theme is kept here, and reported only if the theme is chosen.
    pub loaded: Result<Theme, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Themes {
    pub own: Vec<OwnTheme>,
}

impl Themes {
    pub const AUTO: &str = "auto";

    pub fn built_in_names() -> Vec<&'static str> {
        let mut names = vec![Self::AUTO];
        names.extend(BUILT_IN.map(|(name, _)| name));
        names
    }

    pub fn names(&self) -> Vec<&str> {
        let mut names = Self::built_in_names();
        for own in &self.own {
            if !names.iter().any(|known| same_word(known, &own.name)) {
                names.push(&own.name);
            }
        }
        names
    }

    /// Finds a theme by its name or its file's name, and gives the name's proper spelling.
    pub fn find(&self, typed: &str) -> Option<&str> {
        let typed = text::printable(typed);
        self.names().into_iter().find(|name| {
            let file_name = format!("{name}.toml");
            same_word(name, &typed) || same_word(&file_name, &typed)
        })
    }

    pub fn own(&self, name: &str) -> Option<&Result<Theme, String>> {
        self.own
            .iter()
            .find(|own| same_word(&own.name, name))
            .map(|own| &own.loaded)
    }

    /// The player's own theme comes before a built-in one of the same name. `auto` is dark.
    pub fn load(&self, name: &str) -> Theme {
        if let Some(Ok(own)) = self.own(name) {
            return own.clone();
        }
        Theme::built_in(name).unwrap_or_else(Theme::dark)
    }
}
