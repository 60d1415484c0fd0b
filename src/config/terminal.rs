//! What a terminal can show, judged by the environment variables.

use super::color::ColorDepth;
use super::settings::{ColorChoice, GlyphChoice, LanguageChoice, Settings};
use crate::i18n::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlyphSet {
    Unicode,
    /// No lines or blocks: CJK terminals often draw those two columns wide.
    Narrow,
    Ascii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerminalTraits {
    colors: ColorDepth,
    language: Language,
    glyphs: GlyphSet,
    /// The set to use when Unicode is asked for.
    unicode: GlyphSet,
}

impl TerminalTraits {
    /// `variable` looks up the environment, and gives `None` for an empty value. `system_locale`
    /// is asked only where the environment names no language.
    pub fn detect(
        variable: impl Fn(&str) -> Option<String>,
        system_locale: impl FnOnce() -> Option<String>,
    ) -> Self {
        let first_set = |names: &[&str]| {
            names.iter().find_map(|name| variable(name)).map(|value| value.to_lowercase())
        };
        let term = first_set(&["TERM"]).unwrap_or_default();
        let says_rgb = matches!(first_set(&["COLORTERM"]).as_deref(), Some("truecolor" | "24bit"));
        let colors = match term.as_str() {
            _ if variable("NO_COLOR").is_some() => ColorDepth::None,
            "linux" => ColorDepth::Named16,
            _ if says_rgb || cfg!(windows) => ColorDepth::TrueColor,
            "ansi" | "xterm-color" | "xterm-16color" => ColorDepth::Named16,
            "vt100" | "vt102" | "vt220" => ColorDepth::None,
            _ => ColorDepth::Indexed256,
        };
        let locale = first_set(&["LC_ALL", "LC_CTYPE", "LANG"]).unwrap_or_default();
        let is_cjk = ["zh", "ja", "ko"].iter().any(|language| locale.starts_with(language));
        let unicode = if is_cjk { GlyphSet::Narrow } else { GlyphSet::Unicode };
        let is_utf8 = locale.replace('-', "").contains("utf8") || cfg!(windows);
        // The Linux console's fonts lack the flag and the mine.
        let glyphs = if is_utf8 && term != "linux" { unicode } else { GlyphSet::Ascii };
        let spoken = first_set(&["LC_ALL", "LC_MESSAGES", "LANG"]).or_else(system_locale);
        let is_chinese =
            is_utf8 && term != "linux" && spoken.is_some_and(|locale| locale.starts_with("zh"));
        let language = if is_chinese { Language::Chinese } else { Language::English };
        Self { colors, language, glyphs, unicode }
    }

    pub fn language(self, settings: &Settings) -> Language {
        match settings.language {
            LanguageChoice::Auto => self.language,
            LanguageChoice::English => Language::English,
            LanguageChoice::Chinese => Language::Chinese,
        }
    }

    pub fn colors(self, settings: &Settings) -> ColorDepth {
        match settings.color {
            ColorChoice::Auto => self.colors,
            ColorChoice::TrueColor => ColorDepth::TrueColor,
            ColorChoice::Indexed256 => ColorDepth::Indexed256,
            ColorChoice::Named16 => ColorDepth::Named16,
            ColorChoice::None => ColorDepth::None,
        }
    }

    pub fn glyphs(self, settings: &Settings) -> GlyphSet {
        let chosen = match settings.glyphs {
            GlyphChoice::Auto => self.glyphs,
            GlyphChoice::Unicode => self.unicode,
            GlyphChoice::Ascii => GlyphSet::Ascii,
        };
        match (chosen, self.language(settings)) {
            (GlyphSet::Unicode, Language::Chinese) => GlyphSet::Narrow,
            _ => chosen,
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn detect(environment: &[(&str, &str)]) -> (ColorDepth, GlyphSet) {
        let variable =
            |name: &str| environment.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into());
        let traits = TerminalTraits::detect(variable, || None);
        (traits.colors, traits.glyphs)
    }

    #[test]
    fn colours_and_glyphs_follow_the_environment() {
        let utf8 = ("LANG", "en_GB.UTF-8");
        let rgb = ("COLORTERM", "truecolor");
        assert_eq!(detect(&[]), (ColorDepth::Indexed256, GlyphSet::Ascii));
        assert_eq!(detect(&[utf8, rgb]), (ColorDepth::TrueColor, GlyphSet::Unicode));
        assert_eq!(detect(&[utf8, ("TERM", "linux")]), (ColorDepth::Named16, GlyphSet::Ascii));
        assert_eq!(detect(&[utf8, ("LC_ALL", "C")]).1, GlyphSet::Ascii);
        assert_eq!(
            detect(&[("LANG", "ja_JP.utf8"), rgb, ("NO_COLOR", "1")]),
            (ColorDepth::None, GlyphSet::Narrow)
        );
    }
}
