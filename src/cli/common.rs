//! The flags that every command takes. Their doc comments are the text of `--help`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::config::{GlyphChoice, Keyword, LanguageChoice, TileChoice};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Settings for this run")]
pub struct Common {
    /// Use this config file
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// The language of the game
    #[arg(long, global = true, ignore_case = true, value_parser = keyword::<LanguageChoice>())]
    pub lang: Option<LanguageChoice>,
    /// dark, light, classic, colorblind, mono, or a file in themes/ beside the config
    #[arg(long, global = true, value_name = "NAME")]
    pub theme: Option<String>,
    /// The characters to draw with
    #[arg(long, global = true, value_name = "SET", ignore_case = true, value_parser = keyword::<GlyphChoice>())]
    pub glyphs: Option<GlyphChoice>,
    /// How the board is drawn; pictures need kitty or Ghostty
    #[arg(long, global = true, value_name = "KIND", ignore_case = true, value_parser = keyword::<TileChoice>())]
    pub tiles: Option<TileChoice>,
    /// Leave the mouse to the terminal
    #[arg(long, global = true)]
    pub no_mouse: bool,
}

/// Parses a flag whose values are the keywords of `K`, and lists them in the help.
pub fn keyword<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    PossibleValuesParser::new(K::keywords())
        .try_map(|word| K::from_keyword(&word).ok_or("not a known value"))
}
