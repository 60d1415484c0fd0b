//! What a terminal can show, judged by the environment variables.

use std::cell::LazyCell;

use super::color::ColorDepth;
use super::settings::{ColorChoice, GlyphChoice, LanguageChoice, Settings, TileChoice};
use super::version::TerminalVersion;
use crate::i18n::Language;

/// The values of `TERM` that only terminals with true colour set.
const TRUE_COLOR_TERMS: [&str; 6] = [
    "xterm-kitty",
    "xterm-ghostty",
    "alacritty",
    "foot",
    "foot-extra",
    "wezterm",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlyphSet {
    Unicode,
    /// No lines or blocks: CJK terminals often draw those two columns wide.
    Narrow,
    /// These two have another flag, since xterm's own font lacks the usual one.
    XtermUnicode,
    XtermNarrow,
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

/// A program that stands between the game and the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Multiplexer {
    Tmux,
    Screen,
}

/// Whether the terminal can show picture tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PictureSupport {
    Absent,
    /// That depends on its version, which only the terminal itself can tell.
    Possible,
    Present,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerminalTraits {
    colors: ColorDepth,
    language: Language,
    glyphs: GlyphSet,
    /// The set to use when Unicode is asked for.
    unicode_glyphs: GlyphSet,
    is_xterm: bool,
    multiplexer: Option<Multiplexer>,
    pictures: PictureSupport,
}

impl TerminalTraits {
    /// `variable` looks up the environment, and gives `None` for an empty value. `system_locale`
    /// is asked only where the environment names no locale.
    pub fn detect(
        platform: Platform,
        variable: impl Fn(&str) -> Option<String>,
        system_locale: impl FnOnce() -> Option<String>,
    ) -> Self {
        let environment = Environment {
            platform,
            variable: &variable,
        };
        let system_locale = LazyCell::new(|| system_locale().unwrap_or_default().to_lowercase());
        let character_locale = environment
            .locale("LC_CTYPE")
            .unwrap_or_else(|| system_locale.clone());
        let message_locale = environment
            .locale("LC_MESSAGES")
            .unwrap_or_else(|| system_locale.clone());

        let shows_unicode = environment.shows_unicode(&character_locale);
        let unicode_glyphs = match language_code(&character_locale) {
            "zh" | "ja" | "ko" => GlyphSet::Narrow,
            _ => GlyphSet::Unicode,
        };
        let glyphs = if shows_unicode && !environment.is_classic_windows_console() {
            unicode_glyphs
        } else {
            GlyphSet::Ascii
        };
        let language = if shows_unicode {
            environment.wanted_language(&message_locale)
        } else {
            Language::English
        };

        Self {
            colors: environment.color_depth(),
            language,
            glyphs,
            unicode_glyphs,
            is_xterm: environment.is_set("XTERM_VERSION"),
            multiplexer: environment.multiplexer(),
            pictures: environment.picture_support(),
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
        match self.glyphs_in_any_font(settings) {
            GlyphSet::Unicode if self.is_xterm => GlyphSet::XtermUnicode,
            GlyphSet::Narrow if self.is_xterm => GlyphSet::XtermNarrow,
            set => set,
        }
    }

    fn glyphs_in_any_font(self, settings: &Settings) -> GlyphSet {
        let chosen = match settings.glyphs {
            GlyphChoice::Auto => self.glyphs,
            GlyphChoice::Unicode => self.unicode_glyphs,
            GlyphChoice::Ascii => GlyphSet::Ascii,
        };
        if chosen == GlyphSet::Unicode && self.language(settings) == Language::Chinese {
            return GlyphSet::Narrow;
        }
        chosen
    }

    pub fn shows_pictures(&self, settings: &Settings) -> bool {
        if self.glyphs(settings) == GlyphSet::Ascii {
            return false;
        }
        match settings.tiles {
            TileChoice::Auto => {
                self.pictures == PictureSupport::Present && self.shows_color(settings)
            }
            TileChoice::Text => false,
            TileChoice::Pictures => true,
        }
    }

    /// Whether only the terminal's version is missing to decide between text and pictures.
    pub fn needs_version(&self, settings: &Settings) -> bool {
        let at_best = self.with_version(TerminalVersion::WithPictures);
        at_best.shows_pictures(settings) && !self.shows_pictures(settings)
    }

    /// Only the first answer counts, so that a late one cannot change the board during a game.
    pub fn with_version(mut self, version: TerminalVersion) -> Self {
        if self.pictures == PictureSupport::Possible {
            self.pictures = match version {
                TerminalVersion::WithPictures => PictureSupport::Present,
                TerminalVersion::WithoutPictures => PictureSupport::Absent,
            };
        }
        self
    }

    pub fn is_in_tmux(&self) -> bool {
        self.multiplexer == Some(Multiplexer::Tmux)
    }

    fn shows_color(self, settings: &Settings) -> bool {
        self.colors(settings) != ColorDepth::None && settings.theme != "mono"
    }
}

struct Environment<'a> {
    platform: Platform,
    variable: &'a dyn Fn(&str) -> Option<String>,
}

impl Environment<'_> {
    /// The variable's value, in small letters.
    fn get(&self, name: &str) -> Option<String> {
        (self.variable)(name).map(|value| value.to_lowercase())
    }

    fn is_set(&self, name: &str) -> bool {
        (self.variable)(name).is_some()
    }

    /// The locale for a category such as `LC_CTYPE`, by the order that POSIX gives the variables.
    fn locale(&self, category: &str) -> Option<String> {
        let names = ["LC_ALL", category, "LANG"];
        names.into_iter().find_map(|name| self.get(name))
    }

    fn is_linux_console(&self) -> bool {
        self.get("TERM").as_deref() == Some("linux")
    }

    /// This console can draw Unicode, but not the flag and the mine. Other terminals on Windows
    /// set one of these variables. Windows Terminal does not when it opens as the default terminal,
    /// and then nothing in the environment tells it from this console.
    fn is_classic_windows_console(&self) -> bool {
        let names = ["WT_SESSION", "TERM_PROGRAM", "TERM"];
        self.platform == Platform::Windows && !names.iter().any(|name| self.is_set(name))
    }

    /// ssh passes on `TERM`, but neither `TMUX` nor `STY`.
    fn multiplexer(&self) -> Option<Multiplexer> {
        let term = self.get("TERM").unwrap_or_default();
        if self.is_set("TMUX") || term.starts_with("tmux") {
            return Some(Multiplexer::Tmux);
        }
        if self.is_set("STY") || term.starts_with("screen") {
            return Some(Multiplexer::Screen);
        }
        None
    }

    fn picture_support(&self) -> PictureSupport {
        let term = self.get("TERM").unwrap_or_default();
        let is_candidate = matches!(term.as_str(), "xterm-kitty" | "xterm-ghostty");
        if is_candidate && self.platform == Platform::Unix && self.multiplexer().is_none() {
            PictureSupport::Possible
        } else {
            PictureSupport::Absent
        }
    }

    fn color_depth(&self) -> ColorDepth {
        if self.is_set("NO_COLOR") {
            return ColorDepth::None;
        }
        if self.is_linux_console() {
            return ColorDepth::Named16;
        }
        if self.shows_true_color() {
            return ColorDepth::TrueColor;
        }
        match self.get("TERM").as_deref() {
            Some("ansi" | "xterm-color" | "xterm-16color") => ColorDepth::Named16,
            Some("vt100" | "vt102" | "vt220") => ColorDepth::None,
            _ => ColorDepth::Indexed256,
        }
    }

    fn shows_true_color(&self) -> bool {
        // GNU screen, which sets STY, passes on the outer terminal's COLORTERM but cannot show
        // true colour.
        if self.is_set("STY") {
            return false;
        }
        let claim = self.get("COLORTERM");
        if self.platform == Platform::Windows
            || matches!(claim.as_deref(), Some("truecolor" | "24bit"))
        {
            return true;
        }
        // ssh drops COLORTERM, and keeps TERM.
        let term = self.get("TERM").unwrap_or_default();
        TRUE_COLOR_TERMS.contains(&term.as_str()) || term.ends_with("-direct")
    }

    fn shows_unicode(&self, character_locale: &str) -> bool {
        // The Linux console's fonts have neither Chinese nor the flag and the mine.
        if self.is_linux_console() {
            return false;
        }
        self.platform == Platform::Windows || character_locale.replace('-', "").contains("utf8")
    }

    /// LANGUAGE lists languages, best first, and the locale comes after them. The first one that
    /// the game speaks is chosen.
    fn wanted_language(&self, message_locale: &str) -> Language {
        let listed = self.get("LANGUAGE").unwrap_or_default();
        let wanted = format!("{listed}:{message_locale}");
        for locale in wanted.split(':') {
            match language_code(locale) {
                "en" => return Language::English,
                "zh" => return Language::Chinese,
                _ => {}
            }
        }
        Language::English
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
    use std::collections::HashMap;

    use super::Platform::{Unix, Windows};
    use super::*;

    /// `environment` is written as for a shell: `NAME=value NAME=value`.
    fn detect(platform: Platform, environment: &str, system_locale: &str) -> TerminalTraits {
        let variables: HashMap<&str, &str> = environment
            .split(' ')
            .filter_map(|pair| pair.split_once('='))
            .collect();
        TerminalTraits::detect(
            platform,
            |name| variables.get(name).map(|value| value.to_string()),
            || Some(system_locale.into()),
        )
    }

    #[test]
    fn colours_follow_the_environment() {
        for (platform, environment, colors) in [
            (Unix, "", ColorDepth::Indexed256),
            (Unix, "COLORTERM=truecolor", ColorDepth::TrueColor),
            (
                Unix,
                "COLORTERM=truecolor STY=1.pts-0.host",
                ColorDepth::Indexed256,
            ),
            (Unix, "COLORTERM=truecolor NO_COLOR=1", ColorDepth::None),
            (Unix, "TERM=linux", ColorDepth::Named16),
            (Unix, "TERM=xterm-256color", ColorDepth::Indexed256),
            (Unix, "TERM=xterm-kitty", ColorDepth::TrueColor),
            (Unix, "TERM=xterm-ghostty", ColorDepth::TrueColor),
            (Unix, "TERM=alacritty", ColorDepth::TrueColor),
            (Unix, "TERM=foot", ColorDepth::TrueColor),
            (Unix, "TERM=wezterm", ColorDepth::TrueColor),
            (Unix, "TERM=xterm-direct", ColorDepth::TrueColor),
            (Unix, "TERM=foot STY=1.pts-0.host", ColorDepth::Indexed256),
            (Windows, "", ColorDepth::TrueColor),
        ] {
            let traits = detect(platform, environment, "");
            assert_eq!(traits.colors, colors, "{environment}");
        }
    }

    #[test]
    fn glyphs_follow_the_environment_and_then_the_system() {
        for (platform, environment, system, glyphs) in [
            (Unix, "", "en-US", GlyphSet::Ascii),
            (Unix, "LANG=en_GB.UTF-8", "ja-JP", GlyphSet::Unicode),
            (Unix, "LANG=en_GB.UTF-8 TERM=linux", "", GlyphSet::Ascii),
            (Unix, "LANG=en_GB.UTF-8 LC_ALL=C", "", GlyphSet::Ascii),
            (Unix, "LANG=ja_JP.utf8", "", GlyphSet::Narrow),
            (Windows, "", "en-US", GlyphSet::Ascii),
            (Windows, "WT_SESSION=1", "en-US", GlyphSet::Unicode),
            (Windows, "TERM_PROGRAM=vscode", "ja-JP", GlyphSet::Narrow),
            (Windows, "TERM=xterm", "ko-KR", GlyphSet::Narrow),
        ] {
            let traits = detect(platform, environment, system);
            assert_eq!(traits.glyphs, glyphs, "{environment}");
        }
    }

    #[test]
    fn pictures_on_request_need_only_unicode() {
        let settings = Settings {
            tiles: TileChoice::Pictures,
            ..Settings::default()
        };
        let in_tmux = detect(Unix, "LANG=C.UTF-8 TERM=tmux-256color", "");
        assert!(in_tmux.is_in_tmux());
        assert!(in_tmux.shows_pictures(&settings));
        assert!(!in_tmux.shows_pictures(&Settings::default()));

        let in_ascii = detect(Unix, "LANG=C TERM=xterm-kitty", "");
        assert!(!in_ascii.is_in_tmux());
        assert!(!in_ascii.shows_pictures(&settings));
    }

    #[test]
    fn the_version_is_needed_only_where_auto_could_choose_pictures() {
        for (environment, config, is_needed) in [
            ("TERM=xterm-kitty", "", true),
            ("TERM=xterm-ghostty", "", true),
            ("TERM=xterm-256color", "", false),
            ("TERM=xterm-kitty TMUX=/tmp/tmux", "", false),
            ("TERM=xterm-kitty STY=1.pts-0.host", "", false),
            ("TERM=xterm-kitty NO_COLOR=1", "", false),
            ("TERM=xterm-kitty", "theme = 'mono'", false),
            ("TERM=xterm-kitty", "glyphs = 'ascii'", false),
            ("TERM=xterm-kitty", "tiles = 'text'", false),
            ("TERM=xterm-kitty", "tiles = 'pictures'", false),
        ] {
            let (settings, _) = crate::config::parse(config, Default::default()).unwrap();
            let traits = detect(Unix, &format!("LANG=C.UTF-8 {environment}"), "");
            let needs_version = traits.needs_version(&settings);
            assert_eq!(needs_version, is_needed, "{environment} {config}");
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
            let traits = detect(Unix, environment, "");
            assert_eq!(traits.language, language, "{environment}");
        }
        assert_eq!(detect(Windows, "", "zh-CN").language, Language::Chinese);
    }
}
