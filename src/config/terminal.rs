//! What a terminal can show, judged by the environment variables.

use std::cell::LazyCell;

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
pub enum Platform {
    Unix,
    Windows,
}

impl Platform {
    pub const CURRENT: Self = if cfg!(windows) {
        Self::Windows
    } else {
        Self::Unix
    };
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
    /// is asked only where the environment names no locale.
    pub fn detect(
        platform: Platform,
        variable: impl Fn(&str) -> Option<String>,
        system_locale: impl FnOnce() -> Option<String>,
    ) -> Self {
        let first_set = |names: &[&str]| {
            names
                .iter()
                .find_map(|name| variable(name))
                .map(|value| value.to_lowercase())
        };
        let system_locale = LazyCell::new(|| system_locale().unwrap_or_default().to_lowercase());
        let locale = |category| {
            first_set(&["LC_ALL", category, "LANG"]).unwrap_or_else(|| system_locale.clone())
        };
        let is_windows = platform == Platform::Windows;
        let term = first_set(&["TERM"]).unwrap_or_default();
        let says_rgb = matches!(
            first_set(&["COLORTERM"]).as_deref(),
            Some("truecolor" | "24bit")
        );
        // GNU screen passes on the outer terminal's COLORTERM, but cannot show true colour.
        let is_in_screen = variable("STY").is_some();
        let colors = match term.as_str() {
            _ if variable("NO_COLOR").is_some() => ColorDepth::None,
            "linux" => ColorDepth::Named16,
            _ if (says_rgb || is_windows) && !is_in_screen => ColorDepth::TrueColor,
            "ansi" | "xterm-color" | "xterm-16color" => ColorDepth::Named16,
            "vt100" | "vt102" | "vt220" => ColorDepth::None,
            _ => ColorDepth::Indexed256,
        };

        let characters = locale("LC_CTYPE");
        let is_cjk = ["zh", "ja", "ko"].contains(&language_code(&characters));
        let unicode = if is_cjk {
            GlyphSet::Narrow
        } else {
            GlyphSet::Unicode
        };
        // The Linux console's fonts have neither Chinese nor the flag and the mine.
        let shows_unicode =
            term != "linux" && (is_windows || characters.replace('-', "").contains("utf8"));
        // The classic Windows console lacks only the flag and the mine. It sets none of these.
        let is_classic_console =
            is_windows && first_set(&["WT_SESSION", "TERM_PROGRAM", "TERM"]).is_none();
        let glyphs = if shows_unicode && !is_classic_console {
            unicode
        } else {
            GlyphSet::Ascii
        };

        // LANGUAGE lists languages, best first. The first one that the game speaks is chosen.
        let wanted = first_set(&["LANGUAGE"]).unwrap_or_default() + ":" + &locale("LC_MESSAGES");
        let spoken = wanted
            .split(':')
            .map(language_code)
            .find(|code| ["en", "zh"].contains(code));
        let is_chinese = shows_unicode && spoken == Some("zh");
        let language = if is_chinese {
            Language::Chinese
        } else {
            Language::English
        };
        Self {
            colors,
            language,
            glyphs,
            unicode,
        }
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

/// The `zh` of `zh_cn.utf-8` or `zh-hans-cn`.
fn language_code(locale: &str) -> &str {
    locale
        .split(['_', '-', '.', '@'])
        .next()
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `environment` is written as for a shell: `NAME=value NAME=value`.
    fn detect(platform: Platform, environment: &str, system_locale: &str) -> TerminalTraits {
        let pairs = environment
            .split(' ')
            .filter_map(|pair| pair.split_once('='));
        let variable = |name: &str| {
            pairs
                .clone()
                .find(|pair| pair.0 == name)
                .map(|pair| pair.1.into())
        };
        TerminalTraits::detect(platform, variable, || Some(system_locale.into()))
    }

    #[test]
    fn colours_follow_the_environment() {
        for (platform, environment, colors) in [
            (Platform::Unix, "", ColorDepth::Indexed256),
            (Platform::Unix, "COLORTERM=truecolor", ColorDepth::TrueColor),
            (
                Platform::Unix,
                "COLORTERM=truecolor STY=1.pts-0.host",
                ColorDepth::Indexed256,
            ),
            (
                Platform::Unix,
                "COLORTERM=truecolor NO_COLOR=1",
                ColorDepth::None,
            ),
            (Platform::Unix, "TERM=linux", ColorDepth::Named16),
            (Platform::Windows, "", ColorDepth::TrueColor),
        ] {
            assert_eq!(
                detect(platform, environment, "").colors,
                colors,
                "{environment}"
            );
        }
    }

    #[test]
    fn glyphs_follow_the_environment_and_then_the_system() {
        for (platform, environment, system, glyphs) in [
            (Platform::Unix, "", "en-US", GlyphSet::Ascii),
            (
                Platform::Unix,
                "LANG=en_GB.UTF-8",
                "ja-JP",
                GlyphSet::Unicode,
            ),
            (
                Platform::Unix,
                "LANG=en_GB.UTF-8 TERM=linux",
                "",
                GlyphSet::Ascii,
            ),
            (
                Platform::Unix,
                "LANG=en_GB.UTF-8 LC_ALL=C",
                "",
                GlyphSet::Ascii,
            ),
            (Platform::Unix, "LANG=ja_JP.utf8", "", GlyphSet::Narrow),
            (Platform::Windows, "", "en-US", GlyphSet::Ascii),
            (
                Platform::Windows,
                "WT_SESSION=1",
                "en-US",
                GlyphSet::Unicode,
            ),
            (
                Platform::Windows,
                "TERM_PROGRAM=vscode",
                "ja-JP",
                GlyphSet::Narrow,
            ),
            (Platform::Windows, "TERM=xterm", "ko-KR", GlyphSet::Narrow),
        ] {
            assert_eq!(
                detect(platform, environment, system).glyphs,
                glyphs,
                "{environment}"
            );
        }
    }

    #[test]
    fn the_language_is_the_first_wanted_one_that_the_game_speaks() {
        for (environment, language) in [
            ("LANG=zh_CN.UTF-8", Language::Chinese),
            ("LANG=zh_CN.GBK", Language::English),
            ("LANG=en_US.UTF-8 LANGUAGE=zh_CN:en", Language::Chinese),
            ("LC_ALL=fr_FR.UTF-8 LANGUAGE=fr:zh:en", Language::Chinese),
            ("LANG=zh_CN.UTF-8 LANGUAGE=en_GB:zh_CN", Language::English),
            ("LANG=C LANGUAGE=zh_CN", Language::English),
        ] {
            assert_eq!(
                detect(Platform::Unix, environment, "").language,
                language,
                "{environment}"
            );
        }
        assert_eq!(
            detect(Platform::Windows, "", "zh-CN").language,
            Language::Chinese
        );
    }
}
