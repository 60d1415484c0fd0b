//! What a terminal can show, told from the environment.

use super::GlyphChoice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorDepth {
    TrueColor,
    Indexed256,
    Named16,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlyphSet {
    Unicode,
    /// No lines or blocks: CJK terminals often draw those two columns wide.
    Narrow,
    Ascii,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerminalTraits {
    pub colors: ColorDepth,
    glyphs: GlyphSet,
    /// The set to use when Unicode is asked for.
    unicode: GlyphSet,
}

impl TerminalTraits {
    /// `variable` looks up the environment, and gives `None` for an empty value.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let first_set = |names: &[&str]| {
            names.iter().find_map(|name| variable(name)).map(|value| value.to_lowercase())
        };
        let term = first_set(&["TERM"]).unwrap_or_default();
        let says_rgb = matches!(first_set(&["COLORTERM"]).as_deref(), Some("truecolor" | "24bit"));
        let colors = match term.as_str() {
            _ if variable("NO_COLOR").is_some() => ColorDepth::None,
            "linux" => ColorDepth::Named16,
            _ if says_rgb || cfg!(windows) => ColorDepth::TrueColor,
            _ => ColorDepth::Indexed256,
        };
        let locale = first_set(&["LC_ALL", "LC_CTYPE", "LANG"]).unwrap_or_default();
        let is_cjk = ["zh", "ja", "ko"].iter().any(|language| locale.starts_with(language));
        let unicode = if is_cjk { GlyphSet::Narrow } else { GlyphSet::Unicode };
        let is_utf8 = locale.replace('-', "").contains("utf8") || cfg!(windows);
        // The Linux console's fonts lack the flag and the mine.
        let glyphs = if is_utf8 && term != "linux" { unicode } else { GlyphSet::Ascii };
        Self { colors, glyphs, unicode }
    }

    pub fn glyphs(self, choice: GlyphChoice) -> GlyphSet {
        match choice {
            GlyphChoice::Auto => self.glyphs,
            GlyphChoice::Unicode => self.unicode,
            GlyphChoice::Ascii => GlyphSet::Ascii,
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn detect(environment: &[(&str, &str)]) -> (ColorDepth, GlyphSet) {
        let variable =
            |name: &str| environment.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into());
        let traits = TerminalTraits::detect(variable);
        (traits.colors, traits.glyphs(GlyphChoice::Auto))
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
